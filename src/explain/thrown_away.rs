//! The step at which a run lost the best route.

use serde::Serialize;

use crate::maze::{Bag, Bits, Cell, Passage, World};
use crate::search::{Fate, Search};

/// A state that the best route needed and the run discarded.
#[derive(Debug, Serialize)]
pub(crate) struct ThrownAway {
    /// The position just after the step that discarded it.
    position: u32,
    cell: Cell,
    /// The cost at which the best route is there.
    cost: u32,
}

/// Follows `best` through the history of a finished search, to the first of its states that the search
/// did not keep at that cost. `None` if the search kept them all for as long as it ran.
pub(crate) fn thrown_away(search: &Search, best: &[Cell]) -> Option<ThrownAway> {
    let world = &search.world;
    let (mut held, mut total, mut expanded_at) = (Bag::empty(world), 0_u32, 0);
    for &cell in best.iter().skip(1) {
        let spot = world.spot(cell);
        let Passage::Open { cost, gain } = world.enter(spot, &held) else { return None };
        total = total.saturating_add(cost);
        held.add(gain);
        // A flood, the only search that runs with more items, does not look at them.
        let bits = if world.items() > World::MOST_ITEMS { Bits::default() } else { Bits::of(world, &held) };
        match search.fate(spot, bits, total) {
            Fate::Expanded(step) => expanded_at = step,
            Fate::StillWaiting => return None,
            Fate::Replaced(position) => return Some(ThrownAway { position, cell, cost: total }),
            Fate::NeverEntered => return Some(ThrownAway { position: expanded_at + 1, cell, cost: total }),
        }
    }
    None
}
