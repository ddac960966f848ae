//! The endpoints under `/channels`, which unlike an interaction's need permissions.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::Json;
use axum::extract::{self, Path, RawQuery};
use jiff::Timestamp;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::body::{MessageDraft, Upload, plain};
use super::directory::Directory;
use super::limits::count;
use super::message::MessageRecord;
use super::records::{Availability, ChannelKind, ChannelRecord};
use super::refusal::{Refusal, require};
use super::{Answer, BOT_ID, SharedDiscord, State, payload};
use crate::permissions::{ATTACH_FILES, EMBED_LINKS, READ_MESSAGE_HISTORY, VIEW_CHANNEL};

/// How long a nonce keeps a message from being sent twice. Discord says only "a few minutes".
const NONCE_LIFE: Duration = Duration::from_secs(120);

/// Which part of a list is wanted. `T` marks a place in it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Page<T> {
    before: Option<T>,
    after: Option<T>,
    limit: Option<usize>,
}

pub async fn channel(extract::State(discord): SharedDiscord, Path(channel): Path<u64>) -> Answer {
    let directory = &discord.lock().directory;
    visible(directory, channel)?;
    Ok(Json(payload::channel(directory, channel)))
}

/// Lists a channel's messages. They come newest first, even for the page that follows `after`.
pub async fn messages(
    extract::State(discord): SharedDiscord,
    Path(channel): Path<u64>,
    RawQuery(query): RawQuery,
) -> Answer {
    let (Page { before, after, .. }, limit) = page::<u64>(query)?;
    let state = &*discord.lock();
    visible(&state.directory, channel)?;
    if !state.directory.may(channel, BOT_ID, READ_MESSAGE_HISTORY) {
        return Ok(Json(json!([])));
    }
    let mut found: Vec<_> = match after {
        Some(after) => state.history.public_in(channel, after.saturating_add(1)..=u64::MAX).take(limit).collect(),
        None => {
            let last = before.map_or(u64::MAX, |before| before.saturating_sub(1));
            state.history.public_in(channel, 0..=last).rev().take(limit).collect()
        }
    };
    found.sort_by_key(|message| Reverse(message.id));
    Ok(Json(found.into_iter().map(|message| fetched(state, message)).collect()))
}

pub async fn message(extract::State(discord): SharedDiscord, Path((channel, id)): Path<(u64, u64)>) -> Answer {
    let state = &*discord.lock();
    let message = public_message(state, channel, id)?;
    needs(&state.directory, channel, READ_MESSAGE_HISTORY)?;
    Ok(Json(fetched(state, message)))
}

pub async fn create_message(
    extract::State(discord): SharedDiscord,
    Path(channel): Path<u64>,
    mut upload: Upload<MessageDraft>,
) -> Answer {
    let mut state = discord.lock();
    let kind = visible(&state.directory, channel)?.kind;
    let no_box = if kind == ChannelKind::Forum { Refusal::InAForum } else { Refusal::NotATextChannel };
    // A message that has text too loses its embeds in silence.
    let has_text = upload.json.content.as_ref().is_some_and(|text| !text.is_empty());
    if has_text && !state.directory.may(channel, BOT_ID, EMBED_LINKS) {
        upload.json.embeds = None;
    }
    let draft = &upload.json;
    let mut permissions = kind.permission_to_post().ok_or(no_box)?;
    if draft.embeds.as_ref().is_some_and(|embeds| !embeds.is_empty()) {
        permissions |= EMBED_LINKS;
    }
    if !upload.files.is_empty() {
        permissions |= ATTACH_FILES;
    }
    if draft.message_reference.is_some() {
        permissions |= READ_MESSAGE_HISTORY;
    }
    needs(&state.directory, channel, permissions)?;

    if draft.enforce_nonce == Some(true)
        && let Some(nonce) = &draft.nonce
        && let Some(earlier) = state.history.with_nonce(&plain(nonce))
        && state.calendar.age_of(earlier.id) < NONCE_LIFE
    {
        return Ok(Json(fetched(&state, earlier)));
    }
    let reply_to = draft.message_reference.as_ref().and_then(|reference| plain(&reference.message_id).parse().ok());
    let blank = MessageRecord { id: state.calendar.next_id(), channel, reply_to, ..MessageRecord::default() };
    let message = state.publish(&discord.base_url, blank, upload)?;
    Ok(Json(fetched(&state, &message)))
}

pub async fn edit_message(
    extract::State(discord): SharedDiscord,
    Path((channel, id)): Path<(u64, u64)>,
    upload: Upload<MessageDraft>,
) -> Answer {
    let mut state = discord.lock();
    let message = MessageRecord::clone(public_message(&state, channel, id)?);
    if !message.is_the_bots() {
        return Err(Refusal::NotTheAuthor);
    }
    let message = state.publish(&discord.base_url, message, upload)?;
    Ok(Json(fetched(&state, &message)))
}

/// Lists a channel's archived threads. The most recently archived come first.
pub async fn archived_threads(
    extract::State(discord): SharedDiscord,
    Path(channel): Path<u64>,
    RawQuery(query): RawQuery,
) -> Answer {
    let (Page { before, .. }, limit) = page::<String>(query)?;
    let before = match before {
        Some(text) => {
            let moment: Timestamp = text.parse().map_err(Refusal::invalid)?;
            Some(SystemTime::try_from(moment).map_err(Refusal::invalid)?)
        }
        None => None,
    };
    let directory = &discord.lock().directory;
    visible(directory, channel)?;
    needs(directory, channel, READ_MESSAGE_HISTORY)?;

    let archived = directory.children(channel).filter_map(|id| Some((directory.channel(id).archived_at?, id)));
    let mut found: Vec<_> = archived.filter(|&(moment, _)| before.is_none_or(|before| moment < before)).collect();
    found.sort_by_key(|&thread| Reverse(thread));
    let threads: Value = found.iter().take(limit).map(|&(_, id)| payload::channel(directory, id)).collect();
    Ok(Json(json!({ "threads": threads, "members": [], "has_more": found.len() > limit })))
}

/// Reads a query, and gives its limit too.
fn page<T: DeserializeOwned>(query: Option<String>) -> Result<(Page<T>, usize), Refusal> {
    let page: Page<T> = serde_urlencoded::from_str(&query.unwrap_or_default()).map_err(Refusal::invalid)?;
    let limit = page.limit.unwrap_or(50);
    count("items in a page", limit, 1..=100)?;
    require(page.before.is_none() || page.after.is_none(), "before and after exclude each other")?;
    Ok((page, limit))
}

fn fetched(state: &State, message: &MessageRecord) -> Value {
    payload::message_as_read(&state.directory, message, state.application.message_content)
}

fn public_message(state: &State, channel: u64, id: u64) -> Result<&Arc<MessageRecord>, Refusal> {
    visible(&state.directory, channel)?;
    state.history.get(channel, id).filter(|message| !message.private).ok_or(Refusal::UnknownMessage)
}

fn visible(directory: &Directory, id: u64) -> Result<&ChannelRecord, Refusal> {
    let channel = directory.live_channel(id).ok_or(Refusal::UnknownChannel)?;
    match directory.guild_of(id).map_or(Availability::Available, |guild| guild.availability) {
        Availability::Available if directory.may(id, BOT_ID, VIEW_CHANNEL) => Ok(channel),
        Availability::Available | Availability::BotRemoved => Err(Refusal::MissingAccess),
        Availability::Outage => Err(Refusal::Outage),
    }
}

fn needs(directory: &Directory, channel: u64, permissions: u64) -> Result<(), Refusal> {
    if directory.may(channel, BOT_ID, permissions) { Ok(()) } else { Err(Refusal::MissingPermissions) }
}
