//! `/undo`: a new entry that reverses an old one. The history is never rewritten, and later entries keep their effect.

use self::plan::Plan;
use crate::actions::character::life;
use crate::actions::ledger::Draft;
use crate::actions::posting::{naming, rates, turns};
use crate::actions::{CampaignAccess, Failure, Recorded, Result};
use crate::limits;
use crate::record::{Campaign, Cast, Character, Digest, Entry, EntryNo, Event, Shared, Status, Undoer, digest};
use crate::refusal::Refusal;
use crate::store::Selection;

mod plan;
mod searches;
mod slips;
mod state;

pub enum Undoing {
    Done(Recorded),
    Blocked(Blocked),
}

/// An entry that cannot go alone.
pub struct Blocked {
    pub campaign: Campaign,
    pub target: Entry,
    /// The entries that must go with it, newest first.
    pub others: Vec<Entry>,
    pub cast: Cast,
    /// The digest of this list, by which the caller agrees to it.
    pub digest: Digest,
    /// Whether the caller had agreed to another list.
    pub has_changed: bool,
}

/// Undoes an entry, or else the caller's own latest. Where others must go with it, `agreed` must be their digest.
pub async fn undo(mut access: CampaignAccess, number: Option<EntryNo>, agreed: Option<Digest>) -> Result<Undoing> {
    let (plan, is_slip) = plan_for(&mut access, number).await?;
    if (plan.entries.len() > 1 || agreed.is_some()) && agreed != Some(digest(&plan.numbers())) {
        return Ok(Undoing::Blocked(Blocked { has_changed: agreed.is_some(), ..blocked(&access, plan) }));
    }
    let event = Event::Undid { entries: plan.numbers() };
    let mut draft = access.draft().await?;
    let mut reversed = Vec::new();
    for entry in plan.entries.values().rev() {
        let entry = Entry { undone_by: Some(draft.number), ..entry.clone() };
        access.db.amend_entry(access.campaign.id, &entry).await?;
        reversed.push(entry);
    }
    draft.gain_facts.as_player = is_slip;
    plan.state.write_changes(plan.reverted, &mut draft, access.caller.now);
    revert_posting(&mut access, &mut draft, &reversed).await?;
    draft.reversed = reversed;
    let recorded = access.write(draft, event).await?;
    // After the write, since the undo may free the very name that it brings back.
    for (old, new) in recorded.before.values().zip(recorded.context.cast.values()) {
        if access.namesake_of(old, new).await?.is_some() {
            return Err(Refusal::NameInTheWay(new.name.clone()).into());
        }
        // What comes back must fit as if it were new, or the campaign's export could not be imported.
        if new.is_present() && !old.is_present() {
            life::require_room(&mut access, &[]).await?;
        }
        let takes_slot = |it: &Character| it.holds_name() && it.status == Status::Active;
        if takes_slot(new) && !takes_slot(old) && !access.is_gm_for(new) {
            life::check_quota(&mut access).await?;
        }
    }
    if recorded.context.cast.values().any(|it| it.sheet.open_choices() > limits::OPEN_CHOICES) {
        return Err(Refusal::TooManyChoices.into());
    }
    if access.campaign.currencies.len() > limits::CURRENCIES {
        return Err(Refusal::TooManyCurrencies.into());
    }
    access.db.commit().await?;
    Ok(Undoing::Done(recorded))
}

/// Takes back changes to rates, absences and whom posts pay. Nothing rests on these, so a plan does not try them out.
async fn revert_posting(access: &mut CampaignAccess, draft: &mut Draft, reversed: &[Entry]) -> Result<()> {
    for shared in reversed.iter().flat_map(|entry| entry.shared.iter().rev()) {
        match *shared {
            Shared::Rate { place, from, .. } => rates::revert(access, draft, place, from).await?,
            Shared::Away { user: Some(user), from, .. } => turns::change_absence(access, draft, user, from).await?,
            Shared::Persona { user: Some(user), name: Some(ref name), from, .. } => {
                naming::change_identity(access, draft, user, name, from).await?;
            }
            Shared::Earning { user: Some(user), from, .. } => naming::change_earning(access, draft, user, from).await?,
            // Their player has been erased.
            Shared::Away { .. } | Shared::Persona { .. } | Shared::Earning { .. } => {}
            // The plan has taken these back.
            Shared::Setting { .. } | Shared::Currency { .. } | Shared::Belonging(_) | Shared::Shards { .. } => {}
            Shared::Session { .. } | Shared::SignUp { .. } | Shared::Joined { .. } | Shared::Left { .. } => {}
            Shared::Line { .. } | Shared::Rulebook { .. } | Shared::Bonus { .. } => {}
        }
    }
    Ok(())
}

/// What undoing an entry would take, as things stand.
pub async fn consider(access: &mut CampaignAccess, number: EntryNo) -> Result<Blocked> {
    let (plan, _) = plan_for(access, Some(number)).await?;
    Ok(blocked(access, plan))
}

/// The plan that undoes an entry, and whether the entry is a slip, which any player could undo.
async fn plan_for(access: &mut CampaignAccess, number: Option<EntryNo>) -> Result<(Plan, bool)> {
    let target = match number {
        Some(number) => access.entry_in_effect(number).await?,
        None => {
            let own = access.db.latest(access.campaign.id, Selection::By(access.caller.user), None, 1).await?;
            own.into_iter().next().ok_or(Refusal::NothingToUndo)?
        }
    };
    if let Undoer::Nobody(why) = target.event.undoer() {
        // It is named and not taken, since the caller may well have meant the latest.
        let earlier =
            access.db.latest(access.campaign.id, Selection::By(access.caller.user), Some(target.number), 25).await?;
        let before = earlier.iter().find(|it| number.is_none() && it.event.can_be_undone()).map(|it| it.number);
        return Err(Refusal::CannotUndo { entry: target.number, why, before }.into());
    }
    // It would be marked as undone with nothing taken back, and so hide what was paid.
    let named = target.characters().collect::<Vec<_>>();
    if !named.is_empty() && target.event.is_payout() && access.db.are_all_erased(access.campaign.id, &named).await? {
        return Err(Refusal::CharacterGone.into());
    }
    if access.is_manager() {
        return Ok((Plan::make(access, target).await?, false));
    }
    match slips::plan(access, target.clone()).await {
        Err(Failure::Refused(Refusal::GmMustUndo { .. })) if access.is_gm() => {}
        slip => return Ok((slip?, true)),
    }
    let plan = Plan::make(access, target).await?;
    if plan.entries.values().any(|entry| entry.event.undoer() == Undoer::Manager) {
        access.require_manager()?;
    }
    Ok((plan, false))
}

fn blocked(access: &CampaignAccess, mut plan: Plan) -> Blocked {
    let digest = digest(&plan.numbers());
    let target = plan.entries.remove(&plan.target).expect("a plan holds its target");
    let others = plan.entries.into_values().rev().collect();
    Blocked { campaign: access.campaign.clone(), target, others, cast: plan.state.cast, digest, has_changed: false }
}
