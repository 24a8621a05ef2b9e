//! The flags that say what a plain grid's symbols are, and the advice that names them.

use std::fmt::Write;

use crate::diagnostic::{Code, Diagnostic, excerpt};
use crate::format::grid::{Place, Role, Survey};
use crate::{Cell, Format, Legend, format};

#[derive(clap::Args)]
#[command(next_help_heading = "The legend of a plain grid; what is left out is guessed where that is plain")]
pub(super) struct LegendFlags {
    /// The symbols of walls, as in '#' or '+-|'; may be repeated
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    wall: Vec<String>,
    /// The symbols of floor; ' ' also fills short rows and empty fields
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    floor: Vec<String>,
    /// The symbols of mud, which costs 3
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    mud: Vec<String>,
    /// A symbol, or ROW,COL counted from 0
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    start: Option<String>,
    /// Likewise; may be repeated
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    goal: Vec<String>,
}

impl LegendFlags {
    pub fn legend(&self) -> Legend {
        let flags = [&self.wall[..], &self.floor, &self.mud, self.start.as_slice(), &self.goal];
        let entries =
            Role::ALL.iter().zip(flags).flat_map(|(&role, values)| values.iter().map(move |value| (role, value)));
        entries.fold(Legend::default(), |legend, (role, value)| {
            let cell = cell(value).filter(|_| matches!(role, Role::Start | Role::Goal));
            legend.with(role, cell.map_or_else(|| Place::Symbols(value.clone()), Place::Cell))
        })
    }
}

fn cell(value: &str) -> Option<Cell> {
    let (row, col) = value.trim_matches(['(', ')']).split_once(',')?;
    Some(Cell::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
}

/// What to add to a warning that the text may have been misread.
pub(super) fn way_out(warning: &Diagnostic) -> &'static str {
    if warning.is(Code::AssumedJudge) {
        " (--format grid)"
    } else if warning.is(Code::LikeWalls) {
        " (--wall, --start, --goal)"
    } else if warning.is(Code::PlainGrid) {
        " (to change this: --wall, --floor, --mud, --start, --goal)"
    } else {
        ""
    }
}

const AS_GRAPH: &str = "\nIf it is a graph, write a line for each edge, as in A -> B 3.";

/// An error, with what was tried and the flags that could settle it.
pub(super) fn explain(error: &Diagnostic, text: &str, legend: &Legend, is_format_named: bool) -> String {
    match error.format() {
        Some(Format::Grid) => {
            let survey = format::survey(text, legend).or_else(|_| format::survey(text, &Legend::default()));
            format!(
                "{error}{}{}",
                survey.as_ref().map(listing).unwrap_or_default(),
                if is_format_named { "" } else { AS_GRAPH }
            )
        }
        Some(format) if format != Format::Graph && !is_format_named && !error.is(Code::Empty) => {
            format!("{error}\nThe text was read as {format}. If it is a plain maze, use --format grid.{AS_GRAPH}")
        }
        _ => error.to_string(),
    }
}

fn listing(survey: &Survey) -> String {
    let first = &survey.table.cases[0];
    let mut lines = String::new();
    for warning in survey.table.warnings.iter().take(8) {
        _ = write!(lines, "\n  {warning}");
    }
    _ = write!(
        lines,
        "\nThe grid is {} x {}. Its symbols, their counts, and what they may be:",
        first.cells.len() / first.cols,
        first.cols
    );
    for symbol in survey.present() {
        _ = write!(lines, "\n  {:6} {:7}  {}", symbol.quoted(), symbol.count, symbol.role.map_or("", Role::name));
    }
    if let Some(flags) = survey.question().and_then(|_| proposed_flags(survey)) {
        _ = write!(lines, "\nIf that is right, use: {flags}");
    }
    lines
        + "\nThe legend is --wall, --floor and --mud, each with its symbols, and --start and --goal, each with a symbol or ROW,COL."
}

/// The flags for the roles that are proposed, quoted for a POSIX shell. None if a symbol cannot be shown as it is.
fn proposed_flags(survey: &Survey) -> Option<String> {
    let mut flags = Vec::new();
    for &role in Role::ALL {
        let mut values = Vec::new();
        for symbol in survey.present().filter(|symbol| symbol.role == Some(role)) {
            values.push(shlex::try_quote(&symbol.text).ok().filter(|_| excerpt(&symbol.text) == symbol.text)?);
        }
        values.extend(survey.cells_of(role).map(|cell| format!("{},{}", cell.row(), cell.col()).into()));
        if values.is_empty() && matches!(role, Role::Start | Role::Goal) {
            values.push("ROW,COL".into());
        }
        flags.extend(values.iter().map(|value| format!("--{role} {value}")));
    }
    Some(flags.join(" "))
}
