//! Rolling a character, and rolling their growth.

use guildscribe_rules::dice::Scripted;
use guildscribe_rules::sword_world::Ability::*;
use guildscribe_rules::sword_world::Class::*;
use guildscribe_rules::sword_world::price_of_classes;

use super::*;

/// With the dice `first`, then three sets of `each` dice that show all ones, all twos and all threes.
fn roll(race: Race, background: Option<&str>, class: Option<Class>, first: &[u32], each: usize) -> RolledCharacter {
    let mut dice = Scripted::new(first.iter().copied().chain([1, 2, 3].into_iter().flat_map(|face| vec![face; each])));
    let rolled = roll_character(race, background, class, Edition::V2_5, &mut dice).unwrap();
    assert!(dice.0.is_empty(), "dice were left over");
    rolled
}

fn scores(abilities: Abilities) -> [i32; 6] {
    Ability::ALL.map(|ability| abilities[ability])
}

#[test]
fn a_set_is_the_races_dice_from_a_to_f_on_the_background() {
    let mut dice = Scripted::new([[1, 2, 3, 4, 5, 6, 6, 1, 1, 2, 3]; 3].concat());
    let elf = roll_character(Race::Elf, Some("射手"), None, Edition::V2_0, &mut dice).unwrap();
    let build = elf.build(2).unwrap();
    assert_eq!(scores(build.abilities), [13 + 3, 13 + 7, 5 + 5, 5 + 12, 8 + 2, 8 + 5]);
    assert_eq!(
        (&*elf.background, price_of_classes(&elf.classes, V2_0), build.open_slots(V2_0)),
        ("Archer", 500, vec![1])
    );
    assert_eq!((build.classes, elf.build(3)), (Classes::from([(Marksman, 1)]), None));
}

#[test]
fn an_unnamed_background_is_rolled_on_the_first_table() {
    let dwarf = roll(Race::Dwarf, None, Some(Sage), &[3, 4], 10);
    assert_eq!((&*dwarf.background, &dwarf.classes), ("Brawler", &Classes::from([(Grappler, 1)])));
    assert_eq!(dwarf.sets.map(scores), [[13, 6, 12, 12, 6, 13], [15, 7, 14, 14, 7, 15], [17, 8, 16, 16, 8, 17]]);
}

#[test]
fn a_background_gives_all_its_classes_or_one_by_choice() {
    let classes =
        |background, class| Vec::from_iter(roll(Race::Human, Some(background), class, &[], 12).classes.into_keys());
    assert_eq!(classes("Mercenary", None), [Fighter]);
    assert_eq!(classes("Mercenary", Some(Grappler)), [Grappler]);
    assert_eq!(classes("Agile Warrior", Some(Scout)), [Fencer, Scout]);
    assert_eq!(classes("Normal", None), []);
}

#[test]
fn an_adventurer_rolls_skill_body_and_mind_once() {
    let adventurer = roll(Race::Human, Some("Adventurer"), None, &[1, 2, 3, 4, 5, 6], 12);
    assert_eq!((scores(adventurer.sets[0]), price_of_classes(&adventurer.classes, V2_5)), ([5, 5, 9, 9, 13, 13], 0));
}

#[test]
fn a_variant_uses_its_races_backgrounds_and_its_own_shift() {
    let pico = roll(Race::TabbitPico, Some("Conjurer"), None, &[], 9);
    assert_eq!((&*pico.race, scores(pico.sets[0])), ("Tabbit (Pico)", [10, 10, 4, 5, 18, 12]));
}

#[test]
fn a_refusal_rolls_no_die() {
    let refusal =
        |race, name, class| roll_character(race, name, class, Edition::V2_0, &mut Scripted::default()).unwrap_err();
    assert_eq!(refusal(Race::Lykant, None, None), RollRefusal::NoBackgrounds);
    assert_eq!(refusal(Race::Elf, Some("Thief"), None), RollRefusal::UnknownBackground);
    let not_offered = RollRefusal::ClassNotOffered { background: "Archer", class: Fighter };
    assert_eq!(refusal(Race::Elf, Some("Archer"), Some(Fighter)), not_offered);
}

#[test]
fn only_a_score_far_from_the_races_dice_is_unlikely() {
    assert_eq!(Race::Dwarf.starting_range(Dexterity), 3 + 8..=7 + 18);
    let unlikely = |race, classes, dexterity| {
        let build =
            Build { abilities: Abilities { dexterity, ..Abilities::from_fn(|_| 15) }, ..of_race(race, classes) };
        Vec::from_iter(build.unlikely_scores().into_iter().map(|it| (it.ability, it.score)))
    };
    for (race, classes, score) in
        [("Dwarf", "Fighter 15", 171), ("Hobgoblin", "none", 171), ("Dwarf", "Sage 1", 51), ("Dwarf", "Sage 1", 2)]
    {
        assert_eq!(unlikely(race, classes, score), [(Dexterity, score)]);
    }
    for (classes, score) in [("Sage 1", 10), ("Sage 1", 27), ("Fighter 15", 51)] {
        assert_eq!(unlikely("Dwarf", classes, score), []);
    }
}

#[test]
fn many_growth_rolls_take_what_is_preferred() {
    let growths = roll_growths(4, &[Strength, Vitality], &mut Scripted::new([4, 3, 1, 4, 6, 6, 1, 2]));
    assert_eq!(Vec::from_iter(growths.iter().map(|it| it.taken)), [Some(Strength), Some(Vitality), Some(Spirit), None]);
    assert_eq!(growths[3].rolled, [Dexterity, Agility]);
}

#[test]
fn preferences_are_read_as_people_type_them() {
    for text in ["strength, vitality, dexterity", "STR > vit > dex > str", "筋力、生命→器用度", "str vit and dex"]
    {
        assert_eq!(parse_abilities(text), Ok(vec![Strength, Vitality, Dexterity]), "{text}");
    }
    assert_eq!(parse_abilities("strength, wisdom"), Err("wisdom".into()));
}
