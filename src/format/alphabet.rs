//! The symbols of each format, and what they are in the own format.

use crate::maze::Format;

pub(super) struct Alphabet {
    pub format: Format,
    pub start: char,
    /// For error messages.
    pub listing: &'static str,
    /// The own symbol for each of the format's, or 0.
    own: [u8; 256],
}

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Alphabet {
    pub fn of(format: Format) -> Self {
        // The symbols that are the same in the own format, then pairs of the format's and the own.
        let (start, listing, same, renamed): (_, _, [&[u8]; 2], &[&[u8; 2]]) = match format {
            Format::Keymaze | Format::Leetcode864 => {
                ('@', ". # @ * ~ ! 1-9 a-z A-Z", [b".#@*~!123456789", LETTERS], &[])
            }
            Format::Hdu5025 => ('K', ". # K T S 1-9", [b".#", b"123456789"], &[b"K@", b"T*", b"S!"]),
            Format::Nyoj82 => ('S', ". X S G a-e A-E", [b".", b"abcdeABCDE"], &[b"S@", b"G*", b"X#"]),
            Format::Hdu1885 => ('*', ". # * X b y r g B Y R G", [b".#", b"byrgBYRG"], &[b"*@", b"X*"]),
        };
        let mut own = [0; 256];
        for &symbol in same.into_iter().flatten() {
            own[usize::from(symbol)] = symbol;
        }
        for &&[theirs, ours] in renamed {
            own[usize::from(theirs)] = ours;
        }
        Self { format, start, listing, own }
    }

    /// The own symbol for one of the format's, or 0 if it has no such symbol.
    pub fn own(&self, symbol: u8) -> u8 {
        self.own[usize::from(symbol)]
    }

    /// The format's symbol for an own one.
    pub fn theirs(&self, own: u8) -> Option<char> {
        self.own.iter().position(|&symbol| symbol == own).map(|symbol| char::from(symbol as u8))
    }

    /// Whether `text` has nothing but the format's symbols and spaces.
    pub fn spells(&self, text: &str) -> bool {
        text.bytes().all(|symbol| symbol.is_ascii_whitespace() || self.own(symbol) != 0)
    }
}
