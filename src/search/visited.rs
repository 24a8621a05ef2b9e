//! The states that a search has seen.

use crate::space::StateId;
use crate::store::Table;
use crate::trace::EntryId;

/// For each state that has been seen, its latest entry to the frontier.
#[derive(Debug)]
pub(super) struct Visited {
    pub table: Table,
}

impl Visited {
    /// For a space with so many places in a layer.
    pub fn new(places: usize) -> Self {
        Self { table: Table::new(places) }
    }

    #[inline(always)]
    pub fn get(&self, state: StateId) -> Option<EntryId> {
        self.table.get(state)
    }

    #[inline(always)]
    pub fn insert(&mut self, state: StateId, entry: EntryId) {
        self.table.set(state, entry);
    }
}
