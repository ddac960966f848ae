//! A Sword World session's result: paying it in one command, and copying it to a sheet.

use serde_json::json;

use crate::table::{Table, assert_says};

async fn table() -> Table {
    let t = Table::sword_world().await;
    t.ok(&t.gm, "/campaign set setting:edition value:2.5").await;
    t
}

#[tokio::test]
async fn the_gms_share_scales_only_xp_and_gold_and_an_amendment_settles_each() {
    let t = table().await;
    t.fighter(&t.gm, "Sera").await;
    t.all_ok(
        "Gm: /campaign set setting:gm-reward value:50
         Gm: /session-end party:Wolf, Mira fallen:Mira base-xp:800 gold:3588 reputation:47 growth:2 abyss-shards:1 gm-character:Sera",
    )
    .await;
    t.expect("Wolf", json!({"xp_unspent": 800, "gold": 3588, "reputation": 47, "growth_rolls_owed": 2})).await;
    t.expect("Sera", json!({"xp_unspent": 400, "gold": 1794, "reputation": 47, "growth_rolls_owed": 2})).await;
    t.ok(&t.gm, "/session-amend base-xp:1200 reputation:40 growth:3 abyss-shards:0").await;
    let none = json!({"Abyss Shards": 0, "Debt": 0, "Savings": 0});
    t.expect("Wolf", json!({"xp_unspent": 1200, "reputation": 40, "growth_rolls_owed": 3, "currencies": none})).await;
    t.expect("Mira", json!({"xp_unspent": 1200, "reputation": 40, "growth_rolls_owed": 0})).await;
    t.expect("Sera", json!({"xp_unspent": 600, "reputation": 40, "growth_rolls_owed": 3})).await;
    t.comes_back().await;
}

#[tokio::test]
async fn a_large_result_for_a_gms_own_character_waits_for_another_gm() {
    let t = table().await;
    t.ok(&t.gm, "/campaign gm user:@Bob").await;
    assert_says(
        &t.ok(&t.bob, "/session-end goal:true party:Wolf reputation:5000 gm-character:Mira").await,
        &["waits for another GM"],
    );
    t.expect("Mira", json!({"reputation": 0})).await;
}

#[tokio::test]
async fn what_a_game_lacks_is_refused() {
    let t = Table::sword_world().await;
    t.refused(&t.gm, "/session-end goal:true party:Wolf abyss-shards:1", "has no Abyss Shards").await;
    let t = Table::level_table().await;
    for option in ["base-xp:1", "growth:1", "reputation:1"] {
        t.refused(&t.gm, &format!("/session-end party:Wolf {option}"), "Sword World").await;
    }
}

#[tokio::test]
async fn my_result_has_a_history_rows_fields_as_they_stand() {
    let t = table().await;
    let end = t
        .all_ok(
            "Gm: /award growth party:Wolf amount:1
             Gm: /session-start party:Wolf, Mira title:The `tower`
             Gm: /tally monster level:17 sections:2
             Ann: /tally fumble
             Gm: /session-end goal:true gold:3588 reputation:47 shards:2",
        )
        .await;
    let mine = end.button("My result");
    t.press_refused(&t.cy, &mine, "none of those characters").await;
    let fields =
        "Title: `The 'tower'`\nXP: `1000+340+50`\nGold: `3588`\nReputation: `47`\nGrowth: —\nGM: `Gm`\nMembers: `Mira`";
    t.press_refused(&t.ann, &mine, fields).await;

    // The first roll is the one that was owed before.
    t.all_ok("dice: 1 1 3 3 4 5\nAnn: /grow\nAnn: /grow\nAnn: /claim-shards\nGm: /session-amend xp:100").await;
    t.press_refused(&t.ann, &mine, "XP: `1000+340+50+100`\nGold: `3588`\nReputation: `56`\nGrowth: `筋力`").await;
}
