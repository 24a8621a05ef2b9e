//! Makes a failing input smaller for as long as it stays legal and fails in the same way.

use std::mem::discriminant;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::bounds::is_legal;
use super::program::Program;
use super::{Finding, show_progress};
use crate::cli::Failure;
use crate::format::judge;
use crate::maze::FLOOR;
use crate::{Format, Maze};

/// Each try at a hang costs a whole timeout, so shrinking has to stop somewhere.
const PATIENCE: Duration = Duration::from_secs(30);

pub(super) fn shrink(mut finding: Finding, program: &Program) -> Result<Finding, Failure> {
    let deadline = Instant::now() + PATIENCE;
    'smaller: loop {
        let cells: usize = finding.cases.iter().map(|maze| maze.symbols.len()).sum();
        show_progress(format_args!("shrinking: {} cases, {cells} cells", finding.cases.len()));
        let current = finding.cases.clone();
        for cases in smaller_inputs(&current).take_while(|_| Instant::now() < deadline) {
            if let Some(fault) =
                program.check(&cases)?.filter(|fault| discriminant(fault) == discriminant(&finding.fault))
            {
                finding = Finding { cases, fault };
                continue 'smaller;
            }
        }
        return Ok(finding);
    }
}

/// The boldest cuts come first.
fn smaller_inputs(cases: &[Maze]) -> impl Iterator<Item = Vec<Maze>> {
    let alone = cases.iter().filter(|_| cases.len() > 1).map(|maze| vec![maze.clone()]);
    let fewer =
        stretches(cases.len()).filter(|_| cases.len() > 2).map(|cut| [&cases[..cut.start], &cases[cut.end..]].concat());
    let changed = cases.iter().enumerate().flat_map(move |(index, maze)| {
        smaller_mazes(maze)
            .filter(is_legal)
            .map(move |smaller| [&cases[..index], &[smaller], &cases[index + 1..]].concat())
    });
    alone.chain(fewer).chain(changed)
}

/// Halves, then quarters and so on, down to single places.
fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let widths = std::iter::successors(Some(length / 2), |width| Some(width / 2)).take_while(|&width| width > 0);
    widths.flat_map(move |width| (0..=length - width).step_by(width).map(move |start| start..start + width))
}

fn smaller_mazes(maze: &Maze) -> impl Iterator<Item = Maze> {
    let is_square = maze.format() == Format::Hdu5025;
    let (rows, cols) = (stretches(maze.rows()), stretches(maze.cols()));
    let both = rows.clone().flat_map({
        let cols = cols.clone();
        move |rows| {
            let width = rows.len();
            cols.clone().filter(move |cols| is_square && cols.len() == width).map(move |cols| (rows.clone(), cols))
        }
    });
    let either = rows.map(|rows| (rows, 0..0)).chain(cols.map(|cols| (0..0, cols))).filter(move |_| !is_square);
    let cut = both.chain(either).map(|(rows, cols)| without(maze, &rows, &cols));

    let fewer_numbers = (1..=maze.rules.numbered).map(|number| {
        let mut smaller = repaint(maze, |_, symbol| match symbol {
            _ if symbol == b'0' + number => FLOOR,
            b'1'..=b'9' if symbol > b'0' + number => symbol - 1,
            _ => symbol,
        });
        smaller.rules.numbered -= 1;
        smaller
    });
    let fewer_letters = (b'a'..=b'z')
        .map(|key| repaint(maze, |_, symbol| if symbol.eq_ignore_ascii_case(&key) { FLOOR } else { symbol }));
    let cleared = stretches(maze.symbols.len())
        .map(|cells| repaint(maze, |at, symbol| if cells.contains(&at) { FLOOR } else { symbol }));
    cut.chain(fewer_numbers).chain(fewer_letters).chain(cleared).filter(move |smaller| smaller != maze)
}

fn without(maze: &Maze, rows: &Range<usize>, cols: &Range<usize>) -> Maze {
    let is_kept = |at: &usize| !rows.contains(&(at / maze.cols())) && !cols.contains(&(at % maze.cols()));
    let symbols = (0..maze.symbols.len()).filter(is_kept).map(|at| maze.symbols[at]).collect();
    judge::case(maze.format(), maze.cols() - cols.len(), symbols, maze.rules.numbered)
}

fn repaint(maze: &Maze, paint: impl Fn(usize, u8) -> u8) -> Maze {
    let symbols = maze.symbols.iter().enumerate().map(|(at, &symbol)| paint(at, symbol)).collect();
    judge::case(maze.format(), maze.cols(), symbols, maze.rules.numbered)
}
