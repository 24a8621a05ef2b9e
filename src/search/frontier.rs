//! The states that wait, and the order in which they leave.

use crate::algorithm::{Order, Priority};
use crate::maze::Cost;
use crate::store::{PriorityQueue, Queue};
use crate::trace::EntryId;

/// `repr(u8)` gives the variant a byte of its own, which is quicker to match on than one packed into a field.
#[derive(Debug)]
#[repr(u8)]
pub(super) enum Frontier {
    Queue(Queue<EntryId>),
    Stack(Vec<EntryId>),
    Priority(PriorityQueue, Ranker),
}

impl Frontier {
    /// The bytes of a waiting state, in a list that may have doubled.
    pub const STATE_BYTES: usize = 32;

    pub fn new(order: Order) -> Self {
        match order {
            Order::Oldest => Self::Queue(Queue::default()),
            Order::Newest => Self::Stack(Vec::new()),
            Order::Lowest(priority) => Self::Priority(PriorityQueue::default(), Ranker::new(priority)),
        }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Queue(queue) => queue.is_empty(),
            Self::Stack(stack) => stack.is_empty(),
            Self::Priority(queue, _) => queue.is_empty(),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, entry: EntryId, cost: Cost, estimate: Cost) {
        match self {
            Self::Queue(queue) => queue.push(entry),
            Self::Stack(stack) => stack.push(entry),
            Self::Priority(queue, ranker) => queue.push((ranker.rank(cost, estimate), entry)),
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<EntryId> {
        match self {
            Self::Queue(queue) => queue.pop(),
            Self::Stack(stack) => stack.pop(),
            Self::Priority(queue, _) => queue.pop(),
        }
    }

    /// Takes out an entry that was pushed with this cost and estimate.
    #[cold]
    pub fn remove(&mut self, entry: EntryId, cost: Cost, estimate: Cost) {
        match self {
            Self::Queue(queue) => queue.retain(|&other| other != entry),
            Self::Stack(stack) => stack.retain(|&other| other != entry),
            Self::Priority(queue, ranker) => queue.remove((ranker.rank(cost, estimate), entry)),
        }
    }
}

/// An algorithm's priority, with its last answer kept: states come in long runs of one cost, and in wasm a call
/// through a pointer is dear.
#[derive(Debug)]
pub(super) struct Ranker {
    priority: fn(Cost, Cost) -> Priority,
    asked: (u32, u32),
    rank: u64,
}

impl Ranker {
    fn new(priority: fn(Cost, Cost) -> Priority) -> Self {
        Self { priority, asked: (0, 0), rank: priority(Cost(0), Cost(0)).rank() }
    }

    #[inline(always)]
    fn rank(&mut self, cost: Cost, estimate: Cost) -> u64 {
        if self.asked.0 != cost.0 || self.asked.1 != estimate.0 {
            (self.asked, self.rank) = ((cost.0, estimate.0), (self.priority)(cost, estimate).rank());
        }
        self.rank
    }
}
