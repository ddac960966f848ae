//! The games, and the record's only matches on them. Each common type has one variant here for each game, and what is
//! inside that variant lives in the game's folder.
//!
//! No match in this folder has a wildcard arm over the games, so a new game is a list of compiler errors.

pub mod rolemaster;
mod sheets;
pub mod sword_world;
mod tallies;

use std::ops::RangeInclusive;

use rules::levels::LevelTable;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};

use self::rolemaster::{RolemasterSetting, RolemasterSettings};
use self::sword_world::{
    SwordWorldEvent, SwordWorldInvalid, SwordWorldNote, SwordWorldOffer, SwordWorldSetting, SwordWorldSettings,
};
use super::{Act, Entry, EntryNo, Mention, Mentions, Part, Rules, Setting, Settings, StoredRulebook};

pub use sheets::{Details, Sheet, SheetChange, SheetConflict, SheetPart};
pub use tallies::{Deed, GameTally};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum System {
    SwordWorld,
    Rolemaster,
    LevelTable,
}

/// The settings that only one game has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSettings {
    #[serde(flatten)]
    pub sword_world: SwordWorldSettings,
    #[serde(flatten)]
    pub rolemaster: RolemasterSettings,
}

/// One of the [`GameSettings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameSetting {
    SwordWorld(SwordWorldSetting),
    Rolemaster(RolemasterSetting),
}

/// An event that only one game has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum GameEvent {
    SwordWorld(SwordWorldEvent),
}

/// What a button of one game would do, where that does not fit in the button's id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum GameOffer {
    SwordWorld(SwordWorldOffer),
}

/// Why one game cannot take something that was typed, or read from a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum GameInvalid {
    SwordWorld(SwordWorldInvalid),
}

/// What one game has to say about a change at the time, and is not worth keeping.
#[derive(Clone, Debug)]
pub enum GameNote {
    SwordWorld(SwordWorldNote),
}

/// An event's part in making a character by dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CreationStep<'a> {
    /// The dice are rolled for a character of this name. The name goes when they or their player are erased.
    Rolled(Option<&'a str>),
    /// The character joins, whom this entry rolled.
    Chosen(EntryNo),
}

impl System {
    pub(super) fn rules(self, settings: &Settings) -> Rules {
        match self {
            Self::SwordWorld => sword_world::rules(&settings.game.sword_world),
            Self::Rolemaster => rolemaster::rules(settings),
            Self::LevelTable => Rules::of_level_table(settings),
        }
    }

    /// The first system whose rules, with the default settings, are of some kind.
    pub fn find(is_wanted: impl Fn(&Rules) -> bool) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|system| is_wanted(&system.rules(&Settings::of(*system))))
    }

    /// The level table that a new campaign has.
    pub(super) fn default_levels(self) -> LevelTable {
        match self {
            Self::Rolemaster => LevelTable::kemen(),
            Self::SwordWorld | Self::LevelTable => LevelTable::dnd5e(),
        }
    }

    /// The settings that it has beside those that every system has.
    pub(super) fn settings(self) -> Vec<Setting> {
        let of_a_table = [Setting::Levels, Setting::StartingXp].into_iter();
        match self {
            Self::SwordWorld => SwordWorldSetting::VARIANTS.iter().map(|&it| it.into()).collect(),
            Self::Rolemaster => of_a_table.chain(RolemasterSetting::VARIANTS.iter().map(|&it| it.into())).collect(),
            Self::LevelTable => of_a_table.collect(),
        }
    }
}

impl GameSetting {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::SwordWorld(setting) => setting.into(),
            Self::Rolemaster(setting) => setting.into(),
        }
    }

    pub(super) fn is_in_rulebook(self) -> bool {
        self == Self::SwordWorld(SwordWorldSetting::Regulation)
    }

    /// The values that it takes.
    pub(super) fn values(self) -> Vec<&'static str> {
        match self {
            Self::SwordWorld(setting) => setting.values(),
            Self::Rolemaster(setting) => setting.values(),
        }
    }

    /// The numbers that it takes, if any.
    pub(super) fn numbers(self) -> Option<RangeInclusive<i64>> {
        match self {
            Self::SwordWorld(setting) => setting.numbers(),
            Self::Rolemaster(_) => None,
        }
    }
}

impl GameSettings {
    /// The settings of a campaign that is created today. The default ones are those of a stored or exported campaign
    /// that does not say.
    pub fn of_a_new_campaign(system: System) -> Self {
        match system {
            System::SwordWorld => Self { sword_world: SwordWorldSettings::of_a_new_campaign(), ..Self::default() },
            System::Rolemaster | System::LevelTable => Self::default(),
        }
    }

    /// Whether a setting makes any difference, as the game's settings are now.
    pub fn has_effect(&self, setting: Setting) -> bool {
        let Setting::Game(setting) = setting else { return true };
        match setting {
            GameSetting::SwordWorld(setting) => self.sword_world.has_effect(setting),
            GameSetting::Rolemaster(_) => true,
        }
    }

    pub(super) fn get(&self, setting: GameSetting, rulebook: &StoredRulebook) -> String {
        match setting {
            GameSetting::SwordWorld(setting) => self.sword_world.get(setting, rulebook),
            GameSetting::Rolemaster(setting) => self.rolemaster.get(setting).to_owned(),
        }
    }

    /// Sets a typed value, or returns None if the setting does not take it.
    pub(super) fn set(&mut self, setting: GameSetting, typed: &str, rulebook: &mut StoredRulebook) -> Option<()> {
        match setting {
            GameSetting::SwordWorld(setting) => self.sword_world.set(setting, typed, rulebook),
            GameSetting::Rolemaster(setting) => self.rolemaster.set(setting, typed),
        }
    }
}

impl GameEvent {
    pub(super) fn has_tag(kind: &str) -> bool {
        SwordWorldEvent::VARIANTS.contains(&kind)
    }

    /// Reads an event whose `kind` is [a game's](Self::has_tag).
    pub(super) fn deserialize(value: serde_json::Value) -> serde_json::Result<Self> {
        SwordWorldEvent::deserialize(value).map(Self::SwordWorld)
    }

    pub(super) fn act(&self) -> Act {
        match self {
            Self::SwordWorld(event) => event.act(),
        }
    }

    pub(super) fn creation_step(&self) -> Option<CreationStep<'_>> {
        match self {
            Self::SwordWorld(event) => event.creation_step(),
        }
    }

    /// Removes what its actor typed that goes when they are erased.
    pub(super) fn forget_its_actor(&mut self) {
        match self {
            Self::SwordWorld(event) => event.forget_its_actor(),
        }
    }

    /// Whether it only moves amounts between one character's own balances.
    pub fn only_moves_own(&self) -> bool {
        match self {
            Self::SwordWorld(event) => event.only_moves_own(),
        }
    }
}

impl SheetChange {
    /// Whether a legal purchase can take away what this does.
    pub fn is_used_up(&self) -> bool {
        match self {
            Self::SwordWorld(change) => change.is_used_up(),
        }
    }
}

impl Entry {
    /// Takes back from a sheet what this entry did to it and does not list, since it was made in an older format.
    pub fn revert_unlisted(&self, part: &Part, sheet: &mut Sheet) {
        match sheet {
            Sheet::SwordWorld(adventurer) => adventurer.revert_unlisted_growth(self, part),
            Sheet::Rolemaster | Sheet::LevelTable => {}
        }
    }
}

impl Mentions for GameEvent {
    fn mentions(&mut self, visit: &mut dyn FnMut(Mention)) {
        match self {
            Self::SwordWorld(event) => event.mentions(visit),
        }
    }
}
