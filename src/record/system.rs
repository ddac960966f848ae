//! What each game system has and does. Other code asks here, and does not test for a system by name. No match in this
//! file has a wildcard arm, so a new system is a list of compiler errors.

use rules::dice::Style;
use rules::levels::LevelTable;
use rules::sword_world::{self, GOAL_MET_XP, GOAL_MISSED_XP, price_of_classes};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Adventurer, Amount, Balance, Campaign, Character, Setting, Source};
use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum System {
    SwordWorld,
    Rolemaster,
    LevelTable,
}

/// The part of a character that belongs to their campaign's system.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sheet {
    SwordWorld(Adventurer),
    Rolemaster,
    LevelTable,
}

/// The plain facts about a system.
pub struct Rules {
    pub balances: &'static [Balance],
    /// Beside those that every system has.
    pub settings: &'static [Setting],
    /// Levels are bought with XP. Otherwise the level follows the total, by the `levels` setting.
    pub buys_levels: bool,
    pub levels: fn() -> LevelTable,
    pub starting_gold: i64,
    pub gold_is_whole: bool,
    /// What a session pays each character if its goal was missed, and if it was met.
    pub goal_xp: Option<[i64; 2]>,
    /// What the `xp` of `/session-end` counts as.
    pub declared_xp: Source,
    /// A GM's reward goes by the party's average, since no two characters earn alike.
    pub rewards_by_average: bool,
    pub dice: Style,
}

impl System {
    pub fn traits(self) -> &'static Rules {
        use Balance::*;
        match self {
            Self::SwordWorld => &Rules {
                balances: &[
                    XpUnspent,
                    XpTotal,
                    Gold,
                    Reputation,
                    ReputationSpent,
                    GrowthRolls,
                    Savings,
                    Debt,
                    AbyssShards,
                ],
                settings: &[Setting::Edition, Setting::ExperienceTable, Setting::FeatRules],
                buys_levels: true,
                levels: LevelTable::dnd5e,
                starting_gold: sword_world::STARTING_GOLD,
                gold_is_whole: true,
                goal_xp: Some([GOAL_MISSED_XP, GOAL_MET_XP]),
                declared_xp: Source::Extra,
                rewards_by_average: false,
                dice: Style::SwordWorld,
            },
            Self::Rolemaster => &Rules {
                balances: &[XpTotal, Gold],
                settings: &[Setting::Levels, Setting::StartingXp, Setting::SpellPoints],
                buys_levels: false,
                levels: LevelTable::kemen,
                starting_gold: 0,
                gold_is_whole: false,
                goal_xp: None,
                declared_xp: Source::Extra,
                rewards_by_average: true,
                dice: Style::Rolemaster,
            },
            Self::LevelTable => &Rules {
                balances: &[XpTotal, Gold],
                settings: &[Setting::Levels, Setting::StartingXp],
                buys_levels: false,
                levels: LevelTable::dnd5e,
                starting_gold: 0,
                gold_is_whole: false,
                goal_xp: None,
                declared_xp: Source::Session,
                rewards_by_average: false,
                dice: Style::D20,
            },
        }
    }

    pub fn blank_sheet(self) -> Sheet {
        match self {
            Self::SwordWorld => Sheet::SwordWorld(Adventurer::default()),
            Self::Rolemaster => Sheet::Rolemaster,
            Self::LevelTable => Sheet::LevelTable,
        }
    }

    /// Whether a balance can hold hundredths.
    pub fn has_fractions_of(self, balance: &Balance) -> bool {
        matches!(balance, Balance::Currency(_)) || (*balance == Balance::Gold && !self.traits().gold_is_whole)
    }

    /// The most that a balance holds.
    pub fn largest(self, balance: &Balance) -> Amount {
        Amount::whole(if self.has_fractions_of(balance) { limits::MONEY } else { limits::BALANCE })
    }
}

impl Sheet {
    pub fn system(&self) -> System {
        match self {
            Self::SwordWorld(_) => System::SwordWorld,
            Self::Rolemaster => System::Rolemaster,
            Self::LevelTable => System::LevelTable,
        }
    }

    pub fn adventurer(&self) -> Option<&Adventurer> {
        match self {
            Self::SwordWorld(adventurer) => Some(adventurer),
            Self::Rolemaster | Self::LevelTable => None,
        }
    }

    pub fn adventurer_mut(&mut self) -> Option<&mut Adventurer> {
        match self {
            Self::SwordWorld(adventurer) => Some(adventurer),
            Self::Rolemaster | Self::LevelTable => None,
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

    /// The XP that a character stands for. A file may claim a lower total than its classes cost.
    pub fn worth_of(&self, character: &Character) -> i64 {
        match &character.sheet {
            Sheet::SwordWorld(adventurer) => {
                let spent = price_of_classes(&adventurer.build.classes, self.settings.sword_world());
                character.xp_total().max(spent + character.xp_unspent())
            }
            Sheet::Rolemaster | Sheet::LevelTable => character.xp_total(),
        }
    }

    /// The highest level, if there is one.
    pub fn top_level(&self) -> Option<u32> {
        match self.system {
            System::SwordWorld => Some(sword_world::MAX_LEVEL.into()),
            System::Rolemaster | System::LevelTable => self.settings.levels.top(),
        }
    }

    /// The total XP of a new character.
    pub fn starting_xp(&self) -> i64 {
        match self.system {
            System::SwordWorld => sword_world::STARTING_XP,
            System::Rolemaster | System::LevelTable => self.settings.starting_total(),
        }
    }

    /// The most XP that a player may note for their own character in one session.
    pub fn own_tally_limit(&self, character: &Character) -> i64 {
        match self.system {
            System::SwordWorld => GOAL_MET_XP,
            System::Rolemaster | System::LevelTable => self.span_at(character.xp_total()),
        }
    }

    /// The XP from the level of this total to the next, and at the top level from the one below it. Sword World has no
    /// such levels, so there it is what a new character starts with.
    pub fn span_at(&self, xp_total: i64) -> i64 {
        match self.system {
            System::SwordWorld => sword_world::STARTING_XP,
            System::Rolemaster | System::LevelTable => {
                let levels = &self.settings.levels;
                let span = |level: u32| Some(levels.threshold(level.checked_add(1)?)? - levels.threshold(level)?);
                let level = levels.level(xp_total.max(0));
                span(level).or_else(|| span(level - 1)).unwrap_or(0)
            }
        }
    }
}
