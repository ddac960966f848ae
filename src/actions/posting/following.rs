//! What an entry, or an import, means for the posts to come.

use super::{paying, turns};
use crate::actions::ledger::Ledger;
use crate::actions::{EntryContext, Result};
use crate::limits;
use crate::record::{Campaign, Change, Event, MessageId, SessionState, Setting, Shared, Timestamp};
use crate::store::Db;

/// Most entries mean nothing, and cost no query here.
pub async fn follow(ledger: &mut Ledger<'_>, EntryContext { entry, cast, session, .. }: &EntryContext) -> Result<()> {
    let (db, campaign, now) = (&mut *ledger.db, &*ledger.campaign, ledger.now);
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
        db.forget_turns(taken, MessageId::first_at(now.plus_days(-limits::CATCH_UP_DAYS))).await?;
        turns::queue(db, campaign, now);
        db.rewatch().await?;
    } else if has_other_people && db.is_watched() {
        db.rewatch().await?;
        turns::queue(db, campaign, now);
    }

    let mut joining = Vec::new();
    for shared in &entry.shared {
        match shared {
            Shared::Setting { setting: Setting::NudgeAfter, .. } => turns::queue(db, campaign, now),
            Shared::Setting { setting: Setting::TimeZone, .. } if db.is_watched() => paying::queue(db, campaign, now),
            Shared::Joined { character, .. } => joining.extend(cast.get(character).and_then(|it| it.player)),
            _ => {}
        }
    }
    match session {
        Some(session) if entry.event == Event::PartyChanged => {
            turns::note_joining(db, campaign, session, joining, now).await
        }
        _ => Ok(()),
    }
}

/// For campaigns that have just been imported, and given their channel.
pub async fn adopt(db: &mut Db, campaigns: &[Campaign], now: Timestamp) -> Result<()> {
    for campaign in campaigns {
        if !db.carried_xp(campaign.id).await?.is_empty() {
            paying::queue(db, campaign, now);
        }
    }
    Ok(db.rewatch().await?)
}
