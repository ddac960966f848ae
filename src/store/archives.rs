//! Reading a campaign whole, a row at a time, and storing one piece by piece.

use futures::StreamExt;
use serde::de::DeserializeOwned;
use sqlx::{Row, query};

use super::connection::Select;
use super::{Db, Result, StoreError, belongings, json, parse};
use crate::record::{
    Belonging, BelongingKind, CampaignId, Character, CharacterId, Entry, Line, Session, ShardPool, Shared, StoredRow,
};

const ROWS_AT_ONCE: usize = 25;

/// A campaign's rows: all of them, or those that are about some characters.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub campaign: CampaignId,
    pub only: Option<&'a [CharacterId]>,
}

/// What is done with each row.
pub trait Visit<T, E>: FnMut(T) -> std::result::Result<(), E> {}
impl<T, E, F: FnMut(T) -> std::result::Result<(), E>> Visit<T, E> for F {}

impl Rows<'_> {
    /// Each query takes the campaign, and the second also the characters.
    fn select(self, all: &'static str, some: &'static str) -> Select<'static> {
        match self.only {
            None => query(all).bind(self.campaign.0),
            Some(characters) => query(some).bind(self.campaign.0).bind(json(&characters)),
        }
    }
}

/// Each of these goes from the oldest to the newest.
impl Db {
    /// Present or not.
    pub async fn each_character<E: From<StoreError>>(
        &mut self,
        rows: Rows<'_>,
        visit: impl Visit<Character, E>,
    ) -> std::result::Result<(), E> {
        let select = rows.select(
            "SELECT body FROM characters WHERE campaign = ? ORDER BY id",
            "SELECT body FROM characters WHERE campaign = ? AND id IN (SELECT value FROM json_each(?)) ORDER BY id",
        );
        self.each(select, visit).await
    }

    /// With its lines. Sessions are no one character's, so a share has none.
    pub async fn each_session<E: From<StoreError>>(
        &mut self,
        campaign: CampaignId,
        visit: impl Visit<(Session, Vec<Line>), E>,
    ) -> std::result::Result<(), E> {
        let select = query(
            "SELECT json_array(json(body), json((
                 SELECT json_group_array(json(body) ORDER BY id) FROM lines WHERE campaign = ?1 AND session = sessions.id)))
             FROM sessions WHERE campaign = ?1 ORDER BY id",
        );
        self.each(select.bind(campaign.0), visit).await
    }

    pub async fn each_pool<E: From<StoreError>>(
        &mut self,
        rows: Rows<'_>,
        visit: impl Visit<ShardPool, E>,
    ) -> std::result::Result<(), E> {
        let select = rows.select(
            "SELECT body FROM holdings WHERE campaign = ? ORDER BY since, id",
            "SELECT body FROM holdings WHERE campaign = ?1 AND id IN (
                 SELECT holding FROM holders WHERE campaign = ?1 AND character IN (SELECT value FROM json_each(?2)))
             ORDER BY +since, id",
        );
        self.each(select, visit).await
    }

    pub async fn each_belonging<E: From<StoreError>>(
        &mut self,
        rows: Rows<'_>,
        kind: BelongingKind,
        mut visit: impl Visit<Belonging, E>,
    ) -> std::result::Result<(), E> {
        let select = rows.select(
            "SELECT body FROM belongings WHERE campaign = ? AND kind = ? ORDER BY id",
            "SELECT body FROM belongings INDEXED BY belongings_by_character
             WHERE campaign = ? AND character IN (SELECT value FROM json_each(?)) AND kind = ? ORDER BY +id",
        );
        self.each(select.bind(<&str>::from(kind)), |body| visit(belongings::of_kind(kind, body)?)).await
    }

    pub async fn each_entry<E: From<StoreError>>(
        &mut self,
        rows: Rows<'_>,
        visit: impl Visit<Entry, E>,
    ) -> std::result::Result<(), E> {
        let select = rows.select(
            "SELECT body FROM entries WHERE campaign = ? ORDER BY number",
            "SELECT body FROM entries WHERE campaign = ?1 AND number IN (
                 SELECT entry FROM parts WHERE campaign = ?1 AND character IN (SELECT value FROM json_each(?2)))
             ORDER BY number",
        );
        self.each(select, visit).await
    }

    async fn each<T: DeserializeOwned, E: From<StoreError>>(
        &mut self,
        select: Select<'_>,
        mut visit: impl Visit<T, E>,
    ) -> std::result::Result<(), E> {
        // Several at a time, or SQLite's thread would be woken for each.
        let mut chunks = select.fetch(self.sql().await?).ready_chunks(ROWS_AT_ONCE);
        while let Some(rows) = chunks.next().await {
            for row in rows {
                let row = row.map_err(StoreError::from)?;
                visit(parse(row.try_get(0).map_err(StoreError::from)?)?)?;
            }
        }
        Ok(())
    }

    /// Stores pieces of a campaign whose own row is there already.
    pub async fn add_rows(&mut self, campaign: CampaignId, pieces: Vec<StoredRow>) -> Result<()> {
        let (mut characters, mut entries) = (Vec::new(), Vec::new());
        for row in pieces {
            match row {
                StoredRow::Campaign(_) => {}
                StoredRow::Character(character, users, posting_xp_due) => {
                    if posting_xp_due.is_positive() {
                        self.carry_pay(campaign, character.id, posting_xp_due).await?;
                    }
                    for user in users {
                        self.set_favourite(campaign, user, character.id).await?;
                    }
                    characters.push(character);
                }
                StoredRow::Session(session, lines) => {
                    self.save_session(campaign, &session).await?;
                    for line in &lines {
                        self.save_line(campaign, line).await?;
                    }
                }
                StoredRow::ShardPool(pool) => self.save_pool(campaign, &pool, None).await?,
                StoredRow::Belonging(belonging) => self.save_belonging(campaign, &belonging).await?,
                StoredRow::Poster(poster) => self.save_poster(campaign, &poster).await?,
                StoredRow::Entry(entry) => {
                    for shared in &entry.shared {
                        if let Shared::Away { user: Some(user), to, .. } = *shared {
                            self.set_absence(campaign, user, to).await?;
                        }
                    }
                    entries.push(entry);
                }
            }
        }
        let characters: Vec<_> = characters.iter().map(|it| (it, None)).collect();
        self.save_with_entries(campaign, &characters, &entries, None).await
    }
}
