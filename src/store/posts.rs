//! The posts that wait to be paid, and what posts have paid.

use std::collections::HashMap;

use itertools::Itertools;
use jiff::civil::Date;
use sqlx::query;

use super::connection::Select;
use super::{Db, Result, json};
use crate::posts::earnings::ByWeek;
use crate::record::{CampaignId, ChannelId, Character, CharacterId, CountedPost, EntryNo, MessageId, UserId};

/// All in one row, since each row costs a switch of thread.
macro_rules! select_posts {
    ($condition:literal) => {
        query(concat!("SELECT '[' || coalesce(group_concat(body), '') || ']' FROM posts WHERE ", $condition))
    };
}

/// Each of the lists of posts is oldest first.
impl Db {
    pub async fn posts_in(&mut self, campaign: CampaignId) -> Result<Vec<CountedPost>> {
        self.posts(select_posts!("campaign = ?").bind(campaign.0)).await
    }

    /// The posts by these people, and those that are, or are shown as, one of these messages.
    pub async fn posts_about(&mut self, authors: &[UserId], messages: &[MessageId]) -> Result<Vec<CountedPost>> {
        let select = select_posts!(
            "id IN (
                 SELECT id FROM posts
                 WHERE campaign IN (SELECT id FROM campaigns) AND author IN (SELECT CAST(value AS INTEGER) FROM json_each(?1))
                 UNION ALL SELECT CAST(value AS INTEGER) FROM json_each(?2)
                 UNION ALL SELECT id FROM posts WHERE copy IN (SELECT CAST(value AS INTEGER) FROM json_each(?2)))"
        );
        self.posts(select.bind(json(&authors)).bind(json(&messages))).await
    }

    pub async fn unpaid_posts(&mut self) -> Result<Vec<CountedPost>> {
        self.posts(select_posts!("NOT body ->> 'is_paid'")).await
    }

    pub async fn save_posts(&mut self, saved: &[CountedPost], deleted: &[MessageId]) -> Result<()> {
        if saved.is_empty() && deleted.is_empty() {
            return Ok(());
        }
        let rows = saved.iter().map(|it| (it.id.0, it.campaign, it.author.0, it.copy.map(|id| id.0), json(it)));
        let write = query(
            "DELETE FROM posts WHERE id IN (SELECT CAST(value AS INTEGER) FROM json_each(?2));
             REPLACE INTO posts (id, campaign, author, copy, body)
             SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4 FROM json_each(?1)",
        );
        write.bind(json(&rows.collect_vec())).bind(json(&deleted)).execute(self.sql().await?).await?;
        Ok(())
    }

    pub async fn drop_unpaid_posts(&mut self, channel: ChannelId) -> Result<()> {
        let delete = query("DELETE FROM posts WHERE body ->> 'channel' = ? AND NOT body ->> 'is_paid'");
        delete.bind(channel.to_string()).execute(self.sql().await?).await?;
        Ok(())
    }

    /// What is mixed into each digest, which is new whenever no post is kept; and how far posts have been heard.
    pub async fn salt_and_mark(&mut self) -> Result<(i64, MessageId)> {
        let select = sqlx::query_as(
            "INSERT INTO reading (id, heard_up_to, salt) VALUES (1, 0, ?1)
             ON CONFLICT DO UPDATE SET salt = iif(EXISTS (SELECT 1 FROM posts), salt, ?1) RETURNING salt, heard_up_to",
        );
        let (salt, mark) =
            select.bind(rand::random::<i64>()).fetch_all(self.sql().await?).await?.pop().unwrap_or_default();
        Ok((salt, MessageId(mark)))
    }

    /// Notes that no message up to this one is to be counted anew.
    pub async fn set_heard_up_to(&mut self, message: MessageId) -> Result<()> {
        let upsert = query(
            "INSERT INTO reading (id, heard_up_to, salt) VALUES (1, ?1, 0)
             ON CONFLICT DO UPDATE SET heard_up_to = ?1 WHERE heard_up_to < ?1",
        );
        upsert.bind(message.0).execute(self.sql().await?).await?;
        Ok(())
    }

    /// These people's present characters in all campaigns, oldest first, and whether each is their favourite.
    pub async fn characters_played_by(&mut self, people: &[UserId]) -> Result<Vec<(CampaignId, Character, bool)>> {
        let select = query(
            "SELECT '[' || coalesce(group_concat(format('[%d,%s,%s]', campaign, body, iif(EXISTS (
                 SELECT 1 FROM favourites
                 WHERE favourites.campaign = characters.campaign AND user = player AND character = characters.id
             ), 'true', 'false')) ORDER BY id), '') || ']'
             FROM characters INDEXED BY characters_by_player
             WHERE campaign IN (SELECT id FROM campaigns WHERE hidden_until IS NULL) AND status IS NOT NULL
               AND player IN (SELECT CAST(value AS INTEGER) FROM json_each(?))",
        );
        Ok(self.body(select.bind(json(&people))).await?.unwrap_or_default())
    }

    /// What the entries that stand have paid for the posts of recent weeks.
    pub async fn posting_pay(&mut self, campaign: CampaignId) -> Result<ByWeek> {
        let select = query(
            "SELECT json_array(json_array(character, monday), sum(xp))
             FROM posting_pay JOIN entries ON entries.campaign = ?1 AND number = entry
             WHERE posting_pay.campaign = ?1 AND in_effect GROUP BY character, monday",
        );
        Ok(self.bodies(select.bind(campaign.0)).await?.into_iter().collect())
    }

    /// Weeks before `oldest` are forgotten.
    pub async fn add_posting_pay(
        &mut self,
        campaign: CampaignId,
        entry: EntryNo,
        pay: &ByWeek,
        oldest: Date,
    ) -> Result<()> {
        let write = query(
            "DELETE FROM posting_pay WHERE campaign = ?1 AND monday < ?4;
             INSERT INTO posting_pay (campaign, character, monday, entry, xp)
             SELECT ?1, value ->> '$[0][0]', value ->> '$[0][1]', ?2, value ->> 1 FROM json_each(?3)",
        );
        let write = write.bind(campaign.0).bind(entry.0).bind(json(&pay.iter().collect_vec())).bind(oldest.to_string());
        write.execute(self.sql().await?).await?;
        Ok(())
    }

    /// The XP that was due for posts when the campaign was exported, and is still.
    pub async fn carried_xp(&mut self, campaign: CampaignId) -> Result<HashMap<CharacterId, i64>> {
        let select = query("SELECT json_array(character, xp) FROM carried_xp WHERE campaign = ?");
        Ok(self.bodies(select.bind(campaign.0)).await?.into_iter().collect())
    }

    pub(super) async fn carry_xp(&mut self, campaign: CampaignId, character: CharacterId, xp: i64) -> Result<()> {
        let insert = query("INSERT INTO carried_xp (campaign, character, xp) VALUES (?, ?, ?)");
        insert.bind(campaign.0).bind(character.0).bind(xp).execute(self.sql().await?).await?;
        Ok(())
    }

    pub async fn clear_carried_xp(&mut self, campaign: CampaignId) -> Result<()> {
        query("DELETE FROM carried_xp WHERE campaign = ?").bind(campaign.0).execute(self.sql().await?).await?;
        Ok(())
    }

    async fn posts(&mut self, select: Select<'_>) -> Result<Vec<CountedPost>> {
        let mut posts: Vec<CountedPost> = self.body(select).await?.unwrap_or_default();
        posts.sort_unstable_by_key(|post| post.id);
        Ok(posts)
    }
}
