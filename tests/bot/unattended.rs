//! Daily backups, and servers that have removed the bot.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicI32;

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
    first.settle().await;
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
    assert!(lost.run(&lost.gm, "/campaign create name:Again system:level-table").await.is_private());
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

#[tokio::test]
async fn the_backups_tell_of_a_server_whose_whole_data_folder_is_lost() {
    let [t] = servers().await;
    next_backup(&t).await.0.stop().await;
    std::fs::remove_dir_all(t.data()).unwrap();
    let (_bot, day) = next_backup(&t).await;
    assert!(t.run(&t.gm, "/party").await.text().contains("is damaged"));
    assert!(has_wolf(&day.join(t.file().file_name().unwrap())));
}

#[tokio::test]
async fn a_backup_that_is_dated_in_the_future_is_not_the_newest_and_gets_its_day_back() {
    let [t] = servers().await;
    let (bot, first) = next_backup(&t).await;
    t.fighter(&t.cy, "Odo").await;
    bot.stop().await;
    let (bot, second) = next_backup(&t).await;
    bot.stop().await;
    let misdated = first.with_file_name("2999-01-01");
    std::fs::rename(&first, &misdated).unwrap();
    std::fs::remove_file(t.file()).unwrap();

    t.playground.advance(DAY);
    let _bot = t.serve(|config| config.backup_dir = Some(t.folder().join("backups"))).await;
    let third = until(async || Some(days(&t)).filter(|days| days.len() == 3)).await.remove(1);
    let inode = |day: &Path| day.join(t.file().file_name().unwrap()).metadata().unwrap().ino();
    assert_eq!(inode(&third), inode(&second));

    t.run(&t.ann, "/help").await;
    until(async || (!misdated.exists()).then_some(())).await;
    assert_eq!(days(&t), [first, second, third]);
}

#[tokio::test]
async fn a_machine_whose_clock_is_a_year_ahead_erases_no_server_early_and_misdates_no_backup() {
    let [t] = servers().await;
    let (bot, today) = next_backup(&t).await;
    bot.stop().await;
    std::fs::remove_dir_all(&today).unwrap();
    t.guild.remove_bot();
    visit(&t, 0, erase_after_30).await;

    let configure = |config: &mut Config| {
        erase_after_30(config);
        config.backup_dir = Some(t.folder().join("backups"));
    };
    let bot = t.serve_by(t.clock_off_by(Arc::new(AtomicI32::new(365))), configure).await;
    assert_eq!(until(async || days(&t).pop()).await, today);
    t.settle().await;
    bot.stop().await;
    assert!(has_wolf(&t.file()));
}

fn erase_after_30(config: &mut Config) {
    config.erase_after_removal_days = Some(Days::Number(30));
}

/// Runs the bot until it has noticed what has changed.
async fn visit(t: &Table, after_days: u32, configure: fn(&mut Config)) {
    t.playground.advance(DAY * after_days);
    let bot = t.serve(configure).await;
    t.settle().await;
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
    removed.settle().await;
    bot.stop().await;
    assert_eq!(kept(), [false, true, true, true, true]);
}

#[tokio::test]
async fn a_removal_counts_from_when_it_happens_while_the_bot_runs() {
    let [t] = servers().await;
    let bot = t.serve(erase_after_30).await;
    t.guild.remove_bot();
    t.settle().await;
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
