//! What a character could do next, and the buttons that do it.

use rules::sword_world::{Ability, Build, bonus};

use super::bold;
use crate::discord::buttons::{Button, View};
use crate::discord::reply::{OPTIONS, Reply};
use crate::record::{Campaign, CampaignId, Character, Choice, EntryNo, Holding, Session};
use crate::words::{any_of, count, number};

/// A character's oldest holdings get buttons, and the others take their place once those are claimed.
const CLAIM_BUTTONS: usize = 3;

pub struct Step {
    pub text: String,
    pub buttons: Vec<(String, Button)>,
}

/// `holdings` may include other characters'. Only a GM can claim those of someone who is out of play.
pub fn of(campaign: &Campaign, character: &Character, holdings: &[Holding], for_gm: bool) -> Vec<Step> {
    let id = character.id;
    let step = |text: String, label: &str, button| Step { text, buttons: vec![(label.to_owned(), button)] };
    if character.is_waiting() && character.holds_name() {
        return vec![step("Waits for a GM's approval".to_owned(), "Review", View::Sheet(id).open())];
    }
    let Some(sheet) = character.adventurer.as_ref().filter(|_| character.is_present()) else { return Vec::new() };
    let mut steps = Vec::new();
    if character.is_in_play() {
        if let Some(&choice) = sheet.choices.first() {
            let text = format!("Growth: {}", any_of(choice.between.map(Ability::name)));
            steps.push(Step { text, buttons: choose(character, &sheet.build, choice) });
        }
        if sheet.rolls_owed > 0 {
            // The open choice comes first, and its post offers the next roll.
            let buttons =
                sheet.choices.is_empty().then(|| ("Roll growth".to_owned(), Button::Grow(id, sheet.marks.made)));
            steps.push(Step { text: count(sheet.rolls_owed, "growth roll"), buttons: buttons.into_iter().collect() });
        }
        let slots = sheet.build.open_slots().len();
        steps.extend((slots > 0).then(|| step(count(slots, "open feat slot"), "Pick a feat", View::Feats(id).open())));
        if !sheet.affordable(campaign.settings.experience_table).is_empty() {
            steps.push(step(
                format!("{} XP, enough for a level", number(sheet.xp_unspent)),
                "Level up",
                View::Levels(id).open(),
            ));
        }
    }
    let held: Vec<&Holding> = holdings.iter().filter(|it| it.shards > 0 && it.holders.contains(&id)).collect();
    if !held.is_empty() && (for_gm || character.is_in_play()) {
        let label = |it: &Holding| {
            if held.len() == 1 {
                "Claim shards".to_owned()
            } else {
                format!("Claim shards ({} from {}, {})", it.shards, it.since, count(it.holders.len(), "holder"))
            }
        };
        let buttons = held.iter().take(CLAIM_BUTTONS).map(|it| (label(it), claim(it))).collect();
        steps.push(Step { text: count(held.iter().map(|it| it.shards).sum::<i64>(), "Sword Shard"), buttons });
    }
    steps
}

pub fn claim(holding: &Holding) -> Button {
    Button::Claim(holding.id(), holding.since, holding.shards)
}

pub fn sign_up(session: &Session) -> Vec<(String, Button)> {
    let buttons =
        [("Join".to_owned(), Button::Join(session.id, None)), ("Begin".to_owned(), Button::Begin(session.id))];
    buttons.into_iter().filter(|_| session.sign_up).collect()
}

pub fn join_as(session: EntryNo, characters: &[Character]) -> Reply {
    const AS_BUTTONS: usize = 10;
    let choices = characters.iter().map(|it| (it.name.clone(), Button::Join(session, Some(it.id))));
    let reply = Reply::private("Who joins? Pick one, or choose your usual character with /character use.".to_owned());
    if characters.len() <= AS_BUTTONS {
        reply.buttons(choices)
    } else {
        Reply { menu: ("Who joins?", choices.take(OPTIONS).collect()), ..reply }
    }
}

/// The same dice again, for someone who asks to roll while a choice is open.
pub fn open_choice(campaign: CampaignId, character: &Character, choice: Choice) -> Reply {
    let ([one, other], name) = (choice.between.map(Ability::die), bold(&character.name));
    let heading =
        format!("{name} has rolled 🎲 {one} and {other} already ({}). Pick which ability grows.", choice.roll);
    Reply::private(heading)
        .of(campaign)
        .buttons(character.adventurer.iter().flat_map(|it| choose(character, &it.build, choice)))
}

fn choose(character: &Character, build: &Build, choice: Choice) -> Vec<(String, Button)> {
    let button = |ability: Ability| {
        let score = build.abilities[ability];
        let rises = if bonus(score + 1) > bonus(score) {
            format!(", bonus rises to +{}", bonus(score + 1))
        } else {
            String::new()
        };
        (
            format!("{} {score} → {}{rises}", ability.name(), score + 1),
            Button::Choose(character.id, choice.roll, ability),
        )
    };
    choice.between.map(button).into()
}
