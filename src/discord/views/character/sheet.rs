//! A character's card.

use super::progress::progress;
use super::steps;
use crate::actions::history::reports;
use crate::discord::buttons::{Button, View};
use crate::discord::reply::Reply;
use crate::discord::views::markdown::{bold, dotted, escape, player, small, wrap};
use crate::discord::views::{games, items, traits};
use crate::record::{Amount, Balance, Campaign, Character, ShardPool, Status};
use crate::text::{t, terms, word};

pub fn sheet(
    reports::SheetReport { campaign, character, pools, posting_xp_due }: &reports::SheetReport,
    page: u32,
) -> Reply {
    let mut lines = card(campaign, character, pools);
    if posting_xp_due.is_positive() {
        // Above the small print.
        let amount = escape(&terms::amount(&campaign.settings.rulebook.posting.into, *posting_xp_due));
        lines.insert(lines.len() - 1, t!(sheet_posting_due, amount));
    }
    if character.awaits_approval() {
        lines.extend(warnings(campaign, character));
    }
    let reply =
        Reply::new(bold(&character.name)).of(campaign.id).buttons(steps::under_card(campaign, character, pools));
    let reply = reply.buttons([(t!(button_history), View::History(Some(character.id), None).open())]);
    Reply {
        link: character.links.sheet.clone().map(|address| (t!(button_full_sheet), address)),
        portrait: character.links.portrait.clone(),
        ..reply.paged(lines, page, View::Sheet(character.id).pages())
    }
}

pub fn card(campaign: &Campaign, character: &Character, pools: &[ShardPool]) -> Vec<String> {
    let (mut lines, shown) = games::card(campaign, character, pools);
    let others = character.balances.iter().filter(|(balance, _)| !shown.contains(balance));
    lines.extend(wrap(
        others.map(|(it, amount)| format!("{} {}", escape(&word(it)), word(amount))),
        " · ",
        str::to_owned,
    ));
    lines.extend(traits::card(campaign, character));
    lines.extend(items::card(&character.items));
    let played_by = t!(sheet_played_by, player = player(character.player));
    lines.push(small(dotted([played_by].into_iter().chain(status_notes(character)))));
    lines
}

/// Notes on a character who is not active, such as `dead`, or who waits for approval.
pub fn status_notes(character: &Character) -> Vec<String> {
    let mut notes = Vec::new();
    if character.status != Status::Active {
        notes.push(word(character.status));
    }
    if character.is_waiting() {
        notes.push(t!(sheet_waits));
    }
    notes
}

/// What a GM should know before approving.
pub fn warnings(campaign: &Campaign, character: &Character) -> Vec<String> {
    let mut lines = games::warnings(campaign, character);
    if !character.is_waiting() {
        return lines;
    }
    // A deposit only moves money, so savings count as gold.
    let mut held = character.balances.clone();
    held.add(&Balance::Gold, held.get(&Balance::Savings));
    let held = held.iter().filter(|(it, _)| {
        !matches!(it, Balance::XpTotal | Balance::XpUnspent | Balance::ReputationSpent | Balance::Savings)
    });
    let worth = (&Balance::XpTotal, campaign.worth_of(character).into());
    for (balance, has) in [worth].into_iter().chain(held) {
        let new = campaign.starting(balance);
        let shown = |amount: Amount| escape(&terms::amount(balance, amount));
        if has > new {
            lines.push(t!(sheet_starts_with, has = shown(has), new = shown(new)));
        }
    }
    if lines.is_empty() {
        lines.extend(games::fits(campaign));
    }
    let addresses = [&character.links.sheet, &character.links.portrait].into_iter().flatten();
    lines.extend(addresses.map(|address| t!(sheet_brings_link, address = escape(address))));
    lines
}

/// The answer to `/levelup` where the level follows the total.
pub fn way_to_next_level(campaign: &Campaign, character: &Character) -> Reply {
    Reply::new(bold(&character.name)).lines(progress(campaign, character))
}

pub fn confirm_deletion(character: &Character) -> Reply {
    let reply = Reply::new(t!(delete_heading, name = bold(&character.name))).lines([t!(delete_character_warning)]);
    reply.buttons([(t!(button_delete), Button::DeleteCharacter(character.id))])
}
