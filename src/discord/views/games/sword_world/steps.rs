//! What an adventurer could do next, and the buttons that do it.

use super::{creation, growth, shards};
use crate::actions::{EntryContext, Recorded, ShardPools};
use crate::discord::buttons::games::sword_world::{SwordWorldButton, SwordWorldView};
use crate::discord::buttons::{Labelled, View};
use crate::discord::reply::Step;
use crate::record::games::sword_world::{Owed, SwordWorldEvent};
use crate::record::{Balance, Campaign, Character, Shared};
use crate::text::{any_of, t, word};

/// The steps that wait for an adventurer. Only a GM can claim the shards of one who is out of play.
pub fn of(
    campaign: &Campaign,
    character: &Character,
    before: Option<&Character>,
    pools: &ShardPools,
    for_gm: bool,
) -> Vec<Step> {
    let options = campaign.settings.sword_world();
    let mut owed = character.owed(options);
    // Many tables never choose their languages. So an announcement has `Learn` only if it opens a slot, or fills one.
    if let Some(before) = before.and_then(|it| it.sheet.adventurer()) {
        owed.retain(|owed| !matches!(*owed, Owed::Lessons(open) if open == before.open_lessons(options)));
    }
    let mut steps: Vec<Step> = owed.into_iter().map(|owed| step(character, owed)).collect();
    let held: Vec<_> = pools.all.iter().filter(|it| it.shards > 0 && it.holders.contains(&character.id)).collect();
    if !held.is_empty() && (character.is_in_play() || (for_gm && character.is_present())) {
        let text = t!(term_shards, count = held.iter().map(|it| it.shards).sum::<i64>());
        steps.push(Step { text, buttons: shards::buttons(&held, &pools.leads) });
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
            let left = recorded.pools.all.iter().filter(|it| it.shards > 0);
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
    buttons
}

fn step(character: &Character, owed: Owed) -> Step {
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
        Owed::Lessons(count) => {
            (t!(step_lessons, count), vec![(t!(button_learn), View::from(SwordWorldView::Lessons(id)).open())])
        }
        Owed::Level => (
            t!(step_level, xp = character.xp_unspent()),
            vec![(t!(button_level_up), View::from(SwordWorldView::Levels(id)).open())],
        ),
        Owed::Failures(count) => (t!(step_failures, count), Vec::new()),
    };
    Step { text, buttons }
}
