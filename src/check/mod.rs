//! Checking someone's program against a judge: making inputs, shrinking one that fails, and finding a cause.
//! There is no I/O here. Whoever can run the program does so, and brings back what it printed.

mod bounds;
mod cause;
mod inputs;
mod shrink;

pub(crate) use self::cause::Cause;
pub(crate) use self::inputs::Inputs;
pub(crate) use self::shrink::Shrinker;
use crate::{Maze, Search, solve};

/// The judge's line for a case, which within its bounds never meets a limit.
pub(crate) fn expected(maze: &Maze) -> String {
    let algorithm = maze.format().definition().algorithm;
    let outcome = if algorithm.is_yes_or_no() { Search::new(maze, algorithm).finish() } else { solve(maze) };
    crate::format::answer(maze, outcome.cost())
}

/// A program's answers, if they are not the right ones. Blank lines, and the spaces around a line, do not count.
pub(crate) fn wrong_answers(cases: &[Maze], output: &str) -> Option<Vec<String>> {
    let lines: Vec<_> = output.lines().map(str::trim).filter(|line| !line.is_empty()).map(String::from).collect();
    (!lines.iter().cloned().eq(cases.iter().map(expected))).then_some(lines)
}

/// The index of the first case whose answer is wrong or missing, or else of the last.
pub(crate) fn first_wrong(cases: &[Maze], answers: &[String]) -> usize {
    let is_wrong = |&index: &usize| answers.get(index) != Some(&expected(&cases[index]));
    (0..cases.len()).find(is_wrong).unwrap_or(cases.len() - 1)
}
