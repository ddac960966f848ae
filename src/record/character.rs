//! A character as they are today.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::values::is_default;
use super::{Amount, Balance, Balances, CharacterId, Items, Sheet, System, Traits, UserId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Character {
    pub id: CharacterId,
    /// Their name, which is empty once they are deleted.
    pub name: String,
    pub player: Option<UserId>,
    pub presence: Presence,
    pub status: Status,
    #[serde(default, skip_serializing_if = "is_default")]
    pub links: Links,
    pub balances: Balances,
    pub sheet: Sheet,
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Traits,
    #[serde(default, skip_serializing_if = "is_default")]
    pub items: Items,
}

/// Characters by id: everyone whom some entries or lines name.
pub type Cast = BTreeMap<CharacterId, Character>;

/// Whether a character is part of the campaign. The absent keep their row, so that an id is never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    /// Waits for a GM's approval.
    Waiting,
    Approved,
    /// Turned away by a GM. The sheet is kept, since that can be undone.
    Declined,
    /// Not created yet, or the creation was undone. The history still has their name.
    Withdrawn,
    /// Deleted: nothing is left but the id.
    Erased,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    Active,
    Dead,
    Retired,
}

/// Addresses that [`checked_address`](super::checked_address) has passed. The bot never fetches them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Links {
    pub sheet: Option<String>,
    pub portrait: Option<String>,
}

impl Character {
    /// An active character who is nobody's yet, and gets a real id on joining a campaign.
    pub fn newcomer(name: String, balances: Balances, sheet: Sheet) -> Self {
        Self {
            id: CharacterId(0),
            name,
            player: None,
            presence: Presence::Approved,
            status: Status::Active,
            links: Links::default(),
            balances,
            sheet,
            traits: Traits::default(),
            items: Items::default(),
        }
    }

    /// What is left of a deleted character.
    pub fn erased(id: CharacterId, system: System) -> Self {
        let blank = Self::newcomer(String::new(), Balances::default(), system.blank_sheet());
        Self { id, presence: Presence::Erased, status: Status::Retired, ..blank }
    }

    /// The character just before the entry that creates them, from which that entry's changes are counted.
    pub fn before_arrival(&self) -> Self {
        Self { presence: Presence::Withdrawn, balances: Balances::default(), items: Items::default(), ..self.clone() }
    }

    pub fn is_present(&self) -> bool {
        matches!(self.presence, Presence::Waiting | Presence::Approved)
    }

    pub fn is_waiting(&self) -> bool {
        self.presence == Presence::Waiting
    }

    /// Whether a GM's approval is all that keeps them from play.
    pub fn awaits_approval(&self) -> bool {
        self.is_waiting() && self.status != Status::Retired
    }

    pub fn is_erased(&self) -> bool {
        self.presence == Presence::Erased
    }

    /// What to type for this very character. Retired ones may share a name, so theirs carries a number. So does a name
    /// from before invisible characters were ignored, if nothing is left of it.
    pub fn handle(&self) -> String {
        if self.holds_name() && !rules::names::key(&self.name).is_empty() {
            self.name.clone()
        } else {
            self.numbered_name()
        }
    }

    /// Their name with their number, as in `Wolf (#12)`.
    pub fn numbered_name(&self) -> String {
        format!("{} (#{})", self.name, self.id.0)
    }

    /// Whether they can join a party, spend and roll, and count for level roles.
    pub fn is_in_play(&self) -> bool {
        self.presence == Presence::Approved && self.status == Status::Active
    }

    /// Whether they can buy, pick and roll. Someone who waits for approval can, so that a GM approves a finished build.
    pub fn can_advance(&self) -> bool {
        self.is_present() && self.status == Status::Active
    }

    /// Whether no other character may have this name.
    pub fn holds_name(&self) -> bool {
        self.is_present() && self.status != Status::Retired
    }

    /// Whether they can be paid. The dead can be, since they are often raised.
    pub fn can_be_paid(&self) -> bool {
        self.presence == Presence::Approved && self.status != Status::Retired
    }

    pub fn xp_total(&self) -> i64 {
        self.balances.get(&Balance::XpTotal).units()
    }

    pub fn xp_unspent(&self) -> i64 {
        self.balances.get(&Balance::XpUnspent).units()
    }

    pub fn growth_rolls(&self) -> i64 {
        self.balances.get(&Balance::GrowthRolls).units()
    }

    pub fn reputation_unspent(&self) -> i64 {
        self.balances.left(&Balance::Reputation).units()
    }

    /// Takes an amount from a balance. Spending reputation leaves the total that was earned as it is.
    pub fn spend(&mut self, balance: &Balance, amount: Amount) {
        match balance {
            Balance::Reputation => self.balances.add(&Balance::ReputationSpent, amount),
            other => self.balances.add(other, -amount),
        }
    }
}
