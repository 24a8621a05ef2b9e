//! Reads a [`Step`] back from the trace, by asking the rules again and looking up what entered.

use super::{Move, MoveResult, Record, State, Step};
use crate::maze::{Cell, Direction, Passage};
use crate::trace::{End, EntryId, Moment};

impl Record {
    /// The step with this index, which must be in the trace.
    pub fn step(&self, index: u32) -> Step {
        let state = self.state(self.trace.taken_at(index));
        let mut moves = Vec::new();
        if self.end != Some(End::Goal) || index + 1 < self.trace.steps() {
            let (mut now, end) = (self.trace.moment(index), self.trace.moment(index + 1));
            for &direction in Direction::ALL {
                moves.push(self.replay_move(state, state.cell().towards(direction), &mut now, end));
            }
            // What else entered in this step is a door that had been waiting.
            while now.entries < end.entries {
                moves.push(self.replay_move(state, self.cell(now.entries), &mut now, end));
            }
        }
        Step { index, state, moves }
    }

    /// The moment at `position`, when its last step has tried only its first `tried` moves.
    pub fn moment(&self, position: u32, tried: Option<usize>) -> Moment {
        let mut moment = self.trace.moment(position.min(self.trace.steps()));
        if let Some((tried, index)) = tried.zip(moment.steps.checked_sub(1)) {
            let untried = self.step(index).moves.into_iter().skip(tried);
            moment.entries -=
                untried.filter(|it| matches!(it.result, MoveResult::Added | MoveResult::Improved)).count() as u32;
        }
        moment
    }

    /// The move from `from` to `cell`. If it added an entry, `now` moves past that.
    fn replay_move(&self, from: State, cell: Cell, now: &mut Moment, end: Moment) -> Move {
        let (world, State { layer, cost, .. }) = (self.world(), from);
        let place = world.place(cell);
        let blocked =
            Move { row: cell.row, col: cell.col, layer, cost, result: MoveResult::Wall, event: None, lock: None };
        let (passage, lock) =
            self.with_holdings(Some(layer), *now, |held| (world.enter(place, held), world.lock_at(place, held)));
        let Passage::Open { cost: move_cost, gain } = passage else {
            return if passage == Passage::Locked {
                Move { result: MoveResult::Locked, lock, ..blocked }
            } else {
                blocked
            };
        };
        let mut open = Move { result: MoveResult::Seen, event: world.event(place, gain), ..blocked };
        if self.algorithm.is_yes_or_no() {
            open.cost = cost + 1.into();
        } else {
            open.cost = cost + move_cost.into();
            open.layer =
                gain.and_then(|gain| self.space.layer_of(self.space.inventory(layer).with(gain))).unwrap_or(layer);
        }
        if now.entries < end.entries && self.trace.state(now.entries).place == place {
            open.result =
                if self.trace.superseded(now.entries).is_some() { MoveResult::Improved } else { MoveResult::Added };
            now.entries += 1;
        }
        open
    }

    pub(super) fn state(&self, id: EntryId) -> State {
        let Cell { row, col } = self.cell(id);
        State { row, col, layer: self.trace.state(id).layer, cost: self.trace.entry(id).cost }
    }
}
