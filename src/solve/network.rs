//! The maze reduced to its points of interest: the cells whose effect depends on the inventory, or changes it.
//!
//! ```text
//! @...a      @ -3- a
//! .###.      |     |      An edge is the cheapest way between two points that passes no third,
//! ..A.*      3     1      and its length is the cost of the cells between them.
//!            |     |
//!            A -1- *
//! ```
//!
//! Any route is a series of such stretches, and each stretch can be swapped for the edge between its ends,
//! since nothing on either depends on the inventory. Doors and snakes are points too, so where loops give
//! several ways between two keys, all of them remain.

use super::Task;
use super::labels::Graph;
use super::legs::Legs;
use super::spanning::Spanning;
use crate::maze::{Bits, Cell, GOAL, Goal, Spot};

const MOST_POINTS: usize = 256;
/// With fewer lettered keys than this, their subsets are too few to matter.
const FEWEST_KEYS: u32 = 3;

pub(super) struct Network<'a> {
    task: Task<'a>,
    /// Node 0 is where the walker stands. No edge leads to it.
    points: Vec<Spot>,
    edges: Vec<Vec<(u32, u32)>>,
    legs: Legs<'a>,
    spanning: Spanning,
}

impl<'a> Network<'a> {
    /// The points, if a network of them is worth building.
    pub fn points(task: Task) -> Option<Vec<Spot>> {
        let Task { world, from, held } = task;
        if (!held.items & !world.snake_mask()).count_ones() < FEWEST_KEYS {
            return None;
        }
        let matters = |&spot: &Spot| match world.symbol(spot) {
            GOAL => world.rules.goal == Goal::Exit,
            digit @ b'1'..=b'9' if digit - b'0' > world.rules.numbered => false,
            _ => !world.is_spent(spot, &held),
        };
        let points: Vec<_> = std::iter::once(from).chain(world.landmarks.iter().copied().filter(matters)).collect();
        (points.len() <= MOST_POINTS).then_some(points)
    }

    pub async fn new(task: Task<'a>, points: Vec<Spot>, needed: u32) -> Self {
        let mut legs = Legs::new(task, &points[1..]);
        let mut edges = Vec::new();
        for &origin in &points {
            legs.spread(origin, None).await;
            let others = (0..).zip(&points).skip(1).filter(|&(_, &point)| point != origin);
            edges.push(others.filter_map(|(node, &point)| Some((node, legs.between(point)?))).collect());
        }
        let spanning = Spanning::new(task, &points, &edges, needed).await;
        Self { task, points, edges, legs, spanning }
    }

    /// The cells along these nodes, or `None` if they would take more than `memory`.
    pub async fn route(&mut self, nodes: &[u32], memory: usize) -> Option<Vec<Cell>> {
        let world = self.task.world;
        let mut route = vec![world.cell(self.task.from)];
        for pair in nodes.windows(2) {
            let (origin, target, before) = (self.spot(pair[0]), self.spot(pair[1]), route.len());
            self.legs.spread(origin, Some(target)).await;
            route.extend(self.legs.back_from(target).map(|spot| world.cell(spot)));
            route[before..].reverse();
            if size_of_val(route.as_slice()) > memory {
                return None;
            }
        }
        Some(route)
    }
}

impl Graph for Network<'_> {
    fn nodes(&self) -> usize {
        self.points.len()
    }

    fn spot(&self, node: u32) -> Spot {
        self.points[node as usize]
    }

    fn edge(&self, node: u32, index: usize) -> Option<(u32, u32)> {
        self.edges[node as usize].get(index).copied()
    }

    fn estimate(&mut self, node: u32, group: u32, keys: Bits) -> u32 {
        self.spanning.estimate(node as usize, group as usize, keys)
    }
}
