//! An award in Japanese, against one in English.

use anyhow::Result;

use crate::measure::table;
use crate::rig::Rig;
use crate::series::Series;
use crate::sizes::scaled;

const ROUNDS: usize = 40;
const IN_A_ROUND: usize = 250;

/// The locale of the server and its GM, a character's name, and a reason.
const TABLES: [(&str, &str, &str); 2] = [("en-US", "Wolf", "The riddle"), ("ja", "ウォルフ", "謎解き")];

pub async fn japanese_against_english() -> Result<()> {
    let rig = Rig::guildscribe().await?;
    let mut awards = Vec::new();
    let scores = "dexterity:14 agility:13 strength:17 vitality:18 intelligence:10 spirit:13";
    for (locale, name, reason) in TABLES {
        let seat = rig.seat();
        seat.guild.set_locale(locale);
        seat.ok("/campaign create name:Raxia system:sword-world").await?;
        seat.ok(&format!("/character create name:{name} race:Human classes:Fighter 2 {scores}")).await?;
        awards.push((seat, locale, format!("/award xp party:{name} amount:10 reason:{reason} {{n}}")));
    }
    rig.settle().await;
    let mut both = <[Series; 2]>::default();
    // They take turns, so that whatever else the machine does falls on both alike.
    for _ in 0..scaled(ROUNDS) {
        for (series, (seat, locale, line)) in both.iter_mut().zip(&awards) {
            seat.gm.set_locale(locale);
            series.round(&rig, seat, line, IN_A_ROUND).await?;
        }
    }
    table("Japanese against English", &["", "English", "Japanese", "Ratio"]);
    let medians = both.each_ref().map(|it| it.times.median());
    let cpu = both.each_ref().map(Series::cpu_ms);
    for (what, [english, japanese]) in [("An award, median", medians), ("CPU for an award", cpu)] {
        println!("| {what} | {english:.2} ms | {japanese:.2} ms | {:.2}x |", japanese / english);
    }
    Ok(())
}
