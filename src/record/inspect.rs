//! The questions that the page's board and panels ask of a record.

use std::cell::OnceCell;

use serde::Serialize;

use super::{Record, State};
use crate::algorithm::Order;
use crate::maze::{Cell, CellIndex, Cost, Event, KeyCount, PackedInventory};
use crate::space::{Space, StateId};
use crate::store::{Ranked, in_order};
use crate::trace::{EntryId, Expanded, Index, Moment, Picture};

/// One entry to the frontier, as it stands at a moment.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Visit {
    pub id: EntryId,
    pub row: i32,
    pub col: i32,
    pub layer: u32,
    pub cost: Cost,
    pub estimate: Option<Cost>,
    /// The number that the algorithm goes by. A stretch of steps in which it is equal is a wave.
    pub priority: Cost,
    pub waiting: bool,
    /// The cost of the entry that it superseded.
    pub was: Option<Cost>,
}

/// The first pickup of a key, fight with a snake or passing of a door.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Marker {
    position: u32,
    cell: Cell,
    /// The one that it leads into.
    layer: u32,
    event: Event,
}

/// A door that a flood has found locked and has not yet passed.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct WaitingDoor {
    cell: Cell,
    lock: KeyCount,
}

/// What became of a state by the end of a run.
pub(crate) enum Fate {
    NeverEntered,
    /// It entered, but at a higher cost.
    Dearer,
    StillWaiting,
    /// By the step with this index.
    Expanded(u32),
    /// At this position, by another that the visited set took for the same.
    Replaced(u32),
}

/// What is worked out from a record and kept. It changes how long an answer takes, never the answer.
#[derive(Debug)]
pub(crate) struct Inspector {
    index: Index,
    picture: Picture,
    /// The frontier of the picture at this moment, with its ranks.
    ranked: (Moment, OnceCell<Vec<Ranked>>),
}

impl Inspector {
    pub fn new(record: &Record) -> Self {
        Self { index: Index::new(&record.trace), picture: Picture::new(&record.trace), ranked: Default::default() }
    }

    pub fn reader<'a>(&'a mut self, record: &'a Record) -> Reader<'a> {
        self.index.catch_up(&record.trace);
        Reader { record, index: &self.index }
    }

    pub fn view<'a>(&'a mut self, record: &'a Record, moment: Moment) -> View<'a> {
        self.index.catch_up(&record.trace);
        self.picture.move_to(&record.trace, &self.index, moment);
        if self.ranked.0 != moment {
            self.ranked = (moment, OnceCell::new());
        }
        View { reader: Reader { record, index: &self.index }, moment, picture: &self.picture, ranked: &self.ranked.1 }
    }
}

/// Answers about a run as a whole.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub record: &'a Record,
    index: &'a Index,
}

impl Reader<'_> {
    fn estimate(self, id: EntryId) -> Cost {
        self.record.space.estimate(self.record.trace.state(id))
    }

    fn priority(self, id: EntryId) -> Cost {
        let (algorithm, entry) = (self.record.algorithm, self.record.trace.entry(id));
        match algorithm.definition().order {
            Order::Oldest if algorithm.is_yes_or_no() => entry.cost,
            Order::Oldest => self.index.depth(id).into(),
            Order::Newest => entry.pushed_at.into(),
            Order::Lowest(priority) => priority(entry.cost, self.estimate(id)).value,
        }
    }

    fn ranked(self, id: EntryId) -> Ranked {
        let rank = match self.record.algorithm.definition().order {
            Order::Oldest => 0,
            Order::Newest => (!id).into(),
            Order::Lowest(priority) => priority(self.record.trace.entry(id).cost, self.estimate(id)).rank(),
        };
        (rank, id)
    }

    /// The position at which the wave after `position` ends, or the one before it began.
    pub fn wave_from(self, position: u32, forwards: bool) -> u32 {
        let trace = &self.record.trace;
        let beside = |position: u32| if forwards { Some(position) } else { position.checked_sub(1) };
        let priority =
            |position| Some(self.priority(trace.taken_at(beside(position).filter(|&step| step < trace.steps())?)));
        let mut position = position.min(trace.steps());
        let wave = priority(position);
        while wave.is_some() && priority(position) == wave {
            position = if forwards { position + 1 } else { position - 1 };
        }
        position
    }

    pub fn most_waiting(self) -> u32 {
        self.index.most_waiting
    }

    /// About the highest cost in the trace, from a sample of the steps.
    pub fn highest_cost(self) -> Cost {
        let trace = &self.record.trace;
        let steps = (0..trace.steps()).rev().step_by(1 + trace.steps() as usize / 64);
        steps.map(|step| trace.entry(trace.taken_at(step)).cost).max().unwrap_or_default()
    }

    /// The markers from the `from`th on.
    pub fn markers(self, from: usize) -> impl Iterator<Item = Marker> {
        let (world, trace) = (self.record.world(), &self.record.trace);
        self.record.first_events.list.iter().skip(from).filter_map(|first| {
            let event = world.event(first.place, first.gain)?;
            let (position, layer) = (trace.entry(first.entry).pushed_at, trace.state(first.entry).layer);
            Some(Marker { position, cell: world.cell(first.place), layer, event })
        })
    }

    /// What became of the state at `place` with `held`, for a route that is there at `cost`.
    pub fn fate(self, place: CellIndex, held: PackedInventory, cost: Cost) -> Fate {
        let (trace, is_flood) = (&self.record.trace, self.record.algorithm.is_yes_or_no());
        let layer = if is_flood { Some(0) } else { self.record.space.layer_of(held) };
        let Some(id) = layer.and_then(|layer| self.index.find(StateId { layer, place }, u32::MAX)) else {
            return Fate::NeverEntered;
        };
        let entry = trace.entry(id);
        match (entry.popped_at(), entry.superseded_by()) {
            _ if entry.cost > cost && !is_flood => Fate::Dearer,
            (Some(step), _) => Fate::Expanded(step),
            (_, Some(by)) => Fate::Replaced(trace.entry(by).pushed_at),
            _ => Fate::StillWaiting,
        }
    }
}

/// Answers about a run at one moment.
pub(crate) struct View<'a> {
    pub reader: Reader<'a>,
    pub moment: Moment,
    pub picture: &'a Picture,
    ranked: &'a OnceCell<Vec<Ranked>>,
}

impl View<'_> {
    pub fn layers(&self) -> u32 {
        self.reader.index.layers_at(self.moment)
    }

    /// The latest entry of a state, if it has entered.
    pub fn find(&self, state: StateId) -> Option<EntryId> {
        self.reader.index.find(state, self.moment.entries)
    }

    pub fn visit(&self, id: EntryId) -> Visit {
        let Reader { record, .. } = self.reader;
        let State { row, col, layer, cost } = record.state(id);
        Visit {
            id,
            row,
            col,
            layer,
            cost,
            estimate: record.algorithm.definition().uses_estimate.then(|| self.reader.estimate(id)),
            priority: self.reader.priority(id),
            waiting: record.trace.entry(id).waits_at(self.moment),
            was: record.trace.superseded(id).map(|old| record.trace.entry(old).cost),
        }
    }

    #[inline(always)]
    pub fn expanded_at(&self, layer: Option<u32>, place: CellIndex) -> Option<Expanded> {
        self.picture.expanded_at(&self.reader.record.trace, self.reader.index, layer, place)
    }

    /// The states of the frontier, in `layer` or in all.
    pub fn waiting_in(&self, layer: Option<u32>) -> impl Iterator<Item = StateId> {
        let states = self.picture.waiting().iter().map(|&id| self.reader.record.trace.state(id));
        states.filter(move |state| layer.is_none_or(|layer| layer == state.layer))
    }

    fn ranked(&self) -> &[Ranked] {
        self.ranked.get_or_init(|| self.picture.waiting().iter().map(|&id| self.reader.ranked(id)).collect())
    }

    /// The first `most` of the frontier, in the order in which they would be taken out.
    pub fn frontier(&self, most: usize) -> Vec<EntryId> {
        in_order(self.ranked(), most)
    }

    /// How many states would be taken out before an entry.
    pub fn turn_of(&self, id: EntryId) -> usize {
        let own = self.reader.ranked(id);
        self.ranked().iter().filter(|&&other| other < own).count()
    }

    /// The doors that a flood has met and not passed.
    pub fn waiting_doors(&self) -> impl Iterator<Item = CellIndex> {
        let held_back = self.reader.record.trace.held_back(self.moment.steps);
        held_back.filter(|&door| self.find(door).is_none()).map(|door| door.place)
    }

    pub fn waiting_door(&self, place: CellIndex) -> Option<WaitingDoor> {
        let (record, world) = (self.reader.record, self.reader.record.world());
        let lock = record.with_holdings(None, self.moment, |held| world.lock_at(place, held))?;
        Some(WaitingDoor { cell: world.cell(place), lock })
    }
}
