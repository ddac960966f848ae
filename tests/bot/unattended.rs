//! Daily backups, and servers that have removed the bot.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use guildscribe::{Config, Days};
use playground::Playground;
use sqlx::Connection;

use crate::process::{DAY, Serving, assert_fails, until};
use crate::table::Table;

/// Servers that each have a campaign, and no bot running.
async fn servers<const COUNT: usize>() -> [Table; COUNT] {
    let first = Table::bare(Playground::start().await.unwrap());
    let bot = first.serve(|_| ()).await;
    let tables = std::array::from_fn(|_| first.elsewhere());
    for t in &tables {
        t.set_up_sword_world().await;
    }
    bot.stop().await;
    tables
}

fn has_wolf(file: &Path) -> bool {
    std::fs::read(file).unwrap().windows(4).any(|it| it == b"Wolf")
}

fn days(t: &Table) -> Vec<PathBuf> {
    let folders = std::fs::read_dir(t.folder().join("backups")).into_iter().flatten().map(|it| it.unwrap().path());
    let mut days: Vec<_> = folders.filter(|it| !it.ends_with("unfinished")).collect();
    days.sort();
    days
}

/// Starts the bot a day later, and waits for that day's folder.
async fn next_backup(t: &Table) -> (Serving, PathBuf) {
    let last = days(t).pop();
    t.playground.advance(DAY);
    let bot = t.serve(|config| config.backup_dir = Some(t.folder().join("backups"))).await;
    (bot, until(async || days(t).pop().filter(|newest| Some(newest) != last.as_ref())).await)
}

#[tokio::test]
async fn fourteen_days_are_kept_with_each_servers_last_good_copy_unless_it_was_erased() {
    let [quiet, busy, damaged, lost, erased] = servers().await;
    let copy = |day: &Path, t: &Table| day.join(t.file().file_name().unwrap());
    let (bot, first) = next_backup(&quiet).await;
    let [quiet_inode, busy_inode] = [&quiet, &busy].map(|t| copy(&first, t).metadata().unwrap().ino());
    quiet.run(&quiet.ann, "/sheet").await;
    busy.fighter(&busy.cy, "Odo").await;
    bot.stop().await;

    let mut bytes = std::fs::read(damaged.file()).unwrap();
    bytes[8192..].fill(7);
    std::fs::write(damaged.file(), bytes).unwrap();
    std::fs::remove_file(lost.file()).unwrap();
    erased.host(&["erase", "--server", &erased.guild.id().to_string(), "--yes"]).await;

    let (bot, second) = next_backup(&quiet).await;
    bot.stop().await;
    assert_eq!(copy(&second, &quiet).metadata().unwrap().ino(), quiet_inode);
    assert_ne!(copy(&second, &busy).metadata().unwrap().ino(), busy_inode);

    for _ in 0..13 {
        next_backup(&quiet).await.0.stop().await;
    }
    let days = until(async || Some(days(&quiet)).filter(|days| days.len() == 14)).await;
    assert_eq!(days[0], second);
    for day in &days {
        assert_eq!(
            [&quiet, &busy, &damaged, &lost, &erased].map(|t| has_wolf(&copy(day, t))),
            [true, true, true, true, false]
        );
    }
    let export = ["export", "--server", &busy.guild.id().to_string(), "odo.json"];
    assert!(
        busy.program().env("GUILDSCRIBE_DATA_DIR", &days[13]).args(export).output().await.unwrap().status.success()
    );
    assert!(std::fs::read_to_string(busy.folder().join("odo.json")).unwrap().contains("Odo"));
}

fn erase_after_30(config: &mut Config) {
    config.erase_after_removal_days = Some(Days::Number(30));
}

/// Runs the bot long enough to notice what has changed.
async fn visit(t: &Table, after_days: u32, configure: fn(&mut Config)) {
    t.playground.advance(DAY * after_days);
    let bot = t.serve(configure).await;
    t.pause().await;
    bot.stop().await;
}

#[tokio::test]
async fn only_a_server_that_this_application_saw_remove_it_is_erased_and_only_if_the_host_says_so() {
    let [removed, outage, returned, foreign, unknown] = servers().await;
    for (t, change) in
        [(&foreign, "UPDATE membership SET application = 5; COMMIT"), (&unknown, "DELETE FROM membership; COMMIT")]
    {
        let mut file = crate::faults::lock(t).await;
        sqlx::query(change).execute(&mut file).await.unwrap();
        file.close().await.unwrap();
    }
    outage.guild.outage();
    for t in [&removed, &returned, &foreign, &unknown] {
        t.guild.remove_bot();
    }
    let kept = || [&removed, &outage, &returned, &foreign, &unknown].map(|t| has_wolf(&t.file()));

    visit(&removed, 0, |_| ()).await;
    visit(&removed, 400, erase_after_30).await;
    returned.guild.restore();
    visit(&removed, 29, erase_after_30).await;
    assert_eq!(kept(), [true; 5]);

    returned.guild.remove_bot();
    removed.playground.advance(DAY * 2);
    let bot = removed.serve(erase_after_30).await;
    until(async || (!has_wolf(&removed.file())).then_some(())).await;
    removed.pause().await;
    bot.stop().await;
    assert_eq!(kept(), [false, true, true, true, true]);
}

#[tokio::test]
async fn a_removal_counts_from_when_it_happens_while_the_bot_runs() {
    let [t] = servers().await;
    let bot = t.serve(erase_after_30).await;
    t.guild.remove_bot();
    t.pause().await;
    t.pause().await;
    bot.stop().await;
    t.playground.advance(DAY * 30);
    let _bot = t.serve(erase_after_30).await;
    until(async || (!has_wolf(&t.file())).then_some(())).await;
}

#[tokio::test]
async fn a_bad_setting_is_named() {
    let t = Table::bare(Playground::start().await.unwrap());
    std::fs::write(t.folder().join("file"), "").unwrap();
    for (variable, value, why) in [
        ("GUILDSCRIBE_ERASE_AFTER_REMOVAL_DAYS", "0", "must be 1 or more"),
        ("GUILDSCRIBE_ERASE_AFTER_REMOVAL_DAYS", "a month", "must be 1 or more"),
        ("GUILDSCRIBE_BACKUP_DIR", "file/backups", "cannot write to the backup folder"),
    ] {
        assert_fails(&t.program().env(variable, value).output().await.unwrap(), why);
    }
}
