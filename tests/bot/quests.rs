//! A server with many GMs: seats, a GM's reward, sorting the party, and seeing who paid whom.

use itertools::Itertools;
use serde_json::json;

use crate::table::{SCORES, Table, assert_says};

#[tokio::test]
async fn a_gm_is_rewarded_by_what_the_whole_party_was_paid_alike() {
    let t = Table::sword_world().await;
    t.fighter(&t.gm, "Sera").await;
    t.all_ok(
        "Gm: /campaign set setting:gm-reward value:50
         Gm: /session-start party:Wolf, Mira
         Gm: /tally monster level:3
         Gm: /tally roleplay amount:70 party:Mira
         Gm: /tally loot value:103
         Ann: /tally fumble
         Bob: /tally fumble",
    )
    .await;
    t.refused(&t.gm, "/session-end goal:true gm-character:Mira", "one of your own").await;
    t.ok(&t.gm, "/session-end goal:true gm-character:Sera").await;
    t.expect("Sera", json!({"xp_unspent": 515, "gold": 25, "growth_rolls_owed": 1})).await;
    t.ok(&t.gm, "/session-amend goal:false").await;
    t.expect("Sera", json!({"xp_unspent": 265})).await;
    t.ok(&t.gm, "/campaign set setting:gm-reward value:0").await;
    t.refused(&t.gm, "/session-end goal:true party:Wolf gm-character:Sera", "gm-reward is 0").await;
}

#[tokio::test]
async fn in_rolemaster_the_reward_follows_the_partys_average() {
    let t = Table::of("rolemaster").await;
    t.all_ok(
        "Ann: /character create name:Wolf xp:0
         Bob: /character create name:Mira xp:0
         Gm: /character create name:Sera xp:0
         Gm: /session-start party:Wolf, Mira
         Ann: /tally hit-points amount:31
         Gm: /session-end xp:100 gm-character:Sera",
    )
    .await;
    t.expect("Sera", json!({"xp_total": 115})).await;
}

#[tokio::test]
async fn the_party_is_sorted_and_filtered() {
    let t = Table::level_table().await;
    t.all_ok(
        "Cy: /character create name:Odo level:4\nGm: /session-end party:Mira xp:300\nAnn: /character create name:Cub",
    )
    .await;
    t.ok(&t.gm, "/character status character:Cub status:dead").await;
    let orders = [
        ("", "Mira Odo Wolf Cub"),
        ("sort:level", "Odo Mira Wolf Cub"),
        ("sort:longest-without-session status:active", "Odo Wolf Mira"),
        ("min-level:2 max-level:3", "Mira"),
        ("player:@Ann", "Wolf Cub"),
    ];
    for (options, names) in orders {
        let text = t.run(&t.bob, &format!("/party {options}")).await.text();
        assert_eq!(text.split("**").skip(3).step_by(2).join(" "), names, "{options}");
    }
}

#[tokio::test]
async fn the_audit_totals_what_each_gm_paid_and_marks_their_own() {
    let t = Table::level_table().await;
    t.all_ok(
        "Gm: /campaign gm user:@Bob manage:true
         Bob: /award xp party:Wolf amount:4000
         Bob: /session-end party:Wolf, Mira xp:321 gold:2.5
         Bob: /award xp party:Wolf amount:77
         Bob: /undo
         Gm: /award xp party:Wolf amount:55",
    )
    .await;
    let audit = t.run(&t.gm, "/audit gm:@Bob").await;
    assert!(audit.is_private() && !audit.text().contains("55 XP"));
    assert_says(&audit, &["**Wolf** · 4,321 XP · 2.50 G", "⚠️ **Mira** (their own) · 321 XP"]);
    assert_says(&t.run(&t.gm, "/audit").await, &["**Wolf** · 55 XP"]);

    let history = t.all_pages(&t.cy, t.run(&t.cy, "/history by:@Bob character:Wolf").await, "Older").await;
    assert!(
        history.contains("77 XP for Wolf") && !history.contains("55 XP") && !history.contains("Mira joins"),
        "{history}"
    );
}

#[tokio::test]
async fn the_audit_sees_through_another_gms_session_end_and_a_transfer() {
    let t = Table::sword_world().await;
    t.all_ok(
        "Gm: /campaign gm user:@Bob manage:true
         Gm: /session-start party:Wolf, Mira
         Bob: /tally misc amount:5000 reason:Being great party:Mira
         Bob: /tally loot value:60 shards:2
         Ann: /tally fumble
         Gm: /session-end goal:true gold:7
         Bob: /character transfer character:Mira player:@Cy",
    )
    .await;
    let bobs = ["⚠️ **Mira** (their own) · 5,000 XP · 30 G · 2 Sword Shards", "**Wolf** · 30 G · 2 Sword Shards"];
    assert_says(&t.run(&t.gm, "/audit gm:@Bob").await, &bobs);
    assert_says(&t.run(&t.gm, "/audit gm:@Gm").await, &["**Mira** · 1,000 XP · 7 G", "**Wolf** · 1,050 XP · 7 G"]);
}

#[tokio::test]
async fn a_gms_own_character_waits_for_another_gm() {
    let t = Table::level_table().await;
    t.all_ok("Gm: /campaign gm user:@Cy\nGm: /campaign set setting:approval value:on").await;
    let waiting = t.ok(&t.cy, "/character create name:Odo xp:355000").await;
    t.press_refused(&t.cy, &waiting.button("Approve"), "another GM").await;
    t.press(&t.gm, &waiting.button("Approve")).await;
    t.ok(&t.cy, "/character create name:Pip player:@Ann").await;
    t.ok(&t.cy, "/award xp party:Pip amount:1").await;
}

#[tokio::test]
async fn failures_past_a_players_limit_wait_for_the_session_after() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /session-start party:Wolf, Mira\nAnn: /tally fumble count:18\nGm: /session-party remove:Wolf").await;
    t.within(&t.guild.channel("inn")).all_ok("Ann: /tally fumble count:2\nAnn: /tally fumble count:3").await;
    t.ok(&t.gm, "/session-end goal:true").await;
    t.expect("Wolf", serde_json::json!({ "xp_unspent": 20 * 50 })).await;
    t.ok(&t.gm, "/session-end goal:false party:Wolf").await;
    t.expect("Wolf", serde_json::json!({ "xp_unspent": 20 * 50 + 500 + 3 * 50 })).await;
}

#[tokio::test]
async fn choosing_a_character_does_not_keep_a_player_from_their_slip() {
    let t = Table::level_table().await;
    t.all_ok("Gm: /award gold party:Wolf amount:9\nAnn: /spend amount:9 reason:Ale").await;
    let slip = t.last_entry().await;
    t.ok(&t.ann, "/character use character:Wolf").await;
    assert_says(&t.ok(&t.ann, &format!("/undo entry:{slip}")).await, &["0 → 9"]);
}

#[tokio::test]
async fn a_declined_character_frees_their_name() {
    let t = Table::level_table().await;
    let waiting =
        t.all_ok("Gm: /campaign set setting:approval value:on\nCy: /character create name:Odo xp:355000").await;
    assert_eq!(t.press(&t.gm, &waiting.button("Decline")).await.pinged(), ["Cy"]);
    t.press_refused(&t.gm, &waiting.button("Approve"), "no longer in the campaign").await;
    t.ok(&t.cy, "/character create name:Odo").await;
}

#[tokio::test]
async fn a_gm_cannot_erase_what_they_paid() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /campaign gm user:@Cy\nCy: /award xp party:Wolf amount:40000 reason:For Wolf").await;
    t.refused(&t.cy, "/character delete character:Wolf", "only a manager").await;
    t.ok(&t.gm, "/character transfer character:Wolf player:@Cy").await;
    t.refused(&t.cy, "/character delete character:Wolf", "only a manager").await;
    t.play("Gm: /character delete character:Wolf\nGm: [Delete]").await;
    let history = t.run(&t.gm, "/history").await.text();
    assert!(history.contains("40,000 XP for (deleted)") && !history.contains("Wolf"), "{history}");
    assert_says(&t.run(&t.gm, "/audit").await, &["**(deleted)** · 40,000 XP"]);
}

#[tokio::test]
async fn a_player_has_only_so_many_characters() {
    let t = Table::of("level-table").await;
    for number in 0..100 {
        t.ok(&t.ann, &format!("/character create name:Cub {number}")).await;
        if number < 75 {
            t.ok(&t.ann, &format!("/character status character:Cub {number} status:retired")).await;
        }
    }
    t.refused(&t.ann, "/character create name:More", "at most 100").await;
    t.play("Ann: /character delete character:Cub 0\nAnn: [Delete]").await;
    t.refused(&t.ann, "/character create name:More", "can add 25").await;

    let t = Table::sword_world().await;
    t.ok(&t.gm, "/campaign set setting:approval value:on").await;
    for name in ["One", "Two", "Three"] {
        t.fighter(&t.cy, name).await;
    }
    t.refused(&t.cy, &format!("/character create name:Four {SCORES}"), "3 characters waiting").await;
}
