//! What a file would do to a campaign as it is now: whom it adds, and whom it changes.

use itertools::Itertools;

use super::slips::Slips;
use super::{Flaw, Note, Problems, Reading, pairing};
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
    /// `present` has the campaign's characters whose name is in the file, or all if its [names repeat](Reading).
    pub fn of(
        reading: &Reading,
        campaign: &Campaign,
        present: Vec<Character>,
        importer: Importer,
    ) -> Result<Self, Problems> {
        let (mut plan, mut problems, mut slips) = (Self::default(), reading.problems.clone(), Slips::default());
        let (paired, to_number_among) = if reading.names_repeat && importer == Importer::Gm {
            (pairing::by_player(&reading.characters, &present), Some(present))
        } else {
            (pairing::by_name(&reading.characters, present, importer), None)
        };
        for (described, old) in reading.characters.iter().zip(paired) {
            let planned = match (&old, importer) {
                (Some(old), Importer::Gm) => described.update(old, campaign),
                (Some(old), Importer::Player(_)) => described.update_as_asked(old, campaign),
                (None, _) => described.create(campaign),
            };
            if let (Described::Row(row, _), Ok(new)) = (described, &planned) {
                for flaw in slips.of(new, old.as_ref(), campaign.settings.sword_world().edition) {
                    problems.add(*row, None, flaw);
                }
            }
            match (old, planned) {
                (_, Err(why)) => problems.add(described.row(), None, Flaw::Invalid(why)),
                (Some(old), Ok(new)) => plan.known.push((old, new)),
                (None, Ok(new)) => plan.add(new, importer),
            }
        }
        let numbered = to_number_among.map(|present| pairing::number_namesakes(&mut plan.new, &present));
        plan.notes.extend(numbered.filter(|names| !names.is_empty()).map(Note::Numbered));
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
