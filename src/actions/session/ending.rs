//! `/session-end`: everyone is paid, or nobody is.

use itertools::Itertools;
use rules::names::key;
use rules::sword_world::Ending;

use super::running::{Purpose, in_channel};
use super::sums::Sums;
use crate::actions::access::{require_in_play, require_payable};
use crate::actions::ledger::draft::Draft;
use crate::actions::ledger::repeats::Novelty;
use crate::actions::{CampaignAccess, Payout, Recorded, Result};
use crate::record::{Character, CharacterId, Event, Line, Session, SessionState, Status, System, Terms};
use crate::refusal::Refusal;

/// With `party`, this is the short way for a group that never starts sessions.
pub async fn end(
    access: CampaignAccess,
    terms: Terms,
    party: Option<&str>,
    fallen: Option<&str>,
    session: Option<&str>,
) -> Result<Payout> {
    access.require_gm()?;
    if terms.gold > 0 || terms.shards > 0 {
        access.require_system(System::SwordWorld)?;
    }
    if access.campaign.system == System::SwordWorld && terms.goal.is_none() {
        return Err(Refusal::NeedsGoal.into());
    }
    let Some(party) = party else { return Ok(Payout::Paid(end_started(access, terms, fallen, session).await?)) };
    if session.is_some() {
        return Err(Refusal::PartyAndSession.into());
    }
    match access.novelty(&(&terms, key(party), fallen.map(key))).await? {
        Novelty::Repeat(repeat) => Ok(repeat),
        Novelty::New(mut access, fingerprint) => {
            let party = access.party(party).await?;
            let fallen = fallen_of(&mut access, fallen, &party).await?;
            Ok(Payout::Paid(end_unstarted(access, terms, party, fallen, fingerprint).await?))
        }
    }
}

async fn end_started(
    mut access: CampaignAccess,
    mut terms: Terms,
    fallen: Option<&str>,
    session: Option<&str>,
) -> Result<Recorded> {
    let old = access.which_session(session, Purpose::Close).await?;
    let party = access.present(&old.party).await?;
    let lines = access.unstruck_lines(old.id).await?;
    if party.is_empty() && (lines.is_empty() || terms.shards > 0) {
        return Err(Refusal::EmptyParty.into());
    }
    let fallen = fallen_of(&mut access, fallen, &party).await?;
    terms.title = terms.title.or_else(|| old.title.clone());
    let mut draft = access.draft().await?;
    draft.work_on(&old, Session { state: SessionState::Ended, ..old.clone() });
    pay(access, draft, terms, party, fallen, &lines).await
}

pub async fn end_unstarted(
    mut access: CampaignAccess,
    terms: Terms,
    party: Vec<Character>,
    fallen: Vec<CharacterId>,
    fingerprint: i64,
) -> Result<Recorded> {
    let open = access.db.open_sessions(access.campaign.id).await?;
    if let Some(here) = in_channel(&open, Some(access.caller.channel)).pop() {
        return Err(Refusal::EndWithoutParty(here.name()).into());
    }
    for character in &party {
        if fallen.contains(&character.id) {
            require_payable(character)?
        } else {
            require_in_play(character)?
        }
        if let Some(session) = open.iter().find(|session| session.party.contains(&character.id)) {
            return Err(Refusal::InOpenSession { name: character.name.clone(), session: session.name() }.into());
        }
    }
    let mut draft = access.draft().await?;
    draft.fingerprint = Some(fingerprint);
    pay(access, draft, terms, party, fallen, &[]).await
}

async fn fallen_of(access: &mut CampaignAccess, typed: Option<&str>, party: &[Character]) -> Result<Vec<CharacterId>> {
    let fallen = if typed.is_some() { access.part_of(typed, party).await? } else { Vec::new() };
    Ok(fallen.iter().map(|character| character.id).collect())
}

async fn pay(
    mut access: CampaignAccess,
    mut draft: Draft,
    terms: Terms,
    party: Vec<Character>,
    fallen: Vec<CharacterId>,
    lines: &[Line],
) -> Result<Recorded> {
    let ending = Ending {
        goal: terms.goal.unwrap_or_default(),
        xp: terms.xp,
        gold: terms.gold,
        shards: terms.shards,
        party: party.iter().map(|character| character.id).collect(),
        fallen,
    };
    let mut sums = Sums::of(&access.campaign, lines, Some(&ending));

    // Those who left the party are still paid their lines, and hold their shards.
    let holders = sums.shards.iter().flat_map(|(holders, _)| holders);
    let leavers: Vec<CharacterId> =
        sums.shares.keys().chain(holders).filter(|id| !ending.party.contains(id)).unique().copied().collect();
    let paid = [party, access.present(&leavers).await?].concat();
    for (holders, shards) in std::mem::take(&mut sums.shards) {
        if paid.iter().any(|character| holders.contains(&character.id)) {
            access.move_shards(&mut draft, holders, shards).await?;
        }
    }
    for character in paid {
        let share = sums.shares.remove(&character.id).unwrap_or_default();
        let (xp, grows) = (share.xp(), share.growth_roll && character.is_in_play());
        let character = draft.earner(character, share.earned);
        character.earn(xp);
        if let Some(adventurer) = &mut character.adventurer {
            adventurer.gold = adventurer.gold.saturating_add(share.gold);
            adventurer.rolls_owed += i64::from(grows);
        }
        if character.status == Status::Active && ending.fallen.contains(&character.id) {
            character.status = Status::Dead;
        }
    }
    access.record(draft, Event::SessionEnded { terms, fallen: ending.fallen }).await
}
