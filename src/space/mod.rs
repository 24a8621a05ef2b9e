//! What a search may ask of the thing that it searches.

mod graph;
mod maze;

pub(crate) use self::graph::GraphSpace;
pub(crate) use self::maze::MazeSpace;
use crate::maze::{Cell, Cost};

/// A state: a place, in one of several copies of all the places. In a maze the place is a cell, and the layer
/// stands for an inventory. A graph has one layer, of nodes. Both count from 0 with few gaps, so that containers can index by them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StateId {
    pub layer: u32,
    pub place: u32,
}

pub(crate) trait Space {
    /// In a maze, a direction; in a graph, one way along an edge.
    type Move;

    fn is_goal(&self, state: StateId) -> bool;

    /// The moves to try from a state, in order.
    fn moves(&self, state: StateId) -> impl Iterator<Item = Self::Move> + use<Self>;

    /// Where a move leads and what it costs, or `None` if it is blocked. It may discover a new layer.
    fn follow(&mut self, from: StateId, by: Self::Move) -> Option<(StateId, Cost)>;

    /// A guess at the cost from here to the goal.
    fn estimate(&self, state: StateId) -> Cost;

    /// A number that sorts states by their names.
    fn name(&self, state: StateId) -> u32;

    /// What the visited set remembers of a state: all of it, unless the search makes a classic mistake.
    fn visited_as(&self, state: StateId) -> StateId;
}

/// For those who read a run, and need not be fast.
#[derive(Debug)]
pub(crate) enum AnySpace {
    Maze(Box<MazeSpace>),
    Graph(GraphSpace),
}

impl AnySpace {
    pub fn start(&self) -> StateId {
        let place = match self {
            Self::Maze(space) => space.world.start,
            Self::Graph(space) => space.graph.start,
        };
        StateId { layer: 0, place }
    }

    /// How many a layer has.
    pub fn places(&self) -> usize {
        match self {
            Self::Maze(space) => space.world.places(),
            Self::Graph(space) => space.graph.nodes.len(),
        }
    }

    pub fn cell(&self, place: u32) -> Cell {
        match self {
            Self::Maze(space) => space.world.cell(place),
            Self::Graph(_) => Cell::of_node(place),
        }
    }

    pub fn place(&self, cell: Cell) -> u32 {
        match self {
            Self::Maze(space) => space.world.place(cell),
            Self::Graph(_) => cell.node(),
        }
    }

    pub fn estimate(&self, state: StateId) -> Cost {
        match self {
            Self::Maze(space) => space.estimate(state),
            Self::Graph(space) => space.estimate(state),
        }
    }

    pub fn name(&self, state: StateId) -> u32 {
        match self {
            Self::Maze(space) => space.name(state),
            Self::Graph(space) => space.name(state),
        }
    }
}
