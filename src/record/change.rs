//! What one entry did to one character, in a form that can be shown and reversed.
//!
//! An action edits a copy of the character, and [`Change::between`] finds what moved. So no action can change a
//! sheet without the history saying so, and every action can be undone by the same code.

use serde::{Deserialize, Serialize};

use super::values::{moved, restore};
use super::{AdventurerChange, AdventurerPart, Amount, Balance, Character, Links, Presence, Sheet, Status, UserId};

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
    Links {
        from: Links,
        to: Links,
    },
    Balance {
        balance: Balance,
        from: Amount,
        to: Amount,
    },
    /// Follows from the others. It is kept so that the history still shows it after the level table has changed.
    Level {
        from: u32,
        to: u32,
    },
    #[serde(untagged)]
    SwordWorld(AdventurerChange),
}

/// The part of a character that a change is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Presence,
    Name,
    Player,
    Status,
    Links,
    Balance(Balance),
    Level,
    SwordWorld(AdventurerPart),
}

impl Change {
    /// `levels` are the character's before and after.
    pub fn between(old: &Character, new: &Character, levels: [u32; 2]) -> Vec<Self> {
        let mut changes = Vec::new();
        changes.extend(moved(&old.presence, &new.presence, |from, to| Self::Presence { from, to }));
        changes.extend(moved(&old.name, &new.name, |from, to| Self::Name { from, to }));
        changes.extend(moved(&old.player, &new.player, |from, to| Self::Player { from, to }));
        changes.extend(moved(&old.status, &new.status, |from, to| Self::Status { from, to }));
        changes.extend(moved(&old.links, &new.links, |from, to| Self::Links { from, to }));
        if let (Sheet::SwordWorld(old), Sheet::SwordWorld(new)) = (&old.sheet, &new.sheet) {
            changes.extend(AdventurerChange::between(old, new).into_iter().map(Self::SwordWorld));
        }
        changes.extend(moved(&levels[0], &levels[1], |from, to| Self::Level { from, to }));
        let balances = old.balances.differences(&new.balances);
        changes.extend(balances.map(|(balance, from, to)| Self::Balance { balance: balance.clone(), from, to }));
        changes
    }

    /// Takes this change back, and keeps what came later. An amount may go below zero, and a feat may come back to a
    /// slot that is taken: the caller checks for that once it has reverted everything.
    ///
    /// False if a later change has overwritten it.
    pub fn revert(&self, character: &mut Character) -> bool {
        match self {
            Self::Presence { from, to } => restore(&mut character.presence, from, to),
            Self::Name { from, to } => restore(&mut character.name, from, to),
            Self::Player { from, to } => restore(&mut character.player, from, to),
            Self::Status { from, to } => restore(&mut character.status, from, to),
            Self::Links { from, to } => restore(&mut character.links, from, to),
            Self::Balance { balance, from, to } => {
                character.balances.add(balance, *from - *to);
                if let Some(adventurer) = character.sheet.adventurer_mut() {
                    // A roll that comes back is for its old button to make again.
                    adventurer.marks.cleared.take_if(|_| *balance == Balance::GrowthRolls && to < from);
                }
                true
            }
            Self::Level { .. } => true,
            Self::SwordWorld(change) => character.sheet.adventurer_mut().is_none_or(|it| change.revert(it)),
        }
    }

    pub fn subject(&self) -> Subject {
        match self {
            Self::Presence { .. } => Subject::Presence,
            Self::Name { .. } => Subject::Name,
            Self::Player { .. } => Subject::Player,
            Self::Status { .. } => Subject::Status,
            Self::Links { .. } => Subject::Links,
            Self::Balance { balance: Balance::ReputationSpent, .. } => Subject::Balance(Balance::Reputation),
            Self::Balance { balance, .. } => Subject::Balance(balance.clone()),
            Self::Level { .. } => Subject::Level,
            Self::SwordWorld(change) => Subject::SwordWorld(change.subject()),
        }
    }

    /// How far its [subject](Self::subject) moved, if that is a balance or an ability.
    pub fn amount(&self) -> Option<Amount> {
        match *self {
            Self::Balance { balance: Balance::ReputationSpent, from, to } => Some(from - to),
            Self::Balance { from, to, .. } => Some(to - from),
            Self::SwordWorld(AdventurerChange::Ability { from, to, .. }) => {
                Some(Amount::whole(i64::from(to) - i64::from(from)))
            }
            _ => None,
        }
    }

    /// Whether it lowers a number, or removes or replaces something that the character had. Debt and spent reputation
    /// count either way, since more of them leaves the character less.
    pub fn takes_away(&self) -> bool {
        let replaces = |from: &Option<String>, to: &Option<String>| from.is_some() && from != to;
        match self {
            Self::Presence { .. } | Self::Name { .. } => false,
            Self::Player { from, .. } => from.is_some(),
            Self::Status { to, .. } => *to != Status::Active,
            Self::Links { from, to } => replaces(&from.sheet, &to.sheet) || replaces(&from.portrait, &to.portrait),
            Self::Balance { balance: Balance::ReputationSpent | Balance::Debt, .. } => true,
            Self::Balance { from, to, .. } => to < from,
            Self::Level { from, to } => to < from,
            Self::SwordWorld(change) => change.takes_away(),
        }
    }

    /// Whether it only adds to a balance, and so depends on nothing that came before.
    pub fn only_adds(&self) -> bool {
        matches!(self, Self::Level { .. })
            || (matches!(self, Self::Balance { .. }) && self.amount() > Some(Amount::ZERO))
    }
}
