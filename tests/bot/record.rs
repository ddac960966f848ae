//! Reading the record, the rules and the dice.

use crate::table::{Table, assert_says};

#[tokio::test]
async fn the_history_pages_both_ways_and_misses_nothing() {
    let t = Table::sword_world().await;
    for deed in 1..=20 {
        t.ok(&t.gm, &format!("/award xp party:{} amount:1 reason:Deed {deed}.", ["Wolf", "Mira"][deed % 2])).await;
    }
    let newest = t.run(&t.ann, "/history character:Wolf").await;
    let older = t.ann.press(&newest.button("Older")).await.unwrap();
    assert_eq!(t.ann.press(&older.button("Newer")).await.unwrap().text(), newest.text());
    let text = t.all_pages(&t.ann, newest, "Older").await;
    for deed in 1..=20 {
        assert_eq!(text.matches(&format!("Deed {deed}.")).count(), usize::from(deed % 2 == 0), "deed {deed}: {text}");
    }
}

#[tokio::test]
async fn pending_has_a_working_button_for_every_step() {
    let t = Table::sword_world().await;
    t.refused(&t.ann, "/pending", "Nothing is waiting").await;
    t.all_ok("Gm: /session-end goal:true party:all xp:500 shards:1\nGm: /session-start party:Mira title:Caves").await;
    t.dice([1, 2, 6]);
    for label in ["Roll growth", "Dexterity", "Claim shards"] {
        t.press(&t.ann, &t.run(&t.ann, "/pending").await.button(label)).await;
    }
    t.play("Ann: /pending\nAnn: [Level up]\nAnn: [Fighter 3]\nAnn: /pending\nAnn: [Pick a feat]\nAnn: [Block]").await;
    t.refused(&t.ann, "/pending", "Nothing is waiting").await;
    let gms = t.refused(&t.gm, "/pending", "1 growth roll · 1,500 XP").await;
    assert_says(&gms, &["**Mira**", "Caves"]);
}

#[tokio::test]
async fn a_chart_is_a_png_and_its_message_tells_the_names_apart() {
    let t = Table::sword_world().await;
    t.fighter(&t.cy, "ウォルフ").await;
    t.ok(&t.gm, "/session-end goal:true party:all").await;
    let chart = t.run(&t.ann, "/chart").await;
    assert!(chart.files()[0].bytes.starts_with(b"\x89PNG"));
    assert_says(&chart, &["3 · **ウォルフ** · Level 2 · 3,000 XP"]);
}

#[tokio::test]
async fn the_rules_follow_the_campaigns_settings() {
    let t = Table::sword_world().await;
    t.refused(&t.ann, "/rules topic:levels", "6      2,000  2,000").await;
    t.ok(&t.gm, "/campaign set setting:experience-table value:later-books").await;
    t.refused(&t.ann, "/rules topic:levels", "6      2,500  2,000").await;
    t.refused(&t.ann, "/rules topic:kills", "no rules on “kills”").await;
}

#[tokio::test]
async fn a_roll_is_bounded() {
    let t = Table::empty().await;
    t.dice([3, 5]);
    assert_says(&t.ok(&t.ann, "/roll dice:2d6+4").await, &["(3, 5) + 4 = **12**"]);
    for (dice, why) in [("101d6", "at most 100 dice"), ("1d1001", "1,000 sides"), ("two dice", "like 2d6+4")] {
        t.refused(&t.ann, &format!("/roll dice:{dice}"), why).await;
    }
    t.dice([1000; 100]);
    assert_says(&t.ok(&t.ann, "/roll dice:100d1000").await, &["**100000**"]);
}
