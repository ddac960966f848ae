//! The growth in entries of formats 1 and 2, which list the scores that rose and not the growth count.

use rules::sword_world::GrowthCount;

use super::{Adventurer, AdventurerChange, SwordWorldEvent};
use crate::record::{Change, Entry, Part};

impl Entry {
    /// The growth that it gave to one of its characters, and does not list as a change of their count.
    pub fn unlisted_growth(&self, part: &Part) -> GrowthCount {
        use SwordWorldEvent::{GrewByPreference, GrowthChosen, GrowthRolled};
        let mut growth = GrowthCount::default();
        if !matches!(
            self.event.sword_world(),
            Some(GrowthRolled { .. } | GrowthChosen { .. } | GrewByPreference { .. })
        ) {
            return growth;
        }
        for change in part.changes.iter().filter_map(Change::of_adventurer) {
            match *change {
                AdventurerChange::GrowthCount { .. } => return GrowthCount::default(),
                AdventurerChange::Ability { ability, from, to } if to > from => growth.add(ability, to - from),
                _ => {}
            }
        }
        growth
    }
}

impl Adventurer {
    /// Takes an entry's [unlisted growth](Entry::unlisted_growth) out of the count, unless a correction has already.
    pub(in crate::record::games) fn revert_unlisted_growth(&mut self, entry: &Entry, part: &Part) {
        if let Some(without) = self.growth.without_step(&GrowthCount::default(), &entry.unlisted_growth(part)) {
            self.growth = without;
        }
    }
}
