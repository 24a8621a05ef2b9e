//! The cells as a graph.

use super::labels::Graph;
use crate::estimate::Estimate;
use crate::maze::{Bits, Spot, World};

pub(super) struct Grid<'a> {
    pub world: &'a World,
    pub estimate: Estimate,
}

impl Graph for Grid<'_> {
    fn nodes(&self) -> usize {
        self.world.spots()
    }

    #[inline(always)]
    fn spot(&self, node: u32) -> Spot {
        node
    }

    #[inline(always)]
    fn edge(&self, node: u32, index: usize) -> Option<(u32, u32)> {
        self.world.neighbours(node).get(index).map(|&next| (next, 0))
    }

    #[inline(always)]
    fn estimate(&mut self, node: u32, _: u32, keys: Bits) -> u32 {
        self.estimate.at(self.world.cell(node), keys)
    }
}
