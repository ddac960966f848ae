//! What every HTTP request passes through: the log, the injected faults, and the judging of refusals.

use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use axum::body::{Body, to_bytes};
use axum::extract::{self, State};
use axum::http::header::DATE;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::time::sleep;

use super::calendar::{Calendar, http_date};
use super::fault::{Fault, too_many_requests};
use super::recent::RecentMap;
use super::refusal::Refusal;
use super::{API_PREFIX, Discord};

const MAX_REQUEST_BYTES: usize = 25 << 20;
/// How many violations are kept. A bot that errs on every request of a long run has made its point by then.
const MAX_VIOLATIONS: usize = 1000;

/// Something the bot did that Discord does not allow. What a correct bot can also meet, such as a member who left or
/// an answer made late by a [`Fault`], is refused without counting as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    /// The request at fault: `METHOD /path`, or `gateway`.
    pub request: String,
    /// Discord's error code or close code, or the HTTP status where it has neither.
    pub code: u32,
    pub detail: String,
}

/// An HTTP request from the bot.
#[derive(Clone, Debug)]
pub struct Request {
    /// The request as `METHOD /path`, without `/api/v10`.
    pub line: String,
    pub arrived: Instant,
    /// The status of the answer. It is `None` until it is answered, and for good if the bot hung up first.
    pub status: Option<u16>,
}

#[derive(Default)]
pub struct Traffic {
    pub count: u64,
    pub log: RecentMap<Request>,
    pub faults: Vec<Fault>,
    pub violations: Vec<Violation>,
    pub global_limit: Option<GlobalLimit>,
}

pub struct GlobalLimit {
    ends: SystemTime,
    length: Duration,
}

impl Traffic {
    pub fn blame(&mut self, request: &str, code: u32, detail: String) {
        if self.violations.len() < MAX_VIOLATIONS {
            self.violations.push(Violation { request: request.to_owned(), code, detail });
        }
    }

    /// How much longer a global rate limit shuts this request out, if one does.
    fn shut_out(&mut self, request: &str, calendar: Calendar) -> Option<Duration> {
        let limit = self.global_limit.as_ref()?;
        let is_exempt = [" /interactions/", " /webhooks/", " /attachments/"].iter().any(|path| request.contains(path));
        if is_exempt {
            return None;
        }
        let left = calendar.until(limit.ends)?;
        if left < limit.length * 3 / 4 {
            self.blame(request, 429, format!("called with {left:?} of a global rate limit left"));
        }
        Some(left)
    }

    fn strike(&mut self, request: &str, calendar: Calendar) -> Option<Fault> {
        let fault = self.faults.iter_mut().find_map(|fault| fault.strike(request))?;
        if let Some(length) = fault.global_wait() {
            self.global_limit = Some(GlobalLimit { ends: calendar.now() + length, length });
        }
        Some(fault)
    }
}

pub(super) async fn oversee(State(discord): State<Arc<Discord>>, request: extract::Request, next: Next) -> Response {
    let path = request.uri().path();
    let line = format!("{} {}", request.method(), path.strip_prefix(API_PREFIX).unwrap_or(path));
    let (number, shut_out, fault, exchange) = {
        let mut state = discord.lock();
        let exchange = path.split('/').find_map(|segment| state.exchange(segment));
        let calendar = state.calendar;
        let traffic = &mut state.traffic;
        traffic.count += 1;
        traffic.log.insert(traffic.count, Request { line: line.clone(), arrived: Instant::now(), status: None });
        let shut_out = traffic.shut_out(&line, calendar);
        let fault = if shut_out.is_none() { traffic.strike(&line, calendar) } else { None };
        (traffic.count, shut_out, fault, exchange)
    };
    if let Some(exchange) = &exchange {
        exchange.count_call(fault.is_some());
    }
    discord.changed.notify_waiters();

    // The body is read even for a request that will fail, or the bot would see a broken connection instead.
    let (head, body) = request.into_parts();
    let body = to_bytes(body, MAX_REQUEST_BYTES).await;
    let serve = async {
        let response = match body {
            Ok(bytes) => next.run(extract::Request::from_parts(head, Body::from(bytes))).await,
            Err(error) if error.to_string().contains("length limit") => Refusal::TooLarge.into_response(),
            // The bot died or hung up in mid-request, and nobody is left to read this.
            Err(_) => Refusal::Outage.into_response(),
        };
        if let Some(refusal) = response.extensions().get::<Refusal>() {
            let excused = exchange.is_some_and(|exchange| exchange.note_refusal(refusal));
            if !excused && !refusal.is_bad_luck() {
                let (status, code, _) = refusal.parts();
                discord.lock().traffic.blame(&line, if code == 0 { status.into() } else { code }, refusal.to_string());
            }
        }
        discord.changed.notify_waiters();
        response
    };
    let mut response = match (shut_out, fault) {
        (Some(left), _) => too_many_requests(left, true),
        (None, Some(fault)) => suffer(&fault, serve).await,
        (None, None) => serve.await,
    };
    let date = http_date(discord.lock().calendar.now());
    response.headers_mut().insert(DATE, date.parse().expect("a date is plain text"));

    if let Some(logged) = discord.lock().traffic.log.get_mut(number) {
        logged.status = Some(response.status().as_u16());
    }
    discord.changed.notify_waiters();
    response
}

async fn suffer(fault: &Fault, serve: impl Future<Output = Response>) -> Response {
    if fault.applied {
        let response = serve.await;
        sleep(fault.delay).await;
        return fault.response().unwrap_or(response);
    }
    sleep(fault.delay).await;
    match fault.response() {
        Some(failure) => failure,
        None => serve.await,
    }
}
