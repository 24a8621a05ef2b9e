//! Tells what was found: the input, both answers, the best route, a likely cause and a link.

use std::io::Write;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::Finding;
use super::program::{Fault, Program};
use crate::check::{Cause, expected, first_wrong};
use crate::cli::{Failure, drawing};
use crate::format::judge;
use crate::{Algorithm, Maze, Mistake, Search, solve};

/// `!` and `*` are escaped too, so that a terminal sees one link and a shell expands nothing.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'@').remove(b':');
const MOST_LINES: usize = 12;

fn in_words(cause: Cause) -> &'static str {
    match cause {
        Cause::Mistake(Mistake::ForgetSnakes) => "the visited set ignores which snakes are beaten (forget-snakes)",
        Cause::Mistake(Mistake::ForgetKeys) => "the visited set ignores which keys are held (forget-keys)",
        Cause::Mistake(Mistake::NoReturn) => "the search never comes back to a door that it found locked (no-return)",
        Cause::PlainBfs => "plain BFS finds the fewest moves, but a fight costs more than a move",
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
            case = first_wrong(cases, lines);
            answer = lines.get(case);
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
        best.map_or_else(|| ("A route", Search::new(maze, Algorithm::Flood).finish()), |best| ("The best route", best));
    if walk.cost().is_some() {
        write!(out, "\n{name} for case {}:\n\n{}", case + 1, drawing::draw(maze, walk.route()))?;
    }
    let mut causes = answer.map_or(Vec::new(), |answer| Cause::giving(maze, answer));
    if cases.len() > 1 && program.check(&cases[case..=case])?.is_none() {
        writeln!(out, "\nLikely cause: data left over between cases. Alone, case {} is answered rightly.", case + 1)?;
        causes.clear();
    }
    for (index, &cause) in causes.iter().enumerate() {
        writeln!(out, "{} {}.", if index == 0 { "\nLikely cause:" } else { "Or:" }, in_words(cause))?;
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

fn link(site: &str, maze: &Maze, cause: Option<Cause>) -> String {
    let text = format!("size:{}x{}\n{maze}", maze.rows(), maze.cols());
    let (algorithm, mistake) = cause.map_or((maze.format().definition().algorithm, None), Cause::run);
    let mistake = mistake.map_or(String::new(), |mistake| format!("&mistake={mistake}"));
    let page = site.split('#').next().unwrap_or(site);
    format!("{page}#maze={}&algorithm={algorithm}{mistake}", utf8_percent_encode(text.trim_end(), ESCAPED))
}
