//! The time that a walk takes.

use std::fmt;

/// The time that a walk takes. It is opaque so that moves of fractional cost can be added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(transparent)]
pub struct Cost(pub(crate) u32);

impl From<u32> for Cost {
    fn from(units: u32) -> Self {
        Self(units)
    }
}

impl From<Cost> for f64 {
    fn from(cost: Cost) -> Self {
        cost.0.into()
    }
}

impl std::ops::Add for Cost {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
