//! Classes, abilities and the sheet. Expected values are worked from the rules.

use std::collections::BTreeMap;

use guildscribe_rules::CharacterId;
use guildscribe_rules::dice::Scripted;
use guildscribe_rules::sword_world::Ability::*;
use guildscribe_rules::sword_world::Class::*;
use guildscribe_rules::sword_world::ExperienceTable::LaterBooks;
use guildscribe_rules::sword_world::*;
use serde_json::json;

const CORE: Options = Options {
    edition: Edition::V2_0,
    experience_table: ExperienceTable::Chapter,
    feat_rules: FeatRules::Core,
    level_cap: None,
    classes: ClassOffer::All,
};
const LATER: Options = Options { experience_table: LaterBooks, ..CORE };

/// The bonuses are 1 to 6, in the order of the die, so that a formula which takes the wrong one shows.
const SCORES: Abilities =
    Abilities { dexterity: 11, agility: 12, strength: 20, vitality: 25, intelligence: 30, spirit: 40 };

fn build(race: &str, classes: &str, feats: &[&str]) -> Build {
    let classes = parse_classes(classes).unwrap();
    let mut build = Build { race: Some(race.into()), abilities: SCORES, classes, ..Build::default() };
    build.arrive_with(&feats.iter().map(|&name| name.into()).collect::<Vec<_>>(), CORE);
    build
}

/// The numbers of `changed` that differ from those of a featless human of the same classes, and by how much.
fn differences(changed: &Build) -> Vec<(Stat, i32)> {
    let plain = Build { race: None, feats: Vec::new(), ..changed.clone() };
    let plain = BTreeMap::from_iter(plain.numbers(CORE).stats());
    let differences =
        changed.numbers(CORE).stats().into_iter().map(|(stat, n)| (stat, n - plain.get(&stat).unwrap_or(&0)));
    differences.filter(|&(_, difference)| difference != 0).collect()
}

#[test]
fn wolf_grows_as_in_the_chapter() {
    let mut wolf = build("Human", "Fighter 2", &["Cover"]);
    wolf.abilities.vitality = 18;
    let before = wolf.numbers(CORE);
    assert_eq!(before.max_hp, 24);

    let party = vec![CharacterId(1)];
    let mut takings = Takings::default();
    takings.add(&Deed::Fumble { character: party[0], count: 4 });
    takings.add(&Deed::Monster { level: 3, sections: 1, count: 10, name: None, party: party.clone() });
    let payout = takings.pay(Some(&Ending { goal: true, shards: 5, party, ..Ending::default() }));
    let earned = &payout.earnings[0].1;
    assert_eq!((earned.xp.values().sum::<i64>(), earned.growth_roll, payout.shards[0].1), (1_500, true, 5));

    assert_eq!(wolf.buy(Fighter, None, 1_500, CORE).unwrap().total(), 1_500);
    assert_eq!((wolf.level(), wolf.open_slots(CORE)), (3, vec![3]));
    assert_eq!(
        (wolf.numbers(CORE).fortitude, wolf.numbers(CORE).willpower),
        (before.fortitude + 1, before.willpower + 1)
    );
    wolf.take_feat("Weapon Proficiency/Sword", None, CORE).unwrap();

    let mut dice = Scripted::new([4, 4, 5, 3, 3, 2, 1]);
    assert_eq!(roll_growth(&mut dice), [Vitality, Vitality]);
    wolf.abilities[Vitality] += 1;
    assert_eq!(wolf.numbers(CORE).max_hp, 28);
    assert_eq!(roll_shards(5, &mut dice).iter().sum::<u32>(), 14);
    assert_eq!(wolf.faults(CORE), []);
}

#[test]
fn growth_dice_name_the_abilities_in_sheet_order() {
    let mut dice = Scripted::new([1, 2, 3, 4, 6, 5]);
    let rolls = [(); 3].map(|()| roll_growth(&mut dice));
    assert_eq!(rolls, [[Dexterity, Agility], [Strength, Vitality], [Spirit, Intelligence]]);
    assert_eq!([0, 7].map(Ability::from_die), [None, None]);
    assert_eq!(Abilities::from_fn(|ability| SCORES[ability]), SCORES);
    assert_eq!([0, 5, 6, 17, 18].map(bonus), [0, 0, 1, 2, 3]);
}

#[test]
fn titles_begin_just_over_each_round_number() {
    let titles = [-1, 20, 21, 50, 51, 5_000, i64::MAX].map(|reputation| title(reputation).name());
    assert_eq!(titles, ["Nobody", "Nobody", "Novice", "Novice", "Seasoned", "Foremost", "Living legend"]);
}

#[test]
#[rustfmt::skip]
fn prices_add_up_to_the_printed_totals() {
    let totals = |class, options| -> Vec<_> {
        (1..=15).map(|level| price_of_classes(&Classes::from([(class, level)]), options)).collect()
    };
    let chapter = [1000, 2000, 3500, 5000, 7000, 9000, 12000, 16000, 21000, 27000, 34500, 43500, 54000, 66000, 79500];
    let later   = [1000, 2000, 3500, 5000, 7000, 9500, 12500, 16500, 21500, 27500, 35000, 44000, 54500, 66500, 80000];
    let minor   = [ 500, 1500, 2500, 4000, 5500, 7500, 10000, 13000, 17000, 22000, 28000, 35500, 44500, 55000, 67000];
    assert_eq!(totals(Fighter, CORE), chapter);
    assert_eq!(totals(Fighter, LATER), later);
    assert_eq!(totals(Scout, CORE), minor);
    assert_eq!(totals(Scout, LATER), minor);
}

#[test]
fn the_chapter_says_which_classes_are_major() {
    let core = || Class::ALL.into_iter().filter(|&class| class <= Class::Rider);
    let major: Vec<_> = core().filter(|class| class.table() == Table::Major).collect();
    assert_eq!(major, [Fighter, Grappler, Sorcerer, Conjurer, Priest, FairyTamer, Artificer]);
    assert_eq!(core().count(), 15);
}

#[test]
fn every_level_on_the_way_is_paid_for_or_none_is() {
    let mut mira = build("Elf", "Priest 3", &[]);
    let refusal = BuyRefusal::TooLittleXp { class: Priest, to: 5, price: 3_500, unspent: 3_499 };
    assert_eq!(mira.buy(Priest, Some(5), 3_499, CORE), Err(refusal));
    assert_eq!(mira.level(), 3);
    let quote = Quote { class: Priest, from: 3, to: 5, prices: vec![1_500, 2_000] };
    assert_eq!(mira.buy(Priest, Some(5), 3_500, CORE), Ok(quote));
    assert_eq!(mira.level(), 5);
}

#[test]
fn some_levels_are_not_for_sale() {
    let check = |race, class, to| build(race, "Fighter 15, Sage 4", &[]).quote(class, to, CORE).unwrap_err();
    assert_eq!(check("Human", Fighter, None), BuyRefusal::AtTop { class: Fighter });
    assert_eq!(check("Human", Sage, Some(4)), BuyRefusal::AlreadyThere { class: Sage, level: 4 });
    assert_eq!(check("Human", Sage, Some(16)), BuyRefusal::PastTop);
    for (race, class) in [
        (Race::Tabbit, Priest),
        (Race::TabbitPico, Priest),
        (Race::Runefolk, Priest),
        (Race::Runefolk, FairyTamer),
        (Race::Runefolk, Druid),
        (Race::Fluorite, Enhancer),
        (Race::Centaur, Grappler),
        (Race::Fey, Artificer),
        (Race::ManaFlare, Sorcerer),
        (Race::Vulcan, Priest),
    ] {
        assert_eq!(check(race.name(), class, None), BuyRefusal::Barred { race, class });
    }
}

#[test]
fn next_levels_begin_with_the_classes_held() {
    let quotes = build("Tabbit", "Sage 2, Sorcerer 1", &[]).next_levels(CORE);
    let first: Vec<_> = quotes[..3].iter().map(|quote| (quote.class, quote.to, quote.total())).collect();
    assert_eq!(first, [(Sorcerer, 2, 1_000), (Sage, 3, 1_000), (Fighter, 1, 1_000)]);
}

#[test]
fn class_lists_are_read_as_people_type_them() {
    for text in [
        "Fighter 2, Fairy Tamer 11",
        "fairytamer11;FIGHTER2;",
        "Fighter Lv. 2 / Fairy Tamer Level 11.",
        "Fighter: 2\nFairy Tamer: 11",
        "Fighter 2 Fairy Tamer 11",
        "Fighter (2) and Fairy-Tamer (lvl 11)",
        "Fighter-2 + Fairy Tamer - 11",
        "ファイター２、フェアリーテイマーＬｖ１１",
        "ﾌｧｲﾀｰ レベル2，フェアリーテイマー：11",
    ] {
        assert_eq!(parse_classes(text), Ok(Classes::from([(Fighter, 2), (FairyTamer, 11)])), "{text}");
    }
    for text in ["", " ", "None"] {
        assert_eq!(parse_classes(text), Ok(Classes::new()));
    }
}

#[test]
fn a_bad_class_list_says_what_is_wrong() {
    for (text, error) in [
        ("Scout 1, Ninja 2", ClassListError::Unknown("Ninja".into())),
        ("Fight 2", ClassListError::Unknown("Fight".into())),
        ("Fighter 2 3", ClassListError::Unknown("3".into())),
        ("Fighter, Scout 1", ClassListError::NoLevel(Fighter)),
        ("Fighter 0", ClassListError::BadLevel(Fighter)),
        ("Fighter 16", ClassListError::BadLevel(Fighter)),
        ("Fighter -1", ClassListError::BadLevel(Fighter)),
        ("Fighter 2.5", ClassListError::BadLevel(Fighter)),
        ("Fighter 99999999999999999999", ClassListError::BadLevel(Fighter)),
        ("Marksman 1, Shooter 2", ClassListError::Twice(Marksman)),
    ] {
        assert_eq!(parse_classes(text), Err(error), "{text}");
    }
}

#[test]
fn races_are_found_in_either_language_and_any_variant() {
    for (name, race) in [
        ("nightmare", Race::Nightmare),
        ("Nightmare (Elf)", Race::NightmareElf),
        ("ナイトメア（エルフ）", Race::NightmareElf),
        ("Nightmare [of the west]", Race::Nightmare),
        ("Mana Flare", Race::ManaFlare),
        ("Sentian", Race::Sentian),
        ("Dark Dwarf", Race::DarkDwarf),
        ("Snow Elf", Race::ElfSnow),
        ("Larva", Race::Dhampir),
        ("ドレイク（ナイト）", Race::Drake),
        ("ドレイク（ブロークン）", Race::BrokenDrake),
    ] {
        assert_eq!(Race::recognize(name), Some(race));
    }
    assert_eq!([Race::NightmareElf, Race::DarkDwarf].map(Race::base), [Race::Nightmare, Race::DarkDwarf]);
    assert_eq!(["Hobgoblin", "(?)", ""].map(Race::recognize), [None; 3]);
}

#[test]
fn a_sheet_lists_every_number_in_order() {
    let numbers =
        build("Human", "Fighter 4, Marksman 2, Sorcerer 3, Priest 1, Scout 2, Sage 1, Rider 2", &[]).numbers(CORE);
    #[rustfmt::skip]
    let expected = [
        (Stat::MaxHp,                        37, false),
        (Stat::MaxMp,                        52, false),
        (Stat::Fortitude,                     8, true),
        (Stat::Willpower,                    10, true),
        (Stat::Initiative,                    4, true),
        (Stat::MonsterKnowledge,              7, true),
        (Stat::LimitedMove,                   3, false),
        (Stat::NormalMove,                   12, false),
        (Stat::FullMove,                     36, false),
        (Stat::MagicPower(Sorcerer),          8, true),
        (Stat::MagicPower(Priest),            6, true),
        (Stat::Accuracy(Fighter),             5, true),
        (Stat::Accuracy(Marksman),            3, true),
        (Stat::Evasion(Fighter),              6, true),
        (Stat::ExtraDamage(Fighter),          7, false),
        (Stat::ExtraDamage(Marksman),         5, false),
        (Stat::Package(Scout, Number::TechniquePackage), 3, true),
        (Stat::Package(Scout, Number::MovementPackage),  4, true),
        (Stat::Package(Scout, Number::Observation),      7, true),
        (Stat::Package(Sage, Number::Knowledge),         6, true),
        (Stat::Package(Rider, Number::MovementPackage),  4, true),
        (Stat::Package(Rider, Number::Knowledge),        7, true),
    ];
    assert_eq!(Vec::from_iter(numbers.stats().into_iter().map(|(stat, n)| (stat, n, stat.is_check()))), expected);
}

#[test]
fn without_a_class_not_even_the_bonus_counts() {
    let numbers = build("Human", "none", &[]).numbers(CORE);
    assert_eq!((numbers.max_hp, numbers.max_mp, numbers.initiative, numbers.monster_knowledge), (25, 40, 0, 0));
}

#[test]
fn a_battle_dancer_is_a_warrior_with_the_usual_slots() {
    let dancer = build("Human", "Battle Dancer 3", &[]);
    let numbers = dancer.numbers(CORE);
    assert_eq!([numbers.accuracy, numbers.evasion, numbers.extra_damage].map(|by| by[&BattleDancer]), [4, 5, 6]);
    assert_eq!(dancer.open_slots(CORE), [1, 3]);
}

#[test]
fn races_change_the_numbers() {
    let check = |race, classes, expected: &[_]| assert_eq!(differences(&build(race, classes, &[])), expected, "{race}");
    check("Dwarf", "Priest 15", &[]);
    check("Lykant", "Priest 15", &[]);
    check("Shadow", "Scout 10", &[(Stat::Willpower, 4)]);
    check("Shadow", "Scout 11", &[(Stat::Willpower, 6)]);
    check("Grassrunner", "Priest 2", &[(Stat::MaxMp, -46)]);
    check("Newman", "Priest 1, Sage 10", &[(Stat::MagicPower(Priest), 1)]);
    check("Newman", "Priest 1, Sage 11", &[(Stat::MagicPower(Priest), 2)]);
    check("Fluorite", "Sage 5", &[(Stat::MaxMp, 15)]);
    check("Fluorite", "Sage 6", &[(Stat::MaxMp, 30)]);
    check("Fluorite", "Sage 11", &[(Stat::MaxMp, 45)]);
    check("Mana Flare", "Fighter 4", &[(Stat::MaxMp, 12)]);
    check("Centaur", "Fighter 1", &[(Stat::NormalMove, 12), (Stat::FullMove, 36)]);
    check("Sentian", "Priest 5", &[]);
    check("Sentian", "Priest 6, Sorcerer 1", &[(Stat::MagicPower(Priest), 1)]);
    check("Sentian", "Priest 11", &[(Stat::MagicPower(Priest), 2)]);
}

#[test]
fn chosen_feats_change_the_numbers() {
    let check = |classes, feats: &[_], expected: &[_]| {
        assert_eq!(differences(&build("Human", classes, feats)), expected, "{feats:?}");
    };
    check("Fighter 5", &["Tenacity"], &[(Stat::MaxHp, 15)]);
    check("Fighter 7", &["Tenacity", "Tenacity II"], &[(Stat::MaxHp, 30)]);
    check("Priest 11", &["Capacity"], &[(Stat::MaxMp, 15)]);
    check("Priest 9", &["Footwork"], &[(Stat::LimitedMove, 7)]);
    check("Marksman 7", &["Archer's Grace"], &[(Stat::Evasion(Marksman), 9)]);
    check("Fencer 3", &["Evasive Maneuvers"], &[(Stat::Evasion(Fencer), 1)]);
    check("Fencer 9, Fighter 1", &["Evasive Maneuvers II"], &[(Stat::Evasion(Fighter), 1), (Stat::Evasion(Fencer), 2)]);
    check("Fencer 7", &["Pinpoint Attack"], &[(Stat::Accuracy(Fencer), 1)]);
    check("Fencer 13", &["Pinpoint Attack II"], &[(Stat::Accuracy(Fencer), 2)]);
    check("Fencer 13", &["Pinpoint Attack", "Pinpoint Attack II"], &[(Stat::Accuracy(Fencer), 2)]);
    check("Priest 7", &["Powerful Magic"], &[(Stat::MagicPower(Priest), 1)]);
    check("Priest 11", &["Powerful Magic II"], &[(Stat::MagicPower(Priest), 2)]);
    check("Fighter 1", &["Weapon Proficiency/Sword"], &[]);
}

#[test]
fn automatic_feats_change_the_numbers_once() {
    let numbers = |classes, feats| build("Human", classes, feats).numbers(CORE);
    assert_eq!(numbers("Fighter 6", &[]).max_hp, 43);
    assert_eq!(numbers("Fighter 7", &[]).max_hp, 61);
    assert_eq!(numbers("Fighter 7", &["Toughness"]).max_hp, 61);
    assert_eq!(numbers("Ranger 11", &[]).movement, Movement { limited: 3, normal: 12, full: 36 });
    assert_eq!(numbers("Ranger 12", &[]).movement, Movement { limited: 3, normal: 22, full: 66 });
}

#[test]
fn limited_move_never_passes_normal_move() {
    let mut slow = build("Dwarf", "Fighter 9", &["Footwork"]);
    slow.abilities.agility = 8;
    assert_eq!(slow.numbers(CORE).movement, Movement { limited: 8, normal: 8, full: 24 });
}

#[test]
fn items_add_hp_and_mp_but_a_grassrunner_has_no_mp() {
    let with_items = |race| Build { hp_bonus: 2, mp_bonus: -3, ..build(race, "Priest 1", &[]) }.numbers(CORE);
    assert_eq!((with_items("Human").max_hp, with_items("Human").max_mp), (30, 40));
    assert_eq!(with_items("Grassrunner").max_mp, 0);
}

#[test]
fn an_item_counts_in_every_number_and_leaves_the_score_alone() {
    let item_bonuses = Abilities { dexterity: 1, agility: 2, vitality: 2, ..Abilities::default() };
    let ringed = Build { item_bonuses, ..build("Human", "Fighter 1", &[]) };
    let numbers = ringed.numbers(CORE);
    assert_eq!((numbers.accuracy[&Fighter], numbers.movement.normal, numbers.max_hp), (3, 14, 30));
    assert_eq!(ringed.find_check("Adventurer + Dexterity", CORE).unwrap().value, 3);
    assert_eq!((ringed.abilities.dexterity, ringed.scores().dexterity), (11, 12));
}

#[test]
fn a_barred_class_that_is_held_still_counts() {
    let centaur = build("ケンタウロス", "Grappler 3", &[]);
    assert_eq!(centaur.numbers(CORE).accuracy[&Grappler], 4);
    assert_eq!(centaur.quote(Grappler, None, CORE), Err(BuyRefusal::Barred { race: Race::Centaur, class: Grappler }));
}

#[test]
fn absurd_builds_do_not_overflow() {
    for extreme in [i32::MIN, i32::MAX] {
        let mut absurd = build("Centaur", "", &["Tenacity", "Cover II"]);
        absurd.abilities = Abilities::from_fn(|_| extreme);
        absurd.item_bonuses = absurd.abilities;
        absurd.classes = Class::ALL.map(|class| (class, u8::MAX)).into();
        (absurd.hp_bonus, absurd.mp_bonus) = (extreme, extreme);
        let numbers = absurd.numbers(CORE);
        assert_eq!([numbers.max_hp, numbers.max_mp, numbers.movement.full], [extreme; 3]);
        assert_eq!(absurd.open_slots(CORE).len(), 8);
        assert_eq!(absurd.next_levels(CORE), []);
    }
    assert_eq!([0, 16, u8::MAX].map(|level| price(Table::Major, level, CORE)), [0; 3]);
}

#[test]
fn the_stored_form_is_permanent() {
    let stored = json!({
        "race": "Elf",
        "abilities": { "dexterity": 11, "agility": 12, "strength": 20, "vitality": 25, "intelligence": 30, "spirit": 40 },
        "classes": { "Fairy Tamer": 2 },
        "feats": [{ "name": "Metamagic/Targets", "slot": 1 }],
        "hp_bonus": 0,
        "mp_bonus": 0,
    });
    let elf = build("Elf", "Fairy Tamer 2", &["Metamagic/Targets"]);
    assert_eq!(json!(elf), stored);
    assert_eq!(serde_json::from_value::<Build>(stored).unwrap(), elf);
    assert_eq!(json!((Spirit, LaterBooks, FeatRules::Revised)), json!(["spirit", "later-books", "revised"]));
    assert_eq!(json!([Edition::V2_0, Edition::V2_5]), json!(["2.0", "2.5"]));

    let mut grown = Build { item_bonuses: SCORES, rank: Rank::find("Rapier"), ..build("Elf", "Bard 1", &[]) };
    for name in ["Ballad", "Dwarven"] {
        grown.learn(name, CORE).unwrap();
    }
    let stored = json!(grown);
    assert_eq!((&stored["item_bonuses"], &stored["rank"]), (&stored["abilities"], &json!("Rapier")));
    assert_eq!(stored["techniques"], json!([{ "name": "Ballad", "class": "Bard" }]));
    assert_eq!(stored["languages"], json!([{ "name": "Dwarven", "skill": "speak" }]));
    assert_eq!(serde_json::from_value::<Build>(stored).unwrap(), grown);
    for class in Class::ALL {
        assert_eq!((json!(class), Class::find(class.name())), (json!(class.name()), Some(class)));
    }
}
