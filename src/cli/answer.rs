//! `keymaze solve`, and each judge's way of putting an answer.

use std::io::{self, Write};

use serde::Serialize;

use super::input::Input;
use super::{Failure, choice, drawing, tell};
use crate::store::has_room;
use crate::{Algorithm, Cell, Cost, Format, Limit, Maze, Outcome, Search, Status, solve_within};

#[derive(clap::Args)]
pub(super) struct Solve {
    #[command(flatten)]
    input: Input,
    /// Run this algorithm step by step [default: the fast exact solver; flood for nyoj82]
    #[arg(long, value_name = "NAME", value_parser = choice(Algorithm::ALL, Algorithm::name))]
    algorithm: Option<Algorithm>,
    /// Draw the route under each answer
    #[arg(long, conflicts_with = "json")]
    route: bool,
    /// Print a JSON array with an object for each case
    #[arg(long)]
    json: bool,
    /// The memory for one case, in MB; above 256, the limit on work grows with it
    #[arg(long, value_name = "MB", default_value_t = 256, value_parser = clap::value_parser!(u16).range(1..=1024))]
    memory: u16,
}

/// The line that the judge of `format` expects, for a route of this cost or for none.
pub(super) fn verdict(format: Format, cost: Option<Cost>) -> String {
    match (format, cost) {
        (Format::Nyoj82, Some(_)) => "YES".into(),
        (Format::Nyoj82, None) => "NO".into(),
        (Format::Hdu1885, Some(cost)) => format!("Escape possible in {cost} steps."),
        (Format::Hdu1885, None) => "The poor student is trapped!".into(),
        (Format::Leetcode864, None) => "-1".into(),
        (_, Some(cost)) => cost.to_string(),
        (_, None) => "impossible".into(),
    }
}

/// Runs a search to its end.
pub(super) fn finish(mut search: Search) -> Outcome {
    search.advance(usize::MAX);
    search.outcome().expect("a search that cannot advance has ended")
}

/// A flood's outcome without its walk, which is built only when it is asked for.
fn yes_or_no(maze: &Maze, memory: usize) -> Outcome {
    let mut search = Search::new(maze, Algorithm::Flood).within(memory);
    search.advance(usize::MAX);
    if search.status() == Some(Status::Found) { Outcome::found(0, Vec::new()) } else { finish(search) }
}

impl Solve {
    pub fn run(&self, out: &mut dyn Write) -> Result<(), Failure> {
        let mazes = self.input.read()?;
        let is_yes_or_no = mazes[0].format() == Format::Nyoj82;
        if self.algorithm == Some(Algorithm::Flood) && !is_yes_or_no {
            tell("warning", "flood tells whether there is a route; the cost is that of one legal walk, not the least");
        }
        let algorithm = self.algorithm.or(is_yes_or_no.then_some(Algorithm::Flood));
        let memory = usize::from(self.memory) << 20;
        let mut stopped = Ok(());
        for (case, maze) in (1..).zip(&mazes) {
            let outcome = match algorithm {
                Some(Algorithm::Flood) if is_yes_or_no && !self.route && !self.json => yes_or_no(maze, memory),
                Some(algorithm) => finish(Search::new(maze, algorithm).within(memory)),
                None => solve_within(maze, memory),
            };
            if let Some(limit) = outcome.limit() {
                stopped = stopped.and(Err(self.explain(case, limit)));
            }
            if self.json {
                write!(out, "{}", if case == 1 { "[" } else { " " })?;
                serde_json::to_writer(&mut *out, &Described::new(maze, algorithm, &outcome))
                    .map_err(io::Error::from)?;
                writeln!(out, "{}", if case == mazes.len() { "]" } else { "," })?;
            } else if stopped.is_err() {
                // Later answers would stand on the wrong lines.
                break;
            } else {
                writeln!(out, "{}", verdict(maze.format(), outcome.cost()))?;
                if self.route && outcome.status() == Status::Found {
                    writeln!(out, "{}", drawing::draw(maze, outcome.route()))?;
                }
            }
        }
        stopped
    }

    fn explain(&self, case: usize, limit: Limit) -> Failure {
        let raise = if self.memory < 1024 { "raise --memory, or " } else { "" };
        let (what, remedy) = match limit {
            Limit::Items => ("has more than the limit of 64 separately tracked keys and snakes".into(), ""),
            Limit::Memory if !has_room(usize::from(self.memory) << 20) => {
                (format!("needs more memory than the system will give, which is under {} MB", self.memory), "")
            }
            Limit::Memory => (format!("needs more than the limit of {} MB", self.memory), raise),
            Limit::Work => ("has more routes to compare than the limit on work allows".into(), raise),
        };
        Failure::Limit(format!("case {case} {what}; {remedy}use --algorithm flood to learn whether it can be done"))
    }
}

/// One case of `--json`. It borrows the route, which may have millions of cells.
#[derive(Serialize)]
struct Described<'a> {
    algorithm: Option<Algorithm>,
    answer: Option<String>,
    cost: Option<Cost>,
    format: Format,
    limit: Option<Limit>,
    route: &'a [Cell],
    status: Status,
    warnings: Vec<String>,
}

impl<'a> Described<'a> {
    fn new(maze: &Maze, algorithm: Option<Algorithm>, outcome: &'a Outcome) -> Self {
        Self {
            algorithm,
            answer: outcome.limit().is_none().then(|| verdict(maze.format(), outcome.cost())),
            cost: outcome.cost(),
            format: maze.format(),
            limit: outcome.limit(),
            route: outcome.route(),
            status: outcome.status(),
            warnings: maze.warnings().iter().map(ToString::to_string).collect(),
        }
    }
}
