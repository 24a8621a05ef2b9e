//! The benchmark's inputs, from fixed seeds.

use fastrand::Rng;
use keymaze::{Generator, Style};

/// Puts each tile on a random floor cell.
fn scatter(cells: &mut [u8], tiles: impl Iterator<Item = u8>, rng: &mut Rng) {
    let mut floor: Vec<_> = (0..cells.len()).filter(|&at| cells[at] == b'.').collect();
    rng.shuffle(&mut floor);
    floor.into_iter().zip(tiles).for_each(|(at, tile)| cells[at] = tile);
}

fn lines(cells: &[u8], side: usize) -> String {
    cells.chunks(side).map(|row| String::from_utf8_lossy(row) + "\n").collect()
}

/// 24 maps of 100 x 100 with nine keys and five snakes, from open to three-tenths walls. In every third
/// the keys have up to four copies.
pub fn largest_hdu5025() -> String {
    let mut rng = Rng::with_seed(5025);
    let case = |(index, walls): (usize, u32)| {
        let mut cells: Vec<_> = (0..100 * 100).map(|_| if rng.u32(..100) < walls { b'#' } else { b'.' }).collect();
        let most = if index % 3 == 2 { 4 } else { 1 };
        let keys: Vec<_> = (b'1'..=b'9').flat_map(|key| std::iter::repeat_n(key, rng.usize(1..=most))).collect();
        scatter(&mut cells, b"KTSSSSS".iter().copied().chain(keys), &mut rng);
        format!("100 9\n{}", lines(&cells, 100))
    };
    [0, 10, 20, 30].into_iter().cycle().take(24).enumerate().map(case).collect::<String>() + "0 0\n"
}

/// Corridors of 81 x 81 with loops, and a key and a door of every letter. The keys lie in dead ends, in four
/// chains of a key behind the door of the one before. With no such order the peer would not finish.
pub fn twenty_six_keys(seed: u32) -> String {
    const SIDE: usize = 81;
    const CHAINS: u8 = 4;
    let mut rng = Rng::with_seed(seed.into());
    let carved = Generator::new(Style::Corridors, SIDE, SIDE).generate(seed).expect("the recipe is in range");
    let mut cells = carved.to_string().replace('\n', "").replace(['*', '@'], ".").into_bytes();
    let exits =
        |at: usize| [at - SIDE, at + 1, at + SIDE, at - 1].into_iter().filter(|&next| cells[next] == b'.').collect();
    let floor = (0..cells.len()).filter(|&at| cells[at] == b'.').map(|at| (at, exits(at)));
    let mut dead_ends: Vec<(usize, Vec<usize>)> = floor.filter(|(_, exits): &(_, Vec<_>)| exits.len() == 1).collect();
    rng.shuffle(&mut dead_ends);
    for (index, (end, exits)) in (0..26 + CHAINS).zip(dead_ends) {
        if index < 26 {
            cells[end] = b'a' + index;
        }
        if let Some(earlier) = index.checked_sub(CHAINS) {
            cells[exits[0]] = b'A' + earlier;
        }
    }
    scatter(&mut cells, std::iter::once(b'@'), &mut rng);
    lines(&cells, SIDE)
}
