//! Reads a [`Step`] back from the history, by asking the rules again and looking up what entered.

use super::history::{EntryId, Moment};
use super::{End, Engine, Move, MoveResult, Search, State, Step};
use crate::maze::{Cell, Direction, Holdings, Passage, Spot, letter_of};

impl Search {
    /// The step with this index, which must be in the history.
    pub(crate) fn step(&self, index: u32) -> Step {
        let state = self.state(self.history.taken_at(index));
        let mut moves = Vec::new();
        if self.end != Some(End::Goal) || index + 1 < self.explored() {
            let (mut now, end) = (self.history.moment(index), self.history.moment(index + 1));
            let tried = Direction::ALL.iter().map(|&direction| state.cell().towards(direction));
            moves.extend(tried.map(|cell| self.replay_move(state, cell, &mut now, end)));
            while now.entries < end.entries {
                let door = self.state(now.entries).cell();
                moves.push(self.replay_move(state, door, &mut now, end));
            }
        }
        Step { index, state, moves }
    }

    /// The move from `from` to `cell`. If it added an entry, `now` moves past that.
    fn replay_move(&self, from: State, cell: Cell, now: &mut Moment, end: Moment) -> Move {
        let spot = self.world.spot(cell);
        let mut tried = Move {
            row: cell.row,
            col: cell.col,
            layer: from.layer,
            cost: from.cost,
            result: MoveResult::Wall,
            event: None,
            lock: None,
        };
        match self.with_holdings(Some(from.layer), *now, |held| self.world.enter(spot, held)) {
            Passage::Wall => {}
            Passage::Locked => {
                let letter = letter_of(self.world.symbol(spot));
                tried.result = MoveResult::Locked;
                tried.lock = Some(self.with_holdings(Some(from.layer), *now, |held| self.world.lock(letter, held)));
            }
            Passage::Open { cost, gain } => {
                tried.event = self.world.event(spot, gain);
                if let Some(Engine::Layered(layered)) = &self.engine {
                    let held = self.history.layer(from.layer).held;
                    tried.layer = gain.and_then(|gain| layered.layer_of(held.with(gain))).unwrap_or(from.layer);
                    tried.cost = from.cost + cost.into();
                } else {
                    tried.cost = from.cost + 1.into();
                }
                tried.result = self.arrival(spot, now, end);
            }
        }
        tried
    }

    fn arrival(&self, spot: Spot, now: &mut Moment, end: Moment) -> MoveResult {
        let id = now.entries;
        if id == end.entries || self.history.spot(id) != spot {
            return MoveResult::Seen;
        }
        now.entries += 1;
        if self.replaced(id).is_some() { MoveResult::Improved } else { MoveResult::Added }
    }

    /// The entry that `id` superseded.
    pub(super) fn replaced(&self, id: EntryId) -> Option<EntryId> {
        self.history.linked(id).filter(|&old| self.history.entry(old).superseded_by() == Some(id))
    }

    pub(super) fn state(&self, id: EntryId) -> State {
        let entry = self.history.entry(id);
        let (layer, spot) = self.history.place(entry);
        let Cell { row, col } = self.world.cell(spot);
        State { row, col, layer, cost: entry.cost.into() }
    }

    /// Calls `read` with what a layer holds. Without a layer, and in a flood, that is all found by `moment`.
    pub(crate) fn with_holdings<T>(
        &self,
        layer: Option<u32>,
        moment: Moment,
        read: impl FnOnce(&dyn Holdings) -> T,
    ) -> T {
        match (layer, &self.engine) {
            (Some(layer), Some(Engine::Layered(_))) => read(&self.history.layer(layer).held),
            _ => read(&self.history.finds.before(moment.entries)),
        }
    }

    /// The cells from the start to an entry.
    pub(crate) fn route_to(&self, id: EntryId) -> Vec<Cell> {
        let ancestors = std::iter::successors(Some(id), |&id| self.history.parent(id));
        let mut route: Vec<_> = ancestors.map(|id| self.world.cell(self.history.spot(id))).collect();
        route.reverse();
        route
    }
}
