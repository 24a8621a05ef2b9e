//! The bindings that an embed does without.

use wasm_bindgen::prelude::*;

use super::maze_to_js;
use crate::Generator;

#[wasm_bindgen]
pub fn generate(
    style: &str,
    rows: usize,
    cols: usize,
    numbered: usize,
    doors: usize,
    snakes: usize,
    seed: u32,
) -> Result<JsValue, JsValue> {
    Ok(maze_to_js(
        &Generator::new(style.parse()?, rows, cols).numbered(numbered).doors(doors).snakes(snakes).generate(seed)?,
    ))
}
