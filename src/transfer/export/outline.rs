//! The first reading of an export: its campaigns, and the ids of what they hold. Each list's bound applies here, before
//! any item is read in full.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use jiff::civil::Date;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::format::{FORMAT, List};
use super::json::{Json, Small};
use super::values::{self, Checked, at_most, ensure, within};
use super::{Fault, Problem, Source};
use crate::language::Language;
use crate::limits;
use crate::record::{BelongingKind, Campaign, CharacterId, Currency, EntryNo, Setting, StoredRulebook, System, UserId};

/// How many keys of an object are looked through for one that marks an export.
const FOREIGN_KEYS: usize = 16;

pub struct Outline {
    pub(super) campaigns: Vec<Known>,
}

/// A campaign, and what its items may refer to. Each list is sorted.
pub struct Known {
    pub campaign: Campaign,
    /// False for one player's share, which cannot be played on as a campaign.
    pub complete: bool,
    pub ids: Ids,
}

#[derive(Default)]
pub struct Ids {
    /// Present or not.
    pub characters: Vec<CharacterId>,
    /// The characters whose sheet the file has.
    pub sheets: Vec<CharacterId>,
    pub sessions: Vec<EntryNo>,
    belongings: BTreeMap<BelongingKind, Vec<EntryNo>>,
    pub entries: Vec<EntryNo>,
    present: usize,
}

/// A whole campaign, as a preview tells of it.
#[derive(Clone, Debug)]
pub struct Size {
    pub name: String,
    /// It is for saying which game is played.
    pub campaign: Campaign,
    pub language: Language,
    pub characters: usize,
    pub entries: usize,
}

/// A campaign's keys that are not lists, as far as they have been met.
#[derive(Default)]
struct Head {
    name: Option<String>,
    system: Option<System>,
    complete: Option<bool>,
    settings: BTreeMap<Setting, String>,
    currencies: BTreeMap<String, Currency>,
    rulebook: StoredRulebook,
    paid_up_to: Option<Date>,
}

/// Declares a reader of an item's id, which skips the rest of it.
macro_rules! id_under {
    ($json:ident, $key:ident) => {{
        #[derive(Deserialize)]
        #[serde(expecting = "an object")]
        struct Item<T> {
            $key: T,
        }
        $json.value::<Item<_>>()?.$key
    }};
}

impl Outline {
    /// Reads the outline, or returns None if the file is no JSON object with `format` or `campaigns` among its first
    /// keys.
    pub fn of(source: Source) -> Result<Option<Self>, Fault> {
        let mut json = source.open()?;
        let mut keys = Vec::new();
        let mut campaigns = Vec::new();
        let read = json.object(|json, key| {
            let is_new = !keys.iter().any(|earlier| earlier == key);
            keys.push(key.to_owned());
            match key {
                "format" | "campaigns" if !is_new => Err(Problem::Twice { key: "keys", value: key.to_owned() }.at(&[])),
                "format" => match json.value()? {
                    1..=FORMAT => Ok(()),
                    other => Err(Fault::Newer(other)),
                },
                "campaigns" => json.list(|json| {
                    at_most("campaigns", campaigns.len() + 1, limits::CAMPAIGNS).map_err(|it| it.at(&[]))?;
                    campaigns.push(campaign(json, campaigns.len())?);
                    Ok(())
                }),
                _ if keys.len() > FOREIGN_KEYS => Err(Problem::UnknownKey(key.to_owned()).at(&[])),
                _ => json.value::<IgnoredAny>().map(drop),
            }
        });
        let own = ["format", "campaigns"];
        if !keys.iter().any(|key| own.contains(&key.as_str())) {
            return Ok(None);
        }
        read.and_then(|()| json.end())?;
        let unknown = keys.iter().find(|key| !own.contains(&key.as_str())).cloned().map(Problem::UnknownKey);
        let missing = own.map(str::to_owned).into_iter().find(|key| !keys.contains(key)).map(Problem::MissingKey);
        let twin = campaigns.iter().map(|it| &it.campaign.name).duplicates_by(|name| values::stored_key(name)).next();
        let problem = unknown.or(missing).or(twin.map(|name| Problem::Twice { key: "campaigns", value: name.clone() }));
        problem.map_or(Ok(Some(Self { campaigns })), |problem| Err(problem.at(&[])))
    }

    /// The whole campaigns.
    pub fn sizes(&self) -> Vec<Size> {
        let size = |Known { campaign, ids, .. }: &Known| Size {
            name: campaign.name.clone(),
            campaign: campaign.clone(),
            language: campaign.settings.language,
            characters: ids.present,
            entries: ids.entries.len(),
        };
        self.campaigns.iter().filter(|it| it.complete).map(size).collect()
    }
}

fn campaign(json: &mut Json, position: usize) -> Result<Known, Fault> {
    let mut head = Head::default();
    let mut ids = Ids::default();
    let mut keys = BTreeSet::new();
    let mut place = format!("campaigns[{position}]");
    json.object(|json, key| {
        if !keys.insert(key.to_owned()) {
            return Err(Problem::Twice { key: "keys", value: key.to_owned() }.at(&[&place]));
        }
        match (key, List::under(key)) {
            (_, Some(list)) => ids.read(json, list, &place)?,
            ("name", _) => place.clone_from(head.name.insert(json.value::<Small<_>>()?.0)),
            ("system", _) => head.system = Some(json.value()?),
            ("complete", _) => head.complete = Some(json.value()?),
            ("settings", _) => head.settings = json.value::<Small<_>>()?.0,
            ("currencies", _) => head.currencies = json.value::<Small<_>>()?.0,
            ("rulebook", _) => head.rulebook = json.value::<Small<_>>()?.0,
            ("paid_up_to", _) => head.paid_up_to = json.value::<Small<_>>()?.0,
            _ => return Err(Problem::UnknownKey(key.to_owned()).at(&[&place])),
        }
        Ok(())
    })?;
    head.check(ids).map_err(|problem| problem.at(&[&place]))
}

impl Head {
    fn check(self, mut ids: Ids) -> Checked<Known> {
        let missing = |key: &str| Problem::MissingKey(key.to_owned());
        let name = self.name.ok_or_else(|| missing("name"))?;
        let system = self.system.ok_or_else(|| missing("system"))?;
        values::name(&name)?;
        let mut campaign = Campaign::new(name, system, None);
        campaign.settings.rulebook = self.rulebook;
        for (setting, value) in self.settings {
            ensure(Setting::of(system).contains(&setting), || Problem::NotInSystem(setting.name().to_owned()))?;
            if campaign.settings.get(setting) != value {
                values::set(&mut campaign.settings, setting, &value)?;
            }
        }
        at_most("currencies", self.currencies.len(), limits::CURRENCIES)?;
        for (name, terms) in &self.currencies {
            values::currency(name, Some(terms))?;
        }
        values::once("currencies", self.currencies.keys().map(|name| rules::names::key(name)))?;
        if let Some(day) = self.paid_up_to {
            within("paid_up_to", day.year(), 1970..=9998)?;
        }
        campaign.currencies = self.currencies;
        values::rulebook(&campaign.settings.rulebook)?;
        ensure(campaign.rulebook_faults().is_empty(), || Problem::Impossible("rulebook"))?;
        campaign.paid_up_to = self.paid_up_to;
        ids.sort()?;
        Ok(Known { campaign, complete: self.complete.ok_or_else(|| missing("complete"))?, ids })
    }
}

impl Ids {
    fn read(&mut self, json: &mut Json, list: List, place: &str) -> Result<(), Fault> {
        let mut count = 0;
        json.list(|json| {
            count += 1;
            at_most(list.key(), count, list.most()).map_err(|problem| problem.at(&[place]))?;
            let (numbers, number) = match list {
                List::Characters | List::DeclinedCharacters | List::FormerCharacters => {
                    let id = id_under!(json, id);
                    self.characters.push(id);
                    if list != List::FormerCharacters {
                        self.sheets.push(id);
                    }
                    self.present += usize::from(list == List::Characters);
                    return Ok(());
                }
                List::ShardPools => {
                    let _: EntryNo = id_under!(json, since);
                    return Ok(());
                }
                List::Posters => {
                    let _: UserId = id_under!(json, player);
                    return Ok(());
                }
                List::Sessions => (&mut self.sessions, id_under!(json, session)),
                List::Belongings(kind) => {
                    let Small::<Value>(item) = json.value()?;
                    let Some(id) = item[kind.id_key()].as_i64() else {
                        return Err(Problem::MissingKey(kind.id_key().to_owned()).at(&[place, list.key()]));
                    };
                    (self.belongings.entry(kind).or_default(), EntryNo(id))
                }
                List::History => (&mut self.entries, id_under!(json, entry)),
            };
            if numbers.last() >= Some(&number) {
                return Err(Problem::OutOfOrder(list.key()).at(&[place, list.key(), &number.to_string()]));
            }
            numbers.push(number);
            Ok(())
        })
    }

    /// Play gives out ever higher ids. So each bound rises with the count, or a file that just met it would make a
    /// campaign whose own export does not.
    fn sort(&mut self) -> Checked {
        self.characters.sort_unstable();
        self.sheets.sort_unstable();
        if let Some((twin, _)) = self.characters.iter().tuple_windows().find(|(a, b)| a == b) {
            return Err(Problem::Twice { key: "id", value: twin.0.to_string() });
        }
        let most = 1_000_000_000 + self.characters.len() as i64;
        for id in &self.characters {
            within("id", id.0, 1..=most)?;
        }
        let most = 1_000_000_000_000 + 1_000 * self.entries.len() as i64;
        for number in &self.entries {
            within("entry", number.0, 1..=most)?;
        }
        Ok(())
    }
}
