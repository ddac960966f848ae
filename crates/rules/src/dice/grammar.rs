//! Reading a sum of dice and numbers. Spaces may stand between any two parts.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = factor { ("*" | "/") factor }
//! factor  = { "+" | "-" } ( "(" sum ")" | dice | number )
//! dice    = [number] "d" [number | "%"] [ ("kh" | "kl" | "k") [number] | "oe" | "@" number ]
//! ```

use super::expression::{Expression, Operator, Rounding};
use super::pool::{End, Keep, Pool};
use super::reader::{Reader, Result};
use super::{MAX_DEPTH, MAX_DICE, MAX_SIDES, NotationError, comment};

const SIGNS: &[(&str, Operator)] = &[("+", Operator::Add), ("-", Operator::Subtract)];

pub(super) struct Parser<'a> {
    pub reader: Reader<'a>,
    rounding: Rounding,
    depth: usize,
    has_dice: bool,
}

impl<'a> Parser<'a> {
    pub fn new(reader: Reader<'a>, rounding: Rounding) -> Self {
        Self { reader, rounding, depth: 0, has_dice: false }
    }

    /// What a part comes to, which may hold no dice.
    pub fn number(&mut self, part: impl FnOnce(&mut Self) -> Result<Expression>) -> Result<i64> {
        let (start, expression) = (self.reader, part(self)?);
        if expression.most_dice() > 0 {
            return Err(NotationError::MisplacedDice(start.typed_until(self.reader)));
        }
        Ok(expression.range(self.rounding)?[0])
    }

    pub fn sum(&mut self) -> Result<Expression> {
        Ok(self.product()?.with_terms(self.terms()?))
    }

    /// The rest of a sum, from its next sign on.
    pub fn terms(&mut self) -> Result<Vec<(Operator, Expression)>> {
        let mut terms = Vec::new();
        while let Some(operator) = self.reader.take_any(SIGNS) {
            terms.push((operator, self.product()?));
        }
        Ok(terms)
    }

    fn product(&mut self) -> Result<Expression> {
        let mut product = self.factor()?;
        while let Some(operator) = self.reader.take_any(&[("*", Operator::Multiply), ("/", Operator::Divide)]) {
            product = product.join(operator, self.factor()?);
        }
        Ok(product)
    }

    pub fn factor(&mut self) -> Result<Expression> {
        let mut negative = false;
        while let Some(sign) = self.reader.take_any(SIGNS) {
            negative ^= sign == Operator::Subtract;
        }
        let value = if self.reader.take_spaced("(") { self.brackets()? } else { self.dice_or_number()? };
        Ok(if negative { Expression::Negative(Box::new(value)) } else { value })
    }

    fn brackets(&mut self) -> Result<Expression> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(NotationError::TooDeep);
        }
        let inner = self.sum()?;
        self.reader.expect(")")?;
        self.depth -= 1;
        Ok(Expression::Brackets(Box::new(inner)))
    }

    fn dice_or_number(&mut self) -> Result<Expression> {
        let (spaced_out, start) = (self.reader.at_space(), self.reader.past_spaces());
        self.reader = start;
        let count = self.reader.digits();
        let after_count = self.reader;
        // The `db` of `k20+1db` doubles a power roll.
        if self.reader.rest.starts_with("db") || !self.reader.take_spaced("d") {
            return count.map(|number| Expression::Number(number.into())).ok_or_else(|| start.malformed());
        }
        let (after_d, sides) = (self.reader, self.sides());

        // `1d20+5 d4` and `2d 3 goblins` are whole rolls before their first space, so a comment could begin there.
        // `1d8 + 2 d6` is merely spaced out.
        let comment_could_begin = match count {
            Some(_) if after_count.at_space() => {
                (self.has_dice && (!spaced_out || self.words_follow())).then_some(after_count)
            }
            Some(_) if after_d.at_space() && sides.is_some() => self.words_follow().then_some(after_d),
            _ => None,
        };
        if let Some(space) = comment_could_begin {
            return Err(NotationError::Ambiguous(space.typed_rest()));
        }
        self.has_dice = true;

        match (count, sides) {
            (None, None) | (Some(0), _) | (_, Some(0)) => Err(start.malformed()),
            _ if count > Some(MAX_DICE) => Err(NotationError::TooManyDice),
            _ if sides > Some(MAX_SIDES) => Err(NotationError::TooManySides),
            // Sword World writes `2d` for 2d6.
            _ => self.pool(count.unwrap_or(1), sides.unwrap_or(6), start).map(Expression::Dice),
        }
    }

    fn words_follow(&self) -> bool {
        comment::follows_a_space(self.reader)
            && !self.reader.past_spaces().rest.starts_with(|c| c == ')' || comment::SUM.signs.contains(c))
    }

    /// The `2` of `2d 2nd attack` is no number of sides.
    fn sides(&mut self) -> Option<u32> {
        let mut ahead = self.reader.past_spaces();
        let sides = if ahead.take("%") { 100 } else { ahead.digits()? };
        if self.reader.at_space() && ahead.at_letter() {
            return None;
        }
        self.reader = ahead;
        Some(sides)
    }

    /// Reads what may follow the sides.
    fn pool(&mut self, count: u32, sides: u32, start: Reader) -> Result<Pool> {
        if self.reader.take_spaced("oe") {
            return match (count, sides) {
                (1, 100) => Ok(Pool::OpenEnded),
                _ => Err(NotationError::BadOpenEnded(start.typed_until(self.reader))),
            };
        }
        let mut ahead = self.reader;
        if (count, sides) == (2, 6)
            && ahead.take_spaced("@")
            && let Some(critical) = ahead.digits()
        {
            self.reader = ahead;
            return if critical > 2 { Ok(Pool::Transcendent { critical }) } else { Err(NotationError::Endless) };
        }
        let end = self.reader.take_any(&[("kh", End::Highest), ("kl", End::Lowest)]);
        let end = end.or_else(|| self.reader.take("k").then_some(End::Highest));
        let keep = end.map(|end| Keep { end, count: self.reader.digits().unwrap_or(1) });
        if keep.is_some_and(|keep| !(1..=count).contains(&keep.count)) {
            return Err(NotationError::BadKeep(start.typed_until(self.reader)));
        }
        Ok(Pool::Dice { count, sides, keep })
    }
}
