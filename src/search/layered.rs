//! The search over states. One loop serves BFS, Dijkstra, A*, DFS and greedy:
//!
//! ```text
//! put the start in the frontier
//! while the frontier is not empty
//!   state = take out the next
//!   if state is the goal: stop
//!   for each move from state
//!     if a wall or a locked door: skip
//!     next = the new cell, with any key or fight applied
//!     if next is new (Dijkstra, A*: or cheaper than before): put it in the frontier
//! ```

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::frontier::{Frontier, rank};
use super::history::{EntryId, History};
use super::{Algorithm, End, Mistake};
use crate::estimate::{Estimate, needed_letters};
use crate::job::Job;
use crate::maze::{Bits, FLOOR, Gain, Passage, Spot, WALL, World};
use crate::outcome::Limit;
use crate::store::Allowance;

#[derive(Debug)]
pub(super) struct Layered {
    algorithm: Algorithm,
    frontier: Frontier,
    estimate: Option<Estimate>,
    /// The part of an inventory that the visited set tells apart: all of it, but for a mistake.
    remembered: Bits,
    layers: FxHashMap<Bits, u32>,
    /// The first layer with each remembered part.
    files: FxHashMap<Bits, u32>,
    /// For BFS, the first entry of each wave after the start's.
    wave_starts: Vec<EntryId>,
}

impl Layered {
    pub fn new(
        world: &Arc<World>,
        history: &mut History,
        algorithm: Algorithm,
        mistake: Option<Mistake>,
        memory: usize,
    ) -> Result<Self, Limit> {
        if world.items() > World::MOST_ITEMS {
            return Err(Limit::Items);
        }
        let mut estimate = None;
        if matches!(algorithm, Algorithm::AStar | Algorithm::Greedy) {
            let shared = Arc::clone(world);
            let needed = Job::new(async move { needed_letters(&shared, shared.start, Bits::default()).await }).finish();
            estimate = Some(Estimate::new(world, needed, memory).ok_or(Limit::Memory)?);
        }
        let remembered = match mistake {
            Some(Mistake::ForgetKeys) => Bits { items: world.snake_mask(), numbered: 0 },
            Some(Mistake::ForgetSnakes) => Bits { items: !world.snake_mask(), numbered: u8::MAX },
            _ => Bits { items: u64::MAX, numbered: u8::MAX },
        };
        let mut frontier = Frontier::new(algorithm);
        frontier.push(history.entries() - 1, 0);
        let mut layers = FxHashMap::default();
        layers.insert(Bits::default(), 0);
        Ok(Self { algorithm, frontier, estimate, remembered, files: layers.clone(), layers, wave_starts: vec![1] })
    }

    /// Steps until the history has `steps` steps or the search ends.
    #[inline(never)]
    pub fn run(&mut self, world: &World, history: &mut History, steps: u32, memory: usize) -> Option<End> {
        let mut allowance = Allowance::new(memory);
        while history.steps() < steps {
            let layers = history.layers();
            if self.expand_next(world, history) {
                return Some(End::Goal);
            }
            history.most_waiting = history.most_waiting.max(history.waiting);
            if history.waiting == 0 {
                return Some(End::Exhausted);
            }
            // Only a new layer takes much at once.
            if (history.steps().is_multiple_of(64) || history.layers() != layers)
                && self.is_full(history, &mut allowance)
            {
                return Some(End::Stopped(Limit::Memory));
            }
        }
        None
    }

    fn is_full(&self, history: &History, allowance: &mut Allowance) -> bool {
        let own = self.estimate.as_ref().map_or(0, Estimate::bytes) + self.wave_starts.len() * 8;
        !allowance.covers(history.bytes() + own, || history.growth())
            || !history.visited.can_hold(history.layers() as usize + 4)
    }

    /// A bit for each move that might enter the frontier. Most lead to a wall or to floor that has been
    /// seen, at random, so these are sifted out with no branch for the processor to mispredict.
    ///
    /// Without an estimate, no cheaper way to floor is ever found: it costs the same from every side, and
    /// Dijkstra's algorithm takes the cheapest side first.
    #[inline(always)]
    fn promising(&self, world: &World, history: &History, filed_under: u32, neighbours: [Spot; 4]) -> u32 {
        self.is_promising(world, history, filed_under, neighbours[0])
            | self.is_promising(world, history, filed_under, neighbours[1]) << 1
            | self.is_promising(world, history, filed_under, neighbours[2]) << 2
            | self.is_promising(world, history, filed_under, neighbours[3]) << 3
    }

    #[inline(always)]
    fn is_promising(&self, world: &World, history: &History, filed_under: u32, next: Spot) -> u32 {
        let symbol = world.symbol(next);
        let is_new = history.visited.get(history.visited.key(filed_under, next)).is_none();
        u32::from(symbol != WALL)
            & (u32::from(is_new) | u32::from(symbol != FLOOR) | u32::from(self.estimate.is_some()))
    }

    /// One step. Returns whether the state taken out is the goal.
    #[inline(always)]
    fn expand_next(&mut self, world: &World, history: &mut History) -> bool {
        let (id, state) = loop {
            let id = self.frontier.pop();
            if let Some(state) = history.take(id) {
                break (id, state);
            }
        };
        if self.algorithm == Algorithm::Bfs && self.wave_starts.last() == Some(&id) {
            self.wave_starts.push(history.entries());
        }
        let (layer, spot) = history.place(state);
        let filed_under = history.layer(layer).filed_under;
        if world.is_goal(spot, &history.layer(layer).held) {
            return true;
        }
        let neighbours = world.neighbours(spot);
        let mut moves = self.promising(world, history, filed_under, neighbours);
        while moves != 0 {
            let next = neighbours[moves.trailing_zeros() as usize % 4];
            moves &= moves - 1;
            if world.symbol(next) == FLOOR && self.estimate.is_none() {
                // What `try_move` would do, for the commonest case: floor that is known to be new.
                let cost = state.cost + World::FLOOR_COST;
                let added = history.add(layer, filed_under, next, cost);
                self.frontier.push(added, cost.into());
            } else {
                self.try_move(world, history, layer, state.cost, next);
            }
        }
        false
    }

    /// Tries the move to `next` from a state of this layer and cost.
    #[inline(never)]
    fn try_move(&mut self, world: &World, history: &mut History, layer: u32, so_far: u32, next: Spot) {
        let held = history.layer(layer).held;
        let Passage::Open { cost, gain } = world.enter(next, &held) else { return };
        let cost = so_far + cost;
        let layer = if let Some(gain) = gain { self.layer_with(history, held, gain) } else { layer };
        let there = *history.layer(layer);
        let before = history.visited.get(history.visited.key(there.filed_under, next));
        if let Some(before) = before {
            let lowers_costs = matches!(self.algorithm, Algorithm::Dijkstra | Algorithm::AStar);
            if !(lowers_costs && cost < history.entry(before).cost && history.entry(before).is_waiting()) {
                return;
            }
        }
        let added = history.add(layer, there.filed_under, next, cost);
        if let Some(before) = before {
            history.supersede(before, added);
        }
        history.finds.note(world, added, next, gain);
        let estimate = self.estimate(world, next, there.held).unwrap_or(0);
        self.frontier.push(added, rank(self.algorithm, added, cost, estimate));
    }

    /// The layer that `gain` leads to, which is made if it is new.
    #[inline(never)]
    fn layer_with(&mut self, history: &mut History, held: Bits, gain: Gain) -> u32 {
        let held = held.with(gain);
        if let Some(layer) = self.layer_of(held) {
            return layer;
        }
        let layer = history.layers();
        self.layers.insert(held, layer);
        let remembered =
            Bits { items: held.items & self.remembered.items, numbered: held.numbered & self.remembered.numbered };
        history.add_layer(held, *self.files.entry(remembered).or_insert(layer));
        layer
    }

    pub fn layer_of(&self, held: Bits) -> Option<u32> {
        self.layers.get(&held).copied()
    }

    /// `None` for the algorithms that use no estimate.
    #[inline(always)]
    pub fn estimate(&self, world: &World, spot: Spot, held: Bits) -> Option<u32> {
        Some(self.estimate.as_ref()?.at(world.cell(spot), held))
    }

    /// For BFS, the number of moves to an entry.
    pub fn moves_to(&self, id: EntryId) -> u32 {
        self.wave_starts.partition_point(|&start| start <= id) as u32
    }
}
