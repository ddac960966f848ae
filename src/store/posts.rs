//! The messages that wait to be paid, and what posts have paid.

use std::collections::HashMap;

use itertools::Itertools;
use jiff::civil::Date;
use sqlx::{Row, query};

use super::connection::Select;
use super::{Db, Result, StoreError, json};
use crate::posting::earnings::ByWeek;
use crate::record::{Amount, CampaignId, ChannelId, CharacterId, CountedMessage, EntryNo, MessageId, UserId};

/// Every list of messages that these give is oldest first.
impl Db {
    pub async fn messages_in(&mut self, campaign: CampaignId) -> Result<Vec<CountedMessage>> {
        self.messages(query("SELECT body FROM posts WHERE campaign = ?").bind(campaign.0)).await
    }

    /// One player's messages, from a message on.
    pub async fn messages_by(
        &mut self,
        campaign: CampaignId,
        author: UserId,
        from: MessageId,
    ) -> Result<Vec<CountedMessage>> {
        let select = query("SELECT body FROM posts WHERE campaign = ? AND author = ? AND id >= ?");
        self.messages(select.bind(campaign.0).bind(author.0).bind(from.0)).await
    }

    /// The stored messages that are one of these messages, or have one as a copy.
    pub async fn messages_with(&mut self, ids: &[MessageId]) -> Result<Vec<CountedMessage>> {
        let select = query(
            "WITH wanted AS (SELECT CAST(value AS INTEGER) AS id FROM json_each(?))
             SELECT body FROM posts WHERE id IN (SELECT id FROM wanted UNION ALL SELECT post FROM copies WHERE id IN wanted)",
        );
        self.messages(select.bind(json(&ids))).await
    }

    pub async fn messages_with_deleted_copies(&mut self) -> Result<Vec<CountedMessage>> {
        self.messages(query("SELECT body FROM posts WHERE id IN (SELECT post FROM copies WHERE deleted)")).await
    }

    /// The messages in all campaigns that are [open](CountedMessage::is_open).
    pub async fn open_messages(&mut self) -> Result<Vec<CountedMessage>> {
        self.messages(query("SELECT body FROM posts WHERE open")).await
    }

    /// Those of these players who have more than `most` messages, from one on.
    pub async fn authors_of_more_than(
        &mut self,
        most: usize,
        campaign: CampaignId,
        authors: &[UserId],
        from: MessageId,
    ) -> Result<Vec<UserId>> {
        let select = sqlx::query_scalar(
            "SELECT author FROM posts INDEXED BY posts_by_author
             WHERE campaign = ? AND author IN (SELECT CAST(value AS INTEGER) FROM json_each(?)) AND id >= ?
             GROUP BY author HAVING count(*) > ?",
        );
        let select = select.bind(campaign.0).bind(json(&authors)).bind(from.0).bind(most as i64);
        Ok(select.fetch_all(self.sql().await?).await?.into_iter().map(UserId).collect())
    }

    pub async fn save_messages(&mut self, saved: &[CountedMessage], deleted: &[MessageId]) -> Result<()> {
        if saved.is_empty() && deleted.is_empty() {
            return Ok(());
        }
        let replaced = saved.iter().map(|it| it.id).chain(deleted.iter().copied()).collect_vec();
        let rows = saved.iter().map(|it| (it.id.0, it.campaign, it.author.0, it.is_open(), json(it))).collect_vec();
        let copies = saved.iter().flat_map(|it| it.copies.iter().map(|copy| (copy.id.0, it.id.0, copy.is_deleted)));
        let write = query(
            "DELETE FROM posts WHERE id IN (SELECT CAST(value AS INTEGER) FROM json_each(?));
             INSERT INTO posts (id, campaign, author, open, body)
             SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4 FROM json_each(?);
             REPLACE INTO copies (id, post, deleted) SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)",
        );
        let write = write.bind(json(&replaced)).bind(json(&rows)).bind(json(&copies.collect_vec()));
        write.execute(self.sql().await?).await?;
        Ok(())
    }

    pub async fn drop_open_messages(&mut self, channel: ChannelId) -> Result<()> {
        let delete = query("DELETE FROM posts WHERE open AND body ->> 'channel' = ?");
        delete.bind(channel.to_string()).execute(self.sql().await?).await?;
        Ok(())
    }

    /// What is mixed into each digest, which is new whenever no post is kept; and how far posts have been heard.
    pub async fn salt_and_heard_up_to(&mut self) -> Result<(i64, MessageId)> {
        let select = sqlx::query_as(
            "INSERT INTO reading (id, heard_up_to, salt) VALUES (1, 0, ?1)
             ON CONFLICT DO UPDATE SET salt = iif(EXISTS (SELECT 1 FROM posts), salt, ?1) RETURNING salt, heard_up_to",
        );
        let (salt, heard_up_to) =
            select.bind(rand::random::<i64>()).fetch_all(self.sql().await?).await?.pop().unwrap_or_default();
        Ok((salt, MessageId(heard_up_to)))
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

    /// What the entries that stand have paid for the posts of recent weeks.
    pub async fn posting_pay(&mut self, campaign: CampaignId) -> Result<ByWeek> {
        let select = query(
            "SELECT character, monday, sum(hundredths)
             FROM posting_pay JOIN entries ON entries.campaign = ?1 AND number = entry
             WHERE posting_pay.campaign = ?1 AND in_effect GROUP BY character, monday",
        );
        let mut pay = ByWeek::new();
        for row in self.rows(select.bind(campaign.0)).await? {
            let monday: &str = row.try_get(1)?;
            let monday = monday.parse::<Date>().map_err(|error| StoreError::Damaged(error.to_string()))?;
            pay.insert((CharacterId(row.try_get(0)?), monday), Amount::from_hundredths(row.try_get(2)?));
        }
        Ok(pay)
    }

    /// Stores what an entry paid for the posts of each week. Weeks before `oldest` are forgotten.
    pub async fn add_posting_pay(
        &mut self,
        campaign: CampaignId,
        entry: EntryNo,
        pay: &ByWeek,
        oldest: Date,
    ) -> Result<()> {
        let write = query(
            "DELETE FROM posting_pay WHERE campaign = ?1 AND monday < ?4;
             INSERT INTO posting_pay (campaign, character, monday, entry, hundredths)
             SELECT ?1, value ->> '$[0][0]', value ->> '$[0][1]', ?2, value ->> 1 FROM json_each(?3)",
        );
        let pay = pay.iter().map(|(week, amount)| (week, amount.hundredths())).collect_vec();
        let write = write.bind(campaign.0).bind(entry.0).bind(json(&pay)).bind(oldest.to_string());
        write.execute(self.sql().await?).await?;
        Ok(())
    }

    /// What was due for posts when the campaign was exported, and is still.
    pub async fn carried_pay(&mut self, campaign: CampaignId) -> Result<HashMap<CharacterId, Amount>> {
        let select = query("SELECT character, hundredths FROM carried_pay WHERE campaign = ?");
        let mut carried = HashMap::new();
        for row in self.rows(select.bind(campaign.0)).await? {
            carried.insert(CharacterId(row.try_get(0)?), Amount::from_hundredths(row.try_get(1)?));
        }
        Ok(carried)
    }

    pub(super) async fn carry_pay(
        &mut self,
        campaign: CampaignId,
        character: CharacterId,
        amount: Amount,
    ) -> Result<()> {
        let insert = query("INSERT INTO carried_pay (campaign, character, hundredths) VALUES (?, ?, ?)");
        insert.bind(campaign.0).bind(character.0).bind(amount.hundredths()).execute(self.sql().await?).await?;
        Ok(())
    }

    pub async fn clear_carried_pay(&mut self, campaign: CampaignId, characters: &[CharacterId]) -> Result<()> {
        let delete =
            query("DELETE FROM carried_pay WHERE campaign = ? AND character IN (SELECT value FROM json_each(?))");
        delete.bind(campaign.0).bind(json(&characters)).execute(self.sql().await?).await?;
        Ok(())
    }

    async fn messages(&mut self, select: Select<'_>) -> Result<Vec<CountedMessage>> {
        let mut messages: Vec<CountedMessage> = self.bodies(select).await?;
        messages.sort_unstable_by_key(|message| message.id);
        Ok(messages)
    }
}
