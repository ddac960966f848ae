//! Techniques and languages.

use std::collections::BTreeMap;

use guildscribe_rules::sword_world::Class::*;
use guildscribe_rules::sword_world::LearnRefusal::*;

use super::*;

/// Learns a comma list, and says how the last of it went.
fn learn(build: &mut Build, list: &str, options: Options) -> Result<(), LearnRefusal> {
    names(list).iter().try_for_each(|name| build.learn(name, options).map(drop))
}

fn languages(held: &[HeldLanguage]) -> String {
    held.iter().map(|held| format!("{} {}", held.skill.name(), held.name)).collect::<Vec<_>>().join(", ")
}

#[test]
fn each_level_teaches_one_technique() {
    assert_eq!(learn(&mut human("Fighter 1"), "Cat's Eyes", V2_0), Err(NoTechniqueSlot(Enhancer)));
    let mut wolf = human("Enhancer 2, Rider 1");
    assert_eq!(wolf.open_technique_slots(V2_0), BTreeMap::from([(Enhancer, 2), (Rider, 1)]));
    assert_eq!(learn(&mut wolf, "Recovery", V2_0), Err(Unmet(vec![Need::Class(vec![(Enhancer, 5)])])));
    assert_eq!(learn(&mut wolf, "【キャッツアイ】, cats eyes", V2_0), Err(AlreadyKnown));
    assert_eq!(learn(&mut wolf, "Beetleskin, Bear Muscle", V2_0), Err(NoTechniqueSlot(Enhancer)));
    assert_eq!(Vec::from_iter(wolf.techniques.iter().map(|held| &*held.name)), ["Cat's Eyes", "Beetleskin"]);
    assert_eq!(wolf.open_technique_slots(V2_0), BTreeMap::from([(Rider, 1)]));
}

#[test]
fn levels_and_lists_differ_between_editions() {
    let both = |classes, name| [V2_0, V2_5].map(|options| learn(&mut human(classes), name, options).is_ok());
    assert_eq!(both("Bard 1", "Lullaby"), [true, false]);
    assert_eq!(both("Alchemist 1", "Heal Spray"), [false, true]);
    assert_eq!(both("Rider 1", "Magic Command"), [false, true]);
    assert_eq!(both("Rider 10", "Super Charge"), [true, false]);
    assert_eq!(both("Rider 10", "Charge, Super Charge"), [true, true]);
    assert_eq!(both("Warlord 1", "怒濤の攻陣Ⅰ"), [true, true]);
    assert_eq!(learn(&mut human("Bard 1"), "春の強風", V2_0), Err(NotFound(super::NotFound::OtherEdition)));
}

#[test]
fn spellsongs_and_finales_share_a_count_that_a_feat_raises() {
    let mut bard = with_feats("Bard 1", "Additional Songs");
    assert_eq!(learn(&mut bard, "Resistance, 終律：夏の生命, Ballad", V2_5), Err(NoTechniqueSlot(Bard)));
    assert_eq!((bard.techniques.len(), bard.faults(V2_5)), (2, vec![]));
    assert_eq!(with_feats("Bard 7", "Additional Songs II").open_technique_slots(V2_5)[&Bard], 9);
}

#[test]
fn an_infusion_can_ask_for_a_race_a_feat_and_a_variant() {
    let needs = vec![Need::Race(Race::Drake), Need::Feat(names("Weapon Proficiency"))];
    assert_eq!(learn(&mut human("Physical Master 1"), "Enhanced Magic Sword A", V2_5), Err(Unmet(needs)));
    let mut basilisk = of_race("Basilisk", "Physical Master 2");
    let refusal = basilisk.learn("Enhanced Evil Eye A", V2_5);
    assert!(matches!(refusal, Err(NotFound(super::NotFound::NeedsVariant { candidates })) if candidates.len() == 12));
    assert_eq!(learn(&mut basilisk, "邪視強化Ａ／石化, Enhanced Evil Eye A/Unlocking", V2_5), Ok(()));
}

#[test]
fn some_techniques_change_a_number() {
    let after = |classes, name, options| {
        let mut build = human(classes);
        build.learn(name, options).unwrap();
        build.numbers(options)
    };
    assert_eq!([V2_0, V2_5].map(|options| after("Warlord 2", "Strategic Ingenuity", options).initiative), [7, 8]);
    assert_eq!(after("Dark Hunter 2", "Spectral Throw", V2_5).accuracy[&DarkHunter], 8);
    assert_eq!(after("Physical Master 5", "Experienced Heritor", V2_5).monster_knowledge, 10);
}

#[test]
fn a_slip_is_answered_with_what_was_meant() {
    for (typed, meant) in [("Beatleskin", "Beetleskin"), ("Dwarfen (read)", "Dwarven")] {
        let refusal = NotFound(super::NotFound::Unknown { candidates: names(meant) });
        assert_eq!(human("Sage 1").learn(typed, V2_0), Err(refusal));
    }
}

#[test]
fn races_and_classes_bring_languages() {
    let known = |race, classes| languages(&of_race(race, classes).known_languages());
    let common = "speak Trade Common, read Trade Common";
    assert_eq!(known("Tabbit", "Fairy Tamer 1"), format!("{common}, read Ancient Celestial, speak Sylvan"));
    assert_eq!(known("Runefolk", "Artificer 1"), format!("{common}, speak Magitech, read Magitech"));
    assert_eq!(known("Nightmare (Lildraken)", "none"), format!("{common}, speak Dragonic"));
    assert_eq!(known("Snow Elf", "none"), format!("{common}, speak Elven, read Elven"));
    assert_eq!(known("Hobgoblin", "Daemonologist 1"), "speak Daemonic, read Arcana");
}

#[test]
fn a_sage_learns_to_speak_or_read_and_a_bard_only_to_speak() {
    assert_eq!(learn(&mut human("Bard 1"), "Elven (read)", V2_0), Err(NoLanguageSlot(Skill::Read)));
    assert_eq!(learn(&mut human("Sage 1, Sorcerer 1"), "Arcana", V2_0), Err(AlreadyKnown));
    let mut scholar = human("Sage 2, Bard 1");
    assert_eq!(learn(&mut scholar, "Elven, エルフ語", V2_0), Ok(()));
    assert_eq!(scholar.open_language_slots(), LanguageSlots { either: 1, speaking: 0 });
    assert_eq!(learn(&mut scholar, "ドワーフ語（読文）, Sylvan", V2_0), Err(NoLanguageSlot(Skill::Speak)));
    assert_eq!(languages(&scholar.languages), "speak Elven, read Elven, read Dwarven");
}

#[test]
fn a_gm_can_force_a_lesson_but_not_a_slot() {
    let mut wolf = human("Enhancer 2, Sage 2");
    for name in ["Recovery", "Old Tongue (read)", "Mole Claws", "Whistling"] {
        wolf.force_lesson(name, V2_0).unwrap();
    }
    assert_eq!(languages(&wolf.languages), "read Old Tongue, speak Whistling");
    assert_eq!(wolf.force_lesson("リカバリィ", V2_0), Err(AlreadyKnown));
    assert_eq!(wolf.force_lesson("Ballad", V2_0), Err(NoTechniqueSlot(Bard)));
    assert_eq!(wolf.force_lesson("Yodeling", V2_0), Err(NoSlot));
    let too_early =
        Fault::TechniqueUnmet { technique: "Recovery".into(), needs: vec![Need::Class(vec![(Enhancer, 5)])] };
    assert_eq!(wolf.faults(V2_0), [too_early, Fault::UnknownTechnique("Mole Claws".into())]);
}

#[test]
fn faults_show_a_level_that_cannot_be_undone() {
    let mut bard = human("Bard 2");
    learn(&mut bard, "Ballad, Morale, Elven, Dwarven", V2_0).unwrap();
    bard.classes.insert(Bard, 1);
    assert_eq!(bard.faults(V2_0), [Fault::NoTechniqueSlot("Morale".into()), Fault::NoLanguageSlot("Dwarven".into())]);
}

#[test]
fn a_sheet_arrives_with_what_it_lists() {
    let mut mina = human("Enhancer 2, Sage 1");
    mina.arrive_with_techniques(
        [("ガゼルフット", None), ("Gazelle Feet", None), (" ", None), ("秘技", Some(Enhancer))],
        V2_5,
    );
    assert_eq!((mina.techniques.len(), mina.open_technique_slots(V2_5)), (2, BTreeMap::new()));

    let (speak, read, dialect) = (Skill::Speak, Skill::Read, "地方語（テラスティア）");
    mina.arrive_with_languages([("交易共通語", read), (dialect, speak), (dialect, read), ("妖精語", speak)]);
    assert_eq!(languages(&mina.languages), format!("speak {dialect}, read {dialect}, speak Sylvan"));
    assert_eq!(
        (mina.open_language_slots().total(), mina.faults(V2_5)),
        (0, vec![Fault::UnknownTechnique("秘技".into())])
    );
}
