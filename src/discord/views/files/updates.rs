//! How a file differs from a character, and a player's update that waits for a GM.

use itertools::Itertools;

use crate::actions::files::updates::Asked;
use crate::discord::buttons::{Button, View};
use crate::discord::reply::Reply;
use crate::discord::views::character::sheet;
use crate::discord::views::character::steps::Step;
use crate::discord::views::entry::changes::of_part;
use crate::discord::views::markdown::arrow;
use crate::discord::views::markdown::{bold, escape, player};
use crate::record::{Campaign, Change, Character, Event, InteractionId, Part, Subject};
use crate::text::{some_of, t};

pub fn asked(asked @ Asked { campaign, id, old, new }: &Asked, page: u32) -> Reply {
    let heading = t!(update_asked, name = bold(&old.name), player = player(old.player));
    let approve = (old != new).then(|| (t!(button_approve), Button::ApproveUpdate(*id, asked.digest())));
    let reply = Reply::new(heading)
        .of(campaign.id)
        .buttons(approve)
        .buttons([(t!(button_decline), Button::DeclineUpdate(*id))]);
    let mut lines = Vec::from_iter(xp_lost([(old, new)]).as_deref().map(warning));
    lines.extend(if old == new { vec![t!(update_no_difference)] } else { in_full(campaign, old, new) });
    reply.paged(lines, page, View::Update(*id).pages())
}

pub fn posted(update: &Asked) -> Reply {
    Reply { must_arrive: true, ..asked(update, 0) }
}

/// The answer to an `Approve` that did nothing.
pub fn outdated(now: &Asked) -> Reply {
    let reply = asked(now, 0);
    Reply { heading: format!("{}\n{}", t!(update_outdated, name = bold(&now.old.name)), reply.heading), ..reply }
}

pub fn declined(character: &Character) -> Reply {
    let reply = Reply::new(t!(update_declined, name = bold(&character.name)));
    Reply { must_arrive: true, pings: character.player.into_iter().collect(), ..reply }
}

/// For `/pending`.
pub fn step(id: InteractionId) -> Step {
    Step { text: t!(step_update), buttons: vec![(t!(button_review_update), View::Update(id).open())] }
}

/// A note, if any of these characters would have less XP than they do.
pub(super) fn xp_lost<'a>(updates: impl IntoIterator<Item = (&'a Character, &'a Character)>) -> Option<String> {
    let losers = updates.into_iter().filter(|(old, new)| new.xp_total() < old.xp_total());
    let names = losers.map(|(old, _)| &old.name).collect_vec();
    (!names.is_empty()).then(|| t!(preview_loses_xp, names = some_of(names, 6)))
}

pub(super) fn warning(note: &str) -> String {
    format!("⚠️ {}", escape(note))
}

/// Each difference on a line of its own, and whatever would newly be outside the rules.
pub(super) fn in_full(campaign: &Campaign, old: &Character, new: &Character) -> Vec<String> {
    let known = sheet::warnings(campaign, old);
    let warnings = sheet::warnings(campaign, new).into_iter().filter(|warning| !known.contains(warning));
    differences(campaign, old, new).into_iter().chain(warnings).collect()
}

/// As the post of the update will tell them, and with what a post leaves unsaid: the total XP, and the addresses.
pub(super) fn differences(campaign: &Campaign, old: &Character, new: &Character) -> Vec<String> {
    let mut changes = Change::between(old, new, [old, new].map(|it| campaign.level_of(it)));
    changes.retain(|change| change.subject() != Subject::Links);
    let mut lines = of_part(
        &Event::Updated,
        &Part { character: old.id, changes, earned: Vec::new(), posted: None },
        campaign.system,
    );
    if old.xp_unspent() != new.xp_unspent() && old.xp_total() != new.xp_total() {
        lines.push(arrow(t!(label_total_xp), old.xp_total(), new.xp_total()));
    }
    let links = [(&old.links.sheet, &new.links.sheet, true), (&old.links.portrait, &new.links.portrait, false)];
    let links = links.into_iter().filter(|(old, new, _)| old != new).filter_map(|(_, new, is_sheet)| {
        new.as_ref().map(|address| t!(update_address, is_sheet, address = escape(address)))
    });
    lines.into_iter().chain(links).collect_vec()
}
