//! `/character roll`.

use itertools::Itertools;
use rules::sword_world::{
    Ability, Class, Makeup, Options, RolledCharacter, STARTING_XP, StartingClasses, price_of_classes,
};

use crate::discord::buttons::Labelled;
use crate::discord::buttons::games::sword_world::SwordWorldButton;
use crate::discord::reply::Reply;
use crate::discord::views::markdown::{bold, dotted, escape, small};
use crate::record::EntryNo;
use crate::record::games::sword_world::SwordWorldEvent;
use crate::text::games::sword_world::{class_list, editions, race_name, short_ability};
use crate::text::{any_of, own_starting_xp, t, word};

/// The race, the background and each set's scores, with what the `faces` of the dice made them of.
pub fn rolled(rolled: &RolledCharacter, faces: &[u32]) -> Vec<String> {
    let background = editions().into_iter().find_map(|edition| rolled.known_background(edition));
    let named = background.map_or_else(|| rolled.background.clone(), word);
    let mut facts = vec![race_name(&rolled.race), t!(creation_background, background = named)];
    if !rolled.classes.is_empty() {
        facts.push(class_list(&rolled.classes));
    }
    // No setting changes the price of a first level.
    let spent = price_of_classes(&rolled.classes, Options::default());
    facts.push(t!(creation_xp_left, xp = (own_starting_xp().unwrap_or(STARTING_XP) - spent).max(0)));
    let mut lines = vec![escape(&dotted(facts))];
    if let Some(StartingClasses::OneOf(classes)) = background.map(|it| it.classes) {
        lines.push(t!(creation_class_choice, classes = any_of(classes.iter().map(word))));
    }
    let makeup = rolled.makeup(faces);
    if let Some(Makeup { base: [skill, body, mind], .. }) = makeup {
        lines.push(t!(creation_base, skill, body, mind));
    }
    for (index, set) in rolled.sets.iter().enumerate() {
        let scores = Ability::ALL.map(|it| format!("{} {}", short_ability(it), set[it]));
        lines.push(t!(creation_set, number = index + 1, scores = dotted(scores), total = set.sum()));
        if let Some(Makeup { sets, .. }) = makeup {
            let cells = ('A'..).zip(Ability::ALL).map(|(letter, it)| format!("{letter} {}", sets[index][it]));
            lines.push(small(dotted(cells)));
        }
    }
    lines
}

pub fn buttons(roll: EntryNo, rolled: &RolledCharacter, is_renamed: bool) -> Vec<Labelled> {
    let button = |(set, scores): (u8, &rules::sword_world::Abilities)| {
        let scores = Ability::ALL.map(|it| scores[it]).iter().join(" ");
        (t!(button_set, number = set + 1, scores), SwordWorldButton::ChooseSet(roll, set, is_renamed).into())
    };
    (0..).zip(&rolled.sets).map(button).collect()
}

/// The same dice again, for someone who asks before choosing a set.
pub fn waiting(
    roll: EntryNo,
    name: &str,
    character: &RolledCharacter,
    faces: &[u32],
    not_given: Option<Class>,
) -> Reply {
    let mut reply = Reply::new(t!(creation_waiting, roll, name = bold(name))).lines(rolled(character, faces));
    if let Some(class) = not_given {
        reply.lines.push(t!(creation_class_not_given, class));
    }
    reply.buttons(buttons(roll, character, true))
}

/// The buttons that pick a set, if the event rolled a character.
pub fn sets_to_choose(roll: EntryNo, event: &SwordWorldEvent) -> Vec<Labelled> {
    match event {
        SwordWorldEvent::CharacterRolled { rolled, .. } => buttons(roll, rolled, false),
        _ => Vec::new(),
    }
}
