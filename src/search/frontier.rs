//! The states that wait, and the order in which they leave. This is all that the algorithms differ in.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Algorithm;
use super::history::EntryId;

/// More than the dearest move, so that all waiting costs have buckets of their own.
const BUCKETS: usize = 128;

#[derive(Debug)]
pub(super) enum Frontier {
    /// First in, first out. Entries are numbered as they enter, so a counter is the whole queue.
    Queue { next: EntryId },
    /// Last in, first out.
    Stack(Vec<EntryId>),
    /// Lowest cost first: a ring of queues, one for each cost, and how many of the lowest are taken.
    Buckets { ring: Box<[Vec<EntryId>; BUCKETS]>, lowest: usize, taken: usize },
    /// Lowest [`rank`] first.
    Heap(BinaryHeap<Reverse<(u64, EntryId)>>),
}

/// What an algorithm sorts by, lowest first. Entries of equal rank leave in the order in which they entered.
#[inline(always)]
pub(super) fn rank(algorithm: Algorithm, id: EntryId, cost: u32, estimate: u32) -> u64 {
    match algorithm {
        Algorithm::Bfs | Algorithm::Flood => 0,
        Algorithm::Dfs => (!id).into(),
        Algorithm::Dijkstra => cost.into(),
        Algorithm::AStar => u64::from(cost + estimate) << 32 | u64::from(!cost),
        Algorithm::Greedy => estimate.into(),
    }
}

impl Frontier {
    pub fn new(algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::Bfs | Algorithm::Flood => Self::Queue { next: 0 },
            Algorithm::Dfs => Self::Stack(Vec::new()),
            Algorithm::Dijkstra => {
                Self::Buckets { ring: Box::new([const { Vec::new() }; BUCKETS]), lowest: 0, taken: 0 }
            }
            Algorithm::AStar | Algorithm::Greedy => Self::Heap(BinaryHeap::new()),
        }
    }

    /// The queue and the stack ignore `rank`.
    #[inline(always)]
    pub fn push(&mut self, id: EntryId, rank: u64) {
        match self {
            Self::Queue { .. } => {}
            Self::Stack(stack) => stack.push(id),
            Self::Buckets { ring, .. } => ring[rank as usize % BUCKETS].push(id),
            Self::Heap(heap) => heap.push(Reverse((rank, id))),
        }
    }

    /// The next entry, which may be stale. Only to be called while a state waits.
    #[inline(always)]
    pub fn pop(&mut self) -> EntryId {
        let popped = match self {
            Self::Queue { next } => Some(std::mem::replace(next, *next + 1)),
            Self::Stack(stack) => stack.pop(),
            Self::Buckets { ring, lowest, taken } => {
                while *taken == ring[*lowest % BUCKETS].len() {
                    ring[*lowest % BUCKETS].clear();
                    (*lowest, *taken) = (*lowest + 1, 0);
                }
                *taken += 1;
                Some(ring[*lowest % BUCKETS][*taken - 1])
            }
            Self::Heap(heap) => heap.pop().map(|Reverse((_, id))| id),
        };
        popped.expect("a state is waiting")
    }
}
