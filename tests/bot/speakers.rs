//! Whose a post is: plain posts, proxies, and the names that a player is asked about.

use serde_json::json;

use crate::process::{DAY, Serving, until_gone_from_disk};
use crate::table::{Table, assert_says};
use crate::tavern::{HOUR, prose};

/// A word earns 1 XP in the table's channel. Ann plays Wolf and, fourth of the characters, Sera Brightwater.
pub async fn by_the_word() -> (Table, Serving) {
    let (t, tavern, bot) = Table::tavern(true).await;
    let t = t.within(&tavern);
    t.all_ok("Ann: /character create name:Sera Brightwater\nGm: /posting set channel:#town xp:0 per-100-words:100")
        .await;
    (t, bot)
}

async fn held(t: &Table) -> Vec<i64> {
    let export = t.export().await;
    let names =
        crate::table::items(&export["campaigns"][0]["posters"]).iter().flat_map(|it| crate::table::items(&it["names"]));
    names.filter_map(|name| name["held"]["xp"].as_i64()).collect()
}

#[tokio::test]
async fn a_plain_post_is_for_the_one_in_the_session_else_the_chosen_one_else_the_oldest_in_play() {
    let (t, _bot) = by_the_word().await;
    let quest = t.channel.thread("quest");
    t.ann.say(&t.channel, &prose(10));
    t.ok(&t.ann, "/character use character:Sera Brightwater").await;
    t.ann.say(&t.channel, &prose(20));
    t.within(&quest).ok(&t.gm, "/session-start party:Wolf").await;
    t.ann.say(&quest, &prose(40));
    t.ok(&t.gm, "/character status character:Sera Brightwater status:dead").await;
    t.ann.say(&t.channel, &prose(80));
    t.ann.say_as(&t.channel, "Sera", &prose(160));
    assert_eq!((t.due().await, held(&t).await), (vec![10 + 40 + 80, 0, 0, 20], vec![]));
}

#[tokio::test]
async fn a_message_that_stays_keeps_its_measure_and_only_its_authors_own_name_moves_it() {
    let (t, _bot) = by_the_word().await;
    let (long, other) = (prose(200), prose(30));
    t.ann.say(&t.channel, &long);
    t.guild.member("Eve").say_as(&t.channel, "Sera", &long).copy.delete();
    t.bob.say(&t.channel, &other);
    let copy = t.bob.say_by_webhook(&t.channel, "Sera", &other);
    assert_eq!(t.due().await, [200, 30, 0, 0]);
    copy.delete();

    let text = prose(40);
    t.ann.say(&t.channel, &format!("s: {text}"));
    let copy = t.ann.say_by_webhook(&t.channel, "Sera", &text);
    assert_eq!(t.due().await, [200, 30, 0, 41]);
    copy.delete();
    assert_eq!((t.due().await, held(&t).await), (vec![241, 30, 0, 0], vec![]));
}

#[tokio::test]
async fn each_speaker_is_paid_and_copies_in_a_row_are_one_post() {
    let (t, _bot) = by_the_word().await;
    t.ok(&t.gm, "/posting set channel:#town xp:1000 per-100-words:100").await;
    let lines = [("Wolf", prose(20)), ("Sera", prose(6)), ("Lady Sera", prose(7)), ("Wolf", prose(9))];
    let original = t.ann.say(&t.channel, &lines.each_ref().map(|(_, text)| format!("x: {text}")).join("\n"));
    for (name, text) in &lines {
        t.ann.say_by_webhook(&t.channel, name, text);
    }
    original.delete();
    assert_eq!(t.due().await, [1020, 0, 0, 1013]);
}

#[tokio::test]
async fn a_copy_may_come_of_a_later_edit_or_be_sent_again_also_after_a_restart() {
    let (t, bot) = by_the_word().await;
    let text = prose(50);
    let original = t.ann.say(&t.channel, &text);
    assert_eq!(t.due().await, [50, 0, 0, 0]);
    t.playground.advance(HOUR);
    t.bob.say(&t.channel.thread("aside"), "Hm");
    original.edit(&format!("s: {text}"));
    let mut copy = t.ann.say_by_webhook(&t.channel, "Sera", &text);
    original.delete();
    assert_eq!(t.due().await, [0, 0, 0, 50]);

    bot.stop().await;
    let _bot = t.serve(|_| ()).await;
    let mut reproxy = |name: &str| {
        let command = t.ann.say(&t.channel, &format!("pk;reproxy {name}"));
        std::mem::replace(&mut copy, t.ann.say_by_webhook(&t.channel, name, &text)).delete();
        command.delete();
    };
    reproxy("Wolf");
    assert_eq!(t.due().await, [50, 0, 0, 0]);
    t.ok(&t.gm, "/posting pay").await;
    reproxy("Sera");
    assert_eq!(t.due().await, [0; 4], "what is paid stands");
    t.later(DAY).await;
    reproxy("Wolf");
    assert_eq!((t.due().await, t.each("xp_total").await), (vec![0; 4], vec![50, 0, 0, 0]));
}

#[tokio::test]
async fn an_unknown_name_is_held_and_asked_about_once_and_a_button_settles_it() {
    let (t, _bot) = by_the_word().await;
    let table = t.guild.channel("tavern");
    t.ann.say_as(&t.channel, "The Grey Lady", &prose(40));
    t.ann.say_as(&t.channel, "Innkeeper", &prose(30));
    t.guild.member("Eve").say_as(&t.channel, "Stranger", &prose(30));
    assert_eq!((t.due().await, held(&t).await), (vec![0; 4], vec![40, 30]));
    t.ok(&t.ann, "/character create name:Newcomer").await;
    t.playground.advance(DAY);
    let asked = table.wait_for(|it| it.text().contains("Who are these?")).await;
    assert!(asked.pinged() == ["Ann"] && asked.text().contains("**The Grey Lady** and **Innkeeper**"), "{asked}");
    t.ann.say_as(&t.channel, "the grey lady", &prose(20));
    t.later(DAY).await;
    assert_eq!(table.messages().iter().filter(|it| it.text().contains("Who are these?")).count(), 1);
    assert_says(&t.run(&t.ann, "/pending").await, &["Who is **The Grey Lady**? 60 XP is held"]);

    t.press_refused(&t.bob, &asked.buttons()[0], "None of your names").await;
    let question = t.ann.press(&asked.buttons()[0]).await.unwrap();
    let sera = question.option("Sera Brightwater");
    let answered = t.ann.choose(&sera).await.unwrap();
    assert_says(&answered, &["**The Grey Lady** is Sera Brightwater", "60 XP that was held is now due"]);
    t.unchanged(async { t.ann.choose(&sera).await.unwrap() }, "").await;
    t.press(&t.ann, &answered.button("Undo")).await;
    assert_eq!(held(&t).await, [60, 30]);

    t.refused(&t.bob, "/posting name name:Innkeeper character:Wolf", "someone else's").await;
    t.ok(&t.ann, "/posting name name:The Grey Lady character:Newcomer").await;
    assert_eq!(t.due().await, [0, 0, 0, 0, 20], "only the post that was made after them");
    t.all_ok("Ann: /posting name name:The Grey Lady character:Wolf\nAnn: /posting name name:Innkeeper").await;
    t.ann.say_as(&t.channel, "Innkeeper", &prose(30));
    t.later(DAY).await;
    assert_eq!((t.each("xp_total").await, held(&t).await), (vec![60, 0, 0, 0, 0], vec![]));
}

#[tokio::test]
async fn a_held_post_competes_in_its_own_day_and_week_and_is_dropped_after_90_days() {
    let (t, _bot) = by_the_word().await;
    t.ok(&t.gm, "/campaign set setting:posting-daily-posts value:2").await;
    for who in [&t.ann, &t.bob, &t.cy] {
        who.say(&t.channel, &prose(10));
        who.say(&t.channel, &prose(20));
        who.say_as(&t.channel, "Shadow", &prose(100));
    }
    t.later(DAY * 8).await;
    assert_eq!(t.each("xp_total").await, [20, 20, 20, 0]);
    t.ok(&t.gm, "/campaign set setting:posting-weekly-cap value:70").await;
    // That wakes the worker, whose early look at the payday would pay what is released below.
    t.settle().await;
    t.all_ok("Ann: /posting name name:Shadow character:Wolf\nBob: /posting name name:Shadow").await;
    t.ann.say(&t.channel, &prose(60));
    assert_eq!(t.due().await, [70 - 20 + 60, 10, 0, 0]);
    t.later(DAY * 81).await;
    assert_eq!(held(&t).await, [100]);
    t.later(DAY * 2).await;
    assert_eq!((t.each("xp_total").await, held(&t).await), (vec![130, 30, 30, 0], vec![]));
}

#[tokio::test]
async fn a_player_has_twenty_names_and_is_told_when_the_list_is_full() {
    let (t, _bot) = by_the_word().await;
    t.ok(&t.gm, "/campaign set setting:posting-daily-posts value:none").await;
    for number in 0..22 {
        t.ann.say_as(&t.channel, &format!("{number}{}", "*".repeat(70)), &prose(10));
    }
    assert_eq!(held(&t).await, [10; 20]);
    assert_says(&t.run(&t.ann, "/pending").await, &["Your list has 20 names"]);
    t.refused(&t.ann, "/posting name name:Another", "holds 20 names").await;
    let first = t.suggest(&t.ann, "/posting name name:").await.remove(0);
    t.ok(&t.ann, &format!("/posting name forget:true name:{first}")).await;
    t.ok(&t.ann, &format!("/posting name character:Wolf name:21{}", "*".repeat(70))).await;
    assert_eq!(t.due().await, [10, 0, 0, 0]);
}

#[tokio::test]
async fn a_copy_from_a_downtime_goes_by_who_was_seen_under_its_name_and_takes_no_known_posts_place() {
    let (t, bot) = by_the_word().await;
    t.all_ok("Gm: /campaign set setting:posting-daily-posts value:3\nCy: /posting name name:Mira character:Odo").await;
    t.ann.say_as(&t.channel, "🌙 Sera", &prose(10));
    t.ann.say_as(&t.channel, "Narrator", "Hm");
    t.bob.say_as(&t.channel, "Narrator", "So");
    t.cy.say(&t.channel, &prose(10));
    t.cy.say(&t.channel, &prose(11));
    assert_eq!(t.due().await, [0, 0, 21, 10]);
    bot.stop().await;
    for (name, words) in [("🌙 Sera", 20), ("Lady Sera", 40), ("Narrator", 80), ("Mira | she/her", 160)] {
        t.ann.say_as(&t.channel, name, &prose(words));
    }
    t.cy.say_as(&t.channel, "Odo", &prose(300));
    t.cy.say(&t.channel, &prose(12));
    let _bot = t.serve(|_| ()).await;
    t.until_each("posting_xp_due", &[0, 160, 33, 30]).await;
}

#[tokio::test]
async fn a_player_shares_their_posts_or_stops_them() {
    let (t, _bot) = by_the_word().await;
    t.refused(&t.guild.member("Dee"), "/posting earn to:shared", "no character").await;
    t.all_ok("Ann: /posting earn to:shared\nBob: /posting earn to:nobody").await;
    for words in [11, 13] {
        t.ann.say(&t.channel, &prose(words));
    }
    t.ann.say_as(&t.channel, "Wolf", &prose(100));
    t.bob.say(&t.channel, &prose(40));
    t.bob.say_as(&t.channel, "Mira", &prose(40));
    t.bob.say_as(&t.channel, "Narrator", &prose(40));
    assert_eq!((t.due().await, held(&t).await), (vec![112, 0, 0, 12], vec![]));
    assert_says(&t.run(&t.ann, "/posting show").await, &["among **Wolf** and **Sera Brightwater**"]);
    t.ok(&t.bob, "/undo").await;
    t.bob.say(&t.channel, &prose(15));
    assert_eq!(t.due().await[1], 15);
}

#[tokio::test]
async fn what_is_held_comes_back_with_an_import_and_goes_with_its_player() {
    let (t, bot) = by_the_word().await;
    t.ann.say_as(&t.channel, "Quillfeather", &prose(40));
    t.all_ok("Ann: /posting name name:Marzipan\nBob: /posting earn to:nobody").await;
    let moved = t.elsewhere();
    moved.import(&moved.gm, t.export_file().await).await;
    assert_eq!(moved.export().await, t.export().await);
    moved.ok(&moved.ann, "/posting name name:Quillfeather character:Wolf").await;
    t.later(DAY).await;
    t.later(DAY).await;
    moved.expect("Wolf", json!({"xp_total": 40, "posting_xp_due": 0})).await;

    for t in [&t, &moved] {
        t.play("Ann: /forget-me\nAnn: [Erase]").await;
    }
    until_gone_from_disk(&t, &["Quillfeather", "Marzipan"]).await;
    bot.stop().await;
}

#[tokio::test]
async fn the_days_best_posts_count_but_those_paid_early_keep_their_places() {
    let (t, _bot) = by_the_word().await;
    t.ok(&t.gm, "/campaign set setting:posting-daily-posts value:2").await;
    t.bob.say(&t.channel, &prose(10));
    t.ok(&t.gm, "/posting pay").await;
    for words in [20; 100].into_iter().chain([300, 30]) {
        t.bob.say(&t.channel, &prose(words));
    }
    assert_eq!(t.due().await, [0, 300, 0, 0]);
}

#[tokio::test]
async fn a_late_post_is_judged_as_of_its_own_time() {
    let (t, bot) = by_the_word().await;
    t.ok(&t.gm, "/character status character:Mira status:dead").await;
    let (heard, dee) = (t.cy.say(&t.channel, &prose(10)), t.guild.member("Dee"));
    assert_eq!(t.due().await, [0, 0, 10, 0]);
    bot.stop().await;
    let missed = t.cy.say(&t.channel, "Soon");
    for who in [&t.ann, &t.bob, &dee] {
        who.say(&t.channel, &prose(20));
    }
    t.playground.advance(DAY);
    heard.edit(&prose(500));
    missed.edit(&prose(500));
    t.playground.fault(playground::Fault::on("GET .*/messages").server_error().times(1000));
    let _bot = t.serve(|_| ()).await;
    t.all_ok(
        "Gm: /character status character:Mira status:active
         Gm: /character status character:Wolf status:dead
         Dee: /character create name:Cub",
    )
    .await;
    assert_says(&t.run(&t.ann, "/pending").await, &["waits until the bot has read"]);
    t.playground.clear_faults();
    t.until_each("xp_total", &[20, 0, 10, 0, 0]).await;
}

#[tokio::test]
async fn a_rate_stops_where_another_campaign_is_played_unless_it_is_set_there() {
    let (t, _bot) = by_the_word().await;
    let other = t.guild.category("town").channel("other");
    t.within(&other).ok(&t.gm, "/campaign create name:Kemen system:rolemaster").await;
    t.ann.say(&other, &prose(10));
    t.ann.say(&other.thread("one"), &prose(20));
    t.ann.say(&t.channel, &prose(40));
    t.within(&t.guild.channel("table")).ok(&t.gm, "/posting set channel:#other xp:100").await;
    t.ann.say(&other.thread("one"), &prose(20));
    assert_eq!(t.due().await, [140, 0, 0, 0]);
}

#[tokio::test]
async fn what_is_due_shows_on_the_sheet_and_retiring_pays_it() {
    let (t, _bot) = by_the_word().await;
    t.bob.say(&t.channel, &prose(70));
    t.ann.say(&t.channel, &prose(30));
    t.ann.say(&t.channel, &prose(25));
    t.cy.say(&t.channel, &prose(300));
    assert_says(&t.run(&t.bob, "/sheet").await, &["Due for posts: 70 XP"]);
    t.all_ok("Bob: /character status character:Mira status:retired\nBob: /undo").await;
    assert_eq!((t.each("xp_total").await, t.due().await), (vec![0, 70, 0, 0], vec![55, 0, 300, 0]));

    assert_says(&t.ok(&t.gm, "/posting pay").await, &["**355 XP** in all", "Level 2: Odo"]);
    assert_says(&t.run(&t.ann, "/history character:Wolf").await, &["2 posts, 55 words"]);
}

#[tokio::test]
async fn a_time_zone_that_misleads_is_refused_and_still_opens_from_an_export() {
    let (t, _bot) = by_the_word().await;
    for (typed, zone) in [("est", "America/New_York"), ("Etc/GMT+9", "Asia/Tokyo"), ("PST", "America/Los_Angeles")] {
        t.refused(&t.gm, &format!("/campaign set setting:time-zone value:{typed}"), zone).await;
    }
    assert_eq!(t.suggest(&t.gm, "/campaign set setting:time-zone value:UTC+9").await[0], "Asia/Tokyo");
    assert_says(&t.ok(&t.gm, "/campaign set setting:time-zone value:Asia/Tokyo").await, &["It is now 18:0"]);
    let moved = t.elsewhere();
    moved.import(&moved.gm, String::from_utf8(t.export_file().await).unwrap().replace("Asia/Tokyo", "EST")).await;
    assert_eq!(moved.export().await["campaigns"][0]["settings"]["time-zone"], "EST");
}
