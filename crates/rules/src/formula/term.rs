//! The parts of a formula, and how they are written.

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};

use super::{Number, Variable};
use crate::dice::Operator;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Term {
    Number(Number),
    Variable(Variable),
    /// A name in braces.
    Held(String),
    /// A table's name, and the key to look up.
    Row(String, Box<Self>),
    /// A count of dice, and their sides.
    Dice(Box<Self>, Box<Self>),
    /// The faces that some dice showed.
    Thrown(Vec<u32>),
    Negative(Box<Self>),
    Brackets(Box<Self>),
    Operation(Box<Self>, Operator, Box<Self>),
    Call(Function, Vec<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Function {
    Min,
    Max,
    Floor,
    Ceil,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// For people, with each die's face.
    Shown,
    /// For the grammar to read again.
    Typed,
}

impl Term {
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Number(_) | Self::Variable(_) | Self::Held(_) | Self::Thrown(_) => Vec::new(),
            Self::Row(_, inner) | Self::Negative(inner) | Self::Brackets(inner) => vec![inner],
            Self::Dice(left, right) | Self::Operation(left, _, right) => vec![left, right],
            Self::Call(_, arguments) => arguments.iter().collect(),
        }
    }

    /// The same term, with each of its own parts replaced, from left to right.
    pub fn with_parts<E>(&self, replace: &mut dyn FnMut(&Self) -> Result<Self, E>) -> Result<Self, E> {
        Ok(match self {
            Self::Number(_) | Self::Variable(_) | Self::Held(_) | Self::Thrown(_) => self.clone(),
            Self::Row(table, key) => Self::Row(table.clone(), Box::new(replace(key)?)),
            Self::Negative(inner) => Self::Negative(Box::new(replace(inner)?)),
            Self::Brackets(inner) => Self::Brackets(Box::new(replace(inner)?)),
            Self::Dice(count, sides) => Self::Dice(Box::new(replace(count)?), Box::new(replace(sides)?)),
            Self::Operation(left, operator, right) => {
                Self::Operation(Box::new(replace(left)?), *operator, Box::new(replace(right)?))
            }
            Self::Call(function, arguments) => Self::Call(*function, arguments.iter().map(replace).try_collect()?),
        })
    }

    /// Whether it, or anything within it, is of some kind.
    pub fn any(&self, is_wanted: &dyn Fn(&Self) -> bool) -> bool {
        is_wanted(self)
            || match self {
                Self::Number(_) | Self::Variable(_) | Self::Held(_) | Self::Thrown(_) => false,
                Self::Row(_, inner) | Self::Negative(inner) | Self::Brackets(inner) => inner.any(is_wanted),
                Self::Dice(left, right) | Self::Operation(left, _, right) => {
                    left.any(is_wanted) || right.any(is_wanted)
                }
                Self::Call(_, arguments) => arguments.iter().any(|it| it.any(is_wanted)),
            }
    }

    pub fn uses(&self, variable: Variable) -> bool {
        self.any(&|term| *term == Self::Variable(variable))
    }

    pub fn has_dice(&self) -> bool {
        self.any(&|term| matches!(term, Self::Dice(..) | Self::Thrown(_)))
    }

    /// How it is shown before its value, or nothing if it is only that.
    pub fn working(&self) -> String {
        match self {
            Self::Number(_) => String::new(),
            Self::Negative(inner) if matches!(**inner, Self::Number(_)) => String::new(),
            _ => self.written(Style::Shown),
        }
    }

    pub fn written(&self, style: Style) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Variable(variable) => <&str>::from(variable).to_owned(),
            Self::Held(name) => format!("{{{name}}}"),
            Self::Row(table, key) => format!("{table}[{}]", key.written(style)),
            Self::Dice(count, sides) => format!("{}d{}", count.written(style), sides.written(style)),
            Self::Thrown(faces) if style == Style::Shown => format!("[{}]", faces.iter().join(" + ")),
            Self::Thrown(faces) => faces.iter().sum::<u32>().to_string(),
            Self::Negative(inner) => format!("-{}", inner.written(style)),
            Self::Brackets(inner) => format!("({})", inner.written(style)),
            Self::Operation(left, operator, right) => {
                format!("{} {operator} {}", left.written(style), right.written(style))
            }
            Self::Call(function, arguments) => {
                format!("{}({})", <&str>::from(function), arguments.iter().map(|it| it.written(style)).join(", "))
            }
        }
    }
}
