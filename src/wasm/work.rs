//! Long work, done against the clock.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::{maze_from, memory_of, outcome_to_js, to_js};
use crate::explain::no_route;
use crate::job::Job;
use crate::maze::World;
use crate::solve::solve_from_start;

#[wasm_bindgen]
extern "C" {
    // Windows, workers and Node all have this global.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

/// Calls `slice` until it returns false or `milliseconds` have passed, and at least once.
pub(super) fn time_boxed(milliseconds: f64, slice: &mut dyn FnMut() -> bool) {
    let now = || CLOCK.with(web_sys::Performance::now);
    let deadline = now() + milliseconds;
    while slice() && now() < deadline {}
}

#[wasm_bindgen]
pub struct Work(Option<Job<JsValue>>);

impl Work {
    pub(super) fn new(work: impl Future<Output = JsValue> + 'static) -> Self {
        Self(Some(Job::new(work)))
    }
}

#[wasm_bindgen]
impl Work {
    pub fn solve(maze: &[u8], memory: Option<usize>) -> Result<Work, JsValue> {
        let solving = solve_from_start(Arc::new(World::new(&maze_from(maze)?)), memory_of(memory));
        Ok(Self::new(async { outcome_to_js(&solving.await) }))
    }

    #[wasm_bindgen(js_name = noRoute)]
    pub fn no_route(maze: &[u8]) -> Result<Work, JsValue> {
        let world = World::new(&maze_from(maze)?);
        Ok(Self::new(async move { to_js(&no_route(&world).await) }))
    }

    /// Works for about so long. Returns the result once, and otherwise `undefined`.
    pub fn resume(&mut self, milliseconds: f64) -> JsValue {
        let mut result = None;
        if let Some(job) = &mut self.0 {
            time_boxed(milliseconds, &mut || {
                result = job.slice();
                result.is_none()
            });
        }
        result.inspect(|_| self.0 = None).unwrap_or(JsValue::UNDEFINED)
    }
}
