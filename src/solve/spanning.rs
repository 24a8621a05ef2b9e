//! The estimate over the network: the way to the nearest target, plus a minimum spanning tree of the targets.
//!
//! A *target* is something that must still be visited: a needed key, a numbered key, the goal. Where it
//! has copies, any will do. The rest of the route first reaches some target and then links them all, and
//! nothing that links them all is shorter than their minimum spanning tree. Distances are true ones with
//! every door open and no fights, so the estimate is never too high.

use super::Task;
use crate::job::pause;
use crate::maze::{Bits, GOAL, Spot, letter_of};

const FAR: u32 = u32::MAX / 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Item(u32),
    Numbered(u8),
    Goal,
}

pub(super) struct Spanning {
    targets: Vec<Target>,
    /// From each node to the nearest copy of each target.
    to_target: Vec<Vec<u32>>,
    /// Between the nearest copies of two targets.
    apart: Vec<Vec<u32>>,
    /// For each group of labels, a mask of the targets that remain and the length of their tree.
    trees: Vec<Option<(u128, u32)>>,
}

impl Spanning {
    pub async fn new(task: Task<'_>, points: &[Spot], edges: &[Vec<(u32, u32)>], needed: u32) -> Self {
        let distance = all_distances(edges).await;
        let target_at = |spot: Spot| match task.world.symbol(spot) {
            GOAL => Some(Target::Goal),
            digit @ b'1'..=b'9' => Some(Target::Numbered(digit - b'0')),
            key @ b'a'..=b'z' if needed >> letter_of(key) & 1 == 1 => Some(Target::Item(task.world.item(spot))),
            _ => None,
        };
        let mut targets = Vec::new();
        let mut copies: Vec<Vec<usize>> = Vec::new();
        for (node, target) in
            points.iter().enumerate().skip(1).filter_map(|(node, &spot)| Some((node, target_at(spot)?)))
        {
            if let Some(index) = targets.iter().position(|&known| known == target) {
                copies[index].push(node);
            } else {
                targets.push(target);
                copies.push(vec![node]);
            }
        }
        let nearest = |nodes: &[usize], distance: &dyn Fn(usize) -> u32| {
            nodes.iter().map(|&node| distance(node)).fold(FAR, u32::min)
        };
        let to_target: Vec<Vec<_>> = distance
            .iter()
            .map(|from| copies.iter().map(|nodes| nearest(nodes, &|node| from[node])).collect())
            .collect();
        let apart = copies
            .iter()
            .map(|nodes| (0..targets.len()).map(|other| nearest(nodes, &|node| to_target[node][other])).collect())
            .collect();
        Self { targets, to_target, apart, trees: Vec::new() }
    }

    pub fn estimate(&mut self, node: usize, group: usize, keys: Bits) -> u32 {
        if self.trees.len() <= group {
            self.trees.resize(group + 1, None);
        }
        let (mut remaining, tree) = self.trees[group].unwrap_or_else(|| self.tree(keys));
        self.trees[group] = Some((remaining, tree));
        let mut nearest = if remaining == 0 { 0 } else { FAR };
        while remaining != 0 {
            nearest = nearest.min(self.to_target[node][remaining.trailing_zeros() as usize]);
            remaining &= remaining - 1;
        }
        nearest.saturating_add(tree)
    }

    /// Prim's algorithm over the targets that remain. The goal cannot come first while a key is missing,
    /// so it is in the mask only when it is alone.
    fn tree(&self, keys: Bits) -> (u128, u32) {
        let remains = |&index: &usize| match self.targets[index] {
            Target::Item(item) => keys.items >> item & 1 == 0,
            Target::Numbered(number) => number > keys.numbered,
            Target::Goal => true,
        };
        let mut outside: Vec<_> = (0..self.targets.len()).filter(remains).map(|index| (FAR, index)).collect();
        let may_be_next = |&&(_, index): &&(u32, usize)| self.targets[index] != Target::Goal || outside.len() == 1;
        let mask = outside.iter().filter(may_be_next).fold(0, |mask, &(_, index)| mask | 1 << index);
        let mut length = 0_u32;
        let mut joined = outside.pop();
        while let Some((_, newest)) = joined {
            let mut best = (FAR, 0);
            for (place, (gap, index)) in outside.iter_mut().enumerate() {
                *gap = self.apart[newest][*index].min(*gap);
                best = if *gap < best.0 { (*gap, place) } else { best };
            }
            joined = (!outside.is_empty()).then(|| outside.swap_remove(best.1));
            length = length.saturating_add(joined.map_or(0, |(gap, _)| gap));
        }
        (mask, length)
    }
}

/// The Floyd-Warshall algorithm. Entering a point costs at least 1.
async fn all_distances(edges: &[Vec<(u32, u32)>]) -> Vec<Vec<u32>> {
    let mut distance = vec![vec![FAR; edges.len()]; edges.len()];
    for (node, edges) in edges.iter().enumerate() {
        distance[node][node] = 0;
        for &(next, between) in edges {
            distance[node][next as usize] = between + 1;
        }
    }
    for via in 0..edges.len() {
        let onwards = distance[via].clone();
        for row in &mut distance {
            let first = row[via];
            row.iter_mut().zip(&onwards).for_each(|(direct, rest)| *direct = (*direct).min(first + rest));
        }
        pause().await;
    }
    distance
}
