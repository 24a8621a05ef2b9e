//! An array over (layer, place) that pays only for the parts that are used.

use super::Blocks;

/// Maps a *key*, which packs a layer and a place into 32 bits, to an index.
///
/// Runs of neighbouring places share a page. All unused runs point to page 0, which stays empty.
#[derive(Debug)]
pub(crate) struct Table {
    place_bits: u32,
    page_bits: u32,
    pages: Vec<u32>,
    /// An index plus one, or 0 for none.
    slots: Blocks<u32>,
}

impl Table {
    pub fn new(places: usize) -> Self {
        let place_bits = places.next_power_of_two().ilog2().max(3);
        // Small pages waste less where layers are many and thinly visited.
        let page_bits = (place_bits / 2).clamp(3, 6);
        let mut slots = Blocks::default();
        slots.grow(1 << page_bits);
        Self { place_bits, page_bits, pages: Vec::new(), slots }
    }

    pub fn add_layer(&mut self) {
        self.pages.resize(self.pages.len() + (1 << (self.place_bits - self.page_bits)), 0);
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
        self.slots[self.pages[(key >> self.page_bits) as usize] | key & ((1 << self.page_bits) - 1)].checked_sub(1)
    }

    #[inline(always)]
    pub fn set(&mut self, key: u32, index: u32) {
        let page = &mut self.pages[(key >> self.page_bits) as usize];
        if *page == 0 {
            *page = self.slots.grow(1 << self.page_bits);
        }
        self.slots[*page | key & ((1 << self.page_bits) - 1)] = index + 1;
    }

    #[inline(always)]
    pub fn bytes(&self) -> usize {
        // The list of pages is a plain vector, which may have doubled.
        self.slots.bytes() + 2 * size_of_val(self.pages.as_slice())
    }
}
