//! Gold, currencies, gifts and requests.

use serde_json::json;

use crate::table::{Table, assert_says, items};

impl Table {
    /// Ann's Wolf and Bob's Mira, at level 1 of the D&D table.
    pub async fn level_table() -> Self {
        let table = Self::of("level-table").await;
        table.all_ok("Ann: /character create name:Wolf\nBob: /character create name:Mira").await;
        table
    }
}

#[tokio::test]
async fn amounts_have_two_decimal_places_and_are_exact() {
    let t = Table::level_table().await;
    t.all_ok(
        "Gm: /session-end party:Wolf, Mira xp:300 gold:250
         Gm: /award gold party:Wolf amount:0.1
         Gm: /award gold party:Wolf amount:0.2
         Ann: /spend amount:50.25 reason:Rations",
    )
    .await;
    t.refused(&t.gm, "/award gold party:Wolf amount:0.015", "two decimal places").await;
    t.refused(&t.ann, "/spend amount:200.06 reason:A horse", "Wolf has 200.05 G").await;
    t.expect("Wolf", json!({"gold": 200.05, "xp_total": 300})).await;
}

#[tokio::test]
async fn sword_worlds_gold_stays_whole() {
    let t = Table::sword_world().await;
    for line in ["/award gold party:Wolf amount:1.5", "/session-end goal:true party:Wolf gold:1.5"] {
        t.refused(&t.gm, line, "whole numbers").await;
    }
    t.refused(&t.ann, "/request amount:1.5 reason:A song", "whole numbers").await;
}

#[tokio::test]
async fn a_currency_is_named_once_and_removed_only_when_nobody_holds_any() {
    let t = Table::level_table().await;
    for name in ["gold", "X P", "Savings"] {
        t.refused(&t.gm, &format!("/campaign currency name:{name}"), "keeps already").await;
    }
    t.all_ok("Gm: /campaign currency name:Renown\nGm: /award currency party:Wolf amount:5 currency:renown").await;
    t.refused(&t.ann, "/spend amount:1 reason:A favour currency:Renwon", "Did you mean Renown?").await;
    t.refused(&t.gm, "/campaign currency name:Renown remove:true", "as Wolf does").await;
    assert_says(&t.run(&t.ann, "/sheet").await, &["Renown 5"]);
    assert!(!t.run(&t.bob, "/sheet").await.text().contains("Renown"));

    t.ok(&t.ann, "/spend amount:5 reason:A favour currency:Renown").await;
    let spent = t.last_entry().await;
    t.ok(&t.gm, "/campaign currency name:Renown remove:true").await;
    t.refused(&t.gm, &format!("/undo entry:{spent}"), "no longer one of this campaign's currencies").await;
    for number in 0..20 {
        t.ok(&t.gm, &format!("/campaign currency name:Coin {number}")).await;
    }
    t.refused(&t.gm, "/campaign currency name:One more", "at most 20").await;
}

#[tokio::test]
async fn a_gift_is_between_two_players_in_play_and_only_its_receiver_gives_it_back() {
    let t = Table::level_table().await;
    t.all_ok(
        "Gm: /award gold party:Wolf amount:100\nAnn: /character create name:Cub\nAnn: /character use character:Wolf",
    )
    .await;
    t.refused(&t.ann, "/give to:Cub amount:5", "a GM must").await;
    t.refused(&t.ann, "/give to:Mira amount:5 currency:xp", "does not take XP").await;
    t.refused(&t.ann, "/give to:Mira amount:101", "has 100 G").await;
    let gift = t.ok(&t.ann, "/give to:Mira amount:80").await;
    assert_eq!(gift.pinged(), ["Bob"]);
    t.press_refused(&t.ann, &gift.button("Undo"), "Its receiver or a GM can undo it").await;
    t.press(&t.bob, &gift.button("Undo")).await;
    t.expect("Wolf", json!({"gold": 100})).await;
    t.ok(&t.gm, "/character status character:Mira status:dead").await;
    t.refused(&t.ann, "/give to:Mira amount:5", "Mira is dead").await;
}

#[tokio::test]
async fn a_request_is_settled_once_and_waits_again_if_the_answer_is_undone() {
    let t = Table::level_table().await;
    let asked = t.ok(&t.ann, "/request amount:250 reason:Solo scene").await;
    let number = t.last_entry().await;
    assert_says(&t.run(&t.gm, "/pending").await, &["**Wolf** asks for 250 XP, “Solo scene”"]);
    assert_eq!(t.ok(&t.gm, &format!("/approve request:{number} amount:200")).await.pinged(), ["Ann"]);
    t.press_refused(&t.gm, &asked.button("Decline"), "answered already").await;
    t.expect("Wolf", json!({"xp_total": 200})).await;

    assert_says(&t.ok(&t.gm, "/undo").await, &["waits again"]);
    t.ok(&t.ann, "/character status character:Wolf status:retired").await;
    t.press_refused(&t.gm, &asked.button("Approve"), "is retired").await;
    assert_eq!(t.press(&t.gm, &asked.button("Decline")).await.pinged(), ["Ann"]);
    assert_eq!(items(&t.export().await["campaigns"][0]["requests"])[0]["state"], "declined");
}

#[tokio::test]
async fn ten_requests_wait_for_each_player_and_a_gm_does_not_approve_their_own() {
    let t = Table::level_table().await;
    t.all_ok("Gm: /campaign gm user:@Ann\nAnn: /character create name:Cub").await;
    let first = t.ok(&t.ann, "/request amount:1 reason:A song character:Cub").await;
    for _ in 1..10 {
        t.ok(&t.ann, "/request amount:1 reason:A song character:Wolf").await;
    }
    t.refused(&t.ann, "/request amount:1 reason:A song character:Cub", "At most 10").await;
    t.press_refused(&t.ann, &first.button("Approve"), "another GM").await;
    let pages = t.all_pages(&t.gm, t.run(&t.gm, "/pending").await, "Next").await;
    assert_eq!(pages.matches("asks for").count(), 10);
}

#[tokio::test]
async fn a_milestone_raises_each_to_the_start_of_a_level() {
    let t = Table::level_table().await;
    t.all_ok(
        "Gm: /character create name:Sera level:5\nGm: /award xp party:Sera amount:100\nGm: /award level party:all",
    )
    .await;
    t.expect("Sera", json!({"level": 6, "xp_total": 14_000})).await;
    t.ok(&t.gm, "/award level party:all to:3").await;
    t.expect("Wolf", json!({"xp_total": 900})).await;
    t.expect("Sera", json!({"xp_total": 14_000})).await;
    t.refused(&t.gm, "/award level party:Wolf to:21", "top level is 20").await;
}
