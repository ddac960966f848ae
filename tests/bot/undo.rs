//! `/undo`, case by case. `model` plays it at random.

use playground::Reply;
use serde_json::json;

use crate::table::{SCORES, Table, assert_says, items};

/// Plays changes, and returns the number of the last.
async fn entry(t: &Table, script: &str) -> i64 {
    t.all_ok(script).await;
    t.last_entry().await
}

/// Checks that an undo asks to take exactly these along, newest first.
async fn blocked(t: &Table, entry: i64, others: &[i64]) -> Reply {
    let asked = t.refused(&t.gm, &format!("/undo entry:{entry}"), "Nothing was undone yet").await;
    let text = asked.text();
    let listed: Vec<i64> =
        text.lines().filter_map(|line| line.strip_prefix("**#")?.split('*').next()?.parse().ok()).collect();
    assert_eq!(listed, others, "{asked}");
    asked
}

#[tokio::test]
async fn later_entries_keep_their_effect_and_the_history_its_entries() {
    let t = Table::sword_world().await;
    let slip = entry(&t, "Gm: /award xp party:Wolf amount:500").await;
    t.ok(&t.gm, "/award xp party:Wolf amount:200").await;
    let undo = entry(&t, &format!("Gm: /undo entry:{slip}")).await;
    t.expect("Wolf", json!({"xp_unspent": 200})).await;
    assert_eq!(items(&t.export().await["campaigns"][0]["history"]).len(), 6);
    assert_says(&t.run(&t.ann, "/history").await, &[&format!("undone by #{undo}")]);
    t.refused(&t.gm, &format!("/undo entry:{slip}"), "undone already").await;
    t.refused(&t.gm, &format!("/undo entry:{undo}"), "an undo itself").await;
    t.refused(&t.gm, "/undo entry:99", "no entry #99").await;
}

#[tokio::test]
async fn only_as_many_spends_go_as_the_balance_needs() {
    let t = Table::sword_world().await;
    let slip = entry(&t, "Gm: /award gold party:all amount:50\nGm: /award gold party:all amount:100").await;
    t.all_ok("Ann: /spend amount:40 reason:Rope").await;
    let second = entry(&t, "Ann: /spend amount:30 reason:Oil").await;
    let third = entry(&t, "Bob: /spend amount:50 reason:Ale\nAnn: /spend amount:10 reason:Bread").await;
    let stale = blocked(&t, slip, &[third, second]).await.button("Undo all");

    let fourth = entry(&t, "Ann: /spend amount:5 reason:Salt").await;
    let asked_again = t.press_refused(&t.gm, &stale, &format!("#{fourth}")).await;
    t.press(&t.gm, &asked_again.button("Undo all")).await;
    t.press_refused(&t.gm, &asked_again.button("Undo all"), "undone already").await;
    t.expect("Wolf", json!({"gold": 10})).await;
    t.expect("Mira", json!({"gold": 0})).await;
}

#[tokio::test]
async fn a_level_takes_its_feat_and_the_next_level_along_and_returns_the_price_paid() {
    let t = Table::of("sword-world").await;
    t.ok(&t.ann, &format!("/character create name:Wolf {SCORES} classes:Fighter 5 feats:Cover, Block, Dodge xp:5500"))
        .await;
    let sixth = entry(&t, "Ann: /levelup class:Fighter").await;
    let seventh = entry(&t, "Ann: /levelup class:Fighter").await;
    let feat = entry(&t, "Ann: /feat name:Pinpoint Attack").await;
    t.all_ok("Ann: /levelup class:Scout\nGm: /campaign set setting:experience-table value:later-books").await;
    t.press(&t.gm, &blocked(&t, sixth, &[feat, seventh]).await.button("Undo all")).await;
    t.expect(
        "Wolf",
        json!({"classes": {"Fighter": 5, "Scout": 1}, "xp_unspent": 5000, "feats": ["Cover", "Block", "Dodge"]}),
    )
    .await;
}

#[tokio::test]
async fn a_feat_takes_along_those_that_need_it() {
    let t = Table::of("sword-world").await;
    t.ok(&t.ann, &format!("/character create name:Wolf {SCORES} classes:Fighter 3")).await;
    let (cover, wall) = (entry(&t, "Ann: /feat name:Cover").await, entry(&t, "Ann: /feat name:Iron Wall").await);
    blocked(&t, cover, &[wall]).await;
}

#[tokio::test]
async fn an_undone_choice_keeps_its_dice_and_an_undone_roll_stays_in_the_history() {
    let t = Table::sword_world().await;
    let roll = entry(&t, "Gm: /award growth party:Wolf amount:1\ndice: 2 5\nAnn: /grow").await;
    let choice = entry(&t, "Ann: /grow ability:agility").await;
    blocked(&t, roll, &[choice]).await;
    t.ok(&t.gm, &format!("/undo entry:{choice}")).await;
    t.expect("Wolf", json!({"growth_choice": ["agility", "intelligence"], "growth_rolls_owed": 0})).await;
    t.ok(&t.gm, &format!("/undo entry:{roll}")).await;
    t.expect("Wolf", json!({"growth_choice": null, "growth_rolls_owed": 1})).await;
    assert_says(&t.run(&t.bob, "/history character:Wolf").await, &["🎲 2 and 5"]);
}

#[tokio::test]
async fn a_started_session_reopens_with_its_tally_beside_a_newer_one() {
    let t = Table::sword_world().await;
    let line = entry(&t, "Gm: /session-start party:Wolf title:Old\nAnn: /tally fumble count:2").await;
    let end = entry(&t, "Gm: /session-end goal:true fallen:Wolf").await;
    blocked(&t, line, &[end]).await;
    t.all_ok(&format!("Gm: /session-start party:Mira title:New\nGm: /undo entry:{end}\nGm: /tally monster level:9"))
        .await;
    t.refused(&t.gm, "/session-end goal:false", "Which session").await;
    t.ok(&t.gm, "/session-end goal:false session:Old").await;
    t.expect("Wolf", json!({"xp_unspent": 600, "status": "active", "growth_rolls_owed": 1})).await;
}

#[tokio::test]
async fn a_bare_undo_walks_back_through_the_callers_own_actions() {
    let t = Table::sword_world().await;
    t.all_ok(
        "Gm: /session-start party:Wolf
         Gm: /tally monster level:2
         Gm: /tally monster level:9
         Ann: /tally fumble
         Gm: /session-cancel
         Gm: /undo
         Gm: /undo
         Gm: /session-end goal:true",
    )
    .await;
    t.expect("Wolf", json!({"xp_unspent": 1070})).await;
}

#[tokio::test]
async fn an_old_death_is_not_undone_over_a_later_one() {
    let t = Table::sword_world().await;
    let mut deaths = Vec::new();
    for status in ["dead", "active", "dead"] {
        deaths.push(entry(&t, &format!("Gm: /character status character:Wolf status:{status}")).await);
    }
    blocked(&t, deaths[0], &[deaths[2], deaths[1]]).await;
}

#[tokio::test]
async fn an_undo_gives_nobody_a_name_that_is_taken_or_a_foe_a_second_death() {
    let t = crate::rolemaster::in_session().await;
    let kill = entry(&t, "Ann: /tally kill foe:Orc level:1").await;
    let struck = entry(&t, &format!("Gm: /tally remove line:{kill}")).await;
    let retired =
        entry(&t, "Bob: /tally kill foe:Orc level:1\nCy: /character status character:Cy status:retired").await;
    t.ok(&t.cy, "/character create name:Cy").await;
    t.refused(&t.gm, &format!("/undo entry:{struck}"), "clashes with line").await;
    t.refused(&t.gm, &format!("/undo entry:{retired}"), "bring back the name Cy").await;
}

#[tokio::test]
async fn autocomplete_offers_the_entries_that_can_be_undone() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /award xp party:Wolf amount:5\nGm: /award xp party:Wolf amount:6\nGm: /undo").await;
    assert_eq!(t.suggest(&t.gm, "/undo entry:").await, ["4", "3", "2"]);
    assert_eq!(t.suggest(&t.bob, "/undo entry:").await, ["3"]);
    assert!(t.suggest(&t.ann, "/undo entry:").await.is_empty(), "an award rests on Wolf's creation");
}

#[tokio::test]
async fn a_correction_of_a_score_keeps_later_growth_and_takes_later_corrections_along() {
    let t = Table::sword_world().await;
    let edit = |value| format!("Gm: /character edit character:Wolf field:strength value:{value} reason:A slip");
    let (first, second) = (entry(&t, &edit(34)).await, entry(&t, &edit(20)).await);
    t.all_ok("Gm: /award growth party:Wolf amount:1\ndice: 3 3\nAnn: /grow").await;
    t.press(&t.gm, &blocked(&t, first, &[second]).await.button("Undo all")).await;
    assert_says(&t.run(&t.ann, "/sheet").await, &["Str 18"]);
}

#[tokio::test]
async fn a_feat_that_came_and_went_can_be_undone_after_its_slot_is_filled_again() {
    let t = Table::sword_world().await;
    let clear = "Gm: /character edit character:Wolf field:feats value:none reason:A slip";
    let (cleared, taken, again) =
        (entry(&t, clear).await, entry(&t, "Ann: /feat name:Dodge").await, entry(&t, clear).await);
    t.ok(&t.gm, &format!("/undo entry:{cleared}")).await;
    t.press(&t.gm, &blocked(&t, taken, &[again]).await.button("Undo all")).await;
    t.expect("Wolf", json!({"feats": ["Cover"]})).await;
}

#[tokio::test]
async fn a_bare_undo_never_reaches_past_what_it_cannot_take() {
    let t = Table::sword_world().await;
    let award = entry(&t, "Gm: /award xp party:Wolf amount:5").await;
    t.ok(&t.gm, "/campaign gm user:@Cy").await;
    t.refused(&t.gm, "/undo", &format!("use /undo entry:{award}")).await;
}

#[tokio::test]
async fn a_feat_goes_with_the_last_level_that_held_its_slot_open() {
    let t = Table::sword_world().await;
    let fighter = entry(&t, "Gm: /award xp party:Wolf amount:4000\nAnn: /levelup class:Fighter").await;
    let (feat, scout) = (entry(&t, "Ann: /feat name:Block").await, entry(&t, "Ann: /levelup class:Scout to:3").await);
    t.ok(&t.gm, &format!("/undo entry:{fighter}")).await;
    blocked(&t, scout, &[feat]).await;
}
