//! HDU 5025, "Saving Tang Monk": collect keys 1 to M in order, and pay a minute for each snake, once.

use super::alphabet::Symbols;
use super::judge::{self, Bounds, Header, Judge};
use super::{Answers, Definition};
use crate::algorithm::Algorithm;
use crate::maze::{Doors, Goal};

pub(super) static DEFINITION: Definition = Definition {
    recognise: judge::recognise,
    read: judge::read,
    symbols: Symbols { listing: ". # K T S 1-9", unchanged: b".#123456789", renamed: &[*b"K@", *b"T*", *b"S!"] },
    rules: Some((Doors::Any, Goal::Exit)),
    answers: Answers { found: "{cost}", none: "impossible" },
    algorithm: Algorithm::Dijkstra,
    judge: Some(Judge {
        header: Header::SideAndKeys,
        precedence: 1,
        has_blank_lines: false,
        bounds: Bounds { sides: 1..=100, letters: b"", most_snakes: 5, has_one_goal: true, doors_have_keys: true },
    }),
};
