//! What it costs to read the largest rulebook: as a file, and when too many are in use to stay in memory.

use anyhow::Result;

use super::{SYSTEM, largest, under};
use crate::campaigns::{self, AWARD};
use crate::files::host;
use crate::measure::{Samples, table};
use crate::rig::Rig;
use crate::sizes::scaled;

/// How many different rulebooks are in use at once. The bot keeps 32 in memory.
const IN_USE: [usize; 4] = [1, 30, 40, 60];
const ROUNDS: usize = 100;

pub async fn the_file(rig: &Rig) -> Result<()> {
    let rulebook = largest::text(1);
    table(&format!("The largest rulebook's file, of {} bytes", rulebook.len()), &["", "Time"]);
    let seat = campaigns::new(rig, SYSTEM, 6).await?;
    let (preview, post) = seat.send(rulebook.clone().into(), "Apply").await?;
    let export = seat.run("/export format:rules").await?;
    let rules = seat.run("/rules topic:rewards").await?;
    let replies =
        [("`/import`: preview", preview), ("`Apply`", post), ("`/export format:rules`", export), ("`/rules`", rules)];
    for (what, reply) in replies {
        println!("| {what} | {:.1?} |", reply.elapsed());
    }
    std::fs::write(rig.folder.path().join("rules.toml"), rulebook)?;
    let (time, peak) = host(rig, &["check", "rules.toml"]).await?;
    println!("| `guildscribe check` | {time:.1?}, {peak:.0} MiB |");
    Ok(())
}

/// Times awards in servers that take turns, each under an edition of its own.
pub async fn many_at_once() -> Result<()> {
    let rig = Rig::guildscribe().await?;
    table("Different largest rulebooks in use at once", &["Rulebooks", "An award, median", "Ratio", "Memory"]);
    let mut seats = Vec::new();
    let mut medians = Vec::new();
    for count in IN_USE {
        while seats.len() < count {
            seats.push(under(&rig, &largest::text(seats.len()), 6).await?);
        }
        rig.settle().await;
        let mut awards = Samples::default();
        for seat in seats.iter().cycle().take(count * scaled(ROUNDS)) {
            awards.push(seat.ok(AWARD).await?.elapsed());
        }
        let median = awards.median();
        medians.push(median);
        println!("| {count} | {median:.2} ms | {:.1}x | {:.0} MiB |", median / medians[0], rig.usage()?.resident_mib);
    }
    Ok(())
}
