//! The history. Everyday reads start at a key and have a limit, so they do not grow with the campaign.

use std::collections::HashSet;

use itertools::Itertools;
use sqlx::{Row, query};

use super::{Db, Question, Result, json};
use crate::clock::TOLERANCE;
use crate::record::{
    Actor, Balance, CampaignId, ChannelId, CharacterId, Digest, Entry, EntryNo, Event, Fingerprint, MessageId, Rolling,
    Timestamp, UserId, digest,
};

/// Entries that an index can walk, newest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Selection {
    /// The whole campaign's.
    All,
    /// Those that name a character.
    Of(CharacterId),
    /// Those in effect that [build on](Entry::builds_on) what a character had.
    BuildingOn(CharacterId),
    /// Those in effect, by one user.
    By(UserId),
    /// Those by one user, in effect or not. With a character, only those that name them.
    MadeBy(UserId, Option<CharacterId>),
    /// Those in effect, within one session.
    In(EntryNo),
    /// Those in effect with one fingerprint, or on one [topic](Entry::topic).
    Like(Digest),
    /// The characters in effect that one player has rolled.
    RolledBy(UserId),
    /// The ends in effect of the sessions that were played in a channel.
    EndedIn(ChannelId),
}

/// The three queries of a selection: for the entries' numbers, for their bodies, and for a number further up.
macro_rules! walk {
    (entries $from:literal) => {
        walk!("number", "body", "entries", $from)
    };
    (parts $from:literal) => {
        walk!("entry", "(SELECT body FROM entries WHERE campaign = ?1 AND number = entry)", "parts", $from)
    };
    ($number:literal, $body:literal, $table:literal, $from:literal) => {
        [
            walk!(concat!("CAST(", $number, " AS TEXT)"), $table, $from, $number, " < ?3", " DESC LIMIT ?4"),
            walk!($body, $table, $from, $number, " < ?3", " DESC LIMIT ?4"),
            walk!(concat!("CAST(", $number, " AS TEXT)"), $table, $from, $number, " >= ?3", " LIMIT 1 OFFSET ?4"),
        ]
    };
    ($what:expr, $table:literal, $from:literal, $number:literal, $bound:literal, $order:literal) => {
        concat!(
            "SELECT ",
            $what,
            " FROM ",
            $table,
            " ",
            $from,
            " AND campaign = ?1 AND ",
            $number,
            $bound,
            " ORDER BY ",
            $number,
            $order
        )
    };
}

const BY_FINGERPRINT: [&str; 3] =
    walk!(entries "INDEXED BY entries_by_fingerprint WHERE fingerprint = ?2 AND in_effect");

/// A fingerprint as it is stored. Only rolls are negative, so everyone's lie together in the index.
fn column(fingerprint: Fingerprint) -> i64 {
    match fingerprint {
        Fingerprint::Of(digest) => digest.0,
        Fingerprint::RolledBy(player) => !digest(&("roller", player)).0,
    }
}

impl Selection {
    pub fn character(self) -> Option<CharacterId> {
        if let Self::Of(character) | Self::BuildingOn(character) = self { Some(character) } else { None }
    }

    /// Each query takes the campaign, the selection's key, the number to start from, a count, and then a second key.
    fn queries(self) -> ([&'static str; 3], i64) {
        match self {
            Self::All => (walk!(entries "WHERE true"), 0),
            Self::Of(character) => (walk!(parts "WHERE character = ?2"), character.0.into()),
            Self::BuildingOn(character) => (
                walk!(parts "INDEXED BY parts_building WHERE character = ?2 AND in_effect AND builds"),
                character.0.into(),
            ),
            Self::By(user) => (walk!(entries "INDEXED BY entries_by_actor WHERE actor = ?2 AND in_effect"), user.0),
            Self::MadeBy(user, None) => (walk!(entries "INDEXED BY entries_by_actor WHERE actor = ?2"), user.0),
            Self::MadeBy(user, Some(_)) => (
                walk!(entries "INDEXED BY entries_by_actor WHERE actor = ?2
                    AND EXISTS (SELECT 1 FROM parts WHERE campaign = ?1 AND character = ?5 AND entry = number)"),
                user.0,
            ),
            Self::In(session) => {
                (walk!(entries "INDEXED BY entries_by_session WHERE session = ?2 AND in_effect"), session.0)
            }
            Self::Like(digest) => (BY_FINGERPRINT, column(Fingerprint::Of(digest))),
            Self::RolledBy(player) => (BY_FINGERPRINT, column(Fingerprint::RolledBy(player))),
            Self::EndedIn(channel) => {
                (walk!(entries "INDEXED BY entries_by_ending WHERE ended_in = ?2 AND in_effect"), channel.0)
            }
        }
    }
}

impl Question {
    /// What [`Db::latest`] asks.
    pub fn latest(campaign: CampaignId, selection: Selection, below: Option<EntryNo>, most: u32) -> Self {
        Self::walking(campaign, selection, 1, below, most)
    }

    /// One of a selection's three queries, with all that it takes.
    fn walking(campaign: CampaignId, selection: Selection, which: usize, from: Option<EntryNo>, count: u32) -> Self {
        let ((queries, key), from) = (selection.queries(), from.map_or(i64::MAX, |it| it.0));
        let question = Self::new(queries[which]).integer(campaign.0).integer(key).integer(from).integer(count);
        if let Selection::MadeBy(_, Some(character)) = selection { question.integer(character.0) } else { question }
    }
}

impl Db {
    /// Many entries go in one call, since an import would wait longer for calls than for SQLite.
    pub async fn add_entries(
        &mut self,
        campaign: CampaignId,
        entries: &[Entry],
        fingerprint: Option<Digest>,
    ) -> Result<()> {
        let insert_entries = "INSERT INTO entries (campaign, number, actor, session, in_effect, fingerprint, ended_in, made, body) VALUES {rows}";
        let insert_parts =
            "INSERT INTO parts (campaign, character, entry, at, in_effect, xp, levels, builds, played) VALUES {rows}";
        let interaction = self.transaction.as_ref().and_then(|it| it.interaction);
        self.write_soon(|batch| {
            batch.push_rows(insert_entries, entries, |row, entry| {
                let ended_in = match entry.event {
                    Event::SessionEnded { channel, .. } => Some(channel.map_or(0, |it| it.0)),
                    _ => None,
                };
                let by_the_clock = (entry.actor == Actor::Bot).then(|| (entry.at - TOLERANCE).first_id());
                let made = interaction.map(|id| id.0).or(by_the_clock);
                row.bind(campaign.0).bind(entry.number.0).bind(entry.actor.user().map(|id| id.0));
                row.bind(entry.session.map(|id| id.0)).bind(entry.is_in_effect());
                row.bind(fingerprint.map(Fingerprint::Of).or_else(|| entry.fingerprint()).map(column))
                    .bind(ended_in)
                    .bind(made)
                    .bind(json(entry))
            });
            let parts = entries.iter().flat_map(|entry| entry.parts.iter().map(move |part| (entry, part)));
            // In the table's order, so that an import comes to each page once.
            batch.push_rows(insert_parts, parts.sorted_by_key(|(_, part)| part.character), |row, (entry, part)| {
                let played = match entry.event {
                    Event::SessionEnded { gm, .. } => gm.is_none_or(|it| it.character != part.character),
                    _ => false,
                };
                row.bind(campaign.0).bind(part.character.0).bind(entry.number.0).bind(entry.at.0);
                row.bind(entry.is_in_effect()).bind(part.moved(&Balance::XpTotal).units()).bind(part.levels());
                row.bind(entry.builds_on(part)).bind(played)
            });
        })
        .await
    }

    /// Whether an entry, or the one that a character arrived by, was made after a message. A later millisecond counts.
    pub async fn is_made_after(
        &mut self,
        campaign: CampaignId,
        entry: Option<EntryNo>,
        character: Option<CharacterId>,
        message: MessageId,
    ) -> Result<bool> {
        let select = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM entries WHERE campaign = ?1 AND made >> 22 > ?4 >> 22
                 AND number IN (?2, (SELECT min(entry) FROM parts WHERE campaign = ?1 AND character = ?3)))",
        );
        let select = select.bind(campaign.0).bind(entry.map(|it| it.0)).bind(character.map(|it| it.0)).bind(message.0);
        Ok(select.fetch_one(self.sql().await?).await?)
    }

    /// Stores that an entry was undone, or that someone was erased from it.
    pub async fn amend_entry(&mut self, campaign: CampaignId, entry: &Entry) -> Result<()> {
        query(
            "UPDATE entries SET actor = ?3, in_effect = ?4, body = ?5, fingerprint = iif(?7, NULL, fingerprint)
             WHERE campaign = ?1 AND number = ?2;
             UPDATE parts SET in_effect = ?4
             WHERE campaign = ?1 AND entry = ?2 AND character IN (SELECT value FROM json_each(?6))",
        )
        .bind(campaign.0)
        .bind(entry.number.0)
        .bind(entry.actor.user().map(|id| id.0))
        .bind(entry.is_in_effect())
        .bind(json(entry))
        .bind(json(&entry.characters().collect::<Vec<_>>()))
        // A roll is found by a digest of its roller, which must not outlast them.
        .bind(matches!(entry.event.rolling(), Some(Rolling::Rolled(_))) && entry.actor.user().is_none())
        .execute(self.sql().await?)
        .await?;
        Ok(())
    }

    pub async fn entry(&mut self, campaign: CampaignId, number: EntryNo) -> Result<Option<Entry>> {
        let select = query("SELECT body FROM entries WHERE campaign = ? AND number = ?");
        self.body(select.bind(campaign.0).bind(number.0)).await
    }

    /// Those of these entries that exist, newest first.
    pub async fn entries(&mut self, campaign: CampaignId, numbers: &[EntryNo]) -> Result<Vec<Entry>> {
        if numbers.is_empty() {
            return Ok(Vec::new());
        }
        let select = query(
            "SELECT body FROM entries
             WHERE campaign = ? AND number IN (SELECT value FROM json_each(?)) ORDER BY number DESC",
        );
        self.bodies(select.bind(campaign.0).bind(json(&numbers))).await
    }

    /// The entries in effect since a time that [build on](Entry::builds_on) any of these characters, newest first.
    pub async fn entries_building_on(
        &mut self,
        campaign: CampaignId,
        characters: &[CharacterId],
        since: Timestamp,
    ) -> Result<Vec<Entry>> {
        let select = query(
            "SELECT body FROM entries WHERE campaign = ?1 AND number IN (
                 SELECT entry FROM parts INDEXED BY parts_building
                 WHERE campaign = ?1 AND character IN (SELECT value FROM json_each(?2)) AND in_effect AND builds AND at > ?3)
             ORDER BY number DESC",
        );
        self.bodies(select.bind(campaign.0).bind(json(&characters)).bind(since.0)).await
    }

    /// The newest entries of a selection, or the newest below a number.
    pub async fn latest(
        &mut self,
        campaign: CampaignId,
        selection: Selection,
        below: Option<EntryNo>,
        most: u32,
    ) -> Result<Vec<Entry>> {
        self.answer(Question::latest(campaign, selection, below, most)).await
    }

    /// As [`Self::latest`], but only their numbers.
    pub async fn numbers(
        &mut self,
        campaign: CampaignId,
        selection: Selection,
        below: Option<EntryNo>,
        most: u32,
    ) -> Result<Vec<EntryNo>> {
        self.answer(Question::walking(campaign, selection, 0, below, most)).await
    }

    /// The latest character in effect that each player has rolled.
    pub async fn latest_rolls(&mut self, campaign: CampaignId) -> Result<Vec<EntryNo>> {
        let select = query(
            "SELECT max(number) FROM entries INDEXED BY entries_by_fingerprint
             WHERE campaign = ? AND in_effect AND fingerprint < 0 GROUP BY fingerprint",
        );
        let rows = select.bind(campaign.0).fetch_all(self.sql().await?).await?;
        rows.iter().map(|row| Ok(EntryNo(row.try_get(0)?))).collect()
    }

    /// Those of these [topics](Entry::topic) that an entry in effect is on.
    pub async fn topics_in_effect(&mut self, campaign: CampaignId, topics: &[Digest]) -> Result<HashSet<Digest>> {
        if topics.is_empty() {
            return Ok(HashSet::new());
        }
        let select = query(
            "SELECT json_group_array(value) FROM json_each(?) WHERE EXISTS (
                 SELECT 1 FROM entries INDEXED BY entries_by_fingerprint
                 WHERE campaign = ? AND in_effect AND fingerprint = value)",
        );
        Ok(self.body(select.bind(json(&topics)).bind(campaign.0)).await?.unwrap_or_default())
    }

    /// The number `steps` entries above `from` in a selection.
    pub async fn entry_above(
        &mut self,
        campaign: CampaignId,
        selection: Selection,
        from: EntryNo,
        steps: u32,
    ) -> Result<Option<EntryNo>> {
        Ok(self.answer(Question::walking(campaign, selection, 2, Some(from), steps)).await?.pop())
    }

    /// When each of these characters was last paid for a session.
    pub async fn last_played(
        &mut self,
        campaign: CampaignId,
        characters: &[CharacterId],
    ) -> Result<Vec<Option<Timestamp>>> {
        let select = query(
            "SELECT json_group_array((
                 SELECT at FROM parts INDEXED BY parts_played
                 WHERE campaign = ? AND character = value AND in_effect AND played ORDER BY entry DESC LIMIT 1) ORDER BY key)
             FROM json_each(?)",
        );
        Ok(self.body(select.bind(campaign.0).bind(json(&characters))).await?.unwrap_or_default())
    }

    /// When a character's total XP or level moved, and how far each did, oldest first. This one reads the
    /// character's whole history, for the chart.
    pub async fn progress(
        &mut self,
        campaign: CampaignId,
        character: CharacterId,
    ) -> Result<Vec<(Timestamp, i64, i64)>> {
        let select = query(
            "SELECT json_group_array(json_array(at, xp, levels) ORDER BY entry) FROM parts
             WHERE campaign = ? AND character = ? AND in_effect AND (xp OR levels OR builds)",
        );
        Ok(self.body(select.bind(campaign.0).bind(character.0)).await?.unwrap_or_default())
    }
}
