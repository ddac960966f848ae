//! A player's own slips, and amending a session that has ended.

use serde_json::json;

use crate::table::{Table, assert_says};

#[tokio::test]
async fn a_player_undoes_only_their_latest_step_and_never_dice() {
    let t = Table::sword_world().await;
    t.ok(&t.gm, "/session-end goal:true party:Wolf xp:1000 gold:50 shards:1").await;
    let (scout, sage) = (t.ok(&t.ann, "/levelup class:Scout").await, t.ok(&t.ann, "/levelup class:Sage").await);
    t.press_refused(&t.ann, &scout.button("Undo"), "only their latest").await;
    t.press_refused(&t.bob, &sage.button("Undo"), "Only a GM can undo it").await;
    t.press(&t.ann, &sage.button("Undo")).await;
    t.expect("Wolf", json!({"xp_unspent": 1500, "classes": {"Fighter": 2, "Scout": 1}})).await;

    t.all_ok("dice: 6\nAnn: /claim-shards").await;
    t.refused(&t.ann, "/undo", "rolled dice").await;
}

#[tokio::test]
async fn a_player_cannot_undo_what_something_else_rests_on() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /award xp party:Wolf amount:1500\nAnn: /levelup class:Fighter\nGm: /feat name:Block character:Wolf")
        .await;
    t.refused(&t.ann, "/undo", "rests on").await;
}

#[tokio::test]
async fn an_amendment_settles_the_difference_and_leaves_the_dice() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /session-end goal:false party:all gold:300 shards:2\ndice: 3 4\nAnn: /claim-shards").await;
    let amended = t.ok(&t.gm, "/session-amend goal:true gold:200").await;
    assert_eq!(amended.pinged(), ["Ann", "Bob"]);
    t.expect("Wolf", json!({"xp_unspent": 1000, "gold": 200, "reputation": 7, "growth_rolls_owed": 1})).await;
    t.refused(&t.gm, "/session-amend goal:true", "would change nothing").await;

    t.ok(&t.ann, "/levelup class:Sorcerer").await;
    t.refused(&t.gm, "/session-amend goal:false", "Wolf has only 0 XP").await;
    t.within(&t.guild.channel("books")).refused(&t.gm, "/session-amend xp:5", "No session has ended").await;
}

#[tokio::test]
async fn undoing_an_end_points_to_amending_and_pings_those_whom_it_touches() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /session-start party:all\nGm: /session-end goal:true gold:5\nAnn: /levelup class:Scout").await;
    let asked = t.refused(&t.gm, "/undo", "/session-amend entry:5").await;
    assert_eq!(t.press(&t.gm, &asked.button("Undo all")).await.pinged(), ["Ann", "Bob"]);
    assert_says(&t.ok(&t.gm, "/session-end goal:false").await, &["That time it paid Wolf (1,000 XP, 5 G) and Mira"]);
}

#[tokio::test]
async fn a_new_level_table_names_who_changes_level() {
    let t = Table::level_table().await;
    t.ok(&t.gm, "/award xp party:Wolf amount:900").await;
    let changed = t.confirmed(&t.gm, "/campaign set setting:levels value:pathfinder2e").await;
    assert_says(&changed, &["**Wolf** · **Level 3 → 1**"]);
    assert!(!changed.text().contains("Mira"));
}
