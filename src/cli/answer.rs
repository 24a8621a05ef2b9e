//! `keymaze solve`.

use std::io::{self, Write};

use serde::Serialize;

use super::input::Input;
use super::{Failure, choice, drawing, tell};
use crate::format;
use crate::store::has_room;
use crate::{Algorithm, Cell, Cost, Format, Limit, Maze, Outcome, Search, Status, solve_within};

#[derive(clap::Args)]
pub(super) struct Solve {
    #[command(flatten)]
    input: Input,
    /// Run this algorithm step by step [default: the fast exact solver; flood where the judge asks only yes or no]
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

/// A flood's outcome without its walk, which is built only when it is asked for.
fn yes_or_no(maze: &Maze, algorithm: Algorithm, memory: usize) -> Outcome {
    let mut search = Search::new(maze, algorithm).within(memory);
    search.advance(usize::MAX);
    if search.status() == Some(Status::Found) { Outcome::found(0, Vec::new()) } else { search.finish() }
}

impl Solve {
    pub fn run(&self, out: &mut dyn Write) -> Result<(), Failure> {
        let mazes = self.input.read()?;
        let usual = mazes[0].format().definition().algorithm;
        let is_yes_or_no = usual.is_yes_or_no();
        if self.algorithm.is_some_and(Algorithm::is_yes_or_no) && !is_yes_or_no {
            tell("warning", "flood tells whether there is a route; the cost is that of one legal walk, not the least");
        }
        let algorithm = self.algorithm.or(is_yes_or_no.then_some(usual));
        let memory = usize::from(self.memory) << 20;
        let mut stopped = Ok(());
        for (case, maze) in (1..).zip(&mazes) {
            let outcome = match algorithm {
                Some(algorithm) if is_yes_or_no && algorithm == usual && !self.route && !self.json => {
                    yes_or_no(maze, algorithm, memory)
                }
                Some(algorithm) => Search::new(maze, algorithm).within(memory).finish(),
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
                writeln!(out, "{}", format::answer(maze, outcome.cost()))?;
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
            answer: outcome.limit().is_none().then(|| format::answer(maze, outcome.cost())),
            cost: outcome.cost(),
            format: maze.format(),
            limit: outcome.limit(),
            route: outcome.route(),
            status: outcome.status(),
            warnings: maze.warnings().iter().map(ToString::to_string).collect(),
        }
    }
}
