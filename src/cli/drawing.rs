//! A route drawn in text.

use crate::format;
use crate::{Cell, Event, Game, Maze};

const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];

/// The grid in its format's symbols with arrows on the floor that is walked (`+` where it is left in
/// several directions), then the moves in words.
pub(super) fn draw(maze: &Maze, route: &[Cell]) -> String {
    let mut grid: Vec<Vec<char>> = format::rows(maze).iter().map(|row| row.chars().collect()).collect();
    let directions: Vec<_> = route.windows(2).filter_map(|pair| pair[0].direction_to(pair[1])).collect();
    let mut game = Game::new(maze);
    let mut words = Vec::new();
    for straight in directions.chunk_by(|a, b| a == b) {
        let mut count = 0;
        for (index, &direction) in straight.iter().enumerate() {
            let (symbol, arrow) =
                (&mut grid[game.cell().row() as usize][game.cell().col() as usize], ARROWS[direction as usize]);
            if *symbol == '.' {
                *symbol = arrow;
            } else if *symbol != arrow && ARROWS.contains(symbol) {
                *symbol = '+';
            }
            count += 1;
            let event = match game.step(direction).event() {
                Some(Event::Key { key }) => format!(" (key {key})"),
                Some(Event::Fight { extra, .. }) => format!(" (fight +{extra})"),
                Some(Event::Door { door }) => format!(" (door {door})"),
                None if index + 1 < straight.len() => continue,
                None => String::new(),
            };
            words.push(format!("{direction} {}{event}", std::mem::take(&mut count)));
        }
    }
    let rows = grid.into_iter().map(String::from_iter);
    rows.chain([words.join(", "), String::new()]).collect::<Vec<_>>().join("\n")
}
