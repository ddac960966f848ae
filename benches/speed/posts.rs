//! What a post costs beside an award, awards under a stream of posts, and memory over a million.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::campaigns::{self, AWARD};
use crate::measure::{Samples, table};
use crate::rig::{Rig, Seat, numbered};
use crate::sizes::scaled;
use crate::taverns::{self, A_SECOND, Cost, SENTENCE, SERVERS, Tavern, cost_of_a_post, cpu_of_an_award, post, stream};

const MILLION: usize = 1_000_000;

pub async fn counting() -> Result<()> {
    let rig = Rig::guildscribe().await?;
    let taverns = taverns::open(&rig, async || campaigns::new(&rig, "sword-world", 6).await).await?;
    against_an_award(&rig, &taverns).await?;
    commands(&taverns[0]).await?;
    a_million(&rig, &taverns).await?;
    ensure!(rig.playground.violations().is_empty(), "a deadline was missed");
    Ok(())
}

async fn against_an_award(rig: &Rig, taverns: &[Tavern]) -> Result<()> {
    let award = cpu_of_an_award(rig, &taverns[0].seat).await?;
    table(
        &format!("Posts of 76 words, {A_SECOND} a second over {SERVERS} servers"),
        &["", "CPU", "Of an award's", "Calls to Discord"],
    );
    println!("| An award | {award:.3} ms | | 1 |");
    for (what, counts) in [("A post that is not ours to count", false), ("A counted post", true)] {
        let Cost { cpu_ms, calls } = cost_of_a_post(rig, taverns, counts).await?;
        println!("| {what} | {cpu_ms:.3} ms | {:.2} | {calls} |", cpu_ms / award);
    }

    let quiet = paced_awards(&taverns[0].seat).await?;
    let stop = AtomicBool::new(false);
    let awards = async {
        let samples = paced_awards(&taverns[0].seat).await?;
        stop.store(true, Ordering::Relaxed);
        anyhow::Ok(samples)
    };
    let (busy, _) = tokio::join!(awards, stream(taverns, true, &stop));
    let busy = busy?;
    table("An award among those posts", &["", "With no posts", "With posts", "Ratio"]);
    for (what, percent) in [("Median", 50), ("99th percentile", 99)] {
        let quiet = quiet.percentile(percent);
        let busy = busy.percentile(percent);
        println!("| {what} | {quiet:.2} ms | {busy:.2} ms | {:.1}x |", busy / quiet);
    }
    Ok(())
}

async fn paced_awards(seat: &Seat) -> Result<Samples> {
    let mut samples = Samples::default();
    for _ in 0..scaled(1_000) {
        samples.push(seat.ok(AWARD).await?.elapsed());
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    Ok(samples)
}

async fn commands(Tavern { seat, players, .. }: &Tavern) -> Result<()> {
    table("Posting's commands, each just after a post", &["", "Median"]);
    seat.ok("/session-start party:all").await?;
    let lines = [
        "/posting set channel:#chat xp:{n}",
        "/posting show",
        "/posting pay",
        "/waiting",
        "/away days:{n}",
        "Award XP",
    ];
    for line in lines {
        let mut samples = Samples::default();
        for round in 1..=100 {
            let post = players[round % players.len()].say(&seat.channel, &(numbered("Page{n}") + SENTENCE));
            let start = Instant::now();
            match line {
                "Award XP" => {
                    let form = seat.gm.use_app(line, &post).await?.form().expect("a form opens");
                    ensure!(!seat.gm.submit(&form, &[("XP", "5")]).await?.is_private(), "it was refused");
                }
                "/posting show" => {
                    seat.run(line).await?;
                }
                _ => {
                    seat.ok(&line.replace("{n}", &round.to_string())).await?;
                }
            }
            samples.push(start.elapsed());
        }
        println!(
            "| `{}` | {:.2} ms |",
            line.split(" channel:").next().unwrap_or(line).trim_end_matches(" days:{n}"),
            samples.median()
        );
    }
    Ok(())
}

/// Sends a million posts, as fast as the bot takes them, and with the usual daily limit.
async fn a_million(rig: &Rig, taverns: &[Tavern]) -> Result<()> {
    for Tavern { seat, .. } in taverns {
        seat.ok("/campaign set setting:posting-daily-posts value:10").await?;
    }
    table("A million posts", &["After", "Memory", "Posts a second"]);
    let start = Instant::now();
    let posts = scaled(MILLION);
    for number in 1..=posts {
        post(taverns, number, true).await;
        if number % (posts / 4) == 0 {
            let pace = number as f64 / start.elapsed().as_secs_f64();
            println!("| {number} | {:.0} MiB | {pace:.0} |", rig.usage()?.resident_mib);
        }
    }
    Ok(())
}
