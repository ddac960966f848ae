//! Tables in which each row sets one time against another.

use anyhow::Result;

use crate::measure::table;
use crate::script::{Script, in_turns};
use crate::sizes::scaled;

/// Rounds for a script that takes milliseconds, and for one that takes far longer.
pub const MANY_ROUNDS: usize = 1_000;
pub const FEW_ROUNDS: usize = 60;

/// Starts a table. `usual` and `measured` head its two columns of times.
pub fn start(title: &str, usual: &str, measured: &str) {
    table(title, &["", usual, measured, "Ratio", "Target"]);
}

/// Plays the usual script and the measured one in turns, and prints a row. A time is the sum of a script's medians.
pub async fn compare(what: &str, mut scripts: [Script; 2], rounds: usize, target: Option<f64>) -> Result<()> {
    in_turns(&mut scripts, scaled(rounds)).await?;
    row(what, scripts.map(|script| script.medians().map(|(_, median)| median).sum()), target);
    Ok(())
}

/// Prints a row of two times. `target` is the highest ratio that is aimed for.
pub fn row(what: &str, [usual, measured]: [f64; 2], target: Option<f64>) {
    let ratio = measured / usual;
    let target = match target {
        Some(most) if ratio <= most => format!("{most}x, met"),
        Some(most) => format!("{most}x, **missed**"),
        None => String::new(),
    };
    println!("| {what} | {usual:.2} ms | {measured:.2} ms | {ratio:.2}x | {target} |");
}
