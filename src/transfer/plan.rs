//! What a file would do to a campaign as it is now: whom it adds, and whom it changes.

use crate::record::Digest;
use std::collections::HashSet;

use itertools::Itertools;

use super::slips::Slips;
use super::{FileContents, Flaw, Note, Problems, Update, pairing};
use crate::record::{Balance, Campaign, Character, CharacterId, Status, UserId, digest};

#[derive(Debug, Default)]
pub struct Plan {
    pub new: Vec<Character>,
    /// The characters that exist, whether or not the file changes them.
    pub known: Vec<Update>,
    /// Beside those of the reading.
    pub notes: Vec<Note>,
    /// Differs as soon as anything does that a preview shows, or that an update would overwrite.
    pub digest: Digest,
}

/// What a campaign has that a file could mean.
#[derive(Debug, Default)]
pub struct Present {
    /// Those whose name is in the file, or all if its [names repeat](FileContents).
    pub characters: Vec<Character>,
    /// Those of them who share in unclaimed Sword Shards.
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
        let (mut plan, mut problems, mut slips) = (Self::default(), contents.problems.clone(), Slips::default());
        let (paired, to_number_among) = if contents.names_repeat && importer == Importer::Gm {
            (pairing::by_player(&contents.characters, &present), Some(present))
        } else {
            (pairing::by_name(&contents.characters, present, importer), None)
        };
        let edition = campaign.settings.sword_world().edition;
        for (described, old) in contents.characters.iter().zip(paired) {
            let planned = match old {
                Some(old) => {
                    let shares_in_shards = shard_holders.contains(&old.id);
                    let update = if importer == Importer::Gm { Update::of } else { Update::as_asked };
                    update(described, old, campaign, shares_in_shards).map(|update| {
                        let flaws = slips.of(described, &update.new, Some(&update.old), edition);
                        plan.known.push(update);
                        flaws
                    })
                }
                None => described.create(campaign).map(|new| {
                    let flaws = slips.of(described, &new, None, edition);
                    plan.add(new, importer);
                    flaws
                }),
            };
            for flaw in planned.unwrap_or_else(|why| vec![Flaw::Invalid(why)]) {
                problems.add(described.row(), None, flaw);
            }
        }
        let numbered = to_number_among.map(|present| pairing::number_namesakes(&mut plan.new, &present));
        plan.notes.extend(numbered.filter(|names| !names.is_empty()).map(Note::Numbered));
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
