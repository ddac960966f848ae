//! Calls to Discord's API, with timeouts, bounded retries and one pace.
//!
//! serenity's own client either retries without bound or loses `Retry-After`, so the bot has this one. Its errors
//! never hold an address, since an interaction's address holds its token.

use std::time::Duration;

use anyhow::Context;
use itertools::Itertools;
use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::header::{AUTHORIZATION, DATE, HeaderValue};
use reqwest::{Client, RequestBuilder, Response, StatusCode, Url};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::pace::Pace;
use super::route::Route;
use crate::clock::Clock;
use crate::record::Timestamp;

pub const BAD_TOKEN: &str = "Discord refused the bot's token. Reset it on the application's Bot page, and put the new \
    one where the old one is: in config.toml, or in DISCORD_TOKEN";
/// Discord's code for a server that requires two-factor login for moderation, such as giving roles, where the bot's
/// owner has none.
pub const NEEDS_TWO_FACTOR: u32 = 60003;
pub const UNKNOWN_CHANNEL: u32 = 10003;
const INVALID_BODY: u32 = 50035;
/// The most fields of one invalid body that are logged.
const MOST_FIELDS: usize = 10;
const API: &str = "/api/v10";

/// How long one attempt may take. It is just past an interaction's three seconds, so that an answer is never sent again
/// while the first could still count.
pub const TIMEOUT: Duration = Duration::from_secs(4);
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(12);
const FIRST_BACKOFF: Duration = Duration::from_millis(100);
/// The longest `Retry-After` that is waited for. A longer one ends the call.
const LONGEST_WAIT: Duration = Duration::from_secs(120);

pub struct Rest {
    client: Client,
    base: String,
    authorization: HeaderValue,
    pace: Pace,
    /// The clock, which is told the date of each answer.
    clock: Clock,
}

/// How hard a call is tried.
#[derive(Clone, Copy)]
pub struct Patience {
    attempts: u32,
    /// The time within which every attempt starts.
    within: Duration,
    /// Whether someone is waiting. The call then goes ahead of others, and its time in the queue counts.
    is_urgent: bool,
    /// Whether an attempt is broken off after `within`, as a read can be.
    is_strict: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status} (code {code})")]
    Refused { status: u16, code: u32 },
    /// Discord did not take the call in time. It may or may not have had its effect.
    #[error("{0}")]
    Unavailable(String),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    retry_after: Option<f64>,
    global: bool,
    errors: Value,
}

/// What a call is about. It holds no token, so it can be logged.
enum Target {
    /// The answer to an interaction, which Discord's global limit does not cover.
    Answer,
    /// A file, on another host.
    Download,
    /// Any other call, by its [subject](Route::subject).
    Subject(String),
}

impl Patience {
    /// The patience for a call that a member is waiting for.
    pub const INTERACTION: Self =
        Self { attempts: 6, within: Duration::from_secs(7), is_urgent: true, is_strict: false };
    /// One attempt, for a call that would have its effect twice.
    pub const ONCE: Self = Self { attempts: 1, ..Self::INTERACTION };
    /// Two attempts, for a job, which is run again as a whole.
    pub const JOB: Self = Self { attempts: 2, ..Self::BACKGROUND };
    /// One second, for a read that an interaction needs before it can be answered or deferred.
    pub const AT_ONCE: Self = Self { within: Duration::from_secs(1), is_strict: true, ..Self::INTERACTION };
    pub const BACKGROUND: Self = Self { attempts: 10, within: LONGEST_WAIT, is_urgent: false, is_strict: false };

    /// The patience for a call that a member is waiting for, with no second attempt after a deadline.
    pub fn until(deadline: Instant) -> Self {
        Self { within: deadline.saturating_duration_since(Instant::now()), ..Self::INTERACTION }
    }
}

impl Rest {
    pub fn new(base: &str, token: &str, clock: Clock) -> anyhow::Result<Self> {
        let url = Url::parse(base).with_context(|| format!("api_base is not an address: {base}"))?;
        // Discord asks for the address and the version of the library, and allows more after them.
        let agent = format!("{} Guildscribe/{}", serenity::constants::USER_AGENT, env!("CARGO_PKG_VERSION"));
        let mut builder = Client::builder().timeout(TIMEOUT).user_agent(agent);
        if matches!(url.host_str(), Some("127.0.0.1" | "localhost" | "[::1]")) {
            builder = builder.no_proxy();
        }
        let mut authorization =
            HeaderValue::try_from(format!("Bot {token}")).context("the token is not one line of text")?;
        authorization.set_sensitive(true);
        let base = format!("{}{API}", base.trim_end_matches('/'));
        Ok(Self { client: builder.build()?, base, authorization, pace: Pace::new(), clock })
    }

    pub fn client(&self) -> Client {
        self.client.clone()
    }

    /// Reads something that a member is waiting for.
    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RestError> {
        self.get_with(Patience::INTERACTION, route).await
    }

    pub async fn get_with<T: DeserializeOwned>(&self, patience: Patience, route: Route<'_>) -> Result<T, RestError> {
        let read = async { Ok(self.send(patience, route, |request| request).await?.json().await?) };
        if patience.is_strict {
            return timeout(patience.within, read)
                .await
                .map_err(|_| RestError::Unavailable("Discord was too slow".to_owned()))?;
        }
        read.await
    }

    /// Makes a call, to which `fill` adds the body and any headers for each attempt.
    pub async fn send(
        &self,
        patience: Patience,
        route: Route<'_>,
        fill: impl Fn(RequestBuilder) -> RequestBuilder + Sync,
    ) -> Result<Response, RestError> {
        let target = route.subject().map_or(Target::Answer, Target::Subject);
        self.keep_trying(patience, target, &|| fill(self.request(route))).await
    }

    fn request(&self, route: Route<'_>) -> RequestBuilder {
        let url = format!("{}{}", self.base, route.path());
        self.client.request(route.method(), url).header(AUTHORIZATION, self.authorization.clone())
    }

    /// Sends a request until Discord accepts or refuses it, or patience runs out.
    async fn keep_trying(
        &self,
        patience: Patience,
        target: Target,
        request: &(dyn Fn() -> RequestBuilder + Sync),
    ) -> Result<Response, RestError> {
        let mut give_up = Instant::now() + patience.within;
        let mut backoff = FIRST_BACKOFF;
        let mut attempts = 0;
        loop {
            let request = request().build()?;
            match &target {
                Target::Answer | Target::Download => {}
                Target::Subject(_) if patience.is_urgent => timeout_at(give_up, self.pace.urgent_turn())
                    .await
                    .map_err(|_| RestError::Unavailable("Discord's rate limit left no room for the call".to_owned()))?,
                Target::Subject(subject) => {
                    let queued = Instant::now();
                    self.pace.turn(subject).await;
                    give_up += queued.elapsed();
                }
            }
            let answer = self.client.execute(request).await;
            if let Ok(response) = &answer
                && !matches!(target, Target::Download)
                && let Some(date) = date_of(response)
            {
                self.clock.hear_date(date);
            }
            let (error, asked_wait) = match answer {
                Ok(response) if response.status().is_success() => return Ok(response),
                Ok(response) => self.read_failure(&target, response).await?,
                Err(error) => (error.into(), None),
            };
            attempts += 1;
            let spent = attempts == patience.attempts || Instant::now() + backoff > give_up;
            match asked_wait {
                Some(wait) if wait > LONGEST_WAIT => return Err(error),
                // The wait is kept even before giving up, since whatever is sent next may fall under the same limit.
                Some(wait) => sleep(wait).await,
                None if !spent => sleep(backoff).await,
                None => {}
            }
            if spent || Instant::now() > give_up {
                return Err(error);
            }
            backoff *= 2;
        }
    }

    /// An attachment's bytes, of which at most one chunk past `most` is read. No token goes to that host.
    pub async fn download(&self, url: &str, most: usize) -> Result<Vec<u8>, RestError> {
        let request = || self.client.get(url).timeout(DOWNLOAD_TIMEOUT);
        let mut response = self.keep_trying(Patience::INTERACTION, Target::Download, &request).await?;
        let mut bytes = Vec::new();
        while bytes.len() <= most
            && let Some(chunk) = response.chunk().await?
        {
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }

    /// Reads an answer that is no success. Gives a failure that is worth another attempt, and the wait that Discord
    /// asks for. A refusal is the error.
    async fn read_failure(
        &self,
        target: &Target,
        response: Response,
    ) -> Result<(RestError, Option<Duration>), RestError> {
        let status = response.status();
        let header = duration_in(&response, "retry-after");
        let is_shared = response.headers().get("x-ratelimit-scope").is_some_and(|scope| scope == "shared");
        if matches!(status.as_u16(), 401 | 403 | 429) && !is_shared && !matches!(target, Target::Download) {
            self.pace.note_refusal();
        }
        let is_global = response.headers().contains_key("x-ratelimit-global");
        let body: ErrorBody = response.json().await.unwrap_or_default();
        if status != StatusCode::TOO_MANY_REQUESTS && !status.is_server_error() {
            log_refusal(target, &body);
            return Err(RestError::Refused { status: status.as_u16(), code: body.code });
        }
        // The body has the exact wait, and the header the same rounded up.
        let wait = body.retry_after.and_then(|wait| Duration::try_from_secs_f64(wait).ok()).or(header);
        if let Some(wait) = wait
            && (is_global || body.global)
            && !matches!(target, Target::Download)
        {
            tracing::warn!("Discord's global rate limit was met. All calls but answers wait for {wait:.1?}");
            self.pace.hold(wait);
        }
        Ok((RestError::Unavailable(format!("Discord answered {status}")), wait))
    }
}

/// Turns a refusal for good into None. A bad token stays an error: it says nothing of the call, and the host can mend
/// it.
pub fn allowed<T>(result: Result<T, RestError>) -> Result<Option<T>, RestError> {
    match result {
        Err(RestError::Refused { status, .. }) if status != 401 => Ok(None),
        other => other.map(Some),
    }
}

/// How long to hold off after a call that used up its route's allowance.
pub fn cool_down(response: &Response) -> Duration {
    let exhausted = response.headers().get("x-ratelimit-remaining").is_some_and(|left| left == "0");
    if !exhausted {
        return Duration::ZERO;
    }
    duration_in(response, "x-ratelimit-reset-after").unwrap_or_default().min(LONGEST_WAIT)
}

/// Logs what a refusal's code alone would not tell the host.
fn log_refusal(target: &Target, body: &ErrorBody) {
    let call = match target {
        Target::Answer => "an answer",
        Target::Download => return,
        Target::Subject(subject) => &format!("a call to {subject}"),
    };
    match body.code {
        INVALID_BODY => {
            let fields = invalid_fields("", &body.errors).into_iter().take(MOST_FIELDS).join(", ");
            tracing::error!("Discord found {call} invalid ({INVALID_BODY}), in these fields: {fields}");
        }
        NEEDS_TWO_FACTOR => tracing::warn!(
            "Discord refused {call} ({NEEDS_TWO_FACTOR}): that server requires two-factor login for moderation. \
             Turn it on for the account that owns the bot's application"
        ),
        _ => {}
    }
}

/// Lists the faults of a body, such as `embeds.0.title (BASE_TYPE_MAX_LENGTH)`. Discord's messages are left out, since
/// they can quote the value.
fn invalid_fields(path: &str, errors: &Value) -> Vec<String> {
    let below = errors.as_object().into_iter().flatten().flat_map(|(key, inner)| match inner.as_array() {
        Some(faults) => {
            let codes = faults.iter().filter_map(|fault| fault["code"].as_str()).join(" ");
            vec![format!("{} ({codes})", path.strip_prefix('.').unwrap_or("the whole body"))]
        }
        None => invalid_fields(&format!("{path}.{key}"), inner),
    });
    below.collect()
}

fn date_of(response: &Response) -> Option<Timestamp> {
    let header = response.headers().get(DATE)?.to_str().ok()?;
    Some(Timestamp(DateTimeParser::new().parse_timestamp(header).ok()?.as_second()))
}

fn duration_in(response: &Response, header: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(response.headers().get(header)?.to_str().ok()?.parse().ok()?).ok()
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        Self::Unavailable(format!("{:#}", anyhow::Error::from(error.without_url())))
    }
}
