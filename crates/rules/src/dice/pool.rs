//! Dice that are thrown together.

use std::cmp::Reverse;
use std::fmt;

use super::open_ended::{OPEN_ENDED_DICE, open_ended, throw_open_ended};
use super::{Dice, Die, Doubles, MAX_CRITICALS, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pool {
    Dice {
        count: u32,
        sides: u32,
        keep: Option<Keep>,
    },
    OpenEnded,
    /// Sword World's check past level 15: 2d6, and again after each total of `critical` or more.
    Transcendent {
        critical: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Keep {
    pub end: End,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Highest,
    Lowest,
}

impl Pool {
    pub const TWO_D6: Self = Self::all(2, 6);

    pub const fn all(count: u32, sides: u32) -> Self {
        Self::Dice { count, sides, keep: None }
    }

    pub fn most_dice(self) -> u32 {
        match self {
            Self::Dice { count, .. } => count,
            Self::OpenEnded => OPEN_ENDED_DICE,
            Self::Transcendent { .. } => 2 * (MAX_CRITICALS as u32 + 1),
        }
    }

    /// No result is outside this.
    pub fn range(self) -> [i64; 2] {
        match self {
            Self::Dice { count, sides, keep } => {
                let kept = i64::from(keep.map_or(count, |keep| keep.count));
                [kept, kept * i64::from(sides)]
            }
            Self::OpenEnded => [-100, 100].map(|face| face * i64::from(OPEN_ENDED_DICE)),
            Self::Transcendent { .. } => [2, 6 * i64::from(self.most_dice())],
        }
    }

    /// How the dice fell, and what they come to.
    pub fn roll(self, dice: &mut dyn Dice) -> (Piece, i64) {
        match self {
            Self::Dice { count, sides, keep } => {
                let mut thrown = throw(count, sides, dice);
                if let Some(keep) = keep {
                    keep.drop_the_rest(&mut thrown);
                }
                let value = sum(&thrown);
                (Piece::Dice(thrown), value)
            }
            Self::OpenEnded => {
                let faces = throw_open_ended(dice);
                let value = open_ended(&faces);
                (Piece::OpenEnded { faces, value }, value)
            }
            Self::Transcendent { .. } => {
                let mut thrown = throw(2, 6, dice);
                while self.rolls_again(&thrown) && thrown.len() < self.most_dice() as usize {
                    thrown.extend(throw(2, 6, dice));
                }
                let value = sum(&thrown);
                (Piece::Dice(thrown), value)
            }
        }
    }

    /// Whether the dice so far call for another pair. Doubles on the first pair have settled the check already.
    pub fn rolls_again(self, thrown: &[Die]) -> bool {
        let (Self::Transcendent { critical }, Some(pair)) = (self, thrown.last_chunk::<2>()) else { return false };
        Doubles::of(thrown).is_none() && sum(pair) >= critical.into()
    }

    /// Whether Sword World makes its checks with these dice.
    pub fn is_check(self) -> bool {
        matches!(self, Self::TWO_D6 | Self::Transcendent { .. })
    }
}

fn throw(count: u32, sides: u32, dice: &mut dyn Dice) -> Vec<Die> {
    (0..count).map(|_| Die { face: dice.roll(sides), kept: true }).collect()
}

fn sum(thrown: &[Die]) -> i64 {
    thrown.iter().filter(|die| die.kept).map(|die| i64::from(die.face)).sum()
}

impl Keep {
    /// Of equal dice, the earlier are kept.
    fn drop_the_rest(self, thrown: &mut [Die]) {
        let mut best_first: Vec<&mut Die> = thrown.iter_mut().collect();
        match self.end {
            End::Highest => best_first.sort_by_key(|die| Reverse(die.face)),
            End::Lowest => best_first.sort_by_key(|die| die.face),
        }
        for die in best_first.into_iter().skip(self.count as usize) {
            die.kept = false;
        }
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Dice { count, sides, keep: None } => write!(f, "{count}d{sides}"),
            Self::Dice { count, sides, keep: Some(keep) } => {
                let end = if keep.end == End::Highest { "kh" } else { "kl" };
                write!(f, "{count}d{sides}{end}{}", keep.count)
            }
            Self::OpenEnded => write!(f, "1d100oe"),
            Self::Transcendent { critical } => write!(f, "2d6@{critical}"),
        }
    }
}
