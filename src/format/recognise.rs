//! Reads a text whose format has not been named. The formats with fixed symbols come first, as they always have.
//! A text that fails as those, or that they plainly misread, is tried as a plain grid.

use super::alphabet::Alphabet;
use super::grid::{self, Legend, Survey};
use super::text::Text;
use super::{Format, IS_WHOLE, read_as};
use crate::diagnostic::{Code, Diagnostic};
use crate::maze::{GOAL, Maze, WALL};

pub(super) fn read(text: &Text) -> Result<Vec<Maze>, Diagnostic> {
    let found = Format::ALL.iter().rev().find_map(|format| (format.definition().recognise)(text).transpose());
    let format = found.unwrap_or(Ok(Format::Keymaze));
    let strict = format.clone().and_then(|format| read_as(text, format));
    if !IS_WHOLE {
        return strict;
    }
    let plain = || grid::survey(text, &Legend::default());
    match strict {
        // With no goal in any case, the S of a plain grid has been taken for that of a judge.
        Ok(mazes) if format == Ok(Format::Nyoj82) && mazes.iter().all(|maze| !maze.present.has(GOAL)) => {
            Ok(plain().and_then(Survey::mazes).unwrap_or_else(|_| with_doubts(text, mazes)))
        }
        Ok(mazes) => Ok(with_doubts(text, mazes)),
        Err(error) if error.is(Code::NoMemory) || error.is(Code::TooManyCases) => Err(error),
        Err(error) if error.is(Code::Empty) && text.lines().nth(1).is_none() => Err(error),
        Err(error) => {
            let survey = plain();
            let is_meant = is_meant(text, format.as_ref().ok().copied(), &error, survey.as_ref().ok());
            let error = error.of_format(format.unwrap_or(Format::Keymaze));
            match survey {
                Ok(survey) if !is_meant || survey.question().is_none() => survey.mazes(),
                Err(other) if !is_meant && !other.is(Code::NoGrid) => Err(other),
                _ => return Err(error),
            }
            .map_err(|question| question.of_format(Format::Grid))
        }
    }
}

/// Whether a text that fails as `format` is so like it that the error is a slip, and its advice will help.
fn is_meant(text: &Text, format: Option<Format>, error: &Diagnostic, plain: Option<&Survey>) -> bool {
    let count = |symbol| text.count(symbol);
    let rows = || text.head().filter(|line| !line.has(':'));
    let own = Alphabet::of(Format::Keymaze);
    let is_about_settings = error.is(Code::LateSetting) || error.is(Code::UnknownSetting);
    match format {
        None => error.is(Code::SizeAboveGrid) && count('@') == 1 && rows().skip(1).all(|row| own.spells(row.text)),
        Some(Format::Keymaze) if super::keymaze::has_settings(text) || is_about_settings && count('@') == 1 => true,
        Some(Format::Keymaze) => plain.map_or(count('@') > 0, is_like_own),
        Some(Format::Leetcode864) => count('@') > 0 && count('@') < 3,
        Some(format) => {
            let alphabet = Alphabet::of(format);
            let has_ends = count(alphabet.start) > 0 && alphabet.theirs(GOAL).is_some_and(|goal| count(goal) > 0);
            // A plain grid's walls are foreign to the judge, and many.
            let strange = || {
                let rows = rows().filter(|row| !row.words().all(super::text::Span::is_number));
                rows.flat_map(|row| row.text.bytes()).filter(|&symbol| alphabet.own(symbol) == 0)
            };
            let foreign = strange().filter(|symbol| b"#%*Xx".contains(symbol)).count();
            // Numbers that are a judge's heading and not a size show the judge as well as its last line does.
            let is_no_size = |plain: &Survey| plain.table.doubt.as_ref().is_some_and(|why| why.is(Code::SizeDiffers));
            let is_framed = format == Format::Hdu1429
                || text.lines().any(|line| line.text == "0 0")
                || format == Format::Hdu5025 && plain.is_some_and(is_no_size) && strange().count() < 2;
            has_ends
                && foreign < 2
                && (is_framed
                    || !error.is(Code::UnknownSymbol) && !error.is(Code::TwoStarts) && !error.is(Code::Ragged))
        }
    }
}

/// Whether a grid has the start of the own format and something to reach, or lacks one of the two and has nothing strange.
fn is_like_own(survey: &Survey) -> bool {
    let count = |text| survey.present().find(|symbol| symbol.text == text).map_or(0, |symbol| symbol.count);
    let has_key = survey.present().any(|symbol| symbol.text.starts_with(|first: char| first.is_ascii_lowercase()));
    let is_bare = survey.present().all(|symbol| ".#@*~!".contains(&symbol.text));
    let strange = survey.present().filter(|symbol| !".#@*~!".contains(&symbol.text));
    let has_one_slip = strange.map(|symbol| symbol.count).sum::<usize>() == 1 && count(".") > 0;
    let has_ends = match (count("@"), count("*")) {
        (1 | 2, 0) => has_key || is_bare || has_one_slip,
        (1 | 2, 1..=3) => true,
        (0, 1) => is_bare,
        _ => false,
    };
    has_ends && !survey.table.is_moving_ai && !survey.table.skips_numbers
}

/// Warns where a text is valid, but looks like something else.
fn with_doubts(text: &Text, mut mazes: Vec<Maze>) -> Vec<Maze> {
    for maze in &mut mazes {
        let lacks_frame =
            maze.warnings.iter().any(|warning| warning.is(Code::NoTerminator) || warning.is(Code::BareGrid));
        let doubt = if lacks_frame {
            Some(Diagnostic::new(Code::AssumedJudge, &[&maze.format]))
        } else if maze.format == Format::Leetcode864
            || maze.format == Format::Keymaze && !super::keymaze::has_settings(text)
        {
            likely_wall(maze).map(|symbol| Diagnostic::new(Code::LikeWalls, &[&char::from(symbol), &maze.format]))
        } else {
            None
        };
        maze.warnings.splice(..0, doubt);
    }
    mazes
}

/// A goal or a key that has half of the border or, in a maze with no walls, a sixth of the cells.
fn likely_wall(maze: &Maze) -> Option<u8> {
    let (rows, cols) = (maze.rows(), maze.cols);
    let (mut all, mut border) = ([0_usize; 128], [0_usize; 128]);
    for (row, symbols) in maze.symbols.chunks(cols).enumerate() {
        for (col, &symbol) in symbols.iter().enumerate() {
            all[usize::from(symbol)] += 1;
            border[usize::from(symbol)] += usize::from(row == 0 || col == 0 || row == rows - 1 || col == cols - 1);
        }
    }
    let is_suspect = |&symbol: &u8| {
        let (count, on_border) = (all[usize::from(symbol)], border[usize::from(symbol)]);
        count > 2
            && (rows > 2 && cols > 2 && on_border >= rows + cols - 2
                || !maze.present.has(WALL) && 6 * count >= rows * cols)
    };
    [GOAL].into_iter().chain(b'a'..=b'z').chain(b'1'..=b'9').find(is_suspect)
}
