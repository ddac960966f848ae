//! What is said of a ytsheet2 sheet, and of Sword World's columns in a roster.

use itertools::Itertools;
use rules::sword_world::MAX_LEVEL;

use super::{feat_name, lesson_name, race_name};
use crate::limits;
use crate::text::terms::{self, slug};
use crate::text::{any_of, commas, invalid, quoted, signed, t, word};
use crate::transfer::games::sword_world::{BadYtsheet, SwordWorldFlaw, YtsheetNote};

pub fn file_note(note: &YtsheetNote) -> String {
    use YtsheetNote::*;
    match note {
        OtherEdition(edition) => t!(note_other_edition, edition, campaign = edition.other()),
        UnknownRace(race) => t!(note_unknown_race, race = quoted(race)),
        UnknownClass { key, level } => t!(note_unknown_class, key, level),
        UnknownFeat(feat) => t!(note_unknown_feat, feat = quoted(feat)),
        SlotNotOpen(name) => t!(note_slot_not_open, name = quoted(&lesson_name(&feat_name(name)))),
        HpBonus { sheet, rules } => t!(note_hp_bonus, sheet, rules, bonus = signed(sheet - rules)),
        MpBonus { sheet, rules } => t!(note_mp_bonus, sheet, rules, bonus = signed(sheet - rules)),
        NoMp => t!(note_no_mp),
        ReputationOverspent(points) => t!(note_reputation_overspent, points),
        Shortened(text) => t!(note_shortened, text = quoted(text), most = limits::NAME),
        RoundedDown { balance, to } => t!(note_rounded_down, amount = terms::amount(balance, *to)),
        BelowZero { balance, amount } => t!(note_below_zero, amount = terms::amount(balance, *amount)),
        Prose { balance, typed, used } => {
            t!(note_prose, typed = quoted(typed), used = terms::amount(balance, *used))
        }
        LeftOut(extra, value) => t!(note_left_out, what = slug(*extra), value),
        LeftOutFor(extra, classes) => {
            let each = classes.iter().map(|(class, bonus)| [word(class)].into_iter().chain(bonus.clone()).join(" "));
            t!(note_left_out, what = slug(*extra), value = commas(each))
        }
    }
}

pub fn flaw(flaw: &SwordWorldFlaw) -> String {
    match flaw {
        SwordWorldFlaw::NearRace { typed, near } => {
            t!(flaw_near_race, typed = quoted(typed), near = any_of(near.iter().map(|it| race_name(it))))
        }
        SwordWorldFlaw::NearFeat { typed, near } => {
            t!(flaw_near_feat, typed = quoted(typed), near = any_of(near.iter().map(|it| feat_name(it))))
        }
    }
}

pub fn unreadable(why: &BadYtsheet) -> String {
    use BadYtsheet::*;
    match why {
        Hokanjo => t!(ytsheet_hokanjo),
        SheetError(message) => t!(ytsheet_error, message = quoted(message)),
        NotACharacter => t!(ytsheet_no_character),
        SheetTooLarge => t!(ytsheet_too_large),
        Overspent(xp) => t!(ytsheet_overspent, xp),
        MissingKey(key) => t!(ytsheet_missing, key),
        BadNumber { key, typed, least, most } => t!(ytsheet_bad_number, key, typed = quoted(typed), least, most),
        PastTopLevel { key, level } => t!(ytsheet_past_top, key, level, top = MAX_LEVEL),
        BadText { key, why } => t!(ytsheet_bad_text, key, why = invalid(why)),
    }
}
