//! The algorithms, a file for each, and the classic mistakes. All but the flood run in `search/states.rs`.

mod mistake;
mod pseudocode;

pub use self::mistake::Mistake;
pub(crate) use self::pseudocode::{Cue, Line, search_over_states};
use crate::maze::Cost;

defined! {
    /// The order in which states leave the frontier.
    Algorithm as "algorithm" {
        /// First in, first out. Finds the fewest moves, which mud or snakes can make too costly.
        Bfs = "bfs" in bfs,
        /// Lowest cost. Finds the least cost.
        Dijkstra = "dijkstra" in dijkstra,
        /// Lowest cost plus estimate. Finds the least cost in fewer steps.
        AStar = "astar" in astar,
        /// Last in, first out. Finds some route.
        Dfs = "dfs" in dfs,
        /// Lowest estimate. Finds some route.
        Greedy = "greedy" in greedy,
        /// First in, first out on one layer, with locked doors waiting. Finds whether there is a route.
        Flood = "flood" in flood,
    }
}

/// All that the engine and the page know of an algorithm.
#[derive(Debug)]
pub(crate) struct Definition {
    pub order: Order,
    pub uses_estimate: bool,
    /// Whether a cheaper way to a waiting state takes the place of the old one. A state that has been taken out is
    /// never reopened, which loses nothing as long as no move lowers the priority.
    pub lowers_costs: bool,
    pub finds: Finds,
    pub mistakes: &'static [Mistake],
    pub pseudocode: &'static [Line],
}

/// Which state the frontier gives up next.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Order {
    /// A queue.
    Oldest,
    /// A stack.
    Newest,
    /// A priority queue, by this function of a state's cost and estimate.
    Lowest(fn(Cost, Cost) -> Priority),
}

/// Among states of equal priority, the one that entered first is taken out first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Priority {
    pub value: Cost,
    tie_break: u32,
}

impl Priority {
    pub fn of(value: Cost) -> Self {
        Self { value, tie_break: 0 }
    }

    /// Among equal values, the state with the highest `cost` comes first.
    pub fn then_highest(self, cost: Cost) -> Self {
        Self { tie_break: !cost.0, ..self }
    }

    /// One number to sort by.
    #[inline(always)]
    pub fn rank(self) -> u64 {
        u64::from(self.value.0) << 32 | u64::from(self.tie_break)
    }
}

named! {
    /// What an algorithm promises.
    Finds as "finds" {
        /// A route than which none is cheaper.
        LeastCost = "least-cost",
        /// A route, if there is one.
        SomeRoute = "some-route",
        /// Only whether there is a route, with one inventory for all its states and no costs.
        YesOrNo = "yes-or-no",
    }
}

impl Algorithm {
    /// Whether its answer is always the right one.
    pub(crate) fn is_exact(self) -> bool {
        self.definition().finds != Finds::SomeRoute
    }

    pub(crate) fn is_yes_or_no(self) -> bool {
        self.definition().finds == Finds::YesOrNo
    }
}
