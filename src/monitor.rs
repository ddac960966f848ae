//! Asking a running bot whether it has caught up, so that a test in its process need not guess how long that takes.

use std::sync::{Arc, Weak};

use crate::app::App;
use crate::record::GuildId;
use crate::store::Job;

/// A view of a bot in this process. It does none of the bot's work, and keeps nothing of it alive.
#[derive(Clone, Default)]
pub struct Monitor(Weak<App>);

impl Monitor {
    pub(crate) fn of(app: &Arc<App>) -> Self {
        Self(Arc::downgrade(app))
    }

    /// Whether the latest event that the bot had no use for was of this kind. A shard's events are taken in order, so
    /// one of a made-up kind shows that all before it have been heard.
    pub fn last_ignored(&self, kind: &str) -> bool {
        self.0.upgrade().is_some_and(|app| *app.last_ignored_event.lock() == kind)
    }

    /// Has the bot read the machine's clock now, as it does twice a second anyway.
    pub fn read_clock(&self) {
        if let Some(app) = self.0.upgrade() {
            app.clock.look_again();
            app.store.schedule().look_again();
        }
    }

    /// Whether a server's commands are due to be compared with its campaigns, or are being registered.
    pub async fn is_registering(&self, guild: GuildId) -> bool {
        let Some(app) = self.0.upgrade() else { return false };
        let jobs = async { app.store.open(guild).await?.open_jobs().await };
        jobs.await.is_ok_and(|jobs| jobs.iter().any(|it| it.job == Job::Commands && it.due <= app.clock.now()))
    }

    /// Whether the bot is running, and has nothing in hand and nothing due. Work that has failed, and waits for its
    /// next attempt, is not due.
    pub fn is_idle(&self) -> bool {
        let Some(app) = self.0.upgrade() else { return false };
        let has_work_in_hand = !app.work.is_empty() || !app.background.is_empty();
        let has_job_due = app.store.schedule().next_time().is_some_and(|at| at <= app.clock.now());
        !has_work_in_hand
            && !has_job_due
            && !app.store.schedule().has_unhurried()
            && !app.clock.has_jumped()
            && app.inbox.is_idle()
            && app.servers.are_reviewed()
    }
}
