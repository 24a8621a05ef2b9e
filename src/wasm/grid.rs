//! Plain grids, which `key-maze.js` does without.

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::maze::{MazeText, Problem};
use super::to_js;
use crate::format::grid::{Place, Role};
use crate::{Cell, Diagnostic};

/// Filled in entry by entry, since nothing that crosses is deserialised.
#[wasm_bindgen]
#[derive(Default)]
pub struct Legend(crate::Legend);

#[derive(Serialize, Tsify)]
pub struct GridSymbol {
    text: String,
    count: u32,
    role: Role,
}

/// The first case of a plain grid, and what its symbols are taken for or may be.
#[derive(Serialize, Tsify)]
pub struct GridSurvey {
    cases: u32,
    rows: u32,
    cols: u32,
    /// Indices of symbols, row by row.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Uint8Array,
    /// The first is the blank, whose count may be 0.
    symbols: Vec<GridSymbol>,
    /// Where they are known by their places.
    start: Option<Cell>,
    goal: Option<Cell>,
    /// Why the cells may have been misread, then what was skipped or assumed.
    notes: Vec<Problem>,
}

#[wasm_bindgen]
impl Legend {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn symbols(&mut self, role: &str, symbols: String) -> Result<(), Diagnostic> {
        self.0.entries.push((role.parse()?, Place::Symbols(symbols)));
        Ok(())
    }

    pub fn cell(&mut self, role: &str, row: i32, col: i32) -> Result<(), Diagnostic> {
        self.0.entries.push((role.parse()?, Place::Cell(Cell::new(row, col))));
        Ok(())
    }

    pub fn parse(&self, text: &str) -> Result<Vec<Ts<MazeText>>, JsValue> {
        crate::parse_grid(text, &self.0)?.iter().map(|maze| to_js(&maze.into())).collect()
    }

    pub fn survey(&self, text: &str) -> Result<Ts<GridSurvey>, JsValue> {
        let survey = crate::format::survey(text, &self.0)?;
        let (table, first) = (&survey.table, &survey.table.cases[0]);
        let symbols = survey.symbols.iter().map(|symbol| GridSymbol {
            text: symbol.text.clone(),
            count: symbol.count as u32,
            role: symbol.role.unwrap_or(Role::Floor),
        });
        to_js(&GridSurvey {
            cases: table.cases.len() as u32,
            rows: (first.cells.len() / first.cols) as u32,
            cols: first.cols as u32,
            cells: Uint8Array::from(first.cells.as_slice()),
            symbols: symbols.collect(),
            start: survey.cells_of(Role::Start).next(),
            goal: survey.cells_of(Role::Goal).next(),
            notes: table.doubt.iter().chain(table.warnings.iter().take(4)).map(Problem::from).collect(),
        })
    }
}
