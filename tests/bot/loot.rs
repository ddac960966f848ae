//! What a session leaves for its party to take.

use serde_json::json;

use crate::table::{Table, assert_says};

#[tokio::test]
async fn each_piece_is_taken_once_and_only_by_the_party() {
    let t = Table::level_table().await;
    t.ok(&t.cy, "/character create name:Odo").await;
    let end = t.ok(&t.gm, "/session-end party:Wolf, Mira loot:Wand of Sparks; Potion x2").await;
    t.press_refused(&t.cy, &end.button("Take Wand"), "Only that session's party").await;
    t.press(&t.ann, &end.button("Take Wand")).await;
    t.press_refused(&t.bob, &end.button("Take Wand"), "has been taken").await;
    t.press(&t.bob, &end.button("Take Potion")).await;
    assert_says(&t.run(&t.ann, "/pending").await, &["Loot left", ": Potion"]);
    assert!(!t.run(&t.cy, "/pending").await.text().contains("Loot"));
    t.comes_back().await;
    t.ok(&t.ann, "/item take item:potion").await;
    t.press_refused(&t.ann, &end.button("Take Potion"), "has been taken").await;
    t.expect("Wolf", json!({"items": {"Wand of Sparks": 1, "Potion": 1}})).await;
    assert!(!t.run(&t.gm, "/pending").await.text().contains("Loot"));
}

#[tokio::test]
async fn a_piece_goes_back_by_an_undo_whatever_others_took_since() {
    let t = Table::level_table().await;
    let end = t.ok(&t.gm, "/session-end party:Wolf, Mira xp:5 loot:Wand; Potion").await;
    let number = t.last_entry().await;
    let taken = t.press(&t.ann, &end.button("Take Wand")).await;
    t.press(&t.bob, &end.button("Take Potion")).await;
    t.press(&t.ann, &taken.button("Undo")).await;
    t.press(&t.bob, &end.button("Take Wand")).await;
    t.expect("Mira", json!({"items": {"Wand": 1, "Potion": 1}})).await;

    t.play(&format!("Gm: /undo entry:{number}\nGm: [Undo all]")).await;
    t.expect("Mira", json!({"items": {}, "xp_total": 0})).await;
    t.press_refused(&t.ann, &end.button("Take Wand"), "undone").await;
}

#[tokio::test]
async fn fifteen_kinds_fit_beside_every_other_button() {
    let t = Table::sword_world().await;
    let loot = |kinds: usize| (0..kinds).map(|n| format!("Gem {n}")).collect::<Vec<_>>().join("; ");
    t.refused(&t.gm, &format!("/session-end goal:true party:all loot:{}", loot(16)), "more than 15").await;
    let end = t.ok(&t.gm, &format!("/session-end goal:true party:all shards:2 loot:{}", loot(15))).await;
    assert_eq!(end.buttons().iter().filter(|it| it.label.starts_with("Take")).count(), 15);
}

#[tokio::test]
async fn a_gm_leaves_no_loot_for_their_own_character() {
    let t = Table::level_table().await;
    t.ok(&t.gm, "/campaign gm user:@Ann").await;
    t.refused(&t.ann, "/session-end party:Wolf, Mira loot:Crown", "Wolf").await;
}
