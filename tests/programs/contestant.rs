//! `contestant JUDGE BUG` solves a judge's problem as a contestant might, with the named bug or with `none`.
//! It panics on any input that breaks a promise of that judge's statement.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashSet, VecDeque};

type Grid = Vec<Vec<u8>>;
type Place = (usize, usize);

fn places(grid: &Grid, tile: u8) -> Vec<Place> {
    let all = (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| (row, col)));
    all.filter(|&(row, col)| grid[row][col] == tile).collect()
}

fn neighbours(grid: &Grid, (row, col): Place, wall: u8) -> impl Iterator<Item = (Place, u8)> {
    let around = [(row.wrapping_sub(1), col), (row, col + 1), (row + 1, col), (row, col.wrapping_sub(1))];
    around
        .into_iter()
        .filter_map(move |(row, col)| Some(((row, col), *grid.get(row)?.get(col).filter(|&&tile| tile != wall)?)))
}

fn tang_monk(grid: &Grid, keys: u8, bug: &str) -> String {
    let snakes = places(grid, b'S');
    assert!(
        grid.len() <= 100
            && keys <= 9
            && snakes.len() <= 5
            && places(grid, b'K').len() == 1
            && places(grid, b'T').len() == 1
    );
    assert!(grid.iter().flatten().all(|tile| b".#KTS".contains(tile) || (b'1'..=b'0' + keys).contains(tile)));
    let mut frontier = BinaryHeap::from([Reverse((0, 0, places(grid, b'K')[0], 0, 0))]);
    let mut done = HashSet::new();
    while let Some(Reverse((rank, time, at, held, beaten))) = frontier.pop() {
        if !done.insert((
            at,
            if bug == "forget-keys" { 0 } else { held },
            if bug == "forget-snakes" { 0 } else { beaten },
        )) {
            continue;
        }
        if grid[at.0][at.1] == b'T' && held == keys {
            return format!("{time}");
        }
        let mut next = (time, held, beaten);
        for (to, tile) in neighbours(grid, at, b'#') {
            if bug != "copied-once" {
                next = (time, held, beaten);
            }
            if tile == b'T' && held < keys && bug == "goal-is-wall" {
                continue;
            }
            if tile == b'1' + next.1 && (bug != "one-copy" || places(grid, tile)[0] == to) {
                next.1 += 1;
            }
            match snakes.iter().position(|&snake| snake == to) {
                Some(snake) if next.2 >> snake & 1 == 0 || bug == "snakes-twice" => {
                    next = (next.0 + 2, next.1, next.2 | 1 << snake);
                }
                Some(_) => next.0 += 1,
                None => next.0 = time + 1,
            }
            frontier.push(Reverse((if bug == "bfs" { rank + 1 } else { next.0 }, next.0, to, next.1, next.2)));
        }
    }
    "impossible".into()
}

fn treasure(grid: &Grid, lacking: &mut [usize; 5], bug: &str) -> String {
    assert!([grid.len(), grid[0].len()].iter().all(|side| (2..20).contains(side)));
    assert!(places(grid, b'S').len() == 1 && places(grid, b'G').len() == 1);
    assert!(
        grid.iter()
            .flatten()
            .all(|tile| b".XSGabcde".contains(tile)
                || (b'A'..=b'E').contains(tile) && !places(grid, tile + 32).is_empty())
    );
    for (key, count) in (b'a'..).zip(lacking.iter_mut()) {
        *count = places(grid, key).len() + if bug == "left-over" { *count } else { 0 };
    }
    let mut queue = VecDeque::from(places(grid, b'S'));
    let mut seen: BTreeSet<_> = queue.iter().copied().collect();
    let mut waiting: [Vec<Place>; 5] = Default::default();
    while let Some(at) = queue.pop_front() {
        for (to, tile) in neighbours(grid, at, b'X').filter(|&(to, _)| seen.insert(to)) {
            let letter = usize::from(tile.to_ascii_lowercase().wrapping_sub(b'a'));
            match tile {
                b'G' => return "YES".into(),
                b'A'..=b'E' if lacking[letter] > 0 => {
                    if bug == "one-door" {
                        waiting[letter].clear();
                    }
                    waiting[letter].push(to);
                    continue;
                }
                b'a'..=b'e' => {
                    lacking[letter] = if bug == "any-key" { 0 } else { lacking[letter] - 1 };
                    if lacking[letter] == 0 && bug != "no-return" {
                        queue.extend(waiting[letter].drain(..));
                    }
                }
                _ => {}
            }
            queue.push_back(to);
        }
    }
    "NO".into()
}

fn key_task(grid: &Grid, bug: &str) -> String {
    assert!(grid.len() <= 100 && grid[0].len() <= 100 && places(grid, b'*').len() == 1);
    assert!(grid.iter().flatten().all(|tile| b".#*XbyrgBYRG".contains(tile)));
    let mut queue = VecDeque::from([(places(grid, b'*')[0], 0_u32, 0)]);
    let mut seen = HashSet::new();
    while let Some((at, held, steps)) = queue.pop_front() {
        for (to, tile) in neighbours(grid, at, b'#') {
            if tile == b'X' {
                return format!("Escape possible in {} steps.", steps + 1);
            }
            let held = if tile.is_ascii_lowercase() { held | 1 << (tile - b'a') } else { held };
            let is_locked = tile.is_ascii_uppercase() && held >> (tile - b'A') & 1 == 0;
            if !is_locked && seen.insert((to, if bug == "forget-keys" { 0 } else { held })) {
                queue.push_back((to, held, steps + 1));
            }
        }
    }
    "The poor student is trapped!".into()
}

fn main() {
    let args: Vec<_> = std::env::args().collect();
    let (judge, bug) = (args[1].as_str(), args[2].as_str());
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut lacking = [0; 5];
    for case in 0.. {
        let [rows, second]: [usize; 2] = std::array::from_fn(|_| words.next().unwrap().parse().unwrap());
        if rows == 0 {
            break;
        }
        let grid: Grid = words.by_ref().take(rows).map(Vec::from).collect();
        assert!(case < 10 && grid.iter().all(|row| row.len() == if judge == "hdu5025" { rows } else { second }));
        assert!(bug != "small-array" || rows < 100, "index out of bounds");
        let answer = match judge {
            "hdu5025" => tang_monk(&grid, second as u8, bug),
            "nyoj82" => treasure(&grid, &mut lacking, bug),
            _ => key_task(&grid, bug),
        };
        println!("{answer}");
    }
}
