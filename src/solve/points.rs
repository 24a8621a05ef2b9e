//! The points of interest: the cells whose effect depends on the inventory, or changes it.
//!
//! Most are *stops*, at which every way through them is cut in two. Hundreds of stops would make too many
//! edges, so the symbols with the most cells become *common*, and ways run through those:
//!
//! - A common key or goal is still a point, but worth going to only to pick it up or to finish. Walking over
//!   one unawares does no harm, since more keys never make a route dearer.
//! - A common door is no point at all. It is wall or floor, so the edges depend on which of them are open.

use super::Task;
use crate::maze::{Bits, Doors, GOAL, Goal, LETTERS, SNAKE, Spot, World, letter_of};

pub(super) const MOST_STOPS: usize = 255;
/// Past this many letters of common doors, edges are seldom used twice, and the other doors only add to them.
const FEW_LETTERS: u32 = 4;

pub(super) struct Points {
    /// By node: where the walker stands, then the stops, then the common keys and goals.
    pub spots: Vec<Spot>,
    /// The nodes before this one are the walker's and the stops.
    pub first_common: usize,
    /// A mask of the letters whose doors are common.
    common_doors: u32,
}

impl Points {
    pub fn new(task: Task, most_stops: usize) -> Self {
        let Task { world, from, held } = task;
        let matters = |&spot: &Spot| match world.symbol(spot) {
            GOAL => world.rules.goal == Goal::Exit,
            digit @ b'1'..=b'9' if digit - b'0' > world.rules.numbered => false,
            _ => !world.is_spent(spot, &held),
        };
        let landmarks = world.landmarks.iter().copied().filter(matters);
        // By symbol, how many stops it has.
        let mut stops = [0; 128];
        landmarks.clone().for_each(|spot| stops[usize::from(world.symbol(spot))] += 1);
        let mut common_doors = 0_u32;
        // Each snake is an item of its own, and so is each key that a door asks for by itself.
        let has_copies =
            |&symbol: &u8| symbol != SNAKE && !(symbol.is_ascii_lowercase() && world.rules.doors == Doors::All);
        while stops.iter().sum::<usize>() > most_stops {
            let most = (0..128).filter(has_copies).max_by_key(|&symbol| stops[usize::from(symbol)]);
            let Some(symbol) = most.filter(|&symbol| stops[usize::from(symbol)] > 0) else { break };
            stops[usize::from(symbol)] = 0;
            common_doors |= if symbol.is_ascii_uppercase() { 1 << letter_of(symbol) } else { 0 };
        }
        if common_doors.count_ones() > FEW_LETTERS {
            for door in (b'A'..=b'Z').filter(|&door| std::mem::take(&mut stops[usize::from(door)]) > 0) {
                common_doors |= 1 << letter_of(door);
            }
        }
        let is_stop = |spot: Spot| stops[usize::from(world.symbol(spot))] > 0;
        let mut spots = vec![from];
        spots.extend(landmarks.clone().filter(|&spot| is_stop(spot)));
        let first_common = spots.len();
        spots.extend(landmarks.filter(|&spot| !is_stop(spot) && !world.symbol(spot).is_ascii_uppercase()));
        Self { spots, first_common, common_doors }
    }

    pub fn commons(&self) -> usize {
        self.spots.len() - self.first_common
    }

    /// The items of `keys` that open a common door, which is all that the edges depend on.
    pub fn openers(&self, world: &World, keys: Bits) -> u64 {
        let letters = (0..LETTERS).take_while(|letter| self.common_doors >> letter != 0);
        let open = letters.filter(|&letter| self.common_doors >> letter & 1 == 1 && world.opens(letter, &keys));
        open.fold(0, |items, letter| items | world.letter_mask(letter))
    }
}
