//! `/roll`, and the automatic failures that it offers to note.

use serde_json::json;

use crate::table::{Table, assert_says};

#[tokio::test]
async fn each_system_has_its_own_die_and_rounding() {
    let rolls: [(&str, &[u32], &str, &str); 3] = [
        ("sword-world", &[3, 4, 5], "2d6: (3, 4) = **7**", "**3**"),
        ("rolemaster", &[98, 40, 5], "1d100oe: (98 + 40) = **138**", "**2**"),
        ("level-table", &[17, 5], "1d20: (17) = **17**", "**2**"),
    ];
    for (system, faces, bare, halved) in rolls {
        let t = Table::of(system).await;
        t.dice(faces.iter().copied());
        assert_says(&t.ok(&t.ann, "/roll").await, &[bare]);
        assert_says(&t.ok(&t.ann, "/roll dice:d6/2").await, &[halved]);
    }
}

#[tokio::test]
async fn a_roll_shows_its_comment_verdict_and_dropped_dice() {
    let t = Table::level_table().await;
    t.dice([4, 15, 9]);
    let roll = t.ok(&t.ann, "/roll dice:2d20kh1+2>=17 # **Con** save").await;
    assert_says(&roll, &["(~~4~~, 15) + 2 = **17** · \\*\\*Con\\*\\* save\n**Success**"]);
    assert_says(&t.ok(&t.ann, "/roll dice:d20 target:10").await, &["**Failure**"]);
    t.refused(&t.ann, "/roll dice:2d6 4", "could be part of the roll or a comment").await;
}

#[tokio::test]
async fn a_power_roll_shows_each_critical_and_fails_to_zero() {
    let t = Table::sword_world().await;
    t.dice([5, 5, 3, 4, 1, 1]);
    assert_says(
        &t.ok(&t.ann, "/roll dice:k20+5").await,
        &["8 + 5 + 5 = **18**", "(5, 5) 10 at power 20 → 8, critical"],
    );
    let failed = t.ok(&t.ann, "/roll dice:k20+5").await;
    assert_says(&failed, &["k20+5: **0**"]);
    t.press(&t.ann, &failed.button("Note the failure")).await;
    t.refused(&t.ann, "/roll dice:sk20", "no secret rolls").await;
    t.refused(&t.ann, "/roll dice:gr", "/grow").await;
}

#[tokio::test]
async fn a_check_takes_the_best_class_and_says_which() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /character edit character:Wolf field:classes value:Scout 1, Ranger 3 reason:Retrained\ndice: 3 4")
        .await;
    assert_says(
        &t.ok(&t.ann, "/roll check:隠密判定 target:12").await,
        &["Hide (Ranger Movement)", "**12**\n**Success**", "No weapon or armor is counted"],
    );
    t.refused(&t.ann, "/roll check:Serch", "Did you mean Search?").await;
}

#[tokio::test]
async fn a_failure_waits_for_the_next_payout_and_is_paid_once() {
    let t = Table::sword_world().await;
    let roll = t.all_ok("Gm: /session-start party:Wolf\ndice: 1 1\nAnn: /roll dice:2d6+4").await;
    t.ok(&t.gm, "/session-end goal:false").await;
    t.press(&t.ann, &roll.button("Note the failure")).await;
    t.press_refused(&t.ann, &roll.button("Note the failure"), "has been used").await;
    t.ok(&t.ann, "/tally fumble count:3").await;
    let line = t.last_entry().await;
    assert_says(&t.run(&t.gm, "/pending").await, &["4 automatic failures", &format!("#{line}")]);
    t.refused(&t.ann, "/tally fumble count:17", "At most 20").await;

    t.all_ok(&format!(
        "Gm: /tally remove line:{line}\nGm: /session-end goal:true party:Wolf\nGm: /session-end goal:false party:Wolf"
    ))
    .await;
    t.expect("Wolf", json!({"xp_unspent": 500 + 1050 + 500})).await;
    assert!(t.all_ok("dice: 1 1\nCy: /roll").await.buttons().is_empty(), "Cy has no character");
}

#[tokio::test]
async fn a_players_own_lines_stop_at_their_levels_span() {
    let t = Table::sword_world().await;
    t.all_ok("Ann: /tally fumble count:15\nGm: /session-start party:Wolf\nAnn: /tally fumble count:5").await;
    t.refused(&t.ann, "/tally fumble", "would come to 1,050 XP in this session, and a player notes at most 1,000")
        .await;
    t.ok(&t.gm, "/tally fumble character:Wolf").await;

    let t = Table::of("rolemaster").await;
    t.all_ok("Gm: /campaign set setting:levels value:0, 500, 2000\nAnn: /character create name:Wolf\nGm: /session-start party:all").await;
    t.refused(&t.ann, "/tally hit-points amount:501", "at most 500").await;
    t.ok(&t.ann, "/tally hit-points amount:500").await;
}

#[tokio::test]
async fn other_bots_notation_is_obeyed_or_refused() {
    let t = Table::level_table().await;
    let rolls: [(&[u32], &str, &str); 6] = [
        (&[4, 17], "1d20+5 adv Stealth", "2d20kh1+5: (~~4~~, 17) + 5 = **22** · Stealth"),
        (&[1, 4, 3], "2d6ro1", "(~~1~~, 4, 3) = **7**"),
        (&[6, 2, 3], "2d6!", "(6!, 2, 3) = **11**"),
        (&[6, 5, 9], "3b10>=6", "(6, ~~5~~, 9) 2 successes = **2**"),
        (&[3, 5], "D66", "(3, 5 → 35) = **35**"),
        (&[1; 101], "1d1!", "stop exploding after 100 more"),
    ];
    for (faces, typed, says) in rolls {
        t.dice(faces.iter().copied());
        assert_says(&t.ok(&t.ann, &format!("/roll dice:{typed}")).await, &[says]);
    }
    t.refused(&t.ann, "/roll dice:2d6 x10", "Did you mean `x10 2d6` or `(2d6)*10`?").await;
    t.refused(&t.ann, "/roll dice:2d6 adv", "no single d20").await;
    assert_says(&t.refused(&t.ann, "/roll dice:6d10>=6", "`6b10>=6`").await, &["`6d10+0>=6`"]);
}

#[tokio::test]
async fn each_repeat_has_its_own_result_and_its_own_failure() {
    let t = Table::sword_world().await;
    let roll = t.all_ok("dice: 1 1 3 4 1 1\nAnn: /roll dice:x3 2d6+4 target:11").await;
    assert_says(&roll, &["x3 2d6+4>=11: 6, 11, 6", "2. (3, 4) + 4 = **11** · **Success**"]);
    t.press(&t.ann, &roll.button("Note the failures (2)")).await;
    t.ok(&t.gm, "/session-end goal:false party:Wolf").await;
    t.expect("Wolf", json!({"xp_unspent": 500 + 2 * 50})).await;
}

#[tokio::test]
async fn the_largest_rolls_fit_a_post_with_every_result() {
    let t = Table::sword_world().await;
    t.seed_dice(1);
    for dice in ["x20 100d1000ro<999!", "x20 k100@3+999999", &format!("x20 {}d1!", "d1!+".repeat(40))] {
        let roll = t.ok(&t.ann, &format!("/roll dice:{dice}")).await;
        let results = roll.text().lines().filter(|line| line.contains(". ") && line.contains("**")).count();
        assert_eq!(results, 20, "{roll}");
        assert_says(&roll, &["Some dice are not shown"]);
    }
    // Each die brings 100 more.
    assert_says(&t.ok(&t.ann, &format!("/roll dice:{}d1!", "d1!+".repeat(39))).await, &["**4040**"]);
}
