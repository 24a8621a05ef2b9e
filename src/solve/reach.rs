//! Everything that a walker can get to: a flood without a history, from any state.

use crate::job::{SLICE, pause};
use crate::maze::{Bag, FLOOR, GOAL, Goal, LETTERS, Passage, Spot, WALL, World, letter_of};

pub(crate) struct Reach {
    pub can_finish: bool,
    /// By spot. Complete only if the walker cannot finish. Locked doors that were met count too.
    pub met: Vec<bool>,
    pub held: Bag,
    /// The doors that were met and stayed locked, by letter.
    pub locked: [Vec<Spot>; LETTERS],
    open: Vec<Spot>,
    goal: bool,
    /// A copy of each numbered key that has been met.
    numbered: [Option<Spot>; 9],
}

pub(crate) async fn reach(world: &World, from: Spot, held: Bag) -> Reach {
    let mut reach = Reach {
        can_finish: world.is_goal(from, &held),
        met: vec![false; world.spots()],
        held,
        locked: [const { Vec::new() }; LETTERS],
        open: Vec::new(),
        goal: world.rules.goal == Goal::Keys,
        numbered: [None; 9],
    };
    reach.met[from as usize] = true;
    reach.meet(world, from);
    while reach.spread(world) {
        pause().await;
    }
    reach
}

impl Reach {
    /// One slice. Returns whether there is more to do.
    fn spread(&mut self, world: &World) -> bool {
        for _ in 0..SLICE {
            let Some(spot) = self.open.pop().filter(|_| !self.can_finish) else { return false };
            for next in world.neighbours(spot) {
                let symbol = world.symbol(next);
                if (symbol != WALL) & !std::mem::replace(&mut self.met[next as usize], true) {
                    if symbol == FLOOR { self.open.push(next) } else { self.meet(world, next) }
                }
            }
        }
        true
    }

    #[inline(never)]
    fn meet(&mut self, world: &World, spot: Spot) {
        let symbol = world.symbol(spot);
        let Passage::Open { gain, .. } = world.enter(spot, &self.held) else {
            return self.locked[letter_of(symbol)].push(spot);
        };
        self.open.push(spot);
        match symbol {
            GOAL => self.goal = true,
            b'1'..=b'9' => self.numbered[usize::from(symbol - b'1')] = Some(spot),
            _ => {}
        }
        if gain.is_some() {
            self.held.add(gain);
            // Numbered keys that were crossed too early count now, if it is their turn.
            for &copy in self.numbered.iter().flatten() {
                if let Passage::Open { gain, .. } = world.enter(copy, &self.held) {
                    self.held.add(gain);
                }
            }
            if symbol.is_ascii_lowercase() && world.opens(letter_of(symbol), &self.held) {
                self.open.append(&mut self.locked[letter_of(symbol)]);
            }
        }
        if gain.is_some() || symbol == GOAL {
            self.can_finish = self.goal && world.has_enough(&self.held);
        }
    }
}
