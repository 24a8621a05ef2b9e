//! The classic ways to be wrong, each of which the engine can act out.

use super::expected;
use crate::algorithm::Method;
use crate::{Algorithm, Format, Maze, Mistake, Search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Mistake(Mistake),
    /// Counts moves where they cost different amounts.
    PlainBfs,
}

impl Cause {
    /// Those that a solution of this format can have, the rarest first.
    pub(super) fn of(format: Format) -> &'static [Self] {
        let definition = format.definition();
        match &definition.judge {
            _ if definition.algorithm.is_yes_or_no() => &[Self::Mistake(Mistake::NoReturn)],
            Some(judge) if judge.bounds.most_snakes > 0 => {
                &[Self::Mistake(Mistake::ForgetSnakes), Self::Mistake(Mistake::ForgetKeys), Self::PlainBfs]
            }
            _ => &[Self::Mistake(Mistake::ForgetKeys)],
        }
    }

    /// Those that give this wrong answer to a case. Another bug may give it too.
    pub fn giving(maze: &Maze, answer: &str) -> Vec<Self> {
        let causes = Self::of(maze.format()).iter().copied();
        causes.filter(|cause| cause.answer(maze) == answer && answer != expected(maze)).collect()
    }

    /// The run that acts it out.
    pub fn run(self) -> (Algorithm, Option<Mistake>) {
        match self {
            Self::Mistake(mistake) => (mistake.usual_algorithm(), Some(mistake)),
            Self::PlainBfs => (Algorithm::Bfs, None),
        }
    }

    pub(super) fn answer(self, maze: &Maze) -> String {
        let (algorithm, mistake) = self.run();
        crate::format::answer(maze, Search::in_maze(maze, Method::usual(algorithm, mistake)).finish().cost())
    }
}
