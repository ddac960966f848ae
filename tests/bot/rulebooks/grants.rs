//! What levels grant.

use serde_json::json;

use super::HEROES;
use crate::table::{Table, assert_says};

async fn wolf_at(level: u32) -> Table {
    let t = Table::under(HEROES).await;
    t.ok(&t.ann, &format!("/character create name:Wolf level:{level} traits:Health 10, Die 8")).await;
    t
}

#[tokio::test]
async fn each_level_grants_by_its_own_number_in_the_entry_that_brings_it() {
    let t = wolf_at(1).await;
    let award = t.ok(&t.gm, "/award xp party:Wolf amount:600").await;
    t.expect("Wolf", json!({"gold": 20 + 40, "currencies": {"Picks": 2}, "growth_rolls_owed": 3})).await;
    t.dice([1, 5, 8]);
    assert_says(&t.press(&t.ann, &award.button("Roll growth")).await, &["10 → 13", "13 → 21", "21 → 33"]);
    t.ok(&t.ann, "/raise trait:Alert").await;
    let traits = json!({"Health": 33, "Die": 8, "Alert": 1});
    t.comes_back()
        .await
        .expect("Wolf", json!({"traits": traits, "currencies": {"Picks": 1}, "growth_rolls_owed": 0}))
        .await;
}

#[tokio::test]
async fn levels_that_they_arrived_with_or_regain_grant_nothing() {
    let t = wolf_at(2).await;
    t.all_ok("Gm: /award xp party:Wolf amount:-1\nGm: /award xp party:Wolf amount:1").await;
    t.expect("Wolf", json!({"level": 2, "gold": 0, "growth_rolls_owed": 0})).await;
    t.all_ok("Gm: /award xp party:Wolf amount:500\nGm: /award xp party:Wolf amount:-600").await;
    let moved = t.comes_back().await;
    moved.ok(&moved.gm, "/award xp party:Wolf amount:1000").await;
    moved.expect("Wolf", json!({"level": 5, "gold": 40, "growth_rolls_owed": 3})).await;
}

#[tokio::test]
async fn an_undo_takes_back_the_lost_levels_grants_with_what_rests_on_them_and_they_are_earned_again() {
    let t = wolf_at(1).await;
    t.ok(&t.gm, "/award xp party:Wolf amount:60").await;
    let first = t.last_entry().await;
    t.all_ok("Gm: /award xp party:Wolf amount:50\ndice: 4\nAnn: /grow\nAnn: /raise trait:Alert").await;
    // The level came with the second award, and goes with the first.
    t.press(&t.gm, &t.refused(&t.gm, &format!("/undo entry:{first}"), "must go too").await.button("Undo all")).await;
    let none = json!({"xp_total": 50, "gold": 0, "traits": {"Health": 10, "Die": 8}, "currencies": {"Picks": 0}, "growth_rolls_owed": 0});
    t.comes_back().await.expect("Wolf", none).await;
    t.ok(&t.gm, "/award xp party:Wolf amount:51").await;
    t.expect("Wolf", json!({"gold": 20, "currencies": {"Picks": 1}, "growth_rolls_owed": 1})).await;
}

#[tokio::test]
async fn an_undo_leaves_the_grant_of_a_level_that_they_still_have() {
    let t = wolf_at(1).await;
    t.ok(&t.gm, "/award xp party:Wolf amount:100").await;
    let first = t.last_entry().await;
    t.all_ok(&format!("Gm: /award xp party:Wolf amount:150\nAnn: /raise trait:Alert\nGm: /undo entry:{first}")).await;
    t.comes_back()
        .await
        .expect("Wolf", json!({"level": 2, "gold": 20, "currencies": {"Picks": 0}, "growth_rolls_owed": 1}))
        .await;
}

#[tokio::test]
async fn a_level_grants_however_it_comes_but_not_by_a_new_table() {
    let t = wolf_at(1).await;
    t.all_ok("Gm: /award level party:Wolf\nGm: /session-end party:Wolf xp:200").await;
    t.press(&t.gm, &t.preview(&t.gm, "name,xp\nWolf,600").await.button("Update")).await;
    t.expect("Wolf", json!({"level": 4, "growth_rolls_owed": 3})).await;
    t.apply(&HEROES.replace("100, 300, 600, 1000, 1500", "1, 2, 3, 4, 5")).await;
    t.expect("Wolf", json!({"level": 6, "gold": 60, "growth_rolls_owed": 3})).await;
}

#[tokio::test]
async fn a_roll_that_cannot_be_made_is_named_and_stays_owed() {
    let t = Table::under(HEROES).await;
    t.all_ok("Ann: /character create name:Wolf\nGm: /award xp party:Wolf amount:100").await;
    t.refused(&t.ann, "/grow", "{Die}").await;
    t.all_ok("Gm: /character trait character:Wolf trait:Die rating:6 reason:Left out\ndice: 6\nAnn: /grow").await;
    t.expect("Wolf", json!({"traits": {"Health": 8, "Die": 6}})).await;
}

#[tokio::test]
async fn a_table_with_no_top_grants_up_to_level_100_and_the_rules_say_so() {
    let t = Table::of("rolemaster").await;
    t.apply("[[grants]]\npays = { gold = 1 }").await;
    assert_says(&t.run(&t.ann, "/rules topic:traits").await, &["up to 100"]);
    t.all_ok("Ann: /character create name:Wolf\nGm: /award xp party:Wolf amount:9000000").await;
    t.comes_back().await.expect("Wolf", json!({"gold": 99})).await;
}
