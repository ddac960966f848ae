//! What one entry did to one character, in a form that can be shown and reversed.
//!
//! An action edits a copy of the character, and [`Change::between`] finds what moved. So no action can change a
//! sheet without the history saying so, and every action can be undone by the same code.

use rules::names::key;
use serde::{Deserialize, Serialize};

use super::nesting::stored_flat;
use super::values::{moved, restore};
use super::{
    Amount, Balance, Character, Links, Presence, SheetChange, SheetPart, Status, TraitChange, TraitPart, UserId,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", tag = "of", rename_all = "kebab-case", deny_unknown_fields)]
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
    /// The level, which follows from the other changes. It is kept so that the history still shows it after the level table has changed.
    Level {
        from: u32,
        to: u32,
    },
    Trait {
        change: TraitChange,
    },
    Item {
        item: String,
        from: i64,
        to: i64,
    },
    #[serde(skip)]
    Sheet(SheetChange),
}

stored_flat!(Change::Sheet(SheetChange), tag = "of");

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
    Trait(TraitPart),
    /// An item, by the key of its name.
    Item(String),
    Sheet(SheetPart),
}

impl Change {
    /// The changes that lead from one version of a character to another. `levels` are theirs before and after.
    pub fn between(old: &Character, new: &Character, levels: [u32; 2]) -> Vec<Self> {
        // Every field is named, so that none can be added without a change of its own.
        let Character { id: _, presence, name, player, status, links, sheet, balances, traits, items } = old;
        let mut changes = Vec::new();
        changes.extend(moved(presence, &new.presence, |from, to| Self::Presence { from, to }));
        changes.extend(moved(name, &new.name, |from, to| Self::Name { from, to }));
        changes.extend(moved(player, &new.player, |from, to| Self::Player { from, to }));
        changes.extend(moved(status, &new.status, |from, to| Self::Status { from, to }));
        changes.extend(moved(links, &new.links, |from, to| Self::Links { from, to }));
        changes.extend(sheet.changes_to(&new.sheet).into_iter().map(Self::Sheet));
        changes.extend(moved(&levels[0], &levels[1], |from, to| Self::Level { from, to }));
        changes.extend(TraitChange::between(traits, &new.traits).into_iter().map(|change| Self::Trait { change }));
        for (balance, from, to) in balances.differences(&new.balances) {
            changes.push(Self::Balance { balance: balance.clone(), from, to });
        }
        for (item, from, to) in items.differences(&new.items) {
            changes.push(Self::Item { item: item.to_owned(), from, to });
        }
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
                if to < from {
                    character.sheet.note_refund(balance);
                }
                true
            }
            Self::Item { item, from, to } => {
                character.items.add(item, from - to);
                true
            }
            Self::Level { .. } => true,
            Self::Trait { change } => change.revert(character),
            Self::Sheet(change) => change.revert(&mut character.sheet),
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
            Self::Item { item, .. } => Subject::Item(key(item)),
            Self::Level { .. } => Subject::Level,
            Self::Trait { change } => Subject::Trait(change.part()),
            Self::Sheet(change) => Subject::Sheet(change.part()),
        }
    }

    /// How far its [subject](Self::subject) moved, if that is a balance, an item or an ability.
    pub fn amount(&self) -> Option<Amount> {
        match *self {
            Self::Balance { balance: Balance::ReputationSpent, from, to } => Some(from - to),
            Self::Balance { from, to, .. } => Some(to - from),
            Self::Item { from, to, .. } => Some(Amount::whole(to - from)),
            Self::Sheet(ref change) => change.amount(),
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
            Self::Item { from, to, .. } => to < from,
            Self::Level { from, to } => to < from,
            Self::Trait { change } => change.takes_away(),
            Self::Sheet(change) => change.takes_away(),
        }
    }

    /// Whether it only adds to a balance or an item, and so depends on nothing that came before.
    pub fn only_adds(&self) -> bool {
        matches!(self, Self::Level { .. } | Self::Trait { change: TraitChange::Grant { from: None, .. } })
            || (matches!(self, Self::Balance { .. } | Self::Item { .. }) && self.amount() > Some(Amount::ZERO))
    }
}
