//! What a session left for its party to take.

use serde::{Deserialize, Serialize};

use super::{Belonging, BelongingKind, Checkable, OfKind};
use crate::limits;
use crate::record::{CharacterId, EntryNo, Lot};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loot {
    /// The entry that ended the session.
    #[serde(rename = "loot")]
    pub id: EntryNo,
    /// Who may take of it.
    pub party: Vec<CharacterId>,
    pub lots: Vec<Lot>,
    /// How many pieces of each lot nobody has taken.
    pub left: Vec<i64>,
}

impl Loot {
    pub fn new(id: EntryNo, party: Vec<CharacterId>, lots: Vec<Lot>) -> Self {
        Self { id, party, left: lots.iter().map(|lot| lot.count).collect(), lots }
    }

    /// What is left of each lot that is not all taken, after the lot's place.
    pub fn remaining(&self) -> impl Iterator<Item = (usize, Lot)> {
        let lots = self.lots.iter().zip(&self.left).map(|(lot, &count)| Lot { item: lot.item.clone(), count });
        lots.enumerate().filter(|(_, lot)| lot.count > 0)
    }

    pub(super) fn checkables(&self) -> Vec<Checkable<'_>> {
        let mut values = vec![Checkable::Party(&self.party)];
        let fits = self.lots.iter().zip(&self.left).all(|(lot, left)| (0..=lot.count).contains(left));
        if !fits || self.left.len() != self.lots.len() || self.lots.len() > limits::LOOT {
            values.push(Checkable::Impossible("left"));
        }
        values.extend(self.lots.iter().map(Checkable::Lot));
        values
    }

    /// What is left in a row, where None is no row.
    pub(super) fn left_in(row: Option<&Belonging>) -> Option<Vec<i64>> {
        if let Some(Belonging::Loot(loot)) = row { Some(loot.left.clone()) } else { None }
    }

    /// The row with the pieces back in it that one entry took. What others took since stays taken.
    pub(super) fn put_back(row: Belonging, from: &[i64], to: &[i64]) -> Option<Belonging> {
        let Belonging::Loot(mut loot) = row else { return None };
        for ((left, lot), (from, to)) in loot.left.iter_mut().zip(&loot.lots).zip(from.iter().zip(to)) {
            *left = (*left + from - to).clamp(0, lot.count);
        }
        Some(loot.into())
    }
}

impl OfKind for Loot {
    const KIND: BelongingKind = BelongingKind::Loot;
}

impl From<Loot> for Belonging {
    fn from(loot: Loot) -> Self {
        Self::Loot(loot)
    }
}
