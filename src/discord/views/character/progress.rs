//! How far a character has come, where the level follows the total.

use crate::discord::views::markdown::dotted;
use crate::record::{Balance, Campaign, Character};
use crate::text::{t, terms};

const BAR: i64 = 10;

/// The level and a bar to the next, where there are levels, and the XP that is left to spend, where there is such.
pub fn progress(campaign: &Campaign, character: &Character) -> Vec<String> {
    let mut lines = if campaign.has_levels() { level_and_bar(campaign, character) } else { Vec::new() };
    if campaign.spends_xp() {
        lines.push(t!(sheet_xp_to_spend, unspent = character.xp_unspent(), total = character.xp_total()));
    } else if !campaign.has_levels() && character.xp_total() > 0 {
        lines.push(terms::amount(&Balance::XpTotal, character.xp_total()));
    }
    lines
}

/// A character's level and total XP, or only that XP where there are no levels.
pub fn standing(campaign: &Campaign, character: &Character) -> String {
    if campaign.has_levels() {
        t!(party_numbers, level = campaign.level_of(character), xp = character.xp_total())
    } else {
        terms::amount(&Balance::XpTotal, character.xp_total())
    }
}

fn level_and_bar(campaign: &Campaign, character: &Character) -> Vec<String> {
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
    let mut facts = vec![standing(campaign, character)];
    if campaign.spends_xp() {
        facts.push(t!(party_unspent, xp = character.xp_unspent()));
    }
    let gold = character.balances.get(&Balance::Gold);
    if gold.is_positive() {
        facts.push(terms::amount(&Balance::Gold, gold));
    }
    dotted(facts)
}
