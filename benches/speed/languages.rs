//! An award in Japanese, against one in English.

use anyhow::Result;

use crate::measure::{Samples, table};
use crate::rig::Rig;

const ROUNDS: usize = 40;
const IN_A_ROUND: usize = 250;

/// The locale of the server and its GM, a character's name, and a reason.
const TABLES: [(&str, &str, &str); 2] = [("en-US", "Wolf", "The riddle"), ("ja", "ウォルフ", "謎解き")];

pub async fn japanese_against_english() -> Result<()> {
    let (rig, mut awards) = (Rig::guildscribe().await?, Vec::new());
    let scores = "dexterity:14 agility:13 strength:17 vitality:18 intelligence:10 spirit:13";
    for (locale, name, reason) in TABLES {
        let seat = rig.seat();
        seat.guild.set_locale(locale);
        seat.ok("/campaign create name:Raxia system:sword-world").await?;
        seat.ok(&format!("/character create name:{name} race:Human classes:Fighter 2 {scores}")).await?;
        awards.push((seat, locale, format!("/award xp party:{name} amount:10 reason:{reason} {{n}}")));
    }
    let (mut samples, mut cpu) = (<[Samples; 2]>::default(), [0.0; 2]);
    // In turns, so that whatever else the machine does falls on both alike.
    for _ in 0..ROUNDS {
        for (which, (seat, locale, line)) in awards.iter().enumerate() {
            seat.gm.set_locale(locale);
            let used = rig.usage()?.cpu_ms;
            for _ in 0..IN_A_ROUND {
                samples[which].push(seat.ok(line).await?.elapsed());
            }
            cpu[which] += (rig.usage()?.cpu_ms - used) / (ROUNDS * IN_A_ROUND) as f64;
        }
    }
    table("Japanese against English", &["", "English", "Japanese", "Ratio"]);
    for (what, [english, japanese]) in [("An award, median", samples.map(|it| it.median())), ("CPU for an award", cpu)]
    {
        println!("| {what} | {english:.2} ms | {japanese:.2} ms | {:.2}x |", japanese / english);
    }
    Ok(())
}
