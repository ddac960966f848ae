//! A campaign's own rules, as data: what it pays, and what its characters can buy.
//!
//! A [`Rulebook`] comes only from [`read`], so every name in one is known and every limit is kept.

mod fault;
mod names;
mod nodes;
mod paying;
mod reading;
mod traits;
mod writing;

use std::collections::{BTreeMap, HashMap};

pub use fault::{Expected, Fault, Why};
pub use names::{is_reserved_for_currency, is_reserved_for_trait};
pub use reading::{Context, File, SettingValue, read};
use strum::{IntoStaticStr, VariantArray};
pub use writing::{Section, write};

use crate::formula::{Formula, FormulaError, Names, Tables, Test, Variable, Vocabulary};
use crate::names::key;
use crate::{Balance, Balances};

pub const MAX_BYTES: usize = 64 * 1024;
pub const MAX_TABLES: usize = 50;
pub const MAX_ROWS: usize = 100;
pub const MAX_REWARDS: usize = 50;
pub const MAX_GROUPS: usize = 30;
/// The most names that all the groups list.
pub const MAX_LISTED: usize = 500;
pub const MAX_GRANTS: usize = 100;
/// The most rolls that the grants of one level owe.
pub const MAX_GRANT_ROLLS: usize = 10;
pub const MAX_CURRENCIES: usize = 20;
/// The most characters in a name.
pub const MAX_NAME: usize = 64;
/// The furthest from zero that a rating can be.
pub const MAX_RATING: i32 = 1_000_000;

/// What a rulebook holds beside settings and currencies, which a campaign keeps for itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rulebook {
    /// What the game is called.
    pub title: Option<String>,
    /// The games that it suits, in a few words.
    pub suits: Option<String>,
    /// What a bare `/roll` throws.
    pub roll: Option<String>,
    pub spend_xp: bool,
    pub tables: Tables,
    pub start: Start,
    pub rewards: Vec<Reward>,
    pub posting: Posting,
    pub groups: Vec<Group>,
    pub grants: Vec<Grant>,
    /// For each language's tag, the file's names in that language.
    pub translations: BTreeMap<String, BTreeMap<String, String>>,
    /// For the key of each listed name, the place of its group and its own place there.
    listed: HashMap<String, (usize, usize)>,
}

/// What a new character has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Start {
    pub xp: Option<StartingXp>,
    /// The other balances that are named. One may be 0, where the game's own start is not.
    pub amounts: BTreeMap<Balance, crate::Amount>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartingXp {
    Level(u32),
    Total(i64),
}

/// What something pays, in the order written.
pub type Pays = Vec<(Balance, Formula)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reward {
    pub name: String,
    /// What `count` stands for. With it, a count is needed.
    pub count: Option<String>,
    pub by: Taker,
    pub pays: Pays,
    /// What the GM's own character gets.
    pub gm: Option<Pays>,
    /// How often a player may take it for one character in a week.
    pub weekly: Option<u32>,
}

/// Who has a reward paid, beside a GM.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Taker {
    #[default]
    Gm,
    Player,
    /// A player asks, and a GM approves.
    Request,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Posting {
    pub pays: Formula,
    pub into: Balance,
    pub weekly_cap: Option<Formula>,
}

/// Traits that are bought and improved alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub name: String,
    /// The traits that everyone has. With none, players name their own.
    pub names: Vec<String>,
    pub start: i32,
    pub top: Option<i32>,
    pub bottom: i32,
    pub price: Option<Formula>,
    /// The price of the step from 0, if that differs.
    pub first_price: Option<Formula>,
    pub paid_in: Balance,
    pub per_level: Option<u32>,
    pub approval: Approval,
    pub check: Option<Test>,
    pub mark_on: MarkOn,
    pub improve_if: Option<Test>,
    pub improve_by: Option<Formula>,
}

/// Which purchases wait for a GM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approval {
    Never,
    /// Only that of a trait that the character does not have yet.
    First,
    Always,
}

/// The result of a check that offers a mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum MarkOn {
    #[default]
    Success,
    Failure,
}

/// What reaching a level brings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grant {
    /// The levels, or None for every level from 2.
    pub levels: Option<Vec<u32>>,
    pub pays: Pays,
    /// Listed traits, and what a roll adds to each.
    pub rolls: Vec<(String, Formula)>,
}

impl Rulebook {
    /// The reward that was typed, in any language.
    pub fn reward(&self, typed: &str) -> Option<&Reward> {
        self.rewards.iter().find(|it| key(&it.name) == key(self.untranslated(typed)))
    }

    /// The group that was typed, in any language.
    pub fn group(&self, typed: &str) -> Option<&Group> {
        let exact = self.groups.iter().find(|it| it.name == typed);
        exact.or_else(|| self.groups.iter().find(|it| key(&it.name) == key(self.untranslated(typed))))
    }

    /// The group that lists a name, and the name as it is spelt there.
    pub fn listed(&self, name: &str) -> Option<(&Group, &str)> {
        let &(group, place) = self.listed.get(&key(name))?;
        Some((&self.groups[group], &self.groups[group].names[place]))
    }

    pub fn grants_at(&self, level: u32) -> impl Iterator<Item = &Grant> {
        self.grants.iter().filter(move |it| it.levels.as_ref().map_or(level >= 2, |levels| levels.contains(&level)))
    }

    /// One of the file's names in a language, or else as it is.
    pub fn translated<'a>(&'a self, name: &'a str, language: &str) -> &'a str {
        self.translations.get(language).and_then(|names| names.get(name)).map_or(name, String::as_str)
    }

    /// The file's own name for one that was typed in another language, or else what was typed.
    pub fn untranslated<'a>(&'a self, typed: &'a str) -> &'a str {
        if self.translations.is_empty() {
            return typed;
        }
        let wanted = key(typed);
        let mut pairs = self.translations.values().flatten();
        pairs.find(|(_, translated)| key(translated) == wanted).map_or(typed, |(name, _)| name)
    }

    /// Whether anything can be bought.
    pub fn has_prices(&self) -> bool {
        self.groups.iter().any(Group::is_for_sale)
    }

    /// Whether a character can come to be owed a roll.
    pub fn has_rolls(&self) -> bool {
        self.groups.iter().any(Group::can_be_marked) || self.grants.iter().any(|it| !it.rolls.is_empty())
    }

    /// Reads a weekly cap on what posts pay. Whether a name in braces is known is left to the whole file's check.
    pub fn read_weekly_cap(&self, typed: &str) -> Result<Formula, Vec<FormulaError>> {
        let variables = &[Variable::Level, Variable::Span];
        let names = Names::new(&self.tables, None);
        Formula::read(typed, &Vocabulary { variables, has_dice: false, ..Vocabulary::any(&self.tables, &names) })
    }
}

impl Start {
    pub fn balances(&self) -> Balances {
        self.amounts.iter().map(|(balance, &amount)| (balance.clone(), amount)).collect()
    }
}

impl Default for Posting {
    fn default() -> Self {
        Self { pays: Formula::of(Variable::Rate), into: Balance::XpTotal, weekly_cap: None }
    }
}

impl Reward {
    pub fn uses(&self, variable: Variable) -> bool {
        self.pays.iter().chain(self.gm.iter().flatten()).any(|(_, formula)| formula.uses(variable))
    }
}

impl Group {
    /// Whether players name their own traits in it.
    pub fn is_open(&self) -> bool {
        self.names.is_empty()
    }

    pub fn is_for_sale(&self) -> bool {
        self.price.is_some() || self.first_price.is_some()
    }

    pub fn can_be_marked(&self) -> bool {
        self.improve_by.is_some()
    }

    pub fn highest(&self) -> i32 {
        self.top.unwrap_or(MAX_RATING)
    }

    /// The formula for the price of the step up from a rating, if that step is for sale.
    pub fn price_from(&self, old: i32) -> Option<&Formula> {
        if old == 0 { self.first_price.as_ref().or(self.price.as_ref()) } else { self.price.as_ref() }
    }
}
