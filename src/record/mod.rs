//! A trace, read as a run on a maze: its steps, its routes and its answer. Nothing here sees a frontier or a
//! visited set, so it serves whoever wrote the trace.

mod first_events;
mod inspect;
mod layers;
mod replay;
mod step;
mod walk;

use self::first_events::FirstEvents;
pub(crate) use self::inspect::{Fate, Inspector, Marker, Reader, View, Visit, WaitingDoor};
pub(crate) use self::layers::{Landmark, Leg};
pub use self::step::{Move, MoveResult, State, Step};
use crate::algorithm::{Algorithm, Mistake};
use crate::maze::{Cell, Holdings, Inventory, World};
use crate::outcome::{Limit, Outcome};
use crate::space::MazeSpace;
use crate::store::has_room;
use crate::trace::{End, EntryId, Moment, Trace};

#[derive(Debug)]
pub(crate) struct Record {
    pub algorithm: Algorithm,
    pub mistake: Option<Mistake>,
    pub space: MazeSpace,
    pub trace: Trace,
    /// `None` while there is more to come.
    pub end: Option<End>,
    first_events: FirstEvents,
}

impl Record {
    pub fn new(algorithm: Algorithm, mistake: Option<Mistake>, space: MazeSpace, trace: Trace) -> Self {
        let first_events = FirstEvents::new(&space.world, algorithm.is_yes_or_no());
        Self { algorithm, mistake, space, trace, end: None, first_events }
    }

    /// To be called when the trace has grown.
    pub fn catch_up(&mut self) {
        self.first_events.catch_up(&self.space, &self.trace);
    }

    pub fn world(&self) -> &World {
        &self.space.world
    }

    /// The answer, with its route. One that would not fit in `memory` is a limit.
    pub fn outcome(&self, memory: usize) -> Option<Outcome> {
        Some(match self.end? {
            End::Goal if self.algorithm.is_yes_or_no() => walk::legal_walk(self, memory),
            End::Goal => {
                let last = self.trace.taken_at(self.trace.steps() - 1);
                let cost = self.trace.entry(last).cost.0;
                // The route may double while it is built, and is copied for whoever asked.
                let fits = has_room(4 * size_of::<Cell>() * cost.min(self.trace.steps()) as usize);
                if fits { Outcome::found(cost, self.route_to(last)) } else { Outcome::stopped(Limit::Memory) }
            }
            End::Exhausted => Outcome::unreachable(),
            End::Stopped(limit) => Outcome::stopped(limit),
        })
    }

    pub fn cell(&self, id: EntryId) -> Cell {
        self.world().cell(self.trace.state(id).place)
    }

    /// The cells from the start to an entry.
    pub fn route_to(&self, id: EntryId) -> Vec<Cell> {
        let mut route: Vec<_> = self.trace.ancestors(id).map(|id| self.cell(id)).collect();
        route.reverse();
        route
    }

    /// Calls `read` with what a layer holds. Without a layer, and in a flood, that is all found by `moment`.
    pub fn with_holdings<T>(&self, layer: Option<u32>, moment: Moment, read: impl FnOnce(&dyn Holdings) -> T) -> T {
        let found = self.first_events.before(moment.entries);
        let layer = layer.filter(|&layer| layer < self.space.layers() && !self.algorithm.is_yes_or_no());
        read(layer.map_or(&found, |layer| self.space.inventory(layer)))
    }

    pub fn inventory(&self, layer: Option<u32>, moment: Moment) -> Inventory {
        self.with_holdings(layer, moment, |held| Inventory::of(self.world(), held))
    }
}
