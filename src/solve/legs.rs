//! The cheapest ways from one point of interest to those next to it, over cells that are not points.

use super::Task;
use crate::job::{SLICE, pause};
use crate::maze::{Passage, Spot};
use crate::store::RadixQueue;

const FAR: u32 = u32::MAX;

pub(super) struct Legs<'a> {
    task: Task<'a>,
    is_point: Vec<bool>,
    /// From the last origin. For a point, the cost of the cells before it.
    cost: Vec<u32>,
    /// The index in `World::neighbours` of the move that reached each spot.
    came: Vec<u8>,
    touched: Vec<Spot>,
    queue: RadixQueue,
}

impl<'a> Legs<'a> {
    pub fn new(task: Task<'a>, points: &[Spot]) -> Self {
        let spots = task.world.spots();
        let mut is_point = vec![false; spots];
        for &spot in points {
            is_point[spot as usize] = true;
        }
        Self {
            task,
            is_point,
            cost: vec![FAR; spots],
            came: vec![0; spots],
            touched: Vec::new(),
            queue: RadixQueue::new(),
        }
    }

    /// Dijkstra's algorithm from `origin`, until `target` if there is one. A cost belongs to the cell
    /// entered, so the first way to a cell is the cheapest.
    pub async fn spread(&mut self, origin: Spot, target: Option<Spot>) {
        for spot in self.touched.drain(..) {
            self.cost[spot as usize] = FAR;
        }
        self.queue.clear();
        self.queue.push(0, origin);
        self.cost[origin as usize] = 0;
        self.touched.push(origin);
        while self.slice(target) {
            pause().await;
        }
    }

    fn slice(&mut self, target: Option<Spot>) -> bool {
        let Task { world, held, .. } = self.task;
        for _ in 0..SLICE {
            let Some((so_far, spot)) = self.queue.pop() else { return false };
            for (way, next) in (0..).zip(world.neighbours(spot)) {
                if self.cost[next as usize] != FAR {
                    continue;
                }
                if self.is_point[next as usize] {
                    self.cost[next as usize] = so_far;
                } else if let Passage::Open { cost, .. } = world.enter(next, &held) {
                    self.cost[next as usize] = so_far + cost;
                    self.queue.push(so_far + cost, next);
                } else {
                    continue;
                }
                self.came[next as usize] = way;
                self.touched.push(next);
                if target == Some(next) {
                    return false;
                }
            }
        }
        true
    }

    /// The cost of the cells between the origin and a point.
    pub fn between(&self, point: Spot) -> Option<u32> {
        Some(self.cost[point as usize]).filter(|&cost| cost != FAR)
    }

    /// The spots from `point` back to just after the origin.
    pub fn back_from(&self, point: Spot) -> impl Iterator<Item = Spot> {
        let back = |&spot: &Spot| Some(self.task.world.neighbours(spot)[usize::from(self.came[spot as usize] ^ 2)]);
        std::iter::successors(Some(point), back).take_while(|&spot| spot != self.touched[0])
    }
}
