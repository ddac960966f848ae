//! A player's export, whose characters join another campaign without their history.
//!
//! Nothing accounts for what such a file claims, so it brings no more than commands could give a new character.

use std::collections::HashSet;

use itertools::Itertools;
use rules::names::key;

use super::characters::{Read, balance_key};
use super::format::{self, List};
use super::outline::Known;
use super::reading::{character, each_campaign, each_item, skip};
use super::values::{Checked, ensure, within, within_amounts};
use super::{Fault, Note, Outline, Problem, Source, history_checks};
use crate::limits;
use crate::record::{Balance, Campaign, Character, CharacterId, GivenTrait, Presence, Traits, checked_name};
use crate::transfer::games::{self, Recount};

#[derive(Debug)]
pub struct Share {
    /// The campaign that they were read for: the target, or else the file's own.
    pub campaign: Campaign,
    pub characters: Vec<Character>,
    pub notes: Vec<Note>,
}

/// Reads the share with the target's name, else the first with its system.
pub fn read(source: Source, outline: &Outline, target: Option<&Campaign>) -> Result<Share, Fault> {
    let misfit = |share: &&Known| {
        target.map(|it| (share.campaign.system != it.system, key(&share.campaign.name) != key(&it.name)))
    };
    let chosen = outline.campaigns.iter().min_by_key(misfit).ok_or(Fault::NoCharacters)?;
    let campaign = target.unwrap_or(&chosen.campaign).clone();
    if campaign.system != chosen.campaign.system {
        return Err(Fault::OtherSystem { found: chosen.campaign.system, wanted: campaign.system });
    }
    let mut characters = Vec::new();
    let mut notes = vec![Note::NoHistory];
    let mut reworked = Vec::new();
    let mut names = HashSet::new();
    let mut recount = Recount::default();
    let mut to_recount = Vec::new();
    each_campaign(source, outline, |json, known| {
        each_item(json, |json, list| {
            if list == List::History && std::ptr::eq(known, chosen) && !to_recount.is_empty() {
                let entry = json.value::<format::Entry>()?.read();
                if history_checks::entry(&entry, known).is_ok() {
                    recount.count(&entry);
                }
                return Ok(());
            }
            if list != List::Characters || !std::ptr::eq(known, chosen) {
                return skip(json);
            }
            let read = character(json, list, known, &mut reworked, |Read { character, .. }| {
                let is_new = !character.holds_name() || names.insert(key(&character.name));
                ensure(is_new, || Problem::Twice { key: "characters", value: character.name.clone() })?;
                as_a_command_could(character)
            })?;
            if read.needs_recount {
                to_recount.push((characters.len(), read.character.id));
            }
            let former = read.character.clone();
            let mut character = newcomer(read, &campaign, &mut notes);
            bring_traits(&former, &known.campaign, &mut character, &campaign, &mut notes);
            characters.push(character);
            Ok(())
        })
    })?;
    for (position, id) in to_recount {
        recount.complete(id, &mut characters[position].sheet);
    }
    if characters.is_empty() {
        return Err(Fault::NoCharacters);
    }
    let others = outline
        .campaigns
        .iter()
        .filter(|it| !std::ptr::eq(*it, chosen))
        .map(|it| it.campaign.name.clone())
        .collect_vec();
    if !reworked.is_empty() {
        notes.push(Note::Reworked(reworked));
    }
    if !others.is_empty() {
        notes.push(Note::SharesLeftOut(others));
    }
    Ok(Share { campaign, characters, notes })
}

fn as_a_command_could(character: &Character) -> Checked {
    checked_name(&character.name)?;
    for (balance, amount) in character.balances.iter() {
        within_amounts(&balance_key(balance), amount, 0.into()..=limits::AMOUNT.into())?;
    }
    within("xp_unspent", character.xp_unspent(), 0..=character.xp_total())?;
    games::check_new_sheet(&character.sheet)
}

/// Leaves out what cannot come along, and notes it. Whether they wait for approval is for their new campaign to say.
fn newcomer(
    Read { mut character, shards, posting_xp_due, .. }: Read,
    campaign: &Campaign,
    notes: &mut Vec<Note>,
) -> Character {
    let name = character.name.clone();
    if posting_xp_due.is_positive() {
        notes.push(Note::PostingXp { name: name.clone(), xp: posting_xp_due });
    }
    if let Some(note) = games::leave_unsettled_behind(&mut character, shards) {
        notes.push(note);
    }
    for (balance, amount) in std::mem::take(&mut character.balances).iter() {
        match balance {
            Balance::Currency(currency) => match campaign.currency_named(currency) {
                Some(known) => character.balances.set(Balance::Currency(known.clone()), amount),
                None => notes.push(Note::NoCurrency { name: name.clone(), currency: currency.clone(), amount }),
            },
            Balance::XpUnspent if !campaign.spends_xp() => {}
            built_in => character.balances.set(built_in.clone(), amount),
        }
    }
    Character { id: CharacterId(0), presence: Presence::Approved, ..character }
}

/// Gives a newcomer the ratings that their new campaign has a place for, and notes the others. Marks and grants stay behind.
fn bring_traits(former: &Character, from: &Campaign, character: &mut Character, to: &Campaign, notes: &mut Vec<Note>) {
    character.traits = Traits::default();
    let mut left = Vec::new();
    for held in from.traits_of(former) {
        let has_group = to.settings.rulebook.group(&held.group.name).is_some();
        let group = Some(held.group.name.clone()).filter(|_| has_group);
        let given = GivenTrait { name: held.name.clone(), group, usual_group: None, rating: Some(held.rating) };
        let mut with_it = character.clone();
        if (has_group || to.settings.rulebook.listed(&held.name).is_some())
            && to.give_traits(&mut with_it, &[given]).is_ok()
        {
            *character = with_it;
        } else if held.rating != 0 {
            left.push(held.name);
        }
    }
    let unsettled = former.traits.rolls_owed() + former.traits.marks.values().filter(|mark| mark.marked).count();
    if !left.is_empty() || unsettled > 0 {
        notes.push(Note::TraitsLeft { name: character.name.clone(), traits: left, unsettled });
    }
}
