//! Dice that are thrown together.

use std::fmt;

use super::handful::Handful;
use super::open_ended::{OPEN_ENDED_DICE, open_ended, throw_open_ended};
use super::{Dice, Die, Doubles, MAX_CRITICALS, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pool {
    Dice(Handful),
    /// Two d6, as tens and units.
    D66,
    OpenEnded,
    /// Sword World's check past level 15: 2d6, and again after each total of `critical` or more.
    Transcendent {
        critical: u32,
    },
    /// A Druid's damage: 2d6 picks the first number on 2 to 6, the second on 7 to 9, and the third on 10 to 12.
    Druid([u32; 3]),
    /// A Bibliomancer's check: 2d6, which is a special failure on one total.
    Bibliomancer {
        fails_on: u32,
    },
}

impl Pool {
    pub const TWO_D6: Self = Self::all(2, 6);

    pub const fn all(count: u32, sides: u32) -> Self {
        Self::Dice(Handful::plain(count, sides))
    }

    pub fn most_dice(self) -> u32 {
        match self {
            Self::Dice(handful) => handful.count,
            Self::D66 | Self::Druid(_) | Self::Bibliomancer { .. } => 2,
            Self::OpenEnded => OPEN_ENDED_DICE,
            Self::Transcendent { .. } => 2 * (MAX_CRITICALS as u32 + 1),
        }
    }

    /// The bounds that no result is outside.
    pub fn range(self) -> [i64; 2] {
        match self {
            Self::Dice(handful) => handful.range(),
            Self::D66 => [11, 66],
            Self::Druid([low, middle, high]) => [low.min(middle).min(high), low.max(middle).max(high)].map(i64::from),
            Self::Bibliomancer { .. } => Self::TWO_D6.range(),
            Self::OpenEnded => [-100, 100].map(|face| face * i64::from(OPEN_ENDED_DICE)),
            Self::Transcendent { .. } => [2, 6 * i64::from(self.most_dice())],
        }
    }

    /// How the dice fell, and what they come to.
    pub fn roll(self, dice: &mut dyn Dice) -> (Piece, i64) {
        match self {
            Self::Dice(handful) => {
                let thrown = handful.roll(dice);
                let value = sum(&thrown);
                (Piece::Dice(thrown), value)
            }
            Self::D66 => {
                let tens = dice.roll(6);
                let units = dice.roll(6);
                (Piece::Digits([tens, units]), (10 * tens + units).into())
            }
            Self::Druid([low, middle, high]) => {
                let faces = [dice.roll(6), dice.roll(6)];
                let value = match faces[0] + faces[1] {
                    ..=6 => low,
                    7..=9 => middle,
                    10.. => high,
                };
                (Piece::Picked { faces, value }, value.into())
            }
            Self::Bibliomancer { .. } => Self::TWO_D6.roll(dice),
            Self::OpenEnded => {
                let faces = throw_open_ended(dice);
                let value = open_ended(&faces);
                (Piece::OpenEnded { faces, value }, value)
            }
            Self::Transcendent { .. } => {
                let mut thrown = Handful::plain(2, 6).roll(dice);
                while self.rolls_again(&thrown) && thrown.len() < self.most_dice() as usize {
                    thrown.extend(Handful::plain(2, 6).roll(dice));
                }
                let value = sum(&thrown);
                (Piece::Dice(thrown), value)
            }
        }
    }

    /// Whether the dice so far call for another pair. Doubles on the first pair have settled the check already.
    pub fn rolls_again(self, thrown: &[Die]) -> bool {
        let Self::Transcendent { critical } = self else { return false };
        let Some(pair) = thrown.last_chunk::<2>() else { return false };
        Doubles::of(thrown).is_none() && sum(pair) >= critical.into()
    }

    /// Whether Sword World makes its checks with these dice.
    pub fn is_check(self) -> bool {
        matches!(self, Self::TWO_D6 | Self::Transcendent { .. } | Self::Bibliomancer { .. })
    }

    /// Whether the dice show the total of a Bibliomancer's special failure.
    pub fn fails_specially(self, thrown: &[Die]) -> bool {
        matches!(self, Self::Bibliomancer { fails_on } if sum(thrown) == i64::from(fails_on))
    }
}

fn sum(thrown: &[Die]) -> i64 {
    thrown.iter().filter(|die| die.kept).map(|die| i64::from(die.face)).sum()
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Dice(handful) => write!(f, "{handful}"),
            Self::D66 => write!(f, "D66"),
            Self::Druid([low, middle, high]) => write!(f, "Dru[{low},{middle},{high}]"),
            Self::Bibliomancer { fails_on } => write!(f, "Bib[{fails_on}]"),
            Self::OpenEnded => write!(f, "1d100oe"),
            Self::Transcendent { critical } => write!(f, "2d6@{critical}"),
        }
    }
}
