//! Sword World's own entries in words.

use itertools::Itertools;
use rules::sword_world::Ability;

use super::creation;
use crate::discord::views::entry::headline::arrival;
use crate::discord::views::markdown::{listed, wrap};
use crate::record::Entry;
use crate::record::games::sword_world::{AdventurerChange, SwordWorldEvent};
use crate::text::games::sword_world::{class_level, marked_feat, marked_language, marked_lesson};
use crate::text::terms::slug;
use crate::text::{any_of, commas, number, t, word};

/// What an entry was, in one line of plain text.
pub fn headline(event: &SwordWorldEvent, entry: &Entry, who: &str) -> String {
    use SwordWorldEvent::*;
    match event {
        CharacterRolled { name, .. } => {
            t!(entry_character_rolled, who = name.clone().unwrap_or_else(|| t!(term_deleted)))
        }
        SetChosen { .. } => arrival(entry, who),
        SpentOnSheet => t!(entry_updated, who),
        Banked { action, amount } => t!(entry_banked, who, action = slug(*action), amount),
        GrowthRolled { between: [ability, other] } if ability == other => t!(entry_grows, who, ability),
        GrowthRolled { .. } => t!(entry_growth_rolled, who),
        GrewByPreference { .. } => t!(entry_grew_by_preference, who, rolls = entry.dice.len() / 2),
        Claimed => t!(entry_claimed, who, shards = t!(term_shards, count = entry.dice.len())),
        Bought { .. } | FeatTaken { .. } | GrowthChosen { .. } | Learned { .. } | RankBought => {
            entry.adventurer_changes().find_map(|change| milestone(change, who)).unwrap_or_else(|| t!(entry_other, who))
        }
    }
}

/// The lines of markdown that say what a headline leaves out.
pub fn details(event: &SwordWorldEvent, dice: &[u32]) -> Vec<String> {
    use SwordWorldEvent::*;
    match event {
        Bought { prices } => vec![t!(detail_paid, prices = prices.iter().map(number).join(" + "))],
        FeatTaken { forced: true } | Learned { forced: true } => vec![t!(detail_forced)],
        SpentOnSheet => vec![t!(detail_spent_on_sheet)],
        Claimed => sum_of(dice),
        GrowthRolled { between } | GrowthChosen { between } => {
            let offer = if between[0] == between[1] { t!(detail_double) } else { any_of(between.map(word)) };
            vec![t!(detail_growth_dice, one = between[0].die(), other = between[1].die(), offer)]
        }
        GrewByPreference { prefer } => preferences(prefer, dice),
        CharacterRolled { rolled, .. } => [creation::rolled(rolled, dice), faces(dice)].concat(),
        FeatTaken { .. } | Learned { .. } | SetChosen { .. } | RankBought | Banked { .. } => Vec::new(),
    }
}

/// Whether the announcement pings the players of its characters, other than whoever took the step.
pub fn pings_other_players(event: &SwordWorldEvent) -> bool {
    use SwordWorldEvent::*;
    match event {
        Claimed | GrowthRolled { .. } | GrewByPreference { .. } | Banked { .. } => true,
        CharacterRolled { .. } | SetChosen { .. } | Bought { .. } | FeatTaken { .. } => false,
        GrowthChosen { .. } | Learned { .. } | RankBought | SpentOnSheet => false,
    }
}

/// Whether `/character edit` can do what an undo of it would.
pub fn can_be_edited_away(event: &SwordWorldEvent) -> bool {
    matches!(
        event,
        SwordWorldEvent::FeatTaken { .. } | SwordWorldEvent::Learned { .. } | SwordWorldEvent::Bought { .. }
    )
}

/// The headline of an event that is best told by its main change, if this is that change.
fn milestone(change: &AdventurerChange, who: &str) -> Option<String> {
    use AdventurerChange as C;
    Some(match change {
        C::Class { class, from: 0, to: 1 } => t!(entry_starts_class, who, class),
        C::Class { class, to, .. } => t!(entry_reaches, who, level = class_level(*class, *to)),
        C::FeatGained { feat } => t!(entry_learns, who, it = marked_feat(&feat.name)),
        C::TechniqueGained { technique } => t!(entry_learns, who, it = marked_lesson(&technique.name)),
        C::LanguageGained { language } => t!(entry_learns, who, it = marked_language(language)),
        C::Rank { to: Some(rank), .. } => t!(entry_rank, who, rank),
        C::Ability { ability, .. } => t!(entry_grows, who, ability),
        _ => return None,
    })
}

fn preferences(prefer: &[Ability], dice: &[u32]) -> Vec<String> {
    let pairs = dice.iter().tuples().map(|(one, other)| format!("({one}, {other})"));
    let mut lines = wrap(pairs, " ", |pairs| format!("🎲 {pairs}"));
    if !prefer.is_empty() {
        lines.push(t!(detail_preferring, abilities = commas(prefer.iter().map(word))));
    }
    lines
}

fn faces(dice: &[u32]) -> Vec<String> {
    listed(dice.iter().map(u32::to_string), |faces| format!("-# 🎲 {faces}"))
}

fn sum_of(dice: &[u32]) -> Vec<String> {
    let mut faces = dice.iter().map(u32::to_string).collect_vec();
    if let [_, .., last] = faces.as_mut_slice() {
        *last += &format!(" = **{}**", number(dice.iter().sum::<u32>()));
    }
    wrap(faces, " + ", |sum| format!("🎲 {sum}"))
}
