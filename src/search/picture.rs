//! What the board shows at a moment of a run.

use super::Search;
use super::history::{EntryId, Moment};
use crate::maze::Spot;

/// What a spot shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub layer: u32,
    pub cost: u32,
}

/// A function of the moment alone. It is kept between frames only so that playing forwards costs no
/// more than the steps that were added.
#[derive(Debug, Default)]
pub(crate) struct Picture {
    moment: Moment,
    /// For each spot, the newest layer that has expanded it (plus one) and the cost there, in one number
    /// so that the newest layer is the maximum. Each layer thus paints over the older ones as a fresh wave.
    top: Vec<u64>,
    /// The frontier, in order of entry.
    waiting: Vec<EntryId>,
    /// By layer.
    expanded: Vec<u32>,
}

impl Picture {
    pub fn show(&mut self, search: &Search, moment: Moment) {
        let history = &search.history;
        if self.top.is_empty() || moment.steps < self.moment.steps || moment.entries < self.moment.entries {
            self.top.clear();
            self.top.resize(search.world.spots(), 0);
            self.waiting.clear();
            self.expanded.clear();
            self.moment = Moment::default();
        }
        self.expanded.resize(history.layers() as usize, 0);
        for step in self.moment.steps..moment.steps {
            let entry = history.entry(history.taken_at(step));
            let (layer, spot) = history.place(entry);
            let top = &mut self.top[spot as usize];
            *top = (*top).max(u64::from(layer + 1) << 32 | u64::from(entry.cost));
            self.expanded[layer as usize] += 1;
        }
        self.waiting.retain(|&id| history.entry(id).waits_at(moment));
        for id in self.moment.entries..moment.entries {
            if history.entry(id).waits_at(moment) {
                self.waiting.push(id);
            }
        }
        self.moment = moment;
    }

    pub fn moment(&self) -> Moment {
        self.moment
    }

    /// The expanded state that a spot shows: that of `layer`, or without one, of the newest layer there.
    #[inline(always)]
    pub fn expanded_at(&self, search: &Search, layer: Option<u32>, spot: Spot) -> Option<Look> {
        let top = self.top[spot as usize];
        let newest = Look { layer: ((top >> 32) as u32).checked_sub(1)?, cost: top as u32 };
        match layer {
            Some(layer) if layer > newest.layer => None,
            Some(layer) if layer < newest.layer => {
                let entry = search.history.entry(search.history.find(layer, spot, self.moment.entries)?);
                (entry.taken()? < self.moment.steps).then_some(Look { layer, cost: entry.cost })
            }
            _ => Some(newest),
        }
    }

    pub fn waiting(&self) -> &[EntryId] {
        &self.waiting
    }

    /// The layers and spots of the frontier, in `layer` or in all.
    pub fn waiting_spots<'a>(
        &'a self,
        search: &'a Search,
        layer: Option<u32>,
    ) -> impl Iterator<Item = (u32, Spot)> + 'a {
        let places = self.waiting.iter().map(|&id| search.history.place(search.history.entry(id)));
        places.filter(move |&(its, _)| layer.is_none_or(|layer| layer == its))
    }

    /// How many states of a layer have been expanded.
    pub fn expanded_in(&self, layer: u32) -> u32 {
        self.expanded.get(layer as usize).copied().unwrap_or(0)
    }
}
