//! The bindings that an embed does without.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::maze::MazeText;
use super::to_js;
use crate::{Generator, Style};

#[wasm_bindgen]
pub fn styles() -> Result<Vec<Ts<Style>>, JsValue> {
    Style::ALL.iter().map(to_js).collect()
}

#[wasm_bindgen]
pub fn generate(
    style: &str,
    rows: usize,
    cols: usize,
    numbered: usize,
    doors: usize,
    snakes: usize,
    seed: u32,
) -> Result<Ts<MazeText>, JsValue> {
    let generator = Generator::new(style.parse()?, rows, cols).numbered(numbered).doors(doors).snakes(snakes);
    to_js(&MazeText::from(&generator.generate(seed)?))
}
