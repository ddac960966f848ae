//! What a job has to work with, and how it says that it is not done.

use crate::actions::Failure;
use crate::app::App;
use crate::discord::api::work_error::WorkError;
use crate::record::{Campaign, ChannelId, GuildId, Timestamp};
use crate::store::{Db, JobId, Place, StoreError};

pub type Result<T> = std::result::Result<T, Unfinished>;

/// The server whose jobs are being run.
pub struct JobContext<'a> {
    pub app: &'a App,
    pub guild: GuildId,
}

/// Why a job stays for another time.
#[derive(Debug, thiserror::Error)]
pub enum Unfinished {
    #[error(transparent)]
    Failed(#[from] WorkError),
    #[error("other jobs come first")]
    GaveWay,
    /// The job needs posts that may have been missed. The inbox wakes the worker once they are read.
    #[error("missed posts are read first")]
    AwaitsPosts,
}

impl JobContext<'_> {
    pub fn now(&self) -> Timestamp {
        self.app.clock.now()
    }

    /// Opens the server's file. Its commands wait while this is held, so it is dropped before any call to Discord.
    pub async fn open(&self) -> Result<Db> {
        Ok(self.app.store.open(self.guild).await?)
    }

    pub async fn begin(&self) -> Result<Db> {
        let mut db = self.open().await?;
        db.begin().await?;
        Ok(db)
    }

    /// Begins a transaction that finishes a job, so that its change is made once, and it can add its own successor.
    pub async fn finishing(&self, job: JobId) -> Result<Db> {
        let mut db = self.begin().await?;
        db.finish_job(job);
        Ok(db)
    }
}

/// Where the bot's own entry is announced: in the news channel, or else the log channel, or else where it was `asked` for, or else in one of the
/// campaign's first channels.
pub async fn place_for(db: &mut Db, campaign: &Campaign, asked: &[ChannelId]) -> Result<Place> {
    const BOUND: usize = 2;
    let bound = db.channels(campaign.id).await?.into_iter().take(BOUND);
    let set = campaign.news_channel.into_iter().chain(campaign.log_channel);
    Ok(Place::in_channels(set.chain(asked.iter().copied()).chain(bound)))
}

impl From<Failure> for Unfinished {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure.into())
    }
}

impl From<StoreError> for Unfinished {
    fn from(error: StoreError) -> Self {
        Self::Failed(error.into())
    }
}
