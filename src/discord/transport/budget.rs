//! Leave to start a gateway session. Discord resets the token of a bot that starts 1,000 in a day. Resuming is free.

use std::time::Duration;

use anyhow::anyhow;
use serenity::all::BotGateway;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::api::rest::{BAD_TOKEN, Rest, RestError};
use crate::discord::api::route::Route;

/// How many of the day's sessions are always left unused.
const SPARE: u64 = 50;
/// The time in which Discord allows one new session.
const INTERVAL: Duration = Duration::from_secs(5);

/// When a shard last connected in order to start a session. Shards queue for it.
#[derive(Default)]
pub struct SessionBudget(Mutex<Option<Instant>>);

impl SessionBudget {
    /// Connects once a new session is allowed. Fails only if the token has stopped working.
    pub async fn spend<T>(&self, rest: &Rest, connect: impl Future<Output = T>) -> anyhow::Result<T> {
        let mut last = self.0.lock().await;
        if let Some(last) = *last {
            sleep_until(last + INTERVAL).await;
        }
        wait_for_allowance(rest).await?;
        let connected = connect.await;
        *last = Some(Instant::now());
        Ok(connected)
    }
}

/// Waits until the day has sessions to spare. Discord is asked each time, since its count includes earlier runs and
/// other machines.
async fn wait_for_allowance(rest: &Rest) -> anyhow::Result<()> {
    loop {
        let wait = match rest.get::<BotGateway>(Route::GatewayForBot).await.map(|it| it.session_start_limit) {
            Ok(limit) if limit.remaining > SPARE => return Ok(()),
            Ok(limit) => {
                let wait = Duration::from_millis(limit.reset_after).max(INTERVAL);
                tracing::warn!(
                    "Today's gateway connections are nearly used up. Waiting {} s for new ones",
                    wait.as_secs()
                );
                wait
            }
            Err(RestError::Refused { status: 401, .. }) => return Err(anyhow!(BAD_TOKEN)),
            Err(error) => {
                tracing::warn!("Cannot learn how many gateway connections are left: {error}");
                INTERVAL
            }
        };
        sleep(wait).await;
    }
}
