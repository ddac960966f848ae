//! What `/campaign set` changes.

use rules::levels::{LevelTable, PRESETS};
use rules::names::key;
use rules::rolemaster::SpellPoints;
use rules::sword_world::{ExperienceTable, FeatRules, Options};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::System;
use crate::limits;
use crate::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub experience_table: ExperienceTable,
    pub feat_rules: FeatRules,
    pub levels: LevelTable,
    /// With none, a character starts at the table's first level.
    pub starting_xp: Option<i64>,
    pub spell_points: SpellPoints,
    pub approval: bool,
    pub player_tally: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    ExperienceTable,
    FeatRules,
    Levels,
    StartingXp,
    SpellPoints,
    Approval,
    PlayerTally,
}

/// The value of `starting-xp` that follows the level table.
const FIRST_LEVEL: &str = "first-level";

impl Settings {
    pub fn of(system: System) -> Self {
        Self {
            experience_table: ExperienceTable::default(),
            feat_rules: FeatRules::default(),
            levels: if system == System::Rolemaster { LevelTable::kemen() } else { LevelTable::dnd5e() },
            starting_xp: None,
            spell_points: SpellPoints::default(),
            approval: false,
            player_tally: true,
        }
    }

    /// A new character's total, where level follows the total.
    pub fn starting_total(&self) -> i64 {
        self.starting_xp.unwrap_or_else(|| self.levels.first())
    }

    pub fn sword_world(&self) -> Options {
        Options { experience_table: self.experience_table, feat_rules: self.feat_rules }
    }

    /// The value as it would be typed.
    pub fn get(&self, setting: Setting) -> String {
        let switch = |on| if on { "on" } else { "off" }.to_owned();
        match setting {
            Setting::ExperienceTable => <&str>::from(self.experience_table).to_owned(),
            Setting::FeatRules => <&str>::from(self.feat_rules).to_owned(),
            Setting::Levels => self.levels.to_string(),
            Setting::StartingXp => self.starting_xp.map_or(FIRST_LEVEL.to_owned(), |xp| xp.to_string()),
            Setting::SpellPoints => <&str>::from(self.spell_points).to_owned(),
            Setting::Approval => switch(self.approval),
            Setting::PlayerTally => switch(self.player_tally),
        }
    }

    pub fn set(&mut self, setting: Setting, typed: &str) -> Result<(), Refusal> {
        let bad = || Refusal::BadSetting { setting, typed: typed.to_owned() };
        let switch = || match key(typed).as_str() {
            "on" | "true" | "yes" => Ok(true),
            "off" | "false" | "no" => Ok(false),
            _ => Err(bad()),
        };
        match setting {
            Setting::ExperienceTable => self.experience_table = variant(typed).ok_or_else(bad)?,
            Setting::FeatRules => self.feat_rules = variant(typed).ok_or_else(bad)?,
            Setting::Levels => self.levels = LevelTable::parse(typed).map_err(Refusal::Levels)?,
            Setting::StartingXp if key(typed) == FIRST_LEVEL => self.starting_xp = None,
            Setting::StartingXp => {
                let xp = crate::words::whole_number(typed).filter(|xp| (0..=limits::AMOUNT).contains(xp));
                self.starting_xp = Some(xp.ok_or_else(bad)?);
            }
            Setting::SpellPoints => self.spell_points = variant(typed).ok_or_else(bad)?,
            Setting::Approval => self.approval = switch()?,
            Setting::PlayerTally => self.player_tally = switch()?,
        }
        Ok(())
    }
}

impl Setting {
    /// The settings that mean something in a system.
    pub fn of(system: System) -> &'static [Self] {
        use Setting::*;
        match system {
            System::SwordWorld => &[ExperienceTable, FeatRules, Approval, PlayerTally],
            System::Rolemaster => &[Levels, StartingXp, SpellPoints, Approval, PlayerTally],
            System::LevelTable => &[Levels, StartingXp, Approval, PlayerTally],
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The values that have a name. `levels` also takes a list, and `starting-xp` a number.
    pub fn values(self) -> Vec<&'static str> {
        match self {
            Self::ExperienceTable => slugs::<ExperienceTable>(),
            Self::FeatRules => slugs::<FeatRules>(),
            Self::Levels => PRESETS.to_vec(),
            Self::StartingXp => vec![FIRST_LEVEL],
            Self::SpellPoints => slugs::<SpellPoints>(),
            Self::Approval | Self::PlayerTally => vec!["on", "off"],
        }
    }
}

fn slugs<T: VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
    T::VARIANTS.iter().map(|&variant| variant.into()).collect()
}

fn variant<T: VariantArray + Copy + Into<&'static str>>(typed: &str) -> Option<T> {
    let plain = |text: &str| key(text).replace('-', "");
    T::VARIANTS.iter().copied().find(|&variant| plain(variant.into()) == plain(typed))
}
