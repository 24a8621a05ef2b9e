//! A search, and what the page asks of it.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::work::time_boxed;
use super::{flatten, maze_from, memory_of, outcome_to_js, to_js};
use crate::explain::{Evidence, Verdict};
use crate::job::{Job, SLICE};
use crate::search::{Picture, Visit};
use crate::{Algorithm, Cell, Inventory, Mistake, Search};

#[wasm_bindgen]
pub struct Run {
    pub(super) search: Search,
    pub(super) picture: Picture,
    judging: Option<Job<Evidence>>,
}

/// The numbers that go with a picture.
#[derive(Serialize)]
struct Tally {
    waiting: u32,
    doors: u32,
    layers: u32,
    /// The state that the last step took out, and those that it has put in.
    current: Option<Visit>,
    added: Vec<Visit>,
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(
        maze: &[u8],
        algorithm: Option<String>,
        mistake: Option<String>,
        memory: Option<usize>,
    ) -> Result<Run, JsValue> {
        let maze = maze_from(maze)?;
        let mistake = mistake.as_deref().map(str::parse).transpose()?;
        let usual = if mistake == Some(Mistake::NoReturn) { Algorithm::Flood } else { Algorithm::Dijkstra };
        let algorithm = algorithm.as_deref().map_or(Ok(usual), str::parse)?;
        let search = mistake
            .map_or_else(|| Ok(Search::new(&maze, algorithm)), |mistake| Search::mistaken(&maze, algorithm, mistake))?;
        Ok(Self { search: search.within(memory_of(memory)), picture: Picture::default(), judging: None })
    }

    pub fn position(&self) -> usize {
        self.search.steps_taken()
    }

    pub fn seek(&mut self, position: usize) {
        self.search.seek(position);
    }

    /// `undefined` for a step that is not in the history.
    pub fn step(&self, index: u32) -> JsValue {
        to_js(&(index < self.search.explored()).then(|| self.search.step(index)))
    }

    /// Extends the history for about so long, leaving the position alone.
    pub fn explore(&mut self, milliseconds: f64) {
        time_boxed(milliseconds, &mut || {
            self.search.explore(self.search.explored() + SLICE as u32);
            self.search.status().is_none()
        });
    }

    pub fn explored(&self) -> u32 {
        self.search.explored()
    }

    #[wasm_bindgen(js_name = hasEnded)]
    pub fn has_ended(&self) -> bool {
        self.search.status().is_some()
    }

    pub fn outcome(&self) -> JsValue {
        self.search.outcome().as_ref().map_or(JsValue::UNDEFINED, outcome_to_js)
    }

    pub fn inventory(&self, layer: usize) -> JsValue {
        to_js(&self.search.inventory(layer))
    }

    #[wasm_bindgen(js_name = mostWaiting)]
    pub fn most_waiting(&self) -> u32 {
        self.search.most_waiting()
    }

    #[wasm_bindgen(js_name = waveFrom)]
    pub fn wave_from(&self, position: u32, forwards: bool) -> u32 {
        let position = position.min(self.search.explored());
        if forwards { self.search.wave_after(position) } else { self.search.wave_before(position) }
    }

    pub fn markers(&self, from: usize, most: usize) -> JsValue {
        to_js(&self.search.markers(from).take(most).collect::<Vec<_>>())
    }

    /// Works on the verdict of a finished run for about so long. Returns it once, and otherwise `undefined`.
    pub fn judge(&mut self, milliseconds: f64) -> JsValue {
        let mut job = self.judging.take().or_else(|| Evidence::gather(&self.search).map(Job::new));
        let mut evidence = None;
        time_boxed(milliseconds, &mut || {
            evidence = job.as_mut().and_then(Job::slice);
            job.is_some() && evidence.is_none()
        });
        self.judging = job.filter(|_| evidence.is_none());
        evidence.map_or(JsValue::UNDEFINED, |evidence| verdict_to_js(&evidence.verdict(&self.search)))
    }

    #[wasm_bindgen(js_name = stopJudging)]
    pub fn stop_judging(&mut self) {
        self.judging = None;
    }

    #[wasm_bindgen(js_name = routeTo)]
    pub fn route_to(&self, entry: u32) -> Vec<i32> {
        flatten(&self.search.route_to(entry))
    }

    /// Brings the picture to a position whose last step has tried `tried` moves. All that follows reads it.
    pub fn show(&mut self, position: u32, tried: Option<usize>) -> JsValue {
        let moment = self.search.moment(position, tried);
        self.picture.show(&self.search, moment);
        let last = moment.steps.checked_sub(1);
        let first_added = last.map_or(0, |last| self.search.moment(last, None).entries);
        to_js(&Tally {
            waiting: self.picture.waiting().len() as u32,
            doors: self.search.waiting_doors(moment).count() as u32,
            layers: self.search.layers_at(moment),
            current: last.map(|last| self.visit(self.search.taken_at(last))),
            added: (first_added..moment.entries).take(8).map(|id| self.visit(id)).collect(),
        })
    }

    /// A stretch of the frontier, in the order in which it would be taken out.
    pub fn frontier(&self, from: usize, most: usize) -> JsValue {
        let first = self.search.in_turn(self.picture.waiting(), from.saturating_add(most));
        to_js(&first.into_iter().skip(from).map(|id| self.visit(id)).collect::<Vec<_>>())
    }

    /// How many states would be taken out before an entry.
    #[wasm_bindgen(js_name = turnOf)]
    pub fn turn_of(&self, entry: u32) -> usize {
        self.search.turn_of(self.picture.waiting(), entry)
    }

    #[wasm_bindgen(js_name = visitsAt)]
    pub fn visits_at(&self, row: i32, col: i32) -> JsValue {
        let (spot, moment) = (self.search.world.spot(Cell::new(row, col)), self.picture.moment());
        let entries = (0..self.search.layers_at(moment)).filter_map(|layer| self.search.find(layer, spot, moment));
        to_js(&entries.map(|id| self.visit(id)).collect::<Vec<_>>())
    }

    #[wasm_bindgen(js_name = waitingDoors)]
    pub fn waiting_doors(&self, from: usize, most: usize) -> JsValue {
        to_js(&self.search.waiting_doors(self.picture.moment()).skip(from).take(most).collect::<Vec<_>>())
    }

    #[wasm_bindgen(js_name = expandedIn)]
    pub fn expanded_in(&self, layer: u32) -> u32 {
        self.picture.expanded_in(layer)
    }

    /// What a layer holds or, without one, all that the search has found.
    pub fn holdings(&self, layer: Option<u32>) -> JsValue {
        to_js(&self.search.with_holdings(layer, self.picture.moment(), |held| Inventory::of(&self.search.world, held)))
    }
}

impl Run {
    pub(super) fn visit(&self, id: u32) -> Visit {
        self.search.visit(id, self.picture.moment())
    }
}

fn verdict_to_js(verdict: &Verdict) -> JsValue {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Described<Causes, Turn> {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        best: JsValue,
        causes: Causes,
        is_wrong: Option<bool>,
        is_harmed: Option<bool>,
        faultless: Option<crate::Cost>,
        wrong_turn: Turn,
    }
    let &Verdict { ref best, ref causes, is_wrong, is_harmed, faultless, ref wrong_turn } = verdict;
    to_js(&Described { best: outcome_to_js(best), causes, is_wrong, is_harmed, faultless, wrong_turn })
}
