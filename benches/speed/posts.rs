//! What a post costs beside an award, awards under a stream of posts, and memory over a million.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use playground::{Channel, Member};

use crate::campaigns::{self, AWARD, PARTY};
use crate::measure::{Samples, table};
use crate::rig::{Rig, Seat, numbered};

const SERVERS: usize = 100;
const A_SECOND: u32 = 2_000;
const STREAM: Duration = Duration::from_secs(20);
const MILLION: usize = 1_000_000;
const SENTENCE: &str = " The rain had not let up since noon, and the ferryman would take nobody across.";

/// A server whose table pays, and whose six players have posts to spare.
struct Tavern {
    seat: Seat,
    players: Vec<Member>,
    /// A channel with no rate.
    chat: Channel,
}

pub async fn counting() -> Result<()> {
    let rig = Rig::guildscribe().await?;
    // A new session asks for the intent.
    rig.playground.set_message_content(true);
    rig.playground.drop_gateway(false);
    rig.playground.wait_ready().await;
    let mut taverns = Vec::new();
    for _ in 0..SERVERS {
        taverns.push(Tavern::open(&rig).await?);
    }
    against_an_award(&rig, &taverns).await?;
    commands(&taverns[0]).await?;
    a_million(&rig, &taverns).await?;
    ensure!(rig.playground.violations().is_empty(), "a deadline was missed");
    Ok(())
}

async fn against_an_award(rig: &Rig, taverns: &[Tavern]) -> Result<()> {
    let before = rig.usage()?.cpu_ms;
    for _ in 0..5_000 {
        taverns[0].seat.ok(AWARD).await?;
    }
    let award = (rig.usage()?.cpu_ms - before) / 5_000.0;
    table(
        &format!("Posts of 76 words, {A_SECOND} a second over {SERVERS} servers"),
        &["", "CPU", "Of an award's", "Calls to Discord"],
    );
    println!("| An award | {award:.3} ms | | 1 |");
    for (what, counts) in [("A post that is not ours to count", false), ("A counted post", true)] {
        let before = rig.usage()?.cpu_ms;
        let requests = rig.playground.request_count();
        let posts = stream(taverns, counts, &AtomicBool::new(false)).await;
        // The wait lets the bot write its last batches.
        tokio::time::sleep(Duration::from_secs(7)).await;
        let cpu = (rig.usage()?.cpu_ms - before) / posts as f64;
        let calls = rig.playground.request_count() - requests;
        println!("| {what} | {cpu:.3} ms | {:.2} | {calls} |", cpu / award);
        if counts {
            let paid = taverns[0].seat.ok("/posting pay").await?.text();
            ensure!(
                paid.contains(&format!("XP for {} posts", posts.div_ceil(SERVERS))),
                "not all were counted: {paid}"
            );
        }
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
    for _ in 0..1_000 {
        samples.push(seat.ok(AWARD).await?.elapsed());
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    Ok(samples)
}

/// Posts at a steady pace, and gives how many.
async fn stream(taverns: &[Tavern], counts: bool, stop: &AtomicBool) -> usize {
    let start = Instant::now();
    let mut posts = 0;
    while start.elapsed() < STREAM && !stop.load(Ordering::Relaxed) {
        tokio::time::sleep_until((start + Duration::from_secs(1) / A_SECOND * posts as u32).into()).await;
        post(taverns, posts, counts).await;
        posts += 1;
    }
    posts
}

async fn post(taverns: &[Tavern], number: usize, counts: bool) {
    let Tavern { seat, players, chat } = &taverns[number % taverns.len()];
    let player = &players[number / taverns.len() % players.len()];
    let channel = if counts { &seat.channel } else { chat };
    player.say_and_forget(channel, &(numbered("Page{n}") + &SENTENCE.repeat(5))).await;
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
    for number in 1..=MILLION {
        post(taverns, number, true).await;
        if number % (MILLION / 4) == 0 {
            let pace = number as f64 / start.elapsed().as_secs_f64();
            println!("| {number} | {:.0} MiB | {pace:.0} |", rig.usage()?.resident_mib);
        }
    }
    Ok(())
}

impl Tavern {
    async fn open(rig: &Rig) -> Result<Self> {
        let seat = campaigns::new(rig, "sword-world", 6).await?;
        seat.ok("/posting set channel:#table xp:10 per-100-words:20").await?;
        seat.ok("/campaign set setting:posting-daily-posts value:1000").await?;
        let players = PARTY.split(", ").map(|name| seat.guild.member(&format!("Player of {name}"))).collect();
        Ok(Self { chat: seat.guild.channel("chat"), players, seat })
    }
}
