//! What it takes to get from one build to another.

use guildscribe_rules::sword_world::Ability::*;

use super::*;

#[test]
fn levels_a_rank_and_their_picks_are_billed() {
    let old = with_feats("Fighter 2", "Cover");
    let mut new = with_feats("Fighter 3, Enhancer 1, Sage 1", "Cover, Power Strike");
    new.arrive_with_techniques([("Beetleskin", None)], V2_5);
    new.arrive_with_languages([("Elven", Skill::Read)]);
    new.rank = Rank::find("Rapier");
    assert_eq!(old.bill_for(&new, V2_5), Bill { xp: 1_500 + 500 + 500, reputation: 50, ..Bill::default() });
    assert_eq!(old.bill_for(&new, V2_0).refused_rank, new.rank);
    assert!(new.bill_for(&old, V2_5).takes_back);
}

#[test]
fn a_replaced_feat_is_not_taken_back_and_a_swapped_one_is() {
    let old = with_feats("Fighter 9", "Power Strike");
    let upgraded = with_feats("Fighter 9", "Power Strike II");
    assert_eq!(old.bill_for(&upgraded, V2_5), Bill::default());
    assert_eq!(human("Fighter 9").bill_for(&upgraded, V2_5), Bill::default());
    assert!(old.bill_for(&with_feats("Fighter 9", "Cover"), V2_5).takes_back);
}

#[test]
fn what_no_command_would_allow_is_named() {
    let old = with_feats("Fighter 2", "Cover");
    let mut new = with_feats("Fighter 2, Sage 1", "Cover, Power Strike, Toughness");
    new.arrive_with_techniques([("Beetleskin", None)], V2_5);
    new.arrive_with_languages([("Elven", Skill::Read), ("Dwarven", Skill::Read)]);
    let bill = old.bill_for(&new, V2_5);
    assert_eq!(bill.illegal_feats.len(), 2);
    assert_eq!(bill.illegal_lessons, ["Beetleskin", "Dwarven"]);
}

#[test]
fn as_many_choices_are_settled_as_can_be() {
    let grown = Abilities { dexterity: 1, agility: 1, spirit: 1, ..Abilities::default() };
    let choices = [[Dexterity, Agility], [Dexterity, Strength], [Agility, Vitality]];
    assert_eq!(settle_choices(&choices, grown), [Some(Agility), Some(Dexterity), None]);
}
