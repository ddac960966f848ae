//! The history. Everyday reads start at a key and have a limit, so they do not grow with the campaign.

use std::collections::HashSet;

use itertools::Itertools;
use sqlx::{AssertSqlSafe, Row, query};

use super::characters::push_characters;
use super::connection::Select;
use super::statements::Statements;
use super::{Db, Result, json};
use crate::clock::TOLERANCE;
use crate::record::{
    Actor, Balance, CampaignId, ChannelId, Character, CharacterId, CreationStep, Digest, Entry, EntryNo, Event,
    Fingerprint, MessageId, Timestamp, UserId, digest,
};

/// The highest entry number that a server's other campaigns keep above.
const SHARED_NUMBERS: i64 = 10_000_000;

/// Entries that an index can walk, newest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Selection {
    /// All the campaign's entries.
    All,
    /// The entries that name a character.
    Of(CharacterId),
    /// The entries in effect that [build on](Entry::builds_on) what a character had.
    BuildingOn(CharacterId),
    /// The entries in effect, by one user.
    By(UserId),
    /// The entries by one user, in effect or not. With a character, only those that name them.
    MadeBy(UserId, Option<CharacterId>),
    /// The entries in effect, within one session.
    In(EntryNo),
    /// The entries in effect with one fingerprint, or on one [topic](Entry::topic).
    Like(Digest),
    /// The characters in effect that one player has rolled.
    RolledBy(UserId),
    /// The ends in effect of the sessions that were played in a channel.
    EndedIn(ChannelId),
}

/// The parts of a query that say where a selection's entries are.
struct Source {
    /// The table with its index, and a `WHERE` clause in which `?2` is the key.
    from: &'static str,
    key: i64,
    /// The column that holds an entry's number.
    number: &'static str,
    /// The expression for an entry's body.
    body: &'static str,
}

/// What is read from a selection, starting at an entry's number.
enum Wanted {
    /// The bodies of so many entries below it, newest first.
    BodiesBelow(u32),
    /// The numbers of so many entries below it, newest first.
    NumbersBelow(u32),
    /// The number of the entry so many steps above it.
    NumberAbove(u32),
}

impl Source {
    fn entries(from: &'static str, key: i64) -> Self {
        Self { from, key, number: "number", body: "body" }
    }

    fn parts(from: &'static str, character: CharacterId) -> Self {
        let body = "(SELECT body FROM entries WHERE campaign = ?1 AND number = entry)";
        Self { from, key: character.0.into(), number: "entry", body }
    }

    fn fingerprint(fingerprint: Fingerprint) -> Self {
        let from = "entries INDEXED BY entries_by_fingerprint WHERE fingerprint = ?2 AND in_effect";
        Self::entries(from, column(fingerprint))
    }
}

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

    fn source(self) -> Source {
        match self {
            Self::All => Source::entries("entries WHERE true", 0),
            Self::Of(character) => Source::parts("parts WHERE character = ?2", character),
            Self::BuildingOn(character) => Source::parts(
                "parts INDEXED BY parts_building WHERE character = ?2 AND in_effect AND builds",
                character,
            ),
            Self::By(user) => {
                Source::entries("entries INDEXED BY entries_by_actor WHERE actor = ?2 AND in_effect", user.0)
            }
            Self::MadeBy(user, None) => Source::entries("entries INDEXED BY entries_by_actor WHERE actor = ?2", user.0),
            Self::MadeBy(user, Some(_)) => Source::entries(
                "entries INDEXED BY entries_by_actor WHERE actor = ?2
                     AND EXISTS (SELECT 1 FROM parts WHERE campaign = ?1 AND character = ?5 AND entry = number)",
                user.0,
            ),
            Self::In(session) => {
                Source::entries("entries INDEXED BY entries_by_session WHERE session = ?2 AND in_effect", session.0)
            }
            Self::Like(digest) => Source::fingerprint(Fingerprint::Of(digest)),
            Self::RolledBy(player) => Source::fingerprint(Fingerprint::RolledBy(player)),
            Self::EndedIn(channel) => {
                Source::entries("entries INDEXED BY entries_by_ending WHERE ended_in = ?2 AND in_effect", channel.0)
            }
        }
    }

    /// The query for some of the selection's entries. With no `start`, it begins above the newest.
    fn select(self, campaign: CampaignId, start: Option<EntryNo>, wanted: Wanted) -> Select<'static> {
        let Source { from, key, number, body } = self.source();
        let below = || format!("{number} < ?3 ORDER BY {number} DESC LIMIT ?4");
        let (column, range, count) = match wanted {
            Wanted::BodiesBelow(most) => (body, below(), most),
            Wanted::NumbersBelow(most) => (number, below(), most),
            Wanted::NumberAbove(steps) => {
                (number, format!("{number} >= ?3 ORDER BY {number} LIMIT 1 OFFSET ?4"), steps)
            }
        };
        // The text is made of literals alone.
        let select = query(AssertSqlSafe(format!("SELECT {column} FROM {from} AND campaign = ?1 AND {range}")));
        let select = select.bind(campaign.0).bind(key).bind(start.map_or(i64::MAX, |it| it.0)).bind(count);
        if let Self::MadeBy(_, Some(character)) = self { select.bind(character.0) } else { select }
    }
}

impl Db {
    /// The number for a campaign's next entry. It is above those of all the server's campaigns, so that a number typed
    /// in the wrong channel finds nothing. A sibling whose numbers are past [`SHARED_NUMBERS`] is left out, or one
    /// edited export could make everyone's unwieldy.
    pub async fn next_entry(&mut self, campaign: CampaignId) -> Result<EntryNo> {
        let select = sqlx::query_scalar(
            "SELECT coalesce(max(last), 0) + 1
             FROM (SELECT id, (SELECT max(number) FROM entries WHERE campaign = id) AS last FROM campaigns)
             WHERE id = ? OR last < ?",
        );
        Ok(EntryNo(select.bind(campaign.0).bind(SHARED_NUMBERS).fetch_one(self.sql().await?).await?))
    }

    /// Stores characters, each with how they were if they are stored already, and the new entries that tell of them. Many go
    /// in one call, since an import would wait longer for calls than for SQLite.
    pub async fn save_with_entries(
        &mut self,
        campaign: CampaignId,
        characters: &[(&Character, Option<&Character>)],
        entries: &[Entry],
        fingerprint: Option<Digest>,
    ) -> Result<()> {
        let insert_entries = "INSERT INTO entries (campaign, number, actor, session, in_effect, fingerprint, ended_in, made, body) VALUES {rows}";
        let insert_parts =
            "INSERT INTO parts (campaign, character, entry, at, in_effect, xp, levels, builds, played) VALUES {rows}";
        let interaction = self.transaction.as_ref().and_then(|it| it.interaction);
        let mut statements = Statements::default();
        push_characters(&mut statements, campaign, characters);
        statements.push_rows(insert_entries, entries, |row, entry| {
            let ended_in = match entry.event {
                Event::SessionEnded { channel, .. } => Some(channel.map_or(0, |it| it.0)),
                _ => None,
            };
            let by_the_clock = (entry.actor == Actor::Bot).then(|| (entry.at - TOLERANCE).first_id());
            let made = interaction.map(|id| id.0).or(by_the_clock);
            let fingerprint = fingerprint.map(Fingerprint::Of).or_else(|| entry.fingerprint());
            row.bind(campaign.0).bind(entry.number.0).bind(entry.actor.user().map(|id| id.0));
            row.bind(entry.session.map(|id| id.0)).bind(entry.is_in_effect());
            row.bind(fingerprint.map(column)).bind(ended_in).bind(made).bind(json(entry))
        });
        let parts = entries.iter().flat_map(|entry| entry.parts.iter().map(move |part| (entry, part)));
        // In the table's order, so that an import comes to each page once.
        statements.push_rows(insert_parts, parts.sorted_by_key(|(_, part)| part.character), |row, (entry, part)| {
            let played = match entry.event {
                Event::SessionEnded { gm, .. } => gm.is_none_or(|it| it.character != part.character),
                _ => false,
            };
            row.bind(campaign.0).bind(part.character.0).bind(entry.number.0).bind(entry.at.0);
            row.bind(entry.is_in_effect()).bind(part.moved(&Balance::XpTotal).units()).bind(part.levels());
            row.bind(entry.builds_on(part)).bind(played)
        });
        statements.run(self.sql().await?).await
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
        .bind(matches!(entry.event.creation_step(), Some(CreationStep::Rolled(_))) && entry.actor.user().is_none())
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
        self.bodies(selection.select(campaign, below, Wanted::BodiesBelow(most))).await
    }

    /// The numbers of the newest entries of a selection, or of the newest below a number.
    pub async fn numbers(
        &mut self,
        campaign: CampaignId,
        selection: Selection,
        below: Option<EntryNo>,
        most: u32,
    ) -> Result<Vec<EntryNo>> {
        let select = selection.select(campaign, below, Wanted::NumbersBelow(most));
        Ok(self.integers(select).await?.into_iter().map(EntryNo).collect())
    }

    /// The latest character in effect that each player has rolled.
    pub async fn latest_rolls(&mut self, campaign: CampaignId) -> Result<Vec<EntryNo>> {
        let select = query(
            "SELECT max(number) FROM entries INDEXED BY entries_by_fingerprint
             WHERE campaign = ? AND in_effect AND fingerprint < 0 GROUP BY fingerprint",
        );
        Ok(self.integers(select.bind(campaign.0)).await?.into_iter().map(EntryNo).collect())
    }

    /// Those of these [topics](Entry::topic) that an entry in effect is on.
    pub async fn topics_in_effect(&mut self, campaign: CampaignId, topics: &[Digest]) -> Result<HashSet<Digest>> {
        if topics.is_empty() {
            return Ok(HashSet::new());
        }
        let select = query(
            "SELECT value FROM json_each(?) WHERE EXISTS (
                 SELECT 1 FROM entries INDEXED BY entries_by_fingerprint
                 WHERE campaign = ? AND in_effect AND fingerprint = value)",
        );
        Ok(self.integers(select.bind(json(&topics)).bind(campaign.0)).await?.into_iter().map(Digest).collect())
    }

    /// The number `steps` entries above `from` in a selection.
    pub async fn entry_above(
        &mut self,
        campaign: CampaignId,
        selection: Selection,
        from: EntryNo,
        steps: u32,
    ) -> Result<Option<EntryNo>> {
        let select = selection.select(campaign, Some(from), Wanted::NumberAbove(steps));
        Ok(self.integers(select).await?.pop().map(EntryNo))
    }

    /// When each of these characters was last paid for a session.
    pub async fn last_played(
        &mut self,
        campaign: CampaignId,
        characters: &[CharacterId],
    ) -> Result<Vec<Option<Timestamp>>> {
        let select = query(
            "SELECT (
                 SELECT at FROM parts INDEXED BY parts_played
                 WHERE campaign = ? AND character = value AND in_effect AND played ORDER BY entry DESC LIMIT 1)
             FROM json_each(?) ORDER BY key",
        );
        let mut times = Vec::new();
        for row in self.rows(select.bind(campaign.0).bind(json(&characters))).await? {
            let at: Option<i64> = row.try_get(0)?;
            times.push(at.map(Timestamp));
        }
        Ok(times)
    }

    /// When a character's total XP or level moved, and how far each did, oldest first. This one reads the
    /// character's whole history, for the chart.
    pub async fn progress(
        &mut self,
        campaign: CampaignId,
        character: CharacterId,
    ) -> Result<Vec<(Timestamp, i64, i64)>> {
        let select = query(
            "SELECT at, xp, levels FROM parts
             WHERE campaign = ? AND character = ? AND in_effect AND (xp OR levels OR builds) ORDER BY entry",
        );
        let mut moves = Vec::new();
        for row in self.rows(select.bind(campaign.0).bind(character.0)).await? {
            moves.push((Timestamp(row.try_get(0)?), row.try_get(1)?, row.try_get(2)?));
        }
        Ok(moves)
    }
}
