//! Calls to Discord's API, with timeouts and bounded retries.
//!
//! serenity's own client either retries without bound or loses `Retry-After`, so the bot has this one. Its errors
//! never hold an address, since an interaction's address holds its token.

use std::time::Duration;

use anyhow::Context;
use reqwest::header::{AUTHORIZATION, HeaderValue};
use reqwest::{Client, Method, RequestBuilder, Response, StatusCode, Url};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, sleep};

/// Just past an interaction's three seconds, so that an answer is never sent again while the first could still count.
pub const TIMEOUT: Duration = Duration::from_secs(4);
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(12);
const FIRST_BACKOFF: Duration = Duration::from_millis(100);
/// A longer `Retry-After` ends the call instead of being waited for.
const LONGEST_WAIT: Duration = Duration::from_secs(120);

pub struct Rest {
    client: Client,
    base: String,
    authorization: HeaderValue,
}

/// How hard a call is tried.
#[derive(Clone, Copy)]
pub struct Patience {
    attempts: u32,
    /// No attempt starts later than this.
    within: Duration,
}

#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status} (code {code})")]
    Refused { status: u16, code: u32 },
    /// The call may or may not have had its effect.
    #[error("{0}")]
    Unavailable(String),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    retry_after: Option<f64>,
}

impl Patience {
    /// For a first response. The last attempt comes after the deadline, and learns whether an earlier one landed.
    pub const INTERACTION: Self = Self { attempts: 6, within: Duration::from_secs(7) };
    pub const BACKGROUND: Self = Self { attempts: 10, within: LONGEST_WAIT };
}

impl Rest {
    pub fn new(base: &str, token: &str) -> anyhow::Result<Self> {
        let url = Url::parse(base).with_context(|| format!("api_base is not an address: {base}"))?;
        let agent = concat!("DiscordBot (guildscribe, ", env!("CARGO_PKG_VERSION"), ")");
        let mut builder = Client::builder().timeout(TIMEOUT).user_agent(agent);
        if matches!(url.host_str(), Some("127.0.0.1" | "localhost" | "[::1]")) {
            builder = builder.no_proxy();
        }
        let mut authorization =
            HeaderValue::try_from(format!("Bot {token}")).context("the token is not one line of text")?;
        authorization.set_sensitive(true);
        Ok(Self { client: builder.build()?, base: format!("{}/api/v10", base.trim_end_matches('/')), authorization })
    }

    pub fn client(&self) -> Client {
        self.client.clone()
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("{}{path}", self.base)).header(AUTHORIZATION, self.authorization.clone())
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, RestError> {
        Ok(self.send(Patience::INTERACTION, || self.request(Method::GET, path)).await?.json().await?)
    }

    /// Sends a request until Discord accepts or refuses it, or patience runs out.
    pub async fn send(&self, patience: Patience, request: impl Fn() -> RequestBuilder) -> Result<Response, RestError> {
        let (give_up, mut backoff, mut attempts) = (Instant::now() + patience.within, FIRST_BACKOFF, 0);
        loop {
            let (error, asked_wait) = match request().send().await {
                Ok(response) if response.status().is_success() => return Ok(response),
                Ok(response) => trouble(response).await?,
                Err(error) => (error.into(), None),
            };
            attempts += 1;
            let spent = attempts == patience.attempts || Instant::now() + backoff > give_up;
            match asked_wait {
                Some(wait) if wait > LONGEST_WAIT => return Err(error),
                // Even before giving up, since whatever is sent next may fall under the same limit.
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
        let mut response = self.send(Patience::INTERACTION, || self.client.get(url).timeout(DOWNLOAD_TIMEOUT)).await?;
        let mut bytes = Vec::new();
        while bytes.len() <= most
            && let Some(chunk) = response.chunk().await?
        {
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }
}

/// How long to hold off after a call that used up its route's allowance.
pub fn cool_down(response: &Response) -> Duration {
    let exhausted = response.headers().get("x-ratelimit-remaining").is_some_and(|left| left == "0");
    seconds(response, "x-ratelimit-reset-after").filter(|_| exhausted).unwrap_or_default().min(LONGEST_WAIT)
}

/// A failure that is worth another attempt, and the wait that Discord asks for. A refusal is the error.
async fn trouble(response: Response) -> Result<(RestError, Option<Duration>), RestError> {
    let (status, header) = (response.status(), seconds(&response, "retry-after"));
    let body: ErrorBody = response.json().await.unwrap_or_default();
    if status != StatusCode::TOO_MANY_REQUESTS && !status.is_server_error() {
        return Err(RestError::Refused { status: status.as_u16(), code: body.code });
    }
    // The body has the exact wait, and the header the same rounded up.
    let exact = body.retry_after.and_then(|wait| Duration::try_from_secs_f64(wait).ok());
    Ok((RestError::Unavailable(format!("Discord answered {status}")), exact.or(header)))
}

fn seconds(response: &Response, header: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(response.headers().get(header)?.to_str().ok()?.parse().ok()?).ok()
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        Self::Unavailable(format!("{:#}", anyhow::Error::from(error.without_url())))
    }
}
