//! A maze as a space. Its layers are numbered in the order in which moves first lead to their inventories.

use std::sync::Arc;

use super::{Space, StateId};
use crate::algorithm::{Guess, Method, Mistake};
use crate::estimate::{Estimate, needed_letters};
use crate::job::Job;
use crate::maze::{CellIndex, Cost, Gain, PackedInventory, Passage, World};
use crate::outcome::Limit;
use crate::store::SplitMap;

#[derive(Clone, Copy, Debug, Default)]
struct Layer {
    held: PackedInventory,
    /// The first layer that the visited set cannot tell from this one.
    visited_layer: u32,
}

#[derive(Debug)]
pub(crate) struct MazeSpace {
    pub world: Arc<World>,
    /// What each move adds to a place.
    offsets: [u32; 4],
    estimate: Option<Estimate>,
    /// The part of an inventory that the visited set remembers.
    remembered: PackedInventory,
    layers: Vec<Layer>,
    layer_of: SplitMap<PackedInventory>,
    /// By the remembered part of an inventory.
    visited_layer_of: SplitMap<PackedInventory>,
}

impl MazeSpace {
    /// The bytes that a layer takes in a list and two hash maps, each of which may have doubled.
    pub const LAYER_BYTES: usize = 128;

    /// A space with only the empty-handed layer, and no estimate. Moves need [`World::MOST_ITEMS`] or fewer.
    pub fn new(world: Arc<World>, method: &Method) -> Self {
        let remembered = Mistake::remembered(method.mistake, &world);
        let (layer_of, visited_layer_of) = Default::default();
        let neighbours = world.neighbours(world.start);
        let offsets = method.conventions.directions().map(|way| neighbours[way as usize].wrapping_sub(world.start));
        let mut space =
            Self { world, offsets, estimate: None, remembered, layers: Vec::new(), layer_of, visited_layer_of };
        space.discover(PackedInventory::default());
        space
    }

    pub fn add_estimate(&mut self, guess: Guess, memory: usize) -> Result<(), Limit> {
        let world = Arc::clone(&self.world);
        let needed = async move { needed_letters(&world, world.start, PackedInventory::default()).await };
        let estimate = match guess {
            Guess::Keys => Estimate::new(&self.world, Job::new(needed).finish(), memory),
            Guess::Manhattan => Estimate::straight(&self.world),
            Guess::Given | Guess::Zero => return Ok(()),
        };
        self.estimate = Some(estimate.ok_or(Limit::Memory)?);
        Ok(())
    }

    pub fn layers(&self) -> u32 {
        self.layers.len() as u32
    }

    pub fn inventory(&self, layer: u32) -> &PackedInventory {
        &self.layers[layer as usize].held
    }

    /// The layer of an inventory, if a move has led to it.
    pub fn layer_of(&self, held: PackedInventory) -> Option<u32> {
        self.layer_of.get(&held)
    }

    pub fn bytes(&self) -> usize {
        self.layers.len() * Self::LAYER_BYTES + self.estimate.as_ref().map_or(0, Estimate::bytes)
    }

    /// The layer of an inventory, which is made if it is new.
    fn discover(&mut self, held: PackedInventory) -> u32 {
        let new = self.layers();
        let layer = self.layer_of.get_or_insert(held, new);
        if layer == new {
            let visited_layer = self.visited_layer_of.get_or_insert(held.within(self.remembered), new);
            self.layers.push(Layer { held, visited_layer });
        }
        layer
    }

    /// The move from `layer` onto a cell, unless that is blocked.
    #[inline(never)]
    fn enter(&mut self, layer: u32, place: CellIndex) -> Option<(StateId, Cost)> {
        let held = *self.inventory(layer);
        let Passage::Open { cost, gain } = self.world.enter(place, &held) else { return None };
        let layer = gain.map_or(layer, |gain: Gain| self.discover(held.with(gain)));
        Some((StateId { layer, place }, cost.into()))
    }
}

impl Space for MazeSpace {
    type Move = usize;

    #[inline(always)]
    fn is_goal(&self, state: StateId) -> bool {
        self.world.may_be_goal(state.place) && self.world.has_enough(self.inventory(state.layer))
    }

    #[inline(always)]
    fn moves(&self, _: StateId) -> impl Iterator<Item = Self::Move> + use<> {
        0..4
    }

    #[inline(always)]
    fn follow(&mut self, from: StateId, each_move: usize) -> Option<(StateId, Cost)> {
        let place = from.place.wrapping_add(self.offsets[each_move % 4]);
        if self.world.is_floor(place) {
            return Some((StateId { place, ..from }, World::FLOOR_COST.into()));
        }
        if self.world.is_wall(place) { None } else { self.enter(from.layer, place) }
    }

    #[inline(always)]
    fn estimate(&self, state: StateId) -> Cost {
        let Some(estimate) = &self.estimate else { return Cost::ZERO };
        estimate.at(self.world.cell(state.place), *self.inventory(state.layer)).into()
    }

    #[inline(always)]
    fn name(&self, state: StateId) -> u32 {
        state.place
    }

    #[inline(always)]
    fn visited_as(&self, state: StateId) -> StateId {
        let layer = if state.layer == 0 { 0 } else { self.layers[state.layer as usize].visited_layer };
        StateId { layer, ..state }
    }
}
