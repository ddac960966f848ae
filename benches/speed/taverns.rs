//! Servers whose posts earn, a stream of posts to them, and what one post costs.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use playground::{Channel, Member};

use crate::campaigns::{AWARD, PARTY};
use crate::rig::{Rig, Seat, numbered};
use crate::series::Series;
use crate::sizes::scaled;

pub const SERVERS: usize = 100;
pub const A_SECOND: u32 = 2_000;
/// How many posts a stream has, which is 20 seconds of them.
const STREAM: usize = 40_000;
pub const SENTENCE: &str = " The rain had not let up since noon, and the ferryman would take nobody across.";

/// A server whose table pays, and whose six players have posts to spare.
pub struct Tavern {
    pub seat: Seat,
    pub players: Vec<Member>,
    /// A channel with no rate.
    chat: Channel,
}

pub struct Cost {
    /// The CPU time that one post takes.
    pub cpu_ms: f64,
    /// The calls to Discord that the whole stream makes.
    pub calls: u64,
}

/// Opens all the taverns, each in a new campaign of the party of six.
pub async fn open(rig: &Rig, new_campaign: impl AsyncFn() -> Result<Seat>) -> Result<Vec<Tavern>> {
    rig.allow_message_content().await;
    let mut taverns = Vec::new();
    for _ in 0..scaled(SERVERS) {
        let seat = new_campaign().await?;
        seat.ok("/posting set channel:#table xp:10 per-100-words:20").await?;
        seat.ok("/campaign set setting:posting-daily-posts value:1000").await?;
        let players = PARTY.split(", ").map(|name| seat.player_of(name)).collect();
        taverns.push(Tavern { chat: seat.guild.channel("chat"), players, seat });
    }
    rig.settle().await;
    Ok(taverns)
}

/// The CPU time of an award, which a post's is set against.
pub async fn cpu_of_an_award(rig: &Rig, seat: &Seat) -> Result<f64> {
    let mut awards = Series::default();
    awards.round(rig, seat, AWARD, scaled(5_000)).await?;
    Ok(awards.cpu_ms())
}

/// Measures a stream of posts. If they are to count, it checks that they did.
pub async fn cost_of_a_post(rig: &Rig, taverns: &[Tavern], counts: bool) -> Result<Cost> {
    let before = rig.usage()?.cpu_ms;
    let requests = rig.playground.request_count();
    let posts = stream(taverns, counts, &AtomicBool::new(false)).await;
    // The wait lets the bot write its last batches.
    tokio::time::sleep(Duration::from_secs(7)).await;
    let cpu_ms = (rig.usage()?.cpu_ms - before) / posts as f64;
    let calls = rig.playground.request_count() - requests;
    if counts {
        let paid = taverns[0].seat.ok("/posting pay").await?.text();
        ensure!(paid.contains(&format!("for {} posts", posts.div_ceil(taverns.len()))), "not all were counted: {paid}");
    }
    Ok(Cost { cpu_ms, calls })
}

/// Posts at a steady pace, and gives how many.
pub async fn stream(taverns: &[Tavern], counts: bool, stop: &AtomicBool) -> usize {
    let start = Instant::now();
    let mut posts = 0;
    while posts < scaled(STREAM) && !stop.load(Ordering::Relaxed) {
        tokio::time::sleep_until((start + Duration::from_secs(1) / A_SECOND * posts as u32).into()).await;
        post(taverns, posts, counts).await;
        posts += 1;
    }
    posts
}

pub async fn post(taverns: &[Tavern], number: usize, counts: bool) {
    let Tavern { seat, players, chat } = &taverns[number % taverns.len()];
    let player = &players[number / taverns.len() % players.len()];
    let channel = if counts { &seat.channel } else { chat };
    player.say_and_forget(channel, &(numbered("Page{n}") + &SENTENCE.repeat(5))).await;
}
