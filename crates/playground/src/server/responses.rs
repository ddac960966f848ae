//! The endpoints through which the bot answers an interaction.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{self, Path, RawQuery};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use serde_json::value::RawValue;

use super::body::{Draft, Upload, plain};
use super::commands::RawChoice;
use super::exchange::{DEADLINE, Exchange, Kind, Progress};
use super::form::Modal;
use super::message::{EPHEMERAL, MessageRecord, Stage};
use super::refusal::Refusal;
use super::registration::check_choices;
use super::{Answer, BOT_ID, Discord, Shared, State, payload};
use crate::plain::Choice;

const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);

const MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE_MESSAGE: u8 = 7;
const AUTOCOMPLETE_RESULT: u8 = 8;
const MODAL: u8 = 9;

#[derive(Deserialize)]
pub struct Callback {
    #[serde(rename = "type")]
    kind: u8,
    /// Its shape depends on the kind.
    data: Option<Box<RawValue>>,
}

#[derive(Deserialize)]
struct Suggestions {
    #[serde(default)]
    choices: Vec<RawChoice>,
}

impl Callback {
    fn data<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        serde_json::from_str(self.data.as_ref().map_or("{}", |data| data.get())).map_err(Refusal::invalid)
    }
}

/// The first response, of which there is only one.
pub async fn callback(
    extract::State(discord): Shared,
    Path((id, token)): Path<(u64, String)>,
    RawQuery(query): RawQuery,
    Upload { json: callback, files }: Upload<Callback>,
) -> Result<Response, Refusal> {
    let mut state = discord.lock();
    let exchange =
        state.exchange(&token).filter(|exchange| exchange.cause.id == id).ok_or(Refusal::UnknownInteraction)?;
    if exchange.progress().acknowledged {
        return Err(Refusal::AlreadyAcknowledged);
    }
    if state.calendar.age_of(id) > DEADLINE {
        return Err(Refusal::UnknownInteraction);
    }

    let base_url = &discord.base_url;
    match (callback.kind, &exchange.action.kind, &exchange.action.source) {
        (MESSAGE, Kind::Command | Kind::Component | Kind::Submission(_), _) => {
            let draft = callback.data()?;
            let post = blank(&state, &exchange, &draft);
            record(&exchange, state.publish(base_url, post, Upload { json: draft, files })?);
        }
        (UPDATE_MESSAGE, _, Some(source)) => {
            let post = state.history.current(source);
            record(&exchange, state.publish(base_url, post, Upload { json: callback.data()?, files })?);
        }
        (DEFERRED_MESSAGE, Kind::Command | Kind::Component | Kind::Submission(_), _) => {
            let post = blank(&state, &exchange, &callback.data()?);
            defer(&exchange, state.defer(post)?);
        }
        (DEFERRED_UPDATE, _, Some(source)) => defer(&exchange, source.clone()),
        (AUTOCOMPLETE_RESULT, Kind::Autocomplete(option), _) => {
            let Suggestions { choices } = callback.data()?;
            check_choices(&choices, *option, "autocomplete")?;
            let locale = &state.directory.users[&exchange.action.user].locale;
            let choices = choices
                .iter()
                .map(|choice| Choice { name: choice.name_in(locale).to_owned(), value: plain(&choice.value) });
            answer(&exchange, |progress| progress.choices = choices.collect());
        }
        (MODAL, Kind::Command | Kind::Component, _) => {
            let modal: Modal = callback.data()?;
            modal.check()?;
            answer(&exchange, |progress| progress.modal = Some(modal));
        }
        (response, interaction, _) => {
            return Err(Refusal::invalid(format_args!("type {response} is not accepted in answer to {interaction:?}")));
        }
    }
    if query.as_deref() != Some("with_response=true") {
        return Ok(StatusCode::NO_CONTENT.into_response());
    }
    let message = exchange.progress().posts.first().map(|post| payload::message(&state.directory, post));
    let interaction = json!({ "id": id.to_string(), "type": exchange.cause.kind });
    Ok(Json(json!({ "interaction": interaction, "resource": { "type": callback.kind, "message": message } }))
        .into_response())
}

pub async fn edit_original(
    extract::State(discord): Shared,
    Path((application, token)): Path<(u64, String)>,
    upload: Upload<Draft>,
) -> Answer {
    let mut state = discord.lock();
    let (exchange, original) = webhook(&state, application, &token)?;
    let post = state.history.current(&original);
    write(&mut state, &discord, &exchange, post, upload)
}

pub async fn delete_original(
    extract::State(discord): Shared,
    Path((application, token)): Path<(u64, String)>,
) -> Result<StatusCode, Refusal> {
    let mut state = discord.lock();
    let (_, original) = webhook(&state, application, &token)?;
    state.delete_message(&original);
    Ok(StatusCode::NO_CONTENT)
}

/// The first follow-up to a deferral replaces the loading message, and keeps its visibility.
pub async fn follow_up(
    extract::State(discord): Shared,
    Path((application, token)): Path<(u64, String)>,
    upload: Upload<Draft>,
) -> Answer {
    let mut state = discord.lock();
    let (exchange, original) = webhook(&state, application, &token)?;
    let post = match original.stage {
        Stage::Loading if state.history.get(original.channel, original.id).is_some() => MessageRecord::clone(&original),
        _ => blank(&state, &exchange, &upload.json),
    };
    write(&mut state, &discord, &exchange, post, upload)
}

/// Writes a message through the webhook, and answers with it as it now stands.
fn write(
    state: &mut State,
    discord: &Discord,
    exchange: &Exchange,
    post: MessageRecord,
    upload: Upload<Draft>,
) -> Answer {
    let post = state.publish(&discord.base_url, post, upload)?;
    record(exchange, post.clone());
    Ok(Json(payload::message(&state.directory, &post)))
}

/// An interaction's webhook exists from its first response until its token expires.
fn webhook(state: &State, application: u64, token: &str) -> Result<(Arc<Exchange>, Arc<MessageRecord>), Refusal> {
    let exchange = state.exchange(token).filter(|exchange| state.calendar.age_of(exchange.cause.id) <= TOKEN_LIFE);
    let exchange = exchange.ok_or(Refusal::InvalidWebhookToken)?;
    let original = exchange.progress().original.clone().filter(|_| application == BOT_ID);
    Ok((exchange, original.ok_or(Refusal::UnknownWebhook)?))
}

fn blank(state: &State, exchange: &Exchange, draft: &Draft) -> MessageRecord {
    MessageRecord {
        id: state.calendar.next_id(),
        channel: exchange.action.channel,
        cause: Some(exchange.cause.clone()),
        private: draft.flags.is_some_and(|flags| flags & EPHEMERAL != 0),
        ..MessageRecord::default()
    }
}

fn defer(exchange: &Exchange, original: Arc<MessageRecord>) {
    exchange.progress.send_modify(|progress| {
        progress.acknowledged = true;
        progress.deferred = true;
        progress.original = Some(original);
    });
}

fn record(exchange: &Exchange, post: Arc<MessageRecord>) {
    answer(exchange, |progress| {
        if progress.original.as_ref().is_none_or(|original| original.id == post.id) {
            progress.original = Some(post.clone());
        }
        match progress.posts.iter_mut().find(|earlier| earlier.id == post.id) {
            Some(earlier) => *earlier = post,
            None => progress.posts.push(post),
        }
    });
}

fn answer(exchange: &Exchange, fill_in: impl FnOnce(&mut Progress)) {
    exchange.progress.send_modify(|progress| {
        progress.acknowledged = true;
        progress.answered_after.get_or_insert(exchange.sent.elapsed());
        fill_in(progress);
    });
}
