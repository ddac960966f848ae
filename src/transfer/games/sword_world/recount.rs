//! The growth counts of an export of format 1 or 2, which only its history has.

use std::collections::BTreeMap;

use rules::sword_world::{Ability, GrowthCount};

use crate::record::games::sword_world::Adventurer;
use crate::record::{CharacterId, Entry};
use crate::transfer::export::characters::Keys;

#[derive(Default)]
pub struct Recount(BTreeMap<CharacterId, GrowthCount>);

pub fn is_needed(keys: &Keys) -> bool {
    !keys.has("growth_count")
}

impl Recount {
    pub fn count(&mut self, entry: &Entry) {
        if !entry.is_in_effect() {
            return;
        }
        for part in &entry.parts {
            let growth = entry.unlisted_growth(part);
            for ability in Ability::ALL.into_iter().filter(|&it| growth.by_ability[it] > 0) {
                self.0.entry(part.character).or_default().add(ability, growth.by_ability[ability]);
            }
        }
    }

    /// Sets an adventurer's count. No ability has grown more often than its score is high, whatever the file says.
    pub fn complete(&self, id: CharacterId, adventurer: &mut Adventurer) {
        let Some(counted) = self.0.get(&id) else { return };
        for ability in Ability::ALL {
            adventurer.growth.add(ability, counted.by_ability[ability].min(adventurer.build.abilities[ability]));
        }
    }
}
