//! The search over states. One loop serves BFS, Dijkstra, A*, DFS and greedy search, which differ in the order
//! of their [`Frontier`]. Its comments are the lines of the pseudocode on the page.

use super::frontier::Frontier;
use super::visited::Visited;
use crate::algorithm::Definition;
use crate::maze::Cost;
use crate::space::Space;
use crate::trace::{End, Trace};

#[derive(Debug)]
pub(super) struct StateSearch {
    frontier: Frontier,
    pub visited: Visited,
    lowers_costs: bool,
}

impl StateSearch {
    pub fn new(algorithm: &Definition, space: &impl Space, mut visited: Visited, trace: &mut Trace) -> Self {
        // Put the start in the frontier.
        let mut frontier = Frontier::new(algorithm.order);
        let start = trace.enter(space.start(), Cost(0), None);
        visited.insert(space.visited_as(space.start()), start);
        frontier.push(start, Cost(0), space.estimate(space.start()));
        Self { frontier, visited, lowers_costs: algorithm.lowers_costs }
    }

    /// Searches until the trace has `until` steps, or to the end if that comes first.
    pub fn run(&mut self, space: &mut impl Space, trace: &mut Trace, until: u32) -> Option<End> {
        let Self { frontier, visited, lowers_costs } = self;
        // While the frontier is not empty:
        while !frontier.is_empty() {
            if trace.steps() == until {
                return None;
            }
            // Take the state that comes first in the algorithm's order.
            let current = frontier.pop()?;
            let (state, cost_so_far) = trace.take_out(current);
            // If it is the goal, stop.
            if space.is_goal(state) {
                return Some(End::Goal);
            }
            // For each move:
            for each_move in space.moves(state) {
                // If a wall or a locked door, skip.
                let Some((next, move_cost)) = space.follow(state, each_move) else { continue };
                let cost = cost_so_far + move_cost;
                // If it has been seen, skip, unless costs are lowered and it still waits at a higher one.
                let seen = visited.get(space.visited_as(next));
                if seen.is_some_and(|old| !(*lowers_costs && trace.waits_at_more_than(old, cost))) {
                    continue;
                }
                // Put it in the frontier, in place of any dearer entry.
                let new = trace.enter(next, cost, Some(current));
                visited.insert(space.visited_as(next), new);
                frontier.push(new, cost, space.estimate(next));
                if let Some(old) = seen {
                    frontier.remove(old, trace.entry(old).cost, space.estimate(trace.state(old)));
                    trace.supersede(old, new);
                }
            }
        }
        Some(End::Exhausted)
    }
}
