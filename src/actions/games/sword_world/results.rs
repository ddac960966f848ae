//! What a session came to for one character, as a row of history on a ytsheet2 sheet has it.

use itertools::Itertools;
use jiff::civil::Date;
use rules::sword_world::Ability;

use crate::actions::{CampaignAccess, Choosing, Result, Who};
use crate::record::games::sword_world::{AdventurerChange, SwordWorldEvent};
use crate::record::{
    Amount, Balance, Change, Character, CharacterId, Entry, EntryNo, Event, Part, Shared, SheetChange,
};
use crate::refusal::Refusal;
use crate::store::Selection;

/// Through how many of a character's later entries their growth and their shards are followed.
const FOLLOWED: u32 = 500;

pub struct HistoryRow {
    pub end: EntryNo,
    pub character: Character,
    pub date: Date,
    pub title: Option<String>,
    /// The terms of the sum of XP.
    pub xp: Vec<i64>,
    pub gold: Amount,
    pub reputation: Amount,
    /// The abilities that this session's rolls have raised so far.
    pub growth: Vec<Ability>,
    /// How many of its rolls are still to be made, or chosen.
    pub growth_to_come: usize,
    /// Whether it found shards that are not counted in the reputation.
    pub has_other_shards: bool,
    pub gm: Option<String>,
    pub members: Vec<String>,
}

pub async fn of(access: &mut CampaignAccess, end: EntryNo, who: Who) -> Result<Choosing<HistoryRow>> {
    let end = access.entry_in_effect(end).await?;
    let Event::SessionEnded { terms, .. } = &end.event else { return Err(Refusal::NotAnEnd(end.number).into()) };
    let paid = access.present(&end.characters().collect_vec()).await?;
    let mut own = paid.clone();
    match who {
        Who::Id(id) => own.retain(|it| it.id == id && (access.owns(it) || access.is_gm())),
        _ if access.is_gm() && !paid.iter().any(|it| access.owns(it)) => {}
        _ => own.retain(|it| access.owns(it)),
    }
    if own.len() > 1 {
        return Ok(Choosing::Which(own));
    }
    let character = own.pop().ok_or(Refusal::NotYourButton)?;
    let id = character.id;
    let campaign = access.campaign.id;

    let mut later = access.db.latest(campaign, Selection::Of(id), None, FOLLOWED).await?;
    let reaches_the_end = later.last().is_some_and(|oldest| oldest.number <= end.number);
    later.retain(|it| it.number > end.number && it.is_in_effect() && reaches_the_end);
    later.reverse();
    let amendments = match end.topic() {
        Some(topic) => access.db.latest(campaign, Selection::Like(topic), None, u32::MAX).await?,
        None => Vec::new(),
    };
    let approves_it = |it: &&Entry| matches!(it.event, Event::RequestApproved { request, .. } if request == end.number || amendments.iter().any(|it| it.number == request));
    let others = amendments.iter().rev().filter(|it| it.number != end.number).chain(later.iter().filter(approves_it));
    let parts = [&end].into_iter().chain(others).filter_map(|it| part_of(it, id)).collect_vec();
    let total = |balance: Balance| parts.iter().map(|part| part.moved(&balance)).sum::<Amount>();

    let mut xp = parts[0].earned.iter().map(|&(_, xp)| xp).collect_vec();
    xp.push(total(Balance::XpTotal).units() - xp.iter().sum::<i64>());
    xp.retain(|&term| term != 0);
    let rolls = total(Balance::GrowthRolls).units().max(0) as usize;
    let growth = growth_after(&end, parts[0], &later).take(rolls).collect_vec();
    let claimed = claimed_after(&end, id, &later);
    let gm = match end.actor.user() {
        Some(user) => access.db.names(&[user]).await?.remove(&user),
        None => None,
    };
    let is_member = |it: &&Character| it.id != id && Some(it.id) != end.event.gm_character();
    Ok(Choosing::Done(HistoryRow {
        end: end.number,
        date: access.campaign.settings.date_at(end.at),
        title: terms.title.clone(),
        xp,
        gold: total(Balance::Gold),
        reputation: total(Balance::Reputation) + claimed.unwrap_or_default(),
        growth_to_come: rolls - growth.len(),
        growth,
        has_other_shards: claimed.is_none(),
        gm,
        members: paid.iter().filter(is_member).map(|it| it.name.clone()).collect(),
        character,
    }))
}

fn part_of(entry: &Entry, character: CharacterId) -> Option<&Part> {
    entry.parts.iter().find(|part| part.character == character)
}

/// The abilities that have grown since an end, in order, once all that was owed before it has been taken.
fn growth_after(end: &Entry, own: &Part, later: &[Entry]) -> impl Iterator<Item = Ability> {
    let mut earlier = 0;
    for change in &own.changes {
        if let Change::Balance { balance: Balance::GrowthRolls, from, .. } = change {
            earlier += from.units() as usize;
        }
    }
    let mut grown = Vec::new();
    for part in later.iter().filter_map(|entry| part_of(entry, own.character)) {
        for change in &part.changes {
            match change {
                Change::Sheet(SheetChange::SwordWorld(AdventurerChange::GrowthCount { from, to })) => {
                    for ability in Ability::ALL {
                        let points = (to.by_ability[ability] - from.by_ability[ability]).max(0);
                        grown.extend(std::iter::repeat_n(ability, points as usize));
                    }
                }
                Change::Sheet(SheetChange::SwordWorld(AdventurerChange::ChoiceClosed { choice }))
                    if choice.roll < end.number =>
                {
                    earlier += 1;
                }
                _ => {}
            }
        }
    }
    grown.into_iter().skip(earlier)
}

/// The reputation that the shards of an end have brought. None while some wait, or if they lay with those of another.
fn claimed_after(end: &Entry, character: CharacterId, later: &[Entry]) -> Option<Amount> {
    let mut claimed = Amount::ZERO;
    for found in &end.shared {
        let Shared::Shards { holders, from, to: found, .. } = found else { continue };
        if !holders.contains(&character) {
            continue;
        }
        if *from != 0 {
            return None;
        }
        let mut left = *found;
        for entry in later {
            let is_same = |it: &&Shared| matches!(it, Shared::Shards { holders: same, .. } if same == holders);
            let Some(Shared::Shards { to, .. }) = entry.shared.iter().find(is_same).filter(|_| left > 0) else {
                continue;
            };
            if entry.event.sword_world() != Some(&SwordWorldEvent::Claimed) {
                return None;
            }
            claimed += part_of(entry, character)?.moved(&Balance::Reputation);
            left = *to;
        }
        if left > 0 {
            return None;
        }
    }
    Some(claimed)
}
