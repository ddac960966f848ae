//! Running each server's jobs as they fall due, and again after a failure.

use std::collections::{HashMap, HashSet};
use std::panic::AssertUnwindSafe;
use std::time::Duration;

use anyhow::anyhow;
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use jiff::SignedDuration;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::context::{JobContext, Result, Unfinished};
use super::{commands, posting, sweep, unreadable, weekly};
use crate::actions::Failure;
use crate::actions::history::{erasure, forgetting};
use crate::actions::ledger::ANSWER_WINDOW;
use crate::app::App;
use crate::discord::announce::{Outbox, announcements, log_copies, role_changes};
use crate::record::{GuildId, Timestamp};
use crate::store::{Job, JobId, Queued, RoleCheck, Schedule};

/// How many servers are worked on at once. Their calls share one pace, so more would only hold more files open.
const AT_ONCE: usize = 16;
/// How many servers may be in hand before no unhurried one is begun, which leaves room for those that fall due.
const UNHURRIED_AT_ONCE: usize = AT_ONCE / 2;
/// How often the clock is read, since it can jump: a laptop sleeps, or a test moves it.
const TICK: Duration = Duration::from_millis(500);
/// What each failure in a row adds to a server's wait.
const WAIT_PER_FAILURE: SignedDuration = SignedDuration::from_secs(1);
const LONGEST_WAIT: SignedDuration = SignedDuration::from_mins(1);
/// How long a server's role changes may take before they make way for its other jobs, and for other servers.
const ROLES_TIME: Duration = Duration::from_secs(1);

/// One run through the jobs that a server has due.
struct ServerRun<'a> {
    context: JobContext<'a>,
    outbox: Outbox<'a>,
    started: Instant,
    /// Whether a role change has failed in this run. The rest then wait too.
    roles_are_down: bool,
}

/// Works until `stopping` is cancelled and nothing is due. It can also be dropped at any point, as a kill would.
pub async fn work(app: &App, stopping: &CancellationToken) {
    let schedule = app.store.schedule();
    let mut runs = FuturesUnordered::new();
    let mut busy = HashSet::new();
    let mut failures = HashMap::new();
    let mut stop_after = None;
    loop {
        let now = app.clock.now();
        while let Some(guild) = next_server(schedule, &busy, now, stopping.is_cancelled()) {
            busy.insert(guild);
            runs.push(app.background.track_future(run_due_jobs(app, guild)).map(move |result| (guild, result)));
        }
        if stopping.is_cancelled() {
            // The announcement of the last command falls due by then, if its answer failed.
            let stop_after = *stop_after.get_or_insert(now + ANSWER_WINDOW);
            if busy.is_empty() && schedule.next_time().is_none_or(|at| at > stop_after) {
                return;
            }
        }
        tokio::select! {
            Some((guild, result)) = runs.next() => {
                busy.remove(&guild);
                let earlier: i32 = failures.remove(&guild).unwrap_or(0);
                if let Err(error) = result {
                    if earlier == 0 {
                        tracing::warn!("Server {guild}: a job failed, and is tried again until it is done: {error:#}");
                    }
                    failures.insert(guild, earlier + 1);
                    schedule.wake(guild, app.clock.now() + LONGEST_WAIT.min(WAIT_PER_FAILURE * (earlier + 1)));
                }
            }
            () = schedule.changed() => {}
            () = stopping.cancelled(), if !stopping.is_cancelled() => {}
            () = sleep(TICK) => {}
        }
    }
}

/// Takes the server to work on next, if there is room for one.
fn next_server(schedule: &Schedule, busy: &HashSet<GuildId>, now: Timestamp, is_stopping: bool) -> Option<GuildId> {
    let is_free = |guild| !busy.contains(&guild);
    if busy.len() >= AT_ONCE {
        return None;
    }
    if let Some(guild) = schedule.take_due(now, is_free) {
        return Some(guild);
    }
    if is_stopping || busy.len() >= UNHURRIED_AT_ONCE { None } else { schedule.take_unhurried(is_free) }
}

/// Runs all that a server has due. One job's failure holds up no other, and the error is the first.
async fn run_due_jobs(app: &App, guild: GuildId) -> Result<()> {
    let mut run = ServerRun {
        context: JobContext { app, guild },
        outbox: Outbox::new(app, guild),
        started: Instant::now(),
        roles_are_down: false,
    };
    let schedule = app.store.schedule();
    let mut result = commands::queue_if_behind(&run.context).await;
    let jobs = run.context.open().await?.all_open_jobs().await?;
    if !jobs.unreadable.is_empty() {
        result = result.and(unreadable::replace(&run.context, &jobs.unreadable).await);
    }
    let now = app.clock.now();
    for queued in &jobs.readable {
        if !is_due(app, guild, queued, now) {
            schedule.wake(guild, queued.due);
            continue;
        }
        let ran = AssertUnwindSafe(run.job(queued)).catch_unwind().await;
        match ran.unwrap_or_else(|_| Err(Failure::Bug(anyhow!("it panicked")).into())) {
            Ok(()) => schedule.finish(guild, queued.id),
            Err(Unfinished::AwaitsPosts) => {}
            Err(Unfinished::GaveWay) if result.is_err() => {}
            Err(Unfinished::GaveWay) => schedule.wake(guild, app.clock.now()),
            Err(failed @ Unfinished::Failed(_)) => result = result.and(Err(failed)),
        }
    }
    result
}

/// Whether a job is run now. Before its time, that is one that a wrong clock set, or an erasure that was cut off.
fn is_due(app: &App, guild: GuildId, queued: &Queued, now: Timestamp) -> bool {
    let is_misdated = app.clock.is_confirmed() && queued.earliest_set() > Some(now);
    let was_cut_off = queued.job.is_erasure() && !app.store.schedule().is_untried(guild, queued.id);
    queued.due <= now || is_misdated || was_cut_off
}

impl ServerRun<'_> {
    /// Runs one job, which is finished unless this returns an error.
    async fn job(&mut self, queued: &Queued) -> Result<()> {
        let context = &self.context;
        let id = queued.id;
        match &queued.job {
            Job::Announcement(announcement) => announcements::send(&mut self.outbox, id, announcement).await?,
            Job::LogCopy(copy) => log_copies::send(&mut self.outbox, id, copy).await?,
            Job::Roles(check) => self.change_roles(id, check).await?,
            Job::Weekly { campaign, channels } => weekly::pay(context, id, *campaign, channels).await?,
            Job::Payday(campaign) => posting::pay(context, *campaign).await?,
            Job::Nudge(campaign) => posting::nudge(context, *campaign).await?,
            Job::Forget(user) => forgetting::finish(&mut context.begin().await?, id, user, context.now()).await?,
            Job::Erase(character) => erasure::finish(&mut context.begin().await?, id, character, context.now()).await?,
            Job::Sweep => sweep::sweep(context, id).await?,
            Job::Commands => commands::register(context, id).await?,
            Job::Notice(..) => {}
            Job::Scrub => context.open().await?.scrub().await?,
        }
        Ok(())
    }

    async fn change_roles(&mut self, job: JobId, check: &RoleCheck) -> Result<()> {
        if self.roles_are_down || self.started.elapsed() > ROLES_TIME {
            return Err(Unfinished::GaveWay);
        }
        let changed = role_changes::bring_in_line(self.context.app, self.context.guild, job, check).await;
        self.roles_are_down = changed.is_err();
        Ok(changed?)
    }
}
