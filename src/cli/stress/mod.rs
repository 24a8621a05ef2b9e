//! `keymaze stress`: runs someone's program on generated inputs until it is wrong, then shrinks the input.

mod interrupt;
mod program;
mod report;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::mem::discriminant;
use std::time::{Duration, Instant};

use self::program::{Fault, Program};
use super::{Failure, format_names};
use crate::check::{Inputs, Shrinker};
use crate::{Format, Maze};

/// Each try at a hang costs a whole timeout, so shrinking has to stop somewhere.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub(super) struct Stress {
    #[arg(long, value_name = "NAME", help = format!("The judge: {}", judges()))]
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

fn judges() -> String {
    format_names(|format| format.definition().judge.is_some())
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it is a number of seconds from 0.001 to 3600")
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
        let no_judge = || Failure::BadInput(format!("--format cannot be {}; it is one of {}", self.format, judges()));
        let mut inputs = Inputs::new(self.format, self.seed).ok_or_else(no_judge)?;
        for run in 1..=self.runs {
            show_progress(format_args!("run {run} of {}", self.runs));
            // Small cases come first, since a fault found on one is the easiest to read.
            let cases = inputs.next(run > self.runs / 2);
            *cases_tried += cases.len();
            if let Some(fault) = program.check(&cases)? {
                return Ok(Some((run, shrink(&inputs, Finding { cases, fault }, program)?)));
            }
        }
        Ok(None)
    }
}

/// Tries smaller inputs for as long as one fails in the same way.
fn shrink(inputs: &Inputs, mut finding: Finding, program: &Program) -> Result<Finding, Failure> {
    let deadline = Instant::now() + PATIENCE;
    let mut shrinker = Shrinker::new(inputs, finding.cases.clone());
    while let Some(cases) = shrinker.next().filter(|_| Instant::now() < deadline) {
        let cells: usize = finding.cases.iter().map(|maze| maze.rows() * maze.cols()).sum();
        show_progress(format_args!("shrinking: {} cases, {cells} cells", finding.cases.len()));
        if let Some(fault) = program.check(&cases)?.filter(|fault| discriminant(fault) == discriminant(&finding.fault))
        {
            shrinker.accept(cases.clone());
            finding = Finding { cases, fault };
        }
    }
    Ok(finding)
}
