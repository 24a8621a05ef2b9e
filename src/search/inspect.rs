//! The questions that the page's panels ask of a run.

use serde::Serialize;

use super::frontier::rank;
use super::history::{EntryId, Moment};
use super::{Algorithm, Engine, MoveResult, Search};
use crate::maze::{Bits, Cell, Event, KeyCount, Passage, Spot, letter_of};
use crate::store::in_order;

/// One entry to the frontier, as it stands at a moment.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Visit {
    pub id: EntryId,
    pub row: i32,
    pub col: i32,
    pub layer: u32,
    pub cost: u32,
    pub estimate: Option<u32>,
    /// Entries of equal priority differ only by the tie-break.
    pub priority: u32,
    pub waiting: bool,
    /// The cost of the entry that it superseded.
    pub was: Option<u32>,
}

/// The first pickup of a key, fight with a snake or passing of a door.
#[derive(Debug, Serialize)]
pub(crate) struct Marker {
    position: u32,
    cell: Cell,
    event: Option<Event>,
}

/// A door that a flood has found locked and has not yet passed.
#[derive(Debug, Serialize)]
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

impl Search {
    /// The moment at `position`, when its last step has tried only its first `tried` moves.
    pub(crate) fn moment(&self, position: u32, tried: Option<usize>) -> Moment {
        let mut moment = self.history.moment(position.min(self.explored()));
        if let Some((tried, index)) = tried.zip(moment.steps.checked_sub(1)) {
            let untried = self.step(index).moves.into_iter().skip(tried);
            moment.entries -=
                untried.filter(|it| matches!(it.result, MoveResult::Added | MoveResult::Improved)).count() as u32;
        }
        moment
    }

    fn estimate(&self, id: EntryId) -> Option<u32> {
        let Some(Engine::Layered(layered)) = &self.engine else { return None };
        let (layer, spot) = self.history.place(self.history.entry(id));
        layered.estimate(&self.world, spot, self.history.layer(layer).held)
    }

    fn priority(&self, id: EntryId) -> u32 {
        let entry = self.history.entry(id);
        match (self.algorithm, &self.engine) {
            (Algorithm::Bfs, Some(Engine::Layered(layered))) => layered.moves_to(id),
            (Algorithm::Dfs, _) => entry.came(),
            (Algorithm::Greedy, _) => self.estimate(id).unwrap_or(0),
            _ => entry.cost + self.estimate(id).unwrap_or(0),
        }
    }

    pub(crate) fn visit(&self, id: EntryId, moment: Moment) -> Visit {
        let state = self.state(id);
        Visit {
            id,
            row: state.row,
            col: state.col,
            layer: state.layer,
            cost: state.cost.0,
            estimate: self.estimate(id),
            priority: self.priority(id),
            waiting: self.history.entry(id).waits_at(moment),
            was: self.replaced(id).map(|old| self.history.entry(old).cost),
        }
    }

    /// The entry that the step with this index took out.
    pub(crate) fn taken_at(&self, step: u32) -> EntryId {
        self.history.taken_at(step)
    }

    /// The entry of a state, if it has entered by `moment`.
    pub(crate) fn find(&self, layer: u32, spot: Spot, moment: Moment) -> Option<EntryId> {
        self.history.find(layer, spot, moment.entries)
    }

    pub(crate) fn parent_cell(&self, id: EntryId) -> Option<Cell> {
        self.history.parent(id).map(|parent| self.state(parent).cell())
    }

    fn ranked(&self, id: EntryId) -> (u64, EntryId) {
        (rank(self.algorithm, id, self.history.entry(id).cost, self.estimate(id).unwrap_or(0)), id)
    }

    /// The first `most` of `waiting`, in the order in which they would be taken out.
    pub(crate) fn in_turn(&self, waiting: &[EntryId], most: usize) -> Vec<EntryId> {
        in_order(waiting.iter().map(|&id| self.ranked(id)).collect(), most)
    }

    /// How many of `waiting` would be taken out before `id`.
    pub(crate) fn turn_of(&self, waiting: &[EntryId], id: EntryId) -> usize {
        let own = self.ranked(id);
        waiting.iter().filter(|&&other| self.ranked(other) < own).count()
    }

    /// The position at which the wave after `position` ends.
    pub(crate) fn wave_after(&self, position: u32) -> u32 {
        let mut priorities = (position..self.explored()).map(|step| self.priority(self.taken_at(step))).peekable();
        let first = priorities.peek().copied();
        position + priorities.take_while(|&priority| Some(priority) == first).count() as u32
    }

    /// The position at which the wave before `position` began.
    pub(crate) fn wave_before(&self, position: u32) -> u32 {
        let mut priorities = (0..position).rev().map(|step| self.priority(self.taken_at(step))).peekable();
        let last = priorities.peek().copied();
        position - priorities.take_while(|&priority| Some(priority) == last).count() as u32
    }

    pub(crate) fn layers_at(&self, moment: Moment) -> u32 {
        self.history.layers_at(moment)
    }

    pub(crate) fn most_waiting(&self) -> u32 {
        self.history.most_waiting
    }

    /// About the highest cost in the history so far, from a sample of the steps.
    pub(crate) fn highest_cost(&self) -> u32 {
        let steps = (0..self.explored()).rev().step_by(1 + self.explored() as usize / 64);
        steps.map(|step| self.history.entry(self.taken_at(step)).cost).max().unwrap_or(0)
    }

    /// The markers from the `from`th on.
    pub(crate) fn markers(&self, from: usize) -> impl Iterator<Item = Marker> {
        self.history.finds.firsts.iter().skip(from).map(|&id| {
            let spot = self.history.spot(id);
            let gain = match self.world.enter(spot, &self.history.finds.before(id)) {
                Passage::Open { gain, .. } => gain,
                _ => None,
            };
            Marker {
                position: self.history.entry(id).came(),
                cell: self.world.cell(spot),
                event: self.world.event(spot, gain),
            }
        })
    }

    pub(crate) fn waiting_doors(&self, moment: Moment) -> impl Iterator<Item = WaitingDoor> {
        let waits = if let Some(Engine::Flood(flood)) = &self.engine { flood.waits.as_slice() } else { &[] };
        // In a flood, an entry's number is also that of the step that takes it out.
        let met = waits.iter().take_while(move |wait| wait.from < moment.steps);
        met.filter(move |wait| self.find(0, wait.door, moment).is_none()).map(move |wait| WaitingDoor {
            cell: self.world.cell(wait.door),
            lock: self.world.lock(letter_of(self.world.symbol(wait.door)), &self.history.finds.before(moment.entries)),
        })
    }

    /// What became of the state at `spot` with `held`, counting only entries of at most `cost`.
    pub(crate) fn fate(&self, spot: Spot, held: Bits, cost: u32) -> Fate {
        let (layer, cost) = match &self.engine {
            Some(Engine::Layered(layered)) => (layered.layer_of(held), cost),
            _ => (Some(0), u32::MAX),
        };
        let entry = layer.and_then(|layer| self.history.find(layer, spot, u32::MAX)).map(|id| self.history.entry(id));
        if entry.is_some_and(|entry| entry.cost > cost) {
            return Fate::Dearer;
        }
        match entry.map(|entry| (entry.taken(), entry.superseded_by())) {
            None => Fate::NeverEntered,
            Some((Some(step), _)) => Fate::Expanded(step),
            Some((_, Some(by))) => Fate::Replaced(self.history.entry(by).came()),
            Some(_) => Fate::StillWaiting,
        }
    }
}
