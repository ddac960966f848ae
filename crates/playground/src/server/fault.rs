use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use regex::Regex;
use serde_json::{Value, json};

use super::refusal::{Refusal, field_errors};

/// Trouble for some of the bot's requests.
///
/// ```
/// # use guildscribe_playground::Fault;
/// # use std::time::Duration;
/// let busy = Fault::on("POST /interactions/").rate_limited(Duration::from_millis(200)).times(2);
/// let hung = Fault::on("/callback$").delayed(Duration::from_secs(4));
/// let answer_lost = Fault::on("POST /channels/").server_error().applied();
/// ```
#[derive(Clone, Debug)]
#[must_use = "a fault does nothing until it is given to `Playground::fault`"]
pub struct Fault {
    pattern: Regex,
    times: usize,
    failure: Option<Failure>,
    pub(super) delay: Duration,
    pub(super) applied: bool,
}

#[derive(Clone, Debug)]
enum Failure {
    RateLimited { retry_after: Duration, global: bool },
    Refused { status: StatusCode, body: Value },
}

impl Fault {
    /// A fault for the next request whose `METHOD /path` matches a regular expression. Paths lack `/api/v10`.
    ///
    /// # Panics
    /// If the pattern is not a regular expression.
    pub fn on(pattern: &str) -> Self {
        let pattern = Regex::new(pattern).expect("a fault's pattern should be a regular expression");
        Self { pattern, times: 1, failure: None, delay: Duration::ZERO, applied: false }
    }

    /// Strikes this many requests instead of one. `usize::MAX` lasts until the faults are cleared.
    pub fn times(self, times: usize) -> Self {
        Self { times, ..self }
    }

    /// Answers 429. The body has the exact wait, and `Retry-After` has it rounded up to whole seconds.
    pub fn rate_limited(self, retry_after: Duration) -> Self {
        Self { failure: Some(Failure::RateLimited { retry_after, global: false }), ..self }
    }

    /// Answers 429 with `global` set, and then does so on every route but an interaction's until the wait is over.
    ///
    /// A call in that time is a violation, except in its first quarter, when the call may have been on its way already.
    pub fn globally_rate_limited(self, retry_after: Duration) -> Self {
        Self { failure: Some(Failure::RateLimited { retry_after, global: true }), ..self }
    }

    /// Answers 500.
    pub fn server_error(self) -> Self {
        self.refused(500, 0)
    }

    /// Answers with an HTTP status and one of Discord's error codes, such as 403 and 60003.
    ///
    /// # Panics
    /// If there is no such status.
    pub fn refused(self, status: u16, code: u32) -> Self {
        let status = StatusCode::from_u16(status).expect("a fault's status should have three digits");
        let message = format!("{}: {}", status.as_u16(), status.canonical_reason().unwrap_or_default());
        Self { failure: Some(Failure::Refused { status, body: json!({ "code": code, "message": message }) }), ..self }
    }

    /// Answers 400 and 50035, with `errors` that blame a field such as `embeds.0.description`.
    pub fn invalid_field(self, path: &str, reason: &str) -> Self {
        let errors = path.rsplit('.').fold(field_errors(reason), |inner, key| json!({ key: inner }));
        let (_, code, message) = Refusal::invalid(reason).parts();
        let body = json!({ "code": code, "message": message, "errors": errors });
        Self { failure: Some(Failure::Refused { status: StatusCode::BAD_REQUEST, body }), ..self }
    }

    /// Holds the request up. Unless it is [`applied`](Self::applied), it is lost if the bot hangs up meanwhile.
    pub fn delayed(self, delay: Duration) -> Self {
        Self { delay, ..self }
    }

    /// Lets the request take effect at once, so that only its answer is late or fails.
    pub fn applied(self) -> Self {
        Self { applied: true, ..self }
    }

    /// Uses the fault once, if it has a use left and the request matches.
    pub(super) fn strike(&mut self, request: &str) -> Option<Self> {
        if self.times == 0 || !self.pattern.is_match(request) {
            return None;
        }
        self.times -= 1;
        Some(self.clone())
    }

    /// How long it shuts every route, if it does.
    pub(super) fn global_wait(&self) -> Option<Duration> {
        match self.failure {
            Some(Failure::RateLimited { retry_after, global: true }) => Some(retry_after),
            _ => None,
        }
    }

    /// What is sent in place of the true response, if anything.
    pub(super) fn response(&self) -> Option<Response> {
        Some(match self.failure.clone()? {
            Failure::RateLimited { retry_after, global } => too_many_requests(retry_after, global),
            Failure::Refused { status, body } => (status, Json(body)).into_response(),
        })
    }
}

pub(super) fn too_many_requests(retry_after: Duration, global: bool) -> Response {
    let seconds = retry_after.as_secs_f64();
    let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": global });
    let scope = if global { "global" } else { "user" };
    let headers = [("retry-after", seconds.ceil().to_string()), ("x-ratelimit-scope", scope.to_owned())];
    let global_header = if global { Some([("x-ratelimit-global", "true")]) } else { None };
    (StatusCode::TOO_MANY_REQUESTS, headers, global_header, Json(body)).into_response()
}
