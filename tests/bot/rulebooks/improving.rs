//! Checks, marks, and the rolls that a session's end owes for them.

use serde_json::json;

use super::{SKILLS, labels};
use crate::table::{Table, assert_says};

async fn wolf_under(rules: &str) -> Table {
    let t = Table::under(rules).await;
    t.ok(&t.ann, "/character create name:Wolf traits:Listen 60, Climb 85%").await;
    t
}

#[tokio::test]
async fn a_success_offers_a_mark_that_only_its_player_takes_and_only_once() {
    let t = wolf_under(SKILLS).await;
    let failed = t.all_ok("dice: 61\nAnn: /roll check:Listen").await;
    assert!(failed.text().contains("Failure") && failed.buttons().is_empty(), "{failed}");
    let passed = t.all_ok("dice: 60\nAnn: /roll check:listen").await;
    assert_says(&passed, &["60", "Success"]);
    t.press_refused(&t.bob, &passed.button("Mark"), "someone else").await;
    t.press(&t.ann, &passed.button("Mark")).await;
    t.press_refused(&t.ann, &passed.button("Mark"), "has been used").await;
    t.expect("Wolf", json!({"marked": ["Listen"], "growth_rolls_owed": 0})).await;
    assert!(t.all_ok("dice: 1\nAnn: /roll check:Listen").await.buttons().is_empty());
    assert_says(&t.run(&t.ann, "/sheet").await, &["Listen 60 ✓"]);
    assert_says(&t.all_ok("dice: 73\nAnn: /roll").await, &["73"]);
}

#[tokio::test]
async fn a_failure_can_be_what_marks_and_with_no_test_the_trait_always_improves() {
    let t = wolf_under("[traits.Skill]\ncheck = 'd100 <= rating'\nmark-on = 'failure'\nimprove-by = '1d4'").await;
    assert!(t.all_ok("dice: 60\nAnn: /roll check:Listen").await.buttons().is_empty());
    t.all_ok("dice: 61 3\nAnn: /roll check:Listen\nAnn: [Mark]\nGm: /session-end party:Wolf\nAnn: [Roll growth]").await;
    t.expect("Wolf", json!({"traits": {"Listen": 63, "Climb": 85}})).await;
}

#[tokio::test]
async fn marks_become_rolls_at_the_sessions_end_and_are_all_made_in_public() {
    let t = wolf_under(SKILLS).await;
    t.all_ok("Bob: /character create name:Mira\nAnn: /mark trait:Listen\nGm: /mark trait:Climb character:Wolf").await;
    t.refused(&t.ann, "/mark trait:Listen", "marked already").await;
    t.ok(&t.gm, "/session-end party:Mira").await;
    t.refused(&t.ann, "/grow", "next session ends").await;
    let grow = t.ok(&t.gm, "/session-end party:Wolf").await.button("Roll growth");
    t.comes_back().await.expect("Wolf", json!({"marked": [], "growth_rolls_owed": 2})).await;
    assert_says(&t.run(&t.ann, "/pending").await, &["2 growth rolls"]);
    assert!(labels(&t.run(&t.ann, "/sheet").await).contains(&"Roll growth".to_owned()));

    t.press_refused(&t.bob, &grow, "is yours").await;
    t.dice([86, 9, 60]);
    assert_says(&t.press(&t.ann, &grow).await, &["86", "+9", "85 → 90", "stays at 60"]);
    t.press_refused(&t.ann, &grow, "owed no roll").await;
    t.refused(&t.ann, "/undo", "rolled dice").await;
    t.refused(&t.ann, "/mark trait:Climb", "no higher than 90").await;
    t.comes_back().await.expect("Wolf", json!({"traits": {"Listen": 60, "Climb": 90}, "growth_rolls_owed": 0})).await;
}

#[tokio::test]
async fn undoing_a_sessions_end_takes_its_rolls_along_and_gives_the_marks_back() {
    let t = wolf_under(SKILLS).await;
    t.all_ok("Ann: /mark trait:Listen\nGm: /session-end party:Wolf").await;
    let end = t.last_entry().await;
    t.all_ok("dice: 99 4\nAnn: /grow").await;
    t.press(&t.gm, &t.refused(&t.gm, &format!("/undo entry:{end}"), "must go too").await.button("Undo all")).await;
    t.expect("Wolf", json!({"traits": {"Listen": 60, "Climb": 85}, "marked": ["Listen"], "growth_rolls_owed": 0}))
        .await;
}

#[tokio::test]
async fn a_mark_is_for_whoever_may_note_a_tally_line() {
    let t = wolf_under(SKILLS).await;
    t.refused(&t.bob, "/mark trait:Listen character:Wolf", "Wolf").await;
    t.refused(&t.ann, "/mark trait:Lisen", "Did you mean").await;
    t.all_ok("Ann: /mark trait:Listen\nAnn: /undo\nGm: /campaign set setting:player-tally value:off").await;
    t.refused(&t.ann, "/mark trait:Listen", "only a GM marks").await;
    t.ok(&t.gm, "/mark trait:Climb character:Wolf").await;
    t.expect("Wolf", json!({"marked": ["Climb"]})).await;
}

#[tokio::test]
async fn a_roll_outlives_its_rule_and_a_trait_without_a_rule_says_so() {
    let t = wolf_under(SKILLS).await;
    t.all_ok("Ann: /mark trait:Listen\nGm: /session-end party:Wolf").await;
    t.apply("[traits.Skill]").await;
    t.refused(&t.ann, "/grow", "no longer says how").await;
    t.refused(&t.ann, "/mark trait:Climb", "does not improve by marks").await;
    t.refused(&t.ann, "/roll check:Climb", "no check").await;
    t.all_ok("Gm: /undo\ndice: 61 1\nAnn: /grow").await;
    t.expect("Wolf", json!({"traits": {"Listen": 61, "Climb": 85}})).await;
}

#[tokio::test]
async fn two_hundred_rolls_are_made_at_once_and_paged() {
    let t = Table::under(SKILLS).await;
    t.seed_dice(7);
    let names: Vec<_> = (1..=200).map(|number| format!("Art {number}th")).collect();
    t.ok(&t.ann, &format!("/character create name:Wolf traits:{} 5", names.join(" 5, "))).await;
    for name in &names {
        t.ok(&t.ann, &format!("/mark trait:{name}")).await;
    }
    t.ok(&t.gm, "/session-end party:Wolf").await;
    let rolled = t.ok(&t.ann, "/grow").await;
    assert_eq!(t.all_pages(&t.ann, rolled, "Next").await.matches("Art ").count(), 200);
    assert_says(&t.run(&t.ann, "/history").await, &["rolls growth"]);
    t.comes_back().await.expect("Wolf", json!({"growth_rolls_owed": 0})).await;
}

#[tokio::test]
async fn a_corrected_session_owes_no_second_roll_and_a_removed_trait_owes_none() {
    let t = wolf_under(SKILLS).await;
    t.all_ok("Ann: /mark trait:Listen\nGm: /session-end party:Wolf\nAnn: /mark trait:Climb\nGm: /session-amend gold:5")
        .await;
    t.expect("Wolf", json!({"marked": ["Climb"], "growth_rolls_owed": 1})).await;
    t.ok(&t.gm, "/character trait character:Wolf trait:Listen rating:0 reason:Deaf").await;
    t.comes_back().await.expect("Wolf", json!({"growth_rolls_owed": 0})).await;
}
