//! Makes a failing input smaller for as long as it stays legal and fails.

use std::ops::Range;

use super::Inputs;
use super::bounds::is_legal;
use crate::format::judge::{Header, Judge};
use crate::{Maze, Tile};

/// Yields inputs to try. Whoever finds that one still fails goes on with [`accept`](Self::accept).
pub(crate) struct Shrinker {
    judge: &'static Judge,
    tries: Box<dyn Iterator<Item = Vec<Maze>>>,
}

impl Shrinker {
    /// For failing `cases` that came from `inputs`.
    pub fn new(inputs: &Inputs, cases: Vec<Maze>) -> Self {
        Self { judge: inputs.judge, tries: Box::new(smaller_inputs(inputs.judge, cases)) }
    }

    /// Goes on from a smaller input that fails too.
    pub fn accept(&mut self, cases: Vec<Maze>) {
        self.tries = Box::new(smaller_inputs(self.judge, cases));
    }
}

impl Iterator for Shrinker {
    type Item = Vec<Maze>;

    fn next(&mut self) -> Option<Vec<Maze>> {
        self.tries.next()
    }
}

/// The boldest cuts come first.
fn smaller_inputs(judge: &'static Judge, cases: Vec<Maze>) -> impl Iterator<Item = Vec<Maze>> {
    let alone = cases.iter().filter(|_| cases.len() > 1).map(|maze| vec![maze.clone()]);
    let fewer =
        stretches(cases.len()).filter(|_| cases.len() > 2).map(|cut| [&cases[..cut.start], &cases[cut.end..]].concat());
    let shorter: Vec<_> = alone.chain(fewer).collect();
    let changed = (0..cases.len()).flat_map(move |index| {
        let cases = cases.clone();
        let smaller = smaller_mazes(judge, cases[index].clone()).filter(|maze| is_legal(judge, maze));
        smaller.map(move |maze| [&cases[..index], &[maze], &cases[index + 1..]].concat())
    });
    shorter.into_iter().chain(changed)
}

/// Halves, then quarters and so on, down to single places.
fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let widths = std::iter::successors(Some(length / 2), |width| Some(width / 2)).take_while(|&width| width > 0);
    widths.flat_map(move |width| (0..=length - width).step_by(width).map(move |start| start..start + width))
}

/// A way to make a maze smaller or plainer.
enum Cut {
    Lines { rows: Range<usize>, cols: Range<usize> },
    Number(u8),
    Letter(char),
    Cells(Range<usize>),
}

fn smaller_mazes(judge: &Judge, maze: Maze) -> impl Iterator<Item = Maze> + use<> {
    let (rows, cols) = (stretches(maze.rows()), stretches(maze.cols()));
    let lines: Vec<_> = if judge.header == Header::SideAndKeys {
        let pairs = rows.flat_map(|rows| cols.clone().map(move |cols| (rows.clone(), cols)));
        pairs.filter(|(rows, cols)| rows.len() == cols.len()).collect()
    } else {
        rows.map(|rows| (rows, 0..0)).chain(cols.map(|cols| (0..0, cols))).collect()
    };
    let cuts = (lines.into_iter().map(|(rows, cols)| Cut::Lines { rows, cols }))
        .chain((1..=maze.rules.numbered).map(Cut::Number))
        .chain(('a'..='z').map(Cut::Letter))
        .chain(stretches(maze.symbols.len()).map(Cut::Cells));
    cuts.filter_map(move |cut| Some(cut.apply(&maze)).filter(|smaller| *smaller != maze))
}

impl Cut {
    fn apply(self, maze: &Maze) -> Maze {
        match self {
            Self::Lines { rows, cols } => {
                let is_kept = |at: &usize| !rows.contains(&(at / maze.cols())) && !cols.contains(&(at % maze.cols()));
                let symbols = (0..maze.symbols.len()).filter(is_kept).map(|at| maze.symbols[at]).collect();
                maze.with_symbols(maze.cols() - cols.len(), symbols)
            }
            Self::Number(gone) => {
                let mut smaller = maze.repainted(|_, tile| match tile {
                    Tile::Numbered(number) if number == gone => Tile::Floor,
                    Tile::Numbered(number) if number > gone => Tile::Numbered(number - 1),
                    _ => tile,
                });
                smaller.rules.numbered -= 1;
                smaller
            }
            Self::Letter(gone) => maze.repainted(|_, tile| match tile {
                Tile::Key(letter) | Tile::Door(letter) if letter.eq_ignore_ascii_case(&gone) => Tile::Floor,
                _ => tile,
            }),
            Self::Cells(cells) => maze.repainted(|at, tile| if cells.contains(&at) { Tile::Floor } else { tile }),
        }
    }
}
