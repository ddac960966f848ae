//! What becomes of a change's announcement: its copy in the log channel, or else a notice for the GM.

use itertools::Itertools;
use jiff::SignedDuration;

use super::{Detail, EntryContext, Recorded, queue_announcement};
use crate::actions::{CampaignAccess, Result};
use crate::record::{Campaign, CampaignId, Cast, EntryNo, GuildId, Timestamp, days};
use crate::refusal::Refusal;
use crate::store::{Announcement, Db, Job, JobId, LogCopy, Notice, SentMessage, Store, Topic};

const NOTICE_LIFE: SignedDuration = days(90);
/// The most notices that a campaign keeps. The oldest make way.
const NOTICES_KEPT: usize = 100;
/// The most changes that `/pending` names.
const UNANNOUNCED_SHOWN: usize = 3;

/// What the bot could not do by itself.
#[derive(Default)]
pub struct Notices {
    /// The oldest changes that no channel took.
    pub unannounced: Vec<EntryContext>,
    pub more_unannounced: usize,
    pub others: Vec<Notice>,
}

/// Ends an announcement's job. `sent` is None if no channel took it. Unless something follows, this writes nothing yet.
pub async fn conclude(
    store: &Store,
    guild: GuildId,
    job: JobId,
    announcement: &Announcement,
    sent: Option<SentMessage>,
) -> Result<()> {
    let log = announcement.copy_to.filter(|&log| sent.is_none_or(|it| it.channel != log));
    let notice = match announcement.topic {
        _ if sent.is_some() || announcement.place.channels.is_empty() => None,
        Topic::Entry(entry) => Some(Notice::Unannounced(entry)),
        Topic::RoleObstacle(obstacle) => Some(Notice::RoleObstacle(obstacle)),
        Topic::CampaignsImported(_)
        | Topic::CampaignDeleted(..)
        | Topic::GmErased
        | Topic::SignUp { .. }
        | Topic::Nudge { .. }
        | Topic::UnknownNames { .. } => None,
    };
    if log.is_some() || notice.is_some() {
        let mut db = store.open(guild).await?;
        let campaign = announcement.campaign;
        db.begin().await?;
        db.finish_job(job);
        if let Some((log, entry)) = log.zip(announcement.topic.entry()) {
            let channels = announcement.place.channels.clone();
            db.add_job(Job::LogCopy(LogCopy { campaign, entry, log, channels, announcement: sent }), announcement.at);
        }
        if let Some(notice) = notice {
            add_notice(&mut db, campaign, notice, announcement.at).await?;
        }
        db.commit().await?;
    }
    store.schedule().finish(guild, job);
    Ok(())
}

pub async fn add_notice(db: &mut Db, campaign: CampaignId, notice: Notice, now: Timestamp) -> Result<()> {
    for (job, _) in db.notices(campaign).await?.into_iter().rev().skip(NOTICES_KEPT - 1) {
        db.finish_job(job);
    }
    db.add_job(Job::Notice(campaign, notice), now + NOTICE_LIFE);
    Ok(())
}

impl Recorded {
    /// Loads an entry for an announcement that comes late, with the steps that are open by now. None if it has been
    /// erased.
    pub async fn load(db: &mut Db, campaign: &Campaign, number: EntryNo) -> Result<Option<Self>> {
        let Some(entry) = db.entry(campaign.id, number).await? else { return Ok(None) };
        let pools = db.pools_of(campaign.id, &entry.characters().collect_vec()).await?;
        let workings = db.workings(campaign, std::slice::from_ref(&entry)).await?;
        let context = EntryContext { workings, ..EntryContext::load(db, campaign, entry).await? };
        Ok(Some(Self { context, before: Cast::new(), pools, detail: Detail::None, left_out: Vec::new() }))
    }
}

impl CampaignAccess {
    pub async fn notices(&mut self) -> Result<Notices> {
        let mut notices = Notices::default();
        for (_, notice) in self.db.notices(self.campaign.id).await? {
            match notice {
                Notice::Unannounced(_) if notices.unannounced.len() == UNANNOUNCED_SHOWN => {
                    notices.more_unannounced += 1
                }
                Notice::Unannounced(entry) => {
                    if let Some(recorded) = Recorded::load(&mut self.db, &self.campaign, entry).await? {
                        notices.unannounced.push(recorded.context);
                    }
                }
                other => notices.others.push(other),
            }
        }
        Ok(notices)
    }

    /// Takes notices away with the commit, and returns whether there were any.
    pub async fn dismiss(&mut self, is_dealt_with: impl Fn(Notice) -> bool) -> Result<bool> {
        let mut notices = self.db.notices(self.campaign.id).await?;
        notices.retain(|&(_, notice)| is_dealt_with(notice));
        for &(job, _) in &notices {
            self.db.finish_job(job);
        }
        Ok(!notices.is_empty())
    }

    /// Makes the answer to this interaction the announcement of a change that no channel took.
    pub async fn announce_here(mut self, entry: EntryNo) -> Result<Recorded> {
        self.require_gm()?;
        if !self.dismiss(|notice| notice == Notice::Unannounced(entry)).await? {
            return Err(Refusal::Settled.into());
        }
        let recorded =
            Recorded::load(&mut self.db, &self.campaign, entry).await?.ok_or(Refusal::UnknownEntry(entry))?;
        let announcement = Announcement {
            campaign: self.campaign.id,
            topic: Topic::Entry(entry),
            place: self.caller.place(),
            at: self.caller.now,
            copy_to: None,
        };
        queue_announcement(&mut self.db, announcement);
        self.db.commit().await?;
        Ok(recorded)
    }
}
