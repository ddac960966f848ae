//! The vertical axis: which totals it spans, and which of them get a guide.

use std::ops::RangeInclusive;

use super::Scale;
use super::canvas::LINE_HEIGHT;
use crate::text::{number, t};

/// The least distance between two guides.
const SPACING: u32 = LINE_HEIGHT as u32 * 7 / 4;
/// The most steps between round totals.
const MAX_STEPS: u64 = 5;
/// The units for large totals. Labels are counted in the largest of these that divides them all, or they would crowd
/// out the plot.
const UNITS: [(i64, &str); 3] =
    [(1_000_000_000_000, "trillions"), (1_000_000_000, "billions"), (1_000_000, "millions")];

pub struct XpAxis {
    pub scale: Scale,
    pub guides: Vec<Guide>,
    pub caption: String,
}

/// A line across the plot.
pub struct Guide {
    pub y: i32,
    pub label: String,
    /// The level that begins here, if the guide is a threshold.
    pub level: Option<u32>,
}

impl XpAxis {
    /// Lays out the axis. Guides are the levels' thresholds where at least two are in sight, and otherwise round
    /// totals.
    pub fn new(totals: RangeInclusive<i64>, thresholds: &[(u32, i64)], bottom: i32, top: i32) -> Self {
        let scale = |values| Scale { values, from: bottom, to: top };
        let by_level = scale(between_levels(&totals, thresholds));
        let levels = thresholds.iter().filter(|(_, total)| by_level.values.contains(total));
        let levels = thinned(levels.map(|&(level, total)| (Some(level), total)), &by_level);
        let (scale, guides) = if levels.len() >= 2 {
            (by_level, levels)
        } else {
            let round = round_totals(&totals);
            let scale = scale(round[0]..=round[round.len() - 1]);
            let guides = thinned(levels.into_iter().chain(round.into_iter().map(|total| (None, total))), &scale);
            (scale, guides)
        };

        let divides_all = |&(unit, _): &(i64, _)| guides.iter().all(|(_, total)| total % unit == 0);
        let (unit, name) = UNITS.into_iter().find(divides_all).unwrap_or((1, "ones"));
        let guide = |(level, total)| Guide { y: scale.pixel(total), label: number(total / unit), level };
        Self { guides: guides.into_iter().map(guide).collect(), scale, caption: t!(picture_xp, unit = name) }
    }
}

/// Widens the totals to the thresholds on either side, unless that would flatten the lines.
fn between_levels(totals: &RangeInclusive<i64>, thresholds: &[(u32, i64)]) -> RangeInclusive<i64> {
    let low = *totals.start();
    let high = *totals.end();
    let is_near = |edge: i64, threshold: i64| low == high || edge.abs_diff(threshold) <= high.abs_diff(low);
    let thresholds = thresholds.iter().map(|&(_, total)| total);
    let below = thresholds.clone().filter(|&total| total <= low && is_near(low, total)).max();
    let above = thresholds.filter(|&total| total > high && is_near(high, total)).min();
    below.unwrap_or(low)..=above.unwrap_or(high)
}

/// Evenly spaced round numbers, from the lowest total or below to the highest or above.
fn round_totals(totals: &RangeInclusive<i64>) -> Vec<i64> {
    let mut low = *totals.start();
    let mut high = *totals.end();
    // A total that never moved is shown against zero.
    if low == high {
        low = low.min(0);
        high = high.max(100);
    }
    let mut steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let step = steps.find(|step| high.abs_diff(low).div_ceil(MAX_STEPS) <= step.unsigned_abs()).unwrap_or(i64::MAX);
    let last = high.div_euclid(step) + i64::from(high % step != 0);
    (low.div_euclid(step)..=last).map(|count| count.saturating_mul(step)).collect()
}

/// Drops each guide that would be too close to an earlier one.
fn thinned(guides: impl Iterator<Item = (Option<u32>, i64)>, scale: &Scale) -> Vec<(Option<u32>, i64)> {
    let mut kept: Vec<(Option<u32>, i64)> = Vec::new();
    for (level, total) in guides {
        if kept.iter().all(|&(_, other)| scale.pixel(other).abs_diff(scale.pixel(total)) >= SPACING) {
            kept.push((level, total));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn labels(totals: RangeInclusive<i64>, thresholds: &[(u32, i64)]) -> String {
        let axis = XpAxis::new(totals, thresholds, 500, 0);
        format!("{}: {}", axis.caption, axis.guides.iter().map(|guide| &guide.label).join(" "))
    }

    #[test]
    fn guides_are_round_totals_without_a_level_table() {
        assert_eq!(labels(3_000..=11_500, &[]), "XP: 2,000 4,000 6,000 8,000 10,000 12,000");
        assert_eq!(labels(0..=0, &[]), "XP: 0 20 40 60 80 100");
        assert_eq!(labels(0..=130_000_000, &[]), "XP, millions: 0 50 100 150");
    }

    #[test]
    fn guides_are_the_thresholds_that_fit() {
        let table = [(1, 0), (2, 300), (3, 900), (4, 2_700), (5, 6_500), (6, 14_000)];
        assert_eq!(labels(0..=5_000, &table), "XP: 0 2,700 6,500");
        assert_eq!(labels(1_000..=1_000, &table), "XP: 900 2,700");
    }
}
