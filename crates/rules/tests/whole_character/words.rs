//! The short and the long ways in which players write a name.

use guildscribe_rules::dice::Scripted;
use guildscribe_rules::sword_world::Ability::*;

use super::*;

#[test]
fn a_name_may_say_its_kind_or_use_a_digit() {
    assert_eq!(["レイピア級", "Rapier rank"].map(|it| Rank::find(it).unwrap().name()), ["Rapier"; 2]);
    assert_eq!(Rank::find("〈始まりの剣〉★★級").unwrap().total_price(), 2_000);
    assert_eq!(parse_classes("マギテック技能2"), parse_classes("Artificer 2"));
    let feat = |name| Feat::find(name, Edition::V2_5).unwrap().name;
    assert_eq!(
        ["全力攻撃1", "全力攻撃２", "Power Strike 3"].map(feat),
        ["全力攻撃Ⅰ", "全力攻撃Ⅱ", "全力攻撃Ⅲ"].map(feat)
    );
    assert_eq!(parse_abilities("筋、生 器敏"), Ok(vec![Strength, Vitality, Dexterity, Agility]));
}

#[test]
fn each_edition_has_its_own_japanese() {
    assert_eq!(Check::Cartography.japanese_in(Edition::V2_0), "地図作成");
    assert_eq!(Check::Cartography.japanese_in(Edition::V2_5), "地図作製");
    assert_eq!(Class::Bibliomancer.japanese_in(Edition::V2_5), "ビブリオマンサー");
}

#[test]
fn another_regions_dialect_takes_a_slot_for_each_skill() {
    let mut sage = human("Sage 2");
    sage.learn("ブルライト地方語", V2_5).unwrap();
    assert_eq!(sage.learn("地方語（ブルライト）（会話）", V2_5), Err(LearnRefusal::AlreadyKnown));
    sage.learn("地方語（ブルライト地方）", V2_5).unwrap();
    assert_eq!(sage.languages.iter().map(|it| it.skill).collect::<Vec<_>>(), Skill::ALL);
    assert_eq!(sage.learn("Regional Dialect (Dorden)", V2_5), Err(LearnRefusal::NoLanguageSlot(Skill::Speak)));
}

#[test]
fn rolled_scores_come_apart_into_the_cells_of_a_sheet() {
    // A Human Adventurer rolls two dice each for Skill, Body and Mind, and then for A to F.
    let faces: Vec<u32> = [1, 2, 3, 4, 5, 6].into_iter().chain([2; 12]).chain([3; 12]).chain([6; 12]).collect();
    let mut dice = Scripted::new(faces.clone());
    let rolled = roll_character(Race::Human, Some("Adventurer"), None, Edition::V2_5, &mut dice).unwrap();
    let sets = [4, 6, 12].map(|sum| Abilities::from_fn(|_| sum));
    assert_eq!(rolled.makeup(&faces), Some(Makeup { base: [3, 7, 11], sets }));
    assert_eq!(rolled.makeup(&faces[..35]), None);
}
