//! The `pathfinding` crate's Dijkstra over the same states, written as its user would for these two kinds of maze.

use keymaze::{Cell, Cost, Goal, Maze, Tile};

/// The index of the cell, the numbered keys held, and a bit for each letter and each snake.
type State = (u32, u8, u32);

pub fn least_cost(maze: &Maze) -> Option<Cost> {
    let width = maze.cols() as i32 + 2;
    let cells = (-1..=maze.rows() as i32).flat_map(|row| (-1..width - 1).map(move |col| Cell::new(row, col)));
    let tiles: Vec<_> = cells.map(|cell| maze.tile(cell)).collect();
    let mut snakes = 26..32;
    let bit = |tile: &Tile| match *tile {
        Tile::Key(letter) | Tile::Door(letter) => 1 << (letter.to_ascii_lowercase() as u8 - b'a'),
        Tile::Snake => 1 << snakes.next().expect("at most six snakes"),
        _ => 0,
    };
    let bits: &Vec<u32> = &tiles.iter().map(bit).collect();
    let every_key =
        tiles.iter().zip(bits).filter(|(tile, _)| matches!(tile, Tile::Key(_))).fold(0, |all, (_, bit)| all | bit);
    let (tiles, rules) = (&tiles, maze.rules());
    let successors = |&(at, numbered, held): &State| {
        [-width, 1, width, -1].into_iter().filter_map(move |offset| {
            let to = at.wrapping_add_signed(offset);
            let bit = bits[to as usize];
            match tiles[to as usize] {
                Tile::Wall => None,
                Tile::Door(_) if held & bit == 0 => None,
                Tile::Snake if held & bit == 0 => Some(((to, numbered, held | bit), 2)),
                Tile::Numbered(number) if number == numbered + 1 => Some(((to, number, held), 1)),
                _ => Some(((to, numbered, held | bit), 1_u32)),
            }
        })
    };
    let is_goal = |&(at, numbered, held): &State| match rules.goal() {
        Goal::Keys => held & every_key == every_key,
        _ => numbered == rules.numbered() && tiles[at as usize] == Tile::Goal,
    };
    let start = (tiles.iter().position(|&tile| tile == Tile::Start)? as u32, 0, 0);
    pathfinding::directed::dijkstra::dijkstra(&start, successors, is_goal).map(|(_, cost)| cost.into())
}
