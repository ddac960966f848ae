//! Rolemaster's open-ended d100.

use super::Dice;

/// The most dice in an open-ended roll, which ends there whatever the dice do. Fair ones get this far less than once in
/// 10^23 rolls.
pub(super) const OPEN_ENDED_DICE: u32 = 20;

/// Throws an open-ended d100, and gives each die as it fell.
pub fn throw_open_ended(dice: &mut dyn Dice) -> Vec<u32> {
    let first = dice.roll(100);
    let mut faces = vec![first];
    let mut open = !(6..=95).contains(&first);
    while open && faces.len() < OPEN_ENDED_DICE as usize {
        let face = dice.roll(100);
        faces.push(face);
        open = face >= 96;
    }
    faces
}

/// What the dice come to: the later ones are subtracted if the first is 5 or less.
pub fn open_ended(faces: &[u32]) -> i64 {
    let Some((&first, later)) = faces.split_first() else { return 0 };
    let later: i64 = later.iter().map(|&face| i64::from(face)).sum();
    i64::from(first) + if first <= 5 { -later } else { later }
}
