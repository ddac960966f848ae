//! Why a trait cannot be named so, bought, marked or rolled for.

use super::{listed, or_did_you_mean, own_names};
use crate::limits;
use crate::record::TraitInvalid;
use crate::refusal::TraitRefusal;
use crate::text::terms::{amount, rated};
use crate::text::{any_of, own_name, quoted, sentences, t};

pub fn refusal(why: &TraitRefusal) -> String {
    use TraitRefusal::*;
    match why {
        NothingForSale => t!(refuse_nothing_for_sale),
        NotForSale { name, group } => t!(refuse_not_for_sale, name = own_name(name), group = own_name(group)),
        NeedsTrait => t!(refuse_needs_trait),
        NotAbove { name, rating } => t!(refuse_trait_not_above, name = own_name(name), rating),
        HadAlready { name, rating } => t!(refuse_trait_had_already, name = own_name(name), rating),
        PastTop { name, top } => t!(refuse_trait_past_top, name = own_name(name), top),
        PastPerLevel { name, most } => t!(refuse_past_per_level, name = own_name(name), most),
        TooManySteps => t!(refuse_too_many_steps, most = limits::STEPS),
        TooDear { name, to, balance, price, buyer, has } => {
            t!(refuse_trait_too_dear, wanted = rated(name, *to), price = amount(balance, *price), buyer, has)
        }
        PriceChanged { name } => t!(refuse_price_changed, name = own_name(name)),
        AskedAlready { name, request } => t!(refuse_trait_asked_already, name = own_name(name), request),
        NoCheck(name) => t!(refuse_no_check, name = own_name(name)),
        CheckTakesNoOptions => t!(refuse_check_takes_no_options),
        OnlyGmsMark => t!(refuse_only_gms_mark),
        NotMarkable(name) => t!(refuse_not_markable, name = own_name(name)),
        MarkedAlready(name) => t!(refuse_marked_already, name = own_name(name)),
        NoRollOwed { name, why } => t!(refuse_no_roll_owed, name, why),
        GroupHeld { group, holder } => t!(refuse_group_held, group = own_name(group), holder),
    }
}

pub fn invalid(why: &TraitInvalid) -> String {
    use TraitInvalid::*;
    match why {
        NoTraits => t!(invalid_no_traits),
        UnknownGroup { typed, groups } => t!(invalid_group, typed = quoted(typed), groups = listed(&own_names(groups))),
        NearMiss { typed, near } => sentences([
            t!(hint_did_you_mean, names = any_of(own_names(near))),
            t!(invalid_trait_near_miss, typed = quoted(typed)),
        ]),
        NeedsGroup { name, groups } if groups.is_empty() => t!(invalid_trait_unlisted, name = quoted(name)),
        NeedsGroup { name, groups } => {
            t!(invalid_trait_needs_group, name = quoted(name), groups = any_of(own_names(groups).iter().take(15)))
        }
        NotHad { name, near } => {
            or_did_you_mean(t!(invalid_trait_not_had, name = quoted(name)), &own_names(near), t!(hint_trait_from_gm))
        }
        NotListed { name, group } => t!(invalid_trait_not_listed, name = quoted(name), group = own_name(group)),
        InOtherGroup { name, group } => {
            t!(invalid_trait_in_other_group, name = own_name(name), group = own_name(group))
        }
        Reserved(name) => t!(invalid_trait_reserved, name = quoted(name)),
        NeedsRating(name) => t!(invalid_trait_needs_rating, name = own_name(name)),
        OutOfRange { name, least, most } => t!(invalid_trait_out_of_range, name = own_name(name), least, most),
        Twice(name) => t!(invalid_trait_twice, name = own_name(name)),
        TooMany => t!(invalid_too_many_traits, most = limits::TRAITS),
    }
}
