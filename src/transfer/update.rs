//! One character as a newer file would leave them. A sheet that is kept elsewhere may hold a session's growth and
//! reputation while they are still owed here, and neither is to be had twice.

use rules::sword_world::{Abilities, Ability};

use crate::record::{Amount, Balance, Campaign, Character, Described, Invalid};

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
    /// From a GM's file.
    pub fn of(
        described: &Described,
        old: Character,
        campaign: &Campaign,
        shares_in_shards: bool,
    ) -> Result<Self, Invalid> {
        Ok(Self::between(described.update(&old, campaign)?, old, shares_in_shards))
    }

    /// From a player's file.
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
        update.use_up_growth();
        if shares_in_shards {
            update.withhold_reputation();
        }
        update
    }

    pub fn changes_anything(&self) -> bool {
        self.old != self.new
    }

    /// Each point that the scores gain together closes an open choice, or else takes an owed roll. A choice that offers
    /// an ability which grew goes first.
    fn use_up_growth(&mut self) {
        let (Some(old), Some(new)) = (self.old.sheet.adventurer(), self.new.sheet.adventurer_mut()) else { return };
        let mut grown = Abilities::from_fn(|it| new.build.abilities[it] - old.build.abilities[it]);
        let brought: i64 = Ability::ALL.into_iter().map(|it| i64::from(grown[it])).sum();
        while self.growth_used < brought && !new.choices.is_empty() {
            let fitting = new.choices.iter().enumerate().find_map(|(position, choice)| {
                choice.between.into_iter().find(|&it| grown[it] > 0).map(|ability| (position, ability))
            });
            if let Some((_, ability)) = fitting {
                grown[ability] -= 1;
            }
            new.choices.remove(fitting.map_or(0, |(position, _)| position));
            self.growth_used += 1;
        }
        let rolls = (brought - self.growth_used).clamp(0, self.new.growth_rolls());
        self.new.spend(&Balance::GrowthRolls, rolls.into());
        self.growth_used += rolls;
    }

    fn withhold_reputation(&mut self) {
        let held = self.old.balances.get(&Balance::Reputation);
        let balances = &mut self.new.balances;
        if balances.get(&Balance::Reputation) > held {
            self.reputation_withheld = balances.get(&Balance::Reputation) - held;
            balances.set(Balance::Reputation, held);
            balances.set(Balance::ReputationSpent, balances.get(&Balance::ReputationSpent).min(held));
        }
    }
}
