//! A campaign's rulebook: how it is stored, and how a file takes its place.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Deref;
use std::sync::Arc;

use itertools::Itertools;
use parking_lot::Mutex;
use rules::dice::Style;
use rules::levels::LevelTable;
use rules::rulebook::{self, Context, Posting, Rulebook, SettingValue, Why};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::VariantArray;

use super::{Balance, Campaign, Invalid, Progression, Setting, System, is_misleading_zone};
use crate::language::Language;

/// How many rulebooks stay parsed in memory.
const KEPT: usize = 32;

/// A rulebook with its text, which is what is stored. It is cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct StoredRulebook(Arc<(String, Rulebook)>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulebookFault {
    pub line: usize,
    pub key: String,
    pub why: WhyNot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WhyNot {
    Rulebook(Why),
    Setting(Invalid),
}

impl StoredRulebook {
    pub fn new(rulebook: Rulebook) -> Self {
        Self(Arc::new((rulebook::write(&rulebook, &[], &BTreeMap::new()), rulebook)))
    }

    pub fn is_empty(&self) -> bool {
        self.text().is_empty()
    }

    pub fn text(&self) -> &str {
        &self.0.0
    }

    pub fn edit(&mut self, edit: impl FnOnce(&mut Rulebook)) {
        let mut rulebook = Rulebook::clone(self);
        edit(&mut rulebook);
        *self = Self::new(rulebook);
    }

    /// Reads a stored text. Every command reads its campaign, so those that were read last are kept.
    fn restore(text: String) -> Result<Self, rulebook::Fault> {
        static RECENT: Mutex<VecDeque<StoredRulebook>> = Mutex::new(VecDeque::new());
        if let Some(known) = RECENT.lock().iter().find(|it| it.text() == text) {
            return Ok(known.clone());
        }
        use Balance::*;
        let context = Context {
            balances: vec![XpTotal, Gold, Reputation, GrowthRolls, Savings, Debt, AbyssShards],
            gold_is_whole: false,
            currencies: None,
            levels: Some(&LevelTable::kemen()),
            dice: Style::D20,
            settings: Vec::new(),
            languages: Language::all().map(Language::tag).collect(),
        };
        let file = rulebook::read(&text, &context);
        if let Some(fault) = file.faults.into_iter().next() {
            return Err(fault);
        }
        let restored = Self(Arc::new((text, file.rulebook)));
        let mut recent = RECENT.lock();
        recent.push_front(restored.clone());
        recent.truncate(KEPT);
        Ok(restored)
    }
}

impl Campaign {
    /// The campaign under the rules of a file. Its settings and currencies stay, but for those that the file names.
    pub fn with_rulebook(&self, text: &str) -> Result<Self, Vec<RulebookFault>> {
        let file = self.read_rulebook(text);
        let mut faults = file.faults.into_iter().map(RulebookFault::from).collect_vec();
        let mut new = Self { currencies: file.currencies, ..self.clone() };
        let written = StoredRulebook::new(file.rulebook);
        new.settings.rulebook = written.clone();
        for value in file.settings {
            if let Err(why) = new.take_setting(&value, &written) {
                faults.push(RulebookFault { line: value.line, key: value.name, why });
            } else if faults.is_empty() && new.settings.rulebook != written {
                faults.extend(new.rulebook_faults().into_iter().map(|it| RulebookFault { line: value.line, ..it }));
            }
        }
        faults.sort_by_key(|fault| fault.line);
        if faults.is_empty() { Ok(new) } else { Err(faults) }
    }

    /// A stand-in under the rules of a file, in a system that takes them. If none does, the faults are those of the nearest.
    pub fn stand_in_with(text: &str) -> Result<Self, Vec<RulebookFault>> {
        let tried = System::VARIANTS.iter().rev().map(|&system| Self::stand_in(system).with_rulebook(text));
        tried.min_by_key(|read| read.as_ref().err().map_or(0, Vec::len)).expect("there is a system")
    }

    /// The rules in force, as a file that changes nothing when it is sent back.
    pub fn rulebook_file(&self) -> String {
        let own = Setting::of(self.system).filter(|setting| !setting.is_in_rulebook());
        let settings = own.map(|setting| (setting.name(), self.settings.get(setting))).collect_vec();
        rulebook::write(&self.settings.rulebook, &settings, &self.currencies)
    }

    /// What in its rulebook no longer fits, since a currency has gone or a setting has changed.
    pub fn rulebook_faults(&self) -> Vec<RulebookFault> {
        if self.settings.rulebook.is_empty() && self.currencies.values().all(|it| it.fills.is_none()) {
            return Vec::new();
        }
        let text = rulebook::write(&self.settings.rulebook, &[], &self.currencies);
        self.read_rulebook(&text).faults.into_iter().map(RulebookFault::from).collect()
    }

    /// Whether the rulebook has a post pay anything but its rate in XP.
    pub fn has_own_post_pay(&self) -> bool {
        let Posting { pays, into, .. } = &self.settings.rulebook.posting;
        let plain = Posting::default();
        *pays != plain.pays || *into != plain.into
    }

    fn read_rulebook(&self, text: &str) -> rulebook::File {
        let rules = self.rules();
        let context = Context {
            balances: rules.balances.into_iter().filter(|it| !it.spellings().is_empty()).collect(),
            gold_is_whole: rules.gold_is_whole,
            currencies: Some(&self.currencies),
            levels: Some(&self.settings.levels).filter(|_| rules.progression != Progression::Bought),
            dice: rules.dice,
            settings: Setting::all().map(Setting::name).collect(),
            languages: Language::all().map(Language::tag).collect(),
        };
        rulebook::read(text, &context)
    }

    /// Sets one of a file's settings. `written` is what the file's own tables say.
    fn take_setting(&mut self, value: &SettingValue, written: &Rulebook) -> Result<(), WhyNot> {
        let setting = Setting::of(self.system).find(|it| it.name() == value.name);
        let setting = setting.ok_or(WhyNot::Rulebook(Why::NotInThisGame))?;
        match setting {
            _ if self.settings.get(setting) == value.typed => Ok(()),
            Setting::Game(_) if setting.is_in_rulebook() && written.start.xp.is_some() => {
                Err(WhyNot::Rulebook(Why::Excludes("[start]")))
            }
            Setting::StartingXp if written.start.xp.is_some() => Err(WhyNot::Rulebook(Why::Excludes("[start]"))),
            Setting::PostingWeeklyCap if written.posting.weekly_cap.is_some() => {
                Err(WhyNot::Rulebook(Why::Excludes("weekly-cap")))
            }
            Setting::TimeZone if is_misleading_zone(&value.typed) => {
                Err(WhyNot::Setting(Invalid::Setting { setting, typed: value.typed.clone() }))
            }
            _ => self.settings.set(setting, &value.typed).map_err(WhyNot::Setting),
        }
    }
}

impl From<rulebook::Fault> for RulebookFault {
    fn from(rulebook::Fault { line, key, why }: rulebook::Fault) -> Self {
        Self { line, key, why: WhyNot::Rulebook(why) }
    }
}

impl Deref for StoredRulebook {
    type Target = Rulebook;

    fn deref(&self) -> &Rulebook {
        &self.0.1
    }
}

impl PartialEq for StoredRulebook {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.text() == other.text()
    }
}

impl Eq for StoredRulebook {}

impl Serialize for StoredRulebook {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.text())
    }
}

impl<'de> Deserialize<'de> for StoredRulebook {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let restored = Self::restore(String::deserialize(deserializer)?);
        restored.map_err(|fault| D::Error::custom(format_args!("line {} of the rulebook has a fault", fault.line)))
    }
}
