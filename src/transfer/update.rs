//! One character as a newer file would leave them.

use super::games::{self, GameComparison};
use crate::record::{Amount, Campaign, Character, Described, Event, Invalid};

#[derive(Clone, Debug)]
pub struct Update {
    pub old: Character,
    pub new: Character,
    /// How many of the open growth choices and owed rolls the file's growth uses up.
    pub growth_used: i64,
    /// The reputation that the file would add, and that waits for the shards to be claimed here.
    pub reputation_withheld: Amount,
}

impl Update {
    /// The update that a GM's file makes.
    pub fn of(
        described: &Described,
        old: Character,
        campaign: &Campaign,
        shares_in_shards: bool,
    ) -> Result<Self, Invalid> {
        Ok(Self::between(described.update(&old, campaign)?, old, shares_in_shards))
    }

    /// The update that a player's file asks for.
    pub fn as_asked(
        described: &Described,
        old: Character,
        campaign: &Campaign,
        shares_in_shards: bool,
    ) -> Result<Self, Invalid> {
        Ok(Self::between(described.update_as_asked(&old, campaign)?, old, shares_in_shards))
    }

    fn between(new: Character, old: Character, shares_in_shards: bool) -> Self {
        let mut update = Self { old, new, growth_used: 0, reputation_withheld: Amount::ZERO };
        games::reconcile(&mut update, shares_in_shards);
        update
    }

    /// The file set against the record, if the game checks files.
    pub fn comparison(&self, campaign: &Campaign) -> Option<GameComparison> {
        games::compare(self, campaign)
    }

    /// The event of a player's own purchases, if the update is nothing more, and so needs no GM.
    pub fn as_spending(&self, campaign: &Campaign) -> Option<Event> {
        if self.changes_anything() { self.comparison(campaign)?.as_spending() } else { None }
    }

    pub fn changes_anything(&self) -> bool {
        self.old != self.new
    }
}
