//! What a trait's next steps cost, and buying them.

use rules::formula::Variable;
use rules::rulebook::{Approval, Group};

use super::Trait;
use crate::limits;
use crate::record::{Amount, Balance, Campaign, Character, TraitInvalid};
use crate::refusal::{Refusal, TraitRefusal};

/// The price of raising one trait to a rating.
#[derive(Clone, Debug)]
pub struct Quote<'a> {
    pub of: Trait<'a>,
    pub to: i32,
    /// The balance that pays.
    pub balance: Balance,
    /// The price of each step.
    pub steps: Vec<Amount>,
}

impl Quote<'_> {
    pub fn price(&self) -> Amount {
        self.steps.iter().copied().sum()
    }

    pub fn is_affordable(&self, character: &Character) -> bool {
        self.price() <= character.balances.left(&self.balance)
    }

    /// Whether a player must ask a GM for it.
    pub fn needs_approval(&self) -> bool {
        match self.of.group.approval {
            Approval::Never => false,
            Approval::First => self.of.rating == 0,
            Approval::Always => true,
        }
    }
}

impl Campaign {
    /// Prices the steps up to a rating, or else the next one.
    pub fn quote<'a>(&self, character: &Character, of: Trait<'a>, to: Option<i32>) -> Result<Quote<'a>, Refusal> {
        let group = of.group;
        let to = to.unwrap_or((of.rating + 1).max(group.bottom));
        let name = || of.name.clone();
        if !group.is_for_sale() {
            return Err(TraitRefusal::NotForSale { name: name(), group: group.name.clone() }.into());
        }
        if to <= of.rating {
            return Err(TraitRefusal::NotAbove { name: name(), rating: of.rating }.into());
        }
        if to > group.highest() {
            return Err(TraitRefusal::PastTop { name: name(), top: group.highest() }.into());
        }
        if (to - of.rating) as usize > limits::STEPS {
            return Err(TraitRefusal::TooManySteps.into());
        }
        let already = self.bought_at_this_level(character, &of);
        if let Some(most) = group.per_level.filter(|&most| already + (to - of.rating) as u32 > most) {
            return Err(TraitRefusal::PastPerLevel { name: name(), most }.into());
        }
        let has_fractions = match group.paid_in {
            Balance::XpTotal => false,
            _ => self.rules().has_fractions_of(&group.paid_in),
        };
        let mut steps = Vec::new();
        for (old, bought) in (of.rating..to).zip(already..) {
            let price = group.price_from(old).ok_or_else(|| TraitRefusal::PastTop { name: name(), top: old })?;
            steps.push(self.work_out(price, character, |price, scope| {
                let scope = scope.with(Variable::Old, old).with(Variable::New, old + 1).with(Variable::Bought, bought);
                price.value(&scope)?.charged(has_fractions)
            })?);
        }
        Ok(Quote { of, to, balance: self.to_spend(group.paid_in.clone()), steps })
    }

    /// Charges a quote and raises its trait. The ledger refuses a balance that this takes below zero.
    pub fn buy(&self, character: &mut Character, quote: &Quote) -> Result<(), Refusal> {
        let steps = self.bought_at_this_level(character, &quote.of) + quote.steps.len() as u32;
        let bought = if self.has_levels() || counts_steps(quote.of.group) {
            Some((self.level_of(character), steps))
        } else {
            None
        };
        let held = character.traits.ratings.len();
        self.set_rating(character, &Trait { bought, ..quote.of.clone() }, quote.to);
        if character.traits.ratings.len() > limits::TRAITS.max(held) {
            return Err(Refusal::Invalid(TraitInvalid::TooMany.into()));
        }
        character.spend(&quote.balance, quote.price());
        Ok(())
    }

    /// The next step of each trait that a character can pay for.
    pub fn affordable_steps(&self, character: &Character) -> impl Iterator<Item = Quote<'_>> {
        let for_sale = self.traits_of(character).into_iter().filter(|it| it.group.is_for_sale());
        for_sale.filter_map(|it| self.quote(character, it, None).ok()).filter(|quote| quote.is_affordable(character))
    }

    /// The first step of a new trait in each open group, where a character can pay for it. These quotes have no name.
    pub fn affordable_new_traits(&self, character: &Character) -> impl Iterator<Item = Quote<'_>> {
        let has_room = character.traits.ratings.len() < limits::TRAITS;
        let open = self.settings.rulebook.groups.iter().filter(move |group| has_room && group.is_open());
        let new = open.map(|group| Trait { name: String::new(), group, rating: 0, bought: None });
        new.filter_map(|it| self.quote(character, it, None).ok()).filter(|quote| quote.is_affordable(character))
    }

    pub fn can_afford_a_step(&self, character: &Character) -> bool {
        if !character.can_advance() || !self.settings.rulebook.has_prices() {
            return false;
        }
        self.affordable_new_traits(character).next().is_some() || self.affordable_steps(character).next().is_some()
    }

    fn bought_at_this_level(&self, character: &Character, of: &Trait) -> u32 {
        of.bought.filter(|&(level, _)| level == self.level_of(character)).map_or(0, |(_, steps)| steps)
    }
}

fn counts_steps(group: &Group) -> bool {
    group.price.as_ref().is_some_and(|price| price.uses(Variable::Bought))
}
