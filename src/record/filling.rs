//! Currencies that turn into something else once there is enough of them.

use super::{Balance, Balances, Campaign, Character, FormulaFailure};

impl Campaign {
    /// Adds to a change all that follows from it by the rulebook: what fills, and what the new levels grant.
    pub fn follow_through(&self, old: &Character, new: &mut Character, is_undo: bool) -> Result<(), FormulaFailure> {
        if !is_undo {
            self.fill(&old.balances, new);
        }
        self.grant(old, new, is_undo)
    }

    /// Turns each full measure of a currency that has risen since `before` into what it fills. The rest stays.
    ///
    /// A rulebook has no cycle of such currencies, so this ends.
    pub(super) fn fill(&self, before: &Balances, character: &mut Character) {
        let mut risen: Vec<Balance> = Vec::new();
        for (balance, from, to) in before.differences(&character.balances) {
            if to > from && matches!(balance, Balance::Currency(_)) {
                risen.push(balance.clone());
            }
        }
        while let Some(balance) = risen.pop() {
            let Balance::Currency(name) = &balance else { continue };
            let Some(filling) = self.currencies.get(name).and_then(|it| it.fills.as_ref()) else { continue };
            let times = character.balances.get(&balance).hundredths() / filling.at.hundredths();
            if times <= 0 {
                continue;
            }
            character.balances.add(&balance, -filling.at.times(times));
            for (filled, amount) in filling.into.iter() {
                self.pay(character, filled, amount.times(times));
                if !risen.contains(filled) {
                    risen.insert(0, filled.clone());
                }
            }
        }
    }
}
