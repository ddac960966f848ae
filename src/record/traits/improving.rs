//! Marks, checks, and the rolls that improve a trait.

use rules::dice::Dice;
use rules::formula::{Failure, Formula, Scope, Tested, Variable};
use rules::names::key;
use serde::{Deserialize, Serialize};

use super::{Mark, Trait, Traits};
use crate::limits;
use crate::record::values::is_default;
use crate::record::{Campaign, Character, FormulaFailure};

/// A roll that is owed, and that the rulebook has a rule for.
pub struct OwedRoll<'a> {
    of: Trait<'a>,
    /// The level that granted it. With none, it is for a mark.
    level: Option<u32>,
    gains: Vec<&'a Formula>,
}

/// One roll that was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Improvement {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    /// The test with its dice, and whether it held.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub test: Option<(String, bool)>,
    /// The gain with its dice, unless it is a bare number or the test failed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub working: String,
    pub gain: i32,
    pub from: i32,
    pub to: i32,
}

impl Traits {
    pub fn mark(&mut self, name: &str) {
        self.marks.entry(name.to_owned()).or_default().marked = true;
    }

    /// Turns each mark into an owed roll, as a session's end does. One that would pass the limit stays a mark.
    pub fn owe_marks(&mut self) {
        for mark in self.marks.values_mut().filter(|it| it.marked && it.owed < limits::ROLLS_FOR_A_TRAIT) {
            *mark = Mark { marked: false, owed: mark.owed + 1 };
        }
    }
}

impl Campaign {
    /// Rolls a trait's check, if it has one.
    pub fn check(
        &self,
        character: &Character,
        of: &Trait,
        dice: &mut dyn Dice,
    ) -> Result<Option<Tested>, FormulaFailure> {
        let Some(check) = &of.group.check else { return Ok(None) };
        self.work_out(check, character, |check, scope| {
            check.roll(&scope.with(Variable::Rating, of.rating), dice).map(Some)
        })
    }

    /// The rolls that a character can make. One whose rule has gone from the rulebook stays owed.
    pub fn owed_rolls(&self, character: &Character) -> Vec<OwedRoll<'_>> {
        let mut owed = Vec::new();
        for (&level, granted) in &character.traits.grants {
            for (name, _) in granted.rolls.iter().filter(|(_, is_made)| !**is_made) {
                let rolls = self.settings.rulebook.grants_at(level).flat_map(|grant| &grant.rolls);
                let gains: Vec<_> = rolls.filter(|(other, _)| key(other) == key(name)).map(|(_, gain)| gain).collect();
                if let Some(of) = self.trait_of(character, name).filter(|_| !gains.is_empty()) {
                    owed.push(OwedRoll { of, level: Some(level), gains });
                }
            }
        }
        for (name, mark) in character.traits.marks.iter().filter(|(_, mark)| mark.owed > 0) {
            let Some(of) = self.trait_of(character, name) else { continue };
            let Some(gain) = &of.group.improve_by else { continue };
            owed.extend((0..mark.owed).map(|_| OwedRoll { of: of.clone(), level: None, gains: vec![gain] }));
        }
        owed
    }

    /// Finds what could make a roll fail, before any die is thrown.
    pub fn try_out(&self, character: &Character, roll: &OwedRoll) -> Result<(), FormulaFailure> {
        if let Some(test) = roll.of.group.improve_if.as_ref().filter(|_| roll.level.is_none()) {
            self.work_out(test, character, |test, scope| test.try_out(&self.widen(scope, roll)))?;
        }
        for gain in &roll.gains {
            self.work_out(*gain, character, |gain, scope| {
                gain.range(&self.widen(scope, roll))?.into_iter().try_for_each(|end| end.gained(false).map(drop))
            })?;
        }
        Ok(())
    }

    /// Makes a roll. Its formulas read the character as they were `before` the action.
    pub fn improve(
        &self,
        before: &Character,
        character: &mut Character,
        roll: &OwedRoll,
        dice: &mut dyn Dice,
    ) -> Result<Improvement, FormulaFailure> {
        let OwedRoll { of, level, gains } = roll;
        let mut test = None;
        if let Some(condition) = of.group.improve_if.as_ref().filter(|_| level.is_none()) {
            let tested = self.work_out(condition, before, |it, scope| it.roll(&self.widen(scope, roll), dice))?;
            test = Some((tested.working, tested.holds));
        }
        let mut workings = Vec::new();
        let mut gain = 0_i32;
        for formula in gains.iter().filter(|_| test.as_ref().is_none_or(|(_, holds)| *holds)) {
            let (working, amount) = self.work_out(*formula, before, |formula, scope| {
                let worked = formula.roll(&self.widen(scope, roll), dice)?;
                Ok::<_, Failure>((worked.working, worked.value.gained(false)?))
            })?;
            gain = gain.saturating_add(amount.units() as i32);
            workings.push(if working.is_empty() && gains.len() > 1 { amount.to_string() } else { working });
        }

        let from = character.traits.ratings.get(&of.name).map_or(of.rating, |it| it.rating);
        let to = from.saturating_add(gain).clamp(of.group.bottom.min(from), of.group.highest().max(from));
        match level.and_then(|level| character.traits.grants.get_mut(&level)) {
            Some(granted) => {
                for (_, is_made) in granted.rolls.iter_mut().filter(|(name, _)| key(name) == key(&of.name)) {
                    *is_made = true;
                }
            }
            None => {
                let (name, mark) = character.traits.mark_of(&of.name);
                character.traits.set_mark(&name, Mark { owed: mark.owed.saturating_sub(1), ..mark });
            }
        }
        self.set_rating(character, of, to);
        Ok(Improvement { name: of.name.clone(), level: *level, test, working: workings.join(" + "), gain, from, to })
    }

    fn widen<'s>(&self, scope: Scope<'s>, roll: &OwedRoll) -> Scope<'s> {
        let scope = scope.with(Variable::Rating, roll.of.rating);
        match roll.level {
            Some(level) => scope.with(Variable::Level, level).with(Variable::Span, self.span_from(level)),
            None => scope,
        }
    }
}

impl Traits {
    /// A trait's mark, under the spelling that it was made with.
    fn mark_of(&self, name: &str) -> (String, Mark) {
        let found =
            self.marks.get_key_value(name).or_else(|| self.marks.iter().find(|(other, _)| key(other) == key(name)));
        found.map_or_else(|| (name.to_owned(), Mark::default()), |(name, &mark)| (name.clone(), mark))
    }
}
