//! What a GM's own character gets for a session that they ran.

use crate::actions::access::require_in_play;
use crate::actions::ledger::Draft;
use crate::actions::{CampaignAccess, Result};
use crate::limits;
use crate::record::{
    Amount, Balance, Balances, Character, CharacterId, GmReward, Request, RequestState, RewardTerms, Source, TallyPay,
    Wish,
};
use crate::refusal::Refusal;

/// Refuses a character who cannot be paid for the caller's running a game.
pub fn check(
    access: &CampaignAccess,
    character: &Character,
    is_in_party: bool,
    reward: Option<&RewardTerms>,
) -> Result<()> {
    let settings = &access.campaign.settings;
    let has_own_terms = reward.and_then(|it| settings.rulebook.reward(&it.name)).is_some_and(|it| it.gm.is_some());
    if settings.gm_reward() == 0 && !has_own_terms {
        return Err(Refusal::GmRewardOff.into());
    }
    if !access.owns(character) {
        return Err(Refusal::GmCharacterNotOwn(character.name.clone()).into());
    }
    if is_in_party {
        return Err(Refusal::GmCharacterInParty(character.name.clone()).into());
    }
    require_in_play(character)
}

/// Works out a GM's share of a session's pay. It goes by what everyone in the party got, automatic failures aside; or by
/// the party's average.
pub fn work_out(
    access: &CampaignAccess,
    character: &Character,
    party: &[CharacterId],
    pay: &TallyPay,
) -> Result<GmReward> {
    let percent = access.campaign.settings.gm_reward();
    let shares = party.iter().filter_map(|id| pay.shares.get(id));
    let earned = shares.clone().map(|share| share.xp() - share.earned.get(&Source::Failures).unwrap_or(&0));
    let (xp, among) = if access.campaign.rules().rewards_by_average {
        (earned.fold(0, i64::saturating_add), party.len() as u32)
    } else {
        (earned.min().unwrap_or(0), 1)
    };
    let gold = shares.map(|share| share.money.get(&Balance::Gold)).min().ok_or(Refusal::EmptyParty)?;
    Ok(GmReward { character: character.id, percent, xp, among, gold })
}

/// A reward as it now stands, and how much of it has been paid.
pub struct RewardDue {
    pub whole: Balances,
    pub paid: Balances,
    /// Whether too large a reward waits for another GM.
    pub is_bounded: bool,
}

/// Pays the rest of a reward, or takes back what is too much. What would take it past its bounds becomes a request.
pub fn settle(access: &CampaignAccess, draft: &mut Draft, character: Character, due: RewardDue) -> Result<()> {
    let span = access.campaign.span_at(character.xp_total() - due.paid.get(&Balance::XpTotal).units());
    let largest = access.campaign.rules().largest_gm_reward;
    let is_too_large = largest.iter().any(|(balance, most)| due.whole.get(balance) > most)
        || due.whole.get(&Balance::XpTotal) > span.into()
        || due.whole.get(&Balance::Gold) > Amount::from(span).times(limits::REWARD_GOLD_PER_XP);
    let rest = due.paid.differences(&due.whole).map(|(balance, paid, whole)| (balance.clone(), whole - paid));
    let (held, moved): (Vec<_>, Vec<_>) =
        rest.partition(|(_, amount)| due.is_bounded && is_too_large && amount.is_positive());

    if held.iter().any(|(_, amount)| *amount > limits::AMOUNT.into()) {
        return Err(Refusal::OutOfRange { least: Amount::ZERO, most: limits::AMOUNT.into() }.into());
    }
    let mut held = held.into_iter();
    if let Some((balance, amount)) = held.next() {
        let request = Request {
            id: draft.number,
            character: character.id,
            wish: Wish::Pay { balance, amount, also: held.collect() },
            reason: None,
            state: RequestState::Waiting,
        };
        draft.change_belonging(None, Some(request.into()));
    }

    draft.gain_facts.rewarded = Some(character.id);
    let xp = moved.iter().filter(|(balance, amount)| *balance == Balance::XpTotal && amount.is_positive());
    let character = draft.earner(character, xp.map(|(_, xp)| (Source::Running, xp.units())).collect());
    for (balance, amount) in &moved {
        access.campaign.pay(character, balance, *amount);
    }
    Ok(())
}
