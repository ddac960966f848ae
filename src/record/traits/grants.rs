//! What levels grant. Each level's grant is paid once, and goes only when an undo takes the level.

use rules::formula::Variable;
use rules::levels::MAX_LEVELS;

use super::Granted;
use crate::record::{Campaign, Character, FormulaFailure};

impl Campaign {
    /// Pays the grants of the levels that a change has brought a character. `is_undo` says whether it is one, since any
    /// other loss of a level is a deduction.
    pub fn grant(&self, old: &Character, new: &mut Character, is_undo: bool) -> Result<(), FormulaFailure> {
        if self.settings.rulebook.grants.is_empty() || !old.is_present() {
            return Ok(());
        }
        let from = self.level_of(old);
        let to = self.level_of(new);
        if to < from && !is_undo {
            new.traits.deducted_from = new.traits.deducted_from.max(from);
        }
        for level in from.max(new.traits.deducted_from).saturating_add(1)..=to.min(MAX_LEVELS as u32) {
            if !new.traits.grants.contains_key(&level) {
                let granted = self.grant_level(level, old, new)?;
                if granted != Granted::default() {
                    new.traits.grants.insert(level, granted);
                }
            }
        }
        Ok(())
    }

    /// Takes back the grants of the levels that an undo has left a character without. A balance may go below zero.
    ///
    /// It returns the levels whose rolls have been made, which must be undone too.
    pub fn take_back_grants(&self, before: &Character, character: &mut Character) -> Vec<u32> {
        if character.xp_total() >= before.xp_total() {
            return Vec::new();
        }
        let lost = character.traits.grants.split_off(&self.level_of(character).saturating_add(1));
        if let Some(lowest) = lost.keys().next() {
            character.traits.deducted_from = character.traits.deducted_from.min(lowest - 1);
        }
        for (balance, amount) in lost.values().flat_map(|granted| granted.pays.iter()) {
            character.balances.add(balance, -amount);
        }
        lost.into_iter().filter(|(_, it)| it.rolls.values().any(|is_made| *is_made)).map(|(level, _)| level).collect()
    }

    fn grant_level(&self, level: u32, old: &Character, new: &mut Character) -> Result<Granted, FormulaFailure> {
        let rules = self.rules();
        let before = new.balances.clone();
        let mut granted = Granted::default();
        for grant in self.settings.rulebook.grants_at(level) {
            for (balance, formula) in &grant.pays {
                let amount = self.work_out(formula, old, |formula, scope| {
                    let scope = scope.with(Variable::Level, level).with(Variable::Span, self.span_from(level));
                    formula.value(&scope)?.gained(rules.has_fractions_of(balance))
                })?;
                // A level must not be refused for what it would take.
                new.balances.add(balance, amount.max(-new.balances.get(balance)));
            }
            granted.rolls.extend(grant.rolls.iter().map(|(name, _)| (name.clone(), false)));
        }
        self.fill(&before, new);
        granted.pays =
            before.differences(&new.balances).map(|(balance, from, to)| (balance.clone(), to - from)).collect();
        Ok(granted)
    }
}
