//! Parties, tallies, which session a command means, and payouts that are typed twice.

use serde_json::json;

use crate::table::{Table, assert_says};

#[tokio::test]
async fn a_line_counts_for_those_who_were_there() {
    let t = Table::sword_world().await;
    t.fighter(&t.cy, "Latecomer").await;
    t.all_ok(
        "Gm: /session-start party:Mira, Wolf
         Gm: /tally monster level:3
         Gm: /tally loot value:601 shards:2
         Gm: /session-party add:Latecomer remove:Mira
         Gm: /tally roleplay amount:7 party:Latecomer
         Gm: /session-end goal:true xp:100 gold:10",
    )
    .await;
    t.expect("Wolf", json!({"xp_unspent": 1130, "gold": 310, "shards": 2, "growth_rolls_owed": 1})).await;
    t.expect("Mira", json!({"xp_unspent": 30, "gold": 301, "shards": 2, "growth_rolls_owed": 0})).await;
    t.expect("Latecomer", json!({"xp_unspent": 1107, "gold": 10, "shards": 0})).await;
}

#[tokio::test]
async fn players_sign_up_until_the_gm_notes_a_line() {
    let t = Table::sword_world().await;
    t.fighter(&t.ann, "Fox").await;
    let start = t.ok(&t.gm, "/session-start").await;
    let which = t.press_refused(&t.ann, &start.button("Join"), "Who joins?").await;
    assert_says(&t.ann.press(&which.button("Fox")).await.unwrap(), &["Fox joined"]);
    t.press_refused(&t.ann, &start.button("Join"), "in the party already").await;
    t.press_refused(&t.cy, &start.button("Join"), "no character").await;
    // Her only character in the session needs no naming.
    assert_says(&t.ok(&t.ann, "/tally fumble").await, &["Fox"]);
    t.ok(&t.gm, "/tally monster level:1").await;
    t.press_refused(&t.bob, &start.button("Join"), "has begun").await;
    t.refused(&t.bob, "/tally fumble", "Mira is not in this party").await;
}

#[tokio::test]
async fn sessions_run_side_by_side() {
    let t = Table::sword_world().await;
    let [caves, tower] = ["caves", "tower"].map(|name| t.within(&t.channel.thread(name)));
    caves.ok(&t.gm, "/session-start party:Wolf title:Caves").await;
    assert_says(&tower.ok(&t.gm, "/session-start party:all title:Tower").await, &["**Wolf** is also playing in Caves"]);
    caves.refused(&t.gm, "/session-start party:Mira", "still open here").await;
    caves.ok(&t.gm, "/tally monster level:4").await;

    // From elsewhere: Bob plays in one session, but Ann and the GM in two.
    t.ok(&t.bob, "/tally fumble").await;
    t.refused(&t.ann, "/tally fumble", "Which session").await;
    t.refused(&t.gm, "/session-end goal:true", "Which session").await;
    t.refused(&t.gm, "/session-end goal:true party:Wolf", "is playing in Caves").await;
    t.ok(&t.gm, "/session-end goal:true session:caves").await;
    t.refused(&t.gm, "/session-cancel", "Which session").await;
    t.expect("Wolf", json!({"xp_unspent": 1040})).await;
    t.expect("Mira", json!({"xp_unspent": 0})).await;
}

#[tokio::test]
async fn a_thread_notes_in_its_parents_session_but_does_not_end_it() {
    let t = Table::sword_world().await;
    t.ok(&t.gm, "/session-start party:Wolf").await;
    let thread = t.within(&t.channel.thread("aside"));
    thread.ok(&t.gm, "/tally monster level:2").await;
    thread.refused(&t.gm, "/session-end goal:true", "Which session").await;
    t.refused(&t.gm, "/session-end goal:true party:Mira", "Leave out party").await;
    t.refused(&t.gm, "/session-end", "goal").await;
    t.ok(&t.gm, "/session-cancel").await;
    t.expect("Wolf", json!({"xp_unspent": 0})).await;
}

#[tokio::test]
async fn players_note_and_strike_their_own_lines_while_allowed() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /session-start party:all\nAnn: /tally fumble\nGm: /tally monster level:2").await;
    let own = t.suggest(&t.ann, "/tally remove line:").await;
    assert_eq!(own.len(), 1);
    assert_says(&t.run(&t.gm, "/tally show").await, &["50 XP ✎ noted by a player"]);
    t.refused(&t.bob, &format!("/tally remove line:{}", own[0]), "whoever noted").await;
    t.ok(&t.ann, &format!("/tally remove line:{}", own[0])).await;
    t.ok(&t.gm, "/campaign set setting:player-tally value:off").await;
    t.refused(&t.ann, "/tally fumble", "only a GM").await;
    t.ok(&t.gm, "/session-end goal:false").await;
    t.expect("Wolf", json!({"xp_unspent": 520})).await;
}

#[tokio::test]
async fn a_payout_typed_twice_pays_once() {
    let t = Table::sword_world().await;
    for line in ["/award xp party:Wolf amount:1000", "/session-end goal:true party:Wolf"] {
        t.ok(&t.gm, line).await;
        let again = t.refused(&t.gm, line, "nothing more was paid").await.button("Pay again");
        t.press(&t.gm, &again).await;
        t.press_refused(&t.gm, &again, "has been used").await;
    }
    t.expect("Wolf", json!({"xp_unspent": 4000, "growth_rolls_owed": 2})).await;

    // Another channel, another option, or an undo in between makes it a new payout.
    t.within(&t.guild.channel("books")).ok(&t.gm, "/award xp party:Wolf amount:1000").await;
    t.all_ok("Gm: /award xp party:Mira amount:5\nGm: /undo\nGm: /award xp party:Mira amount:5").await;
    t.ok(&t.gm, "/award xp party:Mira amount:5 reason:Another deed").await;
}

#[tokio::test]
async fn paying_again_keeps_the_fallen() {
    let t = Table::sword_world().await;
    let end = "Gm: /session-end goal:true party:Wolf, Mira fallen:Mira";
    t.play(&format!("{end}\n{end}\nGm: /undo\nGm: [Pay again]")).await;
    t.expect("Mira", json!({"xp_unspent": 1000, "status": "dead", "growth_rolls_owed": 0})).await;
}

#[tokio::test]
async fn striking_the_first_line_does_not_reopen_the_sign_up() {
    let t = Table::sword_world().await;
    let joined = t.all_ok("Gm: /session-start\nAnn: [Join]").await;
    t.all_ok("Gm: /tally monster level:1\nGm: /tally remove line:6").await;
    t.press_refused(&t.bob, &joined.button("Join"), "has begun").await;
}
