//! The jobs that must follow a change, which are stored in its own transaction.

use itertools::Itertools;
use jiff::SignedDuration;

use super::{Ledger, Recorded, add_notice, watching};
use crate::actions::Result;
use crate::record::{Actor, Campaign, CampaignId, Change, ChannelId, Entry, Event, Session, Shared, Timestamp, UserId};
use crate::store::{Announcement, Db, Job, Notice, Place, RoleCheck, Topic};

/// How long Discord takes a first answer for. After that, none that was on its way can still arrive.
pub const ANSWER_WINDOW: SignedDuration = SignedDuration::from_secs(4);

impl Ledger<'_> {
    /// Queues the jobs that an entry calls for. `former` is the campaign as it was, if the entry changed it.
    pub(super) async fn follow(&mut self, recorded: &Recorded, former: Option<&Campaign>, topic: Topic) -> Result<()> {
        let campaign = &*self.campaign;
        let entry = &recorded.context.entry;
        let copy_to = match entry.event {
            // A new log channel has had its first line, and the one that it replaces is told why the copies end.
            Event::LogChannelSet { .. } => former.and_then(|it| it.log_channel).filter(|_| self.actor != Actor::Bot),
            _ => campaign.log_channel,
        };
        let place = self.place.clone();
        queue_announcement(self.db, Announcement { campaign: campaign.id, topic, place, at: self.now, copy_to });
        // A campaign that the host imported has no channel at first.
        if self.actor == Actor::Bot && self.place.channels.is_empty() {
            add_notice(self.db, campaign.id, Notice::Unannounced(entry.number), self.now).await?;
        }

        let players = match entry.event {
            Event::LevelRoleSet { .. } => self.db.role_candidates(campaign.id).await?,
            _ if campaign.level_roles.is_empty() => Vec::new(),
            _ if former.is_some_and(|it| it.gives_roles_unlike(campaign)) => {
                self.db.role_candidates(campaign.id).await?
            }
            _ => players_moved(recorded),
        };
        queue_roles(self.db, players, campaign.id, &self.place, self.now);

        let changes_currency = entry.shared.iter().any(|shared| matches!(shared, Shared::Currency { .. }));
        if former.is_some_and(|it| changes_currency || it.settings.time_zone != campaign.settings.time_zone) {
            queue_weekly(self.db, campaign, &self.place.channels);
        }
        watching::follow(self, &recorded.context).await
    }

    /// Queues the rewriting of each sign-up that an entry has changed, unless its own announcement is sure to do that.
    pub(super) async fn follow_sign_ups(
        &mut self,
        entry: &Entry,
        sessions: &[Session],
        is_rewritten: bool,
    ) -> Result<()> {
        for session in sessions.iter().filter(|it| it.message.is_some()) {
            if is_rewritten {
                // Two answers that are on their way at once may reach Discord in either order.
                let is_rival = |job: &Job| match job {
                    Job::Announcement(Announcement { topic: Topic::SignUp { session: same, entry }, .. }) => {
                        *same == session.id && entry.is_some()
                    }
                    _ => false,
                };
                if self.db.open_jobs().await?.iter().any(|it| is_rival(&it.job)) {
                    self.queue_rewrite(session, self.now + SignedDuration::from_secs(1));
                }
            } else if session.sign_up || entry.shared.iter().any(|it| matches!(it, Shared::SignUp { .. })) {
                self.queue_rewrite(session, self.now);
            }
        }
        Ok(())
    }

    pub fn queue_rewrite(&mut self, session: &Session, at: Timestamp) {
        let topic = Topic::SignUp { session: session.id, entry: None };
        let place = Place::in_channels(session.message.map(|(channel, _)| channel));
        queue_announcement(self.db, Announcement { campaign: self.campaign.id, topic, place, at, copy_to: None });
    }
}

/// Queues the jobs for whole campaigns that have just been stored, which is no entry of theirs.
pub fn imported(db: &mut Db, campaigns: &[Campaign], place: Place, now: Timestamp) {
    for campaign in campaigns {
        queue_weekly(db, campaign, &place.channels);
    }
    if let Some(first) = campaigns.first() {
        let topic = Topic::CampaignsImported(campaigns.iter().map(|it| it.name.clone()).collect());
        queue_announcement(db, Announcement { campaign: first.id, topic, place, at: now, copy_to: None });
    }
}

/// Queues the jobs for a campaign that is about to be deleted.
pub async fn deleted(db: &mut Db, campaign: &Campaign, place: Place, now: Timestamp) -> Result<()> {
    db.queue_commands();
    if !campaign.level_roles.is_empty() {
        let players = db.role_candidates(campaign.id).await?;
        queue_roles(db, players, campaign.id, &place, now);
    }
    let topic = Topic::CampaignDeleted(campaign.name.clone(), campaign.settings.language);
    let log = Place::in_channels(campaign.log_channel.filter(|log| place.channels.first() != Some(log)));
    for place in [place, log] {
        queue_announcement(
            db,
            Announcement { campaign: campaign.id, topic: topic.clone(), place, at: now, copy_to: None },
        );
    }
    Ok(())
}

pub fn queue_announcement(db: &mut Db, announcement: Announcement) {
    if !announcement.place.channels.is_empty() || announcement.copy_to.is_some() {
        let due =
            if announcement.place.interaction.is_some() { announcement.at + ANSWER_WINDOW } else { announcement.at };
        db.add_job(Job::Announcement(announcement), due);
    }
}

pub fn queue_roles(
    db: &mut Db,
    players: impl IntoIterator<Item = UserId>,
    campaign: CampaignId,
    place: &Place,
    now: Timestamp,
) {
    for player in players {
        let cause = Some((campaign, place.channels.clone()));
        db.add_job(Job::Roles(RoleCheck { player, former: Vec::new(), cause }), now);
    }
}

pub fn queue_weekly(db: &mut Db, campaign: &Campaign, channels: &[ChannelId]) {
    if let Some(due) = campaign.next_weekly_pay() {
        db.add_job(Job::Weekly { campaign: campaign.id, channels: channels.to_vec() }, due);
    }
}

/// Those whose highest level the entry may have moved.
fn players_moved(Recorded { context, before, .. }: &Recorded) -> Vec<UserId> {
    let matters = |change: &Change| {
        matches!(change, Change::Level { .. } | Change::Status { .. } | Change::Presence { .. } | Change::Player { .. })
    };
    let moved = context.entry.parts.iter().filter(|part| part.changes.iter().any(matters));
    let versions = moved.flat_map(|part| [before, &context.cast].map(|cast| cast.get(&part.character)));
    versions.flatten().filter_map(|character| character.player).unique().collect()
}
