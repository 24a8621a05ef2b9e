//! Reads a JSON array of `[maze, algorithm, mistake or null]` and prints each run's steps as a line of JSON,
//! for the test that native code and wasm take the same steps.

use keymaze::Search;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let runs: Vec<(String, String, Option<String>)> = serde_json::from_reader(std::io::stdin().lock())?;
    for (text, algorithm, mistake) in runs {
        let (maze, algorithm) = (&keymaze::parse(&text)?[0], algorithm.parse()?);
        let search = match mistake {
            Some(mistake) => Search::mistaken(maze, algorithm, mistake.parse()?)?,
            None => Search::new(maze, algorithm),
        };
        println!("{}", serde_json::to_string(&search.collect::<Vec<_>>())?);
    }
    Ok(())
}
