//! What an adventurer could do next, and the buttons that do it.

use rules::sword_world::Options;

use super::{creation, growth, shards};
use crate::actions::{EntryContext, Recorded};
use crate::discord::buttons::games::sword_world::{SwordWorldButton, SwordWorldView};
use crate::discord::buttons::{Labelled, View};
use crate::discord::reply::Step;
use crate::record::games::sword_world::{Adventurer, Owed, SwordWorldEvent};
use crate::record::{Balance, Campaign, Character, Event, ShardPool, Shared};
use crate::text::{any_of, commas, t, word};

/// The steps that wait for an adventurer. Only a GM can claim the shards of one who is out of play.
pub fn of(campaign: &Campaign, character: &Character, pools: &[ShardPool], for_gm: bool) -> Vec<Step> {
    let options = campaign.settings.sword_world();
    let mut steps: Vec<Step> = character.owed(options).into_iter().map(|owed| step(character, owed, options)).collect();
    let held: Vec<_> = pools.iter().filter(|it| it.shards > 0 && it.holders.contains(&character.id)).collect();
    if !held.is_empty() && (character.is_in_play() || (for_gm && character.is_present())) {
        let text = t!(term_shards, count = held.iter().map(|it| it.shards).sum::<i64>());
        steps.push(Step { text, buttons: shards::buttons(character.id, &held) });
    }
    steps
}

/// The buttons under an announcement, or None if they are simply its character's steps.
pub fn after(event: &SwordWorldEvent, recorded: &Recorded) -> Option<Vec<Labelled>> {
    match event {
        SwordWorldEvent::CharacterRolled { rolled, .. } => {
            Some(creation::buttons(recorded.context.entry.number, rolled, false))
        }
        SwordWorldEvent::Banked { .. } => Some(Vec::new()),
        SwordWorldEvent::Claimed if recorded.context.lone().is_none() => {
            let left = recorded.pools.iter().filter(|it| it.shards > 0);
            Some(left.map(|it| (t!(button_claim_the_rest), shards::claim(it))).collect())
        }
        _ => None,
    }
}

/// The buttons under a payout. Each is for whichever of its characters the presser plays.
pub fn after_payout(EntryContext { campaign, entry, cast, .. }: &EntryContext) -> Vec<Labelled> {
    let paid = |balance: Balance| {
        let parts = entry.parts.iter().filter(move |part| part.moved(&balance).is_positive());
        parts.filter_map(|part| cast.get(&part.character)).filter(|it| it.is_in_play())
    };
    let mut buttons = Vec::new();
    if paid(Balance::XpUnspent).any(|it| it.can_afford_a_level(campaign.settings.sword_world())) {
        buttons.push((t!(button_level_up), SwordWorldButton::LevelsFrom(entry.number).into()));
    }
    if paid(Balance::GrowthRolls).next().is_some() {
        buttons.push((t!(button_roll_growth), SwordWorldButton::GrowthFrom(entry.number).into()));
    }
    let grown_pools = entry.shared.iter().filter_map(|shared| match *shared {
        Shared::Shards { from, to, .. } if to > from => Some(to),
        _ => None,
    });
    if let Some(most) = grown_pools.max() {
        buttons.push((t!(button_claim_shards), SwordWorldButton::ShardsFrom(entry.number).into()));
        if most > 1 {
            buttons.push((t!(button_claim_some), SwordWorldButton::SomeShardsFrom(entry.number).into()));
        }
    }
    let end = match entry.event {
        Event::SessionEnded { .. } => entry.number,
        Event::SessionAmended { end, .. } => end,
        _ => return buttons,
    };
    buttons.push((t!(button_my_result), View::from(SwordWorldView::Result(end, None)).open()));
    buttons
}

fn step(character: &Character, owed: Owed, options: Options) -> Step {
    let id = character.id;
    let (text, buttons) = match owed {
        Owed::GrowthChoice(choice) => {
            (t!(step_growth_choice, abilities = any_of(choice.between.map(word))), growth::choose(character, choice))
        }
        Owed::GrowthRolls(count) => {
            // The open choice comes first, and its announcement offers the next roll.
            let mut buttons = Vec::new();
            if let Some(sheet) = character.sheet.adventurer()
                && sheet.choices.is_empty()
            {
                buttons.push((t!(button_roll_growth), SwordWorldButton::Grow(id, sheet.rolls.made).into()));
            }
            (t!(step_growth_rolls, count), buttons)
        }
        Owed::FeatSlots(count) => {
            (t!(step_feat_slots, count), vec![(t!(button_pick_feat), View::from(SwordWorldView::Feats(id)).open())])
        }
        Owed::Lessons => {
            (lessons(character, options), vec![(t!(button_learn), View::from(SwordWorldView::Lessons(id)).open())])
        }
        Owed::Level => (
            t!(step_level, xp = character.xp_unspent()),
            vec![(t!(button_level_up), View::from(SwordWorldView::Levels(id)).open())],
        ),
        Owed::Failures(count) => (t!(step_failures, count), Vec::new()),
    };
    Step { text, buttons }
}

/// The open slots of each kind of technique, and those for languages.
fn lessons(character: &Character, options: Options) -> String {
    let Some(Adventurer { build, .. }) = character.sheet.adventurer() else { return String::new() };
    let mut slots = Vec::new();
    for (class, count) in build.open_technique_slots(options) {
        if let Some(kind) = class.teaches() {
            slots.push(t!(step_techniques, kind, count));
        }
    }
    if let count @ 1.. = build.open_language_slots().total() {
        slots.push(t!(step_languages, count));
    }
    commas(slots)
}
