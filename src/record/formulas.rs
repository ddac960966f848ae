//! What a rulebook's formulas read of a character.

use rules::formula::{Failure, Number, Scope, Variable};

use super::{Campaign, Character};

/// A formula that has no value for a character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormulaFailure {
    pub formula: String,
    pub character: String,
    pub why: Failure,
}

impl Campaign {
    /// Works with one of the rulebook's formulas, in a scope that has a character's own numbers. A failure names both.
    pub fn work_out<F: ToString, T>(
        &self,
        formula: &F,
        character: &Character,
        work: impl FnOnce(&F, Scope) -> Result<T, Failure>,
    ) -> Result<T, FormulaFailure> {
        let level = self.level_of(character);
        let held = |name: &str| self.held_by(character, name);
        let scope = Scope::new(&self.settings.rulebook.tables, &held);
        work(formula, scope.with(Variable::Level, level).with(Variable::Span, self.span_from(level)))
            .map_err(|why| FormulaFailure { formula: formula.to_string(), character: character.name.clone(), why })
    }

    /// The XP from a level's start to the next. It is 0 at the top.
    pub(super) fn span_from(&self, level: u32) -> i64 {
        let levels = &self.settings.levels;
        let ends = levels.threshold(level).zip(levels.threshold(level.saturating_add(1)));
        ends.map_or(0, |(start, next)| next - start)
    }

    /// What a name in braces stands for. A currency comes before a built-in balance that can be spelt like it.
    fn held_by(&self, character: &Character, name: &str) -> Number {
        if self.settings.rulebook.listed(name).is_some() {
            return self.trait_of(character, name).map_or(0, |it| it.rating).into();
        }
        let currency = self.currency_named(name).cloned().map(super::Balance::Currency);
        let balance = currency.or_else(|| self.rules().balances.into_iter().find(|it| it.is_called(name)));
        balance.map_or(Number::ZERO, |balance| character.balances.left(&self.to_spend(balance)).into())
    }
}
