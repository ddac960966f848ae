//! One process under 10,000 servers: their commands, their gateway events, the daily work, and starting up.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures::{StreamExt, TryStreamExt, stream};
use serde_json::json;

use crate::campaigns::AWARD;
use crate::measure::{Samples, table};
use crate::rig::{Rig, Seat};
use crate::sizes::scaled;

const SERVERS: usize = 10_000;
/// How many shards the bot connects as. Discord allows 2,500 servers on each.
const SHARDS: u32 = 4;
/// One server in so many has weekly pay. Their announcements go at Discord's pace, so these take half a minute.
const WEEKLY: usize = 10;
const UNATTENDED: &str = "export GUILDSCRIBE_BACKUP_DIR=backups GUILDSCRIBE_ERASE_AFTER_REMOVAL_DAYS=30";

pub async fn ten_thousand() -> Result<()> {
    let mut rig = Rig::with_shards(SHARDS).await?;
    let seats: Vec<Seat> = (0..scaled(SERVERS)).map(|_| rig.seat()).collect();
    table("10,000 servers, 32 commands at a time", &["", "Median", "Slowest", "Most descriptors", "Peak memory"]);
    let created = Instant::now();
    in_each(&rig, &seats, "Creating each server's file", "/campaign create name:Raxia system:rolemaster").await?;
    in_each(&rig, &seats, "A character in each, while they get their commands", "/character create name:Wolf").await?;
    wait_for_commands(&seats).await?;
    let registered = created.elapsed();
    in_each(&rig, &seats, "An award in each, from a closed file", AWARD).await?;

    rig.end("TERM").await?;
    let began = Instant::now();
    let mut starts = vec![("After a stop", first_answer(&mut rig, &seats).await?)];
    let busy = async {
        owe_a_week(&rig, &seats).await?;
        let awards = in_each(&rig, &seats, "Likewise, during the backup and 1,000 weekly payments", AWARD);
        tokio::try_join!(awards, weekly_announcements(&seats))?;
        anyhow::Ok(())
    };
    let backup = async {
        let has_date = |folder: std::fs::DirEntry| folder.file_name() != "unfinished";
        while !rig.folder.path().join("backups").read_dir()?.flatten().any(has_date) {
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
        Ok(began.elapsed())
    };
    let ((), backup) = tokio::try_join!(busy, backup)?;
    let usage = rig.usage()?;
    println!(
        "\nThe backup took {backup:.0?}. Memory after it: {:.0} MiB, and {:.0} MiB at the peak.",
        usage.resident_mib, usage.peak_mib
    );

    println!("Every server had its own commands {registered:.0?} after the first campaign was created.");

    rig.end("KILL").await?;
    starts.push(("After a kill", first_answer(&mut rig, &seats).await?));
    rig.end("TERM").await?;
    std::fs::remove_file(rig.folder.path().join("data/index.json"))?;
    starts.push(("With no index, as after an upgrade", first_answer(&mut rig, &seats).await?));
    table(
        "Starting with 10,000 files",
        &["", "Until the first shard connects", "From then until an award is answered"],
    );
    for (what, [connected, answered]) in starts {
        println!("| {what} | {} ms | {} ms |", connected.as_millis(), answered.as_millis());
    }
    ensure!(rig.playground.violations().is_empty(), "a deadline was missed");
    Ok(())
}

/// Runs a command in every server, and prints a row.
async fn in_each(rig: &Rig, seats: &[Seat], what: &str, line: &str) -> Result<()> {
    let mut samples = Samples::default();
    let mut descriptors = 0;
    let mut replies = stream::iter(seats).map(|seat| seat.ok(line)).buffer_unordered(32);
    while let Some(reply) = replies.try_next().await? {
        samples.push(reply.elapsed());
        if samples.len() % 25 == 0 {
            descriptors = descriptors.max(rig.usage()?.descriptors);
        }
    }
    let median = samples.median();
    let slowest = samples.percentile(100);
    let memory = rig.usage()?.peak_mib;
    println!("| {what} | {median:.0} ms | {slowest:.0} ms | {descriptors} | {memory:.0} MiB |");
    Ok(())
}

/// Waits until every server has its own commands. They go at Discord's pace, so that takes five minutes.
async fn wait_for_commands(seats: &[Seat]) -> Result<()> {
    let start = Instant::now();
    for seat in seats {
        while !seat.guild.has_own_commands() {
            ensure!(start.elapsed() < Duration::from_secs(600), "server {} got no commands", seat.guild.id());
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
    }
    Ok(())
}

/// Starts the bot. The award is sent as its first shard connects, and so comes behind that shard's gateway events.
async fn first_answer(rig: &mut Rig, seats: &[Seat]) -> Result<[Duration; 2]> {
    let on_first_shard = |seat: &&Seat| (seat.guild.id() >> 22).is_multiple_of(SHARDS.into());
    let seat = seats.iter().rfind(on_first_shard).context("no server is on shard 0")?;
    let start = Instant::now();
    rig.start_again(UNATTENDED)?;
    rig.playground.wait_until(|| rig.playground.connections() > 0).await;
    let times = [start.elapsed(), seat.ok(AWARD).await?.elapsed()];
    rig.playground.wait_ready().await;
    Ok(times)
}

/// Has some servers import a campaign with weekly pay, and then lets a week pass. The bot goes by Discord's time.
async fn owe_a_week(rig: &Rig, seats: &[Seat]) -> Result<()> {
    let file = json!({"format": 2, "campaigns": [{
        "name": "Weekly", "system": "level-table", "complete": true,
        "currencies": {"Downtime": {"weekly": 7, "cap": null}},
        "characters": [{"id": 1, "name": "Wolf", "status": "active", "approved": true, "xp_total": 0}],
    }]});
    let imports = stream::iter(seats.iter().step_by(WEEKLY)).map(|seat| seat.import(file.to_string().into_bytes()));
    imports.buffer_unordered(8).try_for_each(async |_| Ok(())).await?;
    rig.playground.advance(Duration::from_secs(7 * 24 * 60 * 60));
    Ok(())
}

/// Waits until every weekly payment is announced. They come in any order, and the playground keeps only so many
/// messages. So each round looks for all that are missing.
async fn weekly_announcements(seats: &[Seat]) -> Result<()> {
    let mut owed = seats.iter().step_by(WEEKLY).collect::<Vec<_>>();
    let start = Instant::now();
    while !owed.is_empty() {
        ensure!(start.elapsed() < Duration::from_secs(120), "{} weekly payments were not posted", owed.len());
        tokio::time::sleep(Duration::from_secs(1)).await;
        owed.retain(|seat| !seat.channel.messages().iter().any(|message| message.text().contains("0 → 7")));
    }
    Ok(())
}
