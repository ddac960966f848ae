//! Why a text cannot be rolled.

/// Why a text cannot be rolled. Each `String` is the offending part as the user typed it, and is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationError {
    /// The text is longer than [`MAX_LENGTH`](super::MAX_LENGTH).
    TooLong,
    /// The text is not notation from here on: the `Str` of `1d20 + Str`.
    Malformed(String),
    /// The text ends where more must follow: `2d6+`, `(2d6`.
    Unfinished,
    /// This could be meant as part of the roll or as a comment: the `4` of `2d6 4`. A `#` before it makes it a comment.
    Ambiguous(String),
    /// Another bot's notation, or ours out of place, with the rolls that it could mean: the `e6` of `3d6 e6`.
    Misspelt { part: String, spellings: Vec<String> },
    /// The target could be for each die or for their total: `6d10>=6`. Each reading is spelled out, if we have it.
    EachDieOrTotal { count: Option<String>, total: String },
    /// `adv` or `dis` on a roll that has no single d20, or has had one of them already.
    NoSingleD20(String),
    /// A count of dice with no number to meet, or with anything but dice in it: `6b10`, `6b10+2>=6`.
    BadCount(String),
    /// No face of the die would be rerolled: `2d6ro7`.
    BadReroll(String),
    /// The text asks for no rolls, or more than [`MAX_REPEATS`](super::MAX_REPEATS): `x21`.
    BadRepeat(String),
    /// The roll has only numbers: `7`.
    NoDice,
    /// Dice where only numbers may stand, as in a target.
    MisplacedDice(String),
    /// The roll has more than [`MAX_DICE`](super::MAX_DICE).
    TooManyDice,
    /// A die has more than [`MAX_SIDES`](super::MAX_SIDES).
    TooManySides,
    /// More than [`MAX_DEPTH`](super::MAX_DEPTH) brackets within one another.
    TooDeep,
    /// A number or a step of the sum could pass [`MAX_NUMBER`](super::MAX_NUMBER).
    TooLarge,
    /// A divisor is zero, or has dice and a range that includes zero.
    DividesByZero,
    /// The roll keeps no dice, or more than it rolls: `2d20kh3`, `2d6dl2`.
    BadKeep(String),
    /// Something other than a single d100 is open-ended: `2d6oe`.
    BadOpenEnded(String),
    /// [`Notation::with_target`](super::Notation::with_target) met a roll that has a target already.
    TwoTargets,
    /// A power roll within a sum: the `k30` of `k20+k30`.
    PowerInSum(String),
    /// A power roll's comment that begins with a digit straight after `#`, which reads as a modifier: `#1st hit`.
    CommentAsModifier(String),
    /// A power roll was given a target, which it cannot have.
    PowerWithTarget,
    /// A power outside 0 to [`MAX_POWER`](super::MAX_POWER): `k101`.
    BadPower(String),
    /// A power roll's second part of one kind, or its bonus in a second place: the `[9]` of `k20@9[9]`.
    Twice(String),
    /// The critical value is so low that the rolling could never stop: `k20@2`.
    Endless,
    /// BCDice's hidden roll, `sk20` or `s2d6`. Every roll here is public.
    Secret,
    /// BCDice's growth roll, `gr` or `gr3`, which `/grow` makes and records.
    Growth,
}
