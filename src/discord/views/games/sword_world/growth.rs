//! A growth roll's choice.

use rules::sword_world::{Ability, bonus};

use crate::discord::buttons::Labelled;
use crate::discord::buttons::games::sword_world::SwordWorldButton;
use crate::discord::reply::Reply;
use crate::discord::views::markdown::bold;
use crate::record::Character;
use crate::record::games::sword_world::Choice;
use crate::text::t;

/// The same dice again, for someone who asks to roll while a choice is open.
pub fn open_choice(character: &Character, choice: Choice) -> Reply {
    let [one, other] = choice.between.map(Ability::die);
    let heading = t!(growth_rolled_already, name = bold(&character.name), one, other, roll = choice.roll);
    Reply::new(heading).buttons(choose(character, choice))
}

pub fn choose(character: &Character, choice: Choice) -> Vec<Labelled> {
    let Some(adventurer) = character.sheet.adventurer() else { return Vec::new() };
    let build = &adventurer.build;
    let button = |ability: Ability| {
        let from = build.abilities[ability];
        let score = build.scores()[ability];
        let rises = bonus(score + 1) > bonus(score);
        let label = t!(button_grow, ability, from, to = from + 1, rises, bonus = bonus(score + 1));
        match choice.nth {
            0 => (label, SwordWorldButton::Choose(character.id, choice.roll, ability).into()),
            nth => (label, SwordWorldButton::ChooseNth(character.id, choice.roll, nth, ability).into()),
        }
    };
    choice.between.map(button).into()
}
