//! A graph as a space.

use std::sync::Arc;

use super::{Space, StateId};
use crate::algorithm::{Conventions, Guess, MoveOrder};
use crate::graph::Graph;
use crate::maze::Cost;
use crate::store::{Ranked, in_order};

#[derive(Debug)]
pub(crate) struct GraphSpace {
    pub graph: Arc<Graph>,
    /// The moves of all nodes, each node's together and in order, as [ways](Graph::ends_of).
    moves: Vec<u32>,
    /// Where each node's moves begin, and the last one's end.
    firsts: Vec<u32>,
    names: Vec<u32>,
    has_estimates: bool,
}

impl GraphSpace {
    pub fn new(graph: Arc<Graph>, conventions: &Conventions) -> Self {
        let names = graph.ranks_by_name();
        let (mut moves, mut firsts) = (Vec::new(), vec![0; names.len() + 1]);
        for way in 0..2 * graph.edges.len() as u32 {
            let (edge, (from, to)) = (&graph.edges[way as usize / 2], graph.ends_of(way));
            if way % 2 == 0 || edge.is_two_way && from != to {
                let name = if conventions.order == MoveOrder::Name { names[to as usize] } else { 0 };
                moves.push(Ranked::new(from.into(), name, way));
                firsts[from as usize + 1..].iter_mut().for_each(|first| *first += 1);
            }
        }
        let has_estimates = conventions.estimate == Guess::Given;
        Self { graph, moves: in_order(&moves, usize::MAX), firsts, names, has_estimates }
    }

    /// The edge of a move, the node that it leads to, and its cost.
    pub fn along(&self, each_move: u32) -> (u32, StateId, Cost) {
        let way = self.moves[each_move as usize];
        (way / 2, StateId { layer: 0, place: self.graph.ends_of(way).1 }, self.graph.edges[way as usize / 2].weight)
    }
}

impl Space for GraphSpace {
    type Move = u32;

    fn is_goal(&self, state: StateId) -> bool {
        self.graph.nodes[state.place as usize].is_goal
    }

    fn moves(&self, state: StateId) -> impl Iterator<Item = u32> + use<> {
        self.firsts[state.place as usize]..self.firsts[state.place as usize + 1]
    }

    fn follow(&mut self, _: StateId, each_move: u32) -> Option<(StateId, Cost)> {
        let (_, next, cost) = self.along(each_move);
        Some((next, cost))
    }

    fn estimate(&self, state: StateId) -> Cost {
        if self.has_estimates {
            self.graph.nodes[state.place as usize].estimate.unwrap_or_default()
        } else {
            Cost::ZERO
        }
    }

    fn name(&self, state: StateId) -> u32 {
        self.names[state.place as usize]
    }

    fn visited_as(&self, state: StateId) -> StateId {
        state
    }
}
