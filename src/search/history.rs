//! The record of a run: every entry to the frontier, when it came and when it left.

use super::finds::Finds;
use crate::maze::{Bits, Spot, World};
use crate::store::{Blocks, Table};

/// Entries are numbered in the order in which they enter. The start is 0.
pub(super) type EntryId = u32;

const WAITING: u32 = u32::MAX;
const FLAG: u32 = 1 << 31;
/// The bytes of a layer, with its place in two hash maps.
const LAYER: usize = 128;
/// The bytes of a place in a frontier that may have doubled.
const QUEUED: usize = 32;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    /// The layer and the spot, as a key of [`Table`].
    state: u32,
    pub cost: u32,
    /// How many steps had been taken once it had entered, with `FLAG` if it has a link.
    came: u32,
    /// `WAITING`, or the index of the step that took it out, or `FLAG` with the entry that superseded it.
    left: u32,
}

impl Entry {
    #[inline(always)]
    pub fn is_waiting(self) -> bool {
        self.left == WAITING
    }

    /// For an entry that has entered by then.
    #[inline(always)]
    pub fn waits_at(self, moment: Moment) -> bool {
        if self.left & FLAG == 0 { self.left >= moment.steps } else { self.left & !FLAG >= moment.entries }
    }

    /// The index of the step that took it out.
    pub fn taken(self) -> Option<u32> {
        (self.left & FLAG == 0).then_some(self.left)
    }

    pub fn superseded_by(self) -> Option<EntryId> {
        (self.left & FLAG != 0 && !self.is_waiting()).then_some(self.left & !FLAG)
    }

    /// The position at which it is first in the picture.
    pub fn came(self) -> u32 {
        self.came & !FLAG
    }
}

/// A point in a run, which may be part-way through a step's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Moment {
    pub steps: u32,
    pub entries: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layer {
    pub held: Bits,
    /// The layer under which the visited set files its states: itself, unless a mistake confuses two.
    pub filed_under: u32,
    /// How many entries there were when it was discovered.
    pub born: u32,
}

#[derive(Debug)]
pub(super) struct History {
    entries: Blocks<Entry>,
    /// The entry that each step took out.
    order: Blocks<EntryId>,
    /// The latest entry of each state: the visited set.
    pub visited: Table,
    layers: Blocks<Layer>,
    /// In order of the first: an entry, and the one that it superseded or (in a flood) the one beside it
    /// from which it was found locked.
    links: Blocks<(EntryId, EntryId)>,
    pub finds: Finds,
    pub waiting: u32,
    pub most_waiting: u32,
}

impl History {
    /// A history with the start waiting, empty-handed, at cost 0.
    pub fn new(world: &World) -> Self {
        let mut history = Self {
            entries: Blocks::default(),
            order: Blocks::default(),
            visited: Table::new(world.spots()),
            layers: Blocks::default(),
            links: Blocks::default(),
            finds: Finds::new(world),
            waiting: 0,
            most_waiting: 1,
        };
        history.add_layer(Bits::default(), 0);
        history.add(0, 0, world.start, 0);
        history
    }

    pub fn add_layer(&mut self, held: Bits, filed_under: u32) {
        self.visited.add_layer();
        self.layers.push(Layer { held, filed_under, born: self.entries.len() });
    }

    /// Records that a state enters the frontier, and marks it as visited.
    #[inline(always)]
    pub fn add(&mut self, layer: u32, filed_under: u32, spot: Spot, cost: u32) -> EntryId {
        let id = self.entries.push(Entry {
            state: self.visited.key(layer, spot),
            cost,
            came: self.order.len(),
            left: WAITING,
        });
        self.visited.set(self.visited.key(filed_under, spot), id);
        self.waiting += 1;
        id
    }

    /// Records that a step takes `id` out of the frontier, unless it has been superseded.
    #[inline(always)]
    pub fn take(&mut self, id: EntryId) -> Option<Entry> {
        let entry = &mut self.entries[id];
        let waiting = *entry;
        if !waiting.is_waiting() {
            return None;
        }
        entry.left = self.order.push(id);
        self.waiting -= 1;
        Some(waiting)
    }

    pub fn supersede(&mut self, old: EntryId, new: EntryId) {
        self.entries[old].left = FLAG | new;
        self.waiting -= 1;
        self.link(new, old);
    }

    /// Links the newest entry to an older one.
    pub fn link(&mut self, new: EntryId, old: EntryId) {
        self.entries[new].came |= FLAG;
        self.links.push((new, old));
    }

    pub fn linked(&self, id: EntryId) -> Option<EntryId> {
        (self.entries[id].came & FLAG != 0).then(|| self.links[self.links.partition_point(|&(new, _)| new < id)].1)
    }

    #[inline(always)]
    pub fn entry(&self, id: EntryId) -> Entry {
        self.entries[id]
    }

    /// The layer and the spot.
    #[inline(always)]
    pub fn place(&self, entry: Entry) -> (u32, Spot) {
        self.visited.split(entry.state)
    }

    pub fn spot(&self, id: EntryId) -> Spot {
        self.place(self.entry(id)).1
    }

    #[inline(always)]
    pub fn taken_at(&self, step: u32) -> EntryId {
        self.order[step]
    }

    /// The entry next to this one from which it was reached.
    pub fn parent(&self, id: EntryId) -> Option<EntryId> {
        // A superseded entry is on the same spot; a door's link is beside it.
        let beside = self.linked(id).filter(|&other| self.spot(other) != self.spot(id));
        beside.or_else(|| Some(self.taken_at(self.entry(id).came().checked_sub(1)?)))
    }

    /// The latest entry of a state among the first `entries`.
    pub fn find(&self, layer: u32, spot: Spot, entries: u32) -> Option<EntryId> {
        let mut id = self.visited.get(self.visited.key(self.layer(layer).filed_under, spot))?;
        while id >= entries || self.place(self.entry(id)).0 != layer {
            id = self.linked(id).filter(|&older| self.spot(older) == spot)?;
        }
        Some(id)
    }

    /// The moment at which `steps` whole steps have been taken.
    pub fn moment(&self, steps: u32) -> Moment {
        Moment { steps, entries: self.entries.partition_point(|entry| entry.came() <= steps) }
    }

    #[inline(always)]
    pub fn layer(&self, layer: u32) -> &Layer {
        &self.layers[layer]
    }

    pub fn layers(&self) -> u32 {
        self.layers.len()
    }

    pub fn layers_at(&self, moment: Moment) -> u32 {
        self.layers.partition_point(|layer| layer.born < moment.entries)
    }

    #[inline(always)]
    pub fn entries(&self) -> u32 {
        self.entries.len()
    }

    #[inline(always)]
    pub fn steps(&self) -> u32 {
        self.order.len()
    }

    /// The most that a run allocates at once: a list or a hash map that doubles, or a table that is moved.
    pub fn growth(&self) -> usize {
        2 * (self.most_waiting as usize * QUEUED + self.layers.len() as usize * LAYER) + self.visited.growth(4)
    }

    /// Counted from lengths and fixed sizes, so that a run stops at the same step on every platform.
    #[inline(always)]
    pub fn bytes(&self) -> usize {
        let states = self.entries.bytes() + self.order.bytes() + self.links.bytes() + self.visited.bytes();
        states + self.layers.len() as usize * LAYER + self.most_waiting as usize * QUEUED
    }
}
