//! Why a maze cannot be done.

use std::collections::VecDeque;

use serde::Serialize;

use crate::job::{SLICE, pause};
use crate::maze::{Bag, Cell, Doors, GOAL, Goal, Holdings, Spot, WALL, World};
use crate::solve::{Reach, reach};

/// The most cells that one cause points at.
const MOST_MARKED: usize = 64;

/// Why the goal or a key cannot be had.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Cause {
    /// `missing`, `walled` or `behind`.
    code: &'static str,
    /// `*`, or the key's digit or letter.
    subject: char,
    /// For `behind`, the letter of the door.
    door: Option<char>,
    cells: Vec<Cell>,
}

/// A chain of causes, each explaining the door in the one before: the goal is behind door A, key a is
/// behind door B, key b is walled off. Empty if the maze can be done.
pub(crate) async fn no_route(world: &World) -> Vec<Cause> {
    let reach = reach(world, world.start, Bag::empty(world)).await;
    let mut causes: Vec<Cause> = Vec::new();
    if reach.can_finish {
        return causes;
    }
    let gates = gates(world, &reach).await;
    let lacking = |symbol: u8| world.copies(symbol).filter(|&spot| !world.is_spent(spot, &reach.held));
    let mut subject = match world.rules.goal {
        _ if reach.held.numbered() < world.rules.numbered => Some(b'1' + reach.held.numbered()),
        Goal::Exit => Some(GOAL),
        Goal::Keys => (b'a'..=b'z').find(|&key| lacking(key).next().is_some()),
    };
    while let Some(symbol) = subject.filter(|&symbol| causes.iter().all(|cause| cause.subject != char::from(symbol))) {
        let walled: Vec<_> = lacking(symbol).filter(|&spot| gates[spot as usize] == 0).take(MOST_MARKED).collect();
        let needs_every_copy = symbol.is_ascii_lowercase() && world.rules.doors == Doors::All;
        let behind =
            lacking(symbol).find(|&spot| gates[spot as usize] != 0).filter(|_| walled.is_empty() || !needs_every_copy);
        let gate = behind.map(|spot| gates[spot as usize]);
        let (code, spots) = match behind.zip(gate) {
            Some((spot, gate)) => ("behind", vec![spot, gate]),
            None if walled.is_empty() => ("missing", walled),
            None => ("walled", walled),
        };
        let door = gate.map(|gate| world.symbol(gate));
        let cells = spots.into_iter().map(|spot| world.cell(spot)).collect();
        causes.push(Cause { code, subject: symbol.into(), door: door.map(char::from), cells });
        subject = door.map(|door| door.to_ascii_lowercase());
    }
    causes
}

/// For each spot beyond the walker's reach, the nearest locked door that leads there; 0 if walls alone cut it off.
async fn gates(world: &World, reach: &Reach) -> Vec<Spot> {
    let mut gates = vec![0; world.spots()];
    let mut queue: VecDeque<_> = reach.locked.iter().flatten().copied().collect();
    for &door in &queue {
        gates[door as usize] = door;
    }
    for count in 1.. {
        let Some(spot) = queue.pop_front() else { break };
        for next in world.neighbours(spot) {
            if world.symbol(next) != WALL && !reach.met[next as usize] && gates[next as usize] == 0 {
                gates[next as usize] = gates[spot as usize];
                queue.push_back(next);
            }
        }
        if count % SLICE == 0 {
            pause().await;
        }
    }
    gates
}
