//! Greedy best-first search. The state that looks nearest to the goal leaves first, whatever it has cost.

use super::{Definition, Finds, Mistake, Order, Priority, search_over_states};

pub(super) static DEFINITION: Definition = Definition {
    order: Order::Lowest(|_, estimate| Priority::of(estimate)),
    uses_estimate: true,
    lowers_costs: false,
    finds: Finds::SomeRoute,
    mistakes: Mistake::FORGETTING,
    pseudocode: &search_over_states("take.greedy", "seen"),
};
