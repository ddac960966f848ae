//! What it costs to read the largest rulebook: as a file, and when too many are in use to stay in memory.

use anyhow::Result;

use super::{SYSTEM, largest, under};
use crate::campaigns::{self, AWARD};
use crate::files::{host, meanwhile};
use crate::measure::{Samples, table};
use crate::rig::{Rig, Seat};
use crate::sizes::scaled;

/// How many different rulebooks are in use at once. The bot keeps 32 in memory.
const IN_USE: [usize; 4] = [1, 30, 40, 60];
const ROUNDS: usize = 100;
/// The most campaigns that a server has.
const MOST_CAMPAIGNS: usize = 100;
const LISTINGS: usize = 10;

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

/// Times another server's awards while one that is full of the largest rulebooks reads all its campaigns.
pub async fn many_in_one_server() -> Result<()> {
    let rig = Rig::guildscribe().await?;
    let neighbour = campaigns::new(&rig, SYSTEM, 6).await?;
    let lobby = rig.seat();
    for number in 0..scaled(MOST_CAMPAIGNS).max(2) {
        let channel = lobby.guild.channel(&format!("table-{number}"));
        let seat = Seat { guild: lobby.guild.clone(), channel, gm: lobby.gm.clone() };
        seat.ok(&format!("/campaign create name:World {number} system:{SYSTEM}")).await?;
        seat.send(largest::text(number).into(), "Apply").await?;
    }
    rig.settle().await;
    let listing = async {
        let mut times = Samples::default();
        for _ in 0..scaled(LISTINGS) {
            // No campaign applies in the lobby, so the reply lists them all.
            times.push(lobby.run("/party").await?.elapsed());
        }
        Ok(times)
    };
    let (listings, awards) = meanwhile(&neighbour, None, listing).await?;
    table("A server full of different largest rulebooks", &["", "Median", "Slowest"]);
    for (what, times) in [("A command that reads all its campaigns", listings), ("Another server's award", awards)] {
        println!("| {what} | {:.2} ms | {:.0} ms |", times.median(), times.slowest());
    }
    Ok(())
}
