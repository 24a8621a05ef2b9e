//! Legal inputs that are aimed at the known mistakes.
//!
//! Few random mazes tell a wrong program from a right one, but the engine is far quicker than starting a
//! process. So for each case it draws mazes until one has the property that some mistake needs.

use super::bounds::{MOST_CASES, is_legal};
use super::{Cause, expected};
use crate::format::judge::{Header, Judge};
use crate::format::maze_of;
use crate::generate::Rng;
use crate::{Algorithm, Doors, Format, Maze, Search, Tile, solve};

const DRAWS: usize = 300;

type Predicate = fn(&Maze, &mut Rng) -> bool;

const ANY: Predicate = |_, _| true;
const SOLVABLE: Predicate = |maze, _| solve(maze).cost().is_some();
const FOOLS_A_CLASSIC: Predicate = |maze, rng| {
    let causes = Cause::of(maze.format());
    causes[rng.below(causes.len())].answer(maze) != expected(maze)
};
/// The rarest of the classics would seldom win the draw among them.
const FOOLS_THE_RAREST: Predicate = |maze, _| Cause::of(maze.format())[0].answer(maze) != expected(maze);
/// Fools even a BFS that keeps the cheapest of its shortest routes.
const GOES_ROUND_SNAKES: Predicate = |maze, _| {
    let (best, shortest) = (solve(maze), Search::new(maze, Algorithm::Bfs).finish());
    best.route().len() > shortest.route().len() && best.cost() < shortest.cost()
};
const CROSSES_THE_GOAL: Predicate = |maze, _| repeats(maze, Tile::Goal);
const CROSSES_THE_START: Predicate = |maze, _| repeats(maze, Tile::Start);
const RETURNS_TO_A_SNAKE: Predicate = |maze, _| repeats(maze, Tile::Snake);
const NEEDS_A_CERTAIN_COPY: Predicate =
    |maze, rng| copy_matters(maze, rng, |tile| matches!(tile, Tile::Numbered(_) | Tile::Key(_)), Tile::Floor);
const NEEDS_A_CERTAIN_DOOR: Predicate =
    |maze, rng| copy_matters(maze, rng, |tile| matches!(tile, Tile::Door(_)), Tile::Wall);
const NEEDS_ALL_KEYS: Predicate = |maze, _| {
    let mut lenient = maze.clone();
    lenient.rules.doors = Doors::Any;
    expected(&lenient) != expected(maze)
};

/// What a case of this format can be aimed at.
fn predicates(format: Format, judge: &Judge) -> Vec<Predicate> {
    let definition = format.definition();
    let (has_snakes, has_doors) = (judge.bounds.most_snakes > 0, !judge.bounds.letters.is_empty());
    let asks_cost = !definition.algorithm.is_yes_or_no();
    let applying = [
        (ANY, true),
        (SOLVABLE, true),
        (FOOLS_A_CLASSIC, true),
        (FOOLS_THE_RAREST, has_snakes),
        (GOES_ROUND_SNAKES, has_snakes),
        (CROSSES_THE_GOAL, judge.header == Header::SideAndKeys),
        (CROSSES_THE_START, asks_cost),
        (RETURNS_TO_A_SNAKE, has_snakes),
        (NEEDS_A_CERTAIN_COPY, asks_cost),
        (NEEDS_A_CERTAIN_DOOR, has_doors),
        (NEEDS_ALL_KEYS, matches!(definition.rules, Some((Doors::All, _)))),
    ];
    applying.into_iter().filter_map(|(predicate, applies)| applies.then_some(predicate)).collect()
}

/// Whether the best route is twice on one cell with this tile.
fn repeats(maze: &Maze, tile: Tile) -> bool {
    let outcome = solve(maze);
    let cells: Vec<_> = outcome.route().iter().filter(|&&cell| maze.tile(cell) == tile).collect();
    (1..cells.len()).any(|index| cells[..index].contains(&cells[index]))
}

/// Whether the answer changes when one of several like tiles is replaced.
fn copy_matters(maze: &Maze, rng: &mut Rng, is_kind: fn(Tile) -> bool, replacement: Tile) -> bool {
    let symbols = &maze.symbols;
    let has_twin = |at: usize| (0..symbols.len()).any(|other| other != at && symbols[other] == symbols[at]);
    let twins: Vec<_> = (0..symbols.len()).filter(|&at| is_kind(Tile::of(symbols[at])) && has_twin(at)).collect();
    rng.pick(&twins).is_some_and(|twin| {
        expected(&maze.repainted(|at, tile| if at == twin { replacement } else { tile })) != expected(maze)
    })
}

/// An endless series of input files. The same seed gives the same ones.
pub(crate) struct Inputs {
    format: Format,
    pub(super) judge: &'static Judge,
    rng: Rng,
}

impl Inputs {
    /// `None` for a format that has no judge.
    pub fn new(format: Format, seed: u32) -> Option<Self> {
        Some(Self { format, judge: format.definition().judge.as_ref()?, rng: Rng::new(seed) })
    }

    /// The cases of one file. Several go together, to catch what a program keeps from one to the next.
    pub fn next(&mut self, larger: bool) -> Vec<Maze> {
        let count = self.rng.within(MOST_CASES / 2..=MOST_CASES);
        let mut cases: Vec<_> = (0..count).map(|_| self.aimed(if larger { 10 } else { 6 })).collect();
        // Now and then the largest size, for arrays that are too small.
        if larger && self.rng.percent(15) {
            let longest = *self.judge.bounds.sides.end();
            cases[0] = self.draw(longest, longest);
        }
        cases
    }

    fn aimed(&mut self, longest: usize) -> Maze {
        let predicates = predicates(self.format, self.judge);
        let is_wanted = predicates[self.rng.below(predicates.len())];
        let mut maze = self.draw(2, longest);
        for _ in 0..DRAWS {
            if is_wanted(&maze, &mut self.rng) {
                break;
            }
            maze = self.draw(2, longest);
        }
        maze
    }

    fn draw(&mut self, shortest: usize, longest: usize) -> Maze {
        let (judge, rng) = (self.judge, &mut self.rng);
        loop {
            let cols = rng.within(shortest..=longest);
            let rows = match judge.header {
                Header::SideAndKeys => cols,
                // A single row, where that is legal, is the easiest case of all to read.
                Header::RowsAndCols if shortest < longest => rng.within(*judge.bounds.sides.start()..=longest),
                Header::RowsAndCols => rng.within(shortest..=longest),
            };
            let walls = rng.within(0..=45);
            let mut grid: Vec<_> =
                (0..rows * cols).map(|_| if rng.percent(walls) { Tile::Wall } else { Tile::Floor }).collect();
            let (tiles, numbered) = random_tiles(judge, grid.len(), rng);
            for tile in tiles.into_iter().chain([Tile::Start]) {
                let at = rng.below(grid.len());
                grid[at] = tile;
            }
            let mut maze = maze_of(self.format, cols, grid.into_iter().map(Tile::symbol).collect());
            maze.rules.numbered = numbered;
            if is_legal(judge, &maze) {
                return maze;
            }
        }
    }
}

/// The tiles to scatter over so many cells, and how many numbered keys count.
fn random_tiles(judge: &Judge, cells: usize, rng: &mut Rng) -> (Vec<Tile>, u8) {
    let (bounds, mut tiles, mut numbered) = (&judge.bounds, Vec::new(), 0);
    let mut scatter = |tile: Tile, count: usize| tiles.extend(std::iter::repeat_n(tile, count));
    if judge.header == Header::SideAndKeys {
        // A large map gets few layers, so that a right but slow program is not timed out.
        let (keys, snakes) =
            if cells > 400 { (2, 1) } else { (if rng.percent(15) { 9 } else { 3 }, bounds.most_snakes) };
        numbered = rng.within(0..=keys.min(cells / 3)) as u8;
        scatter(Tile::Snake, rng.within(0..=snakes));
        (1..=numbered).for_each(|number| scatter(Tile::Numbered(number), 1 + rng.below(5) / 3));
    } else {
        let chance = rng.within(20..=90);
        for key in bounds.letters.iter().copied().map(char::from) {
            if rng.percent(chance) {
                let most = if rng.percent(5) { 1 + cells / 8 } else { 2 };
                scatter(Tile::Key(key), rng.within(1..=most));
                scatter(Tile::Door(key.to_ascii_uppercase()), rng.within(0..=3));
            }
        }
    }
    scatter(Tile::Goal, if bounds.has_one_goal { 1 } else { rng.below(7).div_ceil(4) });
    (tiles, numbered)
}
