//! How a file differs from a character, and a player's update that waits for a GM.

use itertools::Itertools;

use crate::actions::files::updates::Asked;
use crate::discord::buttons::{Button, View};
use crate::discord::reply::{Reply, Step};
use crate::discord::views::character::sheet;
use crate::discord::views::entry::changes::described_changes;
use crate::discord::views::markdown::{arrow, bold, escape, player};
use crate::record::{Balance, Campaign, Change, Character, Event, InteractionId, Part, Subject};
use crate::text::{self, some_of, t, terms};
use crate::transfer::Update;

pub fn asked(asked @ Asked { campaign, id, update }: &Asked, page: u32) -> Reply {
    let heading = t!(update_asked, name = bold(&update.old.name), player = player(update.old.player));
    let mut reply = Reply::new(heading).of(campaign.id);
    if update.changes_anything() {
        reply.buttons.push((t!(button_approve), Button::ApproveUpdate(*id, asked.digest())));
    }
    reply.buttons.push((t!(button_decline), Button::DeclineUpdate(*id)));
    let mut lines = Vec::from_iter(losses(campaign, [update]));
    lines.extend(settled(update));
    lines.extend(in_full(campaign, update));
    if lines.is_empty() {
        lines.push(t!(update_no_difference));
    }
    reply.paged(lines, page, View::Update(*id).pages())
}

/// A player's update as it is first announced, for a GM to answer.
pub fn announced(update: &Asked) -> Reply {
    Reply { must_arrive: true, ..asked(update, 0) }
}

/// The answer to an `Approve` that did nothing.
pub fn outdated(now: &Asked) -> Reply {
    let reply = asked(now, 0);
    Reply { heading: format!("{}\n{}", t!(update_outdated, name = bold(&now.update.old.name)), reply.heading), ..reply }
}

pub fn declined(character: &Character) -> Reply {
    let reply = Reply::new(t!(update_declined, name = bold(&character.name)));
    Reply { must_arrive: true, pings: character.player.into_iter().collect(), ..reply }
}

/// The step in `/pending` that reviews an update.
pub fn step(id: InteractionId) -> Step {
    Step { text: t!(step_update), buttons: vec![(t!(button_review_update), View::Update(id).open())] }
}

/// A warning, if any of these updates lowers or removes anything. It comes first, since the lines may be pages away.
pub(super) fn losses<'a>(campaign: &Campaign, updates: impl IntoIterator<Item = &'a Update>) -> Option<String> {
    let losers = updates.into_iter().filter(|update| {
        let changes = changes(campaign, update);
        let only_spends = update.as_spending(campaign).is_some();
        changes.iter().any(|it| is_loss(it, &changes, only_spends))
    });
    let names = losers.map(|update| &update.old.name).collect_vec();
    if names.is_empty() { None } else { Some(warning(&t!(preview_losses, names = some_of(names, 6)))) }
}

/// What is said of the growth and the reputation that the file has and that were still owed here.
pub(super) fn settled(Update { old, growth_used, reputation_withheld, .. }: &Update) -> Vec<String> {
    let mut lines = Vec::new();
    if *growth_used > 0 {
        lines.push(information(&t!(update_growth_used, name = old.name, count = growth_used)));
    }
    if reputation_withheld.is_positive() {
        let amount = terms::amount(&Balance::Reputation, *reputation_withheld);
        lines.push(information(&t!(update_reputation_withheld, name = old.name, amount)));
    }
    lines
}

pub(super) fn warning(note: &str) -> String {
    warn_if(escape(note), true)
}

pub(super) fn information(note: &str) -> String {
    format!("ℹ️ {}", escape(note))
}

/// Each difference on a line of its own, whatever would newly be outside the rules, and the file against the record.
pub(super) fn in_full(campaign: &Campaign, update: &Update) -> Vec<String> {
    let known = sheet::warnings(campaign, &update.old);
    let warnings = sheet::warnings(campaign, &update.new).into_iter().filter(|warning| !known.contains(warning));
    differences(campaign, update).into_iter().chain(warnings).chain(against_the_record(campaign, update)).collect()
}

/// The amounts on which the file and the record disagree, and what the file has beyond spending what was earned.
fn against_the_record(campaign: &Campaign, update: &Update) -> Vec<String> {
    let Some(comparison) = update.comparison(campaign).filter(|_| update.changes_anything()) else { return Vec::new() };
    let differences = text::games::differences(&comparison);
    let mut lines =
        vec![if differences.is_empty() { t!(update_agrees_with_record) } else { t!(update_against_record) }];
    lines.extend(differences.iter().map(|it| escape(it)));
    let objections = text::games::objections(&comparison, &update.old.name);
    if !objections.is_empty() {
        lines.push(t!(update_beyond_spending));
    }
    lines.extend(objections.iter().map(|it| format!("❗ {}", escape(it))));
    lines
}

/// An update's differences, as its announcement will tell them. They include what an announcement leaves unsaid: the
/// total XP, and the addresses.
pub(super) fn differences(campaign: &Campaign, update @ Update { old, new, .. }: &Update) -> Vec<String> {
    let mut changes = changes(campaign, update);
    changes.retain(|change| change.subject() != Subject::Links);
    let part = Part { character: old.id, changes, earned: Vec::new(), posted: None, workings: Vec::new() };
    let spending = update.as_spending(campaign);
    let only_spends = spending.is_some();
    let described = described_changes(&spending.unwrap_or(Event::Updated), &part, campaign.system);
    let mut lines = described
        .into_iter()
        .map(|(change, line)| warn_if(line, is_loss(change, &part.changes, only_spends)))
        .collect_vec();
    if old.xp_unspent() != new.xp_unspent() && old.xp_total() != new.xp_total() {
        lines.push(warn_if(arrow(t!(label_total_xp), old.xp_total(), new.xp_total()), new.xp_total() < old.xp_total()));
    }
    let links = [(&old.links.sheet, &new.links.sheet, true), (&old.links.portrait, &new.links.portrait, false)];
    for (old, new, is_sheet) in links {
        if old != new
            && let Some(address) = new
        {
            lines.push(warn_if(t!(update_address, is_sheet, address = escape(address)), old.is_some()));
        }
    }
    lines
}

fn changes(campaign: &Campaign, Update { old, new, .. }: &Update) -> Vec<Change> {
    Change::between(old, new, [old, new].map(|it| campaign.level_of(it)))
}

/// Whether a change takes something away. A feat that only moves to another slot is lost and gained at once, and is no
/// loss. Nor is the XP or the choice that is used, in an update that `only_spends`.
fn is_loss(change: &Change, all: &[Change], only_spends: bool) -> bool {
    let is_used_up = matches!(change, Change::Sheet(it) if it.is_used_up())
        || change.subject() == Subject::Balance(Balance::XpUnspent);
    if only_spends && is_used_up {
        return false;
    }
    let regains = |other: &Change| {
        matches!(other, Change::Sheet(it) if it.learned().is_some()) && other.subject() == change.subject()
    };
    change.takes_away() && !all.iter().any(regains)
}

fn warn_if(line: String, is_warning: bool) -> String {
    if is_warning { format!("⚠️ {line}") } else { line }
}
