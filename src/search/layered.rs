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
use crate::maze::{Bits, Gain, Passage, Spot, World};
use crate::outcome::Limit;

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
    pub fn run(&mut self, world: &World, history: &mut History, steps: u32, memory: usize) -> Option<End> {
        let memory = memory.saturating_sub(self.estimate.as_ref().map_or(0, Estimate::bytes));
        while history.steps() < steps {
            if self.expand_next(world, history) {
                return Some(End::Goal);
            }
            history.most_waiting = history.most_waiting.max(history.waiting);
            if history.waiting == 0 {
                return Some(End::Exhausted);
            }
            if history.bytes() + self.wave_starts.len() * 8 > memory
                || !history.visited.can_hold(history.layers() as usize + 4)
            {
                return Some(End::Stopped(Limit::Memory));
            }
        }
        None
    }

    /// One step. Returns whether the state taken out is the goal.
    #[inline(always)]
    fn expand_next(&mut self, world: &World, history: &mut History) -> bool {
        let mut id = self.frontier.pop();
        while !history.entry(id).is_waiting() {
            id = self.frontier.pop();
        }
        if self.algorithm == Algorithm::Bfs && self.wave_starts.last() == Some(&id) {
            self.wave_starts.push(history.entries());
        }
        let state = history.take(id);
        let (layer, spot) = history.place(state);
        let here = history.layer(layer);
        if world.is_goal(spot, &here.held) {
            return true;
        }
        let lowers_costs = matches!(self.algorithm, Algorithm::Dijkstra | Algorithm::AStar);
        for next in world.neighbours(spot) {
            let Passage::Open { cost, gain } = world.enter(next, &here.held) else { continue };
            let cost = state.cost + cost;
            let layer = gain.map_or(layer, |gain| self.layer_with(history, here.held, gain));
            let there = if gain.is_some() { history.layer(layer) } else { here };
            let before = history.visited.get(history.visited.key(there.filed_under, next));
            if let Some(before) = before {
                if !lowers_costs {
                    continue;
                }
                let before = history.entry(before);
                if before.cost <= cost || !before.is_waiting() {
                    continue;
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
        false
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
