//! Reading a sum of dice and numbers. Spaces may stand between any two parts.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = factor { ("*" | "/") factor }
//! factor  = { "+" | "-" } ( "(" sum ")" | dice | number ) [ "adv" | "dis" ]
//! dice    = "d66" | "dru[" number "," number "," number "]" | "bib[" number "]"
//!         | [number] "d" [number | "%"] [ "oe" | "@" number | { suffix } ]
//! suffix  = "ro" [comparison] number | "!" | ("kh" | "kl" | "k" | "dh" | "dl") [number]
//! ```

use super::expression::{Expression, Operator, Rounding};
use super::handful::{End, Handful, Selection};
use super::pool::Pool;
use super::reader::{Reader, Result};
use super::target::{Comparison, Target};
use super::{MAX_DEPTH, MAX_DICE, MAX_SIDES, NotationError, comment};

/// The words that make a d20 two, and the die that each keeps.
pub(super) const ADVANTAGES: [(&str, End); 5] = [
    ("adv", End::Highest),
    ("advantage", End::Highest),
    ("dis", End::Lowest),
    ("disadv", End::Lowest),
    ("disadvantage", End::Lowest),
];

pub(super) struct Parser<'a> {
    pub reader: Reader<'a>,
    rounding: Rounding,
    depth: usize,
    has_dice: bool,
    advantage: Option<Advantage>,
}

/// One of the [`ADVANTAGES`] that was read.
struct Advantage {
    keeps: End,
    typed: String,
}

impl<'a> Parser<'a> {
    pub fn new(reader: Reader<'a>, rounding: Rounding) -> Self {
        Self { reader, rounding, depth: 0, has_dice: false, advantage: None }
    }

    /// What a part comes to, which may hold no dice.
    pub fn number(&mut self, part: impl FnOnce(&mut Self) -> Result<Expression>) -> Result<i64> {
        let start = self.reader;
        let expression = part(self)?;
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
        while let Some(operator) = self.reader.take_any(Operator::SIGNS) {
            terms.push((operator, self.product()?));
        }
        Ok(terms)
    }

    fn product(&mut self) -> Result<Expression> {
        let mut product = self.factor()?;
        while let Some(operator) = self.reader.take_any(Operator::TIMES) {
            product = product.join(operator, self.factor()?);
        }
        Ok(product)
    }

    pub fn factor(&mut self) -> Result<Expression> {
        let mut negative = false;
        while let Some(sign) = self.reader.take_any(Operator::SIGNS) {
            negative ^= sign == Operator::Subtract;
        }
        let value = if self.reader.take_spaced("(") { self.brackets()? } else { self.dice_or_number()? };
        self.take_advantage();
        Ok(if negative { Expression::Negative(Box::new(value)) } else { value })
    }

    /// Takes `adv` or `dis`, if that is the next word and the roll has had neither.
    pub fn take_advantage(&mut self) {
        let start = self.reader.past_spaces();
        let word = start.rest.split(|c: char| !c.is_alphanumeric() && c != '\'').next().unwrap_or_default();
        let Some(&(_, keeps)) = ADVANTAGES.iter().find(|(known, _)| *known == word) else { return };
        let mut end = start;
        end.take(word);
        let mut hyphenated = end;
        if self.advantage.is_some() || (hyphenated.take("-") && hyphenated.at_letter()) {
            return;
        }
        self.advantage = Some(Advantage { keeps, typed: start.typed_until(end) });
        // A comment may follow as it would in a sentence.
        end.take_any(&[(",", ()), (":", ()), (".", ())]);
        self.reader = end;
    }

    /// Makes the sum's one d20 two, if `adv` or `dis` was read.
    pub fn apply_advantage(&mut self, sum: &mut Expression) -> Result<()> {
        let Some(Advantage { keeps, typed }) = self.advantage.take() else { return Ok(()) };
        let mut d20s = sum.handfuls();
        d20s.retain(|handful| handful.sides == 20);
        match &mut d20s[..] {
            [d20] if d20.count == 1 && d20.selection.is_none() && !d20.explodes => {
                d20.count = 2;
                d20.selection = Some(Selection::Keep(keeps, 1));
                Ok(())
            }
            _ => Err(NotationError::NoSingleD20(typed)),
        }
    }

    /// Refuses any `adv` or `dis` that was read, for a roll that has no d20.
    pub fn refuse_advantage(&mut self) -> Result<()> {
        match self.advantage.take() {
            Some(advantage) => Err(NotationError::NoSingleD20(advantage.typed)),
            None => Ok(()),
        }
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
        let spaced_out = self.reader.at_space();
        let start = self.reader.past_spaces();
        self.reader = start;
        if let Some(pool) = self.class_dice()? {
            self.has_dice = true;
            return Ok(Expression::Dice(pool));
        }
        let count = self.reader.digits();
        let after_count = self.reader;
        // The `db` of `k20+1db` doubles a power roll.
        if self.reader.rest.starts_with("db") || !self.reader.take_spaced("d") {
            return count.map(|number| Expression::Number(number.into())).ok_or_else(|| start.malformed());
        }
        let after_d = self.reader;
        let sides = self.sides();

        // `1d20+5 d4` and `2d 3 goblins` are whole rolls before their first space, so a comment could begin there.
        // `1d8 + 2 d6` is merely spaced out.
        if count.is_some() {
            if after_count.at_space() {
                if self.has_dice && (!spaced_out || self.words_follow()) {
                    return Err(NotationError::Ambiguous(after_count.typed_rest()));
                }
            } else if after_d.at_space() && sides.is_some() && self.words_follow() {
                return Err(NotationError::Ambiguous(after_d.typed_rest()));
            }
        }
        self.has_dice = true;

        match (count, sides) {
            (None, None) => Err(start.malformed()),
            (None, Some(66)) => Ok(Expression::Dice(Pool::D66)),
            // Sword World writes `2d` for 2d6.
            _ => self.pool(checked_dice(count.unwrap_or(1), sides.unwrap_or(6), start)?, start).map(Expression::Dice),
        }
    }

    /// Takes `dru[4,7,13]` or `bib[5]`, if that comes next.
    fn class_dice(&mut self) -> Result<Option<Pool>> {
        let start = self.reader;
        if self.reader.take("dru[") {
            let numbers = [self.listed_number(",")?, self.listed_number(",")?, self.listed_number("]")?];
            return Ok(Some(Pool::Druid(numbers)));
        }
        if self.reader.take("bib[") {
            return match self.listed_number("]")? {
                fails_on @ 2..=12 => Ok(Some(Pool::Bibliomancer { fails_on })),
                _ => Err(start.malformed()),
            };
        }
        Ok(None)
    }

    /// Takes a number in square brackets, and the sign that must follow it.
    fn listed_number(&mut self, then: &str) -> Result<u32> {
        self.reader = self.reader.past_spaces();
        let number = self.reader.digits().ok_or_else(|| self.reader.malformed())?;
        self.reader.expect(then)?;
        Ok(number)
    }

    fn words_follow(&self) -> bool {
        comment::follows_a_space(self.reader)
            && !self.reader.past_spaces().rest.starts_with(|c| c == ')' || comment::SUM.signs.contains(c))
    }

    /// Takes the number of sides, if that comes next. The `2` of `2d 2nd attack` is no number of sides.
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
    fn pool(&mut self, handful: Handful, start: Reader) -> Result<Pool> {
        let Handful { count, sides, .. } = handful;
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
        self.with_suffixes(handful, start).map(Pool::Dice)
    }

    /// Reads the suffixes in any order, each kind once.
    fn with_suffixes(&mut self, mut handful: Handful, start: Reader) -> Result<Handful> {
        loop {
            if handful.reroll.is_none()
                && let Some(reroll) = self.reroll()
            {
                handful.reroll = Some(reroll);
            } else if !handful.explodes && self.reader.take("!") {
                handful.explodes = true;
            } else if handful.selection.is_none()
                && let Some(selection) = self.selection()
            {
                handful.selection = Some(selection);
            } else {
                break;
            }
        }
        if !(1..=handful.count).contains(&handful.kept_of(handful.count)) {
            return Err(NotationError::BadKeep(start.typed_until(self.reader)));
        }
        if handful.reroll.is_some_and(|reroll| !(1..=handful.sides).any(|face| reroll.is_met_by(face.into()))) {
            return Err(NotationError::BadReroll(start.typed_until(self.reader)));
        }
        Ok(handful)
    }

    /// Takes `ro1` or `ro<3`.
    fn reroll(&mut self) -> Option<Target> {
        let mut ahead = self.reader;
        if !ahead.take_spaced("ro") {
            return None;
        }
        let comparison = Comparison::read(&mut ahead).unwrap_or(Comparison::Equal);
        ahead = ahead.past_spaces();
        let number = ahead.digits()?;
        self.reader = ahead;
        Some(Target { comparison, number: Some(number.into()) })
    }

    /// Takes `kh3` or `dl1`. With no number, it is one die.
    fn selection(&mut self) -> Option<Selection> {
        let reader = &mut self.reader;
        if let Some(end) = reader.take_any(&[("dh", End::Highest), ("dl", End::Lowest)]) {
            return Some(Selection::Drop(end, reader.digits().unwrap_or(1)));
        }
        let end = match reader.take_any(&[("kh", End::Highest), ("kl", End::Lowest)]) {
            Some(end) => end,
            None if reader.take("k") => End::Highest,
            None => return None,
        };
        Some(Selection::Keep(end, reader.digits().unwrap_or(1)))
    }
}

/// So many plain dice, which were typed at `start`, if they are within the limits.
pub(super) fn checked_dice(count: u32, sides: u32, start: Reader) -> Result<Handful> {
    if count == 0 || sides == 0 {
        Err(start.malformed())
    } else if count > MAX_DICE {
        Err(NotationError::TooManyDice)
    } else if sides > MAX_SIDES {
        Err(NotationError::TooManySides)
    } else {
        Ok(Handful::plain(count, sides))
    }
}
