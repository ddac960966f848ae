//! Every command, button and autocomplete, in a new campaign and in one of 100,000 entries and 2,000 characters.

mod coverage;
mod scripts;
mod uploads;

use anyhow::Result;

use crate::campaigns;
use crate::measure::table;
use crate::rig::Rig;
use crate::script::{Script, in_turns};
use crate::sizes::scaled;

const ROUNDS: usize = 150;
/// The size of the large campaign. It is one short of the limit, so that `/character create` has room.
const CHARACTERS: usize = campaigns::MOST_CHARACTERS - 1;
const ENTRIES: usize = 100_000;

pub async fn small_and_large() -> Result<()> {
    let rig = Rig::guildscribe().await?;
    coverage::check(&rig.seat().guild)?;
    for (system, parts) in scripts::SCRIPTS {
        let seats = [campaigns::new(&rig, system, 6).await?, campaigns::new(&rig, system, CHARACTERS).await?];
        campaigns::age(&seats[1], system, CHARACTERS, scaled(ENTRIES)).await?;
        let mut scripts = seats.map(|seat| Script::new(&seat, &parts.concat()).with_files(uploads::all()));
        in_turns(&mut scripts, scaled(ROUNDS)).await?;
        table(&format!("Everyday use, {system}: median"), &["", "New", "100,000 entries", "Ratio"]);
        for ((step, small), (_, large)) in scripts[0].medians().zip(scripts[1].medians()) {
            println!("| `{step}` | {small:.2} ms | {large:.2} ms | {:.1}x |", large / small);
        }
    }
    Ok(())
}
