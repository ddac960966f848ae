//! `/reward`: paying one of the rulebook's rewards, to everyone or to nobody.

use std::collections::HashMap;

use itertools::Itertools;
use rules::formula::Variable;
use rules::names::{key, near_misses};
use rules::rulebook::{Reward, Taker};

use super::payouts::{self, PayoutOrder};
use super::requests;
use crate::actions::access::{NotedDice, require_in_play, require_payable};
use crate::actions::ledger::Draft;
use crate::actions::session::gm_reward::{self, RewardDue};
use crate::actions::{CampaignAccess, Payout, Recorded, Result, SharedDice, Who, unless_refused};
use crate::limits;
use crate::record::{
    Amount, Balances, Campaign, Character, CharacterId, Entry, Event, Prospect, Reckoning, Request, RequestState,
    RewardTerms, Wish, Working,
};
use crate::refusal::Refusal;
use crate::store::Selection;
use crate::words::without_gloss;

/// How many of a week's requests for one reward are looked through, for those that were not declined.
const MOST_ASKED: u32 = 2_000;

/// The options of `/reward`.
pub struct RewardOptions {
    pub name: String,
    pub party: Option<String>,
    pub count: Option<Amount>,
    pub reason: Option<String>,
    pub gm_character: Option<String>,
}

/// A reward, and whom it is to pay.
pub struct Payment {
    pub reward: RewardTerms,
    pub reason: Option<String>,
    pub party: Vec<Character>,
    pub gm_character: Option<Character>,
    /// Whether a player takes it for their own character.
    pub taken: bool,
}

/// What a reward would pay each character.
pub struct RewardPreview {
    pub reward: RewardTerms,
    pub prospects: Vec<(Character, Vec<Prospect>)>,
}

pub async fn reward(mut access: CampaignAccess, options: RewardOptions, dice: SharedDice) -> Result<Payout> {
    let reward = terms(&access.campaign, &options.name, options.count)?;
    if let Some(character) = own_taker(&mut access, &reward, &options).await? {
        return Ok(Payout::Paid(take(access, character, reward, options.reason, dice).await?));
    }
    let typed = party_or_all(&mut access, options.party).await?;
    let gm_character = access.find_named(options.gm_character.as_deref()).await?.map(|it| it.id);
    let event = Event::Rewarded { reward, reason: options.reason, gm: None, taken: false };
    let fingerprint = access.fingerprint(&(key(&typed), &event));
    if let Some(repeat) = access.find_repeat(fingerprint, gm_character).await? {
        return Ok(repeat);
    }
    let party = access.payees(&typed).await?;
    payouts::pay_or_ask(access, party, PayoutOrder { event, gm_character, fingerprint }, dice).await
}

/// Works a reward out as [`reward`] would, and pays nothing. Anyone may see that for their own character.
pub async fn preview(access: &mut CampaignAccess, options: RewardOptions) -> Result<RewardPreview> {
    let reward = terms(&access.campaign, &options.name, options.count)?;
    let party = match options.party {
        Some(typed) => access.payees(&typed).await?.members,
        None if access.is_gm() && !access.sessions_here().await?.is_empty() => access.payees("all").await?.members,
        None => vec![access.find(&Who::Usual).await?],
    };
    let gm_character = access.find_named(options.gm_character.as_deref()).await?;
    let mut prospects = Vec::new();
    for (reckoning, characters) in reckonings(&access.campaign, &reward, &party, gm_character.as_ref())? {
        for character in characters {
            prospects.push((character.clone(), reckoning.prospects(character)?));
        }
    }
    Ok(RewardPreview { reward, prospects })
}

/// Reads a reward's name and its count.
pub fn terms(campaign: &Campaign, typed: &str, count: Option<Amount>) -> Result<RewardTerms> {
    let reward = find(campaign, typed).or_else(|_| find(campaign, without_gloss(typed)))?;
    match (&reward.count, count) {
        (Some(of), None) => return Err(Refusal::NeedsCount { reward: reward.name.clone(), of: of.clone() }.into()),
        (None, Some(count)) if count != Amount::whole(1) && !reward.uses(Variable::Count) => {
            return Err(Refusal::TakesNoCount(reward.name.clone()).into());
        }
        _ => {}
    }
    Ok(RewardTerms { name: reward.name.clone(), count: count.unwrap_or(Amount::whole(1)), of: reward.count.clone() })
}

pub fn find<'a>(campaign: &'a Campaign, typed: &str) -> Result<&'a Reward> {
    let rulebook = &campaign.settings.rulebook;
    let all = || rulebook.rewards.iter().map(|it| it.name.clone());
    let unknown =
        || Refusal::UnknownReward { typed: typed.to_owned(), near: near_misses(typed, all()), all: all().collect() };
    Ok(rulebook.reward(typed).ok_or_else(unknown)?)
}

/// The caller's own character, if they are taking the reward as a player would. None if they are paying it as a GM.
async fn own_taker(
    access: &mut CampaignAccess,
    reward: &RewardTerms,
    options: &RewardOptions,
) -> Result<Option<Character>> {
    if find(&access.campaign, &reward.name)?.by == Taker::Gm || options.gm_character.is_some() {
        access.require_gm()?;
        return Ok(None);
    }
    let who = Who::from(options.party.clone());
    if !access.is_gm() {
        return Ok(Some(access.find_own(&who).await?));
    }
    if options.party.is_none() && !access.sessions_here().await?.is_empty() {
        return Ok(None);
    }
    let own = unless_refused(access.find(&who).await)?.filter(|character| access.owns(character));
    Ok(own.filter(|character| options.party.is_none() || !access.is_gm_for(character)))
}

async fn party_or_all(access: &mut CampaignAccess, typed: Option<String>) -> Result<String> {
    match typed {
        Some(typed) => Ok(typed),
        None if access.sessions_here().await?.is_empty() => Err(Refusal::RewardNeedsParty.into()),
        None => Ok("all".to_owned()),
    }
}

/// Pays a player's reward, or asks a GM for it.
async fn take(
    mut access: CampaignAccess,
    character: Character,
    reward: RewardTerms,
    reason: Option<String>,
    dice: SharedDice,
) -> Result<Recorded> {
    require_in_play(&character)?;
    let &Reward { by, weekly, .. } = find(&access.campaign, &reward.name)?;
    if let Some(most) = weekly
        && taken_this_week(&mut access, &reward, character.id).await? >= most as usize
    {
        return Err(Refusal::RewardUsedUp { name: character.name, reward: reward.name, most }.into());
    }
    let party = vec![character];
    if by == Taker::Request || !access.campaign.settings.player_tally {
        check(&access.campaign, &reward, &party, None, &HashMap::new())?;
        return requests::ask_for(access, party[0].clone(), Wish::Reward { reward }, reason).await;
    }
    let draft = access.draft().await?;
    pay(access, draft, Payment { reward, reason, party, gm_character: None, taken: true }, dice).await
}

/// How often a reward was taken for a character since Monday, or asked for and not declined.
async fn taken_this_week(access: &mut CampaignAccess, reward: &RewardTerms, character: CharacterId) -> Result<usize> {
    let settings = &access.campaign.settings;
    let monday = settings.start_of(settings.monday_at(access.caller.now));
    let selection = Selection::Like(Entry::about_reward(&reward.name, character));
    let mut taken = 0;
    let mut below = None;
    for _ in 0..MOST_ASKED {
        let latest = access.db.latest(access.campaign.id, selection, below, 1).await?.pop();
        let Some(entry) = latest.filter(|entry| entry.at >= monday) else { break };
        below = Some(entry.number);
        let request = access.db.belonging::<Request>(access.campaign.id, entry.number).await?;
        if request.is_none_or(|it| it.state != RequestState::Declined) {
            taken += 1;
        }
    }
    Ok(taken)
}

pub async fn pay(access: CampaignAccess, mut draft: Draft, payment: Payment, dice: SharedDice) -> Result<Recorded> {
    let Payment { reward, reason, party, gm_character, taken } = payment;
    for character in &party {
        require_payable(character)?;
    }
    if let Some(character) = &gm_character {
        let is_in_party = party.iter().any(|member| member.id == character.id);
        gm_reward::check(&access, character, is_in_party, Some(&reward))?;
    }
    check(&access.campaign, &reward, &party, gm_character.as_ref(), &HashMap::new())?;
    roll(&access.campaign, &mut draft, &reward, (&party, gm_character.as_ref()), false, dice)?;
    for character in party {
        let paid = draft.rewarded(character.id);
        let character = draft.character(character);
        for (balance, amount) in paid.iter() {
            access.campaign.pay(character, balance, amount);
        }
    }
    let gm = gm_character.as_ref().map(|character| character.id);
    if let Some(character) = gm_character {
        let due = RewardDue {
            whole: draft.rewarded(character.id),
            paid: Balances::default(),
            is_bounded: !access.is_manager(),
        };
        gm_reward::settle(&access, &mut draft, character, due)?;
    }
    access.record(draft, Event::Rewarded { reward, reason, gm, taken }).await
}

/// Refuses a reward that the worst roll would make anyone unable to pay. `besides` is what each gets in the same entry.
pub fn check(
    campaign: &Campaign,
    reward: &RewardTerms,
    party: &[Character],
    gm_character: Option<&Character>,
    besides: &HashMap<CharacterId, Balances>,
) -> Result<()> {
    let mut dice = 0;
    for (reckoning, characters) in reckonings(campaign, reward, party, gm_character)? {
        for character in characters {
            for Prospect { balance, range: [least, _], dice: thrown, .. } in reckoning.prospects(character)? {
                dice += thrown as usize;
                if !least.is_negative() {
                    continue;
                }
                let also = besides.get(&character.id).map(|it| it.get(&balance)).unwrap_or_default();
                let balance = campaign.to_spend(balance);
                let has = character.balances.left(&balance) + also;
                if (has + least).is_negative() {
                    return Err(
                        Refusal::BelowZero { name: character.name.clone(), balance, has, wanted: -least }.into()
                    );
                }
            }
        }
    }
    if dice > limits::DICE { Err(Refusal::TooManyDice.into()) } else { Ok(()) }
}

/// Throws the dice of a reward that has passed [`check`], and notes each character's working in the draft.
pub fn roll(
    campaign: &Campaign,
    draft: &mut Draft,
    reward: &RewardTerms,
    (party, gm_character): (&[Character], Option<&Character>),
    can_be_amended: bool,
    mut dice: SharedDice,
) -> Result<()> {
    let mut dice = NotedDice { dice: &mut dice, faces: &mut draft.dice };
    for (reckoning, characters) in reckonings(campaign, reward, party, gm_character)? {
        for character in characters {
            draft.workings.insert(character.id, reckoning.roll(character, can_be_amended, &mut dice)?);
        }
    }
    Ok(())
}

/// How a reward is worked out for its party, and for the GM's own character.
fn reckonings<'a>(
    campaign: &'a Campaign,
    terms: &RewardTerms,
    party: &'a [Character],
    gm_character: Option<&'a Character>,
) -> Result<[(Reckoning<'a>, Vec<&'a Character>); 2]> {
    let reward = find(campaign, &terms.name)?;
    let for_party = Reckoning::new(campaign, reward, terms.count, party);
    let for_gm = for_party.for_gm(reward);
    Ok([(for_party, party.iter().collect_vec()), (for_gm, Vec::from_iter(gm_character))])
}

impl Draft {
    /// What the reward that was rolled pays a character.
    pub fn rewarded(&self, character: CharacterId) -> Balances {
        self.workings.get(&character).map(|workings| Working::total(workings)).unwrap_or_default()
    }
}
