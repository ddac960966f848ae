//! Why something cannot be rolled.

use rules::dice::{MAX_DEPTH, MAX_DICE, MAX_LENGTH, MAX_NUMBER, MAX_POWER, MAX_REPEATS, MAX_SIDES, NotationError};

use crate::text::{any_of, quoted, t};

pub fn notation(why: &NotationError) -> String {
    use NotationError::*;
    match why {
        TooLong => t!(refuse_text_too_long, most = MAX_LENGTH),
        Malformed(part) => t!(dice_malformed, part = quoted(part)),
        Unfinished => t!(dice_unfinished),
        Ambiguous(part) => t!(dice_ambiguous, part = quoted(part)),
        Misspelt { part, spellings } => {
            t!(
                dice_misspelt,
                part = quoted(part),
                spellings = any_of(spellings.iter().map(|roll| t!(dice_spelled, roll)))
            )
        }
        EachDieOrTotal { count: Some(count), total } => t!(dice_count_or_total, count, total),
        EachDieOrTotal { count: None, total } => t!(dice_each_or_total, total),
        NoSingleD20(part) => t!(dice_no_single_d20, part = quoted(part)),
        BadCount(part) => t!(dice_bad_count, part = quoted(part)),
        BadReroll(part) => t!(dice_bad_reroll, part = quoted(part)),
        BadRepeat(part) => t!(dice_bad_repeat, part = quoted(part), most = MAX_REPEATS),
        NoDice => t!(dice_none),
        MisplacedDice(part) => t!(dice_misplaced, part = quoted(part)),
        TooManyDice => t!(dice_too_many, most = MAX_DICE),
        TooManySides => t!(dice_too_many_sides, most = MAX_SIDES),
        TooDeep => t!(dice_too_deep, most = MAX_DEPTH),
        TooLarge => t!(dice_too_large, most = MAX_NUMBER),
        DividesByZero => t!(dice_divides_by_zero),
        BadKeep(part) => t!(dice_bad_keep, part = quoted(part)),
        BadOpenEnded(part) => t!(dice_bad_open_ended, part = quoted(part)),
        TwoTargets => t!(dice_two_targets),
        PowerInSum(part) => t!(dice_power_in_sum, part = quoted(part)),
        CommentAsModifier(part) => t!(dice_comment_as_modifier, part = quoted(part)),
        PowerWithTarget => t!(dice_power_with_target),
        BadPower(part) => t!(dice_bad_power, part = quoted(part), most = MAX_POWER),
        Twice(part) => t!(dice_twice, part = quoted(part)),
        Endless => t!(dice_endless),
        Secret => t!(dice_secret),
        Growth => t!(dice_growth),
    }
}
