//! The page's multipliers.

/// A multiplier, kept as a fraction so that a line is rounded only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Factor {
    pub times: i64,
    pub over: i64,
}

impl Factor {
    pub(super) const fn new(times: i64, over: i64) -> Self {
        Self { times, over }
    }

    /// The product, rounded down.
    pub(super) fn of(self, points: i64) -> i64 {
        points.saturating_mul(self.times) / self.over
    }
}
