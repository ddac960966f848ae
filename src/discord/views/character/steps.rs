//! What a character could do next, and the buttons that do it.

use crate::actions::ShardPools;
use crate::discord::buttons::{Button, Labelled, View};
use crate::discord::reply::Step;
use crate::discord::views::{games, traits};
use crate::record::{Campaign, Character, EntryNo};
use crate::text::t;

/// The steps that wait for a character. `before` is how they were before the change that is being announced, if one is.
/// `pools` may include other characters'.
pub fn of(
    campaign: &Campaign,
    character: &Character,
    before: Option<&Character>,
    pools: &ShardPools,
    for_gm: bool,
) -> Vec<Step> {
    let mut steps = Vec::new();
    if character.awaits_approval() {
        steps.push(Step {
            text: t!(step_approval),
            buttons: vec![(t!(button_review), View::Sheet(character.id).open())],
        });
    }
    steps.extend(games::steps(campaign, character, before, pools, for_gm));
    steps.extend(traits::steps(campaign, character));
    steps
}

pub fn approval(character: &Character) -> [Labelled; 2] {
    [(t!(button_approve), Button::Approve(character.id)), (t!(button_decline), Button::Decline(character.id))]
}

pub fn answers(request: EntryNo) -> [Labelled; 2] {
    [(t!(button_approve), Button::ApproveRequest(request)), (t!(button_decline), Button::DeclineRequest(request))]
}
