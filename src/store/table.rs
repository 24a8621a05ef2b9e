//! An array over (layer, place) that pays only for the parts that are used.

/// Runs of this many neighbouring places share a page.
const PAGE: usize = 32;

/// Maps a *key*, which packs a layer and a place into 32 bits, to an index.
#[derive(Debug)]
pub(crate) struct Table {
    place_bits: u32,
    /// The slots of the first layer, which nearly every search fills, need no pages.
    first: Vec<u32>,
    /// Where each run's page begins. All unused runs point to the first page, which stays empty.
    pages: Vec<u32>,
    /// An index plus one, or 0 for none.
    slots: Vec<u32>,
}

/// Appends `count` zeros. Growing by an eighth wastes far less than doubling.
#[inline(never)]
fn extend(list: &mut Vec<u32>, count: usize) {
    if list.len() + count > list.capacity() {
        list.reserve_exact(count.max(list.len() / 8).max(4 * PAGE));
    }
    list.resize(list.len() + count, 0);
}

impl Table {
    pub fn new(places: usize) -> Self {
        Self {
            place_bits: places.max(PAGE).next_power_of_two().ilog2(),
            first: vec![0; places],
            pages: Vec::new(),
            slots: vec![0; PAGE],
        }
    }

    pub fn add_layer(&mut self) {
        extend(&mut self.pages, (1 << self.place_bits) / PAGE);
    }

    /// Whether keys can tell `layers` layers apart.
    pub fn can_hold(&self, layers: usize) -> bool {
        layers <= (u32::MAX >> self.place_bits) as usize
    }

    #[inline(always)]
    pub fn key(&self, layer: u32, place: u32) -> u32 {
        layer << self.place_bits | place
    }

    /// The layer and the place.
    #[inline(always)]
    pub fn split(&self, key: u32) -> (u32, u32) {
        (key >> self.place_bits, key & ((1 << self.place_bits) - 1))
    }

    #[inline(always)]
    pub fn get(&self, key: u32) -> Option<u32> {
        match self.first.get(key as usize) {
            Some(slot) => slot.checked_sub(1),
            None => self.slots[self.pages[key as usize / PAGE] as usize + key as usize % PAGE].checked_sub(1),
        }
    }

    #[inline(always)]
    pub fn set(&mut self, key: u32, index: u32) {
        if let Some(slot) = self.first.get_mut(key as usize) {
            *slot = index + 1;
            return;
        }
        let page = &mut self.pages[key as usize / PAGE];
        if *page == 0 {
            *page = self.slots.len() as u32;
            extend(&mut self.slots, PAGE);
        }
        self.slots[*page as usize + key as usize % PAGE] = index + 1;
    }

    /// The most that it allocates at once, in growing by up to so many layers.
    pub fn growth(&self, layers: usize) -> usize {
        (self.slots.len() + self.pages.len() + (layers << self.place_bits) / PAGE) / 8 * 9 * size_of::<u32>()
    }

    #[inline(always)]
    pub fn bytes(&self) -> usize {
        (self.first.len() + (self.slots.len() + self.pages.len()) / 8 * 9) * size_of::<u32>()
    }
}
