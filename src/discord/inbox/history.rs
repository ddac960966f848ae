//! Reading part of one channel's history, for the posts, edits and deletions that the bot did not hear of.

use std::collections::HashSet;

use itertools::Itertools;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use super::messages::heard;
use crate::actions::posting::PostAccess;
use crate::actions::posting::counting::{self, ActivityBatch};
use crate::app::App;
use crate::discord::api::PAGE;
use crate::discord::api::rest::{Patience, RestError, UNKNOWN_CHANNEL, allowed};
use crate::discord::api::route::Route;
use crate::discord::api::work_error::Result;
use crate::discord::wire;
use crate::posting::{Activity, Recent};
use crate::record::{ChannelId, CountedMessage, GuildId, MessageId};

const UNKNOWN_MESSAGE: u32 = 10008;

/// One reading of a channel. It begins at the first unpaid message, if that comes before the first new one.
pub struct HistoryReader<'a> {
    pub app: &'a App,
    pub guild: GuildId,
    /// The channel, and all above it.
    pub lineage: Vec<ChannelId>,
    pub pays: bool,
    /// The messages there that are counted and not paid.
    pub unpaid: Vec<MessageId>,
    /// The message after which all are new.
    pub after: MessageId,
    pub last: MessageId,
}

/// Looks again at the unpaid posts from before the latest gap. A catch-up skips them if their channel has no new
/// message.
pub async fn recheck(app: &App, guild: GuildId, is_wanted: impl Fn(&CountedMessage) -> bool) -> Result<()> {
    let doubted = app.inbox.doubted_up_to(guild);
    let open = app.store.open(guild).await?.open_messages().await?;
    let wanted = open.iter().filter(|message| is_wanted(message) && !app.inbox.is_hidden(guild, message.channel));
    for (channel, messages) in wanted.into_group_map_by(|message| message.channel) {
        let unpaid =
            messages.into_iter().flat_map(CountedMessage::unpaid_messages).filter(|&id| id <= doubted).collect_vec();
        if let Some(&last) = unpaid.iter().max() {
            HistoryReader { app, guild, lineage: vec![channel], pays: true, unpaid, after: last, last }.read().await?;
        }
    }
    Ok(())
}

/// Reads something from Discord, unless it is gone or closed to the bot.
pub async fn get<T: DeserializeOwned>(app: &App, route: Route<'_>) -> Result<Option<T>> {
    Ok(allowed(app.rest.get_with(Patience::JOB, route).await)?)
}

impl HistoryReader<'_> {
    /// Reads and counts a page at a time. After an error, what was read until then has been counted.
    pub async fn read(&self) -> Result<()> {
        let mut from = self.unpaid.iter().map(|id| MessageId(id.0 - 1)).fold(self.after, Ord::min);
        let mut recent = Recent::default();
        while from < self.last {
            let route = Route::MessagesAfter(self.lineage[0], from);
            let page: Vec<Value> = get(self.app, route).await?.unwrap_or_default();
            let ids: HashSet<_> = page.iter().filter_map(|it| MessageId::deserialize(&it["id"]).ok()).collect();
            let to = match ids.iter().max() {
                Some(&newest) if page.len() == PAGE && newest > from => newest.min(self.last),
                _ => self.last,
            };
            let missing = self.unpaid.iter().filter(|&&id| from < id && id <= to && !ids.contains(&id)).collect_vec();
            if page.is_empty()
                && let Some(&&first) = missing.first()
                && !self.is_gone(first).await?
            {
                break;
            }
            let deletions = missing.into_iter().map(|&id| Activity::Deleted(id));
            recent = self.count(deletions.chain(self.activity_in(&page, to)).collect(), recent).await?;
            from = to;
        }
        Ok(())
    }

    /// The new messages of a page, and the edits of old ones, oldest first.
    fn activity_in(&self, page: &[Value], last: MessageId) -> Vec<Activity> {
        let reads_text = self.pays && self.app.inbox.reading(self.guild) == PostAccess::Text;
        let mut messages: Vec<wire::Message> = wire::read_each(self.guild, "message", page);
        messages.sort_by_key(|message| message.id);
        let mut activity = Vec::new();
        for message in messages.iter().take_while(|message| message.id <= last) {
            let is_edited = self.unpaid.contains(&message.id) && message.edited_timestamp.is_some();
            if !is_edited && message.id <= self.after {
                continue;
            }
            if let Some(heard) = heard(message, reads_text, true) {
                activity.push(if is_edited { Activity::Edited(heard) } else { Activity::Posted(heard) });
            }
        }
        activity
    }

    /// Asks whether a message was deleted. An empty page does not prove that, since a closed history looks empty too.
    async fn is_gone(&self, message: MessageId) -> Result<bool> {
        let route = Route::Message(self.lineage[0], message);
        match self.app.rest.get_with::<IgnoredAny>(Patience::JOB, route).await {
            Err(RestError::Refused { code: UNKNOWN_CHANNEL | UNKNOWN_MESSAGE, .. }) => Ok(true),
            other => Ok(allowed(other).map(|_| false)?),
        }
    }

    async fn count(&self, activity: Vec<Activity>, recent: Recent) -> Result<Recent> {
        if activity.is_empty() {
            return Ok(recent);
        }
        let lineages = [(self.lineage[0], self.lineage.clone())].into();
        let mut batch = ActivityBatch { activity, recent, lineages, is_late: true, heard_up_to: None };
        let mut db = self.app.store.open(self.guild).await?;
        db.begin().await?;
        counting::count(&mut db, &mut batch, self.app.clock.now()).await?;
        db.commit().await?;
        Ok(batch.recent)
    }
}
