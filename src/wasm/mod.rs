//! The bindings. They only convert: `www/engine` gives them their public shape.
//!
//! A maze crosses as text in the own format, so JavaScript holds nothing that needs freeing. A list of
//! cells crosses as an `Int32Array` of rows and columns in turn.

// The bindings' signatures are set by what wasm-bindgen can pass.
#![allow(clippy::needless_pass_by_value)]

mod game;
mod paint;
mod run;
#[cfg(feature = "site")]
mod site;
mod work;

use js_sys::Int32Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::diagnostic::Code;
use crate::outcome::DEFAULT_MEMORY;
use crate::store::has_room;
use crate::{Cell, Cost, Diagnostic, Format, Limit, Maze, Outcome, Rules, Status};

fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

/// Options cross as plain arguments: deserialising them would add a tenth to the wasm, for its error messages.
fn memory_of(megabytes: Option<usize>) -> usize {
    megabytes.map_or(DEFAULT_MEMORY, |megabytes| megabytes.saturating_mul(1 << 20))
}

#[derive(Serialize)]
struct Problem<'a> {
    code: &'static str,
    params: &'a [String],
    template: &'static str,
    message: String,
    line: Option<u32>,
    column: Option<u32>,
}

impl<'a> From<&'a Diagnostic> for Problem<'a> {
    fn from(it: &'a Diagnostic) -> Self {
        Self {
            code: it.code(),
            params: it.params(),
            template: it.template(),
            message: it.to_string(),
            line: it.line(),
            column: it.column(),
        }
    }
}

impl From<Diagnostic> for JsValue {
    fn from(error: Diagnostic) -> Self {
        to_js(&Problem::from(&error))
    }
}

fn maze_to_js(maze: &Maze) -> JsValue {
    #[derive(Serialize)]
    struct Described<'a> {
        format: Format,
        title: &'a str,
        rows: u32,
        cols: u32,
        rules: Rules,
        text: String,
        warnings: Vec<Problem<'a>>,
    }
    to_js(&Described {
        format: maze.format(),
        title: maze.title(),
        rows: maze.rows() as u32,
        cols: maze.cols() as u32,
        rules: maze.rules(),
        text: maze.to_string(),
        warnings: maze.warnings().iter().map(Problem::from).collect(),
    })
}

/// From UTF-8, which JavaScript encodes far quicker than the bindings copy a string.
fn maze_from(bytes: &[u8]) -> Result<Maze, Diagnostic> {
    Ok(crate::parse_as(str::from_utf8(bytes).unwrap_or_default(), Format::Keymaze)?.swap_remove(0))
}

fn flatten(cells: &[Cell]) -> Vec<i32> {
    cells.iter().flat_map(|cell| [cell.row, cell.col]).collect()
}

fn unflatten(cells: &[i32]) -> Vec<Cell> {
    cells.chunks_exact(2).map(|pair| Cell::new(pair[0], pair[1])).collect()
}

fn outcome_to_js(outcome: &Outcome) -> JsValue {
    #[derive(Serialize)]
    struct Answer {
        status: Status,
        cost: Option<Cost>,
        limit: Option<Limit>,
        #[serde(with = "serde_wasm_bindgen::preserve")]
        path: Int32Array,
    }
    let path = Int32Array::from(flatten(outcome.route()).as_slice());
    to_js(&Answer { status: outcome.status(), cost: outcome.cost(), limit: outcome.limit(), path })
}

/// Throws unless so many bytes can be had. The bindings allocate for their arguments without asking.
#[wasm_bindgen(js_name = needRoom)]
pub fn need_room(bytes: usize) -> Result<(), Diagnostic> {
    if has_room(bytes) { Ok(()) } else { Err(Diagnostic::new(Code::NoMemory, &[])) }
}

#[wasm_bindgen]
pub fn parse(text: &str, format: Option<String>) -> Result<js_sys::Array, Diagnostic> {
    let format = format.map(|name| name.parse()).transpose()?;
    Ok(crate::format::read(text, format)?.iter().map(maze_to_js).collect())
}
