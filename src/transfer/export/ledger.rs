//! A history as a CSV, with a row for each amount that moved.

use std::collections::{BTreeMap, HashMap};
use std::io::{Result, Write};

use itertools::Itertools;

use super::characters::balance_key;
use super::rfc3339;
use crate::record::{Actor, Amount, Balance, CharacterId, Entry, Event, Shared, UserId};
use crate::transfer::roster::guard;

const COLUMNS: [&str; 12] = [
    "entry",
    "at",
    "actor",
    "character",
    "balance",
    "amount",
    "reason",
    "event",
    "character_id",
    "player",
    "undone_by",
    "actor_name",
];

pub struct LedgerWriter<W: Write> {
    out: csv::Writer<W>,
    /// Each one's name and player. Whoever is missing has been deleted, or is not the reader's.
    characters: BTreeMap<CharacterId, (String, Option<UserId>)>,
    /// The display names that are known.
    people: HashMap<UserId, String>,
}

impl<W: Write> LedgerWriter<W> {
    pub fn new(
        mut out: W,
        characters: BTreeMap<CharacterId, (String, Option<UserId>)>,
        people: HashMap<UserId, String>,
    ) -> Result<Self> {
        // Without a byte order mark, Excel takes the file for the machine's legacy encoding.
        out.write_all("\u{feff}".as_bytes())?;
        let mut out = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
        out.write_record(COLUMNS).map_err(cause)?;
        Ok(Self { out, characters, people })
    }

    /// Writes an entry's rows. An undo has rows of its own, so that each balance is the sum of all its rows.
    pub fn entry(&mut self, entry: &Entry) -> Result<()> {
        let mut rows: Vec<(Vec<CharacterId>, String, Amount)> = Vec::new();
        for part in &entry.parts {
            rows.extend(part.amounts().map(|(balance, amount)| (vec![part.character], name_of(balance), amount)));
            rows.extend(
                part.items().map(|(item, count)| (vec![part.character], guard(&format!("item: {item}")), count.into())),
            );
        }
        for shared in &entry.shared {
            if let Shared::Shards { holders, from, to, .. } = shared {
                rows.push((holders.iter().copied().collect(), "shards".to_owned(), (to - from).into()));
            }
        }
        if rows.is_empty() {
            return Ok(());
        }
        let at = rfc3339::write(entry.at);
        let event = serde_json::to_value(&entry.event)?;
        let actor = match entry.actor {
            Actor::User(user) => mention(user),
            Actor::Bot => "bot".to_owned(),
            Actor::Host => "host".to_owned(),
            Actor::Forgotten => String::new(),
        };
        let name = guard(entry.actor.user().and_then(|user| self.people.get(&user)).map_or("", String::as_str));
        let reason = guard(
            match &entry.event {
                Event::SessionEnded { terms, .. } | Event::SessionAmended { to: terms, .. } => terms.title.as_deref(),
                other => other.reason(),
            }
            .unwrap_or_default(),
        );
        for (holders, balance, amount) in rows {
            let known = || holders.iter().filter_map(|id| self.characters.get(id));
            let row: [&str; COLUMNS.len()] = [
                &entry.number.0.to_string(),
                &at,
                &actor,
                &guard(&known().map(|(name, _)| name).join(", ")),
                &balance,
                &amount.to_string(),
                &reason,
                event["kind"].as_str().unwrap_or_default(),
                &holders.iter().map(|id| id.0).exactly_one().map(|id| id.to_string()).unwrap_or_default(),
                &known().filter_map(|(_, player)| player.map(mention)).unique().join(" "),
                &entry.undone_by.map(|by| by.0.to_string()).unwrap_or_default(),
                &name,
            ];
            self.out.write_record(row).map_err(cause)?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        self.out.flush()
    }
}

fn name_of(balance: &Balance) -> String {
    match balance {
        Balance::XpTotal => "xp".to_owned(),
        Balance::GrowthRolls => "growth".to_owned(),
        other => guard(&balance_key(other)),
    }
}

/// A user as a mention, since a spreadsheet would round a bare id to 15 digits.
fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

/// The error that the output gave, whose kind csv's own conversion hides.
fn cause(error: csv::Error) -> std::io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => std::io::Error::other(format!("{other:?}")),
    }
}
