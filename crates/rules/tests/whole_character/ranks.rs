//! Adventurer ranks.

use super::*;

fn rank(name: &str) -> Rank {
    Rank::find(name).unwrap()
}

#[test]
fn each_step_has_its_printed_price() {
    let mut wolf = human("Fighter 1");
    let steps: Vec<_> = Rank::all().take(10).map(|to| wolf.buy_rank(to, 500, V2_5).unwrap().price).collect();
    assert_eq!(steps, [20, 30, 50, 100, 100, 200, 200, 300, 500, 500]);
    assert_eq!(wolf.rank.unwrap().name(), "Sword of Genesis ★2");
}

#[test]
fn several_steps_are_bought_whole_or_not_at_all() {
    let (mut wolf, great, broad) = (human("Fighter 1"), rank("Greatsword"), rank("Broad Sword"));
    let refusal = RankRefusal::TooLittleReputation { to: great, price: 200, unspent: 193 };
    assert_eq!((wolf.buy_rank(great, 193, V2_5), wolf.rank), (Err(refusal), None));
    assert_eq!(wolf.buy_rank(broad, 193, V2_0), Err(RankRefusal::NotInEdition));
    assert_eq!(wolf.buy_rank(broad, 193, V2_5), Ok(RankQuote { from: None, to: broad, price: 100 }));
    assert_eq!(wolf.buy_rank(rank("ダガー"), 93, V2_5), Err(RankRefusal::AlreadyThere(broad)));
    assert_eq!(wolf.next_ranks(V2_5).next(), Some(RankQuote { from: Some(broad), to: great, price: 100 }));
}

#[test]
fn stars_are_counted_or_drawn() {
    let names = ["始まりの剣", "sword of genesis *", "〈始まりの剣〉★★", "Sword of Genesis ★3"];
    assert_eq!(names.map(|name| rank(name).total_price()), [1_000, 1_500, 2_000, 2_500]);
    assert_eq!(Rank::find("Dagger ★"), None);
}
