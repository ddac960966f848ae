//! Characters' belongings, of every kind, in one table.

use sqlx::query;

use super::connection::Select;
use super::{Db, Result, StoreError, json};
use crate::record::{
    Balance, Belonging, BelongingKey, BelongingKind, CampaignId, CharacterId, EntryNo, OfKind, UserId,
};

fn name(kind: BelongingKind) -> &'static str {
    kind.into()
}

fn select_one(campaign: CampaignId, key: BelongingKey) -> Select<'static> {
    let select = query("SELECT body FROM belongings WHERE campaign = ? AND kind = ? AND id = ?");
    select.bind(campaign.0).bind(name(key.kind)).bind(key.id.0)
}

/// Reads the body of a belonging whose type is known only by its kind.
pub(super) fn of_kind(kind: BelongingKind, body: serde_json::Value) -> Result<Belonging> {
    kind.read(body).map_err(|error| StoreError::Damaged(error.to_string()))
}

impl Db {
    pub async fn save_belonging(&mut self, campaign: CampaignId, belonging: &Belonging) -> Result<()> {
        let BelongingKey { kind, id } = belonging.key();
        query("REPLACE INTO belongings (campaign, kind, id, character, open, body) VALUES (?, ?, ?, ?, ?, ?)")
            .bind(campaign.0)
            .bind(name(kind))
            .bind(id.0)
            .bind(belonging.character().map(|id| id.0))
            .bind(belonging.is_open())
            .bind(json(belonging))
            .execute(self.sql().await?)
            .await?;
        Ok(())
    }

    pub async fn delete_belonging(&mut self, campaign: CampaignId, key: BelongingKey) -> Result<()> {
        let delete = query("DELETE FROM belongings WHERE campaign = ? AND kind = ? AND id = ?");
        delete.bind(campaign.0).bind(name(key.kind)).bind(key.id.0).execute(self.sql().await?).await?;
        Ok(())
    }

    /// The belonging that an entry made.
    pub async fn belonging<T: OfKind>(&mut self, campaign: CampaignId, id: EntryNo) -> Result<Option<T>> {
        self.body(select_one(campaign, BelongingKey { kind: T::KIND, id })).await
    }

    /// A belonging of any kind.
    pub async fn any_belonging(&mut self, campaign: CampaignId, key: BelongingKey) -> Result<Option<Belonging>> {
        let body = self.body(select_one(campaign, key)).await?;
        body.map(|body| of_kind(key.kind, body)).transpose()
    }

    /// A page of the campaign's open belongings of one kind, oldest first.
    pub async fn open_belongings<T: OfKind>(&mut self, campaign: CampaignId, skip: u32, most: u32) -> Result<Vec<T>> {
        let select = query(
            "SELECT body FROM belongings INDEXED BY belongings_open
             WHERE campaign = ? AND kind = ? AND open ORDER BY id LIMIT ? OFFSET ?",
        );
        self.bodies(select.bind(campaign.0).bind(name(T::KIND)).bind(most).bind(skip)).await
    }

    /// These characters' open belongings of one kind, oldest first.
    pub async fn open_belongings_of<T: OfKind>(&mut self, campaign: CampaignId, of: &[CharacterId]) -> Result<Vec<T>> {
        let select = query(
            "SELECT body FROM belongings INDEXED BY belongings_by_character
             WHERE campaign = ? AND character IN (SELECT value FROM json_each(?)) AND kind = ? AND open = 1 ORDER BY +id",
        );
        self.bodies(select.bind(campaign.0).bind(json(&of)).bind(name(T::KIND))).await
    }

    /// A page of the open belongings of one kind whose entry names one of these characters, newest first. With no characters,
    /// it is of all.
    pub async fn open_belongings_naming<T: OfKind>(
        &mut self,
        campaign: CampaignId,
        characters: Option<&[CharacterId]>,
        skip: u32,
        most: u32,
    ) -> Result<Vec<T>> {
        let select = query(
            "SELECT body FROM belongings AS it INDEXED BY belongings_open
             WHERE campaign = ?1 AND kind = ?2 AND open AND (?3 IS NULL OR EXISTS (
                 SELECT 1 FROM parts WHERE campaign = ?1 AND character IN (SELECT value FROM json_each(?3)) AND entry = it.id))
             ORDER BY id DESC LIMIT ?4 OFFSET ?5",
        );
        let select = select.bind(campaign.0).bind(name(T::KIND)).bind(characters.map(|it| json(&it)));
        self.bodies(select.bind(most).bind(skip)).await
    }

    /// The oldest open belonging of one kind whose `balance` is this one.
    pub async fn open_belonging_in<T: OfKind>(&mut self, campaign: CampaignId, balance: &Balance) -> Result<Option<T>> {
        let select = query(
            "SELECT body FROM belongings INDEXED BY belongings_open
             WHERE campaign = ? AND kind = ? AND open AND coalesce(body ->> 'balance', body ->> '$.trade.balance') = ?
             ORDER BY id LIMIT 1",
        );
        self.body(select.bind(campaign.0).bind(name(T::KIND)).bind(balance.to_string())).await
    }

    /// The belongings that hold a user's id anywhere.
    pub async fn belongings_mentioning(&mut self, campaign: CampaignId, user: UserId) -> Result<Vec<BelongingKey>> {
        let select = sqlx::query_as("SELECT kind, id FROM belongings WHERE campaign = ? AND instr(body, ?)");
        let rows: Vec<(String, i64)> =
            select.bind(campaign.0).bind(user.to_string()).fetch_all(self.sql().await?).await?;
        let key = |(kind, id): (String, i64)| match kind.parse() {
            Ok(kind) => Ok(BelongingKey { kind, id: EntryNo(id) }),
            Err(_) => Err(StoreError::Damaged(format!("a row is of the unknown kind {kind}"))),
        };
        rows.into_iter().map(key).collect()
    }
}
