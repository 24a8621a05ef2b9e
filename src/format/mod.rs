//! Text to mazes, and back.

mod alphabet;
mod grid;
pub(crate) mod judge;
mod keymaze;
mod leetcode;
mod text;

use self::text::Text;
use crate::diagnostic::{Code, Diagnostic};
use crate::maze::{Format, Maze};

/// The most bytes of input that are read.
pub(crate) const LONGEST_INPUT: usize = 64 << 20;

/// Reads every case in `text`, recognising the format.
///
/// # Errors
/// The first thing that is wrong, with its line and column.
///
/// ```
/// let error = keymaze::parse("@..\n.?*").unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
/// ```
pub fn parse(text: &str) -> Result<Vec<Maze>, Diagnostic> {
    read(text, None)
}

/// Reads every case in `text` as `format`.
///
/// # Errors
/// As [`parse`].
pub fn parse_as(text: &str, format: Format) -> Result<Vec<Maze>, Diagnostic> {
    read(text, Some(format))
}

pub(crate) fn too_long() -> Diagnostic {
    Diagnostic::new(Code::TooLong, &[&(LONGEST_INPUT >> 20)]).at(1, 1)
}

pub(crate) fn read(typed: &str, format: Option<Format>) -> Result<Vec<Maze>, Diagnostic> {
    if typed.len() > LONGEST_INPUT {
        return Err(too_long());
    }
    let text = Text::new(typed)?;
    let mut warnings = Vec::new();
    let mut mazes = match format.map_or_else(|| recognise(&text), Ok)? {
        Format::Keymaze => vec![keymaze::read(&text, &mut warnings)?],
        Format::Leetcode864 => vec![leetcode::read(&text, &mut warnings)?],
        format => judge::read(&text, format, &mut warnings)?,
    };
    for maze in &mut mazes {
        maze.warnings.extend(warnings.iter().cloned());
    }
    Ok(mazes)
}

fn recognise(text: &Text) -> Result<Format, Diagnostic> {
    if leetcode::find_array(text).is_some() {
        return Ok(Format::Leetcode864);
    }
    Ok(judge::recognise(text)?.unwrap_or(Format::Keymaze))
}
