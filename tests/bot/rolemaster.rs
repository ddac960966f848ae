//! The nine categories, and levels that follow the total.

use serde_json::json;

use crate::table::{Table, assert_says};

/// A line of each category, up to the session's end. By the tables it pays 674, 258 and 328.
pub const WORKED_SESSION: &str = "
    Ann: /tally hit-points amount:12
    Ann: /tally critical-taken severity:b
    Bob: /tally critical foe:Orc level:4 severity:C
    Cy: /tally critical foe:orc severity:95 state:stunned
    Ann: /tally kill foe:Orc
    Cy: /tally spell level:3
    Gm: /tally maneuver character:Bob difficulty:hard result:104
    Gm: /tally travel miles:125 by:sea danger:dangerous
    Gm: /tally money party:Bob gold:10 ducats:20
    Gm: /tally idea character:Cy supporters:Ann:2, Bob:1
    Gm: /tally roleplay amount:75 party:Ann";

/// Ann at level 1, Bob at 3 and Cy at 5, in an open session.
pub async fn in_session() -> Table {
    let t = Table::of("rolemaster").await;
    t.all_ok(
        "Ann: /character create name:Ann
         Bob: /character create name:Bob xp:10000
         Cy: /character create name:Cy xp:35000
         Gm: /session-start party:all",
    )
    .await;
    t
}

#[tokio::test]
async fn the_worked_session() {
    let t = in_session().await;
    t.all_ok(WORKED_SESSION).await;
    t.expect("Ann", json!({"xp_total": 0})).await;
    t.ok(&t.gm, "/session-end").await;
    for (name, total) in [("Ann", 674), ("Bob", 10_258), ("Cy", 35_328)] {
        t.expect(name, json!({"xp_total": total})).await;
    }
}

#[tokio::test]
async fn a_late_or_struck_critical_works_the_kill_out_again() {
    let t = in_session().await;
    t.all_ok("Gm: /tally foe name:Orc level:2 count:2\nAnn: /tally kill foe:Orc 1").await;
    assert_eq!(t.suggest(&t.bob, "/tally kill foe:").await, ["Orc 2"]);
    let late = t.ok(&t.bob, "/tally critical foe:Orc 1 severity:D").await;
    assert_says(&late, &["D critical on Orc 1: 20 × level 2 = 40", "**Ann** · 250 → 210"]);
    let struck = t.ok(&t.bob, &format!("/tally remove line:{}", t.last_entry().await)).await;
    assert_says(&struck, &["**Ann** · 210 → 250", "**Bob** · 40 → 0"]);
}

#[tokio::test]
async fn bad_lines_are_refused() {
    let t = in_session().await;
    t.all_ok("Ann: /tally kill foe:Orc level:2\nGm: /character create name:Dee").await;
    let refusals = [
        ("critical foe:Orc severity:F character:Ann", "is no critical"),
        ("critical-taken severity:50 character:Ann", "is no critical"),
        ("critical foe:Troll severity:A character:Ann", "Give its level"),
        ("critical foe:Orc severity:A level:3 character:Ann", "Orc is level 2"),
        ("kill foe:Orc character:Bob", "call it Orc 2"),
        ("spell level:1 character:Dee", "Dee is not in this party"),
        ("travel miles:5 party:Ann, Dee", "Dee is not in this party"),
        ("idea character:Ann supporters:Ann, Bob", "cannot be among its supporters"),
        ("idea character:Ann supporters:Bob:0", "from 1 up"),
        ("idea character:Ann supporters:Bob:1.5", "from 1 up"),
        ("maneuver character:Ann difficulty:easy", "either result"),
        ("maneuver character:Ann difficulty:easy result:100 skill:5", "either result"),
        ("money", "Give gold, ducats, or both"),
        ("fumble character:Ann", "belongs to Sword World"),
    ];
    for (line, why) in refusals {
        t.refused(&t.gm, &format!("/tally {line}"), why).await;
    }
}

#[tokio::test]
async fn a_maneuver_is_rolled_open_ended_in_public() {
    let t = in_session().await;
    t.dice([97, 20]);
    let rolled = t.ok(&t.gm, "/tally maneuver character:Ann difficulty:sheer-folly skill:33").await;
    assert_says(&rolled, &["🎲 97 + 20, +33 skill, −50 for sheer folly = 100", "result 100: 300 XP"]);
}

#[tokio::test]
async fn a_line_keeps_the_level_at_which_it_was_noted() {
    let t = in_session().await;
    let end = t.all_ok("Ann: /tally spell level:1\nGm: /session-end xp:26000").await;
    assert_says(&end, &["Level 1 → 4", "**26,090 XP** for Ann"]);
}

#[tokio::test]
async fn any_game_with_a_level_table() {
    let t = Table::of("level-table").await;
    t.all_ok("Ann: /character create name:Ann\nGm: /session-end party:Ann xp:2700").await;
    t.expect("Ann", json!({"level": 4})).await;
    for (levels, level) in [("pathfinder2e", 3), ("0, 1,000, 2,500, 2,700, 9,000", 4), ("0; 5 000", 1)] {
        t.confirmed(&t.gm, &format!("/campaign set setting:levels value:{levels}")).await;
        t.expect("Ann", json!({"level": level, "xp_total": 2700})).await;
    }
    assert_says(&t.run(&t.ann, "/levelup").await, &["▰▰▰▰▰▱▱▱▱▱ 2,300 XP more for level 2"]);
    t.refused(&t.gm, "/campaign set setting:levels value:0, 900, 300", "must rise").await;
    t.refused(&t.gm, "/campaign set setting:levels value:0,1,500,3,500", "semicolons").await;
    t.refused(&t.gm, "/campaign set setting:feat-rules value:core", "means nothing").await;
    t.refused(&t.ann, "/levelup class:Fighter", "belongs to Sword World").await;
    t.all_ok("Gm: /campaign set setting:starting-xp value:5,000\nBob: /character create name:Bob").await;
    t.expect("Bob", json!({"level": 2, "xp_total": 5000})).await;
}

#[tokio::test]
async fn a_lines_working_stays_in_the_history_as_it_was_paid() {
    let t = in_session().await;
    let noted = t.all_ok("Bob: /tally critical foe:Orc level:4 severity:C\nAnn: /tally kill foe:Orc").await;
    let working = noted.messages()[0].content().trim_matches('*').to_owned();
    assert!(working.contains("− 60 for others' criticals"), "{working}");
    t.ok(&t.gm, "/session-end").await;
    assert_says(&t.run(&t.gm, "/history").await, &[&working]);
}

/// A long tally is kept in memory between lines, so each way of changing it is tried on one.
#[tokio::test]
async fn a_long_tally_follows_strikes_undos_refusals_and_settings() {
    let t = Table::of("rolemaster").await;
    t.all_ok("Ann: /character create name:Wolf\nGm: /session-start party:Wolf").await;
    let line = "/tally hit-points amount:10";
    for _ in 0..30 {
        t.ok(&t.ann, line).await;
    }
    assert_says(&t.ok(&t.ann, line).await, &["300 → 310"]);
    t.ok(&t.gm, &format!("/undo entry:{}", t.last_entry().await)).await;
    assert_says(&t.ok(&t.ann, line).await, &["300 → 310"]);
    assert_says(&t.ok(&t.ann, &format!("/tally remove line:{}", t.last_entry().await)).await, &["310 → 300"]);
    t.refused(&t.ann, "/tally hit-points amount:10000", "GM").await;
    assert_says(&t.ok(&t.ann, line).await, &["300 → 310"]);

    // A spell of a first-level caster's own level is 90 by the table, and 100 by the formula.
    assert_says(&t.ok(&t.ann, "/tally spell level:1").await, &["310 → 400"]);
    t.ok(&t.gm, "/campaign set setting:spell-points value:formula").await;
    assert_says(&t.ok(&t.ann, line).await, &["410 → 420"]);
    assert_says(&t.ok(&t.gm, "/session-end").await, &["XP 0 → 420"]);
}
