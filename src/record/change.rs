//! What one entry did to one character, in a form that can be shown and reversed.
//!
//! An action edits a copy of the character, and [`Change::between`] finds what moved. So no action can change a
//! sheet without the history saying so, and every action can be undone by the same code.

use std::collections::BTreeSet;

use rules::sword_world::{Ability, Class, HeldFeat};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Adventurer, Campaign, Character, Choice, EntryNo, Presence, Status, UserId};
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "of", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Change {
    Presence {
        from: Presence,
        to: Presence,
    },
    Name {
        from: String,
        to: String,
    },
    Player {
        from: Option<UserId>,
        to: Option<UserId>,
    },
    Status {
        from: Status,
        to: Status,
    },
    Balance {
        balance: Balance,
        from: i64,
        to: i64,
    },
    Race {
        from: Option<String>,
        to: Option<String>,
    },
    Class {
        class: Class,
        from: u8,
        to: u8,
    },
    /// Follows from the others. It is kept so that the history still shows it after the level table has changed.
    Level {
        from: u32,
        to: u32,
    },
    Ability {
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
    ChoiceOpened {
        choice: Choice,
    },
    ChoiceClosed {
        choice: Choice,
    },
}

/// A number that never goes below zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Balance {
    XpUnspent,
    XpTotal,
    Gold,
    Reputation,
    GrowthRolls,
}

/// The part of a sheet that a change is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Presence,
    Name,
    Player,
    Status,
    Balance(Balance),
    Race,
    Class(Class),
    Level,
    Ability(Ability),
    HpBonus,
    MpBonus,
    Feat(String),
    Choice(EntryNo),
}

impl Balance {
    /// An amount of it: `1,500 XP`, `2 growth rolls`.
    pub fn amount(self, amount: i64) -> String {
        match self {
            Self::XpUnspent | Self::XpTotal => format!("{} XP", words::number(amount)),
            Self::Gold => format!("{} G", words::number(amount)),
            Self::Reputation => format!("{} reputation", words::number(amount)),
            Self::GrowthRolls => words::count(amount, "growth roll"),
        }
    }
}

impl Change {
    pub fn between(old: &Character, new: &Character, campaign: &Campaign) -> Vec<Self> {
        let mut changes = Vec::new();
        changes.extend(moved(&old.presence, &new.presence, |from, to| Self::Presence { from, to }));
        changes.extend(moved(&old.name, &new.name, |from, to| Self::Name { from, to }));
        changes.extend(moved(&old.player, &new.player, |from, to| Self::Player { from, to }));
        changes.extend(moved(&old.status, &new.status, |from, to| Self::Status { from, to }));
        if let (Some(old), Some(new)) = (&old.adventurer, &new.adventurer) {
            changes.extend(Self::between_adventurers(old, new));
        }
        changes.extend(moved(&campaign.level_of(old), &campaign.level_of(new), |from, to| Self::Level { from, to }));
        for &balance in Balance::VARIANTS {
            let change = |from, to| Self::Balance { balance, from, to };
            changes.extend(moved(&old.balance(balance), &new.balance(balance), change));
        }
        changes
    }

    fn between_adventurers(old: &Adventurer, new: &Adventurer) -> Vec<Self> {
        let (was, is) = (&old.build, &new.build);
        let mut changes = Vec::new();
        changes.extend(moved(&was.race, &is.race, |from, to| Self::Race { from, to }));
        for &class in was.classes.keys().chain(is.classes.keys()).collect::<BTreeSet<_>>() {
            let [from, to] = [was, is].map(|build| build.class_level(class));
            changes.extend(moved(&from, &to, |from, to| Self::Class { class, from, to }));
        }
        for ability in Ability::ALL {
            let change = |from, to| Self::Ability { ability, from, to };
            changes.extend(moved(&was.abilities[ability], &is.abilities[ability], change));
        }
        changes.extend(moved(&was.hp_bonus, &is.hp_bonus, |from, to| Self::HpBonus { from, to }));
        changes.extend(moved(&was.mp_bonus, &is.mp_bonus, |from, to| Self::MpBonus { from, to }));
        // Last first, so that each position is right when they are put back in reverse.
        let lost = was.feats.iter().enumerate().rev().filter(|(_, feat)| !is.feats.contains(feat));
        changes.extend(lost.map(|(position, feat)| Self::FeatLost { feat: feat.clone(), position }));
        let gained = is.feats.iter().filter(|feat| !was.feats.contains(feat));
        changes.extend(gained.map(|feat| Self::FeatGained { feat: feat.clone() }));
        let opened = new.choices.iter().filter(|choice| !old.choices.contains(choice));
        changes.extend(opened.map(|&choice| Self::ChoiceOpened { choice }));
        let closed = old.choices.iter().filter(|choice| !new.choices.contains(choice));
        changes.extend(closed.map(|&choice| Self::ChoiceClosed { choice }));
        changes
    }

    /// Takes this change back, and keeps what came later. An amount may go below zero, and a feat may come back to a
    /// slot that is taken: the caller checks for that once it has reverted everything.
    ///
    /// False if a later change has overwritten it.
    pub fn revert(&self, character: &mut Character) -> bool {
        match (self, &mut character.adventurer) {
            (Self::Presence { from, to }, _) => restore(&mut character.presence, from, to),
            (Self::Name { from, to }, _) => restore(&mut character.name, from, to),
            (Self::Player { from, to }, _) => restore(&mut character.player, from, to),
            (Self::Status { from, to }, _) => restore(&mut character.status, from, to),
            (Self::Balance { balance: Balance::XpTotal, from, to }, _) => subtract(&mut character.xp_total, from, to),
            (_, Some(adventurer)) => self.revert_adventurer(adventurer),
            (_, None) => true,
        }
    }

    fn revert_adventurer(&self, adventurer: &mut Adventurer) -> bool {
        let Adventurer { build, xp_unspent, gold, reputation, rolls_owed, marks, choices } = adventurer;
        match self {
            Self::Balance { balance: Balance::XpUnspent, from, to, .. } => subtract(xp_unspent, from, to),
            Self::Balance { balance: Balance::Gold, from, to, .. } => subtract(gold, from, to),
            Self::Balance { balance: Balance::Reputation, from, to, .. } => subtract(reputation, from, to),
            Self::Balance { from, to, .. } => {
                // A roll that comes back is for its old button to make again.
                marks.cleared.take_if(|_| to < from);
                subtract(rolls_owed, from, to)
            }
            Self::Race { from, to } => restore(&mut build.race, from, to),
            Self::Class { class, from, to } => {
                let reverted = restore(build.classes.entry(*class).or_default(), from, to);
                build.classes.retain(|_, &mut level| level > 0);
                reverted
            }
            Self::Ability { ability, from, to } => subtract(&mut build.abilities[*ability], from, to),
            Self::HpBonus { from, to } => restore(&mut build.hp_bonus, from, to),
            Self::MpBonus { from, to } => restore(&mut build.mp_bonus, from, to),
            Self::FeatGained { feat } => remove(&mut build.feats, feat),
            Self::FeatLost { feat, position } => {
                build.feats.insert((*position).min(build.feats.len()), feat.clone());
                true
            }
            Self::ChoiceOpened { choice } => remove(choices, choice),
            Self::ChoiceClosed { choice } => {
                choices.insert(choices.partition_point(|earlier| earlier < choice), *choice);
                true
            }
            _ => true,
        }
    }

    pub fn subject(&self) -> Subject {
        match self {
            Self::Presence { .. } => Subject::Presence,
            Self::Name { .. } => Subject::Name,
            Self::Player { .. } => Subject::Player,
            Self::Status { .. } => Subject::Status,
            Self::Balance { balance, .. } => Subject::Balance(*balance),
            Self::Race { .. } => Subject::Race,
            Self::Class { class, .. } => Subject::Class(*class),
            Self::Level { .. } => Subject::Level,
            Self::Ability { ability, .. } => Subject::Ability(*ability),
            Self::HpBonus { .. } => Subject::HpBonus,
            Self::MpBonus { .. } => Subject::MpBonus,
            Self::FeatLost { feat, .. } | Self::FeatGained { feat } => Subject::Feat(feat.name.clone()),
            Self::ChoiceOpened { choice } | Self::ChoiceClosed { choice } => Subject::Choice(choice.roll),
        }
    }

    /// How far a balance or an ability moved.
    pub fn amount(&self) -> Option<i64> {
        match *self {
            Self::Balance { from, to, .. } => Some(to - from),
            Self::Ability { from, to, .. } => Some(i64::from(to) - i64::from(from)),
            _ => None,
        }
    }

    /// Whether it only adds to a balance, and so depends on nothing that came before.
    pub fn only_adds(&self) -> bool {
        matches!(self, Self::Level { .. }) || matches!(self, Self::Balance { from, to, .. } if to > from)
    }
}

fn moved<T: Clone + PartialEq>(old: &T, new: &T, change: impl FnOnce(T, T) -> Change) -> Option<Change> {
    (old != new).then(|| change(old.clone(), new.clone()))
}

fn restore<T: Clone + PartialEq>(value: &mut T, from: &T, to: &T) -> bool {
    let untouched = value == to;
    if untouched {
        value.clone_from(from);
    }
    untouched
}

fn subtract<T: Copy + std::ops::Sub<Output = T>>(value: &mut T, from: &T, to: &T) -> bool {
    *value = *value - (*to - *from);
    true
}

fn remove<T: PartialEq>(items: &mut Vec<T>, item: &T) -> bool {
    items.iter().position(|other| other == item).map(|position| items.remove(position)).is_some()
}
