//! Checks by name.

use guildscribe_rules::sword_world::Ability::*;
use guildscribe_rules::sword_world::Class::*;
use guildscribe_rules::sword_world::MadeWith::{Adventurer, Class, Nothing};

use super::*;

fn check(classes: &str, typed: &str) -> (MadeWith, i32) {
    let found = human(classes).find_check(typed, V2_0).unwrap_or_else(|why| panic!("{typed}: {why:?}"));
    (found.made_with, found.value)
}

#[test]
fn checks_go_by_the_names_that_players_use() {
    for (names, made_with, value) in [
        (["Hide", "隠密判定"], Class(Scout, Agility), 3),
        (["search check", "探索"], Class(Scout, Intelligence), 6),
        (["Technique package", "技巧判定"], Class(Scout, Dexterity), 2),
        (["Initiative", "先制"], Class(Scout, Agility), 3),
        (["Accuracy", "命中"], Class(Fighter, Dexterity), 3),
        (["Death check", "生死判定"], Adventurer(Vitality), 6),
        (["Adventurer + Spirit", "冒険者+精神"], Adventurer(Spirit), 8),
    ] {
        assert_eq!(names.map(|name| check("Fighter 2, Scout 1", name)), [(made_with, value); 2], "{names:?}");
    }
}

#[test]
fn the_best_class_is_taken_unless_one_is_named() {
    let classes = "Fighter 2, Fencer 4, Scout 1, Ranger 3, Sage 4";
    assert_eq!(check(classes, "Evasion"), (Class(Fencer, Agility), 6));
    assert_eq!(check(classes, "Hide"), (Class(Ranger, Agility), 5));
    assert_eq!(check(classes, "Pickpocket"), (Class(Scout, Dexterity), 2));
    assert_eq!(check(classes, "Cartography"), (Class(Sage, Intelligence), 9));
    assert_eq!(check(classes, "Climb"), (Adventurer(Strength), 7));
    for typed in ["Evasion (Fighter)", "fighter evasion check", "回避（ファイター）"] {
        assert_eq!(check(classes, typed), (Class(Fighter, Agility), 4));
    }
    assert_eq!(check(classes, "Scout + Intelligence"), (Class(Scout, Intelligence), 6));
}

#[test]
fn the_other_classes_have_their_checks_in_2_0_too() {
    assert_eq!(check("Bard 2", "Performance"), (Class(Bard, Spirit), 8));
    assert_eq!(check("Bard 2", "Lore"), (Class(Bard, Intelligence), 7));
    assert_eq!(check("Rider 2", "騎乗"), (Class(Rider, Agility), 4));
    assert_eq!(check("Alchemist 2", "賦術"), (Class(Alchemist, Intelligence), 7));
    assert_eq!(check("Geomancer 2", "Observation"), (Class(Geomancer, Intelligence), 7));
}

#[test]
fn a_rider_searches_only_with_search_command() {
    let mut rider = human("Rider 1");
    let names = ["Search", "Track", "Notice", "Danger Sense", "Spot Trap"];
    assert_eq!(names.map(|name| rider.find_check(name, V2_5).unwrap().made_with), [Nothing; 5]);
    rider.learn("Search Command", V2_5).unwrap();
    assert_eq!(names.map(|name| rider.find_check(name, V2_5).unwrap().value), [6; 5]);
    assert_eq!(rider.find_check("Listen", V2_5).unwrap().made_with, Nothing);
}

#[test]
fn gifts_count_in_checks() {
    assert_eq!(of_race("Shadow", "Scout 1").find_check("Willpower", V2_0).unwrap().value, 11);
    assert_eq!(of_race("Newman", "Priest 1").find_check("行使", V2_0).unwrap().value, 7);
}

#[test]
fn without_the_class_it_is_a_straight_roll_or_none() {
    assert_eq!(check("Fighter 2", "Hide"), (Nothing, 0));
    let refusal = |typed| human("Fighter 2").find_check(typed, V2_0).unwrap_err();
    assert_eq!(refusal("Spellcasting"), CheckRefusal::NeedsClass(Check::MagicPower));
    assert_eq!(refusal("Serach"), CheckRefusal::Unknown { candidates: vec![Check::Search] });
    assert_eq!(refusal("Accuracy (Fencer)"), CheckRefusal::Unknown { candidates: vec![] });

    let listed = human("Fighter 2").checks(V2_0);
    assert_eq!((listed[0].check, listed.last().unwrap().made_with), (Check::Accuracy, Nothing));
    assert!(listed.iter().all(|it| it.check != Check::MagicPower));
}

#[test]
fn each_class_makes_its_own_named_checks() {
    let classes = [Scout, Ranger, Sage, Bard, Rider, Alchemist, Geomancer, Daemonologist];
    let makers: [(&str, &[_]); 8] = [
        ("見識", &[Sage, Bard, Alchemist]),
        ("地図作製", &[Scout, Ranger, Sage, Rider]),
        ("応急手当", &[Ranger]),
        ("薬品学", &[Ranger, Sage, Alchemist]),
        ("文献", &[Sage, Alchemist]),
        ("文明鑑定", &[Sage]),
        ("送還", &[Daemonologist]),
        ("聞き込み", &classes),
    ];
    for (name, wanted) in makers {
        let makes_it = |class: &_| matches!(check(&format!("{class:?} 2"), name).0, Class(by, _) if by == *class);
        assert_eq!(Vec::from_iter(classes.into_iter().filter(makes_it)), wanted, "{name}");
    }
    assert_eq!(check("Fighter 4, Sage 1", "Investigation"), (Class(Fighter, Intelligence), 9));
    assert_eq!(check("Warlord 3", "Initiative"), (Class(Warlord, Agility), 5));
}

#[test]
fn each_named_check_is_made_by_its_classes_and_no_others() {
    for (names, ability, classes) in [
        ("軽業 登攀 尾行 隠密", Agility, &[Scout, Ranger][..]),
        ("宝物鑑定", Intelligence, &[Scout, Sage]),
        ("送還", Intelligence, &[Daemonologist]),
        ("地図作製", Intelligence, &[Scout, Ranger, Sage, Rider]),
        ("隠蔽 解除 罠設置", Dexterity, &[Scout, Ranger]),
        ("危険感知 異常感知 罠回避 足跡追跡", Intelligence, &[Scout, Ranger, Rider]),
        ("変装 スリ", Dexterity, &[Scout]),
        ("文明鑑定", Intelligence, &[Sage]),
        ("応急手当", Dexterity, &[Ranger]),
        ("薬品学", Intelligence, &[Ranger, Sage, Alchemist]),
        ("見識", Intelligence, &[Sage, Alchemist, Bard]),
        ("聞き耳", Intelligence, &[Scout, Ranger]),
        ("文献", Intelligence, &[Sage, Alchemist]),
        ("天候予測", Intelligence, &[Scout, Ranger, Geomancer]),
        ("病気知識", Intelligence, &[Ranger, Sage]),
        ("騎乗", Agility, &[Rider]),
        ("探索", Intelligence, &[Scout, Ranger, Geomancer, Rider]),
        ("受け身", Agility, &[Scout, Ranger, Rider]),
    ] {
        for class in guildscribe_rules::sword_world::Class::ALL {
            let mut build = human(&format!("{} 1", class.name()));
            build.arrive_with_techniques([("Search Command", None)], V2_5);
            for name in names.split(' ') {
                for options in [V2_0, V2_5] {
                    let found = build.find_check(&format!("{} {name}", class.name()), options).ok();
                    let wanted = if classes.contains(&class) { Some(Class(class, ability)) } else { None };
                    assert_eq!(found.map(|it| it.made_with), wanted, "{name} in {:?}", options.edition);
                }
            }
        }
    }
}
