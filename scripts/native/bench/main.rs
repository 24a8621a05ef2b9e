//! `bench hdu5025` prints an input of the largest HDU 5025 maps, and `bench keys SEED` a maze of 26 keys.
//! `bench race FILE ROUNDS` times `solve` and the peer on every case of a file, and prints the medians as JSON.

mod inputs;
mod peer;

use std::hint::black_box;
use std::time::Instant;

/// The median of `rounds` timings in milliseconds, and the answers.
fn time<T>(rounds: usize, work: impl Fn() -> T) -> (f64, T) {
    let mut timings: Vec<_> = (0..rounds).map(|_| (Instant::now(), black_box(work()), Instant::now())).collect();
    timings.sort_by_key(|&(start, _, end)| end - start);
    let (start, answers, end) = timings.swap_remove(rounds / 2);
    ((end - start).as_secs_f64() * 1000.0, answers)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["hdu5025"] => print!("{}", inputs::largest_hdu5025()),
        ["keys", seed] => print!("{}", inputs::twenty_six_keys(seed.parse()?)),
        ["race", file, rounds] => {
            let mazes = keymaze::parse(&std::fs::read_to_string(file)?)?;
            let (ours, answers) = time(31, || mazes.iter().map(|maze| keymaze::solve(maze).cost()).collect::<Vec<_>>());
            let (theirs, peer_answers) =
                time(rounds.parse()?, || mazes.iter().map(peer::least_cost).collect::<Vec<_>>());
            if answers != peer_answers {
                return Err(format!("the answers differ: {answers:?} and {peer_answers:?}").into());
            }
            println!("{}", serde_json::json!({ "ours": ours, "peer": theirs }));
        }
        _ => return Err("usage: bench hdu5025 | keys SEED | race FILE ROUNDS".into()),
    }
    Ok(())
}
