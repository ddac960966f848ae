//! Announcements that fit a phone: payouts to many, the bot's own pay, and looks that nobody else sees.

use crate::process::DAY;
use crate::table::{Table, assert_says};

#[tokio::test]
async fn what_was_earned_is_said_once_and_then_only_what_differs() {
    let t = Table::level_table().await;
    t.import(&t.gm, "name,xp\nAda,2650\nBix,2650\nCal,900").await;
    t.all_ok("Gm: /session-start party:Ada, Bix, Cal\nGm: /tally misc amount:50 reason:Riddle party:Cal").await;
    let end = t.ok(&t.gm, "/session-end xp:1340 gold:20").await;
    assert_says(
        &end,
        &["Each: **20 G**", "**1,340 XP** for Ada, Bix", "**1,390 XP** for Cal", "Ada, Bix: ✨ **Level 3 → 4**"],
    );
    assert!(!end.text().contains("3,990"), "{end}");
    assert_says(&t.run(&t.gm, "/history character:Ada").await, &["2,650 → 3,990"]);
    assert_says(&t.ok(&t.gm, "/award xp party:Ada amount:10").await, &["3,990 → 4,000"]);
}

#[tokio::test]
async fn the_weeks_pay_is_a_few_lines_in_the_news_channel_and_one_in_the_log() {
    let (t, _tavern, _bot) = Table::tavern(false).await;
    let news = t.guild.channel("news");
    let log = t.guild.channel("log");
    let rows: String = (0..60).map(|n| format!("C{n},0\n")).collect();
    t.import(&t.gm, format!("name,xp\n{rows}")).await;
    let everyone = t.characters().await.len();
    t.all_ok("Gm: /campaign news channel:#news\nGm: /campaign log channel:#log\nGm: /campaign currency name:Downtime weekly:5").await;
    t.later(DAY * 7).await;
    let week = news.wait_for(|it| it.text().contains("Downtime")).await;
    assert!(week.text().contains(&format!("**{} Downtime** in all", 5 * everyone)), "{}", week.text());
    assert!(week.text().lines().count() <= 4);
    assert_eq!(log.wait_for(|it| it.text().contains("week begins")).await.text().lines().count(), 1);

    let rest = t.ann.press(&week.button("Who got what")).await.unwrap();
    assert_eq!(t.all_pages(&t.ann, rest, "Next").await.matches("0 → 5").count(), everyone);
}

#[tokio::test]
async fn several_holdings_of_shards_have_one_button() {
    let t = Table::sword_world().await;
    t.all_ok("Gm: /award shards party:Wolf amount:2\nGm: /award shards party:Wolf, Mira amount:3").await;
    let sheet = t.run(&t.ann, "/sheet").await;
    assert_eq!(sheet.buttons().iter().filter(|it| it.label.starts_with("Claim")).count(), 1);
    t.press_refused(&t.ann, &sheet.button("Claim shards"), "Wolf and Mira: 3 Sword Shards").await;
}

#[tokio::test]
async fn a_look_can_be_private() {
    let t = Table::level_table().await;
    for command in ["sheet", "party", "history", "chart"] {
        t.refused(&t.ann, &format!("/{command} private:true"), "Wolf").await;
        t.ok(&t.ann, &format!("/{command} private:false")).await;
    }
}
