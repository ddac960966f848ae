//! What a currency pays on Mondays, with nobody typing anything.

use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::SystemTime;

use playground::{Channel, Playground};
use serde_json::json;

use crate::faults::alter;
use crate::process::DAY;
use crate::table::Table;

const SET_UP: &str = "Gm: /campaign create name:Raxia system:level-table
    Ann: /character create name:Wolf
    Gm: /campaign currency name:Downtime weekly:7 cap:30";

/// A table at noon, UTC, on a Sunday.
async fn on_sunday() -> Table {
    let t = Table::bare(Playground::start().await.unwrap());
    let (week, now) = (DAY * 7, t.playground.now().duration_since(SystemTime::UNIX_EPOCH).unwrap());
    // 1970 began on a Thursday.
    t.playground.advance(week * (now.as_secs() / week.as_secs() + 1) as u32 + DAY * 7 / 2 - now);
    t
}

async fn paid(channel: &Channel, amounts: &str) {
    assert!(channel.wait_for(|it| it.text().contains(amounts)).await.pinged().is_empty());
}

#[tokio::test]
async fn each_week_is_paid_once_whether_the_bot_is_up_or_not() {
    let t = on_sunday().await;
    let bot = t.serve(|_| ()).await;
    t.all_ok(SET_UP).await;
    t.playground.advance(DAY);
    paid(&t.channel, "0 → 7").await;
    t.ok(&t.gm, "/undo entry:4").await;
    bot.stop().await;

    t.playground.advance(DAY * 14);
    let bot = t.serve(|_| ()).await;
    paid(&t.channel, "0 → 14").await;
    bot.stop().await;

    // The index is made again from the files.
    std::fs::write(t.data().join("index.json"), "{").unwrap();
    t.playground.advance(DAY * 70);
    let _bot = t.serve(|_| ()).await;
    paid(&t.channel, "14 → 30").await;
    assert_eq!(t.last_entry().await, 7);
}

#[tokio::test]
async fn the_time_zone_says_when_monday_begins_and_changing_it_pays_no_week_twice() {
    let t = on_sunday().await;
    let _bot = t.serve(|_| ()).await;
    let log = t.guild.channel("log");
    t.all_ok(SET_UP).await;
    t.ok(&t.gm, "/campaign log channel:#log").await;
    // There it is two in the morning on Monday.
    t.ok(&t.gm, "/campaign set setting:time-zone value:Pacific/Kiritimati").await;
    paid(&log, "0 → 7").await;
    t.ok(&t.gm, "/campaign set setting:time-zone value:Pacific/Honolulu").await;
    t.later(DAY * 2).await;
    t.expect("Wolf", json!({"currencies": {"Downtime": 7}})).await;
    t.playground.advance(DAY * 7);
    paid(&log, "7 → 14").await;
}

#[tokio::test]
async fn an_imported_campaign_goes_on_being_paid() {
    let t = on_sunday().await;
    let bot = t.serve(|_| ()).await;
    t.all_ok(SET_UP).await;
    let (by_command, by_host) = (t.elsewhere(), t.elsewhere());
    by_command.import(&by_command.gm, t.export_file().await).await;
    std::fs::write(t.folder().join("raxia.json"), t.export_file().await).unwrap();
    bot.stop().await;
    t.host(&["import", "--server", &by_host.guild.id().to_string(), "raxia.json"]).await;

    t.playground.advance(DAY);
    let _bot = t.serve(|_| ()).await;
    paid(&by_command.channel, "0 → 7").await;
    // It has no channel yet.
    by_host.until_pending_says("could not be posted").await;
    by_host.expect("Wolf", json!({"currencies": {"Downtime": 7}})).await;
}

#[tokio::test]
async fn an_old_export_is_paid_from_its_import() {
    let t = on_sunday().await;
    let _bot = t.serve(|_| ()).await;
    t.all_ok(SET_UP).await;
    let file = t.export_file().await;
    t.playground.advance(DAY * 364);
    let moved = t.elsewhere();
    moved.import(&moved.gm, file).await;
    t.playground.advance(DAY);
    paid(&moved.channel, "0 → 7").await;
}

#[tokio::test]
async fn weeks_go_by_discords_clock_however_the_machines_is_set() {
    let t = on_sunday().await;
    let days_off = Arc::new(AtomicI32::new(-364));
    let bot = t.serve_by(t.clock_off_by(days_off.clone()), |_| ()).await;
    t.all_ok(SET_UP).await;
    days_off.store(0, Ordering::SeqCst);
    t.playground.advance(DAY);
    paid(&t.channel, "0 → 7").await;
    bot.stop().await;

    for (days, amounts) in [(364, "7 → 14"), (-364, "14 → 21")] {
        days_off.store(days, Ordering::SeqCst);
        let bot = t.serve_by(t.clock_off_by(days_off.clone()), |_| ()).await;
        t.run(&t.ann, "/sheet").await;
        t.playground.advance(DAY * 7);
        paid(&t.channel, amounts).await;
        bot.stop().await;
    }
}

#[tokio::test]
async fn pay_that_a_clock_a_year_ahead_stopped_goes_on() {
    let t = on_sunday().await;
    let bot = t.serve(|_| ()).await;
    t.all_ok(SET_UP).await;
    bot.stop().await;
    alter(
        &t,
        "UPDATE campaigns SET body = json_set(body, '$.paid_up_to', date(body ->> 'paid_up_to', '+364 days'));
         UPDATE jobs SET due = due + 364 * 86400",
    )
    .await;
    // The first start only reads the changed file.
    t.serve(|_| ()).await.stop().await;

    // Any server's command tells the time.
    let bot = t.serve(|_| ()).await;
    let other = t.elsewhere();
    other.run(&other.ann, "/help").await;
    bot.stop().await;
    t.playground.advance(DAY * 8);
    let _bot = t.serve(|_| ()).await;
    paid(&t.channel, "0 → 14").await;
}

#[tokio::test]
async fn a_job_that_cannot_be_read_stops_no_other_and_no_pay() {
    for damage in [
        "INSERT INTO jobs (id, due, body) VALUES (1, 0, '{\"unheard-of\":1}'), (2, 0, CAST(x'ff7b' AS TEXT))",
        "UPDATE jobs SET body = substr(body, 1, 12)",
    ] {
        let t = on_sunday().await;
        let bot = t.serve(|_| ()).await;
        t.all_ok(SET_UP).await;
        bot.stop().await;
        alter(&t, damage).await;
        t.playground.advance(DAY);
        let _bot = t.serve(|_| ()).await;
        paid(&t.channel, "0 → 7").await;
        t.host(&["backup", "copies"]).await;
    }
}
