//! `/undo`: a new entry that reverses an old one. The history is never rewritten, and later entries keep their effect.

mod board;
mod plan;

use self::plan::Plan;
use super::{Desk, Recorded, Result};
use crate::record::{Campaign, Cast, Entry, EntryNo, Event, digest};
use crate::refusal::Refusal;
use crate::store::Trail;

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
pub async fn undo(mut desk: Desk, number: Option<EntryNo>, agreed: Option<i64>) -> Result<Undoing> {
    let plan = plan_for(&mut desk, number).await?;
    if (plan.entries.len() > 1 || agreed.is_some()) && agreed != Some(digest(&plan.numbers())) {
        return Ok(Undoing::Blocked(Blocked { has_changed: agreed.is_some(), ..blocked(&desk, plan) }));
    }
    let (event, mut draft) = (Event::Undid { entries: plan.numbers() }, desk.draft().await?);
    let mut reversed = Vec::new();
    for entry in plan.entries.values().rev() {
        let entry = Entry { undone_by: Some(draft.number), ..entry.clone() };
        desk.db.amend_entry(desk.campaign.id, &entry).await?;
        reversed.push(entry);
    }
    plan.board.enter(plan.reverted, &mut draft);
    let mut recorded = desk.write(draft, event).await?;
    // After the write, since the undo may free the very name that it brings back.
    for (old, new) in recorded.before.values().zip(recorded.telling.cast.values()) {
        if (!old.holds_name() || old.name != new.name) && desk.namesake_of(new).await?.is_some() {
            return Err(Refusal::NameInTheWay(new.name.clone()).into());
        }
    }
    desk.db.commit().await?;
    recorded.telling.reversed = reversed;
    Ok(Undoing::Done(recorded))
}

/// What undoing an entry would take, as things stand.
pub async fn consider(desk: &mut Desk, number: EntryNo) -> Result<Blocked> {
    let plan = plan_for(desk, Some(number)).await?;
    Ok(blocked(desk, plan))
}

async fn plan_for(desk: &mut Desk, number: Option<EntryNo>) -> Result<Plan> {
    desk.require_gm()?;
    let target = match number {
        Some(number) => desk.standing_entry(number).await?,
        None => {
            let own = desk.db.trail(desk.campaign.id, Trail::By(desk.caller.user), None, 1).await?;
            own.into_iter().next().ok_or(Refusal::NothingToUndo)?
        }
    };
    if let Some(instead) = target.event.instead_of_undo() {
        // It is named and not taken, since the caller may well have meant the latest.
        let earlier = desk.db.trail(desk.campaign.id, Trail::By(desk.caller.user), Some(target.number), 25).await?;
        let before =
            earlier.iter().find(|it| number.is_none() && it.event.instead_of_undo().is_none()).map(|it| it.number);
        return Err(Refusal::CannotUndo { entry: target.number, instead, before }.into());
    }
    Plan::make(desk, target).await
}

fn blocked(desk: &Desk, mut plan: Plan) -> Blocked {
    let digest = digest(&plan.numbers());
    let target = plan.entries.remove(&plan.target).expect("a plan holds its target");
    let others = plan.entries.into_values().rev().collect();
    Blocked { campaign: desk.campaign.clone(), target, others, cast: plan.board.cast, digest, has_changed: false }
}
