//! The step at which a run lost the best route.

use serde::Serialize;

use crate::maze::{Cell, FullInventory, PackedInventory, Passage, World};
use crate::record::{Fate, Reader};

/// How a state of the best route was lost.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Loss {
    /// The visited set took it for a state with another inventory.
    Confused,
    /// It had been seen already, at a higher cost.
    Seen,
    /// It is a door that a flood found locked, and dropped.
    Dropped,
    /// It was still waiting when the search stopped at a dearer way to the goal.
    Waiting,
}

/// The first state of the best route that a run did not expand.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct WrongTurn {
    loss: Loss,
    /// The position just after the step that discarded it or, if it was left waiting, just before the last.
    position: u32,
    cell: Cell,
    /// The moves and the cost with which the best route is there.
    moves: u32,
    cost: u32,
}

/// Follows `best` through a finished search. `None` if the search expanded every state of it at its cost.
pub(super) fn wrong_turn(run: Reader, best: &[Cell]) -> Option<WrongTurn> {
    let world = run.record.world();
    let (mut held, mut total, mut expanded_at) = (FullInventory::empty(world), 0_u32, 0);
    for (moves, &cell) in best.iter().enumerate().skip(1) {
        let place = world.place(cell);
        let Passage::Open { cost, gain } = world.enter(place, &held) else { return None };
        total = total.saturating_add(cost);
        held.add(gain);
        // A flood, the only search that runs with more items, does not look at them.
        let packed = if world.items() > World::MOST_ITEMS {
            PackedInventory::default()
        } else {
            PackedInventory::of(world, &held)
        };
        let (loss, position) = match run.fate(place, packed, total.into()) {
            Fate::Expanded(step) => {
                expanded_at = step;
                continue;
            }
            Fate::StillWaiting => (Loss::Waiting, run.record.trace.steps() - 1),
            Fate::Replaced(position) => (Loss::Confused, position),
            Fate::Dearer => (Loss::Seen, expanded_at + 1),
            Fate::NeverEntered if run.record.algorithm.is_yes_or_no() => (Loss::Dropped, expanded_at + 1),
            Fate::NeverEntered => (Loss::Confused, expanded_at + 1),
        };
        return Some(WrongTurn { loss, position, cell, moves: moves as u32, cost: total });
    }
    None
}
