//! The history. Everyday reads start at a key and have a limit, so they do not grow with the campaign.

use sqlx::query;

use super::{Db, Result, json};
use crate::record::{Balance, CampaignId, CharacterId, Entry, EntryNo, Event, Timestamp, UserId};

/// A run of entries that an index can walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// The whole campaign's.
    All,
    /// Those that name a character.
    Of(CharacterId),
    /// Those that stand, and [build on](Entry::builds_on) what a character had.
    BuildingOn(CharacterId),
    /// Those that stand, by one user.
    By(UserId),
    /// Those that stand, within one session.
    In(EntryNo),
    /// Those that stand, with one fingerprint.
    Like(i64),
}

impl Selection {
    /// Whether every entry of `other` is on this selection too.
    pub fn covers(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::Of(one), Self::BuildingOn(same)) if one == same)
    }

    /// Takes the campaign, the selection's key, the number to start below, and the limit.
    pub(super) fn select(self) -> (&'static str, i64) {
        match self {
            Self::All => {
                (list!("SELECT body FROM entries WHERE campaign = ?1 AND number < ?3 ORDER BY number DESC LIMIT ?4"), 0)
            }
            Self::Of(character) => (
                list!(
                    "SELECT body FROM parts CROSS JOIN entries ON entries.campaign = ?1 AND number = entry
                 WHERE parts.campaign = ?1 AND character = ?2 AND entry < ?3 ORDER BY entry DESC LIMIT ?4"
                ),
                character.0.into(),
            ),
            Self::BuildingOn(character) => (
                list!(
                    "SELECT body FROM parts INDEXED BY parts_building
                 CROSS JOIN entries ON entries.campaign = ?1 AND number = entry
                 WHERE parts.campaign = ?1 AND character = ?2 AND parts.stands AND builds AND entry < ?3
                 ORDER BY entry DESC LIMIT ?4"
                ),
                character.0.into(),
            ),
            Self::By(user) => (
                list!(
                    "SELECT body FROM entries INDEXED BY entries_by_actor
                 WHERE campaign = ?1 AND actor = ?2 AND stands AND number < ?3 ORDER BY number DESC LIMIT ?4"
                ),
                user.0,
            ),
            Self::In(session) => (
                list!(
                    "SELECT body FROM entries INDEXED BY entries_by_session
                 WHERE campaign = ?1 AND session = ?2 AND stands AND number < ?3 ORDER BY number DESC LIMIT ?4"
                ),
                session.0,
            ),
            Self::Like(fingerprint) => (
                list!(
                    "SELECT body FROM entries INDEXED BY entries_by_fingerprint
                 WHERE campaign = ?1 AND fingerprint = ?2 AND stands AND number < ?3 ORDER BY number DESC LIMIT ?4"
                ),
                fingerprint,
            ),
        }
    }
}

impl Db {
    /// Many entries go in one call, since an import would wait longer for calls than
    /// for SQLite.
    pub async fn add_entries(
        &mut self,
        campaign: CampaignId,
        entries: &[Entry],
        fingerprint: Option<i64>,
    ) -> Result<()> {
        let (mut rows, mut parts) = (Vec::new(), Vec::new());
        for entry @ Entry { number, at, actor, session, .. } in entries {
            let (stands, played) = (entry.is_in_effect(), matches!(entry.event, Event::SessionEnded { .. }));
            let fingerprint = fingerprint.or_else(|| entry.setting_fingerprint());
            rows.push((number, actor.map(|id| id.0), session, stands, fingerprint, json(entry)));
            parts.extend(entry.parts.iter().map(|part| {
                let (xp, builds) = (part.moved(Balance::XpTotal), entry.builds_on(part));
                (part.character, number, at, stands, xp, part.levels(), builds, played)
            }));
        }
        let insert = query(
            "INSERT INTO entries
             SELECT ?1, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5 FROM json_each(?2);
             INSERT INTO parts
             SELECT ?1, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6,
                 value ->> 7
             FROM json_each(?3)",
        );
        insert.bind(campaign.0).bind(json(&rows)).bind(json(&parts)).execute(self.sql()).await?;
        Ok(())
    }

    /// Stores that an entry was undone, or that someone was erased from it.
    pub async fn amend_entry(&mut self, campaign: CampaignId, entry: &Entry) -> Result<()> {
        query(
            "UPDATE entries SET actor = ?3, stands = ?4, body = ?5 WHERE campaign = ?1 AND number = ?2;
             UPDATE parts SET stands = ?4
             WHERE campaign = ?1 AND entry = ?2 AND character IN (SELECT value FROM json_each(?6))",
        )
        .bind(campaign.0)
        .bind(entry.number.0)
        .bind(entry.actor.map(|id| id.0))
        .bind(entry.is_in_effect())
        .bind(json(entry))
        .bind(json(&entry.characters().collect::<Vec<_>>()))
        .execute(self.sql())
        .await?;
        Ok(())
    }

    pub async fn entry(&mut self, campaign: CampaignId, number: EntryNo) -> Result<Option<Entry>> {
        let select = query("SELECT body FROM entries WHERE campaign = ? AND number = ?");
        self.body(select.bind(campaign.0).bind(number.0)).await
    }

    /// Those of these entries that exist, newest first.
    pub async fn entries(&mut self, campaign: CampaignId, numbers: &[EntryNo]) -> Result<Vec<Entry>> {
        let select = query(list!(
            "SELECT body FROM entries
             WHERE campaign = ? AND number IN (SELECT value FROM json_each(?)) ORDER BY number DESC"
        ));
        self.bodies(select.bind(campaign.0).bind(json(&numbers))).await
    }

    /// The newest entries of a selection, or the newest below a number.
    pub async fn latest(
        &mut self,
        campaign: CampaignId,
        selection: Selection,
        below: Option<EntryNo>,
        most: u32,
    ) -> Result<Vec<Entry>> {
        let (select, key) = selection.select();
        self.bodies(query(select).bind(campaign.0).bind(key).bind(below.map_or(i64::MAX, |n| n.0)).bind(most)).await
    }

    /// The number `steps` entries above `from`, in a character's history or the campaign's.
    pub async fn entry_above(
        &mut self,
        campaign: CampaignId,
        character: Option<CharacterId>,
        from: EntryNo,
        steps: u32,
    ) -> Result<Option<EntryNo>> {
        let select = sqlx::query_scalar(if character.is_some() {
            "SELECT entry FROM parts
             WHERE campaign = ?1 AND character = ?2 AND entry >= ?3 ORDER BY entry LIMIT 1 OFFSET ?4"
        } else {
            "SELECT number FROM entries WHERE campaign = ?1 AND number >= ?3 ORDER BY number LIMIT 1 OFFSET ?4"
        });
        let select = select.bind(campaign.0).bind(character.map(|id| id.0)).bind(from.0).bind(steps);
        Ok(select.fetch_optional(self.sql()).await?.map(EntryNo))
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
                 WHERE campaign = ? AND character = value AND stands AND played ORDER BY entry DESC LIMIT 1))
             FROM json_each(?)",
        );
        self.bodies(select.bind(campaign.0).bind(json(&characters))).await
    }

    /// Whether an award or a session's end that names the character stands.
    pub async fn was_paid(&mut self, campaign: CampaignId, character: CharacterId) -> Result<bool> {
        let select = sqlx::query_scalar(
            "SELECT EXISTS (
                 SELECT 1 FROM parts CROSS JOIN entries ON entries.campaign = ?1 AND number = entry
                 WHERE parts.campaign = ?1 AND character = ?2 AND parts.stands
                     AND body ->> '$.event.kind' IN ('awarded', 'session-ended'))",
        );
        Ok(select.bind(campaign.0).bind(character.0).fetch_one(self.sql()).await?)
    }

    /// When a character's total XP or level moved, and how far each did, oldest first. This one reads the
    /// character's whole history, for the chart.
    pub async fn progress(
        &mut self,
        campaign: CampaignId,
        character: CharacterId,
    ) -> Result<Vec<(Timestamp, i64, i64)>> {
        let select = query(
            "SELECT json_group_array(json_array(at, xp, levels)) FROM (
                 SELECT at, xp, levels FROM parts
                 WHERE campaign = ? AND character = ? AND stands AND (xp OR levels OR builds) ORDER BY entry)",
        );
        self.bodies(select.bind(campaign.0).bind(character.0)).await
    }
}
