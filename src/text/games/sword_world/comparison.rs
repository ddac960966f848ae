//! A newer sheet set against the record, in words.

use super::refusals::purchase;
use super::{marked_feat, marked_lesson};
use crate::record::Balance;
use crate::text::terms::{self, slug};
use crate::text::{signed, t};
use crate::transfer::games::sword_world::{Difference, Objection};

pub fn difference(&Difference { measure, record, sheet }: &Difference) -> String {
    t!(compare_difference, measure = slug(measure), record, sheet, by = signed(sheet - record))
}

/// Why the sheet of the character with this `name` needs a GM.
pub fn objection(objection: &Objection, name: &str) -> String {
    match objection {
        Objection::Unearned(Balance::Debt, amount) => {
            t!(compare_not_lent, amount = terms::amount(&Balance::Gold, *amount))
        }
        Objection::Unearned(balance, amount) => t!(compare_unearned, amount = terms::amount(balance, *amount)),
        Objection::Missing(balance, amount) => t!(compare_missing, amount = terms::amount(balance, *amount)),
        Objection::WrongPrice { balance, cost, paid } => {
            t!(compare_wrong_price, cost = terms::amount(balance, *cost), paid = terms::amount(balance, *paid))
        }
        Objection::NotRolled(ability, points) => t!(compare_not_rolled, ability, points = signed(points)),
        Objection::Miscounted => t!(compare_miscounted),
        Objection::Level(why) => purchase(name, why),
        Objection::Rank(rank) => t!(compare_not_allowed, it = t!(sheet_rank, rank)),
        Objection::Feat(feat) => t!(compare_not_allowed, it = marked_feat(feat)),
        Objection::Lesson(lesson) => t!(compare_not_allowed, it = marked_lesson(lesson)),
        Objection::TakesBack => t!(compare_takes_back),
        Objection::Correction => t!(compare_correction),
        Objection::OutOfPlay => t!(compare_out_of_play, name),
    }
}
