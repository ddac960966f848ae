//! An award against the floor, and one process under many servers.

use anyhow::Result;
use futures::{StreamExt, TryStreamExt, stream};

use crate::campaigns::{self, AWARD, PARTY};
use crate::measure::{Samples, table};
use crate::rig::{Rig, Seat};

const ROUNDS: usize = 20;
const IN_A_ROUND: usize = 500;
const SERVERS: usize = 2_500;

pub async fn against_the_floor() -> Result<()> {
    let (floor, ours) = (Rig::floor().await?, Rig::guildscribe().await?);
    let (bare, seat) = (floor.seat(), campaigns::new(&ours, "sword-world", 6).await?);
    let end = format!("/session-end goal:true party:{PARTY} gold:100 shards:3 title:Tale {{n}}");
    let (mut samples, mut cpu, mut calls) = (<[Samples; 3]>::default(), [0.0; 3], 0);
    // In turns, so that whatever else the machine does falls on all alike.
    for _ in 0..ROUNDS {
        for (which, (rig, seat, line)) in
            [(&floor, &bare, AWARD), (&ours, &seat, AWARD), (&ours, &seat, &end)].into_iter().enumerate()
        {
            let (used, requests) = (rig.usage()?.cpu_ms, rig.playground.request_count());
            for _ in 0..IN_A_ROUND {
                samples[which].push(seat.ok(line).await?.elapsed());
            }
            cpu[which] += (rig.usage()?.cpu_ms - used) / (ROUNDS * IN_A_ROUND) as f64;
            calls += if which == 1 { rig.playground.request_count() - requests } else { 0 };
        }
    }
    let [bare, award, end] = &samples;
    table("Against the floor", &["", "Floor", "Guildscribe", "Ratio"]);
    let row =
        |what, floor: f64, ours: f64| println!("| {what} | {floor:.2} ms | {ours:.2} ms | {:.1}x |", ours / floor);
    row("An award, median", bare.median(), award.median());
    row("An award, 99th percentile", bare.percentile(99), award.percentile(99));
    row("CPU for an award", cpu[0], cpu[1]);
    row("`/session-end` for 6, median", bare.median(), end.median());
    println!("| Calls to Discord for an award | 1 | {} | |", calls as f64 / award.len() as f64);

    let early = ours.usage()?.resident_mib;
    campaigns::age(&seat, "sword-world", 6, 60_000).await?;
    println!("| Memory after 20,000 commands | {:.0} MiB | {early:.0} MiB | |", floor.usage()?.resident_mib);
    println!("| Memory after 80,000 | | {:.0} MiB | |", ours.usage()?.resident_mib);
    Ok(())
}

pub async fn many_servers() -> Result<()> {
    let rig = Rig::guildscribe().await?;
    let seats: Vec<Seat> = (0..SERVERS).map(|_| rig.seat()).collect();
    table(
        &format!("{SERVERS} servers, 32 commands at a time"),
        &["", "Median", "Slowest", "Most descriptors", "Peak memory"],
    );
    let steps = [
        ("Creating each server's file", "/campaign create name:Raxia system:rolemaster"),
        ("A character in each", "/character create name:Wolf"),
        ("An award in each, from a closed file", AWARD),
    ];
    for (what, line) in steps {
        let (mut samples, mut descriptors) = (Samples::default(), 0);
        let mut replies = stream::iter(&seats).map(|seat| seat.ok(line)).buffer_unordered(32);
        while let Some(reply) = replies.try_next().await? {
            samples.push(reply.elapsed());
            if samples.len() % 25 == 0 {
                descriptors = descriptors.max(rig.usage()?.descriptors);
            }
        }
        let (median, slowest, memory) = (samples.median(), samples.percentile(100), rig.usage()?.peak_mib);
        println!("| {what} | {median:.0} ms | {slowest:.0} ms | {descriptors} | {memory:.0} MiB |");
    }
    anyhow::ensure!(rig.playground.violations().is_empty(), "a deadline was missed");
    Ok(())
}
