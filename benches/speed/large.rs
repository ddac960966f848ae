//! A very long history coming in, going out and being erased: the memory, and how long its server's commands wait.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::campaigns;
use crate::files::{host, meanwhile};
use crate::measure::table;
use crate::rig::{Rig, Seat};
use crate::sizes::{is_quick, scaled};

const CHARACTERS: usize = 200;
const GMS: usize = 20;
/// The time between the small campaign's awards.
const PAUSE: Duration = Duration::from_millis(100);
/// How many entries come in by command: about as many as `/import` takes.
const BY_COMMAND: usize = 350_000;
const BY_HOST: usize = 1_000_000;

/// A server with a small campaign, whose awards are timed, and a channel for the large one.
struct Server {
    rig: Rig,
    small: Seat,
    large: Seat,
}

pub async fn by_command_and_by_host() -> Result<()> {
    let heads = ["", "Time", "Peak memory", "The bot's memory afterwards", "Slowest award in the same server"];
    table("350,000 entries, near the most that Discord carries", &heads);
    let server = Server::with_file(scaled(BY_COMMAND)).await?;
    let large = &server.large;
    let file = std::fs::read(server.rig.folder.path().join("large.json.gz"))?;
    server.row("`/import`, and its button", large.import(file)).await?;
    for line in ["/export", "/export format:ledger"] {
        let export = server.row(&format!("`{line}`"), large.run(line)).await?;
        ensure!(!export.files().is_empty(), "{line} gave no file: {export}");
    }

    table("1,000,000 entries", &heads);
    let server = Server::with_file(scaled(BY_HOST)).await?;
    let large = &server.large;
    let id = server.large.guild.id().to_string();
    server.host_row("`guildscribe import`", &["import", "--server", &id, "large.json.gz"]).await?;
    server.host_row("`guildscribe export`", &["export", "--server", &id, "again.json.gz"]).await?;
    server.host_row("`guildscribe backup`", &["backup", "copies"]).await?;
    large.ok("/campaign use name:Large").await?;
    let refusal = server.row("`/export`, which names the host's command", large.run("/export")).await?;
    ensure!(is_quick() || refusal.text().contains("guildscribe export"), "{refusal}");
    let player = large.guild.member("Player 1");
    let export = server.row("A player's `/export`, of 50,000 entries", large.run_as(&player, "/export")).await?;
    ensure!(!export.files().is_empty(), "{export}");

    let delete = large.run("/character delete character:Hero 1").await?.button("Delete");
    server.row("`/character delete`, of 50,000 entries", async { Ok(large.gm.press(&delete).await?) }).await?;
    let gm = large.guild.member("Gm 0");
    let erase = large.run_as(&gm, "/forget-me").await?.button("Erase");
    server.row("`/forget-me`, by the GM of 50,000 entries", async { Ok(gm.press(&erase).await?) }).await?;

    let delete = large.run("/campaign delete").await?.button("Delete");
    let swept = async {
        ensure!(!large.gm.press(&delete).await?.is_private(), "the campaign was not deleted");
        server.until_idle().await
    };
    server.row("`/campaign delete`, until its rows are gone", swept).await?;

    // Erasing a user rewrites the file in one step, so the bot's commands are refused as busy meanwhile, and are not
    // timed.
    let copy = server.rig.folder.path().join(format!("copies/{id}.sqlite"));
    std::fs::rename(copy, server.rig.folder.path().join("data/1.sqlite"))?;
    let erase = ["erase", "--server", "1", "--user", &player.id().to_string(), "--yes"];
    let (time, peak) = host(&server.rig, &erase).await?;
    println!("| `guildscribe erase --user`, of 50,000 entries | {time:.1?} | {peak:.0} MiB | | |");
    Ok(())
}

impl Server {
    async fn with_file(entries: usize) -> Result<Self> {
        let rig = Rig::guildscribe().await?;
        let small = campaigns::new(&rig, "sword-world", 6).await?;
        let large = Seat { guild: small.guild.clone(), channel: small.guild.channel("large"), gm: small.gm.clone() };
        write_export(&large, entries, &rig.folder.path().join("large.json.gz"))?;
        Ok(Self { rig, small, large })
    }

    /// Prints a row for work that the bot does.
    async fn row<T>(&self, what: &str, work: impl Future<Output = Result<T>>) -> Result<T> {
        self.rig.forget_peak()?;
        let start = Instant::now();
        let (result, awards) = meanwhile(&self.small, Some(PAUSE), work).await?;
        self.print(what, start.elapsed(), self.rig.usage()?.peak_mib, awards.slowest()).await?;
        Ok(result)
    }

    async fn host_row(&self, what: &str, arguments: &[&str]) -> Result<()> {
        let ((time, peak), awards) = meanwhile(&self.small, Some(PAUSE), host(&self.rig, arguments)).await?;
        self.print(what, time, peak, awards.slowest()).await
    }

    async fn print(&self, what: &str, time: Duration, peak: f64, slowest_ms: f64) -> Result<()> {
        tokio::time::sleep(Duration::from_secs(2)).await;
        let after = self.rig.usage()?.resident_mib;
        println!("| {what} | {time:.1?} | {peak:.0} MiB | {after:.0} MiB | {slowest_ms:.0} ms |");
        Ok(())
    }

    /// Waits for a second in which the bot does little but answer.
    async fn until_idle(&self) -> Result<()> {
        loop {
            let before = self.rig.usage()?.cpu_ms;
            tokio::time::sleep(Duration::from_secs(1)).await;
            if self.rig.usage()?.cpu_ms - before <= 50.0 {
                return Ok(());
            }
        }
    }
}

/// Writes an export of awards by twenty GMs, of which one in twenty goes to Hero 1. Playing so many through the bot
/// would take too long.
fn write_export(seat: &Seat, entries: usize, path: &Path) -> Result<()> {
    let mut random = StdRng::seed_from_u64(entries as u64);
    let mut totals = [0; CHARACTERS + 1];
    let gms: Vec<u64> = (0..GMS).map(|number| seat.guild.member(&format!("Gm {number}")).id()).collect();
    let mut out = BufWriter::new(GzEncoder::new(File::create(path)?, Compression::default()));
    write!(out, r#"{{"format":2,"campaigns":[{{"name":"Large","system":"level-table","complete":true,"history":["#)?;
    for entry in 1..=entries {
        let character = if random.random_ratio(1, 20) { 1 } else { random.random_range(2..=CHARACTERS) };
        let from = totals[character];
        let amount = random.random_range(1..=20);
        let gm = gms[random.random_range(0..GMS)];
        totals[character] += amount;
        let at = jiff::Timestamp::from_second(1_600_000_000 + 120 * entry as i64)?;
        let comma = if entry == 1 { "" } else { "," };
        let to = from + amount;
        let deed = random.random_range(0..100);
        let event = format!(r#"{{"kind":"awarded","asset":"xp","amount":{amount},"reason":"For deed {deed}"}}"#);
        let change = format!(r#"{{"of":"balance","balance":"xp-total","from":{from},"to":{to}}}"#);
        write!(out, r#"{comma}{{"entry":{entry},"at":"{at}","actor":"{gm}","event":{event},"dice":[],"#)?;
        write!(out, r#""parts":[{{"character":{character},"changes":[{change}]}}]}}"#)?;
    }
    let characters = (1..=CHARACTERS).map(|id| {
        let name = format!("Hero {id}");
        let player = seat.guild.member(&format!("Player {id}")).id().to_string();
        json!({"id": id, "name": name, "player": player, "status": "active", "approved": true, "xp_total": totals[id]})
    });
    write!(out, r#"],"characters":{}}}]}}"#, characters.collect::<serde_json::Value>())?;
    out.into_inner()?.finish()?;
    Ok(())
}
