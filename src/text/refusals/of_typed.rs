//! Why something that was typed, or read from a file, cannot go into the record.

use rules::levels::{LevelsError, MAX_LEVELS, MAX_THRESHOLD, PRESETS};

use super::or_did_you_mean;
use crate::limits;
use crate::record::{Invalid, Setting, likely_zones};
use crate::text::{any_of, games, quoted, sentences, t, terms};

pub fn invalid(why: &Invalid) -> String {
    match why {
        Invalid::BlankName => t!(invalid_blank),
        Invalid::NamedAll => t!(invalid_named_all),
        Invalid::NameTooLong(typed) => t!(invalid_name_too_long, typed = quoted(typed), most = limits::NAME),
        Invalid::OtherGamesDetails(system) => t!(invalid_other_games_details, system),
        Invalid::Fraction { balance, amount } => t!(invalid_fraction, balance, amount),
        Invalid::LevelIsBought => t!(invalid_level_is_bought),
        Invalid::NoLevels => t!(invalid_no_levels),
        Invalid::UnspentPastTotal { unspent, total } => t!(invalid_unspent_past_total, unspent, total),
        Invalid::PastTopLevel(top) => t!(refuse_past_top, top),
        Invalid::LevelDisagrees { level, xp, is } => t!(invalid_level_disagrees, level, xp, is),
        Invalid::ReputationOverspent { earned, spent } => t!(invalid_reputation_overspent, earned, spent),
        Invalid::NoSuchCurrency(name) => t!(invalid_no_such_currency, name),
        Invalid::Address(typed) => t!(invalid_address, typed = quoted(typed), most = limits::ADDRESS),
        Invalid::ReservedCurrency(name) => t!(invalid_reserved_currency, name),
        Invalid::Setting { setting: Setting::TimeZone, typed } => {
            with_likely_zones(t!(invalid_time_zone, typed = quoted(typed)), typed)
        }
        Invalid::Setting { setting, typed } => {
            let numbers =
                setting.numbers().map(|range| t!(value_whole_number, least = range.start(), most = range.end()));
            let mut named: Vec<String> = setting.values().into_iter().map(named_value).collect();
            if *setting == Setting::PostingWeeklyCap {
                named.push(t!(value_formula));
            }
            named.extend(games::other_values(*setting));
            t!(invalid_setting, setting, typed = quoted(typed), values = any_of(numbers.into_iter().chain(named)))
        }
        Invalid::Levels(why) => levels(why),
        Invalid::Item(why) => super::of_items::invalid(why),
        Invalid::Trait(why) => super::of_traits::invalid(why),
        Invalid::Game(why) => games::invalid(why),
    }
}

/// The cause, and the zones that what was typed may mean.
pub(super) fn with_likely_zones(cause: String, typed: &str) -> String {
    let zones: Vec<_> = likely_zones(typed).iter().take(2).map(|zone| t!(zone_to_type, zone)).collect();
    or_did_you_mean(cause, &zones, t!(hint_time_zone))
}

fn levels(why: &LevelsError) -> String {
    let cause = match why {
        LevelsError::NotANumber(typed) => t!(invalid_total, typed = quoted(typed)),
        LevelsError::NotRising { before, after } => t!(invalid_totals_not_rising, before, after),
        LevelsError::Ambiguous(part) => t!(invalid_totals_ambiguous, typed = quoted(part)),
        LevelsError::TooFew => t!(invalid_too_few_levels),
        LevelsError::TooMany => t!(invalid_too_many_levels, most = MAX_LEVELS),
        LevelsError::TooLarge => t!(invalid_total_too_large, most = MAX_THRESHOLD),
    };
    sentences([cause, t!(hint_levels, presets = any_of(PRESETS.iter().copied().map(named_value)))])
}

fn named_value(value: &str) -> String {
    t!(value_named, value = terms::setting_value(value))
}
