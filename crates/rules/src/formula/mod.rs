//! A rulebook's formulas: exact arithmetic on what a character has, on tables and on dice.
//!
//! [`Formula::range`] finds what could go wrong before a die is thrown, so that a failure is no free reroll. The one
//! exception is a fraction that passes 33 digits on some rolls only, as a sum of a dozen `1 / d1000` can. Working a
//! formula out visits each of its parts a bounded number of times, and no part can refer to another formula.
//!
//! ```
//! use guildscribe_rules::formula::{Formula, Names, Number, Scope, Tables, Variable, Vocabulary};
//!
//! let tables = Tables::new();
//! let names = Names::new(&tables, None);
//! let formula = Formula::read("75 * level / 2", &Vocabulary::any(&tables, &names)).unwrap();
//! let scope = Scope::new(&tables, &|_| Number::ZERO).with(Variable::Level, 5);
//! assert_eq!(formula.value(&scope).unwrap().to_string(), "187.5");
//! ```

mod grammar;
mod number;
mod term;
mod vocabulary;
mod working_out;

use std::collections::BTreeMap;
use std::fmt;

pub use number::Number;
use strum::{EnumCount, IntoStaticStr, VariantArray};
use term::{Style, Term};
pub use vocabulary::{Names, Vocabulary};

use crate::dice::target::Comparison;
use crate::dice::{Dice, Operator};

/// The most characters in a formula.
pub const MAX_LENGTH: usize = 200;

/// Tables by name. A row holds from its key up to the next.
pub type Tables = BTreeMap<String, BTreeMap<Number, Number>>;

/// A formula in which every name is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    text: String,
    term: Term,
}

/// A comparison of two formulas, such as `d100 <= rating`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Test {
    text: String,
    left: Term,
    comparison: Comparison,
    right: Term,
}

/// A word that stands for a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Variable {
    Level,
    Span,
    Count,
    Party,
    PartyLevel,
    Rate,
    Words,
    New,
    Old,
    Bought,
    Rating,
}

/// What a formula's names stand for.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    tables: &'a Tables,
    held: &'a dyn Fn(&str) -> Number,
    values: [Number; Variable::COUNT],
}

/// Why a text is no formula. A `String` is the part in question, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormulaError {
    TooLong,
    TooDeep,
    Unfinished,
    Malformed(String),
    /// A comma may set off thousands, or begin another argument.
    CommaInNumber,
    UnknownName {
        typed: String,
        near: Vec<String>,
    },
    /// The word is known, and means nothing in this place.
    NotHere(String),
    NeedsComparison,
    /// It fails whatever it is worked out for.
    Fails(Failure),
}

/// Why a formula has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Failure {
    DividesByZero,
    TooLarge,
    /// A die would have no sides or too many, or there would be too many dice.
    BadDice,
    /// It is a price, and is below zero.
    BelowZero,
}

/// A formula whose dice have been thrown.
#[derive(Clone, Debug)]
pub struct Worked {
    pub value: Number,
    /// The formula with a number for each name, as in `75 × 5 × 2.5`. It is empty if that is just the value.
    pub working: String,
    /// The formula with the dice as they fell, and a number for each name but `count`.
    frozen: Term,
}

/// A test whose dice have been thrown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tested {
    pub holds: bool,
    /// The test with a number for each name, as in `[42] ≤ 60`.
    pub working: String,
}

impl Formula {
    pub fn read(text: &str, vocabulary: &Vocabulary) -> Result<Self, Vec<FormulaError>> {
        Ok(Self { term: grammar::formula(text, vocabulary, MAX_LENGTH)?, text: one_line(text) })
    }

    /// Reads what [`Worked::for_another_count`] wrote, whose numbers may be longer than the names that they replace.
    pub fn read_frozen(text: &str, tables: &Tables) -> Option<Self> {
        let names = &Names::new(tables, Some(&[]));
        let vocabulary = Vocabulary { variables: &[Variable::Count], has_dice: false, tables, names, suggests: false };
        Some(Self { term: grammar::formula(text, &vocabulary, 10 * MAX_LENGTH).ok()?, text: text.to_owned() })
    }

    /// The formula that is just this word.
    pub fn of(variable: Variable) -> Self {
        Self { text: <&str>::from(variable).to_owned(), term: Term::Variable(variable) }
    }

    /// The formula for a percentage of what this one gives.
    pub fn percent(&self, percent: u32) -> Self {
        let mut term = self.term.clone();
        if percent != 100 {
            if matches!(term, Term::Operation(_, Operator::Add | Operator::Subtract, _)) {
                term = Term::Brackets(Box::new(term));
            }
            let share = Term::Number(Number::hundredths(percent.into()));
            term = Term::Operation(Box::new(term), Operator::Multiply, Box::new(share));
        }
        Self { text: self.text.clone(), term }
    }

    /// Its value, if it is written as a bare number.
    pub fn as_number(&self) -> Option<Number> {
        Number::parse(&self.text)
    }

    pub fn uses(&self, variable: Variable) -> bool {
        self.term.uses(variable)
    }

    /// The least and the most that it can come to.
    pub fn range(&self, scope: &Scope) -> Result<[Number; 2], Failure> {
        self.most_dice(scope)?;
        self.term.range(scope)
    }

    pub fn most_dice(&self, scope: &Scope) -> Result<u32, Failure> {
        working_out::most_dice(&[&self.term], scope)
    }

    /// What a formula without dice comes to.
    pub fn value(&self, scope: &Scope) -> Result<Number, Failure> {
        Ok(self.term.range(scope)?[0])
    }

    /// Throws its dice from left to right.
    pub fn roll(&self, scope: &Scope, dice: &mut dyn Dice) -> Result<Worked, Failure> {
        self.range(scope)?;
        let frozen = self.term.thrown(scope, dice)?;
        let shown = frozen.filled_in(scope, None)?;
        Ok(Worked { value: shown.range(scope)?[0], working: shown.working(), frozen })
    }

    /// The formula with a number for each name, and its dice not thrown. It is empty if that is just a number.
    pub fn preview(&self, scope: &Scope) -> Result<String, Failure> {
        Ok(self.term.filled_in(scope, None)?.working())
    }

    /// Whether `count` decides which dice are thrown, so that they would not do for another count.
    pub fn throws_by_count(&self) -> bool {
        self.term.any(&|term| matches!(term, Term::Dice(..)) && term.uses(Variable::Count))
    }
}

impl Worked {
    /// The formula that gives what another `count` would have, with the same character and the same dice.
    pub fn for_another_count(&self) -> String {
        self.frozen.written(Style::Typed)
    }
}

impl Test {
    pub fn read(text: &str, vocabulary: &Vocabulary) -> Result<Self, Vec<FormulaError>> {
        let (left, comparison, right) = grammar::test(text, vocabulary)?;
        Ok(Self { text: one_line(text), left, comparison, right })
    }

    /// Finds what could make it fail, before any die is thrown.
    pub fn try_out(&self, scope: &Scope) -> Result<(), Failure> {
        working_out::most_dice(&[&self.left, &self.right], scope)?;
        self.left.range(scope)?;
        self.right.range(scope)?;
        Ok(())
    }

    pub fn roll(&self, scope: &Scope, dice: &mut dyn Dice) -> Result<Tested, Failure> {
        self.try_out(scope)?;
        let left = self.left.thrown(scope, dice)?.folded(scope)?;
        let right = self.right.thrown(scope, dice)?.folded(scope)?;
        let holds = self.comparison.holds(left.range(scope)?[0], right.range(scope)?[0]);
        let sign = match self.comparison {
            Comparison::AtLeast => '≥',
            Comparison::AtMost => '≤',
            Comparison::Above => '>',
            Comparison::Below => '<',
            Comparison::Equal => '=',
        };
        Ok(Tested { holds, working: format!("{} {sign} {}", left.written(Style::Shown), right.written(Style::Shown)) })
    }
}

impl<'a> Scope<'a> {
    /// A scope in which every variable is 0. `held` gives what a name in braces stands for.
    pub fn new(tables: &'a Tables, held: &'a dyn Fn(&str) -> Number) -> Self {
        Self { tables, held, values: [Number::ZERO; Variable::COUNT] }
    }

    pub fn with(mut self, variable: Variable, value: impl Into<Number>) -> Self {
        self.values[variable as usize] = value.into();
        self
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
