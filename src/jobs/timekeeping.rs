//! Keeping to Discord's time, and mending the jobs that a wrong clock has set.

use std::collections::HashSet;
use std::time::Duration;

use serde::de::IgnoredAny;
use tokio::time::{sleep, timeout};

use crate::app::App;
use crate::clock::TOLERANCE;
use crate::config::Shards;
use crate::discord::api::rest::Patience;
use crate::discord::api::route::Route;
use crate::record::Timestamp;

const TICK: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_secs(2);
const ROUND: Duration = Duration::from_secs(60);

/// Asks Discord for the time whenever the machine's clock has jumped. It may have been set wrong, or set right, or the
/// machine may have slept, which stops the timer by which Discord's time is counted on.
pub async fn follow_jumps(app: &App) {
    loop {
        if app.clock.has_jumped() {
            if app.rest.get_with::<IgnoredAny>(Patience::JOB, Route::Gateway).await.is_err() {
                sleep(RETRY).await;
                continue;
            }
            let skew = app.clock.note_checked();
            if skew.abs() > TOLERANCE {
                let side = if skew.is_positive() { "ahead of" } else { "behind" };
                tracing::warn!(
                    "This machine's clock is {} s {side} Discord's, which is used instead",
                    skew.abs().as_secs()
                );
            }
            app.store.schedule().look_again();
        }
        let _ = timeout(TICK, app.clock.asked_to_look()).await;
    }
}

/// Has the worker look at each server with a job that was set in what is still the future.
pub async fn wake_misdated(app: &App, shards: Shards) {
    app.clock.until_confirmed().await;
    // The index may be behind on the files that are open.
    for guild in app.store.open_guilds() {
        app.store.schedule().wake(guild, Timestamp(0));
    }
    // A job that is set for the same time again is right after all, and is left alone.
    let mut looked_at = HashSet::new();
    loop {
        for (guild, set_at) in app.store.with_jobs_set_after(app.clock.now()) {
            if shards.serve(guild) && looked_at.insert((guild, set_at.0)) {
                app.store.schedule().wake_unhurried(guild);
            }
        }
        sleep(ROUND).await;
    }
}
