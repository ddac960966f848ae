use std::time::Duration;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use regex::Regex;
use serde_json::json;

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

#[derive(Clone, Copy, Debug)]
enum Failure {
    RateLimited { retry_after: Duration },
    ServerError,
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
        Self { failure: Some(Failure::RateLimited { retry_after }), ..self }
    }

    /// Answers 500.
    pub fn server_error(self) -> Self {
        Self { failure: Some(Failure::ServerError), ..self }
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
        (self.times > 0 && self.pattern.is_match(request)).then(|| {
            self.times -= 1;
            self.clone()
        })
    }

    /// What is sent in place of the true response, if anything.
    pub(super) fn response(&self) -> Option<Response> {
        Some(match self.failure? {
            Failure::RateLimited { retry_after } => {
                let seconds = retry_after.as_secs_f64();
                let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": false });
                let headers = [(header::RETRY_AFTER, seconds.ceil().to_string())];
                (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
            }
            Failure::ServerError => {
                let body = json!({ "code": 0, "message": "500: Internal Server Error" });
                (StatusCode::INTERNAL_SERVER_ERROR, Json(body)).into_response()
            }
        })
    }
}
