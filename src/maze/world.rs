//! A maze laid out for walking, with the one function that says what a move does: [`World::enter`].

use super::{
    Cell, Doors, Event, FLOOR, GOAL, Gain, Goal, Holdings, KeyCount, LETTERS, MUD, Maze, Rules, SNAKE, START, WALL,
    letter_of,
};

/// A cell as an index into a grid that is ringed with wall, so that no move needs a bounds test.
pub(crate) type Spot = u32;

/// What happens on trying to enter a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passage {
    Wall,
    Locked,
    Open { cost: u32, gain: Option<Gain> },
}

#[derive(Debug)]
pub(crate) struct World {
    pub maze: Maze,
    pub rules: Rules,
    pub start: Spot,
    /// One more than the columns: a single column of wall serves as both the left and the right edge.
    pub width: u32,
    symbols: Vec<u8>,
    /// Every goal, snake, key and door, in reading order.
    pub landmarks: Vec<Spot>,
    /// The first items, in reading order.
    snakes: Vec<Spot>,
    /// The remaining items, in reading order: every key under `doors: all`, else the first of each letter.
    keys: Vec<Spot>,
    letters: [Letter; LETTERS],
}

/// The tracked keys of one letter.
#[derive(Clone, Copy, Debug, Default)]
struct Letter {
    count: u32,
    first_item: u32,
    mask: u64,
}

impl World {
    /// The most items that fit in [`super::Bits`].
    pub const MOST_ITEMS: usize = 64;
    pub const FLOOR_COST: u32 = 1;

    pub fn new(maze: &Maze) -> Self {
        let width = maze.cols + 1;
        let mut symbols = vec![WALL; (maze.rows() + 2) * width];
        for (padded, row) in symbols[width..].chunks_mut(width).zip(maze.symbols.chunks(maze.cols)) {
            padded[..maze.cols].copy_from_slice(row);
        }
        let mut world = Self {
            maze: maze.clone(),
            rules: maze.rules,
            start: 0,
            width: width as u32,
            landmarks: Vec::new(),
            snakes: Vec::new(),
            keys: Vec::new(),
            letters: [Letter::default(); LETTERS],
            symbols,
        };
        world.list_landmarks();
        world.number_keys();
        world
    }

    fn list_landmarks(&mut self) {
        // Indexed by symbol. A lookup, because a branch on "wall or floor" would be mispredicted all the time.
        let mut plain = [false; 256];
        for symbol in [FLOOR, WALL, MUD] {
            plain[usize::from(symbol)] = true;
        }
        for (spot, &symbol) in (0..).zip(&self.symbols).filter(|&(_, &symbol)| !plain[usize::from(symbol)]) {
            if symbol == START {
                self.start = spot;
                continue;
            }
            self.landmarks.push(spot);
            if symbol == SNAKE {
                self.snakes.push(spot);
            }
        }
    }

    fn number_keys(&mut self) {
        for &spot in &self.landmarks {
            let symbol = self.symbols[spot as usize];
            if !symbol.is_ascii_lowercase() {
                continue;
            }
            let item = (self.snakes.len() + self.keys.len()) as u32;
            let letter = &mut self.letters[letter_of(symbol)];
            if letter.count == 0 {
                letter.first_item = item;
            } else if self.rules.doors == Doors::Any {
                continue;
            }
            letter.count += 1;
            letter.mask |= 1_u64.checked_shl(item).unwrap_or(0);
            self.keys.push(spot);
        }
    }

    /// What entering `spot` does to a walker who holds `held`.
    #[inline(always)]
    pub fn enter<H: Holdings + ?Sized>(&self, spot: Spot, held: &H) -> Passage {
        match self.symbol(spot) {
            FLOOR => Passage::Open { cost: Self::FLOOR_COST, gain: None },
            WALL => Passage::Wall,
            symbol => self.enter_rare(symbol, spot, held),
        }
    }

    #[inline(never)]
    fn enter_rare<H: Holdings + ?Sized>(&self, symbol: u8, spot: Spot, held: &H) -> Passage {
        let open = |gain| Passage::Open { cost: 1, gain };
        match symbol {
            MUD => Passage::Open { cost: self.rules.mud.into(), gain: None },
            SNAKE => match self.item(spot) {
                item if held.has(item) => open(None),
                item => Passage::Open { cost: 1 + u32::from(self.rules.fight), gain: Some(Gain::Snake { item }) },
            },
            b'1'..=b'9' => {
                let number = symbol - b'0';
                open((number == held.numbered() + 1 && number <= self.rules.numbered).then_some(Gain::Numbered))
            }
            b'a'..=b'z' => {
                let item = self.item(spot);
                open((!held.has(item)).then_some(Gain::Key { letter: symbol - b'a', item }))
            }
            b'A'..=b'Z' if !self.opens(letter_of(symbol), held) => Passage::Locked,
            _ => open(None),
        }
    }

    /// Whether a walker who stands on `spot` with `held` has finished.
    #[inline(always)]
    pub fn is_goal<H: Holdings + ?Sized>(&self, spot: Spot, held: &H) -> bool {
        (self.symbol(spot) == GOAL || self.rules.goal == Goal::Keys) && self.has_enough(held)
    }

    /// Whether `held` is all that the goal asks for.
    pub fn has_enough<H: Holdings + ?Sized>(&self, held: &H) -> bool {
        held.numbered() == self.rules.numbered
            && (self.rules.goal == Goal::Exit
                || (0..LETTERS).all(|letter| held.keys(self, letter) == self.letters[letter].count))
    }

    pub fn opens<H: Holdings + ?Sized>(&self, letter: usize, held: &H) -> bool {
        let lock = self.lock(letter, held);
        lock.have >= lock.need
    }

    pub fn lock<H: Holdings + ?Sized>(&self, letter: usize, held: &H) -> KeyCount {
        let need = if self.rules.doors == Doors::Any { 1 } else { self.letters[letter].count };
        KeyCount { key: char::from(b'a' + letter as u8), have: held.keys(self, letter), need }
    }

    /// What there is to tell about entering `spot` with `gain`.
    pub fn event(&self, spot: Spot, gain: Option<Gain>) -> Option<Event> {
        let symbol = char::from(self.symbol(spot));
        match gain {
            Some(Gain::Snake { item }) => Some(Event::Fight { snake: item + 1, extra: self.rules.fight() }),
            Some(_) => Some(Event::Key { key: symbol }),
            None => symbol.is_ascii_uppercase().then_some(Event::Door { door: symbol }),
        }
    }

    /// Whether the key at `spot` is held, the snake beaten or the door unlocked.
    pub fn is_spent(&self, spot: Spot, held: &dyn Holdings) -> bool {
        match self.symbol(spot) {
            SNAKE | b'a'..=b'z' => held.has(self.item(spot)),
            symbol @ b'1'..=b'9' => symbol - b'0' <= held.numbered(),
            symbol @ b'A'..=b'Z' => self.opens(letter_of(symbol), held),
            _ => false,
        }
    }

    /// The item of the snake or lettered key at `spot`.
    pub fn item(&self, spot: Spot) -> u32 {
        let rank = |spots: &[Spot]| spots.partition_point(|&other| other < spot) as u32;
        match self.symbol(spot) {
            SNAKE => rank(&self.snakes),
            key if self.rules.doors == Doors::Any => self.letters[letter_of(key)].first_item,
            _ => self.snakes.len() as u32 + rank(&self.keys),
        }
    }

    /// How many keys and snakes are tracked separately.
    pub fn items(&self) -> usize {
        self.snakes.len() + self.keys.len()
    }

    pub fn snakes(&self) -> usize {
        self.snakes.len()
    }

    pub fn snake_mask(&self) -> u64 {
        1_u64.checked_shl(self.snakes.len() as u32).map_or(u64::MAX, |next| next - 1)
    }

    pub fn letter_mask(&self, letter: usize) -> u64 {
        self.letters[letter].mask
    }

    /// Every landmark with this symbol.
    pub fn copies(&self, symbol: u8) -> impl Iterator<Item = Spot> + '_ {
        self.landmarks.iter().copied().filter(move |&spot| self.symbol(spot) == symbol)
    }

    #[inline(always)]
    pub fn symbol(&self, spot: Spot) -> u8 {
        self.symbols[spot as usize]
    }

    /// One more than the highest spot.
    pub fn spots(&self) -> usize {
        self.symbols.len()
    }

    /// Up, right, down, left.
    #[inline(always)]
    pub fn neighbours(&self, spot: Spot) -> [Spot; 4] {
        [spot - self.width, spot + 1, spot + self.width, spot - 1]
    }

    #[inline(always)]
    pub fn cell(&self, spot: Spot) -> Cell {
        Cell::new((spot / self.width) as i32 - 1, (spot % self.width) as i32)
    }

    /// The spot of a cell; for one outside the grid, the spot of a wall.
    pub fn spot(&self, cell: Cell) -> Spot {
        if self.maze.contains(cell) { (cell.row as u32 + 1) * self.width + cell.col as u32 } else { 0 }
    }
}
