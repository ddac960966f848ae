//! When the activity in the inbox is written: a second after it comes, or later if many servers have some.

use std::time::Duration;

use futures::{FutureExt, StreamExt, stream};
use tokio::time::{Instant, sleep, sleep_until};

use super::writing;
use crate::app::App;
use crate::discord::api::rest::Patience;

const DELAY: Duration = Duration::from_secs(1);
/// The time between batches. So the busier the bot, the larger they are, and the less each post costs.
const GAP: Duration = Duration::from_millis(50);
/// The activity in all at which nothing is waited for.
const CROWDED: usize = 10_000;
/// How many servers are written at once, so that one whose file is locked holds up no other.
const AT_ONCE: usize = 8;
const RETRY: Duration = Duration::from_secs(5);
const TIDY: Duration = Duration::from_secs(60);

/// Writes each server's activity in its turn, until it is dropped.
pub async fn run(app: &App) {
    let due = stream::unfold(Instant::now(), |earliest| async move {
        let (guild, since) = app.inbox.next_with_backlog().await;
        let unwritten = app.inbox.unwritten(guild);
        if unwritten > 0 && unwritten + app.inbox.unwritten_in_queue() < CROWDED {
            sleep_until(earliest.max(since + DELAY)).await;
        }
        Some((guild, if unwritten > 0 { Instant::now() + GAP } else { earliest }))
    });
    let batches = due.boxed().for_each_concurrent(AT_ONCE, |guild| async move {
        if let Err(error) = writing::write(app, guild, Patience::JOB).await {
            tracing::warn!("Server {guild}: its posts were not counted, and that is tried again: {error:#}");
            sleep(RETRY).await;
        }
        app.inbox.end_turn(guild);
    });
    let tidying = async {
        loop {
            sleep(TIDY).await;
            app.inbox.tidy();
        }
    };
    tokio::join!(batches.boxed(), tidying);
}

/// Writes what is left as the bot stops, and notes how far it has heard, so that the next start reads nothing twice.
pub async fn finish(app: &App) {
    for guild in app.inbox.with_activity() {
        if let Err(error) = writing::write(app, guild, Patience::ONCE).await {
            tracing::warn!(
                "Server {guild}: its last posts were not counted, and are read at the next start: {error:#}"
            );
        }
    }
    for (guild, heard_up_to) in app.inbox.heard_up_to_by_server() {
        if app.store.with_watch(guild, |watch| watch.is_empty()) {
            continue;
        }
        if !app.store.is_open(guild) {
            app.store.note_heard_up_to(guild, heard_up_to);
        } else if let Err(error) = writing::write_heard_up_to(app, guild).await {
            tracing::warn!("Server {guild}: some posts are read again at the next start: {error:#}");
        }
    }
}
