use keymaze::solve;

use crate::plain::Plain;
use crate::{cost, random};

fn agrees(mazes: impl Iterator<Item = Plain>) {
    let mut solved = 0;
    for plain in mazes {
        let outcome = solve(&plain.maze());
        assert_eq!(cost(&outcome), plain.least_cost(), "{plain}");
        plain.replay(&outcome);
        solved += usize::from(outcome.cost().is_some());
    }
    assert!(solved >= 50, "only {solved} had a route");
}

#[test]
fn agrees_with_the_plain_solver() {
    agrees(random::mixed(11, 3000));
}

#[test]
fn agrees_with_many_snakes() {
    agrees(random::mazes(12, 400, 5, "!!!!!!12aA", 14));
}

#[test]
fn agrees_with_many_copies_of_keys() {
    agrees(random::mazes(13, 200, 11, "111222333444", 100));
    agrees(random::mazes(14, 300, 6, "aaaabbbcABC", 11));
}

#[test]
fn agrees_with_many_letters_and_loops() {
    agrees(random::mazes(15, 500, 8, "abcdefABCDEF!12*", 14));
}
