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

use super::body::{MessageDraft, Upload, plain};
use super::commands::RawChoice;
use super::exchange::{ActionKind, DEADLINE, Exchange, ResponseProgress};
use super::form::Modal;
use super::message::{EPHEMERAL, MessageRecord, MessageStage};
use super::refusal::Refusal;
use super::registration::check_choices;
use super::{Answer, BOT_ID, Discord, SharedDiscord, State, payload};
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
    /// What the response holds, whose shape depends on the kind.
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

/// Takes the first response, of which there is only one.
pub async fn callback(
    extract::State(discord): SharedDiscord,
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
        (MESSAGE, ActionKind::Command | ActionKind::Component | ActionKind::Submission(_), _) => {
            let draft = callback.data()?;
            let message = blank(&state, &exchange, &draft);
            record(&exchange, state.publish(base_url, message, Upload { json: draft, files })?);
        }
        (UPDATE_MESSAGE, _, Some(source)) => {
            let message = state.history.current(source);
            record(&exchange, state.publish(base_url, message, Upload { json: callback.data()?, files })?);
        }
        (DEFERRED_MESSAGE, ActionKind::Command | ActionKind::Component | ActionKind::Submission(_), _) => {
            let message = blank(&state, &exchange, &callback.data()?);
            defer(&exchange, state.defer(message)?);
        }
        (DEFERRED_UPDATE, _, Some(source)) => defer(&exchange, source.clone()),
        (AUTOCOMPLETE_RESULT, ActionKind::Autocomplete(option), _) => {
            let Suggestions { choices } = callback.data()?;
            check_choices(&choices, *option, "autocomplete")?;
            let locale = &state.directory.users[&exchange.action.user].locale;
            let choices = choices
                .iter()
                .map(|choice| Choice { name: choice.name_in(locale).to_owned(), value: plain(&choice.value) });
            answer(&exchange, |progress| progress.choices = choices.collect());
        }
        (MODAL, ActionKind::Command | ActionKind::Component, _) => {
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
    let message = exchange.progress().messages.first().map(|message| payload::message(&state.directory, message));
    let interaction = json!({ "id": id.to_string(), "type": exchange.cause.kind });
    Ok(Json(json!({ "interaction": interaction, "resource": { "type": callback.kind, "message": message } }))
        .into_response())
}

pub async fn edit_original(
    extract::State(discord): SharedDiscord,
    Path((application, token)): Path<(u64, String)>,
    upload: Upload<MessageDraft>,
) -> Answer {
    let mut state = discord.lock();
    let (exchange, original) = webhook(&state, application, &token)?;
    let message = state.history.current(&original);
    write(&mut state, &discord, &exchange, message, upload)
}

pub async fn delete_original(
    extract::State(discord): SharedDiscord,
    Path((application, token)): Path<(u64, String)>,
) -> Result<StatusCode, Refusal> {
    let mut state = discord.lock();
    let (_, original) = webhook(&state, application, &token)?;
    state.delete_message(&original);
    Ok(StatusCode::NO_CONTENT)
}

/// Takes a follow-up. The first follow-up to a deferral replaces the loading message, and keeps its visibility.
pub async fn follow_up(
    extract::State(discord): SharedDiscord,
    Path((application, token)): Path<(u64, String)>,
    upload: Upload<MessageDraft>,
) -> Answer {
    let mut state = discord.lock();
    let (exchange, original) = webhook(&state, application, &token)?;
    let message = match original.stage {
        MessageStage::Loading if state.history.get(original.channel, original.id).is_some() => {
            MessageRecord::clone(&original)
        }
        _ => blank(&state, &exchange, &upload.json),
    };
    write(&mut state, &discord, &exchange, message, upload)
}

/// Writes a message through the webhook, and answers with it as it now stands.
fn write(
    state: &mut State,
    discord: &Discord,
    exchange: &Exchange,
    message: MessageRecord,
    upload: Upload<MessageDraft>,
) -> Answer {
    let message = state.publish(&discord.base_url, message, upload)?;
    record(exchange, message.clone());
    Ok(Json(payload::message(&state.directory, &message)))
}

/// Finds a token's interaction and its original message. An interaction's webhook exists from its first response until
/// its token expires.
fn webhook(state: &State, application: u64, token: &str) -> Result<(Arc<Exchange>, Arc<MessageRecord>), Refusal> {
    let exchange = state.exchange(token).filter(|exchange| state.calendar.age_of(exchange.cause.id) <= TOKEN_LIFE);
    let exchange = exchange.ok_or(Refusal::InvalidWebhookToken)?;
    if application != BOT_ID {
        return Err(Refusal::UnknownWebhook);
    }
    let original = exchange.progress().original.clone();
    Ok((exchange, original.ok_or(Refusal::UnknownWebhook)?))
}

fn blank(state: &State, exchange: &Exchange, draft: &MessageDraft) -> MessageRecord {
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

fn record(exchange: &Exchange, message: Arc<MessageRecord>) {
    answer(exchange, |progress| {
        if progress.original.as_ref().is_none_or(|original| original.id == message.id) {
            progress.original = Some(message.clone());
        }
        match progress.messages.iter_mut().find(|earlier| earlier.id == message.id) {
            Some(earlier) => *earlier = message,
            None => progress.messages.push(message),
        }
    });
}

fn answer(exchange: &Exchange, fill_in: impl FnOnce(&mut ResponseProgress)) {
    exchange.progress.send_modify(|progress| {
        progress.acknowledged = true;
        progress.answered_after.get_or_insert(exchange.sent.elapsed());
        fill_in(progress);
    });
}
