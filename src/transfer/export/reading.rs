//! The second reading of an export: each item of its whole campaigns, checked and handed on.

use std::collections::HashSet;

use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use super::characters::Read;
use super::format::{self, List};
use super::json::{Json, Small};
use super::outline::Known;
use super::sums::Totals;
use super::values::{self, Checked, ensure};
use super::{Fault, Note, Outline, Problem, Source, checks, history_checks};
use crate::record::{Presence, StoredRow, UserId};
use crate::transfer::games::Recount;

/// How many names a note keeps. No message lists more.
const NOTED: usize = 100;

/// One campaign, as far as it has been read.
struct Reader<'a> {
    known: &'a Known,
    sums: Totals<'a>,
    names: HashSet<(String, String)>,
    users: HashSet<UserId>,
    reworked: &'a mut Vec<String>,
    recount: Recount,
    /// Whether the item that was read last is a character who must wait for the recount.
    must_wait: bool,
}

/// Gives `take` each row, with its size in the file. A fault may turn up after any number of rows.
pub fn read_campaigns<E: From<Fault>>(
    source: Source,
    outline: &Outline,
    mut take: impl FnMut(StoredRow, usize) -> Result<(), E>,
) -> Result<Vec<Note>, E> {
    let mut reworked = Vec::new();
    each_campaign(source, outline, |json, known| {
        if !known.complete {
            return Ok(each_item(json, |json, _| skip(json))?);
        }
        take(StoredRow::Campaign(known.campaign.clone()), 0)?;
        let mut reader = Reader {
            known,
            sums: Totals::new(known),
            names: HashSet::new(),
            users: HashSet::new(),
            reworked: &mut reworked,
            recount: Recount::default(),
            must_wait: false,
        };
        let mut waiting = Vec::new();
        each_item(json, |json, list| {
            let start = json.progress();
            let row = reader.item(json, list)?;
            if std::mem::take(&mut reader.must_wait) {
                waiting.push((row, json.progress() - start));
                return Ok(());
            }
            take(row, json.progress() - start)
        })?;
        for (mut row, size) in waiting {
            if let StoredRow::Character(character, ..) = &mut row {
                reader.recount.complete(character.id, &mut character.sheet);
            }
            take(row, size)?;
        }
        Ok::<_, E>(reader.sums.settle()?)
    })?;
    let shares: Vec<_> =
        outline.campaigns.iter().filter(|it| !it.complete).map(|it| it.campaign.name.clone()).collect();
    let mut notes = Vec::new();
    if !reworked.is_empty() {
        notes.push(Note::Reworked(reworked));
    }
    if !shares.is_empty() {
        notes.push(Note::SharesLeftOut(shares));
    }
    Ok(notes)
}

/// Goes through a file's campaigns. `each` must read the campaign's object.
pub(super) fn each_campaign<'a, E: From<Fault>>(
    source: Source,
    outline: &'a Outline,
    mut each: impl FnMut(&mut Json, &'a Known) -> Result<(), E>,
) -> Result<(), E> {
    let mut campaigns = outline.campaigns.iter();
    source.open()?.object(|json, key| match key {
        "campaigns" => json.list(|json| {
            each(json, campaigns.next().ok_or_else(|| Fault::Damaged("it changed while it was read".to_owned()))?)
        }),
        _ => Ok(skip(json)?),
    })
}

/// Reads a campaign's object. `each` must read one item of a list.
pub(super) fn each_item<E: From<Fault>>(
    json: &mut Json,
    mut each: impl FnMut(&mut Json, List) -> Result<(), E>,
) -> Result<(), E> {
    json.object(|json, key| match List::under(key) {
        Some(list) => json.list(|json| each(json, list)),
        None => Ok(skip(json)?),
    })
}

pub(super) fn skip(json: &mut Json) -> Result<(), Fault> {
    json.value::<IgnoredAny>()?;
    Ok(())
}

/// Reads a character, who must pass the usual checks and then `check`. `reworked` gains them if the file's derived
/// numbers are not the rules'.
pub(super) fn character(
    json: &mut Json,
    list: List,
    known: &Known,
    reworked: &mut Vec<String>,
    check: impl FnOnce(&mut Read) -> Checked,
) -> Result<Read, Fault> {
    let Small::<Map<String, Value>>(keys) = json.value()?;
    let name = keys.get("name").and_then(Value::as_str).unwrap_or("?").to_owned();
    let read = || {
        let mut read = Read::of(keys, &known.campaign)?;
        if list == List::DeclinedCharacters {
            read.character.presence = Presence::Declined;
        }
        checks::character(&read.character, known)?;
        if !read.agrees_with_rules(&known.campaign)? && reworked.len() < NOTED {
            reworked.push(name.clone());
        }
        check(&mut read).map(|()| read)
    };
    read().map_err(|problem| problem.at(&[&known.campaign.name, list.key(), &name]))
}

impl Reader<'_> {
    fn item(&mut self, json: &mut Json, list: List) -> Result<StoredRow, Fault> {
        let Self { known, sums, names, users, reworked, recount, must_wait } = self;
        let at =
            |item: &dyn ToString, problem: Problem| problem.at(&[&known.campaign.name, list.key(), &item.to_string()]);
        Ok(match list {
            List::Characters | List::DeclinedCharacters => {
                let read = character(json, list, known, reworked, |Read { character, used_by, .. }| {
                    let is_new = !character.holds_name() || names.insert(values::stored_key(&character.name));
                    ensure(is_new, || Problem::Twice { key: "characters", value: character.name.clone() })?;
                    checks::favourites(used_by, users)
                })?;
                sums.sheet(&read.character, read.shards);
                *must_wait = read.needs_recount;
                StoredRow::Character(read.character, read.used_by, read.posting_xp_due)
            }
            List::FormerCharacters => {
                let former = json.value::<Small<format::Former>>()?.0.read(known.campaign.system);
                checks::former(&former).map_err(|problem| at(&former.id.0, problem))?;
                StoredRow::Character(former, Vec::new(), Default::default())
            }
            List::Sessions => {
                let (session, lines) = json.value::<format::Session>()?.read();
                checks::session(&session, &lines, known).map_err(|problem| at(&session.id, problem))?;
                StoredRow::Session(session, lines)
            }
            List::ShardPools => {
                let pool = json.value::<Small<format::ShardPool>>()?.0.read();
                let checked = checks::pool(&pool, known).and_then(|()| sums.pool(&pool));
                checked.map_err(|problem| at(&pool.since, problem))?;
                StoredRow::ShardPool(pool)
            }
            List::Belongings(kind) => {
                let Small::<Value>(item) = json.value()?;
                let id = item[kind.id_key()].to_string();
                let wrong_type = |error: serde_json::Error| Problem::WrongType {
                    key: kind.id_key().to_owned(),
                    cause: error.to_string(),
                };
                let belonging = kind.read(item).map_err(|error| at(&id, wrong_type(error)))?;
                checks::belonging(&belonging, known).map_err(|problem| at(&id, problem))?;
                StoredRow::Belonging(belonging)
            }
            List::Posters => {
                let poster = json.value::<Small<super::posters::Poster>>()?.0;
                let player = poster.player();
                StoredRow::Poster(poster.read(known).map_err(|problem| at(&player, problem))?)
            }
            List::History => {
                let entry = json.value::<format::Entry>()?.read();
                let checked = history_checks::entry(&entry, known).and_then(|()| sums.entry(&entry));
                checked.map_err(|problem| at(&entry.number, problem))?;
                recount.count(&entry);
                StoredRow::Entry(entry)
            }
        })
    }
}
