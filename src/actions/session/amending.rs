//! `/session-amend`: the difference that other terms would have made, paid or taken as a new entry. So the levels that
//! were bought and the dice that were rolled since the end are left alone.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::ending::check_terms;
use super::gm_reward::{self, RewardDue};
use crate::actions::ledger::Draft;
use crate::actions::money::requests;
use crate::actions::{CampaignAccess, Failure, Recorded, Result};
use crate::record::{
    Amount, Balance, Balances, Campaign, Character, CharacterId, Entry, EntryNo, Event, GmReward, Request,
    RequestState, RewardTerms, Rules, Terms, Working,
};
use crate::refusal::Refusal;
use crate::store::Selection;

/// The new terms of an ended session. What was left out stays as it was.
#[derive(Default)]
pub struct Amendment {
    pub goal: Option<bool>,
    pub xp: Option<i64>,
    pub gold: Option<Amount>,
    pub count: Option<Amount>,
    pub base_xp: Option<i64>,
    pub growth: Option<i64>,
    pub also: Vec<(Balance, Amount)>,
}

pub async fn amend(mut access: CampaignAccess, amendment: Amendment, entry: Option<EntryNo>) -> Result<Recorded> {
    access.require_gm()?;
    let rules = access.campaign.rules();
    if amendment.goal.is_some() && rules.goal_xp.is_none() {
        return Err(Refusal::NoGoal(access.campaign.system).into());
    }
    let end = find_end(&mut access, entry).await?;
    let Event::SessionEnded { terms: first, gm, fallen, .. } = &end.event else {
        return Err(Refusal::NotAnEnd(end.number).into());
    };
    let amendments = match end.topic() {
        Some(topic) => access.db.latest(access.campaign.id, Selection::Like(topic), None, u32::MAX).await?,
        None => Vec::new(),
    };
    let from = match amendments.first().map(|it| &it.event) {
        Some(Event::SessionAmended { to, .. }) => to.clone(),
        _ => Terms { loot: Vec::new(), ..first.clone() },
    };
    let mut to = Terms {
        base_xp: amendment.base_xp.or(from.base_xp),
        growth: amendment.growth.filter(|&it| it != from.growth_rolls()).or(from.growth),
        goal: amendment.goal.or(from.goal),
        xp: amendment.xp.unwrap_or(from.xp),
        gold: rules.checked_amount(&Balance::Gold, amendment.gold.unwrap_or(from.gold))?,
        reward: match (from.reward.clone(), amendment.count) {
            (Some(reward), Some(count)) => Some(RewardTerms { count, ..reward }),
            (None, Some(_)) => return Err(Refusal::CountWithoutReward.into()),
            (reward, None) => reward,
        },
        ..from.clone()
    };
    for (balance, amount) in amendment.also {
        to.also.set(balance, amount);
    }
    // Only what has changed is checked, since the campaign's edition may be another by now.
    let changed = from.also.differences(&to.also).map(|(balance, _, amount)| (balance.clone(), amount)).collect();
    check_terms(&access, &Terms { also: changed, ..to.clone() })?;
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
    let first_workings: HashMap<_, _> = end.parts.iter().map(|part| (part.character, &part.workings)).collect();
    let grew = end.parts.iter().filter(|part| part.moved(&Balance::GrowthRolls).is_positive());
    let grew: HashSet<_> = grew.map(|part| part.character).collect();
    for character in present {
        let mut by_reward = [Balances::default(), Balances::default()];
        if let Some(workings) = first_workings.get(&character.id).filter(|_| from.reward != to.reward) {
            let [old, new] = [&from, &to].map(|terms| workings_under(workings, terms, &access.campaign));
            let new = new?;
            by_reward = [Working::total(&old?), Working::total(&new)];
            draft.workings.insert(character.id, new);
        } else if let Some(workings) = first_workings.get(&character.id).filter(|_| rewarded == Some(character.id)) {
            // It does not change, but counts towards the bounds on a GM's reward.
            let same = if first.reward == to.reward {
                workings.to_vec()
            } else {
                workings_under(workings, &to, &access.campaign)?
            };
            by_reward = [Working::total(&same), Working::total(&same)];
        }
        let [old, new] = by_reward;
        if let Some(reward) = gm.filter(|reward| reward.character == character.id) {
            let pay =
                [(&from, old), (&to, new)].map(|(terms, more)| reward_under(reward, first, terms, &rules).plus(&more));
            let asked = amendments.iter().chain([&end]).find(|it| it.makes_request()).map(|it| it.number);
            amend_reward(&mut access, &mut draft, character, pay, asked).await?;
        } else {
            let grows = match first.growth_rolls() {
                0 => !fallen.contains(&character.id) && character.is_in_play(),
                _ => grew.contains(&character.id),
            };
            let [old, new] = [(&from, old), (&to, new)].map(|(terms, more)| pay_each(terms, &rules, grows).plus(&more));
            let character = draft.character(character);
            for (balance, old, new) in old.differences(&new) {
                access.campaign.pay(character, balance, new - old);
            }
        }
    }
    access.record(draft, Event::SessionAmended { end: end.number, from, to }).await.map_err(|failure| match failure {
        Failure::Refused(Refusal::BelowZero { name, balance, has, wanted }) => {
            Refusal::SpentSinceEnd { name, balance, has, wanted }.into()
        }
        other => other,
    })
}

/// Pays or takes the difference in a GM's reward. `asked` is the latest request that the reward has been. One that
/// another GM has answered stays as they left it.
async fn amend_reward(
    access: &mut CampaignAccess,
    draft: &mut Draft,
    character: Character,
    [mut paid, whole]: [Balances; 2],
    asked: Option<EntryNo>,
) -> Result<()> {
    let request = match asked {
        Some(id) => access
            .db
            .belonging::<Request>(access.campaign.id, id)
            .await?
            .filter(|it| it.state != RequestState::Superseded),
        None => None,
    };
    let is_bounded = request.is_some() || !access.is_gm_for(&character);
    if let Some(request) = request {
        if request.state != RequestState::Waiting {
            return Ok(());
        }
        for (balance, amount) in request.wish.amounts() {
            paid.add(balance, -amount);
        }
        requests::settle(draft, request, RequestState::Superseded);
    }
    gm_reward::settle(access, draft, character, RewardDue { whole, paid, is_bounded })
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

/// How a character's reward would have been worked out with the count of these terms.
fn workings_under(first: &[Working], terms: &Terms, campaign: &Campaign) -> Result<Vec<Working>> {
    let Some(reward) = &terms.reward else { return Ok(Vec::new()) };
    let workings: Option<Vec<_>> = first.iter().map(|working| working.with_count(reward.count, campaign)).collect();
    Ok(workings.ok_or_else(|| Refusal::CountStands(reward.name.clone()))?)
}

/// What terms pay each member of the party, beside their reward. The fallen do not grow.
fn pay_each(terms: &Terms, rules: &Rules, grows: bool) -> Balances {
    let mut pay = terms.also.clone();
    pay.add(&Balance::XpTotal, xp_each(terms, rules).into());
    pay.add(&Balance::Gold, terms.gold);
    if grows {
        pay.add(&Balance::GrowthRolls, terms.growth_rolls().into());
    }
    pay
}

fn xp_each(terms: &Terms, rules: &Rules) -> i64 {
    terms.xp + terms.goal_xp(rules)
}

/// What the GM's character would have got, had the session ended on these terms and not on the `first`.
fn reward_under(reward: GmReward, first: &Terms, terms: &Terms, rules: &Rules) -> Balances {
    let more_xp = (xp_each(terms, rules) - xp_each(first, rules)) * i64::from(reward.among);
    GmReward { xp: reward.xp + more_xp, gold: reward.gold + terms.gold - first.gold, ..reward }.pay(rules, terms)
}
