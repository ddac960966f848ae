//! Work that must follow a change, or that falls due later. `crate::jobs` carries it out.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::SystemTime;

use itertools::Itertools;
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};
use sqlx::{SqliteConnection, query, query_as};
use strum::EnumCount;

use super::{Db, Result, RoleObstacle, parse};
use crate::language::Language;
use crate::record::{
    Campaign, CampaignId, ChannelId, CharacterId, EntryNo, InteractionId, MessageId, RoleId, Timestamp, UserId, days,
    digest,
};

/// Work that is stored until it is done. A job can be cut off at any point and run again, so each first looks at what
/// is left to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, EnumCount)]
#[serde(rename_all = "kebab-case")]
pub enum Job {
    #[serde(rename = "post")]
    Announcement(Announcement),
    LogCopy(LogCopy),
    Roles(RoleCheck),
    Weekly {
        campaign: CampaignId,
        /// Where its schedule was last changed.
        channels: Vec<ChannelId>,
    },
    /// Pays for the posts of the days that have ended.
    Payday(CampaignId),
    /// Pings whoever a session has waited too long for.
    Nudge(CampaignId),
    /// A notice, which is shown in `/pending` until a GM deals with it, or it falls due.
    Notice(CampaignId, Notice),
    /// Rewrites the file, so that nothing erased is left in it.
    Scrub,
    /// Removes the rows of deleted campaigns, and of imports that were cut off.
    Sweep,
    /// Finishes erasing a user, if that was cut off.
    Forget(Forgetting),
    /// Finishes erasing a character, if that was cut off.
    Erase(ErasedCharacter),
    /// Registers the commands that the server's campaigns use, if Discord has others.
    Commands,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Announcement {
    pub campaign: CampaignId,
    pub topic: Topic,
    pub place: Place,
    pub at: Timestamp,
    /// The log channel, which gets its copy once there is an announcement to link to.
    pub copy_to: Option<ChannelId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, EnumCount)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Entry(EntryNo),
    /// Rewrites the message that shows a sign-up. That is the announcement of `entry`, if there is one.
    SignUp {
        session: EntryNo,
        entry: Option<EntryNo>,
    },
    /// The campaigns of these names were imported.
    CampaignsImported(Vec<String>),
    CampaignDeleted(String, Language),
    RoleObstacle(RoleObstacle),
    GmErased,
    Nudge {
        session: EntryNo,
        gm_post: MessageId,
        characters: Vec<CharacterId>,
    },
    /// Asks players who the names on their copies are. One payday's messages are numbered from 1.
    UnknownNames {
        players: Vec<UserId>,
        part: u32,
    },
}

/// Where an announcement belongs. The default is nowhere.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The interaction whose answer it is, if all goes well.
    pub interaction: Option<InteractionId>,
    /// The channels to try. It goes to the first that takes it.
    pub channels: Vec<ChannelId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogCopy {
    pub campaign: CampaignId,
    pub entry: EntryNo,
    pub log: ChannelId,
    /// Where the change was made.
    pub channels: Vec<ChannelId>,
    #[serde(rename = "post")]
    pub announcement: Option<SentMessage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SentMessage {
    pub channel: ChannelId,
    pub message: MessageId,
}

/// Brings one player's level roles in line with their levels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoleCheck {
    pub player: UserId,
    /// Roles to take away that nothing else in the record ties to them.
    pub former: Vec<RoleId>,
    /// The campaign and the channels of the change that caused it, which are told of an obstacle.
    pub cause: Option<(CampaignId, Vec<ChannelId>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumCount)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    #[serde(rename = "unposted")]
    Unannounced(EntryNo),
    LogClosed(ChannelId),
    RoleObstacle(RoleObstacle),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forgetting {
    pub user: UserId,
    pub characters: Vec<ErasedCharacter>,
}

/// What a deleted character was known by, and the history is to be cleared of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ErasedCharacter {
    pub campaign: CampaignId,
    pub id: CharacterId,
    pub name: String,
    #[serde(default)]
    pub former_names: Vec<String>,
    pub player: Option<UserId>,
    /// The first entry that names them, if any does.
    #[serde(default)]
    pub arrival: Option<EntryNo>,
}

/// A job's id, which is never used twice, and larger for a later job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct JobId(pub i64);

#[derive(Clone, Debug)]
pub struct Queued {
    pub id: JobId,
    pub due: Timestamp,
    pub job: Job,
}

/// The rows of a file's jobs, soonest first.
#[derive(Default)]
pub struct Jobs {
    pub readable: Vec<Queued>,
    pub unreadable: Vec<JobId>,
}

impl Queued {
    /// The earliest time at which the job can have been given its due time. If that is still to come, the clock was
    /// wrong. A notice has none, since running it would take it away.
    pub fn earliest_set(&self) -> Option<Timestamp> {
        let longest_wait = match self.job {
            Job::Notice(..) => return None,
            Job::Announcement(_) | Job::LogCopy(_) | Job::Roles(_) | Job::Sweep | Job::Forget(_) | Job::Erase(_) => {
                SignedDuration::from_hours(1)
            }
            Job::Scrub | Job::Payday(_) | Job::Commands => SignedDuration::from_hours(26),
            Job::Weekly { .. } => days(7) + Campaign::ZONES_APART,
            // A long `/away` can put it off for longer, which costs one early look.
            Job::Nudge(_) => days(60),
        };
        Some(self.due - longest_wait)
    }
}

impl Jobs {
    pub(super) async fn read(connection: &mut SqliteConnection) -> Result<Self> {
        // A body is read as bytes, since a damaged one may not be text.
        let select = query_as("SELECT id, due, CAST(body AS BLOB) FROM jobs ORDER BY due, id");
        let rows: Vec<(i64, i64, Vec<u8>)> = select.fetch_all(connection).await?;
        let mut jobs = Self::default();
        for (id, due, body) in rows {
            match str::from_utf8(&body).ok().and_then(|body| parse(body).ok()) {
                Some(job) => jobs.readable.push(Queued { id: JobId(id), due: Timestamp(due), job }),
                None => jobs.unreadable.push(JobId(id)),
            }
        }
        Ok(jobs)
    }

    /// When the worker is next needed, in a file that nobody has open.
    pub(super) fn due(&self) -> Option<Timestamp> {
        if !self.unreadable.is_empty() || self.readable.iter().any(|it| it.job.is_erasure()) {
            return Some(Timestamp(0));
        }
        self.readable.first().map(|it| it.due)
    }
}

impl Job {
    /// Whether it is the rest of an erasure, which whoever began it finishes unless they are cut off.
    pub fn is_erasure(&self) -> bool {
        matches!(self, Self::Forget(_) | Self::Erase(_))
    }

    /// The key that like jobs share. They become one, which falls due at the earlier time.
    pub(super) fn key(&self) -> Option<i64> {
        match self {
            Self::Announcement(_) | Self::LogCopy(_) | Self::Forget(_) | Self::Erase(_) => None,
            Self::Weekly { campaign, .. } => Some(digest(&("weekly", campaign)).0),
            other => Some(digest(other).0),
        }
    }

    /// The interaction whose answer does this job, if all goes well.
    pub(super) fn interaction(&self) -> Option<InteractionId> {
        if let Self::Announcement(announcement) = self { announcement.place.interaction } else { None }
    }
}

impl Topic {
    /// The entry that it announces.
    pub fn entry(&self) -> Option<EntryNo> {
        match *self {
            Self::Entry(entry) => Some(entry),
            Self::SignUp { entry, .. } => entry,
            _ => None,
        }
    }
}

impl Place {
    pub fn in_channels(channels: impl IntoIterator<Item = ChannelId>) -> Self {
        Self { interaction: None, channels: channels.into_iter().unique().collect() }
    }
}

impl JobId {
    pub fn next() -> Self {
        // Counting from the nanosecond of the start keeps clear of earlier runs, and of the host's commands.
        static NEXT: LazyLock<AtomicI64> =
            LazyLock::new(|| (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as i64).into());
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl Db {
    /// The jobs that are neither finished nor in an interaction's hands, soonest first.
    pub async fn open_jobs(&mut self) -> Result<Vec<Queued>> {
        Ok(self.all_open_jobs().await?.readable)
    }

    /// The open jobs that this process added, and has not left to its worker yet.
    pub async fn jobs_in_hand(&mut self) -> Result<Vec<Queued>> {
        let mut jobs = self.open_jobs().await?;
        jobs.retain(|it| self.schedule().is_untried(self.guild(), it.id));
        Ok(jobs)
    }

    /// The [open jobs](Self::open_jobs), with the rows that cannot be read.
    pub async fn all_open_jobs(&mut self) -> Result<Jobs> {
        let taken = self.schedule().taken(self.guild());
        let mut jobs = Jobs::read(self.sql().await?).await?;
        jobs.readable.retain(|it| !taken.contains(&it.id));
        Ok(jobs)
    }

    /// A campaign's notices, oldest first.
    pub async fn notices(&mut self, campaign: CampaignId) -> Result<Vec<(JobId, Notice)>> {
        let select = query_as(
            "SELECT id, body -> '$.notice[1]' FROM jobs
             WHERE iif(json_valid(body), body ->> '$.notice[0]' = ? AND body -> '$.notice[1]' NOT NULL, false)
             ORDER BY id",
        );
        let rows: Vec<(i64, String)> = select.bind(campaign.0).fetch_all(self.sql().await?).await?;
        Ok(rows.into_iter().filter_map(|(id, notice)| Some((JobId(id), parse(&notice).ok()?))).collect())
    }

    /// When a job that is stored once falls due, if it is stored.
    pub async fn due_time(&mut self, job: &Job) -> Result<Option<Timestamp>> {
        let select = sqlx::query_scalar("SELECT due FROM jobs WHERE key = ?").bind(job.key());
        Ok(select.fetch_optional(self.sql().await?).await?.map(Timestamp))
    }

    pub async fn drop_role_checks(&mut self, player: UserId) -> Result<()> {
        query("DELETE FROM jobs WHERE iif(json_valid(body), body ->> '$.roles.player' = ?, false)")
            .bind(player.to_string())
            .execute(self.sql().await?)
            .await?;
        Ok(())
    }

    pub async fn drop_log_copies(&mut self, campaign: CampaignId, log: ChannelId) -> Result<()> {
        let delete = query(
            "DELETE FROM jobs
             WHERE iif(json_valid(body), body ->> '$.log-copy.campaign' = ? AND body ->> '$.log-copy.log' = ?, false)",
        );
        delete.bind(campaign.0).bind(log.to_string()).execute(self.sql().await?).await?;
        Ok(())
    }
}
