//! The cheapest ways from a point of interest to the others, over cells that are not stops.

use super::budget::Budget;
use crate::job::{SLICE, pause};
use crate::maze::{Bits, GOAL, Passage, Spot, World};
use crate::outcome::Limit;
use crate::store::RadixQueue;

const FAR: u32 = u32::MAX;

pub(super) fn symbol_bit(symbol: u8) -> u64 {
    match symbol {
        GOAL => 1,
        b'1'..=b'9' => 1 << (symbol - b'0'),
        b'a'..=b'z' => 1 << (10 + symbol - b'a'),
        _ => 0,
    }
}

pub(super) struct Legs<'a> {
    world: &'a World,
    is_stop: Vec<bool>,
    /// For each spot, the cost of the cells between the last origins and it.
    between: Vec<u32>,
    /// The index in `World::neighbours` of the move that reached each spot.
    direction: Vec<u8>,
    touched: Vec<Spot>,
    queue: RadixQueue,
}

impl<'a> Legs<'a> {
    pub fn new(world: &'a World, stops: &[Spot]) -> Self {
        let mut is_stop = vec![false; world.spots()];
        for &spot in stops {
            is_stop[spot as usize] = true;
        }
        Self {
            world,
            is_stop,
            between: vec![FAR; world.spots()],
            direction: vec![0; world.spots()],
            touched: Vec::new(),
            queue: RadixQueue::new(),
        }
    }

    /// Dijkstra's algorithm from `origins` for a walker who holds `held`, until `target` if there is one. A
    /// cost belongs to the cell entered, so the first way to a cell is the cheapest.
    pub async fn spread(
        &mut self,
        origins: &[Spot],
        held: Bits,
        target: Option<Spot>,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        for spot in self.touched.drain(..) {
            self.between[spot as usize] = FAR;
        }
        self.queue.clear();
        for &origin in origins {
            self.queue.push(0, origin);
            self.between[origin as usize] = 0;
            self.touched.push(origin);
        }
        while self.slice(held, target) {
            pause().await;
        }
        budget.spend(self.touched.len())
    }

    fn slice(&mut self, held: Bits, target: Option<Spot>) -> bool {
        for _ in 0..SLICE {
            let Some((so_far, spot)) = self.queue.pop() else { return false };
            for (direction, next) in (0..).zip(self.world.neighbours(spot)) {
                if self.between[next as usize] != FAR {
                    continue;
                }
                if !self.is_stop[next as usize] {
                    let Passage::Open { cost, .. } = self.world.enter(next, &held) else { continue };
                    self.queue.push(so_far + cost, next);
                }
                self.between[next as usize] = so_far;
                self.direction[next as usize] = direction;
                self.touched.push(next);
                if target == Some(next) {
                    return false;
                }
            }
        }
        true
    }

    /// The cost of the cells between the origins and a point.
    pub fn between(&self, point: Spot) -> Option<u32> {
        Some(self.between[point as usize]).filter(|&cost| cost != FAR)
    }

    /// For each spot, a mask of the keys and goals on the way to it, by [`symbol_bit`]. The origin does not count.
    pub fn passed(&self) -> Vec<u64> {
        let mut passed = vec![0; self.world.spots()];
        for &spot in &self.touched[1..] {
            let before = self.before(spot);
            if before != self.touched[0] {
                passed[spot as usize] = passed[before as usize] | symbol_bit(self.world.symbol(before));
            }
        }
        passed
    }

    fn before(&self, spot: Spot) -> Spot {
        self.world.neighbours(spot)[usize::from(self.direction[spot as usize] ^ 2)]
    }

    /// The spots from `point` back to just after the one origin.
    pub fn back_from(&self, point: Spot) -> impl Iterator<Item = Spot> {
        std::iter::successors(Some(point), |&spot| Some(self.before(spot))).take_while(|&spot| spot != self.touched[0])
    }
}
