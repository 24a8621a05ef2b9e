//! Flood: whether the maze can be done, on one layer.
//!
//! Keys are never used up and every move can be walked back, so whatever the flood has reached, one walker
//! could have visited in turn. One shared inventory therefore does, and each cell is taken out once.
//!
//! ```text
//! put the start in the queue
//! while the queue is not empty
//!   cell = take out the oldest
//!   if the goal and all that it needs are found: stop
//!   for each move from cell
//!     if a wall or seen before: skip
//!     if a locked door: let it wait
//!     else pick up any key, and put it in the queue
//!   doors whose keys are now found rejoin the queue
//! ```

use super::history::{EntryId, History};
use super::{End, Mistake};
use crate::maze::{Bag, GOAL, Gain, Goal, Passage, Spot, World};
use crate::outcome::Limit;
use crate::store::Allowance;

/// A door that was found locked.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wait {
    pub door: Spot,
    /// The entry that tried it.
    pub from: EntryId,
}

#[derive(Debug)]
pub(super) struct Flood {
    returns: bool,
    /// In the order in which they were met, each door once.
    pub waits: Vec<Wait>,
    has_waited: Vec<bool>,
    /// The first copy reached of each numbered key, remembered until its turn comes.
    pub numbered: [Option<EntryId>; 9],
    /// The first goal reached.
    pub goal: Option<EntryId>,
    /// The entry that completed the task. The flood ends on taking it out.
    last: Option<EntryId>,
}

impl Flood {
    pub fn new(world: &World, mistake: Option<Mistake>) -> Self {
        let nothing_to_do = world.is_goal(world.start, &Bag::empty(world));
        Self {
            returns: mistake.is_none(),
            waits: Vec::new(),
            has_waited: vec![false; world.spots()],
            numbered: [None; 9],
            goal: None,
            last: nothing_to_do.then_some(0),
        }
    }

    /// Steps until the history has `steps` steps or the flood ends.
    pub fn run(&mut self, world: &World, history: &mut History, steps: u32, memory: usize) -> Option<End> {
        let mut allowance = Allowance::new(memory);
        while history.steps() < steps {
            let id = history.steps();
            let wave = history.take(id)?.cost + 1;
            if self.last == Some(id) {
                return Some(End::Goal);
            }
            let mut unlocked = false;
            for next in world.neighbours(history.spot(id)) {
                if history.visited.get(next).is_some() {
                    continue;
                }
                match world.enter(next, &history.finds.before(u32::MAX)) {
                    Passage::Open { gain, .. } => unlocked |= self.add(world, history, next, wave, gain),
                    Passage::Locked if !std::mem::replace(&mut self.has_waited[next as usize], true) => {
                        self.waits.push(Wait { door: next, from: id });
                    }
                    _ => {}
                }
            }
            if unlocked && self.returns {
                self.release(world, history, wave);
            }
            history.most_waiting = history.most_waiting.max(history.waiting);
            if history.waiting == 0 {
                return Some(End::Exhausted);
            }
            if !allowance.covers(history.bytes(), || history.growth()) {
                return Some(End::Stopped(Limit::Memory));
            }
        }
        None
    }

    /// Puts a cell in the queue. Returns whether its key was the last that a door lacked.
    fn add(&mut self, world: &World, history: &mut History, spot: Spot, wave: u32, gain: Option<Gain>) -> bool {
        let id = history.add(0, 0, spot, wave);
        history.finds.note(world, id, spot, gain);
        match world.symbol(spot) {
            GOAL => _ = self.goal.get_or_insert(id),
            digit @ b'1'..=b'9' => _ = self.numbered[usize::from(digit - b'1')].get_or_insert(id),
            _ if gain.is_none() => return false,
            _ => {}
        }
        if gain == Some(Gain::Numbered) {
            for later in self.numbered.iter().skip(usize::from(world.symbol(spot) - b'0')).map_while(|&copy| copy) {
                if let Passage::Open { gain: Some(gain), .. } =
                    world.enter(history.spot(later), &history.finds.before(u32::MAX))
                {
                    history.finds.note(world, id, history.spot(later), Some(gain));
                }
            }
        }
        let held = history.finds.before(u32::MAX);
        if (self.goal.is_some() || world.rules.goal == Goal::Keys) && world.has_enough(&held) {
            self.last.get_or_insert(id);
        }
        matches!(gain, Some(Gain::Key { letter, .. }) if world.opens(letter.into(), &held))
    }

    /// Lets the waiting doors that can now be opened rejoin the queue. This happens once a letter at most.
    fn release(&mut self, world: &World, history: &mut History, wave: u32) {
        for index in 0..self.waits.len() {
            let Wait { door, from } = self.waits[index];
            if history.visited.get(door).is_none()
                && world.enter(door, &history.finds.before(u32::MAX)) != Passage::Locked
            {
                self.add(world, history, door, wave, None);
                history.link(history.entries() - 1, from);
            }
        }
    }
}
