//! Rulebooks, traits and items at their limits, each against what a plain campaign costs.

mod comparison;
mod items;
mod largest;
mod paying;
mod reading;
mod traits;

use anyhow::Result;

use crate::campaigns;
use crate::rig::{Rig, Seat};

const SYSTEM: &str = "level-table";

pub async fn at_their_limits() -> Result<()> {
    let rig = Rig::guildscribe().await?;
    let plain = campaigns::new(&rig, SYSTEM, 6).await?;
    paying::awards_and_rewards(&rig, &plain).await?;
    paying::posts(&rig, &plain).await?;
    traits::on_a_full_sheet(&rig, &plain).await?;
    items::in_a_full_pack(&rig).await?;
    items::on_a_full_roster(&rig).await?;
    reading::the_file(&rig).await?;
    reading::many_at_once().await?;
    reading::many_in_one_server().await
}

/// Creates a campaign as [`campaigns::new`] does, and applies a rulebook to it.
async fn under(rig: &Rig, rulebook: &str, characters: usize) -> Result<Seat> {
    let seat = campaigns::new(rig, SYSTEM, characters).await?;
    seat.send(rulebook.into(), "Apply").await?;
    Ok(seat)
}
