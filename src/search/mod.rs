//! The step-able search: textbook algorithms, one state at a time, with a history that can be sought.
//!
//! - [`layered`] is the one loop of BFS, Dijkstra, A*, DFS and greedy, which differ only in their [`frontier`].
//! - [`flood`] answers yes or no on a single layer.
//! - [`history`] records every entry to the frontier. Steps ([`replay`]) and pictures ([`picture`]) are
//!   read back from it, so seeking costs nothing and stepping makes no objects.

mod finds;
mod flood;
mod frontier;
mod history;
mod inspect;
mod layered;
mod picture;
mod replay;
mod step;
mod tour;

use std::sync::Arc;

use self::flood::Flood;
use self::history::History;
pub(crate) use self::inspect::{Fate, Visit};
use self::layered::Layered;
pub(crate) use self::picture::{Look, Picture};
pub use self::step::{Move, MoveResult, State, Step};
use crate::diagnostic::{Code, Diagnostic};
use crate::job::SLICE;
use crate::maze::{Cell, Inventory, Maze, World};
use crate::outcome::{DEFAULT_MEMORY, Limit, MOST_MEMORY, Outcome, Status};
use crate::store::has_room;

named! {
    /// The order in which states leave the frontier.
    Algorithm as "algorithm" {
        /// First in, first out. Finds the fewest moves, which mud or snakes can make too costly.
        Bfs = "bfs",
        /// Lowest cost. Finds the least cost.
        Dijkstra = "dijkstra",
        /// Lowest cost plus estimate. Finds the least cost in fewer steps.
        AStar = "astar",
        /// Last in, first out. Finds some route.
        Dfs = "dfs",
        /// Lowest estimate. Finds some route.
        Greedy = "greedy",
        /// First in, first out on one layer, with locked doors waiting. Finds whether there is a route.
        Flood = "flood",
    }
}

impl Algorithm {
    /// Whether its answer is always the right one.
    pub(crate) fn is_exact(self) -> bool {
        matches!(self, Self::Dijkstra | Self::AStar | Self::Flood)
    }
}

named! {
    /// A classic bug, made on purpose.
    Mistake as "mistake" {
        /// The visited set ignores keys.
        ForgetKeys = "forget-keys",
        /// The visited set ignores snakes.
        ForgetSnakes = "forget-snakes",
        /// [`Algorithm::Flood`] never comes back to a locked door.
        NoReturn = "no-return",
    }
}

/// How the last step left the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum End {
    Goal,
    Exhausted,
    Stopped(Limit),
}

#[derive(Debug)]
enum Engine {
    Layered(Layered),
    Flood(Flood),
}

/// A lazy run of one algorithm on one maze.
///
/// ```
/// use keymaze::{Algorithm, Cell, Event, Search};
///
/// let maze = &keymaze::parse("@aA*")?[0];
/// let mut search = Search::new(maze, Algorithm::Dijkstra);
///
/// // The first step takes out the start. Its move to the right picks up a key, and so changes layer.
/// let step = search.next().unwrap();
/// assert_eq!(step.state().cell(), Cell::new(0, 0));
/// let right = step.moves()[1];
/// assert!(matches!(right.event(), Some(Event::Key { key: 'a', .. })));
/// assert_eq!(right.state().layer(), 1);
///
/// search.advance(100);
/// assert_eq!(search.outcome().unwrap().route().len(), 4);
/// search.seek(0);
/// assert_eq!(search.next(), Some(step));
/// # Ok::<(), keymaze::Diagnostic>(())
/// ```
#[derive(Debug)]
pub struct Search {
    pub(crate) world: Arc<World>,
    pub(crate) algorithm: Algorithm,
    pub(crate) mistake: Option<Mistake>,
    history: History,
    /// `None` for a maze that is past a limit from the outset.
    engine: Option<Engine>,
    end: Option<End>,
    memory: usize,
    position: u32,
}

impl Search {
    /// A search that has taken no step yet.
    pub fn new(maze: &Maze, algorithm: Algorithm) -> Self {
        Self::start(maze, algorithm, None, DEFAULT_MEMORY)
    }

    /// A search that makes a classic mistake.
    ///
    /// # Errors
    /// If the algorithm has no place for that mistake.
    pub fn mistaken(maze: &Maze, algorithm: Algorithm, mistake: Mistake) -> Result<Self, Diagnostic> {
        if (algorithm == Algorithm::Flood) != (mistake == Mistake::NoReturn) {
            return Err(Diagnostic::new(Code::WrongMistake, &[&mistake, &algorithm]));
        }
        Ok(Self::start(maze, algorithm, Some(mistake), DEFAULT_MEMORY))
    }

    fn start(maze: &Maze, algorithm: Algorithm, mistake: Option<Mistake>, memory: usize) -> Self {
        let world = Arc::new(World::new(maze));
        let mut history = History::new(&world);
        let engine = if algorithm == Algorithm::Flood {
            Ok(Engine::Flood(Flood::new(&world, mistake)))
        } else {
            Layered::new(&world, &mut history, algorithm, mistake, memory).map(Engine::Layered)
        };
        let end = engine.as_ref().err().map(|&limit| End::Stopped(limit));
        Self { world, algorithm, mistake, history, engine: engine.ok(), end, memory, position: 0 }
    }

    /// Lets the search use `bytes` of memory, at most 1 GB, instead of 256 MB.
    #[must_use]
    pub fn within(self, bytes: usize) -> Self {
        Self { memory: bytes.min(MOST_MEMORY), ..self }
    }

    /// The position, which is also the index of the next step. (`position` is a method of every iterator.)
    pub fn steps_taken(&self) -> usize {
        self.position as usize
    }

    /// Takes up to `steps` steps without describing them, and returns how many it took.
    pub fn advance(&mut self, steps: usize) -> usize {
        let before = self.steps_taken();
        self.seek(before.saturating_add(steps));
        self.steps_taken() - before
    }

    /// Goes backwards or forwards to `position`, or to the end if that comes first.
    pub fn seek(&mut self, position: usize) {
        let position = u32::try_from(position).unwrap_or(u32::MAX);
        self.explore(position);
        self.position = position.min(self.explored());
    }

    /// Extends the history to `target` steps, leaving the position where it is.
    pub(crate) fn explore(&mut self, target: u32) {
        // In slices, because a browser swaps in its optimised code only between calls.
        while self.end.is_none() && self.explored() < target {
            let steps = target.min(self.explored() + SLICE as u32);
            self.end = match &mut self.engine {
                Some(Engine::Layered(layered)) => layered.run(&self.world, &mut self.history, steps, self.memory),
                Some(Engine::Flood(flood)) => flood.run(&self.world, &mut self.history, steps, self.memory),
                None => None,
            };
        }
    }

    /// How many steps the history holds.
    pub(crate) fn explored(&self) -> u32 {
        self.history.steps()
    }

    /// `None` until the last step has been taken; seeking back does not undo it.
    pub fn status(&self) -> Option<Status> {
        self.end.map(|end| match end {
            End::Goal => Status::Found,
            End::Exhausted => Status::Unreachable,
            End::Stopped(_) => Status::Limit,
        })
    }

    /// Like [`status`](Self::status), with the route, which is built at each call. If the route would not
    /// fit in memory, this is a limit although the status is not.
    pub fn outcome(&self) -> Option<Outcome> {
        Some(match (self.end?, &self.engine) {
            (End::Goal, Some(Engine::Flood(flood))) => tour::walk(&self.world, &self.history, flood, self.memory),
            (End::Goal, _) => {
                let last = self.history.taken_at(self.explored() - 1);
                let cost = self.history.entry(last).cost;
                // The route may double while it is built, and is copied for whoever asked.
                if !has_room(4 * size_of::<Cell>() * cost.min(self.explored()) as usize) {
                    return Some(Outcome::stopped(Limit::Memory));
                }
                Outcome::found(cost, self.route_to(last))
            }
            (End::Exhausted, _) => Outcome::unreachable(),
            (End::Stopped(limit), _) => Outcome::stopped(limit),
        })
    }

    /// What a layer holds, or `None` if the search has not found so many. The one layer of
    /// [`Algorithm::Flood`] holds what has been found up to the position.
    pub fn inventory(&self, layer: usize) -> Option<Inventory> {
        let layer = u32::try_from(layer).ok().filter(|&layer| layer < self.history.layers())?;
        Some(
            self.with_holdings(Some(layer), self.history.moment(self.position), |held| {
                Inventory::of(&self.world, held)
            }),
        )
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        (self.advance(1) == 1).then(|| self.step(self.position - 1))
    }
}
