//! The memory that a search uses. It is counted from lengths and fixed sizes, so that a run meets its limit at
//! the same step on every platform. The loop knows nothing of it: it is run for as many steps as surely fit.

use super::frontier::Frontier;
use super::{Engine, Search};
use crate::job::SLICE;
use crate::space::{AnySpace, MazeSpace};
use crate::store::{Allowance, Table};
use crate::trace::Trace;

/// The most that a search grows between two looks at what the system will give.
const STRIDE: usize = 1 << 20;
/// On its first layer a search takes so many steps whatever its limit, since they cost next to nothing.
const FREE_STEPS: u32 = 64;

impl Search {
    /// How many more steps surely fit, or `None` at the limit. That is at least 1, so the step that goes past
    /// the limit is always the last, however the run is cut into calls.
    pub(super) fn steps_that_fit(&self, allowance: &mut Allowance) -> Option<u32> {
        let trace = &self.record.trace;
        let frontier = trace.waiting() as usize * Frontier::STATE_BYTES;
        let each_move = Trace::MOVE_BYTES + Frontier::STATE_BYTES;
        let (layers, held, moved, each_step, spare_layers) = match (&self.record.space, &self.engine) {
            (AnySpace::Graph(space), _) => (1, 0, 0, 2 * space.graph.edges.len() * each_move, usize::MAX),
            (AnySpace::Maze(space), Some(Engine::States(search))) => {
                let (world, layers, table) = (&space.world, space.layers() as usize, &search.visited.table);
                let new_layer = MazeSpace::LAYER_BYTES + table.layer_bytes() + Table::PAGE_BYTES;
                let has_layers = world.items() > 0 || world.rules.numbered > 0;
                (
                    layers,
                    space.bytes() + table.bytes(layers),
                    if has_layers { table.growth(layers + 4) } else { 0 },
                    4 * (each_move + if has_layers { new_layer } else { 0 }),
                    table.packing.most_layers() - layers,
                )
            }
            // One step of a flood may let every door rejoin.
            (AnySpace::Maze(space), _) => {
                (1, space.bytes() + space.world.places(), 0, (4 + space.world.landmarks.len()) * each_move, usize::MAX)
            }
        };
        let bytes = trace.bytes() + frontier + held;
        // What may be allocated at once: a doubled frontier or list of layers, and a larger copy of the visited
        // set and of the page's index, which is as large.
        let growth = || 2 * (frontier + layers * MazeSpace::LAYER_BYTES + moved);
        if !allowance.covers(bytes, growth) || spare_layers < 4 {
            return (layers == 1 && trace.steps() < FREE_STEPS).then_some(1);
        }
        Some(((self.memory - bytes).min(STRIDE) / each_step).min(spare_layers / 4).clamp(1, SLICE) as u32)
    }
}
