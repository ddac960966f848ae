//! What a character has become.

use serde::{Deserialize, Serialize};

use super::feat::{Feat, Need};
use super::{Abilities, Class, Classes, FeatRules, MAX_LEVEL, Options, Race};

/// What a new character has to spend, the classes of their background included.
pub const STARTING_XP: i64 = 3_000;
pub const STARTING_GOLD: i64 = 1_200;

/// The choices that make up a character. It need not be legal, since characters arrive from other tables and GMs
/// make exceptions: [`Build::faults`] says where it is not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Build {
    /// The English name of a known race, or else the text as given.
    pub race: Option<String>,
    pub abilities: Abilities,
    pub classes: Classes,
    /// The chosen feats. Their order means nothing to the rules.
    pub feats: Vec<HeldFeat>,
    /// A flat change to maximum HP, from items.
    pub hp_bonus: i32,
    /// A flat change to maximum MP, from items.
    pub mp_bonus: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeldFeat {
    /// The English name of a known feat, such as `Weapon Proficiency/Sword`, or else the text as given.
    pub name: String,
    /// The adventurer level that opened its slot. A feat that a character arrived with may have none.
    pub slot: Option<u8>,
}

impl Build {
    /// The adventurer level: that of the highest class, or 0 with none.
    pub fn level(&self) -> u8 {
        self.classes.values().copied().max().unwrap_or(0)
    }

    /// The feat slots that wait to be filled, each as the level that opened it, lowest first.
    pub fn open_slots(&self) -> Vec<u8> {
        self.slots().filter(|&slot| self.feats.iter().all(|held| held.slot != Some(slot))).collect()
    }

    /// The feats that come with the class levels. One that is also in `feats` is left out, so that no sheet lists it
    /// twice.
    pub fn automatic_feats(&self, options: Options) -> Vec<&'static str> {
        self.earned_feats(options.feat_rules).map(|feat| feat.name.as_str()).filter(|name| !self.holds(name)).collect()
    }

    pub(super) fn known_race(&self) -> Option<Race> {
        Race::find(self.race.as_deref()?)
    }

    /// 0 for a class that the character does not have.
    pub fn class_level(&self, class: Class) -> u8 {
        self.classes.get(&class).copied().unwrap_or(0)
    }

    /// Every slot opened so far, filled or not.
    pub(super) fn slots(&self) -> impl Iterator<Item = u8> + use<> {
        (1..=self.level().min(MAX_LEVEL)).step_by(2)
    }

    /// Whether `feats` has this very name.
    pub(super) fn holds(&self, name: &str) -> bool {
        self.feats.iter().any(|held| held.name == name)
    }

    /// The chosen feats and those that they replaced, which still count as known.
    pub(super) fn known_feats(&self) -> impl Iterator<Item = &'static Feat> {
        self.feats.iter().filter_map(|held| Feat::find(&held.name)).flat_map(Feat::and_predecessors)
    }

    /// The automatic feats whose class level has been reached.
    pub(super) fn earned_feats(&self, rules: FeatRules) -> impl Iterator<Item = &'static Feat> {
        Feat::automatic(rules).filter(|feat| feat.needs.iter().all(|need| self.meets(need)))
    }

    /// The prerequisites of `feat` that are missing, apart from its adventurer level.
    pub(super) fn unmet(&self, feat: &Feat) -> Vec<Need> {
        feat.needs.iter().filter(|need| !self.meets(need)).cloned().collect()
    }

    fn meets(&self, need: &Need) -> bool {
        match need {
            Need::Feat(names) => self.known_feats().any(|feat| names.iter().any(|name| feat.answers_to(name))),
            Need::Class(any) => any.iter().any(|&(class, level)| self.class_level(class) >= level),
            Need::WizardClasses { count, level } => {
                let enough = self.classes.iter().filter(|&(class, held)| class.is_wizard() && held >= level);
                enough.count() >= usize::from(*count)
            }
            Need::NotRace(race) => self.known_race() != Some(*race),
        }
    }
}
