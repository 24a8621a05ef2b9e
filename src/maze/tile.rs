//! Tiles, and the symbols of the own format in which a grid is stored.

pub(crate) const FLOOR: u8 = b'.';
pub(crate) const WALL: u8 = b'#';
pub(crate) const START: u8 = b'@';
pub(crate) const GOAL: u8 = b'*';
pub(crate) const MUD: u8 = b'~';
pub(crate) const SNAKE: u8 = b'!';

/// How many letters keys and doors can have.
pub(crate) const LETTERS: usize = 26;

/// The place in the alphabet of a key's or a door's letter.
pub(crate) fn letter_of(letter: char) -> usize {
    // In ASCII, a letter of either case ends in the five bits of its number.
    letter as usize % 32 - 1
}

/// The letter of the keys at a place in the alphabet.
pub(crate) fn key_of(letter: usize) -> char {
    char::from(b'a' + letter as u8)
}

/// What is in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// `.`
    Floor,
    /// `#`
    Wall,
    /// `@`
    Start,
    /// `*`
    Goal,
    /// `~`
    Mud,
    /// `!`
    Snake,
    /// `1` to `9`: keys that are picked up in order.
    Numbered(u8),
    /// `a` to `z`
    Key(char),
    /// `A` to `Z`
    Door(char),
}

impl Tile {
    pub(crate) fn of(symbol: u8) -> Self {
        /// Looking a tile up is quicker than telling its ranges apart each time.
        static TILES: [Tile; 128] = {
            let (mut tiles, mut symbol) = ([Tile::Wall; 128], 0);
            while symbol < 128 {
                tiles[symbol as usize] = Tile::decode(symbol);
                symbol += 1;
            }
            tiles
        };
        TILES[usize::from(symbol % 128)]
    }

    const fn decode(symbol: u8) -> Self {
        match symbol {
            FLOOR => Self::Floor,
            START => Self::Start,
            GOAL => Self::Goal,
            MUD => Self::Mud,
            SNAKE => Self::Snake,
            b'1'..=b'9' => Self::Numbered(symbol - b'0'),
            b'a'..=b'z' => Self::Key(symbol as char),
            b'A'..=b'Z' => Self::Door(symbol as char),
            _ => Self::Wall,
        }
    }

    pub(crate) fn symbol(self) -> u8 {
        match self {
            Self::Floor => FLOOR,
            Self::Wall => WALL,
            Self::Start => START,
            Self::Goal => GOAL,
            Self::Mud => MUD,
            Self::Snake => SNAKE,
            Self::Numbered(number) => b'0' + number,
            Self::Key(letter) | Self::Door(letter) => letter as u8,
        }
    }
}

/// Which symbols a grid has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Present(u128);

impl Present {
    pub fn among(symbols: &[u8]) -> Self {
        let mut seen = [false; 256];
        for &symbol in symbols {
            seen[usize::from(symbol)] = true;
        }
        Self((0..128).filter(|&symbol| seen[symbol]).fold(0, |mask, symbol| mask | 1 << symbol))
    }

    pub fn has(self, symbol: u8) -> bool {
        self.0 >> symbol & 1 == 1
    }

    pub fn has_lettered_key(self) -> bool {
        (b'a'..=b'z').any(|key| self.has(key))
    }
}
