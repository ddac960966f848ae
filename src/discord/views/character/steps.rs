//! What a character could do next, and the buttons that do it.

use crate::actions::ShardPools;
use crate::discord::buttons::{Button, Labelled, View};
use crate::discord::views::sword_world::{growth, shards};
use crate::record::{Character, EntryNo, Owed};
use crate::text::{any_of, t, word};

pub struct Step {
    pub text: String,
    pub buttons: Vec<Labelled>,
}

/// `pools` may include other characters'. Only a GM can claim those of someone who is out of play.
pub fn of(character: &Character, owed: Vec<Owed>, pools: &ShardPools, for_gm: bool) -> Vec<Step> {
    let mut steps: Vec<Step> = owed.into_iter().map(|owed| step(character, owed)).collect();
    let held: Vec<_> = pools.all.iter().filter(|it| it.shards > 0 && it.holders.contains(&character.id)).collect();
    if !held.is_empty() && (character.is_in_play() || (for_gm && character.is_present())) {
        let text = t!(term_shards, count = held.iter().map(|it| it.shards).sum::<i64>());
        steps.push(Step { text, buttons: shards::buttons(&held, &pools.leads) });
    }
    steps
}

pub fn approval(character: &Character) -> [Labelled; 2] {
    [(t!(button_approve), Button::Approve(character.id)), (t!(button_decline), Button::Decline(character.id))]
}

pub fn answers(request: EntryNo) -> [Labelled; 2] {
    [(t!(button_approve), Button::ApproveRequest(request)), (t!(button_decline), Button::DeclineRequest(request))]
}

fn step(character: &Character, owed: Owed) -> Step {
    let id = character.id;
    let (text, buttons) = match owed {
        Owed::Approval => (t!(step_approval), vec![(t!(button_review), View::Sheet(id).open())]),
        Owed::GrowthChoice(choice) => {
            (t!(step_growth_choice, abilities = any_of(choice.between.map(word))), growth::choose(character, choice))
        }
        Owed::GrowthRolls(count) => {
            // The open choice comes first, and its post offers the next roll.
            let sheet = character.sheet.adventurer().filter(|it| it.choices.is_empty());
            let roll = sheet.map(|it| (t!(button_roll_growth), Button::Grow(id, it.marks.made)));
            (t!(step_growth_rolls, count), roll.into_iter().collect())
        }
        Owed::FeatSlots(count) => (t!(step_feat_slots, count), vec![(t!(button_pick_feat), View::Feats(id).open())]),
        Owed::Lessons(count) => (t!(step_lessons, count), vec![(t!(button_learn), View::Lessons(id).open())]),
        Owed::Level => {
            (t!(step_level, xp = character.xp_unspent()), vec![(t!(button_level_up), View::Levels(id).open())])
        }
        Owed::Failures(count) => (t!(step_failures, count), Vec::new()),
    };
    Step { text, buttons }
}
