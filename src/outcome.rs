//! How a search or a solve ends.

use crate::maze::{Cell, Cost};

/// The memory that one search may use unless told otherwise.
pub(crate) const DEFAULT_MEMORY: usize = 256 << 20;
/// The most that can be asked for, which keeps every index and cost within 32 bits.
pub(crate) const MOST_MEMORY: usize = 1024 << 20;

named! {
    /// Whether there is a route.
    Status as "status" {
        /// There is one.
        Found = "found",
        /// There is none.
        Unreachable = "unreachable",
        /// The search stopped at a [`Limit`] before it could tell.
        Limit = "limit",
    }
}

named! {
    /// What stopped a search early.
    Limit as "limit" {
        /// The maze has more than 64 separately tracked keys and snakes.
        Items = "items",
        /// The search would need more memory than it was given, or than the system has to give.
        Memory = "memory",
        /// [`solve`](crate::solve) has compared as many routes as it may. More memory allows more work too.
        Work = "work",
    }
}

/// The answer to a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    ending: Result<Option<Cost>, Limit>,
    route: Vec<Cell>,
}

impl Outcome {
    pub(crate) fn found(cost: u32, route: Vec<Cell>) -> Self {
        Self { ending: Ok(Some(cost.into())), route }
    }

    pub(crate) fn unreachable() -> Self {
        Self { ending: Ok(None), route: Vec::new() }
    }

    pub(crate) fn stopped(limit: Limit) -> Self {
        Self { ending: Err(limit), route: Vec::new() }
    }

    /// Whether there is a route.
    pub fn status(&self) -> Status {
        match self.ending {
            Ok(Some(_)) => Status::Found,
            Ok(None) => Status::Unreachable,
            Err(_) => Status::Limit,
        }
    }

    /// The cost of the route, if there is one.
    pub fn cost(&self) -> Option<Cost> {
        self.ending.ok().flatten()
    }

    /// The cells walked, beginning with the first; empty unless a route was found.
    pub fn route(&self) -> &[Cell] {
        &self.route
    }

    /// The limit that was met, if any.
    pub fn limit(&self) -> Option<Limit> {
        self.ending.err()
    }
}
