//! What a file would do to a campaign as it is now: whom it adds, and whom it changes.

use std::collections::HashMap;

use itertools::Itertools;
use rules::names::key;

use super::{Flaw, Note, Problems, Reading};
use crate::record::{Balance, Campaign, Character, Described, Status, UserId, digest};

#[derive(Debug, Default)]
pub struct Plan {
    pub new: Vec<Character>,
    /// The characters that exist: each as they are, and as the file has them, which may be the same.
    pub known: Vec<(Character, Character)>,
    /// Beside those of the reading.
    pub notes: Vec<Note>,
    /// Differs as soon as anything does that a preview shows, or that an update would overwrite.
    pub digest: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Importer {
    Gm,
    Player(UserId),
}

impl Plan {
    /// `namesakes` are the campaign's characters who have a name that is in the file.
    pub fn of(
        reading: &Reading,
        campaign: &Campaign,
        namesakes: Vec<Character>,
        importer: Importer,
    ) -> Result<Self, Problems> {
        let (mut plan, mut problems) = (Self::default(), reading.problems.clone());
        for (described, old) in reading.characters.iter().zip(pair(&reading.characters, namesakes, importer)) {
            let planned = match (old, importer) {
                (Some(old), Importer::Gm) => described.update(&old, campaign).map(|new| plan.known.push((old, new))),
                (Some(old), Importer::Player(_)) => {
                    described.update_as_asked(&old, campaign).map(|new| plan.known.push((old, new)))
                }
                (None, _) => described.create(campaign).map(|new| plan.add(new, importer)),
            };
            planned.unwrap_or_else(|why| problems.add(described.row(), None, Flaw::Invalid(why)));
        }
        if plan.known.len() < reading.characters.len() {
            problems.maybe_xp.clone_from(&reading.maybe_xp);
        }
        problems.listed.sort_by_key(|problem| problem.row);
        if problems.is_empty() { Ok(Self { digest: digest(&(&plan.new, &plan.known)), ..plan }) } else { Err(problems) }
    }

    /// Those of [`Self::known`] who differ from the file.
    pub fn changed(&self) -> impl Iterator<Item = &(Character, Character)> {
        self.known.iter().filter(|(old, new)| old != new)
    }

    /// A player's newcomer leaves behind what no command of a player's could give them.
    fn add(&mut self, mut new: Character, importer: Importer) {
        if importer != Importer::Gm {
            let given = new
                .balances
                .iter()
                .filter(|(balance, _)| matches!(balance, Balance::Currency(_) | Balance::AbyssShards));
            for (balance, amount) in given.map(|(balance, amount)| (balance.clone(), amount)).collect_vec() {
                new.balances.add(&balance, -amount);
                self.notes.push(Note::ForGmToGive { balance, amount });
            }
            if new.status == Status::Dead {
                new.status = Status::Active;
                self.notes.push(Note::ForGmToMark);
            }
        }
        self.new.push(new);
    }
}

/// The character whom each description means, if any. Retired characters may share a name with each other and with one
/// who is not retired, so a description first looks among those who are as it says, oldest first.
fn pair(described: &[Described], mut namesakes: Vec<Character>, importer: Importer) -> Vec<Option<Character>> {
    namesakes.sort_by_key(|character| std::cmp::Reverse(character.id));
    let mut left: HashMap<_, Vec<_>> = namesakes.into_iter().into_group_map_by(|it| (key(&it.name), it.holds_name()));
    let mut paired = vec![None; described.len()];
    for as_it_says in [true, false] {
        for (described, old) in described.iter().zip(&mut paired).filter(|(_, old)| old.is_none()) {
            let among = left.get_mut(&(key(described.name()), described.holds_name() == as_it_says));
            *old = among.and_then(|among| among.pop_if(|old| may_update(described, old, importer)));
        }
    }
    paired
}

fn may_update(described: &Described, old: &Character, importer: Importer) -> bool {
    match (described, importer) {
        // An export is a copy of the record as it once was, and would set the character back.
        (Described::Exported(_), _) => false,
        (_, Importer::Player(user)) => old.holds_name() && old.player == Some(user),
        (Described::Sheet(_), Importer::Gm) => old.holds_name(),
        // Another player's character may have taken up a retired one's name.
        (Described::Row(_, row), Importer::Gm) => old.holds_name() || row.player.is_none() || row.player == old.player,
    }
}
