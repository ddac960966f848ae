//! What a file does to the growth and the reputation that an adventurer is still owed.

use rules::sword_world::{Abilities, Ability};

use crate::record::Balance;
use crate::record::games::sword_world::Adventurer;
use crate::transfer::Update;
use crate::transfer::export::Note;

/// Takes from a newcomer what only a history could account for, and notes it if there was any.
pub fn leave_behind(adventurer: &mut Adventurer, name: &str, shards: i64) -> Option<Note> {
    let choices = adventurer.choices.len();
    let failures = adventurer.failures_waiting();
    adventurer.choices.clear();
    adventurer.failures.clear();
    (choices > 0 || failures > 0 || shards > 0).then(|| Note::Unsettled {
        name: name.to_owned(),
        choices,
        failures,
        shards,
    })
}

/// Keeps an update from giving anything twice. A sheet that is kept elsewhere may hold a session's growth and
/// reputation while they are still owed here.
pub fn reconcile(update: &mut Update, shares_in_shards: bool) {
    use_up_growth(update);
    if shares_in_shards {
        withhold_reputation(update);
    }
}

/// Closes an open choice, or else takes an owed roll, for each point that the scores gain together. A choice that
/// offers an ability which grew goes first.
fn use_up_growth(update: &mut Update) {
    let Some(old) = update.old.sheet.adventurer() else { return };
    let Some(new) = update.new.sheet.adventurer_mut() else { return };
    let mut grown = Abilities::from_fn(|it| new.build.abilities[it] - old.build.abilities[it]);
    let brought: i64 = Ability::ALL.into_iter().map(|it| i64::from(grown[it])).sum();
    while update.growth_used < brought && !new.choices.is_empty() {
        let fitting = new.choices.iter().enumerate().find_map(|(position, choice)| {
            choice.between.into_iter().find(|&it| grown[it] > 0).map(|ability| (position, ability))
        });
        if let Some((_, ability)) = fitting {
            grown[ability] -= 1;
        }
        new.choices.remove(fitting.map_or(0, |(position, _)| position));
        update.growth_used += 1;
    }
    let rolls = (brought - update.growth_used).clamp(0, update.new.growth_rolls());
    update.new.spend(&Balance::GrowthRolls, rolls.into());
    update.growth_used += rolls;
}

fn withhold_reputation(update: &mut Update) {
    let held = update.old.balances.get(&Balance::Reputation);
    let balances = &mut update.new.balances;
    if balances.get(&Balance::Reputation) > held {
        update.reputation_withheld = balances.get(&Balance::Reputation) - held;
        balances.set(Balance::Reputation, held);
        balances.set(Balance::ReputationSpent, balances.get(&Balance::ReputationSpent).min(held));
    }
}
