//! Answering one interaction. By now any change is stored: nothing here can undo or repeat it.

use std::time::Duration;

use reqwest::multipart::{Form, Part};
use reqwest::{RequestBuilder, Response};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::Instant;

use crate::discord::api::rest::{Patience, Rest, RestError, TIMEOUT};
use crate::discord::api::route::{ReplyAddress, Route};
use crate::discord::api::sending::{Outgoing, Sent};
use crate::discord::reply::{Audience, File, Reply};
use crate::record::{ChannelId, InteractionId, MessageId};

// Types of first response.
const MESSAGE: u8 = 4;
const DEFERRAL: u8 = 5;
const UPDATE: u8 = 7;
const FORM: u8 = 9;

/// How long a first response is tried. Discord takes one for three seconds, of which the network needs some.
const TIME_TO_RESPOND: Duration = Duration::from_millis(2700);
const ALREADY_ANSWERED: u32 = 40060;
const PRIVATE_FLAG: u64 = 1 << 6;
/// The largest file in a first response. A larger one might not be uploaded in time, so it follows a deferral.
const QUICK_UPLOAD: usize = 512 * 1024;
/// The slowest upload that is waited for.
const BYTES_A_SECOND: usize = 100_000;

type Result<T> = std::result::Result<T, RestError>;

pub struct Courier<'a> {
    rest: &'a Rest,
    address: ReplyAddress<'a>,
    /// Whether the first response asks Discord for the id of its message.
    is_id_wanted: bool,
    channel: ChannelId,
    stage: Stage,
    /// The time after which a first response is not tried again.
    deadline: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Fresh,
    /// A loading message is up, which fixes who sees the answer.
    Deferred(Audience),
    /// The interaction can no longer be answered.
    Lost,
}

#[derive(Deserialize)]
struct Callback {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Sent,
}

impl<'a> Courier<'a> {
    pub fn new(rest: &'a Rest, address: ReplyAddress<'a>, channel: ChannelId) -> Self {
        let deadline = Some(Instant::now() + TIME_TO_RESPOND);
        Self { rest, address, is_id_wanted: false, channel, stage: Stage::Fresh, deadline }
    }

    pub fn interaction(&self) -> InteractionId {
        self.address.interaction
    }

    /// Buys time for work that is in danger of missing the deadline.
    pub async fn defer(&mut self, audience: Audience) {
        let deferred = self.respond(DEFERRAL, json!({ "flags": flags(audience) }), None).await;
        self.stage = match deferred {
            Ok(_) => Stage::Deferred(audience),
            Err(error) => {
                tracing::warn!("Interaction {} could not be deferred: {error}", self.interaction());
                Stage::Lost
            }
        };
    }

    /// Delivers a reply. `in_place` turns the page of the private message whose button was pressed.
    pub async fn deliver(mut self, reply: &Reply, in_place: bool) -> Result<()> {
        // No job looks in the channel for this one, so a late attempt is how to learn that an earlier one landed.
        if reply.must_arrive {
            self.deadline = None;
        }
        match self.answer(reply, in_place).await {
            Err(error) if reply.must_arrive => {
                tracing::warn!(
                    "Interaction {} could not be answered, so its reply is posted: {error}",
                    self.interaction()
                );
                let nonce = self.interaction().to_string();
                let message = Outgoing {
                    channel: self.channel,
                    body: reply.render(self.channel),
                    nonce: &nonce,
                    signature: None,
                };
                message.send(self.rest, Patience::BACKGROUND).await?;
                Ok(())
            }
            answered => answered,
        }
    }

    async fn answer(&mut self, reply: &Reply, in_place: bool) -> Result<()> {
        if self.stage == Stage::Fresh && reply.file.as_ref().is_some_and(|file| file.bytes.len() > QUICK_UPLOAD) {
            self.defer(reply.audience).await;
        }
        let message = reply.render(self.channel);
        let file = reply.file.as_ref();
        match self.stage {
            Stage::Fresh if reply.form.is_some() => {
                self.respond(FORM, json!(reply.form), None).await?;
            }
            Stage::Fresh if in_place || reply.in_place => {
                self.respond(UPDATE, message, file).await?;
            }
            Stage::Fresh => {
                self.respond(MESSAGE, shown_to(reply.audience, message), file).await?;
            }
            // A refusal must not fill a loading message that everyone sees, as a first follow-up would.
            Stage::Deferred(Audience::Public) if reply.audience == Audience::Private => {
                let emptied = self.complete(Patience::INTERACTION, &json!({ "content": "…" }), None).await;
                let message = shown_to(Audience::Private, message);
                let told = self.send(Patience::INTERACTION, Route::FollowUp(self.address), &message, file).await;
                let deleted =
                    self.rest.send(Patience::INTERACTION, Route::DeleteResponse(self.address), |request| request).await;
                emptied.and(told).and(deleted)?;
            }
            Stage::Deferred(_) => {
                self.complete(Patience::BACKGROUND, &message, file).await?;
            }
            Stage::Lost => return Err(lost()),
        }
        Ok(())
    }

    /// Delivers the announcement of a change, and gives its id if that is wanted and Discord says it. After an error
    /// the announcement, or its pings, may or may not have arrived.
    pub async fn announce(
        mut self,
        mut announcement: Reply,
        pings: Option<Reply>,
        id_wanted: bool,
    ) -> Result<Option<MessageId>> {
        match self.stage {
            Stage::Fresh => {
                self.is_id_wanted = id_wanted;
                let kind = if announcement.in_place { UPDATE } else { MESSAGE };
                let response =
                    self.respond(kind, announcement.render(self.channel), announcement.file.as_ref()).await?;
                match response {
                    Some(response) if id_wanted => {
                        Ok(self.read::<Callback>(response).await.map(|it| it.resource.message.id))
                    }
                    _ => Ok(None),
                }
            }
            Stage::Deferred(Audience::Public) => {
                // What replaces a loading message notifies nobody, so the pings follow on their own.
                announcement.pings.clear();
                let response = self
                    .complete(Patience::INTERACTION, &announcement.render(self.channel), announcement.file.as_ref())
                    .await?;
                if let Some(pings) = pings {
                    self.send(Patience::ONCE, Route::FollowUp(self.address), &pings.render(self.channel), None).await?;
                }
                Ok(self.read::<Sent>(response).await.map(|it| it.id))
            }
            Stage::Deferred(Audience::Private) => {
                self.deliver(&announcement, false).await?;
                Err(RestError::Unavailable("it was deferred in private".to_owned()))
            }
            Stage::Lost => Err(lost()),
        }
    }

    /// Sends the first response. Gives None if an attempt that seemed to fail did land.
    async fn respond(&self, kind: u8, data: Value, file: Option<&File>) -> Result<Option<Response>> {
        // Not `json!`, which would copy the whole message.
        let response = Value::from_iter([("type", kind.into()), ("data", data)]);
        let patience = self.deadline.map_or(Patience::INTERACTION, Patience::until);
        let route = Route::Respond { to: self.address, returns_message: self.is_id_wanted };
        match self.send(patience, route, &response, file).await {
            Err(RestError::Refused { code: ALREADY_ANSWERED, .. }) => Ok(None),
            other => other.map(Some),
        }
    }

    /// Reads what Discord says of an answer. That has arrived, so a response that cannot be read is only logged.
    async fn read<T: DeserializeOwned>(&self, response: Response) -> Option<T> {
        match response.json().await.map_err(RestError::from) {
            Ok(read) => Some(read),
            Err(error) => {
                tracing::warn!("Interaction {}: its answer's id is not known: {error}", self.interaction());
                None
            }
        }
    }

    /// Fills in the loading message. That is an edit, so it can be sent again safely.
    async fn complete(&self, patience: Patience, message: &Value, file: Option<&File>) -> Result<Response> {
        self.send(patience, Route::EditResponse(self.address), message, file).await
    }

    async fn send(&self, patience: Patience, route: Route<'_>, body: &Value, file: Option<&File>) -> Result<Response> {
        self.rest.send(patience, route, |request| with_body(request, body, file)).await
    }
}

fn lost() -> RestError {
    RestError::Unavailable("the deferral failed".to_owned())
}

fn with_body(request: RequestBuilder, body: &Value, file: Option<&File>) -> RequestBuilder {
    let Some(file) = file else { return request.json(body) };
    let upload = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
    let timeout = TIMEOUT + Duration::from_secs((file.bytes.len() / BYTES_A_SECOND) as u64);
    request.timeout(timeout).multipart(Form::new().text("payload_json", body.to_string()).part("files[0]", upload))
}

fn shown_to(audience: Audience, mut message: Value) -> Value {
    message["flags"] = flags(audience).into();
    message
}

fn flags(audience: Audience) -> u64 {
    if audience == Audience::Private { PRIVATE_FLAG } else { 0 }
}
