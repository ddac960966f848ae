//! Removing data for good.

use jiff::SignedDuration;
use sqlx::{Row, query};

use super::{Db, Job, Result, StoreError, json};
use crate::record::{CampaignId, CharacterId, Entry, EntryNo, Session, Timestamp, UserId};

const SCRUB_AFTER: SignedDuration = SignedDuration::from_hours(12);
/// The most bytes of a record that is scrubbed at once. It is rewritten in about the time that a chart takes to draw.
const SMALL: i64 = 1 << 20;

impl Db {
    pub async fn delete_entry(&mut self, campaign: CampaignId, entry: &Entry) -> Result<()> {
        query(
            "DELETE FROM entries WHERE campaign = ?1 AND number = ?2;
             DELETE FROM parts WHERE campaign = ?1 AND entry = ?2 AND character IN (SELECT value FROM json_each(?3))",
        )
        .bind(campaign.0)
        .bind(entry.number.0)
        .bind(json(&entry.characters().collect::<Vec<_>>()))
        .execute(self.sql().await?)
        .await?;
        Ok(())
    }

    /// Deletes the rows that are about one character.
    pub async fn delete_references(&mut self, campaign: CampaignId, character: CharacterId) -> Result<()> {
        query(
            "DELETE FROM favourites WHERE campaign = ?1 AND character = ?2;
             DELETE FROM holders WHERE campaign = ?1 AND character = ?2;
             DELETE FROM posting_pay WHERE campaign = ?1 AND character = ?2;
             DELETE FROM carried_pay WHERE campaign = ?1 AND character = ?2;
             DELETE FROM belongings WHERE campaign = ?1 AND character = ?2;
             DELETE FROM given_names AS given WHERE campaign = ?1
                 AND (kind, key) IN (SELECT kind, key FROM name_holders WHERE campaign = ?1 AND character = ?2)
                 AND NOT EXISTS (
                     SELECT 1 FROM name_holders WHERE campaign = ?1 AND kind = given.kind AND key = given.key AND character != ?2);
             DELETE FROM name_holders WHERE campaign = ?1 AND character = ?2",
        )
        .bind(campaign.0)
        .bind(character.0)
        .execute(self.sql().await?)
        .await?;
        Ok(())
    }

    /// Looks through the next `most` entries below a number. Gives the oldest, and those that hold a user's id anywhere.
    pub async fn entries_mentioning(
        &mut self,
        campaign: CampaignId,
        user: UserId,
        below: Option<EntryNo>,
        most: u32,
    ) -> Result<Option<(EntryNo, Vec<Entry>)>> {
        let below = below.map_or(i64::MAX, |number| number.0);
        let select = query(
            "SELECT min(number)
             FROM (SELECT number FROM entries WHERE campaign = ? AND number < ? ORDER BY number DESC LIMIT ?)
             HAVING count(*) > 0",
        );
        let Some(oldest) = self.integers(select.bind(campaign.0).bind(below).bind(most)).await?.pop() else {
            return Ok(None);
        };
        let select = query(
            "SELECT body FROM entries
             WHERE campaign = ? AND number >= ? AND number < ? AND instr(body, ?) ORDER BY number DESC",
        );
        let entries = self.bodies(select.bind(campaign.0).bind(oldest).bind(below).bind(user.to_string())).await?;
        Ok(Some((EntryNo(oldest), entries)))
    }

    /// The sessions and the tally lines that hold a user's id anywhere. Each is its id and, for a line, its session.
    pub async fn others_mentioning(
        &mut self,
        campaign: CampaignId,
        user: UserId,
    ) -> Result<[Vec<(EntryNo, EntryNo)>; 2]> {
        let selects = [
            "SELECT id, id FROM sessions WHERE campaign = ? AND instr(body, ?)",
            "SELECT id, session FROM lines WHERE campaign = ? AND instr(body, ?)",
        ];
        let mut all = [Vec::new(), Vec::new()];
        for (select, found) in selects.into_iter().zip(&mut all) {
            for row in self.rows(query(select).bind(campaign.0).bind(user.to_string())).await? {
                found.push((EntryNo(row.try_get(0)?), EntryNo(row.try_get(1)?)));
            }
        }
        Ok(all)
    }

    /// The first entry that names a character.
    pub async fn first_entry_of(&mut self, campaign: CampaignId, character: CharacterId) -> Result<Option<EntryNo>> {
        let select = query("SELECT entry FROM parts WHERE campaign = ? AND character = ? ORDER BY entry LIMIT 1");
        Ok(self.integers(select.bind(campaign.0).bind(character.0)).await?.pop().map(EntryNo))
    }

    /// The names that a character has had, by the history. A renaming that was undone counts too.
    pub async fn names_of(&mut self, campaign: CampaignId, character: CharacterId) -> Result<Vec<String>> {
        let select = query(
            "SELECT change.value ->> 'from', change.value ->> 'to'
             FROM parts CROSS JOIN entries ON entries.campaign = ?1 AND number = entry,
                 json_each(body, '$.parts') AS part, json_each(part.value, '$.changes') AS change
             WHERE parts.campaign = ?1 AND character = ?2 AND builds AND instr(body, '\"of\":\"name\"')
               AND part.value ->> 'character' = ?2 AND change.value ->> 'of' = 'name'",
        );
        let mut names = Vec::new();
        for renaming in self.rows(select.bind(campaign.0).bind(character.0)).await? {
            names.push(renaming.try_get(0)?);
            names.push(renaming.try_get(1)?);
        }
        Ok(names)
    }

    /// The sessions that are open, or have had an entry from this one on. With no entry, all.
    pub async fn sessions_since(&mut self, campaign: CampaignId, since: Option<EntryNo>) -> Result<Vec<Session>> {
        let select = query(
            "SELECT body FROM sessions WHERE campaign = ?1
               AND (open OR id >= ?2 OR id IN (SELECT session FROM entries WHERE campaign = ?1 AND number >= ?2))",
        );
        self.bodies(select.bind(campaign.0).bind(since.map_or(0, |it| it.0))).await
    }

    /// The entries that hold a title of one of these sessions, each with its titles as lines.
    pub async fn titled_entries(
        &mut self,
        campaign: CampaignId,
        sessions: &[EntryNo],
    ) -> Result<Vec<(EntryNo, String)>> {
        // An amendment belongs to its session through the end that it amends.
        let select = query(
            "SELECT number, concat_ws(char(10),
                 body ->> '$.event.title', body ->> '$.event.terms.title',
                 body ->> '$.event.from.title', body ->> '$.event.to.title')
             FROM entries
             WHERE campaign = ?1 AND number >= (SELECT min(value) FROM json_each(?2)) AND instr(body, '\"title\":\"')
               AND coalesce(session, (
                   SELECT session FROM entries AS ends WHERE campaign = ?1 AND number = entries.body ->> '$.event.end'
               )) IN (SELECT value FROM json_each(?2))",
        );
        let mut titled = Vec::new();
        for row in self.rows(select.bind(campaign.0).bind(json(&sessions))).await? {
            titled.push((EntryNo(row.try_get(0)?), row.try_get(1)?));
        }
        Ok(titled)
    }

    /// The awards to a character that link to a post, below an entry.
    pub async fn rewarded_posts(
        &mut self,
        campaign: CampaignId,
        character: CharacterId,
        below: EntryNo,
    ) -> Result<Vec<EntryNo>> {
        let select = query(
            "SELECT number FROM parts CROSS JOIN entries ON entries.campaign = ?1 AND number = entry
             WHERE parts.campaign = ?1 AND character = ?2 AND entry < ?3 AND body -> '$.event.post' NOT NULL",
        );
        let select = select.bind(campaign.0).bind(character.0).bind(below.0);
        Ok(self.integers(select).await?.into_iter().map(EntryNo).collect())
    }

    /// Deletes the rows that are about one user.
    pub async fn delete_user(&mut self, user: UserId) -> Result<()> {
        let delete = query(
            "DELETE FROM favourites WHERE user = ?1; DELETE FROM granted_roles WHERE user = ?1;
             DELETE FROM names WHERE user = ?1; DELETE FROM posts WHERE author = ?1;
             DELETE FROM turns WHERE user = ?1; DELETE FROM absences WHERE user = ?1;
             DELETE FROM posters WHERE user = ?1",
        );
        delete.bind(user.0).execute(self.sql().await?).await?;
        Ok(())
    }

    /// Empties the server's file.
    pub async fn delete_everything(&mut self) -> Result<()> {
        let delete = query(
            "DELETE FROM campaigns; DELETE FROM stored_actions; DELETE FROM granted_roles; DELETE FROM handled;
             DELETE FROM jobs; DELETE FROM names; DELETE FROM membership; DELETE FROM reading",
        );
        delete.execute(self.sql().await?).await?;
        self.doubt_registration().await
    }

    /// Commits a deletion, which overwrites its rows. Older copies of them can remain in the file, so it is
    /// [scrubbed](Self::scrub): next, if it is small, and else some hours later, once for all the deletions until then.
    pub async fn commit_erasure(&mut self, now: Timestamp) -> Result<()> {
        let size = sqlx::query_scalar(
            "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
        );
        let bytes: i64 = size.fetch_one(self.sql().await?).await?;
        self.add_job(Job::Scrub, if bytes <= SMALL { now } else { now + SCRUB_AFTER });
        self.commit().await
    }

    /// Rewrites the file and empties its log. It takes as long as the file is large.
    pub async fn scrub(&mut self) -> Result<()> {
        self.begin().await?;
        self.drop_unused_names().await?;
        let job = self.open_jobs().await?.into_iter().find(|it| it.job == Job::Scrub);
        self.commit().await?;
        query("VACUUM").execute(self.sql().await?).await?;
        self.empty_log().await?;
        self.begin().await?;
        if let Some(job) = job {
            self.finish_job(job.id);
        }
        self.commit().await
    }

    /// Empties the write-ahead log. That cannot be done while an export or a backup reads it. Each attempt waits a
    /// while.
    async fn empty_log(&mut self) -> Result<()> {
        for _ in 0..3 {
            let is_busy: bool =
                sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(self.sql().await?).await?;
            if !is_busy {
                return Ok(());
            }
        }
        Err(StoreError::Locked)
    }
}
