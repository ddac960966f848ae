//! Who last posted when in a session's channel, and who is away.

use std::collections::HashMap;

use itertools::Itertools;
use sqlx::{Row, query};

use super::connection::body_of;
use super::{Db, Result, json};
use crate::record::{CampaignId, ChannelId, MessageId, Session, Timestamp, UserId};

/// When one person posted, joined and was nudged in one channel. Each is a message's id, or a moment as one, and 0 for
/// never.
#[derive(Clone, Copy, Debug, Default)]
pub struct TurnTimes {
    pub posted: MessageId,
    pub joined: MessageId,
    /// The GM's post for which they were last nudged.
    pub nudged_for: MessageId,
}

/// An open session that has a channel.
pub struct SessionInChannel {
    pub campaign: CampaignId,
    pub session: Session,
    pub started: Timestamp,
}

impl Db {
    /// The open sessions in these channels, of all campaigns, oldest first.
    pub async fn sessions_in(&mut self, channels: &[ChannelId]) -> Result<Vec<SessionInChannel>> {
        let select = query(
            "SELECT body, campaign, coalesce(
                 (SELECT body ->> 'at' FROM entries WHERE entries.campaign = sessions.campaign AND number = sessions.id), 0)
             FROM sessions INDEXED BY sessions_open
             WHERE open AND body ->> 'channel' IN (SELECT value FROM json_each(?))
               AND campaign IN (SELECT id FROM campaigns WHERE hidden_until IS NULL)
             ORDER BY id",
        );
        let mut sessions = Vec::new();
        for row in self.rows(select.bind(json(&channels))).await? {
            sessions.push(SessionInChannel {
                session: body_of(&row)?,
                campaign: CampaignId(row.try_get(1)?),
                started: Timestamp(row.try_get(2)?),
            });
        }
        Ok(sessions)
    }

    pub async fn turn_times(&mut self, channel: ChannelId) -> Result<HashMap<UserId, TurnTimes>> {
        let select = query("SELECT user, posted, joined, nudged_for FROM turns WHERE channel = ?");
        let mut all = HashMap::new();
        for row in self.rows(select.bind(channel.0)).await? {
            let marks = TurnTimes {
                posted: MessageId(row.try_get(1)?),
                joined: MessageId(row.try_get(2)?),
                nudged_for: MessageId(row.try_get(3)?),
            };
            all.insert(UserId(row.try_get(0)?), marks);
        }
        Ok(all)
    }

    /// Stores when people posted, joined or were nudged. Each time only ever moves on.
    pub async fn move_turn_times(
        &mut self,
        campaign: CampaignId,
        channel: ChannelId,
        marks: impl IntoIterator<Item = (UserId, TurnTimes)>,
    ) -> Result<()> {
        let rows =
            marks.into_iter().map(|(user, it)| [user.0, it.posted.0, it.joined.0, it.nudged_for.0]).collect_vec();
        let upsert = query(
            "INSERT INTO turns (campaign, channel, user, posted, joined, nudged_for)
             SELECT ?, ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?) WHERE true
             ON CONFLICT DO UPDATE SET posted = max(posted, excluded.posted),
                 posted_before = iif(excluded.posted = posted, posted_before, max(posted_before, min(posted, excluded.posted))),
                 joined = max(joined, excluded.joined),
                 nudged_for = max(nudged_for, excluded.nudged_for)",
        );
        if !rows.is_empty() {
            upsert.bind(campaign.0).bind(channel.0).bind(json(&rows)).execute(self.sql().await?).await?;
        }
        Ok(())
    }

    /// Goes back to the post before, where one of these was a person's latest. It says whether any was one of their
    /// last two.
    pub async fn retract_turns(&mut self, channel: ChannelId, deleted: &[MessageId]) -> Result<bool> {
        let update = query(
            "WITH deleted AS (SELECT CAST(value AS INTEGER) FROM json_each(?))
             UPDATE turns SET posted_before = 0,
                 posted = iif(posted NOT IN deleted, posted, iif(posted_before IN deleted, 0, posted_before))
             WHERE channel = ? AND (posted IN deleted OR posted_before IN deleted)",
        );
        if deleted.is_empty() {
            return Ok(false);
        }
        let done = update.bind(json(&deleted)).bind(channel.0).execute(self.sql().await?).await?;
        Ok(done.rows_affected() > 0)
    }

    /// Forgets the turns of a channel that a session has `taken`, and old ones wherever no session is open any more.
    pub async fn forget_turns(&mut self, taken: Option<ChannelId>, before: MessageId) -> Result<()> {
        let delete = "DELETE FROM turns WHERE channel = ? OR channel IN (
                 SELECT channel FROM turns GROUP BY channel HAVING max(max(posted, joined)) < ?
                 EXCEPT SELECT CAST(body ->> 'channel' AS INTEGER) FROM sessions INDEXED BY sessions_open WHERE open)";
        query(delete).bind(taken.map(|it| it.0)).bind(before.0).execute(self.sql().await?).await?;
        Ok(())
    }

    /// When each of these users is back, if they are away.
    pub async fn absences(&mut self, users: &[UserId], now: Timestamp) -> Result<HashMap<UserId, Timestamp>> {
        let select = query(
            "SELECT user, until FROM absences
             WHERE user IN (SELECT CAST(value AS INTEGER) FROM json_each(?)) AND until > ?",
        );
        let mut absences = HashMap::new();
        for row in self.rows(select.bind(json(&users)).bind(now.0)).await? {
            absences.insert(UserId(row.try_get(0)?), Timestamp(row.try_get(1)?));
        }
        Ok(absences)
    }

    /// Stores until when a user is away, or that they are not. It holds in the whole server, and belongs to the
    /// campaign in whose history it is.
    pub async fn set_absence(&mut self, campaign: CampaignId, user: UserId, until: Option<Timestamp>) -> Result<()> {
        let write = query(
            "DELETE FROM absences WHERE user = ?1;
             INSERT INTO absences (user, campaign, until) SELECT ?1, ?2, ?3 WHERE ?3 IS NOT NULL",
        );
        write.bind(user.0).bind(campaign.0).bind(until.map(|it| it.0)).execute(self.sql().await?).await?;
        Ok(())
    }
}
