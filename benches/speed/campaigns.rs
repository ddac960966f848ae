//! Campaigns to measure, all made through the bot's own commands.

use std::fmt::Write;

use anyhow::Result;
use futures::{StreamExt, TryStreamExt, stream};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::rig::{Rig, Seat};

/// The most characters that a campaign has.
pub const MOST_CHARACTERS: usize = 2_000;
pub const PARTY: &str = "Wolf, Mira, Bran, Sera, Odo, Pip";
pub const AWARD: &str = "/award xp party:Wolf amount:10 reason:Deed {n}";

/// Creates a campaign with the party of six, and as many others as make `characters`. Each has a player of their own.
pub async fn new(rig: &Rig, system: &str, characters: usize) -> Result<Seat> {
    let seat = empty(rig, system).await?;
    seat.import(roster(&seat, characters)).await?;
    Ok(seat)
}

/// Creates a campaign with no characters, in a new server.
pub async fn empty(rig: &Rig, system: &str) -> Result<Seat> {
    let seat = rig.seat();
    seat.ok(&format!("/campaign create name:Raxia system:{system}")).await?;
    Ok(seat)
}

pub fn roster(seat: &Seat, characters: usize) -> Vec<u8> {
    let mut roster =
        "name,player,race,dexterity,agility,strength,vitality,intelligence,spirit,classes,feats,xp\n".to_owned();
    for number in 0..characters {
        let name = name(number);
        let player = seat.player_of(&name).id();
        writeln!(roster, "{name},{player},Human,14,13,17,18,10,13,\"Fighter 2, Scout 1\",Cover,0")
            .expect("a string takes any text");
    }
    roster.into_bytes()
}

/// Adds entries of the kinds that fill a long campaign. One in ten names Wolf, and the rest anyone.
pub async fn age(seat: &Seat, system: &str, characters: usize, entries: usize) -> Result<()> {
    let mut random = StdRng::seed_from_u64(entries as u64);
    let lines = (0..entries).map(|_| {
        let mut anyone = || name(if random.random_ratio(1, 10) { 0 } else { random.random_range(0..characters) });
        let one = anyone();
        let two = anyone();
        let three = anyone();
        match (system, random.random_range(0..10)) {
            ("sword-world", 0) => {
                format!("/session-end goal:true party:{one}, {two}, {three} gold:50 title:Tale {{n}}")
            }
            ("sword-world", 1..=3) => format!("/award gold party:{one} amount:25 reason:Find {{n}}"),
            ("sword-world", 5) if one != "Wolf" => format!("/award shards party:{one} amount:2 reason:Hoard {{n}}"),
            ("sword-world", 4) => format!(
                "/character edit character:{one} field:hp-bonus value:{} reason:Ring",
                random.random_range(1..9999)
            ),
            (_, 0) => format!("/session-end party:{one}, {two}, {three} xp:20 title:Tale {{n}}"),
            _ => format!("/award xp party:{one} amount:5 reason:Deed {{n}}"),
        }
    });
    stream::iter(lines)
        .map(|line| async move {
            seat.run(&line).await?;
            Ok(())
        })
        .buffer_unordered(4)
        .try_collect()
        .await
}

pub fn name(number: usize) -> String {
    const SYLLABLES: [&str; 13] = ["al", "be", "cor", "dun", "el", "fa", "gri", "hal", "ith", "jo", "ka", "lun", "mor"];
    let syllable = |place: u32| SYLLABLES[number / 13usize.pow(place) % 13];
    PARTY.split(", ").nth(number).map_or_else(|| (0..3).map(syllable).collect(), str::to_owned)
}
