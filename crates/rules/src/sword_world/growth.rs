//! Growth rolls: two dice, of which a player takes one ability for +1.

use serde::{Deserialize, Serialize};

use super::named::letters;
use super::{Abilities, Ability};
use crate::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Growth {
    pub rolled: [Ability; 2],
    /// The ability that grew, or `None` if the choice is still the player's.
    pub taken: Option<Ability>,
}

/// How often a character has grown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GrowthCount {
    pub total: i32,
    /// The part of the total whose abilities are known.
    pub by_ability: Abilities,
}

impl GrowthCount {
    pub fn add(&mut self, ability: Ability, times: i32) {
        self.total = self.total.saturating_add(times);
        self.by_ability[ability] = self.by_ability[ability].saturating_add(times);
    }

    /// Sets the total. The abilities are forgotten if they come to more.
    pub fn set_total(&mut self, total: i32) {
        self.total = total;
        if !self.is_possible() {
            self.by_ability = Abilities::default();
        }
    }

    /// Whether no part is below zero, and the parts come to no more than the total.
    pub fn is_possible(&self) -> bool {
        Ability::ALL.into_iter().all(|it| self.by_ability[it] >= 0) && self.by_ability.sum() <= self.total.into()
    }

    /// The count without the step that led `from` one count `to` another, or None if there is not so much to take back.
    pub fn without_step(&self, from: &Self, to: &Self) -> Option<Self> {
        let back = |now: i32, from: i32, to: i32| now.saturating_sub(to.saturating_sub(from));
        let by_ability = Abilities::from_fn(|it| back(self.by_ability[it], from.by_ability[it], to.by_ability[it]));
        Some(Self { total: back(self.total, from.total, to.total), by_ability }).filter(Self::is_possible)
    }
}

/// The two abilities between which a player chooses for +1. A double leaves no choice.
pub fn roll_growth(dice: &mut dyn Dice) -> [Ability; 2] {
    [dice.roll(6), dice.roll(6)].map(|face| Ability::from_die(face).expect("every face of a d6 is an ability"))
}

/// Makes `count` rolls, and takes of each pair the ability that is earlier in `prefer`. A double is taken as it is, and
/// a pair with neither ability in `prefer` stays open.
pub fn roll_growths(count: u32, prefer: &[Ability], dice: &mut dyn Dice) -> Vec<Growth> {
    let roll = |_| {
        let rolled @ [first, second] = roll_growth(dice);
        let preferred = prefer.iter().copied().find(|ability| rolled.contains(ability));
        let taken = if first == second { Some(first) } else { preferred };
        Growth { rolled, taken }
    };
    (0..count).map(roll).collect()
}

/// Gives as many open choices as possible one of the points that have `grown`, the oldest first. Each gets one of its
/// own two abilities, or None.
pub fn settle_choices(choices: &[[Ability; 2]], grown: Abilities) -> Vec<Option<Ability>> {
    let mut settled = vec![None; choices.len()];
    for choice in 0..choices.len() {
        settle(choice, choices, grown, &mut settled, &mut Vec::new());
    }
    settled
}

/// Finds a point for one choice, if need be by moving a settled one to its other ability. `tried` are the abilities
/// that this search has been through.
fn settle(
    choice: usize,
    choices: &[[Ability; 2]],
    grown: Abilities,
    settled: &mut [Option<Ability>],
    tried: &mut Vec<Ability>,
) -> bool {
    for ability in choices[choice] {
        if tried.contains(&ability) {
            continue;
        }
        tried.push(ability);
        let holders: Vec<usize> = (0..choices.len()).filter(|&other| settled[other] == Some(ability)).collect();
        let is_free = (holders.len() as i64) < grown[ability].into();
        if is_free || holders.into_iter().any(|other| settle(other, choices, grown, settled, tried)) {
            settled[choice] = Some(ability);
            return true;
        }
    }
    false
}

/// Reads abilities in order, such as `Strength, vit > 器用` or `筋生器`. The error is the word that names none.
pub fn parse_abilities(text: &str) -> Result<Vec<Ability>, String> {
    let mut abilities = Vec::new();
    let words = text.split(|c: char| !c.is_alphanumeric());
    for word in words.filter(|word| !matches!(letters(word).as_str(), "" | "and" | "then")) {
        let named = match Ability::find(word) {
            Some(ability) => Some(vec![ability]),
            None => word.chars().map(|initial| Ability::find(&initial.to_string())).collect(),
        };
        for ability in named.ok_or(word)? {
            if !abilities.contains(&ability) {
                abilities.push(ability);
            }
        }
    }
    Ok(abilities)
}
