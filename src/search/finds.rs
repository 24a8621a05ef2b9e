//! The entries at which a run first picked up each key, fought each snake and passed each door.

use super::history::EntryId;
use crate::maze::{Gain, Holdings, LETTERS, Spot, World};

const NEVER: EntryId = EntryId::MAX;

#[derive(Debug)]
pub(super) struct Finds {
    items: Vec<EntryId>,
    numbered: Vec<EntryId>,
    keys: [Vec<EntryId>; LETTERS],
    /// By landmark.
    doors: Vec<bool>,
    /// All of them, in order.
    pub firsts: Vec<EntryId>,
}

impl Finds {
    pub fn new(world: &World) -> Self {
        Self {
            items: vec![NEVER; world.items()],
            numbered: Vec::new(),
            keys: [const { Vec::new() }; LETTERS],
            doors: vec![false; world.landmarks.len()],
            firsts: Vec::new(),
        }
    }

    /// Notes that entry `id` entered `spot` with `gain`.
    #[inline(always)]
    pub fn note(&mut self, world: &World, id: EntryId, spot: Spot, gain: Option<Gain>) {
        if gain.is_some() || world.symbol(spot).is_ascii_uppercase() {
            self.note_event(world, id, spot, gain);
        }
    }

    fn note_event(&mut self, world: &World, id: EntryId, spot: Spot, gain: Option<Gain>) {
        match gain {
            Some(Gain::Numbered) if usize::from(world.symbol(spot) - b'0') > self.numbered.len() => {
                self.numbered.push(id);
            }
            Some(Gain::Snake { item }) if self.items[item as usize] == NEVER => self.items[item as usize] = id,
            Some(Gain::Key { letter, item }) if self.items[item as usize] == NEVER => {
                self.items[item as usize] = id;
                self.keys[usize::from(letter)].push(id);
            }
            None if !std::mem::replace(
                &mut self.doors[world.landmarks.partition_point(|&other| other < spot)],
                true,
            ) => {}
            _ => return,
        }
        self.firsts.push(id);
    }

    /// The entries that found the keys of a letter.
    pub fn keys(&self, letter: usize) -> &[EntryId] {
        &self.keys[letter]
    }

    /// Everything that the first `entries` entries found. This is what a flood holds.
    pub fn before(&self, entries: u32) -> Found<'_> {
        Found { finds: self, entries }
    }
}

pub(super) struct Found<'a> {
    finds: &'a Finds,
    entries: u32,
}

impl Holdings for Found<'_> {
    fn numbered(&self) -> u8 {
        self.finds.numbered.partition_point(|&id| id < self.entries) as u8
    }

    fn has(&self, item: u32) -> bool {
        self.finds.items[item as usize] < self.entries
    }

    fn keys(&self, _: &World, letter: usize) -> u32 {
        self.finds.keys[letter].partition_point(|&id| id < self.entries) as u32
    }
}
