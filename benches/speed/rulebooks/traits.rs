//! A character with as many traits as one may have.

use anyhow::Result;
use itertools::Itertools;

use super::comparison::{self, FEW_ROUNDS, MANY_ROUNDS, compare};
use super::{largest, under};
use crate::campaigns::AWARD;
use crate::measure::Samples;
use crate::rig::{Rig, Seat};
use crate::script::Script;
use crate::sizes::scaled;

/// The most traits that a character has.
const TRAITS: usize = 200;

/// A rulebook of an everyday size, with the open group that the largest has.
const SMALL_RULEBOOK: &str = r#"
spend-xp = true

[traits.Skill]
price = 1
check = "d100 <= rating"
improve-if = "d100 > min(rating, 95)"
improve-by = "1d10"
"#;

const END: &str = "~/session-end party:Sage title:Tale {n}";

/// What is set against an award. Sage has the traits.
const COMMANDS: [(&str, &[&str]); 4] = [
    ("`/raise` of a trait", &["Sage: /raise trait:Art 150th"]),
    ("`/raise`, for its menu", &["Sage: /raise"]),
    ("`/grow`, of one roll", &["~Sage: /mark trait:Art 199th", END, "Sage: /grow"]),
    ("`/sheet`", &["Sage: /sheet"]),
];

/// What is set against the autocomplete of a character's name.
const COMPLETIONS: [(&str, &str); 2] = [
    ("Autocomplete of a trait, against a name's", "Sage: /raise trait:?"),
    ("Likewise, from the middle of its name", "Sage: /raise trait:99th?"),
];

pub async fn on_a_full_sheet(rig: &Rig, plain: &Seat) -> Result<()> {
    for (size, rulebook) in [("a small", SMALL_RULEBOOK), ("the largest", &largest::text(0))] {
        let seat = under(rig, rulebook, 6).await?;
        let traits = names().map(|name| format!("Skill: {name} 5")).join(", ");
        let create = format!("/character create name:Sage xp:100000 traits:{traits}");
        seat.run_as(&seat.player_of("Sage"), &create).await?;

        comparison::start(&format!("With 200 traits, under {size} rulebook"), "An award with no rulebook", "This");
        for (what, steps) in COMMANDS {
            compare(what, [Script::new(plain, &[AWARD]), Script::new(&seat, steps)], MANY_ROUNDS, Some(2.0)).await?;
        }
        comparison::row("`/grow`, of 200 rolls", growing_all(&seat, plain).await?, None);
        for (what, step) in COMPLETIONS {
            let scripts = [Script::new(plain, &["Wolf: /sheet character:?"]), Script::new(&seat, &[step])];
            compare(what, scripts, MANY_ROUNDS, Some(1.5)).await?;
        }
    }
    Ok(())
}

/// The medians of an award, and of a `/grow` after every trait has been marked.
async fn growing_all(seat: &Seat, plain: &Seat) -> Result<[f64; 2]> {
    let [mut awards, mut rolls] = <[Samples; 2]>::default();
    for _ in 0..scaled(FEW_ROUNDS) {
        for name in names() {
            seat.ok(&format!("/mark character:Sage trait:{name}")).await?;
        }
        seat.ok(END.trim_start_matches('~')).await?;
        rolls.push(seat.ok("/grow character:Sage").await?.elapsed());
        awards.push(plain.ok(AWARD).await?.elapsed());
    }
    Ok([awards.median(), rolls.median()])
}

fn names() -> impl Iterator<Item = String> {
    (0..TRAITS).map(|number| format!("Art {number}th"))
}
