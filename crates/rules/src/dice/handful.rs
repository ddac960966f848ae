//! Like dice that are added up, and what may be done to them first: `4d6ro1dl1`, `3d6!`.

use std::cmp::Reverse;
use std::fmt;

use super::target::Target;
use super::{Dice, Die, MAX_EXPLOSIONS};

/// Dice of one kind that are added up. Whatever the order typed, dice are rerolled, then explode, and then are kept or
/// dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Handful {
    pub count: u32,
    pub sides: u32,
    /// Which dice are rerolled. A die whose first throw meets this is thrown once more instead.
    pub reroll: Option<Target>,
    /// Whether a die that shows its top brings another.
    pub explodes: bool,
    pub selection: Option<Selection>,
}

/// Which dice count: so many from one end, or all but those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Selection {
    Keep(End, u32),
    Drop(End, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(super) enum End {
    #[strum(to_string = "h")]
    Highest,
    #[strum(to_string = "l")]
    Lowest,
}

impl Handful {
    pub const fn plain(count: u32, sides: u32) -> Self {
        Self { count, sides, reroll: None, explodes: false, selection: None }
    }

    pub fn is_plain(self) -> bool {
        self == Self::plain(self.count, self.sides)
    }

    /// The least and the most that it can come to.
    pub fn range(self) -> [i64; 2] {
        let most_dice = if self.explodes { self.count + MAX_EXPLOSIONS } else { self.count };
        [self.kept_of(self.count).into(), i64::from(self.kept_of(most_dice)) * i64::from(self.sides)]
    }

    /// Every die in the order thrown, with those that were rerolled or dropped marked so.
    pub fn roll(self, dice: &mut dyn Dice) -> Vec<Die> {
        let mut thrown = Vec::new();
        let mut explosions = 0;
        for _ in 0..self.count {
            let mut face = dice.roll(self.sides);
            if self.reroll.is_some_and(|reroll| reroll.is_met_by(face.into())) {
                thrown.push(Die { kept: false, ..Die::showing(face) });
                face = dice.roll(self.sides);
            }
            loop {
                let explodes = self.explodes && face == self.sides;
                thrown.push(Die { explodes, ..Die::showing(face) });
                if !explodes || explosions == MAX_EXPLOSIONS {
                    break;
                }
                explosions += 1;
                face = dice.roll(self.sides);
            }
        }
        self.select(&mut thrown);
        thrown
    }

    /// Marks the dice that do not count. Of equal dice, the earlier are kept.
    fn select(self, thrown: &mut [Die]) {
        let mut best_first: Vec<&mut Die> = thrown.iter_mut().filter(|die| die.kept).collect();
        match self.selection {
            None => return,
            Some(Selection::Keep(End::Highest, _) | Selection::Drop(End::Lowest, _)) => {
                best_first.sort_by_key(|die| Reverse(die.face));
            }
            Some(Selection::Keep(End::Lowest, _) | Selection::Drop(End::Highest, _)) => {
                best_first.sort_by_key(|die| die.face);
            }
        }
        let kept = self.kept_of(best_first.len() as u32);
        for die in best_first.into_iter().skip(kept as usize) {
            die.kept = false;
        }
    }

    /// How many count, out of so many dice.
    pub fn kept_of(self, dice: u32) -> u32 {
        match self.selection {
            None => dice,
            Some(Selection::Keep(_, count)) => count,
            Some(Selection::Drop(_, count)) => dice.saturating_sub(count),
        }
    }
}

impl fmt::Display for Handful {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.sides)?;
        if let Some(reroll) = self.reroll {
            write!(f, "ro{}", reroll.to_string().trim_start_matches('='))?;
        }
        if self.explodes {
            write!(f, "!")?;
        }
        match self.selection {
            None => Ok(()),
            Some(Selection::Keep(end, count)) => write!(f, "k{end}{count}"),
            Some(Selection::Drop(end, count)) => write!(f, "d{end}{count}"),
        }
    }
}
