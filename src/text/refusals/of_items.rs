//! Why an item cannot be moved, or read, in words.

use crate::limits;
use crate::record::ItemInvalid;
use crate::refusal::ItemRefusal;
use crate::text::{any_of, quoted, sentences, t};

pub fn refusal(why: &ItemRefusal) -> String {
    use ItemRefusal::*;
    match why {
        NotHeld { name, typed, candidates } => {
            with_candidates(t!(refuse_item_not_held, name, typed = quoted(typed)), candidates)
        }
        TooFew { name, item, has, wanted } => t!(refuse_too_few_items, name, item, has, wanted),
        TooManyPieces { name, item } => t!(refuse_too_many_pieces, name, item, most = limits::AMOUNT),
        TooManyKinds(name) => t!(refuse_too_many_kinds, name, most = limits::ITEMS),
        BuyingOff => t!(refuse_buying_off),
        PriceTooHigh => t!(refuse_price_too_high, most = limits::AMOUNT),
        AllTaken(item) => t!(refuse_all_taken, item),
        NotTheirLoot => t!(refuse_not_their_loot),
        NoSuchLoot { name, typed, candidates } => {
            with_candidates(t!(refuse_no_such_loot, name, typed = quoted(typed)), candidates)
        }
    }
}

pub fn invalid(why: &ItemInvalid) -> String {
    match why {
        ItemInvalid::NameTooLong(name) => t!(invalid_item_name, name = quoted(name), most = limits::ITEM_NAME),
        ItemInvalid::Count(item) => t!(invalid_item_count, item = quoted(item), most = limits::AMOUNT),
        ItemInvalid::TooManyKinds(most) => t!(invalid_item_kinds, most),
    }
}

fn with_candidates(refusal: String, candidates: &[String]) -> String {
    if candidates.is_empty() {
        return refusal;
    }
    sentences([refusal, t!(hint_item_meant, items = any_of(candidates.iter().map(|it| quoted(it))))])
}
