//! Where 2.5 differs: prices, feats and derived numbers.

use guildscribe_rules::sword_world::Class::*;
use guildscribe_rules::sword_world::FeatRefusal::*;

use super::*;

/// The slot that a feat takes, and what it replaces.
fn take(classes: &str, feats: &str, name: &str) -> Result<(Option<u8>, Option<String>), FeatRefusal> {
    with_feats(classes, feats).take_feat(name, None, V2_5).map(|taken| (taken.feat.slot, taken.replaced))
}

#[test]
fn major_level_6_costs_2500_whatever_the_setting() {
    assert_eq!([V2_0, V2_5].map(|options| price(Table::Major, 6, options)), [2_000, 2_500]);
}

#[test]
fn a_kobold_stops_at_level_5() {
    let kobold = of_race("Kobold", "Scout 5");
    assert_eq!(kobold.quote(Scout, None, V2_5), Err(BuyRefusal::PastRaceTop { race: Race::Kobold, top: 5 }));
    assert_eq!(kobold.quote(Sage, Some(5), V2_5).unwrap().total(), 5_500);
    assert_eq!(kobold.quote(Scout, None, V2_0).unwrap().to, 6);
    let fault = Fault::PastRaceTop { race: Race::Kobold, class: Scout, top: 5 };
    assert_eq!(of_race("Kobold", "Scout 6").faults(V2_5), [fault]);
}

#[test]
fn prerequisites_are_those_of_2_5() {
    assert_eq!(take("Sorcerer 3", "", "Hawk Eye"), Err(Unmet(vec![Need::Feat(names("Targeting"))])));
    assert_eq!(take("Sorcerer 3", "ターゲッティング", "Hawk Eye"), Ok((Some(3), None)));
    assert_eq!(take("Sage 5", "Cover", "Guardian I"), Ok((Some(5), None)));
    assert_eq!(take("Sage 5", "", "Dual Technique"), Ok((Some(5), None)));
    assert_eq!(take("Sage 1", "", "Armor Piercer"), Ok((Some(1), None)));
    assert_eq!(take("Sage 3", "Metamagic/Time", "Universal Metamagic"), Ok((Some(3), None)));
    assert_eq!(take("Sage 3", "", "Cleave"), Err(Unmet(vec![Need::Class(vec![(Fighter, 3), (BattleDancer, 3)])])));
    for gone in ["Precise Shot", "Iron Wall", "Cover III", "Throw Attack", "Fleet Footed"] {
        assert_eq!(take("Sage 15", "", gone), Err(OtherEdition), "{gone}");
    }
}

#[test]
fn a_ii_feat_always_replaces() {
    assert_eq!(take("Fighter 7", "Cover", "Cover II"), Ok((Some(1), Some("Cover".into()))));
    assert_eq!(take("Fighter 7", "", "Cover II"), Err(Unmet(vec![Need::Feat(names("Cover"))])));
    assert_eq!(take("Fighter 6", "Cover", "Cover II"), Err(SlotTooLow { needs: 7, highest_open: 5 }));
    assert_eq!(take("Fighter 7", "Tenacity", "Super Tenacity"), Ok((Some(7), None)));
}

#[test]
fn a_iii_feat_needs_two_later_slots() {
    let mut fencer = human("Fencer 11");
    fencer.feats.push(HeldFeat { name: "Lethal Strike II".into(), slot: Some(9) });
    assert_eq!(fencer.take_feat("Lethal Strike III", None, V2_5), Err(SlotTooLow { needs: 13, highest_open: 11 }));
}

#[test]
fn a_battle_dancer_has_one_more_slot_for_a_few_feats() {
    let (classes, full) = ("Sorcerer 2, Battle Dancer 1", "Targeting");
    assert_eq!(with_feats(classes, full).open_slots(V2_5), [DANCER_SLOT]);
    assert_eq!(take(classes, full, "Power Strike"), Ok((Some(DANCER_SLOT), None)));
    assert!(matches!(take(classes, full, "Cover"), Err(OnlyDancerSlot { takes }) if takes.len() == 11));
    assert_eq!(with_feats(classes, full).feat_offers(V2_5).len(), 11);
    assert_eq!(with_feats(classes, "Lethal Strike, Cover").faults(V2_5), []);
    assert_eq!(with_feats(classes, "Dodge, Cover").faults(V2_5), [Fault::NotForDancerSlot("Cover".into())]);

    let mut veteran = with_feats("Fighter 15, Battle Dancer 1", "Power Strike");
    assert_eq!(veteran.take_feat("Power Strike II", None, V2_5).unwrap().feat.slot, Some(DANCER_SLOT));
    assert!(matches!(veteran.take_feat("Power Strike III", None, V2_5), Err(OnlyDancerSlot { .. })));
}

#[test]
fn automatic_feats_are_those_of_2_5() {
    let automatic = |classes| human(classes).automatic_feats(V2_5);
    assert_eq!(automatic("Grappler 7"), ["Chain Attack", "Counter"]);
    assert_eq!(automatic("Ranger 15"), ["Survivability", "Indomitable", "Potion Master", "Shukuchi", "Run-and-Gun"]);
    assert_eq!(automatic("Battle Dancer 13, Druid 11"), ["Battle Master", "Rune Master", "Cleansing Dance"]);
    assert_eq!(take("Druid 11", "", "Rune Master"), Err(Automatic));
}

#[test]
fn a_vagrant_may_give_up_a_level_5_automatic_feat() {
    let mut scout = human("Scout 5");
    assert_eq!(scout.take_feat("Plunder", None, V2_5).unwrap().replaced.as_deref(), Some("Treasure Hunt"));
    assert_eq!(
        (scout.automatic_feats(V2_5), scout.open_slots(V2_5), scout.faults(V2_5)),
        (vec![], vec![1, 3, 5], vec![])
    );
    assert_eq!(scout.take_feat("Crude Take", None, V2_5), Err(NoSlot));
}

#[test]
fn optional_feats_are_marked() {
    let origins =
        ["Cover", "Shield Bash", "Self Divination"].map(|it| Feat::find(it, Edition::V2_5).unwrap().kind.origin);
    assert_eq!(origins, [Origin::Standard, Origin::Vagrant, Origin::Borrowed]);
}

#[test]
fn a_feat_that_was_kept_as_text_wakes_when_the_edition_changes() {
    let mut mage = human("Sorcerer 11");
    mage.arrive_with(&names("ターゲッティング, 抵抗強化Ⅰ"), V2_0);
    assert_eq!((mage.numbers(V2_5).fortitude, mage.faults(V2_5)), (16, vec![]));
    assert_eq!(mage.take_feat("Targeting", None, V2_5), Err(AlreadyKnown));
    mage.take_feat("Enhanced Resistance II", None, V2_5).unwrap();
    assert_eq!((mage.feats.len(), mage.numbers(V2_5).willpower), (2, 19));
}

#[test]
fn derived_numbers_are_those_of_2_5() {
    let both = |classes, stat| {
        [V2_0, V2_5]
            .map(|options| human(classes).numbers(options).stats().into_iter().find(|it| it.0 == stat).map(|it| it.1))
    };
    assert_eq!(both("Ranger 12", Stat::NormalMove), [Some(22), Some(12)]);
    assert_eq!(both("Warlord 3, Scout 1", Stat::Initiative), [Some(5), Some(5)]);
    assert_eq!(both("Dark Hunter 2", Stat::MonsterKnowledge), [Some(0), Some(7)]);
    assert_eq!(both("Physical Master 2", Stat::ExtraDamage(PhysicalMaster)), [None, Some(5)]);
    assert_eq!(both("Daemonologist 1", Stat::Evasion(Daemonologist)), [None, None]);
    assert_eq!(both("Daemonologist 2", Stat::Evasion(Daemonologist)), [None, Some(4)]);
    assert_eq!(both("Daemonologist 10", Stat::Accuracy(Daemonologist)), [None, None]);
    assert_eq!(both("Daemonologist 11", Stat::Accuracy(Daemonologist)), [None, Some(12)]);
    assert_eq!(both("Rider 1", Stat::Package(Rider, Number::MovementPackage)), [Some(3), Some(3)]);
    assert_eq!(both("Bard 1", Stat::ClassCheck(Number::Performance)), [Some(7), Some(7)]);

    assert_eq!(of_race("Newman", "Daemonologist 11").numbers(V2_5).extra_damage[&Daemonologist], 18);
    assert_eq!(with_feats("Battle Dancer 9", "Evasive Maneuvers II").numbers(V2_5).evasion[&BattleDancer], 13);
    assert_eq!(with_feats("Alchemist 9", "Enhanced Evocations II").numbers(V2_5).class_checks[&Number::Evocation], 16);
}
