//! Getting a reply to its reader, once. By now any change is stored: nothing here can undo or repeat it.

use std::time::Duration;

use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

use super::rest::{Patience, Rest, RestError, TIMEOUT};
use crate::discord::reply::{Audience, File, Reply};
use crate::record::{ChannelId, InteractionId};

// Types of first response.
const MESSAGE: u8 = 4;
const DEFERRAL: u8 = 5;
const UPDATE: u8 = 7;

const ALREADY_ANSWERED: u32 = 40060;
const PRIVATE_FLAG: u64 = 1 << 6;
/// A larger file might not be uploaded within the three seconds, so it follows a deferral.
const QUICK_UPLOAD: usize = 512 * 1024;
/// The slowest upload that is waited for.
const BYTES_A_SECOND: usize = 100_000;

pub struct Courier<'a> {
    rest: &'a Rest,
    interaction: InteractionId,
    /// The path of the first response.
    callback: String,
    /// The path of edits and follow-ups.
    webhook: String,
    channel: ChannelId,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Fresh,
    /// A loading message is up, which fixes who sees the answer.
    Deferred(Audience),
    Answered,
    /// The interaction can no longer be answered.
    Lost,
}

impl<'a> Courier<'a> {
    pub fn new(rest: &'a Rest, application: u64, interaction: InteractionId, token: &str, channel: ChannelId) -> Self {
        let callback = format!("/interactions/{interaction}/{token}/callback");
        Self {
            rest,
            interaction,
            callback,
            webhook: format!("/webhooks/{application}/{token}"),
            channel,
            stage: Stage::Fresh,
        }
    }

    /// Buys time for work that is in danger of missing the deadline.
    pub async fn defer(&mut self, audience: Audience) {
        let deferred = self.respond(DEFERRAL, json!({ "flags": flags(audience) }), None).await;
        self.stage = if deferred.is_ok() { Stage::Deferred(audience) } else { Stage::Lost };
    }

    /// `in_place` turns the page of the private message whose button was pressed.
    pub async fn deliver(&mut self, reply: &Reply, in_place: bool) {
        if self.stage == Stage::Fresh && reply.file.as_ref().is_some_and(|file| file.bytes.len() > QUICK_UPLOAD) {
            self.defer(reply.audience).await;
        }
        let (message, file) = (reply.render(self.channel), reply.file.as_ref());
        let delivered = match self.stage {
            Stage::Fresh if in_place => self.respond(UPDATE, message, file).await,
            Stage::Fresh => self.respond(MESSAGE, shown_to(reply.audience, message), file).await,
            // A refusal must not fill a loading message that everyone sees, as a first follow-up would.
            Stage::Deferred(Audience::Public) if reply.audience == Audience::Private => {
                let emptied = self.complete(&json!({ "content": "Nothing was changed." }), None).await;
                let told = emptied.and(self.follow_up(&shown_to(Audience::Private, message), file).await);
                drop(
                    self.rest.send(Patience::INTERACTION, || self.rest.request(Method::DELETE, &self.original())).await,
                );
                told
            }
            Stage::Deferred(_) => self.complete(&message, file).await,
            Stage::Answered => self.follow_up(&shown_to(reply.audience, message), file).await,
            Stage::Lost => Err(RestError::Unavailable("the deferral failed".to_owned())),
        };
        let Err(error) = delivered else { return self.stage = Stage::Answered };
        self.stage = Stage::Lost;
        tracing::warn!("Interaction {} could not be answered: {error}", self.interaction);
        if reply.must_arrive {
            let mut message = reply.render(self.channel);
            // With these, Discord posts it once however often it is sent.
            message["nonce"] = self.interaction.to_string().into();
            message["enforce_nonce"] = true.into();
            let path = format!("/channels/{}/messages", self.channel);
            if let Err(error) = self.send(Patience::BACKGROUND, Method::POST, &path, &message, None).await {
                tracing::error!("A stored change could not be posted in channel {}: {error}", self.channel);
            }
        }
    }

    async fn respond(&self, kind: u8, data: Value, file: Option<&File>) -> Result<(), RestError> {
        // Not `json!`, which would copy the whole message.
        let response = Value::from_iter([("type", kind.into()), ("data", data)]);
        match self.send(Patience::INTERACTION, Method::POST, &self.callback, &response, file).await {
            // An attempt that seemed to fail did land, or the interaction came twice.
            Err(RestError::Refused { code: ALREADY_ANSWERED, .. }) => Ok(()),
            other => other,
        }
    }

    /// An edit can be sent again safely.
    async fn complete(&self, message: &Value, file: Option<&File>) -> Result<(), RestError> {
        self.send(Patience::BACKGROUND, Method::PATCH, &self.original(), message, file).await
    }

    fn original(&self) -> String {
        format!("{}/messages/@original", self.webhook)
    }

    async fn follow_up(&self, message: &Value, file: Option<&File>) -> Result<(), RestError> {
        self.send(Patience::INTERACTION, Method::POST, &self.webhook, message, file).await
    }

    async fn send(
        &self,
        patience: Patience,
        method: Method,
        path: &str,
        body: &Value,
        file: Option<&File>,
    ) -> Result<(), RestError> {
        self.rest.send(patience, || with_body(self.rest.request(method.clone(), path), body, file)).await.map(drop)
    }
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
