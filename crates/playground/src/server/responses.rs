//! The endpoints through which the bot answers an interaction.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{self, Path};
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::Value;

use super::board::{EPHEMERAL, Post};
use super::body::{Draft, Upload, plain};
use super::commands::{RawChoice, check_choices};
use super::interactions::{DEADLINE, Exchange, Kind, Progress};
use super::refusal::Refusal;
use super::rest::Shared;
use super::{BOT_ID, Discord, State, payload};
use crate::Choice;

const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);

const MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const UPDATE_MESSAGE: u8 = 7;
const AUTOCOMPLETE_RESULT: u8 = 8;

#[derive(Deserialize)]
pub struct Callback {
    #[serde(rename = "type")]
    kind: u8,
    data: Option<CallbackData>,
}

#[derive(Default, Deserialize)]
struct CallbackData {
    #[serde(default)]
    choices: Vec<RawChoice>,
    #[serde(flatten)]
    draft: Draft,
}

/// The first response, of which there is only one.
pub async fn callback(
    extract::State(discord): Shared,
    Path((id, token)): Path<(u64, String)>,
    Upload { json: callback, files }: Upload<Callback>,
) -> Result<StatusCode, Refusal> {
    let mut state = discord.lock();
    let exchange = state.exchange(&token).filter(|exchange| exchange.id == id).ok_or(Refusal::UnknownInteraction)?;
    if exchange.progress().acknowledged {
        return Err(Refusal::AlreadyAcknowledged);
    }
    if exchange.sent.elapsed() > DEADLINE {
        return Err(Refusal::UnknownInteraction);
    }

    let CallbackData { choices, draft } = callback.data.unwrap_or_default();
    match (callback.kind, exchange.action.kind, &exchange.action.source) {
        (MESSAGE, Kind::Command | Kind::Component, _) => {
            let post = blank(&mut state, &exchange, &draft);
            record(&exchange, state.publish(&discord, post, Upload { json: draft, files })?);
        }
        (UPDATE_MESSAGE, _, Some(source)) => {
            let post = state.board.current(source);
            record(&exchange, state.publish(&discord, post, Upload { json: draft, files })?);
        }
        (DEFERRED_MESSAGE, Kind::Command | Kind::Component, _) => {
            let loading = blank(&mut state, &exchange, &draft);
            exchange.progress.send_modify(|progress| {
                progress.acknowledged = true;
                progress.deferred = true;
                progress.original = Some(Arc::new(loading));
            });
        }
        (AUTOCOMPLETE_RESULT, Kind::Autocomplete(option), _) => {
            check_choices(&choices, option, "autocomplete")?;
            let choices = choices.into_iter().map(|choice| Choice { name: choice.name, value: plain(&choice.value) });
            answer(&exchange, |progress| progress.choices = choices.collect());
        }
        (response, interaction, _) => {
            return Err(Refusal::invalid(format_args!("type {response} is not accepted in answer to {interaction:?}")));
        }
    }
    Ok(StatusCode::NO_CONTENT)
}

pub async fn edit_original(
    extract::State(discord): Shared,
    Path((application, token)): Path<(u64, String)>,
    upload: Upload<Draft>,
) -> Result<Json<Value>, Refusal> {
    let mut state = discord.lock();
    let (exchange, original) = webhook(&state, application, &token)?;
    let post = state.board.current(&original);
    write(&mut state, &discord, &exchange, post, upload)
}

pub async fn delete_original(
    extract::State(discord): Shared,
    Path((application, token)): Path<(u64, String)>,
) -> Result<StatusCode, Refusal> {
    let mut state = discord.lock();
    let (_, original) = webhook(&state, application, &token)?;
    state.board.delete(original.id);
    Ok(StatusCode::NO_CONTENT)
}

/// The first follow-up to a deferral replaces the loading message, and keeps its visibility.
pub async fn follow_up(
    extract::State(discord): Shared,
    Path((application, token)): Path<(u64, String)>,
    upload: Upload<Draft>,
) -> Result<Json<Value>, Refusal> {
    let mut state = discord.lock();
    let (exchange, original) = webhook(&state, application, &token)?;
    let post = if original.written { blank(&mut state, &exchange, &upload.json) } else { Post::clone(&original) };
    write(&mut state, &discord, &exchange, post, upload)
}

/// Writes a message through the webhook, and answers with it as it now stands.
fn write(
    state: &mut State,
    discord: &Arc<Discord>,
    exchange: &Exchange,
    post: Post,
    upload: Upload<Draft>,
) -> Result<Json<Value>, Refusal> {
    let post = state.publish(discord, post, upload)?;
    record(exchange, post.clone());
    Ok(Json(payload::message(&state.directory, &post)))
}

/// An interaction's webhook exists from its first response until its token expires.
fn webhook(state: &State, application: u64, token: &str) -> Result<(Arc<Exchange>, Arc<Post>), Refusal> {
    let exchange = state.exchange(token).filter(|exchange| exchange.sent.elapsed() <= TOKEN_LIFE);
    let exchange = exchange.ok_or(Refusal::InvalidWebhookToken)?;
    let original = exchange.progress().original.clone().filter(|_| application == BOT_ID);
    Ok((exchange, original.ok_or(Refusal::UnknownWebhook)?))
}

fn blank(state: &mut State, exchange: &Exchange, draft: &Draft) -> Post {
    Post {
        id: state.board.next_id(),
        channel: exchange.action.channel,
        invoker: Some(exchange.action.user),
        private: draft.flags.is_some_and(|flags| flags & EPHEMERAL != 0),
        ..Post::default()
    }
}

fn record(exchange: &Exchange, post: Arc<Post>) {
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
