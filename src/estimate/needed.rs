//! Which lettered keys no route can do without.

use std::collections::VecDeque;

use crate::job::{SLICE, pause};
use crate::maze::{Bits, Doors, GOAL, Goal, Holdings, LETTERS, Passage, Spot, World, letter_of};

const UNREACHED: u32 = u32::MAX;

/// A mask of the letters needed by a walker on `from` who holds `held`.
///
/// Under `goal: keys` all are. Otherwise a letter is needed when every walk to the goals, to a numbered
/// key or to another needed key passes a door of that letter.
pub(crate) async fn needed_letters(world: &World, from: Spot, held: Bits) -> u32 {
    if world.rules.goal == Goal::Keys {
        return (1 << LETTERS) - 1;
    }
    if !world.landmarks.iter().any(|&spot| world.symbol(spot).is_ascii_uppercase()) {
        return 0;
    }
    let doors = unavoidable_doors(world, from, held).await;
    let behind = |spot: Spot| doors[spot as usize];
    let reached = |mask: u32| if mask == UNREACHED { 0 } else { mask };
    let before_any = |symbol: u8| reached(world.copies(symbol).map(behind).fold(UNREACHED, |all, mask| all & mask));
    let before_keys = |letter: usize| {
        let key = b'a' + letter as u8;
        if world.rules.doors == Doors::Any {
            return before_any(key);
        }
        world.copies(key).filter(|&spot| !held.has(world.item(spot))).fold(0, |any, spot| any | reached(behind(spot)))
    };
    let numbers = held.numbered + 1..=world.rules.numbered;
    let mut needed = numbers.fold(before_any(GOAL), |needed, number| needed | before_any(b'0' + number));
    let mut followed = 0;
    while needed != followed {
        let letter = (needed & !followed).trailing_zeros();
        followed |= 1 << letter;
        needed |= before_keys(letter as usize);
    }
    needed
}

/// For each spot, the letters of locked doors that lie on every walk to it. A spot is looked at again
/// only when its set shrinks.
async fn unavoidable_doors(world: &World, from: Spot, held: Bits) -> Vec<u32> {
    let mut doors = vec![UNREACHED; world.spots()];
    doors[from as usize] = 0;
    let mut queue = VecDeque::from([from]);
    for count in 1.. {
        let Some(spot) = queue.pop_front() else { break };
        for next in world.neighbours(spot) {
            let passed = match world.enter(next, &held) {
                Passage::Wall => continue,
                Passage::Locked => doors[spot as usize] | 1 << letter_of(world.symbol(next)),
                Passage::Open { .. } => doors[spot as usize],
            };
            if doors[next as usize] & !passed != 0 {
                doors[next as usize] &= passed;
                queue.push_back(next);
            }
        }
        if count % SLICE == 0 {
            pause().await;
        }
    }
    doors
}
