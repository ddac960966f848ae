//! A character's keys, out and in.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::Problem;
use super::fault::cause;
use super::traits::{self, TraitKeys};
use super::values::{Checked, ensure, within_amounts};
use crate::limits;
use crate::record::{
    Amount, Balance, Balances, Campaign, Character, CharacterId, Items, Links, Presence, Status, UserId,
};
use crate::transfer::games::{self, Recount, SheetKeys};

#[derive(Serialize)]
pub struct Written<'a> {
    id: CharacterId,
    name: &'a str,
    player: Option<UserId>,
    status: Status,
    approved: bool,
    used_by: &'a [UserId],
    links: &'a Links,
    level: Option<u32>,
    posting_xp_due: Amount,
    #[serde(flatten)]
    balances: BTreeMap<String, Amount>,
    currencies: BTreeMap<String, Amount>,
    items: &'a Items,
    #[serde(flatten)]
    sheet: Option<SheetKeys<'a>>,
    #[serde(flatten)]
    traits: Option<TraitKeys>,
}

/// What the export says of a character, beyond their sheet.
#[derive(Clone, Copy, Default)]
pub struct Extras<'a> {
    pub used_by: &'a [UserId],
    pub shards: i64,
    pub posting_xp_due: Amount,
}

/// A character as a file has them, before anything is checked.
pub struct Read {
    pub character: Character,
    pub used_by: Vec<UserId>,
    pub shards: i64,
    pub posting_xp_due: Amount,
    /// Whether they are of an older format, and lack what a [`Recount`] of the history gives.
    pub needs_recount: bool,
    /// What should follow from the rest.
    derived: Map<String, Value>,
}

/// The keys that are still to be read.
pub struct Keys(Map<String, Value>);

/// A balance's key. A currency goes by its name, under `currencies`. Any other's key follows from what it is stored as,
/// so a new one needs no edit here.
pub fn balance_key(balance: &Balance) -> String {
    match (balance, balance.currency_name()) {
        (_, Some(name)) => name.to_owned(),
        (Balance::GrowthRolls, _) => "growth_rolls_owed".to_owned(),
        (built_in, _) => built_in.to_string().replace('-', "_"),
    }
}

/// The balances that are keys of the character. Spent reputation is told as what is left.
fn keyed(campaign: &Campaign) -> impl Iterator<Item = Balance> {
    campaign.rules().balances.into_iter().filter(|it| it.currency_name().is_none() && *it != Balance::ReputationSpent)
}

/// `{"characters": […]}` with the export's keys, for `guildscribe check`.
pub fn listing<'a>(
    characters: impl IntoIterator<Item = (&'a Campaign, &'a Character, Extras<'a>)>,
) -> serde_json::Result<String> {
    let written = characters.into_iter().map(|(campaign, it, extras)| Written::of(campaign, it, extras));
    serde_json::to_string_pretty(&BTreeMap::from([("characters", written.collect::<Vec<_>>())]))
}

impl<'a> Written<'a> {
    pub fn of(campaign: &'a Campaign, character: &'a Character, extras: Extras<'a>) -> Self {
        let Extras { used_by, shards, posting_xp_due } = extras;
        let Character { id, name, player, presence, status, links, balances, items, sheet: _, traits: _ } = character;
        let currencies = campaign.balances().chain(balances.iter().map(|(held, _)| held.clone()));
        let is_told = |it: &Balance| *it != Balance::XpUnspent || campaign.spends_xp() || character.xp_unspent() != 0;
        Self {
            id: *id,
            name,
            player: *player,
            status: *status,
            approved: *presence == Presence::Approved,
            used_by,
            links,
            level: Some(campaign.level_of(character)).filter(|_| campaign.has_levels()),
            posting_xp_due,
            balances: keyed(campaign)
                .filter(is_told)
                .map(|balance| (balance_key(&balance), balances.get(&balance)))
                .collect(),
            currencies: currencies.filter_map(|it| Some((it.currency_name()?.to_owned(), balances.get(&it)))).collect(),
            items,
            sheet: SheetKeys::of(character, campaign, shards),
            traits: TraitKeys::of(character, campaign),
        }
    }
}

impl Read {
    pub fn of(keys: Map<String, Value>, campaign: &Campaign) -> Checked<Self> {
        let mut keys = Keys(keys);
        let needs_recount = Recount::is_needed(&keys, campaign.system);
        let mut balances = Balances::default();
        for balance in keyed(campaign) {
            // A balance that an earlier format lacked is zero.
            let key = balance_key(&balance);
            balances
                .set(balance.clone(), if balance == Balance::XpTotal { keys.take(&key) } else { keys.or_empty(&key) }?);
        }
        for (name, amount) in keys.or_empty::<BTreeMap<String, Amount>>("currencies")? {
            let built_in = campaign.rules().balances.into_iter().find(|it| it.currency_name() == Some(&name));
            balances.set(built_in.unwrap_or(Balance::Currency(name)), amount);
        }
        let (sheet, shards) = games::read_sheet_keys(&mut keys, campaign, &mut balances)?;
        let character = Character {
            id: keys.take("id")?,
            name: keys.take("name")?,
            player: keys.or_empty("player")?,
            presence: if keys.take("approved")? { Presence::Approved } else { Presence::Waiting },
            status: keys.take("status")?,
            links: keys.or_empty("links")?,
            balances,
            sheet,
            traits: traits::read(&mut keys, campaign)?,
            items: keys.or_empty("items")?,
        };
        let used_by = keys.or_empty("used_by")?;
        let posting_xp_due = keys.or_empty("posting_xp_due")?;
        within_amounts("posting_xp_due", posting_xp_due, Amount::ZERO..=limits::BALANCE.into())?;
        Ok(Self { character, used_by, shards, posting_xp_due, needs_recount, derived: keys.0 })
    }

    /// Whether the file's derived numbers are what the rules give. The character must have passed their checks.
    pub fn agrees_with_rules(&self, campaign: &Campaign) -> Checked<bool> {
        let rules = serde_json::to_value(Written::of(campaign, &self.character, Extras::default())).unwrap_or_default();
        self.derived.iter().try_fold(true, |agrees, (key, value)| {
            Ok(rules.get(key).ok_or_else(|| Problem::UnknownKey(key.clone()))? == value && agrees)
        })
    }
}

impl Keys {
    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Checked<T> {
        let value = self.0.remove(key).ok_or_else(|| Problem::MissingKey(key.to_owned()))?;
        serde_json::from_value(value).map_err(|error| Problem::WrongType { key: key.to_owned(), cause: cause(&error) })
    }

    pub fn or_empty<T: DeserializeOwned + Default>(&mut self, key: &str) -> Checked<T> {
        if self.0.contains_key(key) { self.take(key) } else { Ok(T::default()) }
    }

    /// Reads a list of names, and another with something for each.
    pub fn pairs<D: DeserializeOwned, T>(
        &mut self,
        names: &'static str,
        details: &'static str,
        pair: impl Fn(String, D) -> T,
    ) -> Checked<Vec<T>> {
        let first: Vec<String> = self.or_empty(names)?;
        let second: Vec<D> = self.or_empty(details)?;
        ensure(first.len() == second.len(), || Problem::Disagrees(names, details))?;
        Ok(first.into_iter().zip(second).map(|(name, detail)| pair(name, detail)).collect())
    }
}
