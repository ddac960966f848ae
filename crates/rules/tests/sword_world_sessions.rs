//! What sessions pay.

use std::collections::BTreeSet;

use guildscribe_rules::CharacterId;
use guildscribe_rules::sword_world::XpSource::*;
use guildscribe_rules::sword_world::{Deed, Earnings, Ending, Payout, Takings, XpSource};
use serde_json::json;

const ANN: CharacterId = CharacterId(1);
const BOB: CharacterId = CharacterId(2);
const CAT: CharacterId = CharacterId(3);

fn pay<'a>(deeds: impl IntoIterator<Item = &'a Deed>, ending: Option<&Ending>) -> Payout {
    let mut takings = Takings::default();
    deeds.into_iter().for_each(|deed| takings.add(deed));
    takings.pay(ending)
}

fn monster(level: u32, sections: u32, count: u32, party: &[CharacterId]) -> Deed {
    Deed::Monster { level, sections, count, name: None, party: party.into() }
}

fn loot(value: i64, shards: u32, party: &[CharacterId]) -> Deed {
    Deed::Loot { value, shards, abyss_shards: 0, name: None, party: party.into() }
}

fn ending(goal: bool, party: &[CharacterId]) -> Ending {
    Ending { goal, party: party.into(), ..Ending::default() }
}

fn earned(xp: &[(XpSource, i64)], gold: i64, growth_roll: bool) -> Earnings {
    Earnings { xp: xp.iter().copied().collect(), gold, abyss_shards: 0, growth_roll }
}

#[test]
fn a_missed_goal_pays_half_and_still_brings_growth() {
    assert_eq!(pay([], Some(&ending(true, &[ANN]))).earnings, [(ANN, earned(&[(Goal, 1_000)], 0, true))]);
    assert_eq!(pay([], Some(&ending(false, &[ANN]))).earnings, [(ANN, earned(&[(Goal, 500)], 0, true))]);
}

#[test]
fn xp_is_not_divided_and_the_fallen_do_not_grow() {
    let deeds = [monster(4, 3, 2, &[ANN, BOB]), monster(1, 1, 1, &[ANN]), Deed::Fumble { character: BOB, count: 3 }];
    let ending = Ending { fallen: vec![BOB], ..ending(true, &[BOB, ANN]) };
    let bob = earned(&[(Goal, 1_000), (Monsters, 240), (Fumbles, 150)], 0, false);
    let ann = earned(&[(Goal, 1_000), (Monsters, 250)], 0, true);
    assert_eq!(pay(&deeds, Some(&ending)).earnings, [(BOB, bob), (ANN, ann)]);
}

#[test]
fn someone_who_left_gets_their_lines_and_nothing_else() {
    let deeds = [monster(3, 1, 1, &[ANN, BOB]), loot(600, 2, &[ANN, BOB])];
    let payout = pay(&deeds, Some(&Ending { shards: 1, ..ending(true, &[BOB, CAT]) }));
    let expected = [
        (BOB, earned(&[(Goal, 1_000), (Monsters, 30)], 300, true)),
        (CAT, earned(&[(Goal, 1_000)], 0, true)),
        (ANN, earned(&[(Monsters, 30)], 300, false)),
    ];
    assert_eq!(payout.earnings, expected);
    assert_eq!(payout.shards, [(BTreeSet::from([ANN, BOB]), 2), (BTreeSet::from([BOB, CAT]), 1)]);
}

#[test]
fn loot_is_pooled_and_odd_coins_go_to_those_named_first() {
    let find = loot(100, 0, &[CAT, ANN, BOB]);
    let payout = pay([&find, &find], None);
    assert_eq!(payout.earnings, [(CAT, 67), (ANN, 67), (BOB, 66)].map(|(who, gold)| (who, earned(&[], gold, false))));
    assert_eq!(payout.shards, []);
}

#[test]
fn abyss_shards_are_shared_like_gold() {
    let find = Deed::Loot { value: 0, shards: 0, abyss_shards: 2, name: None, party: vec![CAT, ANN, BOB] };
    let shares: Vec<_> = pay([&find, &find], None).earnings.iter().map(|(who, it)| (*who, it.abyss_shards)).collect();
    assert_eq!(shares, [(CAT, 2), (ANN, 1), (BOB, 1)]);
}

#[test]
fn shards_of_the_same_characters_merge() {
    let deeds = [loot(0, 2, &[ANN, BOB]), loot(0, 3, &[BOB, ANN]), loot(9, 9, &[])];
    let payout = pay(&deeds, Some(&Ending { shards: 4, ..ending(true, &[ANN, BOB]) }));
    assert_eq!(payout.shards, [(BTreeSet::from([ANN, BOB]), 9)]);
}

#[test]
fn absurd_amounts_saturate() {
    let (horde, hoard) = (monster(u32::MAX, u32::MAX, u32::MAX, &[ANN]), loot(i64::MAX, u32::MAX, &[ANN]));
    let ending = ending(true, &[ANN]);
    let payout = pay([&horde, &horde, &hoard, &hoard], Some(&ending));
    let earned = &payout.earnings[0].1;
    assert_eq!((earned.xp.values().copied().max().unwrap(), earned.gold), (i64::MAX, i64::MAX));
}

#[test]
fn the_stored_form_is_permanent() {
    let deeds = vec![Deed::Fumble { character: ANN, count: 1 }, monster(3, 2, 1, &[ANN]), loot(600, 2, &[ANN])];
    let stored = json!([
        { "kind": "fumble", "character": 1, "count": 1 },
        { "kind": "monster", "level": 3, "sections": 2, "count": 1, "name": null, "party": [1] },
        { "kind": "loot", "value": 600, "shards": 2, "name": null, "party": [1] },
    ]);
    assert_eq!(json!(deeds), stored);
    assert_eq!(serde_json::from_value::<Vec<Deed>>(stored).unwrap(), deeds);
}
