//! Seeded mazes for the property tests.

use crate::plain::Plain;

/// `count` mazes of up to `side` rows and columns, each with up to `most` tiles drawn from `tiles`.
pub fn mazes(seed: u64, count: usize, side: usize, tiles: &'static str, most: usize) -> impl Iterator<Item = Plain> {
    let mut rng = fastrand::Rng::with_seed(seed);
    std::iter::repeat_with(move || {
        let (rows, cols, walls) = (rng.usize(1..=side), rng.usize(2..=side), rng.u32(0..30));
        let mut ground = || match rng.u32(0..100) {
            roll if roll < walls => '#',
            90.. => '~',
            _ => '.',
        };
        let mut grid: Vec<Vec<char>> = (0..rows).map(|_| (0..cols).map(|_| ground()).collect()).collect();
        let scattered: Vec<_> = (0..rng.usize(0..=most))
            .map(|_| rng.choice(tiles.as_bytes()).map(|&tile| char::from(tile)).unwrap())
            .collect();
        for tile in scattered.into_iter().chain(['*', '@']) {
            grid[rng.usize(..rows)][rng.usize(..cols)] = tile;
        }
        let in_a_row = ('1'..='9').take_while(|digit| grid.iter().any(|row| row.contains(digit))).count() as u32;
        let numbered = if rng.u32(0..8) == 0 { rng.u32(0..3) } else { in_a_row };
        let (mud, fight) = (rng.u32(1..6), rng.choice([0, 1, 1, 2, 4, 9, 99]).unwrap());
        Plain { grid, all_keys: rng.bool(), goal_is_keys: rng.u32(0..3) == 0, mud, fight, numbered }
    })
    .take(count)
}

/// A bit of everything.
pub fn mixed(seed: u64, count: usize) -> impl Iterator<Item = Plain> {
    mazes(seed, count, 6, "!!!1123aabAABC*", 10)
}
