//! The algorithms, a file for each, the classic mistakes and the conventions. All but the flood run in `search/states.rs`.

mod conventions;
mod method;
mod mistake;
mod pseudocode;

pub(crate) use self::conventions::{Convention, Conventions, Guess, Marking, MoveOrder, Stop, Ties};
pub(crate) use self::method::{Method, Ranking};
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
    /// Whether of equal priorities the lower estimate comes first. Otherwise the one that entered first does.
    pub breaks_ties_by_estimate: bool,
    /// Whether a cheaper way to a waiting state takes the place of the old one. A state that has been taken out is
    /// never reopened, which loses nothing as long as no move lowers the priority.
    pub lowers_costs: bool,
    pub finds: Finds,
    pub mistakes: &'static [Mistake],
    pub pseudocode: fn(&Method) -> Vec<Line>,
}

/// Which state the frontier gives up next.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Order {
    /// A queue.
    Oldest,
    /// A stack.
    Newest,
    /// A priority queue, by this function of a state's cost and estimate.
    Lowest(fn(Cost, Cost) -> Cost),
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

    /// Whether a convention makes any difference to it.
    pub(crate) fn heeds(self, convention: Convention) -> bool {
        match convention {
            Convention::Order => true,
            Convention::Ties => matches!(self.definition().order, Order::Lowest(_)),
            Convention::Visited | Convention::Stop => !self.is_yes_or_no(),
            Convention::Estimate => self.definition().uses_estimate,
            // It sets the estimate against the cost, so it needs both.
            Convention::Weight => {
                matches!(self.definition().order, Order::Lowest(priority) if priority(Cost::ONE, Cost::ONE) > Cost::ONE)
            }
        }
    }

    pub(crate) fn is_yes_or_no(self) -> bool {
        self.definition().finds == Finds::YesOrNo
    }
}
