//! Items at their limits: on one character, and over a whole roster.

use anyhow::Result;
use itertools::Itertools;

use super::SYSTEM;
use super::comparison::{self, MANY_ROUNDS, compare};
use crate::campaigns::{self, AWARD, MOST_CHARACTERS};
use crate::rig::{Rig, Seat};
use crate::script::Script;

/// The most kinds of item that a character holds.
const ITEMS: usize = 200;

const ON_ONE_CHARACTER: [&str; 7] = [
    AWARD,
    "/award item party:Wolf item:Relic 0 reason:Find {n}",
    "Wolf: /item use item:Relic 0",
    "Wolf: /item use item:?",
    "Wolf: /item use item:ic 0?",
    "Wolf: /sheet",
    "/item find item:Relic",
];

/// Every character has a rope, and only Wolf has a crown.
const OVER_THE_ROSTER: [&str; 6] = [
    "/item find item:Crown",
    "/item find item:Rope",
    "Mira: /item buy item:?",
    "Mira: /item buy item:Cro?",
    "Mira: /item buy item:rown?",
    "/award item party:Wolf item:Crown reason:Find {n}",
];

pub async fn in_a_full_pack(rig: &Rig) -> Result<()> {
    let with_kinds = async |kinds| holding(rig, 1, |_| (0..kinds).map(|it| format!("Relic {it}")).join("; ")).await;
    let seats = [with_kinds(1).await?, with_kinds(ITEMS).await?];
    comparison::start("A character's items", "One kind", "200 kinds");
    compare_each(&seats, &ON_ONE_CHARACTER).await
}

pub async fn on_a_full_roster(rig: &Rig) -> Result<()> {
    let items = |number| match number {
        0 => "Rope; Crown".to_owned(),
        _ => format!("Rope; {}", (0..10).map(|kind| format!("Relic {number}-{kind}")).join("; ")),
    };
    let seats = [holding(rig, 6, items).await?, holding(rig, MOST_CHARACTERS, items).await?];
    comparison::start("A roster's items, ten of each character's own", "6 characters", "2,000 characters");
    compare_each(&seats, &OVER_THE_ROSTER).await
}

async fn compare_each(seats: &[Seat; 2], steps: &[&'static str]) -> Result<()> {
    for &step in steps {
        let scripts = seats.each_ref().map(|seat| Script::new(seat, &[step]));
        compare(&format!("`{step}`"), scripts, MANY_ROUNDS, None).await?;
    }
    Ok(())
}

/// Creates a campaign whose characters hold items. `items` gives the list of each, by their number.
async fn holding(rig: &Rig, characters: usize, items: impl Fn(usize) -> String) -> Result<Seat> {
    let seat = campaigns::empty(rig, SYSTEM).await?;
    let row = |number| {
        let name = campaigns::name(number);
        format!("{name},{},{}\n", seat.player_of(&name).id(), items(number))
    };
    seat.import(format!("name,player,items\n{}", (0..characters).map(row).join("")).into_bytes()).await?;
    Ok(seat)
}
