use std::fmt::{self, Display};

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

/// One of Discord's error responses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    UnknownRoute,
    Unauthorized,
    UnknownApplication,
    UnknownChannel,
    UnknownGuild,
    UnknownMember,
    UnknownMessage,
    UnknownRole,
    UnknownWebhook,
    UnknownInteraction,
    TooManyNewCommands,
    TooLarge,
    AlreadyAcknowledged,
    MissingAccess,
    EmptyMessage,
    NotTheAuthor,
    NotATextChannel,
    InAForum,
    ThreadArchived,
    ThreadLocked,
    MissingPermissions,
    InvalidWebhookToken,
    InvalidBody(String),
    Outage,
}

impl Refusal {
    /// The HTTP status, Discord's own code, and its message.
    pub fn parts(&self) -> (u16, u32, &'static str) {
        match self {
            Self::UnknownRoute => (404, 0, "404: Not Found"),
            Self::Unauthorized => (401, 0, "401: Unauthorized"),
            Self::UnknownApplication => (404, 10002, "Unknown Application"),
            Self::UnknownChannel => (404, 10003, "Unknown Channel"),
            Self::UnknownGuild => (404, 10004, "Unknown Guild"),
            Self::UnknownMember => (404, 10007, "Unknown Member"),
            Self::UnknownMessage => (404, 10008, "Unknown Message"),
            Self::UnknownRole => (404, 10011, "Unknown Role"),
            Self::UnknownWebhook => (404, 10015, "Unknown Webhook"),
            Self::UnknownInteraction => (404, 10062, "Unknown interaction"),
            Self::TooManyNewCommands => {
                (400, 30034, "Max number of daily application command creates has been reached")
            }
            Self::TooLarge => (413, 40005, "Request entity too large"),
            Self::AlreadyAcknowledged => (400, 40060, "Interaction has already been acknowledged."),
            Self::MissingAccess => (403, 50001, "Missing Access"),
            Self::EmptyMessage => (400, 50006, "Cannot send an empty message"),
            Self::NotATextChannel => (400, 50008, "Cannot send messages in a non-text channel"),
            Self::NotTheAuthor => (403, 50005, "Cannot edit a message authored by another user"),
            Self::InAForum => (400, 40058, "Cannot send a message in a forum channel"),
            Self::ThreadArchived => (400, 50083, "Thread is archived"),
            Self::ThreadLocked => (403, 160005, "Thread is locked"),
            Self::MissingPermissions => (403, 50013, "Missing Permissions"),
            Self::InvalidWebhookToken => (401, 50027, "Invalid Webhook Token"),
            Self::InvalidBody(_) => (400, 50035, "Invalid Form Body"),
            Self::Outage => (503, 0, "503: Service Unavailable"),
        }
    }

    /// Whether a correct bot can meet this too, because a guild changes without telling it.
    pub fn is_bad_luck(&self) -> bool {
        use Refusal::*;
        let is_gone = matches!(self, UnknownChannel | UnknownGuild | UnknownMember | UnknownMessage | UnknownRole);
        is_gone || matches!(self, MissingAccess | MissingPermissions | ThreadArchived | ThreadLocked | Outage)
    }

    /// Whether this comes of using an interaction's token too early, too late or twice.
    pub fn is_bad_timing(&self) -> bool {
        use Refusal::*;
        matches!(self, UnknownInteraction | AlreadyAcknowledged | UnknownWebhook | InvalidWebhookToken)
    }

    pub fn invalid(reason: impl Display) -> Self {
        Self::InvalidBody(reason.to_string())
    }
}

/// Refuses the body as invalid unless it keeps a rule.
pub fn require(kept: bool, rule: impl Display) -> Result<(), Refusal> {
    if kept { Ok(()) } else { Err(Refusal::invalid(rule)) }
}

/// What stands under a bad field's name in the `errors` of an invalid body.
pub fn field_errors(reason: &str) -> Value {
    json!({ "_errors": [{ "code": "INVALID", "message": reason }] })
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (_, _, message) = self.parts();
        match self {
            Self::InvalidBody(reason) => write!(f, "{message}: {reason}"),
            _ => f.write_str(message),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, code, message) = self.parts();
        let mut body = json!({ "code": code, "message": message });
        if let Self::InvalidBody(reason) = &self {
            body["errors"] = field_errors(reason);
        }
        let mut response = (StatusCode::from_u16(status).expect("a valid status"), Json(body)).into_response();
        // The refusal is left for `traffic`, which decides whether the bot is to blame.
        response.extensions_mut().insert(self);
        response
    }
}
