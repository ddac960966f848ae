//! How far a character has come, where the level follows the total.

use crate::discord::views::markdown::dotted;
use crate::record::{Balance, Campaign, Character};
use crate::text::{t, terms};

const BAR: i64 = 10;

/// The level, and a bar to the next.
pub fn progress(campaign: &Campaign, character: &Character) -> Vec<String> {
    let xp = character.xp_total();
    let progress = campaign.settings.levels.progress(xp);
    let (filled, ahead) = match progress.next {
        Some(next) => {
            let filled = (xp - progress.floor) * BAR / (next - progress.floor).max(1);
            (filled, t!(sheet_to_next_level, xp = next - xp, level = progress.level.saturating_add(1)))
        }
        None => (BAR, t!(sheet_top_level)),
    };
    let bar: String = (0..BAR).map(|cell| if cell < filled { '▰' } else { '▱' }).collect();
    vec![
        dotted([t!(sheet_level, level = progress.level), terms::amount(&Balance::XpTotal, xp)]),
        format!("{bar} {ahead}"),
    ]
}

/// The level, the XP and any gold, for a list of characters.
pub fn roster_numbers(campaign: &Campaign, character: &Character) -> String {
    let mut facts = vec![t!(party_numbers, level = campaign.level_of(character), xp = character.xp_total())];
    let gold = character.balances.get(&Balance::Gold);
    if gold.is_positive() {
        facts.push(terms::amount(&Balance::Gold, gold));
    }
    dotted(facts)
}
