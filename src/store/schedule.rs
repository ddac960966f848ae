//! What this process knows about jobs, beyond what the files say. A kill loses it, and that costs only a second look.

use std::collections::{BTreeSet, HashMap, HashSet};

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::{JobId, Names, Queued};
use crate::record::{GuildId, InteractionId, Timestamp};

#[derive(Default)]
pub struct Schedule {
    servers: Mutex<HashMap<GuildId, ServerJobs>>,
    times: Mutex<WakeTimes>,
    /// The servers to look at when no other is due.
    unhurried: Mutex<BTreeSet<GuildId>>,
    changed: Notify,
}

/// What is known of one server's jobs.
#[derive(Default)]
struct ServerJobs {
    /// The announcements that an interaction is delivering as its answer. The worker leaves them alone.
    answering: Vec<Queued>,
    /// Jobs that this process has added and not begun, so that none of their messages can have arrived.
    untried: HashSet<JobId>,
    unwritten: Unwritten,
}

/// What goes into a server's file with its next commit, or as it is closed. So it costs no sync of its own.
#[derive(Clone, Default)]
pub(super) struct Unwritten {
    pub finished: HashSet<JobId>,
    /// Interactions that were refused while the file could not be written.
    pub refused: HashSet<InteractionId>,
    pub names: Names,
}

/// When each server next needs the worker, both ways round.
#[derive(Default)]
struct WakeTimes {
    by_server: HashMap<GuildId, Timestamp>,
    in_order: BTreeSet<(Timestamp, GuildId)>,
}

impl Schedule {
    /// Has the worker look at a server's jobs at this time, or sooner.
    pub fn wake(&self, guild: GuildId, at: Timestamp) {
        let WakeTimes { by_server, in_order } = &mut *self.times.lock();
        let time = by_server.entry(guild).or_insert(at);
        in_order.remove(&(*time, guild));
        *time = at.min(*time);
        in_order.insert((*time, guild));
        self.changed.notify_one();
    }

    /// Takes the server that has waited longest, of those that are due and `free`.
    pub fn take_due(&self, now: Timestamp, free: impl Fn(GuildId) -> bool) -> Option<GuildId> {
        let WakeTimes { by_server, in_order } = &mut *self.times.lock();
        let &(at, guild) = in_order.iter().take_while(|(at, _)| *at <= now).find(|(_, guild)| free(*guild))?;
        in_order.remove(&(at, guild));
        by_server.remove(&guild);
        Some(guild)
    }

    /// Has the worker look at a server's jobs when it has nothing else to do. Thousands of these delay no other job.
    pub fn wake_unhurried(&self, guild: GuildId) {
        self.unhurried.lock().insert(guild);
        self.changed.notify_one();
    }

    /// Takes a server that was woken unhurried, and is `free`.
    pub fn take_unhurried(&self, free: impl Fn(GuildId) -> bool) -> Option<GuildId> {
        let mut unhurried = self.unhurried.lock();
        let guild = unhurried.iter().copied().find(|&guild| free(guild))?;
        unhurried.take(&guild)
    }

    pub fn has_unhurried(&self) -> bool {
        !self.unhurried.lock().is_empty()
    }

    pub fn next_time(&self) -> Option<Timestamp> {
        self.times.lock().in_order.first().map(|(at, _)| *at)
    }

    /// Has the worker read the clock again.
    pub fn look_again(&self) {
        self.changed.notify_one();
    }

    pub async fn changed(&self) {
        self.changed.notified().await;
    }

    /// The announcements that an interaction's answer stands for.
    pub fn answered_by(&self, guild: GuildId, interaction: InteractionId) -> Vec<Queued> {
        let is_its = |queued: &&Queued| queued.job.interaction() == Some(interaction);
        self.with(guild, |it| it.answering.iter().filter(is_its).cloned().collect())
    }

    /// Leaves an announcement to the worker, since the answer may not have arrived.
    pub fn hand_over(&self, guild: GuildId, announcement: &Queued) {
        self.with(guild, |it| it.answering.retain(|queued| queued.id != announcement.id));
        self.wake(guild, announcement.due);
    }

    /// Notes that a job is begun. True if it is certain that it never was before.
    pub fn begin(&self, guild: GuildId, job: JobId) -> bool {
        self.with(guild, |it| it.untried.remove(&job))
    }

    /// Whether this process added a job, and its worker has not begun it.
    pub fn is_untried(&self, guild: GuildId, job: JobId) -> bool {
        self.with(guild, |it| it.untried.contains(&job))
    }

    pub fn finish(&self, guild: GuildId, job: JobId) {
        self.with(guild, |it| {
            it.answering.retain(|queued| queued.id != job);
            it.unwritten.finished.insert(job);
        });
    }

    /// Notes the display names in an interaction.
    pub fn saw(&self, guild: GuildId, names: &Names) {
        self.with(guild, |it| it.unwritten.names.extend(names.clone()));
    }

    /// Keeps a second delivery from succeeding, where the refusal could not be stored.
    pub fn refuse(&self, guild: GuildId, interaction: InteractionId) {
        /// The most refusals that are kept. A file that stays damaged is never written, so the oldest make way.
        const KEPT: usize = 1000;
        self.with(guild, |ServerJobs { unwritten: Unwritten { refused, .. }, .. }| {
            refused.insert(interaction);
            if refused.len() > KEPT
                && let Some(&oldest) = refused.iter().min()
            {
                refused.remove(&oldest);
            }
        });
    }

    pub(super) fn was_refused(&self, guild: GuildId, interaction: InteractionId) -> bool {
        self.with(guild, |it| it.unwritten.refused.contains(&interaction))
    }

    /// The jobs that are in the file and not for the worker.
    pub(super) fn taken(&self, guild: GuildId) -> HashSet<JobId> {
        self.with(guild, |it| {
            it.answering.iter().map(|it| it.id).chain(it.unwritten.finished.iter().copied()).collect()
        })
    }

    pub(super) fn unwritten(&self, guild: GuildId) -> Unwritten {
        self.with(guild, |it| it.unwritten.clone())
    }

    pub(super) fn servers_with_unwritten(&self) -> Vec<GuildId> {
        self.servers.lock().iter().filter(|(_, it)| !it.unwritten.is_empty()).map(|(&guild, _)| guild).collect()
    }

    /// Takes note of a commit.
    pub(super) fn committed(&self, guild: GuildId, written: &Unwritten, added: Vec<Queued>) {
        let (answers, others): (Vec<_>, Vec<_>) = added.into_iter().partition(|it| it.job.interaction().is_some());
        self.with(guild, |it| {
            it.unwritten.finished.retain(|job| !written.finished.contains(job));
            it.unwritten.refused.retain(|interaction| !written.refused.contains(interaction));
            it.unwritten.names.retain(|user, name| written.names.get(user) != Some(name));
            it.answering.extend(answers);
            it.untried.extend(others.iter().filter(|it| it.job.key().is_none()).map(|it| it.id));
        });
        if let Some(soonest) = others.iter().map(|it| it.due).min() {
            self.wake(guild, soonest);
        }
    }

    /// Forgets the jobs that were deleted before they were begun, along with any others.
    pub(super) fn forget_untried(&self, guild: GuildId) {
        self.with(guild, |it| it.untried.clear());
    }

    /// Works on what is known of a server's jobs. A server of which there is nothing to know takes no memory.
    fn with<T>(&self, guild: GuildId, work: impl FnOnce(&mut ServerJobs) -> T) -> T {
        let mut servers = self.servers.lock();
        let jobs = servers.entry(guild).or_default();
        let result = work(jobs);
        if jobs.answering.is_empty() && jobs.untried.is_empty() && jobs.unwritten.is_empty() {
            servers.remove(&guild);
        }
        result
    }
}

impl Unwritten {
    pub fn is_empty(&self) -> bool {
        self.finished.is_empty() && self.refused.is_empty() && self.names.is_empty()
    }
}

#[cfg(test)]
mod tests;
