//! Running each server's jobs as they fall due, and again after a setback.

use std::collections::{HashMap, HashSet};
use std::panic::AssertUnwindSafe;
use std::time::Duration;

use anyhow::anyhow;
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{Pass, Postponed, Result, run, unreadable};
use crate::actions::Failure;
use crate::actions::ledger::ANSWER_WINDOW;
use crate::app::App;
use crate::record::{GuildId, Timestamp};
use crate::store::Queued;

/// Servers that are worked on at once. Their calls share one pace, so more would only hold more files open.
const AT_ONCE: usize = 16;
/// The clock is read this often, since it can jump: a laptop sleeps, or a test moves it.
const TICK: Duration = Duration::from_millis(500);
/// Each setback in a row adds a second to a server's wait, up to this.
const LONGEST_WAIT: i64 = 60;

/// Works until `stopping` is cancelled and nothing is due. It can also be dropped at any point, as a kill would.
pub async fn work(app: &App, stopping: &CancellationToken) {
    let schedule = app.store.schedule();
    let (mut passes, mut busy, mut setbacks) = (FuturesUnordered::new(), HashSet::new(), HashMap::new());
    let mut last = None;
    loop {
        let now = app.clock.now();
        while busy.len() < AT_ONCE
            && let Some(guild) = schedule.take_due(now, |guild| !busy.contains(&guild))
        {
            busy.insert(guild);
            passes.push(pass(app, guild).map(move |result| (guild, result)));
        }
        if stopping.is_cancelled() {
            // The post of the last command falls due by then, if its answer failed.
            let last = *last.get_or_insert(now + ANSWER_WINDOW);
            if busy.is_empty() && schedule.next_time().is_none_or(|at| at > last) {
                return;
            }
        }
        tokio::select! {
            Some((guild, result)) = passes.next() => {
                busy.remove(&guild);
                let earlier = setbacks.remove(&guild).unwrap_or(0);
                if let Err(setback) = result {
                    if earlier == 0 {
                        tracing::warn!("Server {guild}: a job failed, and is tried again until it is done: {setback:#}");
                    }
                    setbacks.insert(guild, earlier + 1);
                    schedule.wake(guild, Timestamp(app.clock.now().0 + LONGEST_WAIT.min(earlier + 1)));
                }
            }
            () = schedule.changed() => {}
            () = stopping.cancelled(), if !stopping.is_cancelled() => {}
            () = sleep(TICK) => {}
        }
    }
}

/// One job's setback holds up no other. The error is the first.
async fn pass(app: &App, guild: GuildId) -> Result<()> {
    let mut pass = Pass::new(app, guild);
    let schedule = app.store.schedule();
    let jobs = pass.open().await?.all_open_jobs().await?;
    let mut result = Ok(());
    if !jobs.unreadable.is_empty() {
        result = unreadable::replace(&pass, &jobs.unreadable).await;
    }
    let now = pass.now();
    for queued in &jobs.readable {
        if !is_due(&pass, queued, now) {
            schedule.wake(guild, queued.due);
            continue;
        }
        let ran = AssertUnwindSafe(run(&mut pass, queued)).catch_unwind().await;
        match ran.unwrap_or_else(|_| Err(Failure::Bug(anyhow!("it panicked")).into())) {
            Ok(()) => schedule.finish(guild, queued.id),
            Err(Postponed::Held) => {}
            Err(Postponed::GaveWay) if result.is_err() => {}
            Err(Postponed::GaveWay) => schedule.wake(guild, pass.now()),
            Err(setback) => result = result.and(Err(setback)),
        }
    }
    result
}

/// Whether a job is run now. Before its time, that is one that a wrong clock set, or an erasure that was cut off.
fn is_due(pass: &Pass<'_>, queued: &Queued, now: Timestamp) -> bool {
    let is_misdated = pass.app.clock.is_confirmed() && queued.earliest_set() > Some(now);
    let was_cut_off = queued.job.is_erasure() && !pass.app.store.schedule().is_untried(pass.guild, queued.id);
    queued.due <= now || is_misdated || was_cut_off
}
