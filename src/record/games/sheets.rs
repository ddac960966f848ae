//! The part of a character that belongs to their campaign's game, and the changes to it.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::System;
use super::sword_world::{self, Adventurer, AdventurerChange, AdventurerDetails, AdventurerPart};
use crate::record::{Amount, Arrival, Balance, Campaign, Character, EntryNo, Invalid, Mention, Mentions, Share};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sheet {
    SwordWorld(Adventurer),
    Rolemaster,
    LevelTable,
}

/// What one entry did to a sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum SheetChange {
    SwordWorld(AdventurerChange),
}

/// The part of a sheet that a change is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetPart {
    SwordWorld(AdventurerPart),
}

/// What is wrong with a sheet once some changes are taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetConflict {
    /// A number is this far below the least that it can be.
    Short(SheetPart, Amount),
    /// A later change has taken the place of what comes back.
    Taken(SheetPart),
    /// What was [learned](SheetChange::learned) under this name has lost its slot or a prerequisite. It is excusable if the
    /// character may have arrived with it, since that was never checked.
    Unsupported { name: String, is_excusable: bool },
}

/// What a command or a roster's row says of a sheet, before it is checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    #[serde(flatten)]
    pub sword_world: AdventurerDetails,
}

impl System {
    /// A sheet that has a level and nothing else, where the level is on the sheet.
    pub fn sheet_of_level(self, level: u32) -> Sheet {
        let mut sheet = self.blank_sheet();
        if let Some(adventurer) = sheet.adventurer_mut() {
            adventurer.build.classes.insert(rules::sword_world::Class::ALL[0], level as u8);
        }
        sheet
    }

    pub fn blank_sheet(self) -> Sheet {
        match self {
            Self::SwordWorld => Sheet::SwordWorld(Adventurer::default()),
            Self::Rolemaster => Sheet::Rolemaster,
            Self::LevelTable => Sheet::LevelTable,
        }
    }
}

impl Sheet {
    /// Whether XP that is earned is also XP to spend.
    pub(in crate::record) fn has_xp_to_spend(&self) -> bool {
        match self {
            Self::SwordWorld(_) => true,
            Self::Rolemaster | Self::LevelTable => false,
        }
    }

    /// The changes that lead from this sheet to a newer one of the same game.
    pub(in crate::record) fn changes_to(&self, new: &Self) -> Vec<SheetChange> {
        match self {
            Self::SwordWorld(old) => {
                let new = new.adventurer().expect("a character keeps their game");
                AdventurerChange::between(old, new).into_iter().map(SheetChange::SwordWorld).collect()
            }
            Self::Rolemaster | Self::LevelTable => Vec::new(),
        }
    }

    /// Tells the sheet that an undo has given back some of a balance.
    pub(in crate::record) fn note_refund(&mut self, balance: &Balance) {
        match self {
            Self::SwordWorld(adventurer) => adventurer.note_refund(balance),
            Self::Rolemaster | Self::LevelTable => {}
        }
    }

    /// What is wrong with a sheet that an undo has made out of `old`.
    pub fn conflicts_since(&self, old: &Self, campaign: &Campaign) -> Vec<SheetConflict> {
        match self {
            Self::SwordWorld(new) => {
                let old = old.adventurer().expect("a character keeps their game");
                new.conflicts_since(old, campaign.settings.sword_world())
            }
            Self::Rolemaster | Self::LevelTable => Vec::new(),
        }
    }

    /// The level that is on the sheet, or 0 where it follows the total.
    pub fn bought_level(&self) -> u8 {
        match self {
            Self::SwordWorld(adventurer) => adventurer.build.level(),
            Self::Rolemaster | Self::LevelTable => 0,
        }
    }

    /// How many rolled dice wait for their player's choice.
    pub fn open_choices(&self) -> usize {
        match self {
            Self::SwordWorld(adventurer) => adventurer.choices.len(),
            Self::Rolemaster | Self::LevelTable => 0,
        }
    }

    /// The tally lines that wait on the sheet for a session, each with whether a player noted it.
    pub fn waiting_lines(&self) -> Vec<(EntryNo, bool)> {
        match self {
            Self::SwordWorld(adventurer) => adventurer.failures.iter().map(|it| (it.line, it.by_player)).collect(),
            Self::Rolemaster | Self::LevelTable => Vec::new(),
        }
    }

    /// What the waiting lines that a player noted would pay.
    pub fn xp_waiting_from_player(&self) -> i64 {
        match self {
            Self::SwordWorld(adventurer) => adventurer.xp_waiting_from_player(),
            Self::Rolemaster | Self::LevelTable => 0,
        }
    }

    /// Moves the waiting lines into a session's share. Those that a player noted move only as far as `room` XP allows.
    pub fn pay_waiting_lines(&mut self, room: i64, share: &mut Share) {
        match self {
            Self::SwordWorld(adventurer) => adventurer.pay_failures(room, share),
            Self::Rolemaster | Self::LevelTable => {}
        }
    }

    /// Takes a waiting line away, and says whether it was there.
    pub fn strike_waiting_line(&mut self, line: EntryNo) -> bool {
        match self {
            Self::SwordWorld(adventurer) => adventurer.failures.extract_if(.., |it| it.line == line).count() > 0,
            Self::Rolemaster | Self::LevelTable => false,
        }
    }
}

impl Campaign {
    pub fn level_of(&self, character: &Character) -> u32 {
        match &character.sheet {
            Sheet::SwordWorld(adventurer) => adventurer.build.level().into(),
            Sheet::Rolemaster | Sheet::LevelTable => self.settings.levels.level(character.xp_total()),
        }
    }

    /// The XP that a character stands for. A file may claim a lower total than what they have bought would cost.
    pub fn worth_of(&self, character: &Character) -> i64 {
        match &character.sheet {
            Sheet::SwordWorld(adventurer) => {
                character.xp_total().max(adventurer.xp_spent(self.settings.sword_world()) + character.xp_unspent())
            }
            Sheet::Rolemaster | Sheet::LevelTable => character.xp_total(),
        }
    }
}

impl Character {
    /// Whether they could have a step to take, under any settings.
    pub fn may_be_owed(&self) -> bool {
        let by_the_game = || match &self.sheet {
            Sheet::SwordWorld(_) => self.is_owed_in_any_edition(),
            Sheet::Rolemaster | Sheet::LevelTable => false,
        };
        self.awaits_approval() || (self.can_advance() && self.traits.rolls_owed() > 0) || by_the_game()
    }

    /// Gives a blank newcomer the sheet and the XP that a description has.
    pub(in crate::record) fn begin_as(&mut self, arrival: &Arrival, campaign: &Campaign) -> Result<(), Invalid> {
        match self.sheet {
            Sheet::SwordWorld(_) => sword_world::begin_as(self, arrival, campaign),
            Sheet::Rolemaster | Sheet::LevelTable => {
                if arrival.details.sword_world.describes_a_build() {
                    return Err(Invalid::OtherGamesDetails(campaign.system));
                }
                self.balances = campaign.starting_purse();
                let total = arrival.total(campaign)?;
                self.balances.set(Balance::XpTotal, total.into());
                if campaign.spends_xp() {
                    self.balances.set(Balance::XpUnspent, arrival.unspent(total)?.into());
                }
                Ok(())
            }
        }
    }

    /// Changes the sheet and the XP in whatever a roster's row gives.
    pub(in crate::record) fn follow_row(&mut self, row: &Arrival, campaign: &Campaign) -> Result<(), Invalid> {
        match self.sheet {
            Sheet::SwordWorld(_) => sword_world::follow_row(self, row, campaign),
            Sheet::Rolemaster | Sheet::LevelTable => {
                if campaign.spends_xp() {
                    row.set_xp_to_spend(self, campaign)?;
                } else if row.xp.is_some() || row.gives_another_level(self, campaign) {
                    self.balances.set(Balance::XpTotal, row.total(campaign)?.into());
                }
                Ok(())
            }
        }
    }

    /// Changes the sheet and the balances in whatever a file of one whole character gives.
    pub(in crate::record) fn follow_sheet(&mut self, given: &Self, campaign: &Campaign) {
        match self.sheet {
            Sheet::SwordWorld(_) => sword_world::follow_sheet(self, given, campaign),
            Sheet::Rolemaster | Sheet::LevelTable => {
                for balance in campaign.rules().balances {
                    self.balances.set(balance.clone(), given.balances.get(&balance));
                }
            }
        }
    }
}

impl SheetChange {
    pub(in crate::record) fn has_tag(of: &str) -> bool {
        AdventurerChange::VARIANTS.contains(&of)
    }

    /// Reads a change whose `of` is [a game's](Self::has_tag).
    pub(in crate::record) fn deserialize(value: serde_json::Value) -> serde_json::Result<Self> {
        AdventurerChange::deserialize(value).map(Self::SwordWorld)
    }

    /// Takes the change back, and returns false if a later one has overwritten it.
    pub(in crate::record) fn revert(&self, sheet: &mut Sheet) -> bool {
        match self {
            Self::SwordWorld(change) => sheet.adventurer_mut().is_some_and(|it| change.revert(it)),
        }
    }

    pub fn part(&self) -> SheetPart {
        match self {
            Self::SwordWorld(change) => SheetPart::SwordWorld(change.part()),
        }
    }

    /// How far it moved a number that play adds to, and that does not simply take a new value.
    pub fn amount(&self) -> Option<Amount> {
        match self {
            Self::SwordWorld(change) => change.amount(),
        }
    }

    /// The name of what it adds to the things that the character has learned.
    pub fn learned(&self) -> Option<&str> {
        match self {
            Self::SwordWorld(change) => change.learned(),
        }
    }

    pub(in crate::record) fn is_gain(&self) -> bool {
        match self {
            Self::SwordWorld(change) => change.is_gain(),
        }
    }

    pub(in crate::record) fn takes_away(&self) -> bool {
        match self {
            Self::SwordWorld(change) => change.takes_away(),
        }
    }
}

impl Mentions for SheetChange {
    fn mentions(&mut self, _visit: &mut dyn FnMut(Mention)) {
        match self {
            // An adventurer's sheet holds no user, and goes whole when the character is deleted.
            Self::SwordWorld(_) => {}
        }
    }
}
