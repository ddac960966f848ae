//! The numbers on an adventurer's sheet that an export's history must add up to.

use std::collections::BTreeMap;

use rules::sword_world::{Ability, Classes};

use crate::record::games::sword_world::{Adventurer, AdventurerChange};
use crate::transfer::export::values::{Checked, is_the_sum};

/// The numbers of a sheet, or of a history. A history has only the classes, abilities and count that ever changed.
#[derive(Default)]
pub struct Figures {
    classes: Classes,
    abilities: BTreeMap<Ability, i32>,
    growth_count: Option<i32>,
    choices: i64,
    failures: i64,
}

impl Figures {
    pub fn of(adventurer: &Adventurer) -> Self {
        Self {
            classes: adventurer.build.classes.clone(),
            abilities: Ability::ALL.map(|ability| (ability, adventurer.build.abilities[ability])).into(),
            growth_count: Some(adventurer.growth.total),
            choices: adventurer.choices.len() as i64,
            failures: adventurer.failures_waiting().into(),
        }
    }

    pub fn apply(&mut self, change: &AdventurerChange) {
        match *change {
            AdventurerChange::Class { class, to, .. } => {
                self.classes.insert(class, to);
            }
            AdventurerChange::Ability { ability, to, .. } => {
                self.abilities.insert(ability, to);
            }
            AdventurerChange::GrowthCount { to, .. } => self.growth_count = Some(to.total),
            AdventurerChange::ChoiceOpened { .. } => self.choices += 1,
            AdventurerChange::ChoiceClosed { .. } => self.choices -= 1,
            AdventurerChange::FailureNoted { failure } => self.failures += i64::from(failure.count),
            AdventurerChange::FailureCleared { failure } => self.failures -= i64::from(failure.count),
            AdventurerChange::Race { .. }
            | AdventurerChange::ItemBonus { .. }
            | AdventurerChange::HpBonus { .. }
            | AdventurerChange::MpBonus { .. }
            | AdventurerChange::FeatLost { .. }
            | AdventurerChange::FeatGained { .. }
            | AdventurerChange::TechniqueLost { .. }
            | AdventurerChange::TechniqueGained { .. }
            | AdventurerChange::LanguageLost { .. }
            | AdventurerChange::LanguageGained { .. }
            | AdventurerChange::Soulscars { .. }
            | AdventurerChange::Rank { .. } => {}
        }
    }

    pub fn agree_with(&self, history: &Self) -> Checked {
        let same = |key, value: i64, sum: i64| is_the_sum(key, value.into(), sum.into());
        for (class, &level) in &history.classes {
            same(class.name(), self.classes.get(class).copied().unwrap_or(0).into(), level.into())?;
        }
        for (ability, &score) in &history.abilities {
            same(ability.name(), self.abilities.get(ability).copied().unwrap_or(0).into(), score.into())?;
        }
        if let Some(count) = history.growth_count {
            same("growth_count", self.growth_count.unwrap_or(0).into(), count.into())?;
        }
        same("growth_choices", self.choices, history.choices)?;
        same("waiting_failures", self.failures, history.failures)
    }
}
