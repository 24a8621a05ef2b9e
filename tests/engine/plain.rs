//! The rules written once more, as plainly as possible, sharing no code with the crate.

use std::collections::{BTreeSet, HashSet};
use std::fmt;

pub type Place = (i32, i32);

#[derive(Clone, Debug)]
pub struct Plain {
    pub grid: Vec<Vec<char>>,
    pub all_keys: bool,
    pub goal_is_keys: bool,
    pub mud: u32,
    pub fight: u32,
    pub numbered: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Walker {
    pub at: Place,
    numbered: u32,
    /// The cells of the keys and snakes that have been entered.
    taken: BTreeSet<Place>,
}

impl Plain {
    fn tile(&self, (row, col): Place) -> char {
        self.grid.get(row as usize).and_then(|cells| cells.get(col as usize)).copied().unwrap_or('#')
    }

    fn places(&self, tile: char) -> Vec<Place> {
        let all = (0..self.grid.len() as i32).flat_map(|row| (0..self.grid[0].len() as i32).map(move |col| (row, col)));
        all.filter(|&place| self.tile(place) == tile).collect()
    }

    pub fn start(&self) -> Walker {
        Walker { at: self.places('@')[0], numbered: 0, taken: BTreeSet::new() }
    }

    fn has_keys(&self, walker: &Walker, key: char) -> bool {
        let held = walker.taken.iter().filter(|&&place| self.tile(place) == key).count();
        if self.all_keys { held == self.places(key).len() } else { held > 0 }
    }

    pub fn is_done(&self, walker: &Walker) -> bool {
        let has_every_key =
            || self.grid.iter().flatten().all(|&tile| !tile.is_lowercase() || self.has_keys(walker, tile));
        walker.numbered == self.numbered
            && if self.goal_is_keys { has_every_key() } else { self.tile(walker.at) == '*' }
    }

    pub fn enter(&self, walker: &Walker, to: Place) -> Option<(Walker, u32)> {
        let tile = self.tile(to);
        if tile == '#' || tile.is_uppercase() && !self.has_keys(walker, tile.to_ascii_lowercase()) {
            return None;
        }
        let mut next = Walker { at: to, ..walker.clone() };
        let mut cost = if tile == '~' { self.mud } else { 1 };
        if tile == '!' && next.taken.insert(to) {
            cost += self.fight;
        }
        if tile.is_lowercase() {
            next.taken.insert(if self.all_keys { to } else { self.places(tile)[0] });
        }
        if tile.to_digit(10) == Some(walker.numbered + 1) && walker.numbered < self.numbered {
            next.numbered += 1;
        }
        Some((next, cost))
    }

    /// For mazes with too many states to list. Every move can be walked back and no key is ever lost, so the
    /// walker may as well fetch whatever is in reach, until nothing new is.
    pub fn can_be_done(&self) -> bool {
        let mut walker = self.start();
        'fetch: loop {
            let (mut open, mut seen) = (vec![walker.clone()], HashSet::new());
            while let Some(here) = open.pop() {
                if self.is_done(&here) {
                    return true;
                }
                if (here.numbered, &here.taken) != (walker.numbered, &walker.taken) {
                    walker = here;
                    continue 'fetch;
                }
                let (row, col) = here.at;
                let near = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)];
                open.extend(
                    near.into_iter().filter(|&to| seen.insert(to)).filter_map(|to| Some(self.enter(&here, to)?.0)),
                );
            }
            return false;
        }
    }

    pub fn least_cost(&self) -> Option<u32> {
        self.least(self.start(), |cost| cost)
    }

    /// Dijkstra's algorithm, with each move's cost passed through `weigh`.
    pub fn least(&self, from: Walker, weigh: fn(u32) -> u32) -> Option<u32> {
        let mut frontier = BTreeSet::from([(0, from)]);
        let mut done = HashSet::new();
        while let Some((cost, walker)) = frontier.pop_first() {
            if self.is_done(&walker) {
                return Some(cost);
            }
            if done.insert(walker.clone()) {
                let (row, col) = walker.at;
                for to in [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)] {
                    frontier.extend(self.enter(&walker, to).map(|(next, step)| (cost + weigh(step), next)));
                }
            }
        }
        None
    }

    /// Asserts that the outcome's route is legal, ends as soon as it is done, and costs what it says.
    pub fn replay(&self, outcome: &keymaze::Outcome) {
        let Some(stated) = super::cost(outcome) else { return assert_eq!(outcome.route(), []) };
        let route: Vec<_> = outcome.route().iter().map(|cell| (cell.row(), cell.col())).collect();
        let (mut walker, mut total) = (self.start(), 0);
        assert_eq!(route[0], walker.at, "{self}");
        for &to in &route[1..] {
            assert!(!self.is_done(&walker), "the route goes on past the goal in\n{self}");
            assert_eq!(to.0.abs_diff(walker.at.0) + to.1.abs_diff(walker.at.1), 1, "{self}");
            let (next, cost) = self.enter(&walker, to).unwrap_or_else(|| panic!("{to:?} is blocked in\n{self}"));
            (walker, total) = (next, total + cost);
        }
        assert!(self.is_done(&walker), "{self}");
        assert_eq!(total, stated, "{self}");
    }

    pub fn maze(&self) -> keymaze::Maze {
        super::maze(&self.to_string())
    }
}

impl fmt::Display for Plain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "doors: {}", if self.all_keys { "all" } else { "any" })?;
        writeln!(f, "goal: {}", if self.goal_is_keys { "keys" } else { "exit" })?;
        writeln!(f, "mud: {}\nfight: {}\nnumbered: {}", self.mud, self.fight, self.numbered)?;
        self.grid.iter().try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}
