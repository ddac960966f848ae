//! A character as they stand today.

use std::collections::BTreeMap;

use rules::sword_world::{Ability, Build, ExperienceTable, Quote};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Balance, CharacterId, EntryNo, UserId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Character {
    pub id: CharacterId,
    pub name: String,
    pub player: Option<UserId>,
    pub presence: Presence,
    pub status: Status,
    /// All the XP ever earned, spent or not.
    pub xp_total: i64,
    /// Present in Sword World campaigns, and only there.
    pub adventurer: Option<Adventurer>,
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
    /// Not created yet, or the creation was undone. The history still has their name.
    Withdrawn,
    /// Deleted: nothing is left but the id.
    Erased,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    Active,
    Dead,
    Retired,
}

/// The Sword World side of a character.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Adventurer {
    pub build: Build,
    pub xp_unspent: i64,
    pub gold: i64,
    pub reputation: i64,
    /// Growth rolls not yet made.
    pub rolls_owed: i64,
    pub marks: RollMarks,
    /// Growth dice that wait for the player's pick, oldest first. Only an undo leaves more than one.
    pub choices: Vec<Choice>,
}

/// What tells a `Roll growth` button whether its roll has been made. It is no part of the sheet or its history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RollMarks {
    /// How many rolls were ever made, undone ones included.
    pub made: u32,
    /// The latest roll that left none owed. All that were given before it have been made.
    pub cleared: Option<EntryNo>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub roll: EntryNo,
    pub between: [Ability; 2],
}

impl Character {
    /// An active character who is nobody's yet, and gets a real id on joining a campaign.
    pub fn newcomer(name: String, xp_total: i64, adventurer: Option<Adventurer>) -> Self {
        let (presence, status) = (Presence::Approved, Status::Active);
        Self { id: CharacterId(0), name, player: None, presence, status, xp_total, adventurer }
    }

    /// What is left of a deleted character.
    pub fn erased(id: CharacterId) -> Self {
        Self {
            id,
            name: "(deleted)".to_owned(),
            player: None,
            presence: Presence::Erased,
            status: Status::Retired,
            xp_total: 0,
            adventurer: None,
        }
    }

    /// The character just before the entry that creates them, from which that entry's changes are counted.
    pub fn before_arrival(&self) -> Self {
        let mut blank = Self { presence: Presence::Withdrawn, xp_total: 0, ..self.clone() };
        if let Some(adventurer) = &mut blank.adventurer {
            *adventurer = Adventurer::new(adventurer.build.clone());
        }
        blank
    }

    pub fn is_present(&self) -> bool {
        matches!(self.presence, Presence::Waiting | Presence::Approved)
    }

    pub fn is_waiting(&self) -> bool {
        self.presence == Presence::Waiting
    }

    /// What to type for this very character. Retired ones may share a name, so theirs carries a number.
    pub fn handle(&self) -> String {
        if self.holds_name() { self.name.clone() } else { format!("{} (#{})", self.name, self.id.0) }
    }

    /// Whether they can join a party, spend and roll.
    pub fn is_in_play(&self) -> bool {
        self.presence == Presence::Approved && self.status == Status::Active
    }

    /// Whether no other character may have this name.
    pub fn holds_name(&self) -> bool {
        self.is_present() && self.status != Status::Retired
    }

    /// Whether they can be paid, and count for level roles. The dead do: they are often raised.
    pub fn can_be_paid(&self) -> bool {
        self.presence == Presence::Approved && self.status != Status::Retired
    }

    /// Whether `/pending` may have something for them, shards aside. Levels are priced on the cheaper table, so that
    /// the answer holds whatever the setting.
    pub fn may_owe(&self) -> bool {
        let owes = |adventurer: &Adventurer| adventurer.has_steps(ExperienceTable::Chapter);
        (self.is_waiting() && self.holds_name()) || (self.is_in_play() && self.adventurer.as_ref().is_some_and(owes))
    }

    /// Zero for a balance that the character's system does not have.
    pub fn balance(&self, balance: Balance) -> i64 {
        match (balance, &self.adventurer) {
            (Balance::XpTotal, _) => self.xp_total,
            (Balance::XpUnspent, Some(adventurer)) => adventurer.xp_unspent,
            (Balance::Gold, Some(adventurer)) => adventurer.gold,
            (Balance::Reputation, Some(adventurer)) => adventurer.reputation,
            (Balance::GrowthRolls, Some(adventurer)) => adventurer.rolls_owed,
            (_, None) => 0,
        }
    }

    /// Adds XP that was earned, which in Sword World is also XP to spend.
    pub fn earn(&mut self, xp: i64) {
        self.xp_total = self.xp_total.saturating_add(xp);
        if let Some(adventurer) = &mut self.adventurer {
            adventurer.xp_unspent = adventurer.xp_unspent.saturating_add(xp);
        }
    }
}

impl Adventurer {
    pub fn new(build: Build) -> Self {
        Self {
            build,
            xp_unspent: 0,
            gold: 0,
            reputation: 0,
            rolls_owed: 0,
            marks: RollMarks::default(),
            choices: Vec::new(),
        }
    }

    /// The next level of each class that the unspent XP would buy.
    pub fn affordable(&self, table: ExperienceTable) -> Vec<Quote> {
        let mut quotes = self.build.next_levels(table);
        quotes.retain(|quote| quote.total() <= self.xp_unspent);
        quotes
    }

    /// Whether there is a roll to make, an ability or a feat to pick, or a level to buy.
    pub fn has_steps(&self, table: ExperienceTable) -> bool {
        self.rolls_owed > 0
            || !self.choices.is_empty()
            || !self.build.open_slots().is_empty()
            || !self.affordable(table).is_empty()
    }
}
