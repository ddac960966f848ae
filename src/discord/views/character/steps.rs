//! What a character could do next, and the buttons that do it.

use crate::discord::buttons::{Button, Labelled, View};
use crate::discord::reply::{OPTIONS, Reply, Step};
use crate::discord::views::{games, traits};
use crate::record::{Campaign, Character, CharacterId, EntryNo, ShardPool};
use crate::text::t;

/// The most characters that are offered as buttons. More go into a menu.
const AS_BUTTONS: usize = 10;

/// The steps that wait for a character. `pools` may include other characters'.
pub fn of(campaign: &Campaign, character: &Character, pools: &[ShardPool], for_gm: bool) -> Vec<Step> {
    let mut steps = Vec::new();
    if character.awaits_approval() {
        let buttons = vec![(t!(button_review), View::Sheet(character.id).open())];
        steps.push(Step { text: t!(step_approval), buttons });
    }
    steps.extend(games::steps(campaign, character, pools, for_gm));
    steps.extend(traits::steps(campaign, character));
    steps
}

/// The buttons under a character's card. The card is what a GM reviews, so the approval is there too.
pub fn under_card(campaign: &Campaign, character: &Character, pools: &[ShardPool]) -> Vec<Labelled> {
    let mut buttons = buttons(campaign, character, pools);
    if character.awaits_approval() {
        buttons.splice(..1, approval(character));
    }
    buttons
}

pub fn buttons(campaign: &Campaign, character: &Character, pools: &[ShardPool]) -> Vec<Labelled> {
    of(campaign, character, pools, false).into_iter().flat_map(|step| step.buttons).collect()
}

/// Asks for which of some characters a button was pressed.
pub fn which(question: String, characters: &[Character], button: impl Fn(CharacterId) -> Button) -> Reply {
    let choices = characters.iter().map(|it| (it.name.clone(), button(it.id)));
    if characters.len() <= AS_BUTTONS {
        Reply::new(question).buttons(choices)
    } else {
        Reply::new(question).menu(t!(sign_up_pick), choices.take(OPTIONS))
    }
}

fn approval(character: &Character) -> [Labelled; 2] {
    [(t!(button_approve), Button::Approve(character.id)), (t!(button_decline), Button::Decline(character.id))]
}

pub fn answers(request: EntryNo) -> [Labelled; 2] {
    [(t!(button_approve), Button::ApproveRequest(request)), (t!(button_decline), Button::DeclineRequest(request))]
}
