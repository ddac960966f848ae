//! The changes that only a Sword World sheet can have.

use std::collections::BTreeSet;

use rules::sword_world::{Ability, Build, Class, GrowthCount, HeldFeat, HeldLanguage, HeldTechnique, Rank};
use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{Adventurer, Choice, WaitingFailure};
use crate::record::values::{absent_from, insert_at, insert_in_order, lost, moved, remove, restore};
use crate::record::{Amount, Change, Entry, EntryNo, SheetChange};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "of", rename_all = "kebab-case", deny_unknown_fields)]
#[strum(serialize_all = "kebab-case")]
pub enum AdventurerChange {
    Race {
        from: Option<String>,
        to: Option<String>,
    },
    Class {
        class: Class,
        from: u8,
        to: u8,
    },
    Ability {
        ability: Ability,
        from: i32,
        to: i32,
    },
    ItemBonus {
        ability: Ability,
        from: i32,
        to: i32,
    },
    HpBonus {
        from: i32,
        to: i32,
    },
    MpBonus {
        from: i32,
        to: i32,
    },
    FeatLost {
        feat: HeldFeat,
        position: usize,
    },
    FeatGained {
        feat: HeldFeat,
    },
    TechniqueLost {
        technique: HeldTechnique,
        position: usize,
    },
    TechniqueGained {
        technique: HeldTechnique,
    },
    LanguageLost {
        language: HeldLanguage,
        position: usize,
    },
    LanguageGained {
        language: HeldLanguage,
    },
    Rank {
        from: Option<Rank>,
        to: Option<Rank>,
    },
    GrowthCount {
        from: GrowthCount,
        to: GrowthCount,
    },
    Soulscars {
        from: i32,
        to: i32,
    },
    ChoiceOpened {
        choice: Choice,
    },
    ChoiceClosed {
        choice: Choice,
    },
    FailureNoted {
        failure: WaitingFailure,
    },
    /// The failure was paid, or struck.
    FailureCleared {
        failure: WaitingFailure,
    },
}

/// The part of a sheet that a change is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AdventurerPart {
    Race,
    Class(Class),
    Ability(Ability),
    HpBonus,
    MpBonus,
    ItemBonus(Ability),
    Feat(String),
    Technique(String),
    Language(HeldLanguage),
    Rank,
    GrowthCount,
    Soulscars,
    Choice(EntryNo, u32),
    Failure(EntryNo),
}

impl AdventurerChange {
    /// The changes that lead from one sheet to another.
    pub fn between(old: &Adventurer, new: &Adventurer) -> Vec<Self> {
        // Every field is named, so that none can be added without a change of its own.
        let Adventurer { build: was, choices: _, failures: _, growth: _, soulscars: _, rolls: _ } = old;
        let Build {
            race: _,
            classes: _,
            abilities: _,
            item_bonuses: _,
            hp_bonus: _,
            mp_bonus: _,
            feats: _,
            techniques: _,
            languages: _,
            rank: _,
        } = was;
        let is = &new.build;
        let mut changes = Vec::new();
        changes.extend(moved(&was.race, &is.race, |from, to| Self::Race { from, to }));
        for &class in was.classes.keys().chain(is.classes.keys()).collect::<BTreeSet<_>>() {
            let [from, to] = [was, is].map(|build| build.class_level(class));
            changes.extend(moved(&from, &to, |from, to| Self::Class { class, from, to }));
        }
        for ability in Ability::ALL {
            let change = |from, to| Self::Ability { ability, from, to };
            changes.extend(moved(&was.abilities[ability], &is.abilities[ability], change));
            let change = |from, to| Self::ItemBonus { ability, from, to };
            changes.extend(moved(&was.item_bonuses[ability], &is.item_bonuses[ability], change));
        }
        changes.extend(moved(&was.hp_bonus, &is.hp_bonus, |from, to| Self::HpBonus { from, to }));
        changes.extend(moved(&was.mp_bonus, &is.mp_bonus, |from, to| Self::MpBonus { from, to }));
        changes.extend(lost(&was.feats, &is.feats).map(|(position, feat)| Self::FeatLost { feat, position }));
        changes.extend(absent_from(&was.feats, &is.feats).map(|feat| Self::FeatGained { feat }));
        let had = &was.techniques;
        let has = &is.techniques;
        changes.extend(lost(had, has).map(|(position, technique)| Self::TechniqueLost { technique, position }));
        changes.extend(absent_from(had, has).map(|technique| Self::TechniqueGained { technique }));
        let had = &was.languages;
        let has = &is.languages;
        changes.extend(lost(had, has).map(|(position, language)| Self::LanguageLost { language, position }));
        changes.extend(absent_from(had, has).map(|language| Self::LanguageGained { language }));
        changes.extend(moved(&was.rank, &is.rank, |from, to| Self::Rank { from, to }));
        changes.extend(moved(&old.growth, &new.growth, |from, to| Self::GrowthCount { from, to }));
        changes.extend(moved(&old.soulscars, &new.soulscars, |from, to| Self::Soulscars { from, to }));
        changes.extend(absent_from(&old.choices, &new.choices).map(|choice| Self::ChoiceOpened { choice }));
        changes.extend(absent_from(&new.choices, &old.choices).map(|choice| Self::ChoiceClosed { choice }));
        changes.extend(absent_from(&old.failures, &new.failures).map(|failure| Self::FailureNoted { failure }));
        changes.extend(absent_from(&new.failures, &old.failures).map(|failure| Self::FailureCleared { failure }));
        changes
    }

    /// Takes the change back, and returns false if a later one has overwritten it.
    pub fn revert(&self, Adventurer { build, choices, failures, growth, soulscars, .. }: &mut Adventurer) -> bool {
        match self {
            Self::Race { from, to } => restore(&mut build.race, from, to),
            Self::Class { class, from, to } => {
                let reverted = restore(build.classes.entry(*class).or_default(), from, to);
                build.classes.retain(|_, &mut level| level > 0);
                reverted
            }
            Self::Ability { ability, from, to } => {
                build.abilities[*ability] -= to - from;
                true
            }
            Self::HpBonus { from, to } => restore(&mut build.hp_bonus, from, to),
            Self::MpBonus { from, to } => restore(&mut build.mp_bonus, from, to),
            Self::FeatGained { feat } => remove(&mut build.feats, feat),
            Self::FeatLost { feat, position } => insert_at(&mut build.feats, *position, feat),
            Self::TechniqueGained { technique } => remove(&mut build.techniques, technique),
            Self::TechniqueLost { technique, position } => insert_at(&mut build.techniques, *position, technique),
            Self::LanguageGained { language } => remove(&mut build.languages, language),
            Self::LanguageLost { language, position } => insert_at(&mut build.languages, *position, language),
            Self::Rank { from, to } => restore(&mut build.rank, from, to),
            Self::ItemBonus { ability, from, to } => restore(&mut build.item_bonuses[*ability], from, to),
            Self::GrowthCount { from, to } => {
                let Some(without) = growth.without_step(from, to) else { return false };
                *growth = without;
                true
            }
            Self::Soulscars { from, to } => restore(soulscars, from, to),
            Self::ChoiceOpened { choice } => remove(choices, choice),
            Self::ChoiceClosed { choice } => insert_in_order(choices, *choice),
            Self::FailureNoted { failure } => remove(failures, failure),
            Self::FailureCleared { failure } => insert_in_order(failures, *failure),
        }
    }

    /// Whether it lowers a number, or removes or replaces something that the character had.
    pub fn takes_away(&self) -> bool {
        match self {
            Self::Race { from, .. } => from.is_some(),
            Self::Class { from, to, .. } => to < from,
            Self::Rank { from, to } => to < from,
            Self::GrowthCount { from, to } => to.total < from.total,
            Self::Ability { from, to, .. }
            | Self::ItemBonus { from, to, .. }
            | Self::HpBonus { from, to }
            | Self::MpBonus { from, to }
            | Self::Soulscars { from, to } => to < from,
            Self::FeatLost { .. }
            | Self::TechniqueLost { .. }
            | Self::LanguageLost { .. }
            | Self::ChoiceClosed { .. }
            | Self::FailureCleared { .. } => true,
            Self::FeatGained { .. }
            | Self::TechniqueGained { .. }
            | Self::LanguageGained { .. }
            | Self::ChoiceOpened { .. }
            | Self::FailureNoted { .. } => false,
        }
    }

    /// Whether a legal purchase can take this away: a feat that is replaced, a choice that is settled, or a chosen
    /// language that a new class gives.
    pub fn is_used_up(&self) -> bool {
        matches!(self, Self::FeatLost { .. } | Self::ChoiceClosed { .. } | Self::LanguageLost { .. })
    }

    /// Whether it leaves the character better off.
    pub fn is_gain(&self) -> bool {
        match self {
            Self::Class { from, to, .. } => to > from,
            Self::Ability { from, to, .. }
            | Self::ItemBonus { from, to, .. }
            | Self::HpBonus { from, to }
            | Self::MpBonus { from, to } => to > from,
            Self::Rank { from, to } => to > from,
            Self::GrowthCount { from, to } => to.total > from.total,
            Self::Soulscars { from, to } => to < from,
            Self::Race { .. }
            | Self::FeatGained { .. }
            | Self::TechniqueGained { .. }
            | Self::LanguageGained { .. } => true,
            // Each of these is the chance to choose again.
            Self::FeatLost { .. }
            | Self::TechniqueLost { .. }
            | Self::LanguageLost { .. }
            | Self::ChoiceOpened { .. } => true,
            Self::FailureNoted { .. } => true,
            Self::ChoiceClosed { .. } | Self::FailureCleared { .. } => false,
        }
    }

    /// The name of the feat, technique or language that it adds.
    pub fn learned(&self) -> Option<&str> {
        match self {
            Self::FeatGained { feat } => Some(&feat.name),
            Self::TechniqueGained { technique } => Some(&technique.name),
            Self::LanguageGained { language } => Some(&language.name),
            _ => None,
        }
    }

    /// How far it moved an ability or the growth count, which growth adds to.
    pub fn amount(&self) -> Option<Amount> {
        match *self {
            Self::Ability { from, to, .. } => Some(Amount::whole(i64::from(to) - i64::from(from))),
            Self::GrowthCount { from, to } => Some(Amount::whole(i64::from(to.total) - i64::from(from.total))),
            _ => None,
        }
    }

    pub fn part(&self) -> AdventurerPart {
        match self {
            Self::Race { .. } => AdventurerPart::Race,
            Self::Class { class, .. } => AdventurerPart::Class(*class),
            Self::Ability { ability, .. } => AdventurerPart::Ability(*ability),
            Self::HpBonus { .. } => AdventurerPart::HpBonus,
            Self::MpBonus { .. } => AdventurerPart::MpBonus,
            Self::FeatLost { feat, .. } | Self::FeatGained { feat } => AdventurerPart::Feat(feat.name.clone()),
            Self::ChoiceOpened { choice } | Self::ChoiceClosed { choice } => {
                AdventurerPart::Choice(choice.roll, choice.nth)
            }
            Self::TechniqueLost { technique, .. } | Self::TechniqueGained { technique } => {
                AdventurerPart::Technique(technique.name.clone())
            }
            Self::LanguageLost { language, .. } | Self::LanguageGained { language } => {
                AdventurerPart::Language(language.clone())
            }
            Self::Rank { .. } => AdventurerPart::Rank,
            Self::GrowthCount { .. } => AdventurerPart::GrowthCount,
            Self::Soulscars { .. } => AdventurerPart::Soulscars,
            Self::ItemBonus { ability, .. } => AdventurerPart::ItemBonus(*ability),
            Self::FailureNoted { failure } | Self::FailureCleared { failure } => AdventurerPart::Failure(failure.line),
        }
    }
}

impl Entry {
    /// Its changes to adventurers' sheets.
    pub fn adventurer_changes(&self) -> impl Iterator<Item = &AdventurerChange> {
        self.parts.iter().flat_map(|part| &part.changes).filter_map(Change::of_adventurer)
    }
}

impl Change {
    /// The change, if it is to an adventurer's sheet.
    pub fn of_adventurer(&self) -> Option<&AdventurerChange> {
        if let Self::Sheet(SheetChange::SwordWorld(change)) = self { Some(change) } else { None }
    }
}
