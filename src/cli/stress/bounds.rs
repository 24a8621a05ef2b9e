//! What each judge's statement promises about its input.

use std::ops::RangeInclusive;

use crate::maze::{GOAL, SNAKE, START};
use crate::{Format, Maze};

/// NYOJ 82 promises this; the others say nothing.
pub(super) const MOST_CASES: usize = 10;

/// The rows, and the columns, that a case may have.
pub(super) fn sides(format: Format) -> RangeInclusive<usize> {
    if format == Format::Nyoj82 { 2..=19 } else { 1..=100 }
}

pub(super) fn is_legal(maze: &Maze) -> bool {
    let count = |symbol: u8| maze.symbols.iter().copied().filter(|&other| other == symbol).count();
    let fits = [maze.rows(), maze.cols()].iter().all(|side| sides(maze.format()).contains(side));
    let keeps_promises = match maze.format() {
        Format::Hdu5025 => {
            let no_higher_digit = (maze.rules.numbered + 1..=9).all(|number| count(b'0' + number) == 0);
            maze.rows() == maze.cols() && count(GOAL) == 1 && count(SNAKE) <= 5 && no_higher_digit
        }
        Format::Nyoj82 => {
            count(GOAL) == 1 && (b'A'..=b'E').all(|door| count(door) == 0 || count(door.to_ascii_lowercase()) > 0)
        }
        _ => true,
    };
    fits && count(START) == 1 && keeps_promises
}
