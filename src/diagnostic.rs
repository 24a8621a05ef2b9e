//! Errors and warnings: a code, its parameters and a place. The English is here; the page translates by code.

use std::fmt;

macro_rules! codes {
    ($($variant:ident $code:literal: $english:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Code { $($variant,)+ }

        /// The name and the English of each [`Code`], in its order.
        const WORDING: &[(&str, &str)] = &[$(($code, $english),)+];
    };
}

codes! {
    Empty "empty": "there is no maze in this text; the smallest one is @*",
    TooLong "too-long": "the input is over the limit of {0} MB",
    TooManyCases "too-many-cases": "the input has more than {0} cases; split it",
    NoMemory "no-memory": "there is not enough memory left for this maze; free or close other runs",
    NotText "not-text": "this is not readable text; save it as plain text in UTF-8",
    BadSize "bad-size": "the size {0} x {1} is out of range; rows and columns go from 1 to {2}",
    UnknownSymbol "unknown-symbol": "\"{0}\" is not a tile in {1}; the tiles are {2}",
    Ragged "ragged": "this row has {0} cells, but should have {1}",
    SpaceInRow "space-in-row": "there is a space inside this row; write floor as \".\", put each row on its own line, and remove any label",
    MissingRows "missing-rows": "the maze is cut off: it should have {0} rows, but has {1}",
    ExtraRows "extra-rows": "the maze should have {0} rows, but goes on",
    NoStart "no-start": "the maze has no start; mark one cell with {0}",
    TwoStarts "two-starts": "this is a second start; a maze has exactly one {0}",
    NoGoal "no-goal": "the maze has nothing to reach; add a goal * or a key",
    UnknownSetting "unknown-setting": "\"{0}\" is not a setting; the settings are {1}",
    RepeatedSetting "repeated-setting": "{0} is set twice; keep one",
    LateSetting "late-setting": "a setting cannot follow the grid; move it above",
    BadChoice "bad-choice": "{0} cannot be \"{1}\"; it is one of {2}",
    BadNumber "bad-number": "{0} cannot be \"{1}\"; it is a whole number from {2} to {3}",
    BadSizeSetting "bad-size-setting": "size cannot be \"{0}\"; write rows and columns as in 3x5",
    ExpectedSize "expected-size": "expected a case's two numbers, or 0 0 to end, but found \"{0}\"",
    UnknownJudge "unknown-judge": "no start follows this size line; expected {0} or {1}",
    SizeAboveGrid "size-above-grid": "a maze that starts at @ has no size line; remove this line",
    BadArray "bad-array": "expected an array of quoted rows, such as [\"@.a\", \"#.A\"]",
    WrongMistake "wrong-mistake": "the mistake {0} does not apply to {1}; no-return is for flood, and the others are for the rest",
    NoRoom "no-room": "{0} x {1} has no room for so many keys, doors and snakes; ask for fewer, or a larger maze",
    SkippedLabel "skipped-label": "skipped \"{0}\" above the input",
    SkippedRest "skipped-rest": "skipped the text from \"{0}\" on, after the input",
    NoTerminator "no-terminator": "the closing 0 0 is missing; assumed that the input ends here",
    SpacedCells "spaced-cells": "read the spaces as gaps between cells, not as floor",
    LookAlike "look-alike": "read \"{0}\" as \"{1}\", and likewise any other typographic character",
    BareGrid "bare-grid": "there is no size line; read the grid as one case of {0}",
    AssumedKeys "assumed-keys": "took M = {0} from the highest digit",
    WordRow "word-row": "read \"{0}\" as a row of keys and doors; remove it if it is a label",
    DoorShut "door-shut": "door {0} has no key, so it never opens",
    DoorOpen "door-open": "door {0} has no key, so it needs none and is open",
    NoExit "no-exit": "the maze has no goal, so it cannot be finished",
}

/// An error or a warning: what is wrong, where, and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnostic {
    code: Code,
    params: Vec<String>,
    line: Option<u32>,
    column: Option<u32>,
}

impl Diagnostic {
    pub(crate) fn new(code: Code, params: &[&dyn fmt::Display]) -> Self {
        Self {
            code,
            params: params.iter().map(|param| excerpt(&param.to_string())).collect(),
            line: None,
            column: None,
        }
    }

    pub(crate) fn bad_choice(what: &str, found: &str, choices: &[&str]) -> Self {
        Self::new(Code::BadChoice, &[&what, &found, &choices.join(", ")])
    }

    pub(crate) fn on_line(self, line: u32) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn at(self, line: u32, column: u32) -> Self {
        Self { line: Some(line), column: Some(column), ..self }
    }

    /// A fixed name for the kind of problem, such as `ragged`.
    pub fn code(&self) -> &'static str {
        WORDING[self.code as usize].0
    }

    /// The line, counted from 1.
    pub fn line(&self) -> Option<u32> {
        self.line
    }

    /// The column, in characters counted from 1.
    pub fn column(&self) -> Option<u32> {
        self.column
    }

    pub(crate) fn params(&self) -> &[String] {
        &self.params
    }

    /// The English, with `{0}`, `{1}` ... where the parameters go.
    pub(crate) fn template(&self) -> &'static str {
        WORDING[self.code as usize].1
    }
}

/// Quoted input is kept short, and its control characters are spelled out so that a terminal shows them.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut short = String::new();
    for (count, symbol) in text.chars().enumerate() {
        if count == LONGEST {
            short.push('…');
            break;
        } else if symbol.is_control() {
            short.extend(symbol.escape_default());
        } else {
            short.push(symbol);
        }
    }
    short
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            _ => {}
        }
        let mut pieces = self.template().split('{');
        f.write_str(pieces.next().unwrap_or_default())?;
        for piece in pieces {
            f.write_str(&self.params[usize::from(piece.as_bytes()[0] - b'0')])?;
            f.write_str(piece.get("0}".len()..).unwrap_or_default())?;
        }
        Ok(())
    }
}

impl std::error::Error for Diagnostic {}
