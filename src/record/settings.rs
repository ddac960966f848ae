//! What `/campaign set` changes.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rules::formula::Formula;
use rules::levels::{LevelTable, PRESETS};
use rules::names::key;
use rules::rulebook::StartingXp;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::{IntoStaticStr, VariantArray};

use super::values::is_default;
use super::{GameSetting, GameSettings, Invalid, PostingRules, StoredRulebook, System};
use crate::language::Language;
use crate::limits;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    #[serde(flatten)]
    pub game: GameSettings,
    pub levels: LevelTable,
    pub approval: bool,
    pub player_tally: bool,
    /// The IANA name of the time zone. With none, days begin as in UTC.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_zone: Option<String>,
    /// A GM's reward, as a percentage. With none, it is [`FULL_REWARD`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    gm_reward: Option<u32>,
    /// The language of the announcements that everyone sees.
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: Language,
    #[serde(default, skip_serializing_if = "is_default")]
    pub posting: PostingRules,
    /// How many active characters a player may add. With none, it is [`limits::SLOTS`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    slots: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub level_roles: LevelRoles,
    #[serde(default, skip_serializing_if = "is_default")]
    pub item_buying: ItemBuying,
    #[serde(default, skip_serializing_if = "StoredRulebook::is_empty")]
    pub rulebook: StoredRulebook,
}

/// Which of a player's characters earn them a level role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum LevelRoles {
    #[default]
    Highest,
    Each,
}

/// Whether players can buy items.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ItemBuying {
    #[default]
    On,
    /// A purchase waits for a GM.
    Request,
    Off,
}

/// One of the [`Settings`]. It is stored as its [name](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Game(GameSetting),
    Levels,
    StartingXp,
    Approval,
    PlayerTally,
    GmReward,
    TimeZone,
    Language,
    Slots,
    LevelRoles,
    ItemBuying,
    PostingMinWords,
    PostingDailyPosts,
    PostingWeeklyCap,
    NudgeAfter,
}

/// The value of `starting-xp` that follows the level table.
const FIRST_LEVEL: &str = "first-level";
/// What stands before a level in the value of `starting-xp`.
const LEVEL: &str = "level";
const FULL_REWARD: u32 = 100;
const NONE: &str = "none";
const OFF: &str = "off";
const UTC: &str = "UTC";

impl Settings {
    pub fn of(system: System) -> Self {
        Self {
            game: GameSettings::default(),
            levels: system.default_levels(),
            approval: false,
            player_tally: true,
            time_zone: None,
            gm_reward: None,
            language: Language::default(),
            posting: PostingRules::default(),
            slots: None,
            level_roles: LevelRoles::default(),
            item_buying: ItemBuying::default(),
            rulebook: StoredRulebook::default(),
        }
    }

    pub fn gm_reward(&self) -> u32 {
        self.gm_reward.unwrap_or(FULL_REWARD)
    }

    pub fn slots(&self) -> usize {
        self.slots.unwrap_or(limits::SLOTS)
    }

    /// The value as it would be typed.
    pub fn get(&self, setting: Setting) -> String {
        let switch = |on| if on { "on" } else { "off" }.to_owned();
        match setting {
            Setting::Game(setting) => self.game.get(setting, &self.rulebook),
            Setting::Language => self.language.tag().to_owned(),
            Setting::Levels => self.levels.to_string(),
            Setting::StartingXp => match self.rulebook.start.xp {
                Some(StartingXp::Total(xp)) => xp.to_string(),
                Some(StartingXp::Level(level)) => format!("{LEVEL} {level}"),
                None => FIRST_LEVEL.to_owned(),
            },
            Setting::Slots => self.slots().to_string(),
            Setting::LevelRoles => <&str>::from(self.level_roles).to_owned(),
            Setting::ItemBuying => <&str>::from(self.item_buying).to_owned(),
            Setting::Approval => switch(self.approval),
            Setting::PlayerTally => switch(self.player_tally),
            Setting::GmReward => self.gm_reward().to_string(),
            Setting::TimeZone => self.time_zone.as_deref().unwrap_or(UTC).to_owned(),
            Setting::PostingMinWords => self.posting.min_words.to_string(),
            Setting::PostingDailyPosts => self.posting.daily_posts.map_or(NONE.to_owned(), |most| most.to_string()),
            Setting::PostingWeeklyCap => {
                self.rulebook.posting.weekly_cap.as_ref().map_or(NONE.to_owned(), Formula::to_string)
            }
            Setting::NudgeAfter => self.posting.nudge_after_hours.map_or(OFF.to_owned(), |hours| hours.to_string()),
        }
    }

    pub fn set(&mut self, setting: Setting, typed: &str) -> Result<(), Invalid> {
        let bad = || Invalid::Setting { setting, typed: typed.to_owned() };
        let switch = || match key(typed).as_str() {
            "on" | "true" | "yes" => Ok(true),
            "off" | "false" | "no" => Ok(false),
            _ => Err(bad()),
        };
        let number = |typed: &str| {
            let within = |number: &i64| setting.numbers().is_some_and(|range| range.contains(number));
            crate::words::whole_number(typed).filter(within).ok_or_else(bad)
        };
        let unless_off = || match key(typed).as_str() {
            // A cap of 0 could mean no XP, or no cap.
            "0" if setting == Setting::NudgeAfter => Ok(None),
            NONE | OFF | "なし" | "オフ" => Ok(None),
            _ => number(typed).map(Some),
        };
        match setting {
            Setting::PostingMinWords => self.posting.min_words = number(typed)? as u32,
            Setting::PostingDailyPosts => self.posting.daily_posts = unless_off()?.map(|most| most as u32),
            Setting::PostingWeeklyCap => {
                let is_formula = crate::words::whole_number(typed).is_none() && unless_off().is_err();
                let written = if is_formula { Some(typed.to_owned()) } else { unless_off()?.map(|xp| xp.to_string()) };
                let cap = written.map(|it| self.rulebook.read_weekly_cap(&it)).transpose().map_err(|_| bad())?;
                self.rulebook.edit(|rulebook| rulebook.posting.weekly_cap = cap);
            }
            Setting::Slots => self.slots = Some(number(typed)? as usize).filter(|&slots| slots != limits::SLOTS),
            Setting::LevelRoles => self.level_roles = variant(typed).ok_or_else(bad)?,
            Setting::ItemBuying => self.item_buying = variant(typed).ok_or_else(bad)?,
            Setting::NudgeAfter => self.posting.nudge_after_hours = unless_off()?,
            Setting::Game(setting) => self.game.set(setting, typed, &mut self.rulebook).ok_or_else(bad)?,
            Setting::Language => self.language = Language::tagged(&key(typed)).ok_or_else(bad)?,
            Setting::Levels => self.levels = LevelTable::parse(typed).map_err(Invalid::Levels)?,
            Setting::StartingXp => {
                let xp = match key(typed).strip_prefix(LEVEL) {
                    _ if key(typed) == FIRST_LEVEL => None,
                    Some(level) => {
                        let level = level.parse().ok().filter(|level| (1..=limits::COUNT as u32).contains(level));
                        Some(StartingXp::Level(level.ok_or_else(bad)?))
                    }
                    None => Some(StartingXp::Total(number(typed)?)),
                };
                self.rulebook.edit(|rulebook| rulebook.start.xp = xp);
            }
            Setting::Approval => self.approval = switch()?,
            Setting::PlayerTally => self.player_tally = switch()?,
            Setting::GmReward => {
                let percent = number(typed.trim_end_matches(['%', '％']))? as u32;
                self.gm_reward = Some(percent).filter(|&percent| percent != FULL_REWARD);
            }
            Setting::TimeZone => {
                let zone = jiff::tz::TimeZone::get(&typed.trim().replace(' ', "_")).map_err(|_| bad())?;
                self.time_zone = Some(zone.iana_name().ok_or_else(bad)?.to_owned()).filter(|name| name != UTC);
            }
        }
        Ok(())
    }
}

impl Setting {
    /// The settings of every system that are not listed until a campaign changes them.
    pub const SELDOM: &[Self] = &[
        Self::Slots,
        Self::LevelRoles,
        Self::ItemBuying,
        Self::PostingMinWords,
        Self::PostingDailyPosts,
        Self::PostingWeeklyCap,
        Self::NudgeAfter,
    ];

    /// The settings that every system has, but for the [seldom](Self::SELDOM) ones.
    const COMMON: [Self; 5] = [Self::Approval, Self::PlayerTally, Self::GmReward, Self::TimeZone, Self::Language];

    /// The settings that mean something in a system.
    pub fn of(system: System) -> impl Iterator<Item = Self> {
        system.settings().into_iter().chain(Self::COMMON).chain(Self::SELDOM.iter().copied())
    }

    /// The settings of every system.
    pub fn all() -> impl Iterator<Item = Self> {
        System::VARIANTS
            .iter()
            .flat_map(|system| system.settings())
            .unique()
            .chain(Self::COMMON)
            .chain(Self::SELDOM.iter().copied())
    }

    /// Whether it is only a way to write a part of the rulebook.
    pub fn is_in_rulebook(self) -> bool {
        match self {
            Self::Game(setting) => setting.is_in_rulebook(),
            other => matches!(other, Self::StartingXp | Self::PostingWeeklyCap),
        }
    }

    pub fn name(self) -> &'static str {
        if let Self::Game(setting) = self { setting.name() } else { self.into() }
    }

    /// The numbers that it takes, if any.
    pub fn numbers(self) -> Option<RangeInclusive<i64>> {
        match self {
            Self::Game(setting) => setting.numbers(),
            Self::StartingXp => Some(0..=limits::AMOUNT),
            Self::GmReward => Some(0..=200),
            Self::Slots => Some(0..=limits::OWN_CHARACTERS as i64),
            Self::PostingMinWords => Some(0..=2_000),
            Self::PostingDailyPosts => Some(1..=limits::DAILY_POSTS),
            Self::PostingWeeklyCap => Some(1..=limits::AMOUNT),
            Self::NudgeAfter => Some(1..=24 * limits::AWAY_DAYS),
            _ => None,
        }
    }

    /// The values that have a name. `levels` also takes a list, and `time-zone` any zone.
    pub fn values(self) -> Vec<&'static str> {
        match self {
            Self::Game(setting) => setting.values(),
            Self::Language => Language::all().map(Language::tag).collect(),
            Self::Levels => PRESETS.to_vec(),
            Self::StartingXp => vec![FIRST_LEVEL],
            Self::Approval | Self::PlayerTally => vec!["on", "off"],
            Self::LevelRoles => slugs::<LevelRoles>(),
            Self::ItemBuying => slugs::<ItemBuying>(),
            Self::GmReward | Self::Slots | Self::PostingMinWords => Vec::new(),
            Self::PostingDailyPosts | Self::PostingWeeklyCap => vec![NONE],
            Self::NudgeAfter => vec![OFF],
            Self::TimeZone => vec![UTC],
        }
    }
}

impl Serialize for Setting {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Setting {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let setting = Self::all().find(|setting| setting.name() == name);
        setting.ok_or_else(|| D::Error::custom(format_args!("unknown setting `{name}`")))
    }
}

pub(super) fn slugs<T: VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
    T::VARIANTS.iter().map(|&variant| variant.into()).collect()
}

pub(super) fn variant<T: VariantArray + Copy + Into<&'static str>>(typed: &str) -> Option<T> {
    let plain = |text: &str| key(text).replace('-', "");
    T::VARIANTS.iter().copied().find(|&variant| plain(variant.into()) == plain(typed))
}
