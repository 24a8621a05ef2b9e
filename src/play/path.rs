//! The way to a cell that the player has tapped.

use std::collections::VecDeque;

use super::Game;
use crate::maze::{Cell, Passage};

impl Game {
    /// The cells after this one on the way to `target`: the fewest moves and, among those, the least cost.
    /// It is the obvious way, not the best, which would play the game for the player. If doors are in the
    /// way it goes through them, so that the walk ends at the first and learns what it lacks.
    pub(crate) fn path_to(&self, target: Cell) -> Vec<Cell> {
        self.path(target, false).or_else(|| self.path(target, true)).unwrap_or_default()
    }

    fn path(&self, target: Cell, through_doors: bool) -> Option<Vec<Cell>> {
        let (world, from, mut to) = (&self.world, self.now.place, self.world.place(target));
        // For each place: moves, cost, and the place before.
        let mut best = vec![(u32::MAX, 0, 0); world.places()];
        best[from as usize] = (0, 0, from);
        let mut queue = VecDeque::from([from]);
        loop {
            let place = queue.pop_front()?;
            if place == to {
                break;
            }
            let (moves, so_far, _) = best[place as usize];
            for next in world.neighbours(place) {
                let cost = match world.enter(next, &self.held) {
                    Passage::Open { cost, .. } => cost,
                    Passage::Locked if through_doors => 1,
                    _ => continue,
                };
                let known = &mut best[next as usize];
                if known.0 == u32::MAX {
                    queue.push_back(next);
                }
                *known = (moves + 1, so_far + cost, place).min(*known);
            }
        }
        let mut path = Vec::new();
        while to != from {
            path.push(world.cell(to));
            to = best[to as usize].2;
        }
        path.reverse();
        Some(path)
    }
}
