//! A campaign: one game, with its own rules, GMs and characters.

use std::collections::{BTreeMap, BTreeSet};

use rules::sword_world::{MAX_LEVEL, STARTING_XP, price_of_classes};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Adventurer, CampaignId, Character, RoleId, Settings, UserId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    #[serde(skip)]
    pub id: CampaignId,
    pub name: String,
    pub system: System,
    pub settings: Settings,
    pub staff: Staff,
    /// The role for each level. A player holds the highest that one of their characters has reached.
    pub level_roles: BTreeMap<u32, RoleId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum System {
    SwordWorld,
    Rolemaster,
    LevelTable,
}

/// Who runs a campaign, beside those with Manage Server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Staff {
    pub creator: Option<UserId>,
    pub users: BTreeSet<UserId>,
    pub roles: BTreeSet<RoleId>,
}

impl Campaign {
    /// A campaign that is not stored yet, and so has no id.
    pub fn new(name: String, system: System, creator: Option<UserId>) -> Self {
        Self {
            id: CampaignId::default(),
            name,
            system,
            settings: Settings::of(system),
            staff: Staff::of(creator),
            level_roles: BTreeMap::new(),
        }
    }

    /// A campaign with a system's default rules, to read a file by where no real one is at hand.
    pub fn stand_in(system: System) -> Self {
        Self::new(system.name().to_owned(), system, None)
    }

    pub fn level_of(&self, character: &Character) -> u32 {
        match &character.adventurer {
            Some(adventurer) => adventurer.build.level().into(),
            None => self.settings.levels.level(character.xp_total),
        }
    }

    /// The XP that a character stands for. A file may claim a lower total than its classes cost.
    pub fn worth_of(&self, character: &Character) -> i64 {
        let priced =
            |it: &Adventurer| price_of_classes(&it.build.classes, self.settings.experience_table) + it.xp_unspent;
        character.adventurer.as_ref().map_or(0, priced).max(character.xp_total)
    }

    /// The highest level, if there is one.
    pub fn top_level(&self) -> Option<u32> {
        if self.system == System::SwordWorld { Some(MAX_LEVEL.into()) } else { self.settings.levels.top() }
    }

    /// The total XP of a new character.
    pub fn starting_xp(&self) -> i64 {
        match self.system {
            System::SwordWorld => STARTING_XP,
            _ => self.settings.starting_total(),
        }
    }

    /// The level role that a player's characters have earned.
    pub fn role_for<'a>(&self, characters: impl IntoIterator<Item = &'a Character>) -> Option<RoleId> {
        let level = characters.into_iter().filter(|c| c.can_be_paid()).map(|c| self.level_of(c)).max()?;
        self.level_roles.range(..=level).next_back().map(|(_, &role)| role)
    }
}

impl Staff {
    /// The creator is the first GM.
    pub fn of(creator: Option<UserId>) -> Self {
        Self { creator, users: creator.into_iter().collect(), roles: BTreeSet::new() }
    }
}

impl System {
    pub fn name(self) -> &'static str {
        match self {
            Self::SwordWorld => "Sword World",
            Self::Rolemaster => "Rolemaster",
            Self::LevelTable => "Level table",
        }
    }
}
