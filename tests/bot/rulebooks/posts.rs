//! What posts pay under a rulebook, and with a role's bonus.

use serde_json::json;

use super::assert_lacks;
use crate::process::{DAY, Serving};
use crate::table::{Table, assert_says};
use crate::tavern::prose;

/// It divides by zero at level 2, and pays 5 at level 1.
const FAILING: &str = "[posting]\npays = '5 / (2 - level)'";

/// A post's rate is 10 in the table's channel. Wolf and Odo are of level 1, and Mira of level 2.
async fn tavern(rules: &str) -> (Table, Serving) {
    let (t, tavern, bot) = Table::tavern(true).await;
    let t = t.within(&tavern);
    t.ok(&t.gm, "/award xp party:Mira amount:300").await;
    t.apply(rules).await;
    (t, bot)
}

#[tokio::test]
async fn a_post_pays_by_the_level_when_it_is_paid_up_to_a_cap_by_level() {
    let (t, _bot) = tavern("[posting]\npays = 'rate * level + words / 10'\nweekly-cap = '30 * level'").await;
    assert_says(&t.run(&t.bob, "/posting show").await, &["Mira", "rate \\* level"]);
    for who in [&t.ann, &t.ann, &t.ann, &t.bob, &t.cy] {
        who.say(&t.channel, &prose(35));
    }
    assert_eq!(t.due().await, [30, 23, 13]);
    t.ok(&t.gm, "/award xp party:Odo amount:900").await;
    t.later(DAY).await;
    t.until_each("xp_total", &[30, 323, 933]).await;
}

#[tokio::test]
async fn posts_can_pay_a_currency_that_a_reward_turns_into_xp() {
    let rules = "[currencies.Ink]\n[posting]\ninto = 'Ink'\npays = 'rate / 4'\n[rewards.Quest]\npays = { xp = '10 * {Ink}', Ink = '-{Ink}' }";
    let (t, _bot) = tavern(rules).await;
    t.ann.say(&t.channel, &prose(30));
    assert_says(&t.run(&t.ann, "/sheet").await, &["2.5"]);
    t.ok(&t.gm, "/posting pay").await;
    t.expect("Wolf", json!({"xp_total": 0, "currencies": {"Ink": 2.5}})).await;
    t.ok(&t.gm, "/session-end party:Wolf reward:Quest").await;
    t.expect("Wolf", json!({"xp_total": 25, "currencies": {"Ink": 0}})).await;
}

#[tokio::test]
async fn a_formula_that_fails_holds_all_pay_until_it_is_mended() {
    let (t, _bot) = tavern(FAILING).await;
    t.ann.say(&t.channel, &prose(30));
    t.bob.say(&t.channel, &prose(30));
    t.refused(&t.gm, "/posting pay", "divide by zero").await;
    t.later(DAY).await;
    assert_says(&t.run(&t.gm, "/pending").await, &["is held", "Mira"]);
    assert_eq!(t.each("xp_total").await, [0, 300, 0]);
    t.apply("[posting]\npays = '5 * level'").await;
    t.later(DAY).await;
    t.until_each("xp_total", &[5, 310, 0]).await;
}

#[tokio::test]
async fn pay_that_a_failing_formula_holds_goes_along_with_an_export() {
    let (t, _bot) = tavern(FAILING).await;
    t.ann.say(&t.channel, &prose(30));
    t.bob.say(&t.channel, &prose(40));
    t.bob.say(&t.channel, &prose(50));
    let moved = t.comes_back().await.comes_back().await;
    assert_says(&moved.run(&moved.gm, "/pending").await, &["is held"]);
    moved.apply("[posting]\npays = 'words * level'\nweekly-cap = 150").await;
    assert_eq!(moved.due().await, [30, 150, 0]);
    moved.ok(&moved.gm, "/posting pay").await;
    assert_eq!((moved.each("xp_total").await, moved.due().await), (vec![30, 450, 0], vec![0, 0, 0]));
}

#[tokio::test]
async fn what_is_held_under_a_name_is_paid_by_the_formula_after_an_export_too() {
    let (t, _bot) = tavern("[posting]\npays = 'rate * level + words'").await;
    t.bob.say_as(&t.channel, "The Stranger", &prose(30));
    t.bob.say_as(&t.channel, "The Stranger", &prose(20));
    assert_lacks(&t.run(&t.bob, "/pending").await, &["10 XP", "20 XP"]);
    let moved = t.comes_back().await;
    for t in [&t, &moved] {
        t.ok(&t.gm, "/posting name name:The Stranger character:Mira").await;
    }
    for t in [&t, &moved] {
        assert_eq!(t.due().await, [0, 50 + 40, 0]);
        t.ok(&t.gm, "/posting pay").await;
        assert_eq!((t.each("xp_total").await, t.due().await), (vec![0, 390, 0], vec![0, 0, 0]));
    }
}

#[tokio::test]
async fn a_post_is_held_though_only_the_formula_makes_it_worth_a_point() {
    let (t, _bot) = tavern("[posting]\npays = 'rate * level * 10'").await;
    t.bob.give(&t.guild.role("Slow"));
    t.ok(&t.gm, "/posting bonus role:@Slow percent:5").await;
    t.bob.say_as(&t.channel, "The Stranger", &prose(30));
    let moved = t.comes_back().await;
    for t in [&t, &moved] {
        t.ok(&t.gm, "/posting name name:The Stranger character:Mira").await;
        // 5% of 10 × 2 × 10.
        assert_eq!(t.due().await, [0, 10, 0]);
    }
}

#[tokio::test]
async fn the_highest_bonus_applies_but_zero_always_wins() {
    let (t, _bot) = tavern("slots = 9").await;
    let [patron, booster, frozen] = ["Patron", "Booster", "Frozen"].map(|name| t.guild.role(name));
    t.ann.give(&patron).give(&booster);
    t.bob.give(&patron).give(&frozen);
    t.refused(&t.ann, "/posting bonus role:@Patron percent:200", "manager").await;
    t.all_ok(
        "Gm: /posting bonus role:@Patron percent:200
         Gm: /posting bonus role:@Booster percent:155
         Gm: /posting bonus role:@Frozen percent:0",
    )
    .await;
    let all_post = || [&t.ann, &t.bob, &t.cy].map(|who| who.say(&t.channel, &prose(30)));
    all_post();
    assert_eq!(t.due().await, [20, 0, 10]);
    t.all_ok("Gm: /posting bonus role:@Patron\nGm: /posting bonus role:@Frozen\nGm: /undo").await;
    all_post();
    assert_eq!(t.due().await, [20 + 15, 0, 20]);
    t.refused(&t.gm, "/posting bonus role:@Patron", "how it stands").await;
    assert_eq!(t.comes_back().await.due().await, [35, 0, 20]);
}

#[tokio::test]
async fn posts_from_a_downtime_go_by_the_roles_last_seen() {
    let (t, bot) = tavern("slots = 9").await;
    t.ann.give(&t.guild.role("Patron"));
    t.ok(&t.gm, "/posting bonus role:@Patron percent:300").await;
    t.ann.say(&t.channel, &prose(30));
    assert_eq!(t.due().await, [30, 0, 0]);
    bot.stop().await;
    t.ann.say(&t.channel, &prose(30));
    t.cy.say(&t.channel, &prose(30));
    let _bot = t.serve(|_| ()).await;
    t.until_each("posting_xp_due", &[60, 0, 10]).await;
}

#[tokio::test]
async fn a_level_that_posts_bring_grants_and_a_weekly_currency_fills() {
    let rules = "[currencies.Rest]\nweekly = 3\nfills = 2\ninto = { gold = 10 }\n[posting]\npays = 300\n[[grants]]\npays = { gold = 1 }";
    let (t, _bot) = tavern(rules).await;
    t.ann.say(&t.channel, &prose(30));
    t.later(DAY * 7).await;
    t.until_each("gold", &[11, 10, 10]).await;
    t.comes_back().await.expect("Wolf", json!({"level": 2, "currencies": {"Rest": 1}})).await;
}
