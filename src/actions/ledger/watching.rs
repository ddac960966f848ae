//! What an entry, or an import, means for the posts to come.

use jiff::SignedDuration;

use super::Ledger;
use crate::actions::{EntryContext, Result};
use crate::limits;
use crate::record::{
    Campaign, Change, Event, MessageId, Session, SessionState, Setting, Shared, Timestamp, UserId, days,
};
use crate::store::{Db, Job, TurnTimes};

/// How long a payday waits after the day's end, for its last posts to arrive.
const GRACE: SignedDuration = SignedDuration::from_secs(2);

/// Updates what is watched, and queues paydays and nudges, after an entry. Most entries need none of that, and cost no
/// query here.
pub async fn follow(ledger: &mut Ledger<'_>, EntryContext { entry, cast, session, .. }: &EntryContext) -> Result<()> {
    let db = &mut *ledger.db;
    let campaign = &*ledger.campaign;
    let now = ledger.now;
    let moves_places = |shared: &Shared| {
        use SessionState::Open;
        matches!(shared, Shared::Rate { .. } | Shared::Session { from: Open, .. } | Shared::Session { to: Open, .. })
    };
    let moves_people =
        |change: &Change| matches!(change, Change::Player { .. } | Change::Presence { .. } | Change::Status { .. });
    let has_other_people = matches!(entry.event, Event::GmChanged { .. })
        || entry.parts.iter().flat_map(|part| &part.changes).any(moves_people);
    if entry.shared.iter().any(moves_places) || matches!(entry.event, Event::SessionMoved { .. }) {
        // An ended session's turns stay for a while, since its end can be undone.
        let is_new_here = matches!(entry.event, Event::SessionStarted { .. } | Event::SessionMoved { .. });
        let taken = session.as_ref().filter(|_| is_new_here).and_then(|session| session.channel);
        db.forget_turns(taken, MessageId::first_at(now - days(limits::CATCH_UP_DAYS))).await?;
        queue_nudge(db, campaign, now);
        db.rewatch().await?;
    } else if has_other_people && db.is_watched() {
        db.rewatch().await?;
        queue_nudge(db, campaign, now);
    }

    let mut joining = Vec::new();
    for shared in &entry.shared {
        match shared {
            Shared::Setting { setting: Setting::NudgeAfter, .. } => queue_nudge(db, campaign, now),
            Shared::Setting { setting: Setting::TimeZone, .. } if db.is_watched() => queue_payday(db, campaign, now),
            Shared::Joined { character, .. } => joining.extend(cast.get(character).and_then(|it| it.player)),
            _ => {}
        }
    }
    match session {
        Some(session) if entry.event == Event::PartyChanged => note_joining(db, campaign, session, joining, now).await,
        _ => Ok(()),
    }
}

/// Starts watching campaigns that have just been imported and given their channel, and queues their paydays.
pub async fn adopt(db: &mut Db, campaigns: &[Campaign], now: Timestamp) -> Result<()> {
    for campaign in campaigns {
        if !db.carried_pay(campaign.id).await?.is_empty() || !db.posters_in(campaign.id).await?.is_empty() {
            queue_payday(db, campaign, now);
        }
    }
    Ok(db.rewatch().await?)
}

/// Queues the pay for posts at the end of the day in which a moment lies.
pub fn queue_payday(db: &mut Db, campaign: &Campaign, within: Timestamp) {
    db.add_job(Job::Payday(campaign.id), campaign.settings.end_of_day(within) + GRACE);
}

/// Notes when players joined a session. Whoever joins late is waited for from then on.
async fn note_joining(
    db: &mut Db,
    campaign: &Campaign,
    session: &Session,
    players: Vec<UserId>,
    now: Timestamp,
) -> Result<()> {
    let Some(channel) = session.channel else { return Ok(()) };
    let times = TurnTimes { joined: MessageId::first_at(now), ..TurnTimes::default() };
    queue_nudge_after(db, campaign, now);
    Ok(db.move_turn_times(campaign.id, channel, players.into_iter().map(|player| (player, times))).await?)
}

/// Queues a look at the campaign's sessions, if it nudges at all.
pub fn queue_nudge(db: &mut Db, campaign: &Campaign, at: Timestamp) {
    if campaign.settings.posting.nudge_after_hours.is_some() {
        db.add_job(Job::Nudge(campaign.id), at);
    }
}

/// Queues a nudge for when a wait that begins at `start` has grown long.
pub fn queue_nudge_after(db: &mut Db, campaign: &Campaign, start: Timestamp) {
    let hours = campaign.settings.posting.nudge_after_hours.unwrap_or_default();
    queue_nudge(db, campaign, start + SignedDuration::from_hours(hours));
}
