//! What a character owns, in every system.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::{EnumString, IntoStaticStr};

use crate::Amount;
use crate::names::key;

/// Something that is counted, and never goes below zero. A campaign's rules say which of them it has.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Balance {
    XpUnspent,
    /// All the XP ever earned, spent or not.
    XpTotal,
    Gold,
    /// All the reputation ever earned, spent or not.
    Reputation,
    /// The reputation that was spent, which is never more than was earned.
    ReputationSpent,
    GrowthRolls,
    Savings,
    Debt,
    AbyssShards,
    /// One of the campaign's own currencies. It goes by its name, so the history can tell of it after it is removed.
    #[strum(default)]
    Currency(String),
}

/// How much there is of each balance. It holds no zeros, so two that are worth the same are equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Balances(BTreeMap<Balance, Amount>);

/// What is stored before a currency's name, so that none can be taken for a built-in balance of this or a later
/// release.
const CURRENCY: &str = "currency:";

impl Balance {
    /// What a `currency` option may call it.
    pub fn spellings(&self) -> Vec<&str> {
        match self {
            Self::XpTotal => vec!["XP", "EXP", "Experience", "経験点"],
            Self::XpUnspent | Self::ReputationSpent => Vec::new(),
            Self::Savings => vec!["Savings", "預金"],
            Self::Debt => vec!["Debt", "借金"],
            Self::AbyssShards => vec!["Abyss Shards", "Abyss Shard", "アビスシャード"],
            Self::Gold => vec!["Gold", "G", "GP", "ガメル", "所持金"],
            Self::Reputation => vec!["Reputation", "名誉点"],
            Self::GrowthRolls => vec!["Growth", "Growth rolls"],
            Self::Currency(name) => vec![name],
        }
    }

    /// What it is worth to a character that this balance moves by an amount.
    pub fn worth_of(&self, amount: Amount) -> Amount {
        match self {
            Self::Debt | Self::ReputationSpent => -amount,
            Self::XpUnspent | Self::XpTotal | Self::Gold | Self::Reputation | Self::GrowthRolls => amount,
            Self::Savings | Self::AbyssShards | Self::Currency(_) => amount,
        }
    }

    /// Whether a typed name is one of its spellings.
    pub fn is_called(&self, typed: &str) -> bool {
        let typed = key(typed);
        self.spellings().iter().any(|name| key(name) == typed)
    }

    /// Whether players may pass it to each other.
    pub fn is_money(&self) -> bool {
        matches!(self, Self::Gold | Self::AbyssShards | Self::Currency(_))
    }

    /// What the export and a roster call it, if they list it among the currencies.
    pub fn currency_name(&self) -> Option<&str> {
        match self {
            Self::Savings | Self::Debt | Self::AbyssShards | Self::Currency(_) => Some(self.spellings()[0]),
            _ => None,
        }
    }
}

impl Balances {
    pub fn get(&self, balance: &Balance) -> Amount {
        self.0.get(balance).copied().unwrap_or_default()
    }

    pub fn set(&mut self, balance: Balance, amount: Amount) {
        if amount == Amount::ZERO {
            self.0.remove(&balance);
        } else {
            self.0.insert(balance, amount);
        }
    }

    /// Adds an amount to a balance. The result may be below zero. The ledger refuses to store that.
    pub fn add(&mut self, balance: &Balance, amount: Amount) {
        self.set(balance.clone(), self.get(balance) + amount);
    }

    pub fn plus(mut self, other: &Self) -> Self {
        for (balance, amount) in other.iter() {
            self.add(balance, amount);
        }
        self
    }

    /// The balances that are not zero.
    pub fn iter(&self) -> impl Iterator<Item = (&Balance, Amount)> {
        self.0.iter().map(|(balance, &amount)| (balance, amount))
    }

    /// What must not go below zero: each balance, but of reputation the part that is not spent.
    pub fn available(&self) -> impl Iterator<Item = (&Balance, Amount)> {
        let reputation = (&Balance::Reputation, self.left(&Balance::Reputation));
        self.iter()
            .filter(|(it, _)| **it != Balance::Reputation)
            .chain(Some(reputation).filter(|it| it.1 != Amount::ZERO))
    }

    /// How much of a balance could be spent.
    pub fn left(&self, balance: &Balance) -> Amount {
        match balance {
            Balance::Reputation => self.get(balance) - self.get(&Balance::ReputationSpent),
            _ => self.get(balance),
        }
    }

    /// Each balance that differs, with its amount here and in `new`.
    pub fn differences<'a>(&'a self, new: &'a Self) -> impl Iterator<Item = (&'a Balance, Amount, Amount)> {
        let either = self.0.keys().merge(new.0.keys()).dedup();
        either.map(|balance| (balance, self.get(balance), new.get(balance))).filter(|(_, from, to)| from != to)
    }
}

impl FromIterator<(Balance, Amount)> for Balances {
    fn from_iter<I: IntoIterator<Item = (Balance, Amount)>>(amounts: I) -> Self {
        Self(amounts.into_iter().filter(|&(_, amount)| amount != Amount::ZERO).collect())
    }
}

/// Writes it as it is stored: `xp-total`, or `currency:Renown`.
impl fmt::Display for Balance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Currency(name) => write!(f, "{CURRENCY}{name}"),
            built_in => f.write_str(built_in.into()),
        }
    }
}

impl Serialize for Balance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Balance {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match String::deserialize(deserializer)?.parse().map_err(D::Error::custom)? {
            Self::Currency(written) => match written.strip_prefix(CURRENCY) {
                Some(name) => Ok(Self::Currency(name.to_owned())),
                None => Err(D::Error::custom(format_args!("unknown balance `{written}`"))),
            },
            built_in => Ok(built_in),
        }
    }
}
