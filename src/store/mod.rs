//! Containers for millions of states. They grow in small steps, never by doubling, so their size is
//! close to what they hold.

mod blocks;
mod radix;
mod room;
mod table;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(crate) use blocks::Blocks;
pub(crate) use radix::RadixQueue;
pub(crate) use room::{Allowance, has_room};
pub(crate) use table::Table;

/// The values of the `most` lowest ranks, in order; of two equal ranks the lower value is first.
///
/// It sorts with the heap that the frontier needs anyway, which keeps the library's sort out of the wasm.
pub(crate) fn in_order(ranked: Vec<(u64, u32)>, most: usize) -> Vec<u32> {
    let mut heap: BinaryHeap<_> = ranked.into_iter().map(Reverse).collect();
    std::iter::from_fn(|| heap.pop()).take(most).map(|Reverse((_, value))| value).collect()
}
