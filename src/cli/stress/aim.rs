//! Legal inputs that are aimed at the known mistakes.
//!
//! Few random mazes tell a wrong program from a right one, but the engine is far quicker than starting a
//! process. So for each case it draws mazes until one has the trait that some mistake needs.

use super::bounds::{MOST_CASES, is_legal, sides};
use super::expected;
use super::report::suspects;
use crate::cli::answer::finish;
use crate::format::judge;
use crate::generate::Dice;
use crate::maze::{FLOOR, GOAL, SNAKE, START, WALL};
use crate::{Algorithm, Doors, Format, Maze, Search, Tile, solve};

const DRAWS: usize = 300;

type Trait = fn(&Maze, &mut Dice) -> bool;

const ANY: Trait = |_, _| true;
const SOLVABLE: Trait = |maze, _| solve(maze).cost().is_some();
const FOOLS_A_CLASSIC: Trait = |maze, dice| {
    let suspects = suspects(maze.format());
    suspects[dice.below(suspects.len())].answer(maze) != expected(maze)
};
/// The rarest of the classics, which would seldom win the draw among them.
const NEEDS_SNAKES_IN_THE_STATE: Trait = |maze, _| suspects(maze.format())[0].answer(maze) != expected(maze);
/// Fools even a BFS that keeps the cheapest of its shortest routes.
const GOES_ROUND_SNAKES: Trait = |maze, _| {
    let (best, shortest) = (solve(maze), finish(Search::new(maze, Algorithm::Bfs)));
    best.route().len() > shortest.route().len() && best.cost() < shortest.cost()
};
const CROSSES_THE_GOAL: Trait = |maze, _| repeats(maze, Tile::Goal);
const CROSSES_THE_START: Trait = |maze, _| repeats(maze, Tile::Start);
const RETURNS_TO_A_SNAKE: Trait = |maze, _| repeats(maze, Tile::Snake);
const NEEDS_A_CERTAIN_COPY: Trait =
    |maze, dice| copy_matters(maze, dice, |symbol| symbol.is_ascii_digit() || symbol.is_ascii_lowercase(), FLOOR);
const NEEDS_A_CERTAIN_DOOR: Trait = |maze, dice| copy_matters(maze, dice, |symbol| symbol.is_ascii_uppercase(), WALL);
const NEEDS_ALL_KEYS: Trait = |maze, _| {
    let mut lenient = maze.clone();
    lenient.rules.doors = Doors::Any;
    expected(&lenient) != expected(maze)
};

fn traits(format: Format) -> &'static [Trait] {
    match format {
        Format::Hdu5025 => &[
            ANY,
            SOLVABLE,
            FOOLS_A_CLASSIC,
            NEEDS_SNAKES_IN_THE_STATE,
            GOES_ROUND_SNAKES,
            CROSSES_THE_GOAL,
            CROSSES_THE_START,
            RETURNS_TO_A_SNAKE,
            NEEDS_A_CERTAIN_COPY,
        ],
        Format::Nyoj82 => &[ANY, SOLVABLE, FOOLS_A_CLASSIC, NEEDS_A_CERTAIN_DOOR, NEEDS_ALL_KEYS],
        _ => &[ANY, SOLVABLE, FOOLS_A_CLASSIC, CROSSES_THE_START, NEEDS_A_CERTAIN_COPY, NEEDS_A_CERTAIN_DOOR],
    }
}

/// Whether the best route is twice on one cell with this tile.
fn repeats(maze: &Maze, tile: Tile) -> bool {
    let outcome = solve(maze);
    let cells: Vec<_> = outcome.route().iter().filter(|&&cell| maze.tile(cell) == tile).collect();
    (1..cells.len()).any(|index| cells[..index].contains(&cells[index]))
}

/// Whether the answer changes when one of several like tiles is replaced.
fn copy_matters(maze: &Maze, dice: &mut Dice, is_kind: fn(u8) -> bool, replacement: u8) -> bool {
    let symbols = &maze.symbols;
    let has_twin = |at: usize| (0..symbols.len()).any(|other| other != at && symbols[other] == symbols[at]);
    let twins: Vec<_> = (0..symbols.len()).filter(|&at| is_kind(symbols[at]) && has_twin(at)).collect();
    dice.pick(&twins).is_some_and(|at| {
        let mut changed = symbols.to_vec();
        changed[at] = replacement;
        expected(&judge::case(maze.format(), maze.cols(), changed, maze.rules.numbered)) != expected(maze)
    })
}

/// The cases of one input file. Several go together, to catch what a program keeps from one to the next.
pub(super) fn input(format: Format, larger: bool, dice: &mut Dice) -> Vec<Maze> {
    let longest = *sides(format).end();
    let mut cases: Vec<_> = (0..dice.within(MOST_CASES / 2..=MOST_CASES))
        .map(|_| {
            let wanted = traits(format)[dice.below(traits(format).len())];
            let mut maze = draw(format, 2, if larger { 10 } else { 6 }, dice);
            for _ in 0..DRAWS {
                if wanted(&maze, dice) {
                    break;
                }
                maze = draw(format, 2, if larger { 10 } else { 6 }, dice);
            }
            maze
        })
        .collect();
    // Now and then the largest size, for arrays that are too small.
    if larger && dice.percent(15) {
        cases[0] = draw(format, longest, longest, dice);
    }
    cases
}

fn draw(format: Format, shortest: usize, longest: usize, dice: &mut Dice) -> Maze {
    loop {
        let cols = dice.within(shortest..=longest);
        let rows = match format {
            Format::Hdu5025 => cols,
            Format::Hdu1885 if shortest == 2 => dice.within(1..=longest),
            _ => dice.within(shortest..=longest),
        };
        let walls = dice.within(0..=45);
        let mut symbols: Vec<_> = (0..rows * cols).map(|_| if dice.percent(walls) { WALL } else { FLOOR }).collect();
        let (tiles, numbered) = furniture(format, symbols.len(), dice);
        for tile in tiles.into_iter().chain([START]) {
            let at = dice.below(symbols.len());
            symbols[at] = tile;
        }
        let maze = judge::case(format, cols, symbols, numbered);
        if is_legal(&maze) {
            return maze;
        }
    }
}

/// The tiles to scatter, and M.
fn furniture(format: Format, cells: usize, dice: &mut Dice) -> (Vec<u8>, u8) {
    let mut tiles = Vec::new();
    let mut scatter = |tile: u8, count: usize| tiles.extend(std::iter::repeat_n(tile, count));
    let mut numbered = 0;
    if format == Format::Hdu5025 {
        // A large map gets few layers, so that a right but slow program is not timed out.
        let (keys, snakes) = if cells > 400 {
            (2, 1)
        } else if dice.percent(15) {
            (9, 5)
        } else {
            (3, 5)
        };
        numbered = dice.within(0..=keys.min(cells / 3)) as u8;
        scatter(SNAKE, dice.within(0..=snakes));
        (1..=numbered).for_each(|number| scatter(b'0' + number, 1 + dice.below(5) / 3));
    } else {
        let letters: &[u8] = if format == Format::Nyoj82 { b"abcde" } else { b"byrg" };
        let chance = dice.within(20..=90);
        for &key in letters {
            if dice.percent(chance) {
                let most = if dice.percent(5) { 1 + cells / 8 } else { 2 };
                scatter(key, dice.within(1..=most));
                scatter(key.to_ascii_uppercase(), dice.within(0..=3));
            }
        }
    }
    scatter(GOAL, if format == Format::Hdu1885 { dice.below(7).div_ceil(4) } else { 1 });
    (tiles, numbered)
}
