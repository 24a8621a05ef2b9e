//! Whether a case keeps what its judge's statement promises.

use crate::format::judge::{Header, Judge};
use crate::{Maze, Tile};

/// NYOJ 82 promises this; the others say nothing.
pub(super) const MOST_CASES: usize = 10;

pub(super) fn is_legal(judge: &Judge, maze: &Maze) -> bool {
    let bounds = &judge.bounds;
    let count = |tile: Tile| maze.symbols.iter().filter(|&&symbol| Tile::of(symbol) == tile).count();
    let has_key = |door: char| count(Tile::Door(door)) == 0 || count(Tile::Key(door.to_ascii_lowercase())) > 0;
    [maze.rows(), maze.cols()].iter().all(|side| bounds.sides.contains(side))
        && (judge.header != Header::SideAndKeys || maze.rows() == maze.cols())
        && count(Tile::Start) == 1
        && (!bounds.has_one_goal || count(Tile::Goal) == 1)
        && count(Tile::Snake) <= bounds.most_snakes
        && (maze.rules.numbered + 1..=9).all(|number| !maze.present.has(Tile::Numbered(number).symbol()))
        && (!bounds.doors_have_keys || bounds.letters.iter().all(|key| has_key(key.to_ascii_uppercase().into())))
}
