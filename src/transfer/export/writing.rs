//! From the record to an export, an item at a time.
//!
//! A character is indented, for people to read. Any other item takes one line: indenting would triple a long history.

use std::collections::BTreeMap;
use std::io::{Result, Write};

use serde::Serialize;

use super::characters::{Extras, Written};
use super::format::{self, FORMAT, List};
use crate::record::{Belonging, Campaign, Character, CharacterId, Entry, Line, Poster, Session, Setting, ShardPool};

/// Call [`Self::campaign`], and then [`Self::list`] before each kind of item.
pub struct Writer<W> {
    out: W,
    campaign: Option<Campaign>,
    /// How many items the open list has, if one is open.
    items: Option<usize>,
}

/// Counts a pool towards the shards that each of its holders has a share in.
pub fn add_shards(held: &mut BTreeMap<CharacterId, i64>, pool: &ShardPool) {
    for &holder in &pool.holders {
        let held = held.entry(holder).or_default();
        *held = held.saturating_add(pool.shards);
    }
}

impl<W: Write> Writer<W> {
    pub fn new(mut out: W) -> Result<Self> {
        write!(out, "{{\n  \"format\": {FORMAT},\n  \"campaigns\": [")?;
        Ok(Self { out, campaign: None, items: None })
    }

    pub fn campaign(&mut self, campaign: &Campaign, complete: bool) -> Result<()> {
        if self.close_campaign()? {
            self.out.write_all(b",")?;
        }
        write!(self.out, "\n    {{\n      \"name\": {}", serde_json::to_string(&campaign.name)?)?;
        let settings: BTreeMap<_, _> = Setting::of(campaign.system).map(|it| (it, campaign.settings.get(it))).collect();
        self.key("system", &campaign.system)?;
        self.key("complete", &complete)?;
        self.key("settings", &settings)?;
        self.key("currencies", &campaign.currencies)?;
        if !campaign.settings.rulebook.is_empty() {
            self.key("rulebook", &campaign.settings.rulebook)?;
        }
        self.key("paid_up_to", &campaign.paid_up_to)?;
        self.campaign = Some(campaign.clone());
        Ok(())
    }

    pub fn list(&mut self, list: List) -> Result<()> {
        self.close_list()?;
        self.items = Some(0);
        write!(self.out, ",\n      \"{}\": [", list.key())
    }

    pub fn character(&mut self, character: &Character, extras: Extras) -> Result<()> {
        let json = serde_json::to_string_pretty(&Written::of(self.current(), character, extras))?;
        self.next_item()?;
        self.out.write_all(json.replace('\n', "\n        ").as_bytes())
    }

    pub fn former(&mut self, character: Character) -> Result<()> {
        self.item(&format::Former::of(character))
    }

    pub fn session(&mut self, session: Session, lines: Vec<Line>) -> Result<()> {
        self.item(&format::Session::of(session, lines, self.current().system))
    }

    pub fn pool(&mut self, pool: ShardPool) -> Result<()> {
        self.item(&format::ShardPool::of(pool))
    }

    pub fn belonging(&mut self, belonging: &Belonging) -> Result<()> {
        self.item(belonging)
    }

    pub fn poster(&mut self, poster: Poster) -> Result<()> {
        self.item(&super::posters::Poster::of(poster))
    }

    pub fn entry(&mut self, entry: Entry) -> Result<()> {
        self.item(&format::Entry::of(entry, self.current().system))
    }

    pub fn finish(mut self) -> Result<()> {
        self.close_campaign()?;
        self.out.write_all(b"\n  ]\n}\n")?;
        self.out.flush()
    }

    fn current(&self) -> &Campaign {
        self.campaign.as_ref().expect("a campaign comes before its items")
    }

    fn key(&mut self, key: &str, value: &impl Serialize) -> Result<()> {
        write!(self.out, ",\n      \"{key}\": {}", serde_json::to_string_pretty(value)?.replace('\n', "\n      "))
    }

    fn item(&mut self, item: &impl Serialize) -> Result<()> {
        self.next_item()?;
        Ok(serde_json::to_writer(&mut self.out, item)?)
    }

    fn next_item(&mut self) -> Result<()> {
        let items = self.items.as_mut().expect("a list is opened before its items");
        *items += 1;
        self.out.write_all(if *items == 1 { b"\n        " } else { b",\n        " })
    }

    fn close_list(&mut self) -> Result<()> {
        match self.items.take() {
            None => Ok(()),
            Some(0) => self.out.write_all(b"]"),
            Some(_) => self.out.write_all(b"\n      ]"),
        }
    }

    /// Whether one was open.
    fn close_campaign(&mut self) -> Result<bool> {
        self.close_list()?;
        Ok(self.campaign.take().map(|_| self.out.write_all(b"\n    }")).transpose()?.is_some())
    }
}
