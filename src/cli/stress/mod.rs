//! `keymaze stress`: runs someone's program on generated inputs until it is wrong, then shrinks the input.

mod aim;
mod bounds;
mod interrupt;
mod program;
mod report;
mod shrink;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use self::program::{Fault, Program};
use super::Failure;
use super::answer::{finish, verdict};
use crate::generate::Dice;
use crate::{Algorithm, Format, Maze, Search, solve};

#[derive(clap::Args)]
pub(super) struct Stress {
    /// The judge: hdu5025, nyoj82 (also poj2157) or hdu1885
    #[arg(long, value_name = "NAME", value_parser = judge)]
    format: Format,
    /// The same seed gives the same inputs
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How many input files to try; each has up to 10 cases
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// The seconds that one run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// The address of the page, for the link
    #[arg(long, value_name = "URL", default_value = "http://localhost:8025/")]
    site: String,
    /// Your program and its arguments, run without a shell
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

fn judge(name: &str) -> Result<Format, &'static str> {
    let is_judge = |format: &Format| matches!(format, Format::Hdu5025 | Format::Nyoj82 | Format::Hdu1885);
    name.parse().ok().filter(is_judge).ok_or("it is one of hdu5025, nyoj82, hdu1885")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it is a number of seconds from 0.001 to 3600")
}

/// The right answer to a case, which within the judges' bounds never meets a limit.
fn expected(maze: &Maze) -> String {
    let outcome =
        if maze.format() == Format::Nyoj82 { finish(Search::new(maze, Algorithm::Flood)) } else { solve(maze) };
    verdict(maze.format(), outcome.cost())
}

/// An input, and how the program fails on it.
struct Finding {
    cases: Vec<Maze>,
    fault: Fault,
}

/// Rewrites one line on a terminal, and says nothing elsewhere.
fn show_progress(text: std::fmt::Arguments) {
    if io::stderr().is_terminal() {
        _ = write!(io::stderr(), "\r\x1b[K{text}");
    }
}

impl Stress {
    pub fn run(&self, out: &mut dyn Write) -> Result<(), Failure> {
        let program = Program::new(&self.command, self.timeout);
        let mut cases_tried = 0;
        let found = self.search(&program, &mut cases_tried);
        show_progress(format_args!(""));
        let Some((run, finding)) = found? else {
            return Ok(writeln!(
                out,
                "No difference in {} runs ({cases_tried} cases, seed {}).",
                self.runs, self.seed
            )?);
        };
        writeln!(out, "Run {run} of seed {} fails. Shrunk, its input is:\n", self.seed)?;
        report::write(out, &finding, &program, &self.site)?;
        Err(Failure::Difference)
    }

    fn search(&self, program: &Program, cases_tried: &mut usize) -> Result<Option<(u32, Finding)>, Failure> {
        let mut dice = Dice::new(self.seed);
        for run in 1..=self.runs {
            show_progress(format_args!("run {run} of {}", self.runs));
            // Small cases come first, since a fault found on one is the easiest to read.
            let cases = aim::input(self.format, run > self.runs / 2, &mut dice);
            *cases_tried += cases.len();
            if let Some(fault) = program.check(&cases)? {
                return Ok(Some((run, shrink::shrink(Finding { cases, fault }, program)?)));
            }
        }
        Ok(None)
    }
}
