//! `/undo`: a new entry that reverses an old one. The history is never rewritten, and later entries keep their effect.

mod plan;
mod state;

use self::plan::Plan;
use crate::actions::{CampaignAccess, Recorded, Result};
use crate::record::{Campaign, Cast, Entry, EntryNo, Event, digest};
use crate::refusal::Refusal;
use crate::store::Selection;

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
    /// Agreeing to this list means agreeing to this digest.
    pub digest: i64,
    /// The caller agreed to another list.
    pub has_changed: bool,
}

/// Undoes an entry, or else the caller's own latest. Where others must go with it, `agreed` must be their digest.
pub async fn undo(mut access: CampaignAccess, number: Option<EntryNo>, agreed: Option<i64>) -> Result<Undoing> {
    let plan = plan_for(&mut access, number).await?;
    if (plan.entries.len() > 1 || agreed.is_some()) && agreed != Some(digest(&plan.numbers())) {
        return Ok(Undoing::Blocked(Blocked { has_changed: agreed.is_some(), ..blocked(&access, plan) }));
    }
    let (event, mut draft) = (Event::Undid { entries: plan.numbers() }, access.draft().await?);
    let mut reversed = Vec::new();
    for entry in plan.entries.values().rev() {
        let entry = Entry { undone_by: Some(draft.number), ..entry.clone() };
        access.db.amend_entry(access.campaign.id, &entry).await?;
        reversed.push(entry);
    }
    plan.state.enter(plan.reverted, &mut draft);
    let mut recorded = access.write(draft, event).await?;
    // After the write, since the undo may free the very name that it brings back.
    for (old, new) in recorded.before.values().zip(recorded.context.cast.values()) {
        if (!old.holds_name() || old.name != new.name) && access.namesake_of(new).await?.is_some() {
            return Err(Refusal::NameInTheWay(new.name.clone()).into());
        }
    }
    access.db.commit().await?;
    recorded.context.reversed = reversed;
    Ok(Undoing::Done(recorded))
}

/// What undoing an entry would take, as things stand.
pub async fn consider(access: &mut CampaignAccess, number: EntryNo) -> Result<Blocked> {
    let plan = plan_for(access, Some(number)).await?;
    Ok(blocked(access, plan))
}

async fn plan_for(access: &mut CampaignAccess, number: Option<EntryNo>) -> Result<Plan> {
    access.require_gm()?;
    let target = match number {
        Some(number) => access.entry_in_effect(number).await?,
        None => {
            let own = access.db.latest(access.campaign.id, Selection::By(access.caller.user), None, 1).await?;
            own.into_iter().next().ok_or(Refusal::NothingToUndo)?
        }
    };
    if let Some(instead) = target.event.instead_of_undo() {
        // It is named and not taken, since the caller may well have meant the latest.
        let earlier =
            access.db.latest(access.campaign.id, Selection::By(access.caller.user), Some(target.number), 25).await?;
        let before =
            earlier.iter().find(|it| number.is_none() && it.event.instead_of_undo().is_none()).map(|it| it.number);
        return Err(Refusal::CannotUndo { entry: target.number, instead, before }.into());
    }
    Plan::make(access, target).await
}

fn blocked(access: &CampaignAccess, mut plan: Plan) -> Blocked {
    let digest = digest(&plan.numbers());
    let target = plan.entries.remove(&plan.target).expect("a plan holds its target");
    let others = plan.entries.into_values().rev().collect();
    Blocked { campaign: access.campaign.clone(), target, others, cast: plan.state.cast, digest, has_changed: false }
}
