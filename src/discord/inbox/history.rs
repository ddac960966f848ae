//! Reading a stretch of one channel's messages, for the posts, edits and deletions that the bot did not hear of.

use std::collections::HashSet;

use itertools::Itertools;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use serenity::all::Message;

use super::{edit_of, heard};
use crate::actions::Failure;
use crate::actions::posting::Reading;
use crate::actions::posting::counting::{self, Batch};
use crate::discord::App;
use crate::discord::api::PAGE;
use crate::discord::api::rest::{Patience, RestError, allowed};
use crate::posts::{Arrival, News, Recent};
use crate::record::{ChannelId, CountedPost, GuildId, MessageId};
use crate::store::StoreError;

const UNKNOWN_CHANNEL: u32 = 10003;
const UNKNOWN_MESSAGE: u32 = 10008;

type Result<T> = std::result::Result<T, Unread>;

/// Why a stretch was not read to its end. What was read has been counted.
#[derive(Debug, thiserror::Error)]
pub enum Unread {
    #[error(transparent)]
    Discord(#[from] RestError),
    #[error(transparent)]
    Own(#[from] Failure),
}

impl From<StoreError> for Unread {
    fn from(error: StoreError) -> Self {
        Self::Own(error.into())
    }
}

/// It begins at the first unpaid post, if that comes before the first new one.
pub struct Stretch<'a> {
    pub app: &'a App,
    pub guild: GuildId,
    /// The channel, and all above it.
    pub lineage: Vec<ChannelId>,
    pub pays: bool,
    pub unpaid: &'a [CountedPost],
    /// Only the messages after this one are new.
    pub after: MessageId,
    pub last: MessageId,
}

/// Looks again at the unpaid posts from before the latest gap. A catch-up skips them if their channel has no new message.
pub async fn recheck(app: &App, guild: GuildId) -> Result<()> {
    let (doubted, unpaid) = (app.inbox.doubted_up_to(guild), app.store.open(guild).await?.unpaid_posts().await?);
    for (channel, unpaid) in
        unpaid.into_iter().filter(|post| post.shown() <= doubted).into_group_map_by(|post| post.channel)
    {
        let last = unpaid.iter().map(CountedPost::shown).max().unwrap_or_default();
        Stretch { app, guild, lineage: vec![channel], pays: true, unpaid: &unpaid, after: last, last }.read().await?;
    }
    Ok(())
}

/// None if it is gone, or closed to the bot.
pub async fn get<T: DeserializeOwned>(app: &App, path: &str) -> Result<Option<T>> {
    Ok(allowed(app.rest.get_with(Patience::JOB, path).await)?)
}

impl Stretch<'_> {
    pub async fn read(&self) -> Result<()> {
        let reads_text = self.pays && self.app.inbox.reading(self.guild) == Reading::Text;
        let mut from = self.unpaid.iter().map(|post| MessageId(post.id.0 - 1)).fold(self.after, Ord::min);
        let mut recent = Recent::default();
        while from < self.last {
            let path = format!("/channels/{}/messages?after={from}&limit={PAGE}", self.lineage[0]);
            let page: Vec<Value> = get(self.app, &path).await?.unwrap_or_default();
            let ids: HashSet<_> = page.iter().filter_map(|it| MessageId::deserialize(&it["id"]).ok()).collect();
            let to = ids
                .iter()
                .max()
                .filter(|&&newest| page.len() == PAGE && newest > from)
                .map_or(self.last, |&it| it.min(self.last));
            let missing =
                self.unpaid.iter().map(CountedPost::shown).filter(|&id| from < id && id <= to && !ids.contains(&id));
            let mut news = missing.map(News::Deleted).collect_vec();
            if let (true, Some(&News::Deleted(first))) = (page.is_empty(), news.first())
                && !self.is_gone(first).await?
            {
                break;
            }
            for message in page.into_iter().filter_map(|it| Message::deserialize(it).ok()) {
                let id = MessageId(message.id.into());
                if reads_text && message.edited_timestamp.is_some() && id <= to {
                    news.push(edit_of(message.id, &message.content));
                }
                if self.after < id && id <= to {
                    news.extend(heard(&message, reads_text).map(News::Posted));
                }
            }
            (recent, from) = (self.count(news, recent).await?, to);
        }
        Ok(())
    }

    /// A history that is closed to the bot looks empty too.
    async fn is_gone(&self, message: MessageId) -> Result<bool> {
        let path = format!("/channels/{}/messages/{message}", self.lineage[0]);
        match self.app.rest.get_with::<IgnoredAny>(Patience::JOB, &path).await {
            Err(RestError::Refused { code: UNKNOWN_CHANNEL | UNKNOWN_MESSAGE, .. }) => Ok(true),
            other => Ok(allowed(other).map(|_| false)?),
        }
    }

    async fn count(&self, news: Vec<News>, recent: Recent) -> Result<Recent> {
        if news.is_empty() {
            return Ok(recent);
        }
        let lineages = [(self.lineage[0], self.lineage.clone())].into();
        let mut batch = Batch { news, recent, lineages, arrival: Arrival::Late, heard_up_to: None };
        let mut db = self.app.store.open(self.guild).await?;
        db.begin().await?;
        counting::count(&mut db, &mut batch, self.app.clock.now()).await?;
        db.commit().await?;
        Ok(batch.recent)
    }
}
