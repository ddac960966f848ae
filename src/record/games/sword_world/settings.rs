//! Sword World's settings, and the rules that they come to.

use rules::dice::Style;
use rules::sword_world::{
    Edition, ExperienceTable, FeatRules, GOAL_MET_XP, GOAL_MISSED_XP, MAX_LEVEL, Options, STARTING_GOLD, STARTING_XP,
};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::record::settings::{slugs, variant};
use crate::record::values::is_default;
use crate::record::{Balance, GameSetting, Progression, Rules, Setting, Settings, Source};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SwordWorldSettings {
    #[serde(default, skip_serializing_if = "is_default")]
    pub edition: Edition,
    pub experience_table: ExperienceTable,
    pub feat_rules: FeatRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SwordWorldSetting {
    Edition,
    ExperienceTable,
    FeatRules,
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
        fixed_span: Some(STARTING_XP),
        fixed_own_tally_limit: Some(GOAL_MET_XP),
        dice: Style::SwordWorld,
    }
}

impl Settings {
    /// The settings as the rules crate takes them.
    pub fn sword_world(&self) -> Options {
        let SwordWorldSettings { edition, experience_table, feat_rules } = self.game.sword_world;
        Options { edition, experience_table, feat_rules }
    }
}

impl SwordWorldSettings {
    pub(in crate::record::games) fn get(&self, setting: SwordWorldSetting) -> &'static str {
        match setting {
            SwordWorldSetting::Edition => self.edition.into(),
            SwordWorldSetting::ExperienceTable => self.experience_table.into(),
            SwordWorldSetting::FeatRules => self.feat_rules.into(),
        }
    }

    pub(in crate::record::games) fn set(&mut self, setting: SwordWorldSetting, typed: &str) -> Option<()> {
        match setting {
            SwordWorldSetting::Edition => self.edition = variant(typed)?,
            SwordWorldSetting::ExperienceTable => self.experience_table = variant(typed)?,
            SwordWorldSetting::FeatRules => self.feat_rules = variant(typed)?,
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
        }
    }
}

impl From<SwordWorldSetting> for Setting {
    fn from(setting: SwordWorldSetting) -> Self {
        Self::Game(GameSetting::SwordWorld(setting))
    }
}
