//! Whether a finished run is right, and if not, what is to blame.

use std::sync::Arc;

use super::no_route::{Cause, no_route};
use super::wrong_turn::{WrongTurn, wrong_turn};
use crate::algorithm::Algorithm;
use crate::job::{SLICE, pause};
use crate::maze::{Cost, Maze};
use crate::outcome::{DEFAULT_MEMORY, Limit, Outcome, Status};
use crate::record::Reader;
use crate::search::Search;
use crate::solve::solve_from_start;
use crate::store::has_room;

/// What a run is held against.
pub(crate) struct Evidence {
    own: Outcome,
    best: Outcome,
    /// The outcome of the same algorithm without the mistake, if the run makes one.
    faultless: Option<Outcome>,
    /// Why there is no route, if the run found none and there is none.
    causes: Vec<Cause>,
}

pub(crate) struct Verdict {
    /// The right answer, or the limit that hides it. For a flood it is any legal walk.
    pub best: Outcome,
    pub causes: Vec<Cause>,
    /// Whether the answer is worse than the best. `None` if a limit hides that.
    pub is_wrong: Option<bool>,
    /// Whether it is worse than it would be without the mistake. `None` without a mistake, or at a limit.
    pub is_harmed: Option<bool>,
    /// The cost that the algorithm finds without the mistake.
    pub faultless: Option<Cost>,
    pub wrong_turn: Option<WrongTurn>,
}

impl Evidence {
    /// The work of gathering it, or `None` if the search has not ended.
    pub fn gather(search: &Search) -> Option<impl Future<Output = Self> + use<>> {
        let (own, world) = (search.outcome()?, Arc::clone(&search.record.space.world));
        let (algorithm, is_mistaken) = (search.record.algorithm, search.record.mistake.is_some());
        Some(async move {
            let is_trusted = !is_mistaken && (algorithm.is_exact() || own.status() != Status::Found);
            let best = if is_trusted {
                own.clone()
            } else if algorithm.is_yes_or_no() {
                whole_run(&world.maze, algorithm).await
            } else {
                solve_from_start(Arc::clone(&world), DEFAULT_MEMORY).await
            };
            let faultless = match is_mistaken {
                true if algorithm.is_exact() => Some(best.clone()),
                true => Some(whole_run(&world.maze, algorithm).await),
                false => None,
            };
            let causes = if own.status() == Status::Unreachable { no_route(&world).await } else { Vec::new() };
            Self { own, best, faultless, causes }
        })
    }

    /// The verdict on the search that it was gathered for.
    pub fn verdict(self, run: Reader) -> Verdict {
        let is_worse_than = |other: &Outcome| match (self.own.status(), other.status()) {
            (Status::Unreachable, _) => Some(self.causes.is_empty()),
            (Status::Found, _) if run.record.algorithm.is_yes_or_no() => Some(false),
            (Status::Found, Status::Found) => Some(self.own.cost() > other.cost()),
            _ => None,
        };
        let is_wrong = is_worse_than(&self.best);
        Verdict {
            is_wrong,
            is_harmed: self.faultless.as_ref().and_then(is_worse_than),
            faultless: self.faultless.as_ref().and_then(Outcome::cost),
            wrong_turn: if is_wrong == Some(true) { wrong_turn(run, self.best.route()) } else { None },
            best: self.best,
            causes: self.causes,
        }
    }
}

async fn whole_run(maze: &Maze, algorithm: Algorithm) -> Outcome {
    /// The most that a search takes before its first step, for each cell.
    const BYTES_TO_START: usize = 12;
    if !has_room(BYTES_TO_START * maze.rows() * maze.cols()) {
        return Outcome::stopped(Limit::Memory);
    }
    let mut search = Search::new(maze, algorithm);
    loop {
        search.advance(SLICE);
        if let Some(outcome) = search.outcome() {
            return outcome;
        }
        pause().await;
    }
}
