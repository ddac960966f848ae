//! Work that does grow with the data: files, charts, erasure and long tallies; and what it costs other servers.

use std::cell::Cell;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::campaigns::{self, AWARD, PARTY};
use crate::measure::{Samples, Usage, table};
use crate::rig::{Rig, Seat};
use crate::sizes::scaled;

const SIZES: [(usize, usize); 2] = [(200, 10_000), (2_000, 100_000)];

/// What was measured, and its figure.
type Rows<T> = Vec<(&'static str, T)>;

pub async fn by_size() -> Result<()> {
    let mut columns = Vec::new();
    let mut beside = Vec::new();
    for (characters, entries) in SIZES {
        let (column, neighbour) = measure(characters, scaled(entries)).await?;
        columns.push(column);
        beside = neighbour;
    }
    table("Whole campaigns", &["", "200 characters, 10,000 entries", "2,000 characters, 100,000 entries"]);
    for ((what, small), (_, large)) in columns[0].iter().zip(&columns[1]) {
        println!("| {what} | {small} | {large} |");
    }
    table("Another server's award meanwhile, beside the larger", &["", "Median", "Slowest"]);
    for (what, awards) in &beside {
        println!("| {what} | {:.2} ms | {:.0} ms |", awards.median(), awards.slowest());
    }
    keys_of_names();
    long_tally().await
}

/// Measures what the shortcut for ASCII in `names::key` saves a command that reads every name. A backtick is ASCII that
/// does not take it.
fn keys_of_names() {
    table("The keys of 2,000 names", &["", "Time"]);
    for (what, mark) in [("With the shortcut for ASCII", '\''), ("Without", '`')] {
        let names = (0..2_000).map(|number| format!("Wolf O{mark}Hara {number}")).collect::<Vec<_>>();
        let start = Instant::now();
        for name in &names {
            std::hint::black_box(rules::names::key(name));
        }
        println!("| {what} | {:.1} ms |", start.elapsed().as_secs_f64() * 1000.0);
    }
}

async fn measure(characters: usize, entries: usize) -> Result<(Rows<String>, Rows<Samples>)> {
    let rig = Rig::guildscribe().await?;
    let seat = rig.seat();
    let neighbour = campaigns::new(&rig, "sword-world", 6).await?;
    let mut rows = Vec::new();
    let mut beside = Vec::new();
    let mut note = |what, time: Duration| rows.push((what, format!("{:.0} ms", time.as_secs_f64() * 1000.0)));

    seat.ok("/campaign create name:Raxia system:sword-world").await?;
    let roster = campaigns::roster(&seat, characters);
    std::fs::write(rig.folder.path().join("roster.csv"), &roster)?;
    let (preview, post) = seat.import(roster).await?;
    note("`/import` of the roster: preview", preview.elapsed());
    note("`/import` of the roster: `Import`", post.elapsed());
    campaigns::age(&seat, "sword-world", characters, entries).await?;
    let asked = seat.run("/session-end goal:true party:all").await?;
    let paid =
        if asked.is_private() { seat.gm.press(&asked.button("Pay all")).await?.elapsed() } else { Duration::ZERO };
    note("`/session-end party:all`, with its `Pay all`", asked.elapsed() + paid);
    note("`/undo` of that", seat.ok("/undo").await?.elapsed());
    note("`/export format:csv`", seat.run("/export format:csv").await?.elapsed());
    note("`/audit` of all the entries", seat.run("/audit").await?.elapsed());
    note("`/chart` of the busiest character", seat.ok("/chart character:Wolf").await?.elapsed());

    let idle = async {
        tokio::time::sleep(Duration::from_secs(1)).await;
        Ok(())
    };
    beside.push(("Alone", meanwhile(&neighbour, None, idle).await?.1));
    let charts = async {
        for _ in 0..30 {
            seat.ok("/chart character:Wolf").await?;
        }
        Ok(())
    };
    beside.push(("Drawing", meanwhile(&neighbour, None, charts).await?.1));
    let export = seat.run("/export").await?;
    let new_home = rig.seat();
    note("`/export`", export.elapsed());
    let file = export.files().remove(0).bytes;
    let (preview, post) = new_home.import(file.clone()).await?;
    note("`/import` of the export: preview", preview.elapsed());
    note("`/import` of the export: `Import`", post.elapsed());
    beside.push(("Exporting", meanwhile(&neighbour, None, seat.run("/export")).await?.1));
    beside.push(("Importing", meanwhile(&neighbour, None, rig.seat().import(file)).await?.1));
    let asked = new_home.run("/character delete character:Wolf").await?;
    note("Deleting the busiest character", new_home.gm.press(&asked.button("Delete")).await?.elapsed());
    let usage = rig.usage()?;
    rows.push((
        "The bot's memory: peak, and afterwards",
        format!("{:.0} MiB, {:.0} MiB", usage.peak_mib, usage.resident_mib),
    ));

    let server = seat.guild.id().to_string();
    let commands: [(_, &[&str]); 5] = [
        ("`guildscribe check` of the roster", &["check", "roster.csv"]),
        ("`guildscribe export`", &["export", "--server", &server, "all.json"]),
        ("`guildscribe import`", &["import", "--server", "1", "all.json"]),
        ("`guildscribe backup` of four such servers", &["backup", "copies"]),
        ("`guildscribe erase` of one", &["erase", "--server", "1", "--yes"]),
    ];
    for (what, arguments) in commands {
        let (time, peak) = host(&rig, arguments).await?;
        rows.push((what, format!("{} ms, {peak:.0} MiB", time.as_millis())));
    }
    rows.push((
        "Size of the export",
        format!("{:.0} MiB", rig.folder.path().join("all.json").metadata()?.len() as f64 / 1048576.0),
    ));
    Ok((rows, beside))
}

/// Does some work, and gives its result and the times of the awards that another campaign makes until it is done. With no
/// `pause` they follow one another at once.
pub async fn meanwhile<T>(
    neighbour: &Seat,
    pause: Option<Duration>,
    work: impl Future<Output = Result<T>>,
) -> Result<(T, Samples)> {
    let done = Cell::new(false);
    let mut samples = Samples::default();
    let work = async {
        let result = work.await?;
        done.set(true);
        anyhow::Ok(result)
    };
    let awards = async {
        while !done.get() {
            samples.push(neighbour.ok(AWARD).await?.elapsed());
            if let Some(pause) = pause {
                tokio::time::sleep(pause).await;
            }
        }
        Ok(())
    };
    let (result, ()) = tokio::try_join!(work, awards)?;
    Ok((result, samples))
}

/// Runs one of the host's commands. Gives its time, and its peak memory as last seen before it ended.
pub async fn host(rig: &Rig, arguments: &[&str]) -> Result<(Duration, f64)> {
    let start = Instant::now();
    let mut child = rig.host(arguments).spawn()?;
    let mut peak = 0.0;
    let status = loop {
        if let Some(id) = child.id()
            && let Ok(usage) = Usage::of(id)
        {
            peak = usage.peak_mib;
        }
        if let Ok(status) = tokio::time::timeout(Duration::from_millis(2), child.wait()).await {
            break status?;
        }
    };
    ensure!(status.success(), "{arguments:?} failed");
    Ok((start.elapsed(), peak))
}

/// Times the commands of a tally as it grows. Each time is the median of the last twenty lines.
async fn long_tally() -> Result<()> {
    let rig = Rig::guildscribe().await?;
    let seat = campaigns::new(&rig, "rolemaster", 6).await?;
    seat.ok(&format!("/session-start party:{PARTY}")).await?;
    table("A long tally", &["Lines", "`/tally critical`", "`/tally show`"]);
    let mut lines = 0;
    for size in [20, 500, 500 + scaled(4_500)] {
        let mut samples = Samples::default();
        while lines < size {
            let reply =
                seat.ok(&format!("/tally critical character:Wolf foe:Orc {} level:3 severity:B", lines / 5)).await?;
            lines += 1;
            if lines > size - 20 {
                samples.push(reply.elapsed());
            }
        }
        let show = seat.ok("/tally show").await?.elapsed().as_secs_f64() * 1000.0;
        println!("| {size} | {:.2} ms | {show:.1} ms |", samples.median());
    }
    Ok(())
}
