//! Combat feats: names, slots, prerequisites and faults.

use guildscribe_rules::sword_world::Class::*;
use guildscribe_rules::sword_world::FeatRefusal::*;
use guildscribe_rules::sword_world::*;

const CORE: Options = Options {
    edition: Edition::V2_0,
    experience_table: ExperienceTable::Chapter,
    feat_rules: FeatRules::Core,
    level_cap: None,
    classes: ClassOffer::All,
};
const REVISED: Options = Options { feat_rules: FeatRules::Revised, ..CORE };

/// `feats` is a comma list.
fn build(classes: &str, feats: &str) -> Build {
    let mut build = Build { classes: parse_classes(classes).unwrap(), ..Build::default() };
    build.arrive_with(&names(feats), CORE);
    build
}

fn feat_name(typed: &str) -> Option<&'static str> {
    Feat::find(typed, Edition::V2_0).map(|feat| feat.name)
}

fn names(list: &str) -> Vec<String> {
    list.split(", ").map(String::from).collect()
}

/// The slot that `name` takes.
fn take(classes: &str, feats: &str, name: &str) -> Result<u8, FeatRefusal> {
    build(classes, feats).take_feat(name, None, CORE).map(|taken| taken.feat.slot.unwrap())
}

/// Such as `1 Cover, - Dodge`.
fn slots(build: &Build) -> String {
    let slot = |held: &HeldFeat| held.slot.map_or("-".into(), |slot| slot.to_string());
    build.feats.iter().map(|held| format!("{} {}", slot(held), held.name)).collect::<Vec<_>>().join(", ")
}

#[test]
fn feats_are_found_by_any_spelling() {
    for (typed, name) in [
        ("[weapon proficiency (sword)]", "Weapon Proficiency/Sword"),
        ("Weapon Proficiency A/Axe", "Weapon Proficiency/Axe"),
        ("武器習熟Ｓ／ガン", "Weapon Proficiency II/Gun"),
        ("ＭＰ軽減／プリースト", "MP Save/Priest"),
        ("《魔法拡大／数》", "Metamagic/Targets"),
        ("全力攻撃Ⅰ", "Power Strike"),
        ("全力攻撃Ⅲ", "Power Strike III"),
        ("Super Tenacity", "Tenacity II"),
        ("archers grace", "Archer's Grace"),
        ("shukuchi", "Shukuchi"),
    ] {
        assert_eq!(feat_name(typed), Some(name));
    }
    assert_eq!(["Tenacity III", "Weapon Proficiency", "I", ""].map(feat_name), [None, None, None, None]);
}

#[test]
fn a_partial_name_lists_the_candidates() {
    let refusal = |name| take("Fighter 1", "", name).unwrap_err();
    let armors = names("Armor Proficiency/Metal Armor, Armor Proficiency/Nonmetallic Armor, Armor Proficiency/Shield");
    assert_eq!(refusal("armor proficiency"), NeedsVariant { candidates: armors.clone() });
    assert_eq!(refusal("Armor Proficiency/Hat"), Unknown { candidates: armors });
    assert_eq!(refusal("dual"), Unknown { candidates: names("Dual Technique, Dual Wielding") });
    assert_eq!(refusal("Powr Strike"), Unknown { candidates: names("Power Strike, Power Strike II") });
    assert_eq!(refusal("カバウ"), Unknown { candidates: names("Cover") });
    assert_eq!(refusal("Basket Weaving"), Unknown { candidates: vec![] });
    assert_eq!(refusal("?"), Unknown { candidates: vec![] });
}

#[test]
fn each_odd_level_opens_a_slot() {
    assert_eq!(build("none", "").open_slots(CORE), [0; 0]);
    assert_eq!(build("Fighter 4, Scout 4", "").open_slots(CORE), [1, 3]);
    assert_eq!(build("Sage 15", "Cover, Footwork").open_slots(CORE), [3, 5, 7, 11, 13, 15]);
}

#[test]
fn a_feat_fills_the_lowest_slot_that_it_is_legal_for() {
    assert_eq!(take("Fighter 7", "", "Cover"), Ok(1));
    assert_eq!(take("Fighter 7", "", "Tenacity"), Ok(5));
    assert_eq!(take("Fighter 2", "Cover", "Dodge"), Err(NoSlot));
}

#[test]
fn waiting_gains_nothing() {
    assert_eq!(take("Fighter 5", "Tenacity", "Multi-Action"), Err(SlotTooLow { needs: 5, highest_open: 3 }));
}

#[test]
fn no_name_is_taken_twice_but_another_variant_is() {
    assert_eq!(take("Fighter 3", "Weapon Proficiency/Sword", "武器習熟／ソード"), Err(AlreadyKnown));
    assert_eq!(take("Fighter 3", "Weapon Proficiency/Sword", "Weapon Proficiency/Axe"), Ok(3));
}

#[test]
fn prerequisites_are_all_named() {
    let check = |classes, feats, name, needs: &[Need]| assert_eq!(take(classes, feats, name), Err(Unmet(needs.into())));
    let feat = |any| Need::Feat(names(any));
    check("Sage 3", "", "Hawk Eye", &[feat("Precise Shot, Guided Magic")]);
    check("Sage 5", "", "Magic Control", &[feat("Guided Magic"), feat("Magic Convergence")]);
    check("Sage 5", "Weapon Proficiency/Axe", "Weapon Proficiency II/Bow", &[feat("Weapon Proficiency/Bow")]);
    check("Sage 11", "Armor Proficiency/Shield", "Armor Master", &[feat("Armor Proficiency II")]);
    check("Sage 9", "", "Power Strike II", &[feat("Power Strike"), Need::Class(vec![(Fighter, 9), (Grappler, 9)])]);
    check("Priest 7, Sorcerer 5, Sage 6", "", "Powerful Magic", &[Need::WizardClasses { count: 2, level: 6 }]);

    let mut runner = Build { race: Some("Grassrunner".into()), ..build("Sage 11", "") };
    assert_eq!(runner.take_feat("Capacity", None, CORE), Err(Unmet(vec![Need::NotRace(Race::Grassrunner)])));
}

#[test]
fn prerequisites_can_be_met() {
    assert_eq!(take("Sage 3", "Guided Magic", "Hawk Eye"), Ok(3));
    assert_eq!(take("Sage 11", "Armor Proficiency II/Shield", "Armor Master"), Ok(11));
    assert_eq!(take("Priest 7, Sorcerer 6", "", "Powerful Magic"), Ok(7));
}

#[test]
fn where_sources_disagree_either_is_enough() {
    assert_eq!(take("Fencer 5", "", "Tenacity"), Ok(5));
    assert_eq!(take("Fencer 7", "Tenacity", "Tenacity II"), Ok(7));
    assert_eq!(take("Sage 3, Grappler 1", "", "Improved Throw"), Ok(3));
    assert_eq!(take("Sage 5, Grappler 1", "", "Stomp"), Ok(5));
    assert_eq!(take("Sage 3", "Aimed Attack", "Aimed Attack II"), Ok(3));
}

#[test]
fn unconfirmed_prerequisites_are_not_enforced() {
    assert_eq!(
        ["Tail Swing", "Cleave", "Improved Mana Strike"].map(|name| take("Sage 9", "", name)),
        [3, 3, 9].map(Ok)
    );
}

#[test]
fn automatic_feats_come_with_the_class_level() {
    let veteran = build("Grappler 5, Priest 11, Scout 6", "");
    let core = ["Chain Attack", "Throw Attack", "Treasure Hunt"];
    assert_eq!(veteran.automatic_feats(CORE), core);
    assert_eq!(veteran.automatic_feats(REVISED), [&core[..], &["Armor Piercer", "Rune Master"]].concat());
    assert_eq!(take("Fighter 7", "", "Toughness"), Err(Automatic));
}

#[test]
fn a_feat_of_the_revised_rules_does_not_come_by_itself_under_the_core_rules() {
    for (classes, name) in [("Grappler 5", "Armor Piercer"), ("Priest 11", "Rune Master")] {
        for replaces in [None, Some("Cover")] {
            assert_eq!(build(classes, "Cover").take_feat(name, replaces, CORE), Err(OnlyIfRevised));
            assert_eq!(build(classes, "Cover").take_feat(name, replaces, REVISED), Err(Automatic));
        }
    }
}

#[test]
fn a_replacement_takes_over_the_slot_and_the_old_feat_stays_known() {
    let mut guard = build("Fighter 5", "Cover, Dodge, Tenacity");
    let taken = Taken { feat: HeldFeat { name: "Cover II".into(), slot: Some(1) }, replaced: Some("Cover".into()) };
    assert_eq!(guard.feat_offers(CORE), []);
    assert_eq!(guard.feat_offers(REVISED), std::slice::from_ref(&taken));
    assert_eq!(guard.take_feat("Cover II", Some("かばうⅠ"), REVISED), Ok(taken));

    guard.classes.insert(Fighter, 7);
    assert_eq!(guard.take_feat("Cover", None, REVISED), Err(AlreadyKnown));
    guard.take_feat("Iron Wall", None, REVISED).unwrap();
    assert_eq!(slots(&guard), "1 Cover II, 3 Dodge, 5 Tenacity, 7 Iron Wall");
    assert_eq!(guard.faults(REVISED), []);
}

#[test]
fn replacements_are_refused_by_name() {
    let check = |classes, feats, name, old, options| build(classes, feats).take_feat(name, Some(old), options);
    assert_eq!(check("Sage 5", "Cover", "Cover II", "Cover", CORE), Err(ReplacingNeedsRevised));
    assert_eq!(check("Sage 5", "Cover", "Dodge", "Cover", REVISED), Err(CannotReplace { can_replace: None }));
    let can_replace = Some("Cover II".into());
    assert_eq!(check("Sage 9", "Cover", "Cover III", "Cover", REVISED), Err(CannotReplace { can_replace }));
    assert_eq!(check("Sage 5", "Dodge", "Cover II", "Cover", REVISED), Err(NotHeld));
    assert_eq!(check("Sage 4", "Cover", "Cover II", "Cover", REVISED), Err(SlotTooLow { needs: 5, highest_open: 3 }));
    let no_later_slot = check("Sage 6", "Dodge, Snipe, Cover", "Cover II", "Cover", REVISED);
    assert_eq!(no_later_slot, Err(SlotTooLow { needs: 7, highest_open: 5 }));
    let not_a_fighter = check("Sage 9", "Cleave", "Cleave II", "Cleave", REVISED);
    assert_eq!(not_a_fighter, Err(Unmet(vec![Need::Class(vec![(Fighter, 9)])])));
}

#[test]
fn a_gm_can_force_a_feat_but_not_a_slot() {
    let mut sage = build("Sage 7", "");
    for name in ["Tenacity", " Whirlwind ", "Capacity"] {
        sage.force_feat(name, CORE).unwrap();
    }
    for name in ["頑強", "WHIRLWIND", "Keen Eyes"] {
        assert_eq!(sage.force_feat(name, CORE), Err(AlreadyKnown));
    }
    assert_eq!(sage.force_feat(" ", CORE), Err(Unknown { candidates: vec![] }));
    sage.force_feat("Throw Attack", CORE).unwrap();
    assert_eq!(slots(&sage), "5 Tenacity, 1 Whirlwind, 3 Capacity, 7 Throw Attack");
    assert_eq!(sage.force_feat("Cover", CORE), Err(NoSlot));
}

#[test]
fn feats_are_placed_on_arrival() {
    let check = |classes, feats, placed| assert_eq!(slots(&build(classes, feats)), placed);
    check("Fighter 5", "Tenacity, Block, かばう, cover", "5 Tenacity, 3 Block, 1 Cover");
    check("Fighter 3", "Capacity, Cover", "3 Capacity, 1 Cover");
    check("Fighter 1", "Whirlwind, Cover, whirlwind", "1 Whirlwind, - Cover");
    check("Fighter 13", "Pinpoint Attack II, Power Strike II", "7 Pinpoint Attack II, 1 Power Strike II");
    check("Fighter 9", "Power Strike II, Power Strike", "9 Power Strike II, 1 Power Strike");
    check("Fighter 9", "Cover III, Cover", "5 Cover III, 1 Cover");
    check("Fighter 5", "Dodge, Snipe, Cover II", "3 Dodge, 5 Snipe, 1 Cover II");
    check("Grappler 5", "Chain Attack, Armor Piercer, Cover", "- Armor Piercer, 1 Cover");
}

#[test]
fn an_automatic_feat_that_was_named_is_listed_once() {
    let grappler = build("Grappler 5", "Chain Attack, Armor Piercer");
    assert_eq!(grappler.automatic_feats(REVISED), ["Chain Attack", "Throw Attack"]);
    assert_eq!(grappler.faults(REVISED), []);
}

#[test]
fn faults_name_what_the_rules_would_not_have_allowed() {
    let of_race = |race: &str| Build { race: Some(race.into()), ..build("Priest 1", "") }.faults(REVISED);
    assert_eq!(of_race("Hobgoblin"), [Fault::UnknownRace("Hobgoblin".into())]);
    assert_eq!(of_race("Tabbit"), [Fault::BarredClass { race: Race::Tabbit, class: Priest }]);

    let check = |classes, feats, fault: Fault| assert_eq!(build(classes, feats).faults(REVISED), [fault]);
    check("Sage 1", "Whirlwind", Fault::UnknownFeat("Whirlwind".into()));
    check("Sage 1", "Cover, Dodge", Fault::NoSlot("Dodge".into()));
    check("Sage 1", "Block", Fault::SlotTooLow { feat: "Block".into(), needs: 3 });
    check("Sage 3", "Cover II", Fault::SlotTooLow { feat: "Cover II".into(), needs: 5 });
    check("Sage 3", "Iron Wall", Fault::Unmet { feat: "Iron Wall".into(), needs: vec![Need::Feat(names("Cover"))] });
    check(
        "Sage 7",
        "Toughness",
        Fault::Unmet { feat: "Toughness".into(), needs: vec![Need::Class(vec![(Fighter, 7)])] },
    );
}

#[test]
fn faults_show_what_an_undo_would_break() {
    let mut lowered = build("Sage 3", "Cover, Block");
    lowered.classes.insert(Sage, 2);
    assert_eq!(lowered.faults(REVISED), [Fault::SlotNotOpen("Block".into())]);
    assert_eq!(lowered.faults(REVISED)[0].learned(), Some("Block"));

    let mut crowded = build("Sage 1", "Dodge");
    crowded.feats.push(HeldFeat { name: "Cover".into(), slot: Some(1) });
    assert_eq!(crowded.faults(REVISED), [Fault::NoSlot("Cover".into()), Fault::NoSlot("Dodge".into())]);

    let mut orphaned = build("Sage 7", "Cover, Cover II");
    orphaned.feats.remove(0);
    let unmet = Fault::Unmet { feat: "Cover II".into(), needs: vec![Need::Feat(names("Cover"))] };
    assert_eq!(orphaned.faults(CORE), [unmet]);
    assert_eq!(orphaned.faults(REVISED), []);
}

#[test]
fn what_suits_the_classes_is_offered_first() {
    let position =
        |classes, name| build(classes, "").feat_offers(CORE).iter().position(|it| it.feat.name == name).unwrap();
    for (classes, before, after) in [
        ("Fighter 1", "Weapon Proficiency/Sword", "Metamagic/Targets"),
        ("Fighter 1", "Power Strike", "Mana Strike"),
        ("Fighter 1", "Dodge", "Weapon Proficiency/Gun"),
        ("Sorcerer 2, Fighter 1", "Metamagic/Targets", "Cover"),
        ("Marksman 1", "Weapon Proficiency/Bow", "Weapon Proficiency/Sword"),
        ("Priest 5", "MP Save/Priest", "MP Save/Sorcerer"),
        ("Bard 5", "Harmony", "Cover"),
    ] {
        assert!(position(classes, before) < position(classes, after), "{classes}: {before}");
    }
}

#[test]
fn a_feat_of_2_5_is_only_text_in_2_0() {
    assert_eq!(take("Sorcerer 1", "", "Targeting"), Err(OtherEdition));
    let imported = build("Sorcerer 3", "ターゲッティング, Enhanced Resistance");
    assert_eq!(slots(&imported), "1 ターゲッティング, 3 Enhanced Resistance");
    assert_eq!(imported.numbers(CORE).fortitude, 3);
    assert_eq!(imported.faults(CORE)[0], Fault::FeatOfOtherEdition("Enhanced Resistance".into()));
}
