//! Sword World's settings, and the rules that they come to.

use std::ops::RangeInclusive;

use rules::dice::Style;
use rules::names::key;
use rules::sword_world::{
    ClassOffer, Edition, ExperienceTable, FeatRules, GOAL_MET_XP, GOAL_MISSED_XP, MAX_LEVEL, Options, Regulation,
    STARTING_GOLD, STARTING_XP,
};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::regulation;
use crate::record::settings::{slugs, variant};
use crate::record::values::is_default;
use crate::record::{Balance, GameSetting, Progression, Rules, Setting, Settings, Source, StoredRulebook};
use crate::words;

/// The value of `level-cap` that sells every level.
const NO_CAP: &str = "none";
/// The value of `regulation` where the rulebook's start is no row of the table.
const OWN_START: &str = "own";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SwordWorldSettings {
    #[serde(default, skip_serializing_if = "is_default")]
    pub edition: Edition,
    pub experience_table: ExperienceTable,
    pub feat_rules: FeatRules,
    #[serde(default, skip_serializing_if = "is_default")]
    pub level_cap: Option<u8>,
    /// The classes that are sold. A campaign from before this setting sells all.
    #[serde(default, skip_serializing_if = "is_default")]
    pub classes: ClassOffer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SwordWorldSetting {
    Edition,
    ExperienceTable,
    FeatRules,
    LevelCap,
    Classes,
    /// It is only a way to write the rulebook's `[start]`.
    Regulation,
}

pub fn rules(settings: &SwordWorldSettings) -> Rules {
    use Balance::*;
    Rules {
        balances: vec![XpUnspent, XpTotal, Gold, Reputation, ReputationSpent, GrowthRolls, Savings, Debt, AbyssShards],
        unused_balances: if settings.edition == Edition::V2_5 { Vec::new() } else { vec![AbyssShards] },
        has_shards: true,
        progression: Progression::Bought,
        top_level: Some(MAX_LEVEL.into()),
        starting_xp: STARTING_XP,
        starting_gold: STARTING_GOLD,
        gold_is_whole: true,
        goal_xp: Some([GOAL_MISSED_XP, GOAL_MET_XP]),
        declared_xp: Source::Extra,
        rewards_by_average: false,
        largest_gm_reward: [(Reputation, 300.into()), (GrowthRolls, 3.into()), (AbyssShards, 10.into())]
            .into_iter()
            .collect(),
        fixed_span: Some(STARTING_XP),
        fixed_own_tally_limit: Some(GOAL_MET_XP),
        dice: Style::SwordWorld,
    }
}

impl Settings {
    /// The settings as the rules crate takes them.
    pub fn sword_world(&self) -> Options {
        let SwordWorldSettings { edition, experience_table, feat_rules, level_cap, classes } = self.game.sword_world;
        Options { edition, experience_table, feat_rules, level_cap, classes }
    }
}

impl SwordWorldSettings {
    /// The settings of a campaign that is created today.
    pub(in crate::record::games) fn of_a_new_campaign() -> Self {
        Self { classes: ClassOffer::Edition, ..Self::default() }
    }

    pub(in crate::record::games) fn get(&self, setting: SwordWorldSetting, rulebook: &StoredRulebook) -> String {
        match setting {
            SwordWorldSetting::Edition => <&str>::from(self.edition).to_owned(),
            SwordWorldSetting::ExperienceTable => <&str>::from(self.experience_table).to_owned(),
            SwordWorldSetting::FeatRules => <&str>::from(self.feat_rules).to_owned(),
            SwordWorldSetting::LevelCap => self.level_cap.map_or(NO_CAP.to_owned(), |cap| cap.to_string()),
            SwordWorldSetting::Classes => self.classes.to_string(),
            SwordWorldSetting::Regulation => regulation::of(&rulebook.start).map_or(OWN_START, |it| it.name).to_owned(),
        }
    }

    pub(in crate::record::games) fn has_effect(&self, setting: SwordWorldSetting) -> bool {
        match setting {
            SwordWorldSetting::Edition | SwordWorldSetting::Classes | SwordWorldSetting::Regulation => true,
            SwordWorldSetting::ExperienceTable | SwordWorldSetting::FeatRules => self.edition == Edition::V2_0,
            SwordWorldSetting::LevelCap => self.level_cap.is_some(),
        }
    }

    pub(in crate::record::games) fn set(
        &mut self,
        setting: SwordWorldSetting,
        typed: &str,
        rulebook: &mut StoredRulebook,
    ) -> Option<()> {
        match setting {
            SwordWorldSetting::Edition => self.edition = variant(typed)?,
            SwordWorldSetting::ExperienceTable => self.experience_table = variant(typed)?,
            SwordWorldSetting::FeatRules => self.feat_rules = variant(typed)?,
            SwordWorldSetting::LevelCap if matches!(&*key(typed), NO_CAP | "off") => self.level_cap = None,
            SwordWorldSetting::LevelCap => {
                let levels = setting.numbers()?;
                self.level_cap = Some(words::whole_number(typed).filter(|cap| levels.contains(cap))? as u8);
            }
            SwordWorldSetting::Classes => self.classes = ClassOffer::parse(typed)?,
            SwordWorldSetting::Regulation => {
                let row = Regulation::find(typed)?;
                rulebook.edit(|rulebook| regulation::write(row, &mut rulebook.start));
            }
        }
        Some(())
    }
}

impl SwordWorldSetting {
    pub(in crate::record::games) fn values(self) -> Vec<&'static str> {
        match self {
            Self::Edition => slugs::<Edition>(),
            Self::ExperienceTable => slugs::<ExperienceTable>(),
            Self::FeatRules => slugs::<FeatRules>(),
            Self::LevelCap => vec![NO_CAP],
            Self::Classes => ClassOffer::NAMED.map(|(name, _)| name).to_vec(),
            Self::Regulation => Regulation::ALL.map(|row| row.name).to_vec(),
        }
    }

    pub(in crate::record::games) fn numbers(self) -> Option<RangeInclusive<i64>> {
        if self == Self::LevelCap { Some(1..=MAX_LEVEL.into()) } else { None }
    }
}

impl From<SwordWorldSetting> for Setting {
    fn from(setting: SwordWorldSetting) -> Self {
        Self::Game(GameSetting::SwordWorld(setting))
    }
}
