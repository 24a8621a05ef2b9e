//! Tells what was found: the input, both answers, the best route, a likely cause and a link.

use std::io::Write;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::program::{Fault, Program};
use super::{Finding, expected};
use crate::cli::answer::{finish, verdict};
use crate::cli::{Failure, drawing};
use crate::format::judge;
use crate::{Algorithm, Format, Maze, Mistake, Search, solve};

/// `!` and `*` are escaped too, so that a terminal sees one link and a shell expands nothing.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'@').remove(b':');
const MOST_LINES: usize = 12;

/// A classic way to be wrong, which the engine can act out.
pub(super) struct Suspect {
    algorithm: Algorithm,
    mistake: Option<Mistake>,
    words: &'static str,
}

impl Suspect {
    pub fn answer(&self, maze: &Maze) -> String {
        let mistaken = self.mistake.and_then(|mistake| Search::mistaken(maze, self.algorithm, mistake).ok());
        verdict(maze.format(), finish(mistaken.unwrap_or_else(|| Search::new(maze, self.algorithm))).cost())
    }
}

pub(super) fn suspects(format: Format) -> &'static [Suspect] {
    const SNAKES: Suspect = Suspect {
        algorithm: Algorithm::Dijkstra,
        mistake: Some(Mistake::ForgetSnakes),
        words: "the visited set ignores which snakes are beaten (forget-snakes)",
    };
    const KEYS: Suspect = Suspect {
        algorithm: Algorithm::Dijkstra,
        mistake: Some(Mistake::ForgetKeys),
        words: "the visited set ignores which keys are held (forget-keys)",
    };
    const BFS: Suspect = Suspect {
        algorithm: Algorithm::Bfs,
        mistake: None,
        words: "plain BFS finds the fewest moves, but a fight costs more than a move",
    };
    const DOORS: Suspect = Suspect {
        algorithm: Algorithm::Flood,
        mistake: Some(Mistake::NoReturn),
        words: "the search never comes back to a door that it found locked (no-return)",
    };
    match format {
        Format::Hdu5025 => &[SNAKES, KEYS, BFS],
        Format::Nyoj82 => &[DOORS],
        _ => &[KEYS],
    }
}

pub(super) fn write(out: &mut dyn Write, finding: &Finding, program: &Program, site: &str) -> Result<(), Failure> {
    let Finding { cases, fault } = finding;
    let right: Vec<_> = cases.iter().map(expected).collect();
    writeln!(out, "{}", judge::write(cases))?;
    quote(out, "Right answer:", right.iter().map(String::as_str))?;
    let (mut case, mut answer) = (cases.len() - 1, None);
    match fault {
        Fault::Wrong(lines) if lines.is_empty() => writeln!(out, "Your program printed nothing.")?,
        Fault::Wrong(lines) => {
            quote(out, "Your answer:", lines.iter().map(String::as_str))?;
            case = (0..cases.len()).find(|&index| lines.get(index) != right.get(index)).unwrap_or(case);
            answer = lines.get(case).filter(|&line| *line != right[case]);
        }
        Fault::Crash(status, stderr) => quote(out, &format!("Your program crashed ({status})."), stderr.lines())?,
        Fault::Hang(timeout) => {
            writeln!(out, "Your program hung: it had not ended after {} s.", timeout.as_secs_f64())?;
        }
        Fault::EndlessOutput => writeln!(out, "Your program's output is endless: it was stopped after 1 MB.")?,
    }
    let maze = &cases[case];
    let best = Some(solve(maze)).filter(|best| best.limit().is_none());
    let (name, walk) =
        best.map_or_else(|| ("A route", finish(Search::new(maze, Algorithm::Flood))), |best| ("The best route", best));
    if walk.cost().is_some() {
        write!(out, "\n{name} for case {}:\n\n{}", case + 1, drawing::draw(maze, walk.route()))?;
    }
    let mut causes: Vec<_> =
        suspects(maze.format()).iter().filter(|suspect| Some(&suspect.answer(maze)) == answer).collect();
    if cases.len() > 1 && program.check(&cases[case..=case])?.is_none() {
        writeln!(out, "\nLikely cause: data left over between cases. Alone, case {} is answered rightly.", case + 1)?;
        causes.clear();
    }
    for (index, suspect) in causes.iter().enumerate() {
        writeln!(out, "{} {}.", if index == 0 { "\nLikely cause:" } else { "Or:" }, suspect.words)?;
    }
    Ok(writeln!(out, "\nWatch it: {}", link(site, maze, causes.first().copied()))?)
}

/// Prints someone's lines, with their control characters spelled out.
fn quote<'a>(out: &mut dyn Write, heading: &str, mut lines: impl Iterator<Item = &'a str>) -> std::io::Result<()> {
    writeln!(out, "{heading}")?;
    for line in lines.by_ref().take(MOST_LINES) {
        let shown =
            |symbol: char| if symbol.is_control() { symbol.escape_default().to_string() } else { symbol.into() };
        writeln!(out, "  {}", line.chars().take(200).map(shown).collect::<String>())?;
    }
    lines.next().map_or(Ok(()), |_| writeln!(out, "  ..."))
}

fn link(site: &str, maze: &Maze, cause: Option<&Suspect>) -> String {
    let text = format!("size:{}x{}\n{maze}", maze.rows(), maze.cols());
    let usual = if maze.format() == Format::Nyoj82 { Algorithm::Flood } else { Algorithm::Dijkstra };
    let algorithm = cause.map_or(usual, |cause| cause.algorithm);
    let mistake = cause.and_then(|cause| cause.mistake).map_or(String::new(), |mistake| format!("&mistake={mistake}"));
    let page = site.split('#').next().unwrap_or(site);
    format!("{page}#maze={}&algorithm={algorithm}{mistake}", utf8_percent_encode(text.trim_end(), ESCAPED))
}
