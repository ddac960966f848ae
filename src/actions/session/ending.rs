//! `/session-end`: everyone is paid, or nobody is.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use rules::names::key;

use super::gm_reward::{self, RewardDue};
use super::running::{Purpose, in_channel};
use crate::actions::access::{require_in_play, require_payable};
use crate::actions::ledger::Draft;
use crate::actions::money::payouts::{self, PayoutOrder};
use crate::actions::money::rewards;
use crate::actions::{CampaignAccess, Detail, Payout, Recorded, Result, SharedDice};
use crate::record::{
    Amount, Balance, Balances, Book, Campaign, Character, CharacterId, Digest, End, Event, Loot, RewardTerms, Session,
    SessionEnd, SessionState, Share, Status, Terms,
};
use crate::refusal::Refusal;

/// Whom the GM named, as typed.
#[derive(Default)]
pub struct EndOptions<'a> {
    /// The short way, for a group that never starts sessions.
    pub party: Option<&'a str>,
    pub fallen: Option<&'a str>,
    pub session: Option<&'a str>,
    pub gm_character: Option<&'a str>,
}

/// Whom an end is about.
pub struct Payees {
    pub party: Vec<Character>,
    pub fallen: Vec<CharacterId>,
    pub gm_character: Option<Character>,
}

pub async fn end(mut access: CampaignAccess, terms: Terms, named: EndOptions<'_>, dice: SharedDice) -> Result<Payout> {
    access.require_gm()?;
    check_terms(&access, &terms)?;
    let Some(party) = named.party else {
        return Ok(Payout::Paid(end_started(access, terms, &named, None, dice).await?));
    };
    if named.session.is_some() {
        return Err(Refusal::PartyAndSession.into());
    }
    // A GM who forgot their own character and types it all again has still typed the party's pay twice.
    let fingerprint = access.fingerprint(&(&terms, key(party), named.fallen.map(key)));
    if access.is_all(party).await? && session_in_channel(&mut access).await?.is_some() {
        return Ok(Payout::Paid(end_started(access, terms, &named, Some(fingerprint), dice).await?));
    }
    let gm_character = access.find_named(named.gm_character).await?.map(|it| it.id);
    if let Some(repeat) = access.find_repeat(fingerprint, gm_character).await? {
        return Ok(repeat);
    }
    let party = access.payees(party).await?;
    let fallen = fallen_of(&mut access, named.fallen, &party.members).await?;
    let event = Event::SessionEnded { terms, fallen, channel: None, gm: None };
    payouts::pay_or_ask(access, party, PayoutOrder { event, gm_character, fingerprint }, dice).await
}

/// Reads the options `reward` and `count`.
pub fn reward_terms(access: &CampaignAccess, name: Option<&str>, count: Option<Amount>) -> Result<Option<RewardTerms>> {
    access.require_gm()?;
    match name {
        Some(name) => Ok(Some(rewards::terms(&access.campaign, name, count)?)),
        None if count.is_some() => Err(Refusal::CountWithoutReward.into()),
        None => Ok(None),
    }
}

async fn session_in_channel(access: &mut CampaignAccess) -> Result<Option<Session>> {
    Ok(in_channel(&access.db.open_sessions(access.campaign.id).await?, Some(access.caller.channel)).pop())
}

pub(super) fn check_terms(access: &CampaignAccess, terms: &Terms) -> Result<()> {
    access.campaign.rules().checked_amount(&Balance::Gold, terms.gold)?;
    if terms.shards > 0 {
        access.require_rules(|rules| rules.has_shards)?;
    }
    if terms.base_xp.is_some() {
        access.require_rules(|rules| rules.goal_xp.is_some())?;
    }
    if terms.growth.is_some() {
        access.require_rules(|rules| rules.balances.contains(&Balance::GrowthRolls))?;
    }
    for (balance, _) in terms.also.iter() {
        access.require_rules(|rules| rules.balances.contains(balance))?;
        if !access.campaign.balances().contains(balance) {
            return Err(Refusal::NotInUse(balance.clone()).into());
        }
    }
    let lacks_goal = access.campaign.rules().goal_xp.is_some() && terms.goal.is_none() && terms.base_xp.is_none();
    if lacks_goal { Err(Refusal::NeedsGoal.into()) } else { Ok(()) }
}

async fn end_started(
    mut access: CampaignAccess,
    mut terms: Terms,
    named: &EndOptions<'_>,
    fingerprint: Option<Digest>,
    dice: SharedDice,
) -> Result<Recorded> {
    let old = access.which_session(named.session, Purpose::Close).await?;
    let party = access.present(&old.party).await?;
    let book = access.db.book(&access.campaign, old.id).await?;
    if party.is_empty() && (book.lines().is_empty() || terms.shards > 0 || !terms.loot.is_empty()) {
        return Err(Refusal::EmptyParty.into());
    }
    let fallen = fallen_of(&mut access, named.fallen, &party).await?;
    let gm_character = access.find_named(named.gm_character).await?;
    terms.title = terms.title.or_else(|| old.title.clone());
    let first = access.db.entries(access.campaign.id, old.last_end.map(|end| end.entry).as_slice()).await?.pop();
    let mut draft = access.draft().await?;
    draft.fingerprint = fingerprint;
    let last_end = Some(SessionEnd { entry: draft.number, spell_points: access.campaign.settings.spell_points() });
    draft.work_on(&old, Session { state: SessionState::Ended, last_end, ..old.clone() });
    let recorded = pay_and_record(access, draft, terms, Payees { party, fallen, gm_character }, &book, dice).await?;
    Ok(Recorded { detail: first.map_or(Detail::None, Detail::EndedBefore), ..recorded })
}

pub async fn end_unstarted(
    mut access: CampaignAccess,
    terms: Terms,
    payees: Payees,
    fingerprint: Digest,
    dice: SharedDice,
) -> Result<Recorded> {
    let open = access.db.open_sessions(access.campaign.id).await?;
    if let Some(here) = in_channel(&open, Some(access.caller.channel)).pop() {
        return Err(Refusal::EndWithoutParty(here.name()).into());
    }
    let playing: HashMap<CharacterId, &Session> = super::running::by_member(&open);
    for character in &payees.party {
        if payees.fallen.contains(&character.id) {
            require_payable(character)?
        } else {
            require_in_play(character)?
        }
        if let Some(session) = playing.get(&character.id) {
            return Err(Refusal::InOpenSession { name: character.name.clone(), session: session.name() }.into());
        }
    }
    let mut draft = access.draft().await?;
    draft.fingerprint = Some(fingerprint);
    let nothing = Book::of(access.campaign.system, access.campaign.settings.spell_points(), []);
    pay_and_record(access, draft, terms, payees, &nothing, dice).await
}

async fn fallen_of(access: &mut CampaignAccess, typed: Option<&str>, party: &[Character]) -> Result<Vec<CharacterId>> {
    let fallen = if typed.is_some() { access.part_of(typed, party).await? } else { Vec::new() };
    Ok(fallen.iter().map(|character| character.id).collect())
}

async fn pay_and_record(
    mut access: CampaignAccess,
    mut draft: Draft,
    terms: Terms,
    payees: Payees,
    book: &Book,
    dice: SharedDice,
) -> Result<Recorded> {
    let Payees { party, fallen, gm_character } = payees;
    let members = party.iter().map(|character| character.id).collect_vec();
    let mut pay = book.pay(Some(&End {
        terms: &terms,
        party: &members,
        fallen: &fallen,
        declared_xp: access.campaign.rules().declared_xp,
    }));
    if let Some(character) = &gm_character {
        gm_reward::check(&access, character, pay.shares.contains_key(&character.id), terms.reward.as_ref())?;
    }
    if let Some(reward) = &terms.reward {
        let besides = pay.shares.iter().map(|(&id, share)| (id, share.amounts())).collect();
        rewards::check(&access.campaign, reward, &party, gm_character.as_ref(), &besides)?;
        rewards::roll(&access.campaign, &mut draft, reward, (&party, gm_character.as_ref()), true, dice)?;
    }
    let gm =
        gm_character.as_ref().map(|character| gm_reward::work_out(&access, character, &members, &pay)).transpose()?;
    // Those who left the party are still paid their lines, and hold their shards.
    let is_member: HashSet<_> = members.iter().collect();
    let holders = pay.shards.iter().flat_map(|(holders, _)| holders);
    let leavers = pay.shares.keys().chain(holders).filter(|id| !is_member.contains(id)).unique().copied().collect_vec();
    let paid = [party, access.present(&leavers).await?].concat();
    let is_paid: HashSet<CharacterId> = paid.iter().map(|character| character.id).collect();
    for (holders, shards) in std::mem::take(&mut pay.shards) {
        if holders.iter().any(|holder| is_paid.contains(holder)) {
            access.move_shards(&mut draft, holders, shards).await?;
        }
    }
    for character in paid {
        let mut share = pay.shares.remove(&character.id).unwrap_or_default();
        let room = access.campaign.own_tally_limit(&character) - book.xp_noted_for(character.id);
        let mut sheet = character.sheet.clone();
        sheet.pay_waiting_lines(room, &mut share);
        let character = pay_share(&access.campaign, &mut draft, character, &share, &terms);
        character.sheet = sheet;
        character.traits.owe_marks();
        if character.status == Status::Active && fallen.contains(&character.id) {
            character.status = Status::Dead;
        }
    }
    if let Some((character, reward)) = gm_character.zip(gm) {
        let whole = reward.pay(&access.campaign.rules(), &terms).plus(&draft.rewarded(character.id));
        let due = RewardDue { whole, paid: Balances::default(), is_bounded: !access.is_manager() };
        gm_reward::settle(&access, &mut draft, character, due)?;
    }
    if !terms.loot.is_empty() {
        draft.gain_facts.promised.extend(&members);
        draft.change_belonging(None, Some(Loot::new(draft.number, members, terms.loot.clone()).into()));
    }
    let channel = draft.session.as_ref().and_then(|session| session.channel).or(Some(access.caller.channel));
    access.record(draft, Event::SessionEnded { terms, fallen, channel, gm }).await
}

fn pay_share<'a>(
    campaign: &Campaign,
    draft: &'a mut Draft,
    character: Character,
    share: &Share,
    terms: &Terms,
) -> &'a mut Character {
    let mut paid = share.amounts().plus(&draft.rewarded(character.id));
    if share.growth_roll && character.is_in_play() {
        paid.add(&Balance::GrowthRolls, terms.growth_rolls().into());
    }
    let character = draft.earner(character, share.sources());
    for (balance, amount) in paid.iter() {
        campaign.pay(character, balance, amount);
    }
    character
}
