//! A character's whole life, and its erasure.

use serde_json::json;

use crate::process::until_gone_from_disk;
use crate::table::{SCORES, Table, assert_says};

#[tokio::test]
async fn history_and_buttons_follow_the_character_and_not_the_name() {
    let t = Table::sword_world().await;
    let end = t.ok(&t.gm, "/session-end goal:true party:Wolf title:Caves").await;
    t.ok(&t.ann, "/character rename character:Wolf name:Old Wolf").await;
    assert_says(&t.run(&t.ann, "/history character:Old Wolf").await, &["Caves", "Wolf is now called Old Wolf"]);
    t.all_ok(
        "Ann: /character rename character:Old Wolf name:Wolf\nAnn: /character status character:Wolf status:retired",
    )
    .await;

    t.fighter(&t.ann, "Wolf").await;
    t.ok(&t.gm, "/award growth party:Wolf amount:1").await;
    assert!(!t.run(&t.ann, "/history character:Wolf").await.text().contains("Caves"));
    t.press_refused(&t.ann, &end.button("Roll growth"), "is retired").await;
    assert_eq!(t.suggest(&t.ann, "/history character:wolf").await, ["Wolf", "Wolf (#1)"]);
    t.refused(&t.gm, "/character status character:Wolf (#1) status:active", "already has a character").await;
}

#[tokio::test]
async fn the_dead_are_paid_and_can_be_raised() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /character status character:Wolf status:dead\nGm: /award xp party:Wolf amount:500").await;
    assert_says(&t.ok(&t.gm, "/award xp party:all amount:1").await, &["1 XP for Mira**"]);
    t.refused(&t.ann, "/levelup class:Scout character:Wolf", "Wolf is dead").await;
    t.refused(&t.gm, "/session-start party:Wolf", "Wolf is dead").await;
    t.all_ok("Gm: /character status character:Wolf status:active\nAnn: /levelup class:Scout").await;
}

#[tokio::test]
async fn a_transfer_moves_the_right_to_act() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /award gold party:Wolf amount:9\nAnn: /character use character:Wolf").await;
    t.ok(&t.gm, "/character transfer character:Wolf player:@Cy").await;
    t.refused(&t.ann, "/spend amount:1 reason:Ale", "You have no character").await;
    t.ok(&t.cy, "/spend amount:1 reason:Ale").await;
}

#[tokio::test]
async fn a_player_who_left_is_still_paid_and_finds_everything_on_return() {
    let t = Table::sword_world().await;
    t.ann.leave();
    let end = t.ok(&t.gm, "/session-end goal:true party:all").await;
    assert_says(&t.run(&t.gm, "/party").await, &["**Wolf**"]);
    t.ann.rejoin();
    t.dice([1, 1]);
    t.press(&t.ann, &end.button("Roll growth")).await;
}

#[tokio::test]
async fn a_correction_is_recorded_and_not_charged() {
    let t = Table::sword_world().await;
    for (field, value) in [("classes", "Fighter 3, Sage 1"), ("vitality", "20"), ("hp-bonus", "-2"), ("race", "shadow")]
    {
        t.ok(&t.gm, &format!("/character edit character:Wolf field:{field} value:{value} reason:A slip")).await;
    }
    t.expect("Wolf", json!({"xp_total": 4000, "xp_unspent": 0, "max_hp": 27, "race": "Shadow", "willpower": 9})).await;
    t.refused(&t.gm, "/character edit character:Wolf field:spirit value:lots reason:x", "not a whole number").await;
    t.refused(&t.gm, "/character edit character:Wolf field:vitality value:20 reason:x", "already").await;
}

#[tokio::test]
async fn approval_shows_the_gm_what_the_rules_would_not_allow() {
    let t = Table::of("sword-world").await;
    t.ok(&t.gm, "/campaign set setting:approval value:on").await;
    t.ok(&t.ann, &format!("/character create name:Bun race:Tabbit {SCORES} classes:Priest 1 feats:Tenacity xp:9000"))
        .await;
    t.refused(&t.ann, "/request amount:5 reason:A song", "waiting for a GM").await;
    t.refused(&t.gm, "/session-end goal:true party:all", "nobody in that party").await;
    let review = t.gm.press(&t.run(&t.gm, "/pending").await.button("Review")).await.unwrap();
    assert_says(&review, &["the race Tabbit cannot take the class Priest", "Tenacity needs", "Starts with 10,000 XP"]);
    t.press(&t.gm, &review.button("Approve")).await;
    t.press_refused(&t.gm, &review.button("Approve"), "approved already").await;
    t.ok(&t.ann, "/levelup class:Sage").await;
}

#[tokio::test]
async fn deleting_a_character_removes_them_and_leaves_the_others_record_whole() {
    let t = Table::sword_world().await;
    t.all_ok(
        "Gm: /session-start party:all
         Ann: /tally fumble
         Gm: /session-end goal:true gold:50 shards:2
         Ann: /spend amount:5 reason:A secret
         Ann: /character rename character:Wolf name:Lupus
         dice: 4
         Ann: /claim-shards count:1",
    )
    .await;
    t.refused(&t.ann, "/character delete character:Lupus", "only a manager can delete").await;
    let asked = t.refused(&t.gm, "/character delete character:Lupus", "for good?").await;
    t.press(&t.gm, &asked.button("Delete")).await;
    until_gone_from_disk(&t, &["Wolf", "Lupus", "A secret", &t.ann.id().to_string()]).await;
    t.expect("Mira", json!({"xp_unspent": 1000, "reputation": 4, "shards": 1})).await;

    let moved = t.elsewhere();
    moved.import(&moved.gm, t.export_file().await).await;
    moved.play("Gm: /undo entry:6\nGm: [Undo all]").await;
    moved.expect("Mira", json!({"xp_unspent": 0, "reputation": 0, "shards": 0})).await;
}

#[tokio::test]
async fn a_claim_is_found_by_undo_after_its_first_holder_is_deleted() {
    let t = Table::sword_world().await;
    t.play(
        "Gm: /session-end goal:true party:all shards:1
         Gm: /character delete character:Wolf
         Gm: [Delete]
         dice: 4
         Bob: /claim-shards
         Gm: /undo entry:4
         Gm: [Undo all]",
    )
    .await;
    t.expect("Mira", json!({"xp_unspent": 0, "reputation": 0})).await;
}

#[tokio::test]
async fn a_character_whose_creation_was_undone_can_be_erased_and_other_previews_stay() {
    let t = Table::sword_world().await;
    let preview = t.preview(&t.gm, crate::readers::ROSTER).await;
    t.fighter(&t.gm, "Oopsadaisy").await;
    t.play("Gm: /undo\nGm: /character delete character:Oopsadaisy\nGm: [Delete]").await;
    until_gone_from_disk(&t, &["Oopsadaisy"]).await;
    t.press(&t.gm, &preview.button("Import")).await;
}
