//! A run's picture in the two forms that the board draws: pixels for small cells, records for large ones.

use js_sys::Uint8ClampedArray;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::run::Run;
use crate::Cell;
use crate::maze::{Spot, World};
use crate::search::Look;

/// A *shade* is a layer's hue times this, plus how deep the cost makes it. `www/board/palette.js` agrees.
const DEPTHS: u32 = 16;
const HUES: u32 = 8;

/// The part of the grid that is in view, sampled at every `stride`th cell.
pub(super) struct Window {
    top: i32,
    left: i32,
    rows: i32,
    cols: i32,
    stride: i32,
}

impl Window {
    /// From `[top, left, rows, cols, stride]`, kept within the grid.
    pub fn new(numbers: &[i32], world: &World) -> Self {
        let [top, left, rows, cols, stride] = numbers.try_into().unwrap_or_default();
        let (height, width, stride) = (world.maze.rows() as i32, world.maze.cols() as i32, stride.max(1));
        let (top, left) = (top.min(height - 1).max(0), left.min(width - 1).max(0));
        let fit = |count: i32, room: i32| count.min((room - 1) / stride + 1).max(1);
        Self { top, left, rows: fit(rows, height - top), cols: fit(cols, width - left), stride }
    }

    /// Calls `each` with every sampled spot and its index.
    #[inline(always)]
    pub fn scan(&self, world: &World, mut each: impl FnMut(usize, Spot)) {
        for row in 0..self.rows {
            let first = world.spot(Cell::new(self.top + row * self.stride, self.left));
            for col in 0..self.cols {
                each((row * self.cols + col) as usize, first + (col * self.stride) as u32);
            }
        }
    }

    /// The index of the sample that stands for a cell.
    pub fn index(&self, cell: Cell) -> Option<usize> {
        let (row, col) =
            ((cell.row - self.top).div_euclid(self.stride), (cell.col - self.left).div_euclid(self.stride));
        ((0..self.rows).contains(&row) && (0..self.cols).contains(&col)).then_some((row * self.cols + col) as usize)
    }

    pub fn len(&self) -> usize {
        (self.rows * self.cols) as usize
    }
}

/// The record of one large cell. `www/board/cells.js` reads the fields in this order.
#[derive(Clone, Copy)]
pub(super) struct Record {
    pub shade: i32,
    pub waiting: bool,
    pub cost: i32,
    pub estimate: i32,
    pub parent: i32,
    /// The key is held, the snake beaten or the door unlocked.
    pub spent: bool,
    pub entered: bool,
}

impl Record {
    pub const BLANK: Self =
        Self { shade: -1, waiting: false, cost: -1, estimate: -1, parent: -1, spent: false, entered: false };

    pub fn flatten(records: &[Self]) -> Vec<i32> {
        let fields = |it: &Self| {
            [it.shade, it.waiting.into(), it.cost, it.estimate, it.parent, it.spent.into(), it.entered.into()]
        };
        records.iter().flat_map(fields).collect()
    }
}

#[wasm_bindgen]
impl Run {
    /// One pixel for each sample, clear where the search has not been. `colours` has four bytes for each
    /// shade, then four for the frontier.
    pub fn pixels(&self, layer: Option<u32>, window: &[i32], colours: &[u8]) -> Result<ImageData, JsValue> {
        let (world, shade) = (&self.search.world, self.shading());
        let (window, colours) = (Window::new(window, world), colours.as_chunks::<4>().0);
        let mut pixels = vec![[0; 4]; window.len()];
        window.scan(world, |index, spot| {
            if let Some(look) = self.picture.expanded_at(&self.search, layer, spot) {
                pixels[index] = colours[shade(look) as usize];
            }
        });
        // A pixel cannot show both a frontier and the newer layer over it, and hundreds of frontiers would hide all else.
        let leading = self.picture.waiting_spots(&self.search, layer).filter(|&(its, spot)| {
            layer.is_some() || self.picture.expanded_at(&self.search, None, spot).is_none_or(|top| top.layer < its)
        });
        for index in leading.filter_map(|(_, spot)| window.index(world.cell(spot))) {
            pixels[index] = colours[(HUES * DEPTHS) as usize];
        }
        // Copied out, since a view of wasm memory would not outlive `pixels`.
        ImageData::new_with_js_u8_clamped_array(&Uint8ClampedArray::from(pixels.as_flattened()), window.cols as u32)
    }

    /// A [`Record`] for each cell. Costs and parents are known only for a single layer.
    pub fn cells(&self, layer: Option<u32>, window: &[i32]) -> Vec<i32> {
        let (world, moment, shade) = (&self.search.world, self.picture.moment(), self.shading());
        let window = Window::new(window, world);
        let mut records = vec![Record::BLANK; window.len()];
        self.search.with_holdings(layer, moment, |held| {
            window.scan(world, |index, spot| {
                let record = &mut records[index];
                record.spent = world.is_spent(spot, held);
                if let Some(look) = self.picture.expanded_at(&self.search, layer, spot) {
                    (record.shade, record.entered) = (shade(look) as i32, true);
                }
                if let Some(id) = layer.and_then(|layer| self.search.find(layer, spot, moment)) {
                    let visit = self.visit(id);
                    let towards_parent =
                        self.search.parent_cell(id).and_then(|parent| world.cell(spot).direction_to(parent));
                    record.cost = visit.cost as i32;
                    record.estimate = visit.estimate.map_or(-1, |estimate| estimate as i32);
                    record.parent = towards_parent.map_or(-1, |direction| direction as i32);
                }
            });
        });
        for index in
            self.picture.waiting_spots(&self.search, layer).filter_map(|(_, spot)| window.index(world.cell(spot)))
        {
            (records[index].waiting, records[index].entered) = (true, true);
        }
        Record::flatten(&records)
    }
}

impl Run {
    fn shading(&self) -> impl Fn(Look) -> u32 {
        // A fixed-point reciprocal, to spare a division for each pixel.
        let per_cost = (u64::from(DEPTHS) << 32) / (u64::from(self.search.highest_cost()) + 1);
        move |look| look.layer % HUES * DEPTHS + (((u64::from(look.cost) * per_cost) >> 32) as u32).min(DEPTHS - 1)
    }
}
