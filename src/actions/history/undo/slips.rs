//! What a player may undo without a GM: a slip of their own, or a gift that they were given.

use super::plan::Plan;
use crate::actions::session::seating::SignUp;
use crate::actions::{CampaignAccess, Result};
use crate::limits;
use crate::record::{Act, Actor, Entry, Event, Undoer};
use crate::refusal::{NotASlip, Refusal};
use crate::store::Selection;

/// Among how many of a player's entries their latest action is looked for.
const LOOK_BACK: u32 = 5;

/// The plan that undoes an entry, if it is a slip.
pub async fn plan(access: &mut CampaignAccess, entry: Entry) -> Result<Plan> {
    check_entry(access, &entry).await?;
    let plan = Plan::make(access, entry).await?;
    check_plan(access, &plan).await?;
    Ok(plan)
}

/// Refuses an entry that is plainly no slip, before any work is spent on a plan.
async fn check_entry(access: &mut CampaignAccess, entry: &Entry) -> Result<()> {
    let campaign = access.campaign.id;
    let user = access.caller.user;
    let own = access.db.characters_of(campaign, user).await?;
    let is_own = |id| own.iter().any(|character| character.id == id);
    let why = if entry.event.undoer() == Undoer::Receiver {
        let is_receiver = entry.characters().last().is_some_and(is_own);
        if is_receiver { None } else { Some(NotASlip::Gift) }
    } else if entry.actor != Actor::User(user) {
        Some(NotASlip::NotTheirs)
    } else if !entry.dice.is_empty() {
        Some(NotASlip::RolledDice)
    } else if entry.event.undoer() != Undoer::Player || !entry.characters().all(is_own) {
        Some(NotASlip::NotTheirs)
    } else if entry.event.act() == Act::Purchase && is_in_play(access, entry).await? {
        Some(NotASlip::InSession)
    } else {
        // Choosing a default character changes no sheet, and cannot be undone to get past it.
        let latest = access.db.latest(campaign, Selection::By(user), None, LOOK_BACK).await?;
        let latest = latest.iter().find(|it| it.event != Event::Favoured).map(|it| it.number);
        if latest == Some(entry.number) { None } else { Some(NotASlip::NotLatest) }
    };
    if let Some(why) = why {
        return Err(refusal(entry, why).into());
    }
    if access.caller.now - entry.at > limits::SLIP_WINDOW {
        return Err(refusal(entry, NotASlip::TooOld).into());
    }
    Ok(())
}

/// Whether its character is in an open session, and so may have played with what they bought.
async fn is_in_play(access: &mut CampaignAccess, entry: &Entry) -> Result<bool> {
    let open = access.db.open_sessions(access.campaign.id).await?;
    Ok(entry.characters().any(|id| open.iter().any(|session| session.party.contains(&id))))
}

/// Refuses a plan if other entries rest on its target, or if it is a way round a sign-up that has closed or filled.
async fn check_plan(access: &mut CampaignAccess, plan: &Plan) -> Result<()> {
    let entry = &plan.entries[&plan.target];
    let mut is_free = plan.entries.len() == 1;
    if let Some(session) = entry.session.filter(|_| entry.event == Event::PartyChanged) {
        let now = plan.state.session(session);
        let then = plan.reverted.session(session);
        let sign_up = SignUp::load(&mut access.db, &access.campaign, now.clone()).await?;
        let has_seat = then.party.len() <= now.party.len() || sign_up.free_seats() > 0;
        is_free &= sign_up.is_open && has_seat && then.waiting.len() <= now.seats.most_waiting();
    }
    if is_free { Ok(()) } else { Err(refusal(entry, NotASlip::RestsOnIt).into()) }
}

fn refusal(entry: &Entry, why: NotASlip) -> Refusal {
    Refusal::GmMustUndo { entry: entry.number, why }
}
