//! What `/campaign set` changes.

use std::ops::RangeInclusive;

use rules::levels::{LevelTable, PRESETS};
use rules::names::key;
use rules::rolemaster::SpellPoints;
use rules::sword_world::{Edition, ExperienceTable, FeatRules, Options};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::values::is_default;
use super::{Invalid, PostingRules, System};
use crate::language::Language;
use crate::limits;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    #[serde(default, skip_serializing_if = "is_default")]
    pub edition: Edition,
    pub experience_table: ExperienceTable,
    pub feat_rules: FeatRules,
    pub levels: LevelTable,
    /// With none, a character starts at the table's first level.
    pub starting_xp: Option<i64>,
    pub spell_points: SpellPoints,
    pub approval: bool,
    pub player_tally: bool,
    /// An IANA name. With none, days begin as in UTC.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_zone: Option<String>,
    /// A percentage. With none, [`FULL_REWARD`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    gm_reward: Option<u32>,
    /// Of the posts that everyone sees.
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: Language,
    #[serde(default, skip_serializing_if = "is_default")]
    pub posting: PostingRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Edition,
    ExperienceTable,
    FeatRules,
    Levels,
    StartingXp,
    SpellPoints,
    Approval,
    PlayerTally,
    GmReward,
    TimeZone,
    Language,
    PostingMinWords,
    PostingDailyPosts,
    PostingWeeklyCap,
    NudgeAfter,
}

/// The value of `starting-xp` that follows the level table.
const FIRST_LEVEL: &str = "first-level";
const FULL_REWARD: u32 = 100;
const NONE: &str = "none";
const OFF: &str = "off";
const UTC: &str = "UTC";

impl Settings {
    pub fn of(system: System) -> Self {
        Self {
            edition: Edition::default(),
            experience_table: ExperienceTable::default(),
            feat_rules: FeatRules::default(),
            levels: (system.traits().levels)(),
            starting_xp: None,
            spell_points: SpellPoints::default(),
            approval: false,
            player_tally: true,
            time_zone: None,
            gm_reward: None,
            language: Language::default(),
            posting: PostingRules::default(),
        }
    }

    /// A new character's total, where level follows the total.
    pub fn starting_total(&self) -> i64 {
        self.starting_xp.unwrap_or_else(|| self.levels.first())
    }

    pub fn gm_reward(&self) -> u32 {
        self.gm_reward.unwrap_or(FULL_REWARD)
    }

    pub fn sword_world(&self) -> Options {
        Options { edition: self.edition, experience_table: self.experience_table, feat_rules: self.feat_rules }
    }

    /// The value as it would be typed.
    pub fn get(&self, setting: Setting) -> String {
        let switch = |on| if on { "on" } else { "off" }.to_owned();
        match setting {
            Setting::Edition => <&str>::from(self.edition).to_owned(),
            Setting::Language => self.language.tag().to_owned(),
            Setting::ExperienceTable => <&str>::from(self.experience_table).to_owned(),
            Setting::FeatRules => <&str>::from(self.feat_rules).to_owned(),
            Setting::Levels => self.levels.to_string(),
            Setting::StartingXp => self.starting_xp.map_or(FIRST_LEVEL.to_owned(), |xp| xp.to_string()),
            Setting::SpellPoints => <&str>::from(self.spell_points).to_owned(),
            Setting::Approval => switch(self.approval),
            Setting::PlayerTally => switch(self.player_tally),
            Setting::GmReward => self.gm_reward().to_string(),
            Setting::TimeZone => self.time_zone.as_deref().unwrap_or(UTC).to_owned(),
            Setting::PostingMinWords => self.posting.min_words.to_string(),
            Setting::PostingDailyPosts => self.posting.daily_posts.map_or(NONE.to_owned(), |most| most.to_string()),
            Setting::PostingWeeklyCap => self.posting.weekly_cap.map_or(NONE.to_owned(), |xp| xp.to_string()),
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
            Setting::PostingWeeklyCap => self.posting.weekly_cap = unless_off()?,
            Setting::NudgeAfter => self.posting.nudge_after_hours = unless_off()?,
            Setting::Edition => self.edition = variant(typed).ok_or_else(bad)?,
            Setting::Language => self.language = Language::tagged(&key(typed)).ok_or_else(bad)?,
            Setting::ExperienceTable => self.experience_table = variant(typed).ok_or_else(bad)?,
            Setting::FeatRules => self.feat_rules = variant(typed).ok_or_else(bad)?,
            Setting::Levels => self.levels = LevelTable::parse(typed).map_err(Invalid::Levels)?,
            Setting::StartingXp if key(typed) == FIRST_LEVEL => self.starting_xp = None,
            Setting::StartingXp => self.starting_xp = Some(number(typed)?),
            Setting::SpellPoints => self.spell_points = variant(typed).ok_or_else(bad)?,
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
    /// Those that mean nothing to a campaign until it pays for posts, or nudges.
    pub const ABOUT_POSTS: [Self; 4] =
        [Self::PostingMinWords, Self::PostingDailyPosts, Self::PostingWeeklyCap, Self::NudgeAfter];

    /// The settings that mean something in a system.
    pub fn of(system: System) -> impl Iterator<Item = Self> {
        let common = [Self::Approval, Self::PlayerTally, Self::GmReward, Self::TimeZone, Self::Language];
        system.traits().settings.iter().copied().chain(common).chain(Self::ABOUT_POSTS)
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The numbers that it takes, if any.
    pub fn numbers(self) -> Option<RangeInclusive<i64>> {
        match self {
            Self::StartingXp => Some(0..=limits::AMOUNT),
            Self::GmReward => Some(0..=200),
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
            Self::Edition => slugs::<Edition>(),
            Self::Language => Language::all().map(Language::tag).collect(),
            Self::ExperienceTable => slugs::<ExperienceTable>(),
            Self::FeatRules => slugs::<FeatRules>(),
            Self::Levels => PRESETS.to_vec(),
            Self::StartingXp => vec![FIRST_LEVEL],
            Self::SpellPoints => slugs::<SpellPoints>(),
            Self::Approval | Self::PlayerTally => vec!["on", "off"],
            Self::GmReward | Self::PostingMinWords => Vec::new(),
            Self::PostingDailyPosts | Self::PostingWeeklyCap => vec![NONE],
            Self::NudgeAfter => vec![OFF],
            Self::TimeZone => vec![UTC],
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
