//! Looking after the data folder as a whole: what each file has due, removed servers, idle files and backups.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};

use super::backup_days::BackupDays;
use super::{backups, removals, timekeeping};
use crate::actions;
use crate::app::App;
use crate::config::Shards;
use crate::discord::offered;
use crate::record::GuildId;
use crate::store::{FileSummary, Store};

const ROUND: Duration = Duration::from_secs(60);
/// The least time between rounds, however often the bot joins and leaves servers.
const PAUSE: Duration = Duration::from_secs(1);
const TIDY: Duration = Duration::from_secs(20);
/// The wait after a backup has failed as a whole.
const BACKUP_RETRY: Duration = Duration::from_secs(3600);

pub struct Upkeep {
    pub shards: Shards,
    pub backup_dir: Option<PathBuf>,
    pub erase_after_removal_days: Option<u32>,
}

impl Upkeep {
    /// Does all the upkeep, until it is dropped.
    pub async fn run(&self, app: &App) {
        tokio::join!(
            self.make_rounds(app),
            self.back_up(app),
            tidy(app),
            timekeeping::follow_jumps(app),
            timekeeping::wake_misdated(app, self.shards)
        );
    }

    /// Makes a round each minute, and when the bot joins or leaves a server. Each also finds the files that the host
    /// has imported into, restored or moved here, and those gone.
    async fn make_rounds(&self, app: &App) {
        let mut failing = HashSet::new();
        let mut pause = Duration::ZERO;
        loop {
            app.servers.begin_review();
            if let Err(error) = app.background.track_future(self.make_round(app, &mut failing)).await {
                tracing::error!("The data folder cannot be listed: {error}");
            }
            sleep(pause).await;
            pause = PAUSE;
            let _ = timeout(ROUND, app.servers.changed()).await;
        }
    }

    /// Looks after each server. It opens only the files that have changed since they were summed up, one at a time.
    async fn make_round(&self, app: &App, failing: &mut HashSet<GuildId>) -> io::Result<()> {
        let store = app.store.clone();
        let shards = self.shards;
        let list = move || {
            store.register_guilds()?;
            let ours = store.guilds()?.into_iter().filter(|&guild| shards.serve(guild));
            let mut files: Vec<_> = ours.map(|guild| (guild, store.summary(guild))).collect();
            // What is known comes first, and then the files that a kill left open.
            files.sort_by_cached_key(|(guild, summary)| summary.is_none().then(|| store.stamp(*guild).is_some()));
            io::Result::Ok(files)
        };
        for (guild, known) in spawn_blocking(list).await?? {
            match self.look_after(app, guild, known).await {
                Ok(()) => {
                    failing.remove(&guild);
                }
                Err(error) => {
                    if failing.insert(guild) {
                        tracing::error!("Server {guild}: {error}");
                    }
                }
            }
            tokio::task::coop::consume_budget().await;
        }
        Ok(())
    }

    /// Tells the worker what a server has due, and reviews whether the bot is still in it.
    async fn look_after(&self, app: &App, guild: GuildId, known: Option<FileSummary>) -> actions::Result<()> {
        let due = match known {
            Some(summary) => summary.due,
            // The worker was told as it was opened, and is by each commit.
            None if app.store.is_open(guild) => None,
            None => app.store.sum_up(guild).await?.due,
        };
        if let Some(due) = due {
            app.store.schedule().wake(guild, due);
        }
        if offered::are_behind(app, guild) {
            app.store.schedule().wake_unhurried(guild);
        }
        if let Some(is_member) = app.servers.is_member(self.shards.of(guild), guild) {
            removals::review(app, guild, is_member, self.erase_after_removal_days).await?;
        }
        Ok(())
    }

    async fn back_up(&self, app: &App) {
        let Some(folder) = &self.backup_dir else { return };
        loop {
            let was_confirmed = app.clock.is_confirmed();
            let wait = match app.background.track_future(backups::back_up(&app.store, folder, &app.clock)).await {
                Ok(()) => ROUND,
                Err(error) => {
                    tracing::error!("No backup was made in {}: {error:#}", folder.display());
                    BACKUP_RETRY
                }
            };
            tokio::select! {
                () = sleep(wait) => {}
                () = app.clock.until_confirmed(), if !was_confirmed => {}
            }
        }
    }
}

/// Tells the store of every server that should have a file in it. With no `shards`, none belongs to another process.
pub fn recall_servers(store: &Store, backup_dir: Option<&Path>, shards: Option<Shards>) -> io::Result<()> {
    let backed_up = match backup_dir {
        // Backups that cannot be listed are reported as the next is made.
        Some(folder) => BackupDays::in_folder(folder).and_then(|days| days.guilds()).unwrap_or_default(),
        None => Vec::new(),
    };
    store.recall(backed_up, |guild| shards.is_none_or(|shards| shards.serve(guild)))
}

async fn tidy(app: &App) {
    loop {
        sleep(TIDY).await;
        app.store.tidy().await;
    }
}
