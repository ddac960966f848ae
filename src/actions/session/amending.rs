//! `/session-amend`: the difference that other terms would have made, paid or taken as a new entry. So the levels that
//! were bought and the dice that were rolled since the end are left alone.

use itertools::Itertools;

use crate::actions::{CampaignAccess, Recorded, Result};
use crate::record::{Amount, Balance, CharacterId, Entry, EntryNo, Event, GmReward, System, Terms, checked_amount};
use crate::refusal::Refusal;
use crate::store::Selection;

/// What was left out stays as it was.
pub struct Amendment {
    pub goal: Option<bool>,
    pub xp: Option<i64>,
    pub gold: Option<Amount>,
}

pub async fn amend(mut access: CampaignAccess, amendment: Amendment, entry: Option<EntryNo>) -> Result<Recorded> {
    access.require_gm()?;
    let system = access.campaign.system;
    if amendment.goal.is_some() && system.traits().goal_xp.is_none() {
        return Err(Refusal::NoGoal(system).into());
    }
    let end = find_end(&mut access, entry).await?;
    let Event::SessionEnded { terms: first, gm, .. } = &end.event else {
        return Err(Refusal::NotAnEnd(end.number).into());
    };
    let from = match latest(&mut access, end.topic().map(Selection::Like)).await?.map(|it| it.event) {
        Some(Event::SessionAmended { to, .. }) => to,
        _ => first.clone(),
    };
    let to = Terms {
        goal: amendment.goal.or(from.goal),
        xp: amendment.xp.unwrap_or(from.xp),
        gold: checked_amount(system, &Balance::Gold, amendment.gold.unwrap_or(from.gold))?,
        ..from.clone()
    };
    if to == from {
        return Err(Refusal::NothingToAmend.into());
    }
    let mut draft = access.draft().await?;
    let rewarded = gm.map(|reward| reward.character);
    let paid = party(&mut access, &end, rewarded).await?.into_iter().chain(rewarded).collect_vec();
    let present = access.present(&paid).await?;
    if present.is_empty() {
        return Err(Refusal::CharacterGone.into());
    }
    for character in present {
        let pay = |terms: &Terms| match gm.filter(|reward| reward.character == character.id) {
            Some(reward) => reward_under(reward, first, terms, system),
            None => (xp_each(terms, system), terms.gold),
        };
        let (old, new) = (pay(&from), pay(&to));
        let character = draft.character(character);
        character.earn(&Balance::XpTotal, (new.0 - old.0).into());
        character.earn(&Balance::Gold, new.1 - old.1);
    }
    access.record(draft, Event::SessionAmended { end: end.number, from, to }).await
}

/// The entry that was named, or the end that it amends. Else the latest end in this channel, or in its parent.
async fn find_end(access: &mut CampaignAccess, named: Option<EntryNo>) -> Result<Entry> {
    if let Some(number) = named {
        let entry = access.entry_in_effect(number).await?;
        let Event::SessionAmended { end, .. } = entry.event else { return Ok(entry) };
        return access.entry_in_effect(end).await;
    }
    for channel in [Some(access.caller.channel), access.caller.parent] {
        if let Some(end) = latest(access, channel.map(Selection::EndedIn)).await? {
            return Ok(end);
        }
    }
    Err(Refusal::NoEndHere.into())
}

async fn latest(access: &mut CampaignAccess, selection: Option<Selection>) -> Result<Option<Entry>> {
    let Some(selection) = selection else { return Ok(None) };
    Ok(access.db.latest(access.campaign.id, selection, None, 1).await?.pop())
}

/// Those who were there at the end. Whoever had left was paid only their lines.
async fn party(access: &mut CampaignAccess, end: &Entry, rewarded: Option<CharacterId>) -> Result<Vec<CharacterId>> {
    Ok(match end.session {
        Some(session) => access.db.session(access.campaign.id, session).await?.ok_or(Refusal::SessionClosed)?.party,
        None => end.characters().filter(|&id| Some(id) != rewarded).collect(),
    })
}

fn xp_each(terms: &Terms, system: System) -> i64 {
    terms.xp + system.traits().goal_xp.map_or(0, |xp| xp[usize::from(terms.goal.unwrap_or_default())])
}

/// What the GM's character would have got, had the session ended on these terms and not on the `first`.
fn reward_under(reward: GmReward, first: &Terms, terms: &Terms, system: System) -> (i64, Amount) {
    let more_xp = (xp_each(terms, system) - xp_each(first, system)) * i64::from(reward.among);
    GmReward { xp: reward.xp + more_xp, gold: reward.gold + terms.gold - first.gold, ..reward }.pay(system)
}
