//! An award against the floor.

use anyhow::Result;

use crate::campaigns::{self, AWARD, PARTY};
use crate::measure::{Samples, table};
use crate::rig::Rig;

const ROUNDS: usize = 20;
const IN_A_ROUND: usize = 500;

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
