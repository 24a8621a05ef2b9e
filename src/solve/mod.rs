//! The least cost as fast as possible, with no history and no resemblance to a textbook's steps.
//!
//! 1. A flood ([`reach`]) settles "unreachable" in time linear in the cells.
//! 2. A* with pruning ([`labels`]) runs over the cells ([`grid`]).
//! 3. If lettered keys make that multiply, the same search starts again over the points of interest
//!    alone ([`network`]), with a far better estimate ([`spanning`]).
//!
//! All of it starts from any state and runs in slices; see [`crate::job`].

mod grid;
mod labels;
mod legs;
mod network;
mod reach;
mod spanning;

use std::sync::Arc;

use self::grid::Grid;
use self::labels::cheapest;
use self::network::Network;
pub(crate) use self::reach::{Reach, reach};
use crate::estimate::{Estimate, needed_letters};
use crate::job::Job;
use crate::maze::{Bag, Bits, Goal, Maze, Spot, World, letter_of};
use crate::outcome::{DEFAULT_MEMORY, Limit, MOST_MEMORY, Outcome};

/// The least cost and a route that has it.
///
/// ```
/// let maze = &keymaze::parse("@21*")?[0];
/// assert_eq!(keymaze::solve(maze).cost(), Some(5.into()));
/// # Ok::<(), keymaze::Diagnostic>(())
/// ```
pub fn solve(maze: &Maze) -> Outcome {
    solve_within(maze, DEFAULT_MEMORY)
}

/// [`solve`] with `bytes` of memory, at most 1 GB, instead of 256 MB.
pub fn solve_within(maze: &Maze, bytes: usize) -> Outcome {
    Job::new(solve_from_start(Arc::new(World::new(maze)), bytes)).finish()
}

pub(crate) async fn solve_from_start(world: Arc<World>, memory: usize) -> Outcome {
    solve_from(&world, world.start, Bag::empty(&world), memory).await
}

/// Where a solve begins, and what it has to keep track of.
#[derive(Clone, Copy)]
struct Task<'a> {
    world: &'a World,
    from: Spot,
    /// With every item that makes no difference, so that none of them is ever picked up.
    held: Bits,
}

/// The least further cost for a walker on `from` who holds `held`.
pub(crate) async fn solve_from(world: &World, from: Spot, held: Bag, memory: usize) -> Outcome {
    if !reach(world, from, held.clone()).await.can_finish {
        return Outcome::unreachable();
    }
    if world.items() > World::MOST_ITEMS {
        return Outcome::stopped(Limit::Items);
    }
    let mut held = Bits::of(world, &held);
    held.items |= idle_items(world);
    least_cost(Task { world, from, held }, memory.min(MOST_MEMORY)).await.unwrap_or(Outcome::stopped(Limit::Memory))
}

/// Snakes that cost nothing to fight, and keys that neither a door nor the goal asks for.
fn idle_items(world: &World) -> u64 {
    let mut useful = if world.rules.fight == 0 { 0 } else { world.snake_mask() };
    for symbol in world.landmarks.iter().map(|&spot| world.symbol(spot)) {
        if symbol.is_ascii_uppercase() || symbol.is_ascii_lowercase() && world.rules.goal == Goal::Keys {
            useful |= world.letter_mask(letter_of(symbol));
        }
    }
    !useful
}

/// `None` if the memory runs out.
async fn least_cost(task: Task<'_>, memory: usize) -> Option<Outcome> {
    let world = task.world;
    let needed = needed_letters(world, task.from, task.held).await;
    let estimate = Estimate::new(world, needed, memory)?;
    let memory = memory - estimate.bytes();
    let points = Network::points(task);
    // Building the network walks the grid once for each point, so an easy maze is better off without.
    let trial = if points.is_some() { memory.min(32 * world.spots()) } else { memory };
    if let Some((cost, spots)) = cheapest(task, &mut Grid { world, estimate }, task.from, trial).await {
        return Some(Outcome::found(cost, spots.into_iter().map(|spot| world.cell(spot)).collect()));
    }
    let mut network = Network::new(task, points?, needed).await;
    let (cost, nodes) = cheapest(task, &mut network, 0, memory).await?;
    Some(Outcome::found(cost, network.route(&nodes, memory).await?))
}
