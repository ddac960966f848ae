//! Whom a session is waiting for: `/waiting`, `/away` and nudges.

use itertools::Itertools;
use jiff::SignedDuration;

use super::PostAccess;
use crate::actions::ledger::watching::queue_nudge;
use crate::actions::ledger::{Draft, queue_announcement};
use crate::actions::session::running::Purpose;
use crate::actions::{CampaignAccess, Recorded, Result};
use crate::record::{self, Campaign, Character, Event, MessageId, Session, Shared, Timestamp, UserId};
use crate::refusal::Refusal;
use crate::store::{Announcement, Db, Place, Topic, TurnTimes};

/// A session as of its GM's latest post.
pub struct Turn {
    pub session: Session,
    pub gm_post: Option<MessageId>,
    pub gm_back_at: Option<Timestamp>,
    /// The party's latest post, if that came later.
    pub last_answer: Option<MessageId>,
    /// The party's characters in play who have a player, but not the GM's own.
    pub members: Vec<Member>,
}

pub struct Member {
    pub character: Character,
    pub player: UserId,
    /// Since when they have been waited for, unless they have posted since the GM.
    pub waited_for_since: Option<Timestamp>,
    /// When they are back, if they are away.
    pub back_at: Option<Timestamp>,
    was_nudged: bool,
}

impl Turn {
    pub async fn of(db: &mut Db, campaign: &Campaign, session: Session, now: Timestamp) -> Result<Self> {
        let marks = match session.channel {
            Some(channel) => db.turn_times(channel).await?,
            None => Default::default(),
        };
        let gms = gms(campaign, &session);
        let mut cast = db.cast(campaign.id, &session.party).await?;
        let people = cast.values().filter_map(|it| it.player).chain(gms.iter().copied()).collect_vec();
        let away = db.absences(&people, now).await?;
        let gm_post = gms.iter().filter_map(|gm| marks.get(gm)).map(|it| it.posted).max().filter(|post| post.0 > 0);

        let mut members = Vec::new();
        let mut last_answer = None;
        for character in session.party.iter().filter_map(|id| cast.remove(id)).filter(Character::is_in_play) {
            let Some(player) = character.player.filter(|player| !gms.contains(player)) else { continue };
            let TurnTimes { posted, joined, nudged_for } = marks.get(&player).copied().unwrap_or_default();
            if gm_post.is_some_and(|post| post < posted) {
                last_answer = last_answer.max(Some(posted));
            }
            members.push(Member {
                character,
                player,
                waited_for_since: gm_post.filter(|&post| post > posted).map(|post| post.max(joined).time()),
                back_at: away.get(&player).copied(),
                was_nudged: gm_post <= Some(nudged_for),
            });
        }
        let gm_back_at = session.starter.and_then(|gm| away.get(&gm).copied());
        Ok(Self { session, gm_post, gm_back_at, last_answer, members })
    }
}

impl Member {
    /// When they are to be nudged, unless they post first.
    fn nudge_at(&self, patience: SignedDuration) -> Option<Timestamp> {
        if self.was_nudged {
            return None;
        }
        Some(self.waited_for_since? + patience).max(self.back_at)
    }
}

/// A session's GMs: whoever started it. If they have been erased, any GM whom the campaign names.
pub(super) fn gms(campaign: &Campaign, session: &Session) -> Vec<UserId> {
    session.starter.map_or_else(|| campaign.staff.users.iter().copied().collect(), |starter| vec![starter])
}

pub async fn waiting(access: &mut CampaignAccess, session: Option<&str>, reading: PostAccess) -> Result<Turn> {
    reading.require_posts()?;
    let session = access.which_session(session, Purpose::Use).await?;
    if session.channel.is_none() {
        return Err(Refusal::SessionHasNoChannel(session.name()).into());
    }
    Turn::of(&mut access.db, &access.campaign, session, access.caller.now).await
}

/// Notes that the caller is away for some days. 0 days ends an absence.
pub async fn away(mut access: CampaignAccess, days: i64) -> Result<Recorded> {
    let user = access.caller.user;
    let until = if days > 0 { Some(access.caller.now + record::days(days)) } else { None };
    let mut draft = access.draft().await?;
    change_absence(&mut access, &mut draft, user, until).await?;
    if draft.changes_nothing() {
        return Err(Refusal::AlreadySo.into());
    }
    access.record(draft, Event::AwaySet).await
}

pub async fn change_absence(
    access: &mut CampaignAccess,
    draft: &mut Draft,
    user: UserId,
    to: Option<Timestamp>,
) -> Result<()> {
    let CampaignAccess { db, caller, campaign, .. } = access;
    let from = db.absences(&[user], caller.now).await?.remove(&user);
    let to = to.filter(|&to| to > caller.now);
    if from != to {
        db.set_absence(campaign.id, user, to).await?;
        draft.note(Shared::Away { user: Some(user), from, to });
    }
    if to < from {
        for campaign in db.campaigns().await? {
            queue_nudge(db, &campaign, caller.now);
        }
    }
    Ok(())
}

/// Queues an announcement for each session that has waited too long for someone, and the next look.
pub async fn nudge(db: &mut Db, campaign: &Campaign, now: Timestamp) -> Result<()> {
    let Some(hours) = campaign.settings.posting.nudge_after_hours else { return Ok(()) };
    let patience = SignedDuration::from_hours(hours);
    for session in db.open_sessions(campaign.id).await? {
        let Turn { session, gm_post, members, .. } = Turn::of(db, campaign, session, now).await?;
        let Some(channel) = session.channel else { continue };
        let Some(gm_post) = gm_post else { continue };
        let times = members.iter().filter_map(|member| Some((member, member.nudge_at(patience)?)));
        let (late, others): (Vec<_>, Vec<_>) = times.partition(|&(_, at)| at <= now);
        if let Some(next) = others.into_iter().map(|(_, at)| at).min() {
            queue_nudge(db, campaign, next);
        }
        if !late.is_empty() {
            let characters = late.iter().map(|(member, _)| member.character.id).collect();
            let topic = Topic::Nudge { session: session.id, gm_post, characters };
            let place = Place::in_channels([channel]);
            queue_announcement(db, Announcement { campaign: campaign.id, topic, place, at: now, copy_to: None });
            let marks = TurnTimes { nudged_for: gm_post, ..TurnTimes::default() };
            let nudged = late.iter().map(|(member, _)| (member.player, marks)).collect_vec();
            db.move_turn_times(campaign.id, channel, nudged).await?;
        }
    }
    Ok(())
}
