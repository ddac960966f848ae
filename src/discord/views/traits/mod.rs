//! The traits of a rulebook: on a sheet, in an entry, for sale, and in `/rules`.

pub mod entries;
pub mod rules;
pub mod shop;

use itertools::Itertools;

use super::markdown::{bold, escape, wrap};
use crate::actions::EntryContext;
use crate::actions::traits::improving::Checked;
use crate::discord::buttons::{Button, Labelled, View};
use crate::discord::reply::{Reply, Step};
use crate::record::{Campaign, Character, InteractionId, Trait};
use crate::text::{own_name, t, word};

/// The highest top that is shown in dots.
const MOST_DOTS: i32 = 10;

/// A character's traits, a line or a few for each group. Those at 0 are left out, unless a group goes below that.
pub fn card(campaign: &Campaign, character: &Character) -> Vec<String> {
    let mut lines = Vec::new();
    let traits = campaign.traits_of(character);
    for group in traits.chunk_by(|a, b| a.group.name == b.group.name) {
        let is_shown = |it: &&Trait| it.rating != 0 || it.group.bottom < 0 || character.traits.is_marked(&it.name);
        let shown = group.iter().filter(is_shown).map(|it| {
            let mark = if character.traits.is_marked(&it.name) { " ✓" } else { "" };
            format!("{}{}{mark}", escape(&own_name(&it.name)), rating(it))
        });
        lines.extend(wrap(shown, " · ", |traits| format!("{}\n{traits}", bold(&own_name(&group[0].group.name)))));
    }
    let owed = character.traits.rolls_owed();
    if owed > 0 {
        lines.push(t!(sheet_rolls_owed, count = owed));
    }
    lines
}

pub fn steps(campaign: &Campaign, character: &Character) -> Vec<Step> {
    let mut steps = Vec::new();
    if can_grow(character) {
        let text = t!(step_trait_rolls, count = character.traits.rolls_owed());
        steps.push(Step { text, buttons: vec![(t!(button_grow_traits), Button::Improve(character.id))] });
    }
    if campaign.can_afford_a_step(character) {
        steps.push(Step { text: t!(step_raise), buttons: vec![(t!(button_raise), View::Shop(character.id).open())] });
    }
    steps
}

/// The buttons under a payout, each for whichever of its characters the presser plays.
pub fn after_payout(EntryContext { campaign, entry, cast, .. }: &EntryContext) -> Vec<Labelled> {
    let mut buttons = Vec::new();
    if cast.values().any(can_grow) {
        buttons.push((t!(button_grow_traits), Button::ImproveAfter(entry.number)));
    }
    if cast.values().any(|character| campaign.can_afford_a_step(character)) {
        buttons.push((t!(button_raise), Button::RaiseAfter(entry.number)));
    }
    buttons
}

pub fn check(Checked { character, name, tested, .. }: &Checked, mark: Option<InteractionId>) -> Reply {
    let heading = t!(trait_check, name = bold(character), of = escape(&own_name(name)));
    let verdict = t!(trait_verdict, working = escape(&tested.working), holds = tested.holds);
    let reply = Reply::new([heading, verdict].iter().join("\n"));
    reply.buttons(mark.map(|offer| (t!(button_mark), Button::Stored(offer))))
}

fn can_grow(character: &Character) -> bool {
    character.can_advance() && character.traits.rolls_owed() > 0
}

/// A rating as it stands after its name.
fn rating(of: &Trait) -> String {
    match of.group.top {
        Some(1) if of.rating == 1 && of.group.bottom == 0 => String::new(),
        Some(top @ ..=MOST_DOTS) if of.group.bottom >= 0 && (0..=top).contains(&of.rating) => {
            format!(" {}{}", "●".repeat(of.rating as usize), "○".repeat((top - of.rating) as usize))
        }
        _ => format!(" {}", word(of.rating)),
    }
}
