//! What a file does to the growth and the reputation that an adventurer is still owed.

use itertools::Itertools;
use rules::sword_world::{Abilities, Ability, settle_choices};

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
/// offers an ability which grew goes first. The points that are used so are counted, if the file has not counted them.
fn use_up_growth(update: &mut Update) {
    let owed = update.new.growth_rolls();
    let Some(old) = update.old.sheet.adventurer() else { return };
    let Some(new) = update.new.sheet.adventurer_mut() else { return };
    let grown = Abilities::from_fn(|it| new.build.abilities[it] - old.build.abilities[it]);
    let used = grown.sum().clamp(0, old.choices.len() as i64 + owed);

    let offers = old.choices.iter().map(|choice| choice.between).collect_vec();
    let settled = old.choices.iter().zip(settle_choices(&offers, grown));
    let fitting_first = settled.sorted_by_key(|(_, ability)| ability.is_none()).map(|(choice, _)| choice);
    let closed = fitting_first.take(used as usize).collect_vec();
    new.choices.retain(|choice| !closed.contains(&choice));

    if new.growth.total == old.growth.total {
        let mut uncounted = used;
        for ability in Ability::ALL {
            let times = i64::from(grown[ability]).clamp(0, uncounted);
            new.growth.add(ability, times as i32);
            uncounted -= times;
        }
    }
    update.new.spend(&Balance::GrowthRolls, (used - closed.len() as i64).into());
    update.growth_used = used;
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
