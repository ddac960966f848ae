//! A reply says what happened and what to do next, and nothing that is not so.

use serde_json::json;

use crate::table::{Table, assert_says};

#[tokio::test]
async fn a_roll_shows_its_modifier_and_what_changed_its_dice() {
    let t = Table::sword_world().await;
    let rolls: [(&[u32], &str, &[&str]); 5] = [
        (&[5, 2], "2d6+5 target:10 modifier:-2", &["2d6+5-2>=10: (5, 2) + 5 − 2 = **10**"]),
        (&[2, 3], "k20 modifier:3", &["k20+3: 3 + 3 = **6**"]),
        (&[2, 3], "hk20 modifier:3", &["(hk20)+3:", "= **5**"]),
        (&[3, 5], "k20#1", &["(3, 5) 8, read as 9 at power 20 → 7"]),
        (&[3, 2], "k20$2", &["The total counts as 2", "(3, 2) 5, read as 2"]),
    ];
    for (faces, typed, says) in rolls {
        t.dice(faces.iter().copied());
        assert_says(&t.ok(&t.ann, &format!("/roll dice:{typed}")).await, says);
    }
    t.refused(&t.ann, "/roll dice:k20 #1st hit", "leave a space after").await;
    t.refused(&t.ann, "/roll dice:k20+k30", "“k30” is a power roll").await;
}

#[tokio::test]
async fn a_level_award_names_whom_it_leaves_out() {
    let t = Table::level_table().await;
    t.ok(&t.gm, "/character create name:Odo level:6").await;
    assert_says(&t.ok(&t.gm, "/award level party:all to:4").await, &["**Odo** is level 6 already"]);
    assert!(t.refused(&t.gm, "/award level party:all to:4", "nobody named is below it").await.buttons().is_empty());
}

#[tokio::test]
async fn a_rolled_character_is_explained_and_waits_in_sight() {
    let t = Table::sword_world().await;
    t.refused(&t.cy, "/sheet", "/character roll").await;
    // A Human's 2 is Magitech, whose class costs 1,000 of the 3,000 XP.
    t.dice([1; 2 + 3 * 12]);
    let rolled = t.ok(&t.cy, "/character roll name:Lira race:Human class:Conjurer").await;
    assert_says(&rolled, &["Background: Magitech · Artificer 1 · 2,000 XP left", "does not give Conjurer"]);
    t.refused(&t.cy, "/character roll name:Lira race:Human class:Sage", "does not give Sage").await;
    t.refused(&t.cy, "/sheet", "once you pick a set").await;
    assert!(!t.run(&t.ann, "/pending").await.text().contains("Lira"));

    let pending = t.run(&t.gm, "/pending").await;
    assert_says(&pending, &["**Lira** has been rolled (#4)"]);
    t.press(&t.gm, &pending.button("Set 1")).await;
    assert!(!t.run(&t.gm, "/pending").await.text().contains("has been rolled"));
    t.ok(&t.gm, "/undo").await;
    assert_says(&t.run(&t.gm, "/pending").await, &["**Lira** has been rolled (#4)"]);
}

#[tokio::test]
async fn a_refusal_about_money_points_to_what_would_work() {
    let t = Table::sword_world().await;
    t.refused(&t.ann, "/spend amount:5 reason:Ale currency:Savings", "/bank withdraw").await;
    t.refused(&t.ann, "/spend amount:5 reason:Ale currency:Debt", "/bank repay").await;
    t.refused(&t.ann, "/bank repay amount:5", "Wolf owes nothing.").await;
    t.ok(&t.gm, "/bank lend amount:500 character:Wolf").await;
    t.refused(&t.ann, "/bank repay amount:501", "Wolf owes only 500 G.").await;
    t.refused(&t.gm, "/award level party:Wolf", "/award xp").await;

    t.all_ok("Gm: /campaign set setting:edition value:2.5\nGm: /award reputation party:Wolf amount:100").await;
    assert_says(&t.ok(&t.ann, "/rank to:Rapier").await, &["Paid 50 reputation", "Reputation to spend 100 → 50"]);
    t.refused(&t.gm, "/award reputation party:Wolf amount:-60", "has 50 reputation to spend").await;
    assert_says(&t.ok(&t.gm, "/campaign set setting:feat-rules value:revised").await, &["no effect while"]);
}

#[tokio::test]
async fn a_gift_goes_to_a_mention_and_not_to_the_dead() {
    let t = Table::sword_world().await;
    t.ok(&t.gm, "/award gold party:Wolf amount:50").await;
    t.ok(&t.ann, &format!("/give to:{} amount:20", t.bob.mention())).await;
    t.expect("Mira", json!({"gold": 20})).await;
    t.refused(&t.ann, &format!("/sheet character:{}", t.bob.mention()), "Type the character's name").await;
    t.ok(&t.gm, "/character status character:Mira status:dead").await;
    t.refused(&t.ann, "/give to:Mira amount:20", "cannot be given anything").await;
}

#[tokio::test]
async fn each_holding_has_its_own_claim_some() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /award shards party:Wolf amount:2\nGm: /award shards party:all amount:40").await;
    let pools = t.ann.press(&t.run(&t.ann, "/sheet").await.button("Claim shards")).await.unwrap();
    for (count, who) in [(2, "Wolf"), (40, "Wolf and Mira")] {
        let menu = t.ann.press(&pools.button(&format!("Claim some: up to {count} of {who}"))).await.unwrap();
        assert_says(&menu, &[&format!("the {count} Sword Shards of {who}?")]);
    }
}

#[tokio::test]
async fn a_2_0_sheet_has_the_numbers_of_every_class_and_an_undo_advises_what_fits() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /award xp party:Wolf amount:500\nAnn: /levelup class:Bard\nAnn: /learn name:Ballad").await;
    // Bard 1, with Intelligence 10 and Spirit 13.
    assert_says(&t.run(&t.ann, "/sheet").await, &["**Bard:** Lore 2", "Performance 3"]);
    t.refused(&t.gm, "/undo entry:5", "correct the sheet with /character edit").await;
}

#[tokio::test]
async fn nothing_is_offered_or_counted_that_is_not_there() {
    let t = Table::level_table().await;
    let joined = t.all_ok("Gm: /session-start seats:1\nGm: /session-party add:Wolf, Mira").await;
    assert_says(&joined, &["No seat is left: the party has 2, and was meant for 1"]);
    t.ok(&t.gm, "/session-end xp:10").await;
    t.refused(&t.gm, "/session-amend goal:true xp:20", "Leave out goal").await;
    assert_says(&t.run(&t.gm, "/audit days:1").await, &["in the last day"]);

    t.all_ok("Gm: /campaign set setting:approval value:on\nCy: /character create name:Odo").await;
    let retired = t.ok(&t.cy, "/character status character:Odo status:retired").await;
    for reply in [retired, t.run(&t.gm, "/sheet character:Odo").await] {
        assert!(reply.buttons().iter().all(|it| it.label != "Approve"), "{reply}");
    }
}

#[tokio::test]
async fn in_japanese_feats_and_techniques_have_their_brackets_and_numbers_none() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /campaign set setting:language value:ja\nGm: /award xp party:Wolf amount:2000").await;
    assert_says(
        &t.all_ok("Ann: /levelup class:Fighter\nAnn: /feat name:Power Strike").await,
        &["が《全力攻撃Ⅰ》を習得"],
    );
    assert_says(
        &t.all_ok("Ann: /levelup class:Enhancer\nAnn: /learn name:Beetleskin").await,
        &["が【ビートルスキン】を習得"],
    );
    assert_says(&t.ok(&t.gm, "/campaign set setting:gm-reward value:50").await, &["「50」に変更"]);
}
