//! Each of an adventurer's numbers that moved, as `old → new`.

use rules::sword_world::{DANCER_SLOT, Edition, Rank, SEASONED, title};

use super::card::growth_count;
use crate::discord::views::markdown::{arrow, escape};
use crate::record::games::sword_world::{AdventurerChange, SwordWorldEvent};
use crate::record::{Amount, Balance, Event};
use crate::text::games::sword_world::{editions, marked_feat, marked_language, marked_lesson, race_name};
use crate::text::{any_of, t, terms, word};

/// A change to a balance in words, or None where a note says it.
pub fn of_balance(event: &Event, balance: &Balance, from: Amount, to: Amount) -> Option<String> {
    Some(match balance {
        Balance::XpTotal => arrow(t!(label_total_xp), from, to),
        Balance::GrowthRolls => arrow(t!(label_growth_rolls), from, to),
        Balance::Reputation if editions()[0] == Edition::V2_0 => {
            fame(arrow(balance, from, to), from.units(), to.units())
        }
        // A fresh announcement adds what is left to spend.
        Balance::ReputationSpent if matches!(event, Event::Spent { .. }) => return None,
        Balance::ReputationSpent if event.sword_world() == Some(&SwordWorldEvent::RankBought) => {
            t!(change_paid, price = terms::amount(&Balance::Reputation, to - from))
        }
        _ => arrow(escape(&word(balance)), from, to),
    })
}

/// A change to a sheet in words, or None where the headline has said it.
pub fn of_sheet(event: &Event, change: &AdventurerChange) -> Option<String> {
    use AdventurerChange as C;
    let is_undo = matches!(event, Event::Undid { .. });
    let is_learned = matches!(event.sword_world(), Some(SwordWorldEvent::Learned { .. }));
    let is_from_a_file = *event == Event::Updated || event.sword_world() == Some(&SwordWorldEvent::SpentOnSheet);
    let is_by_the_rules =
        matches!(event.sword_world(), Some(SwordWorldEvent::FeatTaken { .. } | SwordWorldEvent::SpentOnSheet));
    let race = |race: &Option<String>| race.as_deref().map_or_else(|| t!(term_none), |it| escape(&race_name(it)));
    let rank = |rank: &Option<Rank>| rank.map_or_else(|| t!(term_none), word);
    Some(match change {
        C::Race { from, to } => arrow(t!(label_race), race(from), race(to)),
        C::Class { class, from, to } => arrow(class, from, to),
        C::Ability { ability, from, to } => arrow(ability, from, to),
        C::ItemBonus { ability, from, to } => arrow(t!(label_item_bonus, ability), from, to),
        C::HpBonus { from, to } => arrow(t!(label_hp_bonus), from, to),
        C::MpBonus { from, to } => arrow(t!(label_mp_bonus), from, to),
        C::Rank { from, to } => arrow(t!(label_rank), rank(from), rank(to)),
        C::GrowthCount { from, to } if from.total == to.total => growth_count(to),
        C::GrowthCount { from, to } => arrow(t!(label_growth_count), from.total, to.total),
        C::Soulscars { from, to } => arrow(t!(label_soulscars), from, to),
        C::FeatLost { feat, .. } if is_by_the_rules => t!(change_replaces, it = escape(&marked_feat(&feat.name))),
        C::FeatLost { feat, .. } => t!(change_loses, it = escape(&marked_feat(&feat.name))),
        C::FeatGained { feat } => match (event.sword_world(), feat.slot) {
            (Some(SwordWorldEvent::FeatTaken { .. }), Some(DANCER_SLOT)) => t!(change_fills_dancer_slot),
            (Some(SwordWorldEvent::FeatTaken { .. }), Some(level)) => t!(change_fills_slot, level),
            _ => t!(change_gains, it = escape(&marked_feat(&feat.name))),
        },
        C::TechniqueLost { technique, .. } => t!(change_loses, it = escape(&marked_lesson(&technique.name))),
        C::TechniqueGained { technique } if is_learned => t!(change_taught_by, class = technique.class?),
        C::TechniqueGained { technique } => t!(change_gains, it = escape(&marked_lesson(&technique.name))),
        C::LanguageLost { language, .. } => t!(change_loses, it = escape(&marked_language(language))),
        C::LanguageGained { .. } if is_learned => return None,
        C::LanguageGained { language } => t!(change_gains, it = escape(&marked_language(language))),
        C::ChoiceOpened { choice } if is_undo => t!(change_chooses_again, abilities = any_of(choice.between.map(word))),
        C::ChoiceOpened { choice } if matches!(event.sword_world(), Some(SwordWorldEvent::GrewByPreference { .. })) => {
            t!(change_left_open, abilities = any_of(choice.between.map(word)))
        }
        C::ChoiceClosed { choice } if is_from_a_file => {
            t!(change_choice_used, abilities = any_of(choice.between.map(word)))
        }
        C::FailureNoted { failure } => t!(change_failure_waits, xp = failure.xp()),
        C::FailureCleared { failure } if is_undo => t!(change_failure_gone, xp = failure.xp()),
        C::ChoiceOpened { .. } | C::ChoiceClosed { .. } | C::FailureCleared { .. } => return None,
    })
}

/// Adds a word to reputation that has reached a new title, which only 2.0 has.
fn fame(change: String, from: i64, to: i64) -> String {
    if from < SEASONED && to >= SEASONED {
        t!(change_seasoned, change)
    } else if to > from && title(to) != title(from) {
        t!(change_new_title, change, title = title(to))
    } else {
        change
    }
}
