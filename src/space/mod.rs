//! What a search may ask of the thing that it searches.

mod maze;

pub(crate) use self::maze::MazeSpace;
use crate::maze::Cost;

/// A state: a place, in one of several copies of all the places. In a maze the place is a cell, and the layer
/// stands for an inventory. Both count from 0 with few gaps, so that containers can index by them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StateId {
    pub layer: u32,
    pub place: u32,
}

pub(crate) trait Space {
    /// In a maze, a direction.
    type Move;

    fn start(&self) -> StateId;

    fn is_goal(&self, state: StateId) -> bool;

    /// The moves to try from a state, in order.
    fn moves(&self, state: StateId) -> impl Iterator<Item = Self::Move> + use<Self>;

    /// Where a move leads and what it costs, or `None` if it is blocked. It may discover a new layer.
    fn follow(&mut self, from: StateId, by: Self::Move) -> Option<(StateId, Cost)>;

    /// A guess at the cost from here to the goal.
    fn estimate(&self, state: StateId) -> Cost;

    /// What the visited set remembers of a state: all of it, unless the search makes a classic mistake.
    fn visited_as(&self, state: StateId) -> StateId;
}
