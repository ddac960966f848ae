//! Work that no interaction is waiting for: late posts, log copies, level roles, and whatever falls due.
//!
//! A [`Job`] is a row in its server's file, stored in the transaction that causes it. The `worker` runs each server's
//! jobs as they fall due, and `upkeep` looks after the data folder as a whole. People's posts are written in
//! `batches`, and `catch_up` reads those that were missed.

mod backup_days;
mod backups;
pub mod batches;
pub mod catch_up;
mod log_copies;
mod outbox;
mod posting;
mod posts;
mod removals;
mod roles;
mod sweep;
mod timekeeping;
mod unreadable;
pub mod upkeep;
mod weekly;
pub mod worker;

use std::time::Duration;

use tokio::time::Instant;

use crate::actions::Failure;
use crate::actions::history::{erasure, forgetting};
use crate::app::App;
use crate::discord::api::rest::RestError;
use crate::discord::inbox::InboxError;
use crate::record::{Campaign, ChannelId, GuildId, Timestamp};
use crate::store::{Db, Job, JobId, Place, Queued, StoreError};
use outbox::Outbox;

/// After this long, a server's role changes make way for its other jobs, and for other servers.
const ROLES_TIME: Duration = Duration::from_secs(1);

type Result<T> = std::result::Result<T, Postponed>;

/// One run through the jobs that a server has due.
struct Pass<'a> {
    app: &'a App,
    guild: GuildId,
    outbox: Outbox<'a>,
    started: Instant,
    /// Discord has failed a call about roles, so the rest wait too.
    roles_are_down: bool,
}

/// Why a job stays for another time.
#[derive(Debug, thiserror::Error)]
enum Postponed {
    #[error(transparent)]
    Discord(#[from] RestError),
    #[error(transparent)]
    Own(#[from] Failure),
    #[error("other jobs come first")]
    GaveWay,
    /// The inbox wakes the worker again.
    #[error("missed posts are read first")]
    Held,
}

/// A job that returns without a setback is finished.
async fn run(pass: &mut Pass<'_>, Queued { id, job, .. }: &Queued) -> Result<()> {
    match job {
        Job::Announcement(post) => posts::post(pass, *id, post).await,
        Job::LogCopy(copy) => log_copies::copy(pass, *id, copy).await,
        Job::Roles(_) if pass.started.elapsed() > ROLES_TIME => Err(Postponed::GaveWay),
        Job::Roles(check) => roles::follow(pass, *id, check).await,
        Job::Weekly { campaign, channels } => weekly::pay(pass, *id, *campaign, channels).await,
        Job::Payday(campaign) => posting::pay(pass, *campaign).await,
        Job::Nudge(campaign) => posting::nudge(pass, *campaign).await,
        Job::Forget(user) => Ok(forgetting::finish(&mut pass.begin().await?, *id, user, pass.now()).await?),
        Job::Erase(character) => Ok(erasure::finish(&mut pass.begin().await?, *id, character, pass.now()).await?),
        Job::Sweep => sweep::sweep(pass, *id).await,
        Job::Notice(..) => Ok(()),
        Job::Scrub => Ok(pass.open().await?.scrub().await?),
    }
}

/// Where the bot's own entry is posted: in the log channel, or else where it was `asked` for, or else in one of the
/// campaign's first channels.
async fn place_for(db: &mut Db, campaign: &Campaign, asked: &[ChannelId]) -> Result<Place> {
    const BOUND: usize = 2;
    let bound = db.channels(campaign.id).await?.into_iter().take(BOUND);
    Ok(Place::in_channels(campaign.log_channel.into_iter().chain(asked.iter().copied()).chain(bound)))
}

impl<'a> Pass<'a> {
    fn new(app: &'a App, guild: GuildId) -> Self {
        Self { app, guild, outbox: Outbox::new(app, guild), started: Instant::now(), roles_are_down: false }
    }

    fn now(&self) -> Timestamp {
        self.app.clock.now()
    }

    /// The server's commands wait while this is held, so it is dropped before any call to Discord.
    async fn open(&self) -> Result<Db> {
        Ok(self.app.store.open(self.guild).await?)
    }

    async fn begin(&self) -> Result<Db> {
        let mut db = self.open().await?;
        db.begin().await?;
        Ok(db)
    }

    /// A transaction that finishes a job, so that its change is made once, and it can add its own successor.
    async fn finishing(&self, job: JobId) -> Result<Db> {
        let mut db = self.begin().await?;
        db.finish_job(job);
        Ok(db)
    }
}

impl From<StoreError> for Postponed {
    fn from(error: StoreError) -> Self {
        Self::Own(error.into())
    }
}

impl From<InboxError> for Postponed {
    fn from(error: InboxError) -> Self {
        match error {
            InboxError::Discord(error) => error.into(),
            InboxError::Own(failure) => failure.into(),
        }
    }
}
