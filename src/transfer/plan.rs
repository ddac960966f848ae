//! What a file would do to a campaign as it is now: whom it adds, and whom it changes.

use std::collections::HashSet;

use itertools::Itertools;

use super::games::Misspellings;
use super::{FileContents, Flaw, Note, Problems, Update, pairing};
use crate::record::{Balance, Campaign, Character, CharacterId, Digest, Status, UserId, digest};

#[derive(Debug, Default)]
pub struct Plan {
    pub new: Vec<Character>,
    /// The characters that exist, whether or not the file changes them.
    pub known: Vec<Update>,
    /// What there is to say beyond the file's own notes.
    pub notes: Vec<Note>,
    /// A digest of all that a preview shows, and all that an update would overwrite.
    pub digest: Digest,
}

/// What a campaign has that a file could mean.
#[derive(Debug, Default)]
pub struct Present {
    /// The characters whose name is in the file, or all if its [names repeat](FileContents).
    pub characters: Vec<Character>,
    /// The characters among them who share in unclaimed Sword Shards.
    pub shard_holders: HashSet<CharacterId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Importer {
    Gm,
    Player(UserId),
}

impl Plan {
    pub fn of(
        contents: &FileContents,
        campaign: &Campaign,
        present: Present,
        importer: Importer,
    ) -> Result<Self, Problems> {
        let Present { characters: present, shard_holders } = present;
        let mut plan = Self::default();
        let mut problems = contents.problems.clone();
        let mut misspellings = Misspellings::default();
        let (paired, to_number_among) = if contents.names_repeat && importer == Importer::Gm {
            (pairing::by_player(&contents.characters, &present), Some(present))
        } else {
            (pairing::by_name(&contents.characters, present, importer), None)
        };
        for (described, old) in contents.characters.iter().zip(paired) {
            let planned = match old {
                Some(old) => {
                    let shares_in_shards = shard_holders.contains(&old.id);
                    let update = if importer == Importer::Gm { Update::of } else { Update::as_asked };
                    update(described, old, campaign, shares_in_shards).map(|update| {
                        let flaws = misspellings.of(described, &update.new, Some(&update.old), campaign);
                        plan.known.push(update);
                        flaws
                    })
                }
                None => described.create(campaign).map(|new| {
                    let flaws = misspellings.of(described, &new, None, campaign);
                    plan.add(new, importer);
                    flaws
                }),
            };
            for flaw in planned.unwrap_or_else(|why| vec![Flaw::Invalid(why)]) {
                problems.add(described.row(), None, flaw);
            }
        }
        if let Some(present) = to_number_among {
            let numbered = pairing::number_namesakes(&mut plan.new, &present);
            if !numbered.is_empty() {
                plan.notes.push(Note::Numbered(numbered));
            }
        }
        problems.listed.sort_by_key(|problem| problem.row);
        if !problems.is_empty() {
            return Err(problems);
        }
        let known = plan.known.iter().map(|update| (&update.old, &update.new)).collect_vec();
        Ok(Self { digest: digest(&(&plan.new, known)), ..plan })
    }

    /// Those of [`Self::known`] who differ from the file.
    pub fn changed(&self) -> impl Iterator<Item = &Update> {
        self.known.iter().filter(|update| update.changes_anything())
    }

    /// Adds a newcomer. A player's leaves behind what no command of a player's could give them.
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
            let items = std::mem::take(&mut new.items);
            if !items.is_empty() {
                self.notes.push(Note::ItemsForGmToGive(items.lots()));
            }
            if new.status == Status::Dead {
                new.status = Status::Active;
                self.notes.push(Note::ForGmToMark);
            }
        }
        self.new.push(new);
    }
}
