//! The mazes, or the graph, in a file or on standard input.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use super::legend::{self, LegendFlags};
use super::{Failure, format_names, tell};
use crate::diagnostic::{Code, Diagnostic};
use crate::format::{self, Contents, LONGEST_INPUT};
use crate::{Format, Legend, Maze};

const MOST_WARNINGS: usize = 40;

#[derive(clap::Args)]
pub(super) struct Input {
    /// The file to read; standard input if left out or "-"
    file: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = format!("{} [default: recognised from the text]", format_names(|_| true)))]
    format: Option<Format>,
    #[command(flatten)]
    legend: LegendFlags,
}

impl Input {
    /// Reads every case, and prints the first warnings, each once.
    pub fn read(&self) -> Result<Contents, Failure> {
        let file = self.file.as_ref().filter(|path| path.as_os_str() != "-");
        let (most, mut bytes) = (LONGEST_INPUT as u64 + 1, Vec::new());
        let read = match file {
            Some(path) => File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)),
            None => io::stdin().take(most).read_to_end(&mut bytes),
        };
        let name = file.map_or("standard input".into(), |path| path.display().to_string());
        if read.map_err(|error| Failure::BadInput(format!("cannot read {name}: {error}")))? > LONGEST_INPUT {
            return Err(format::too_long().into());
        }
        let (text, legend) = (encoding_rs::UTF_8.decode(&bytes).0, self.legend.legend());
        let contents = match self.format {
            _ if legend == Legend::default() => format::read(&text, self.format),
            None | Some(Format::Grid) => format::parse_grid(&text, &legend).map(Contents::Mazes),
            Some(other) => {
                return Err(Failure::BadInput(format!(
                    "{other} has symbols of its own; a legend is for --format grid"
                )));
            }
        };
        let contents = contents
            .map_err(|error| Failure::BadInput(legend::explain(&error, &text, &legend, self.format.is_some())))?;
        let mut told = HashSet::new();
        let all: Vec<_> = match &contents {
            Contents::Mazes(mazes) => mazes.iter().flat_map(Maze::warnings).collect(),
            Contents::Graph(graph) => graph.warnings.iter().collect(),
        };
        let mut warnings = all.into_iter().filter(|&warning| told.insert(warning));
        for warning in warnings.by_ref().take(MOST_WARNINGS) {
            tell("warning", format_args!("{warning}{}", legend::way_out(warning)));
        }
        if let rest @ 1.. = warnings.count() {
            tell("warning", format_args!("and {rest} more; solve --json lists those of each case"));
        }
        Ok(contents)
    }
}

/// The one that `--case` names. Without the flag it is the first, with a warning if there are more.
pub(super) fn choose_case<T>(cases: &[T], case: Option<usize>) -> Result<&T, Diagnostic> {
    if case.is_none() && cases.len() > 1 {
        tell("warning", format_args!("this is case 1 of {}; choose another with --case", cases.len()));
    }
    let case = case.unwrap_or(1);
    cases
        .get(case.wrapping_sub(1))
        .ok_or_else(|| Diagnostic::new(Code::BadNumber, &[&"--case", &case, &1, &cases.len()]))
}
