//! Reading a formula. It has the characters, signs and comparisons of a roll.
//!
//! ```text
//! test    = sum comparison sum
//! sum     = product { ("+" | "-") product }
//! product = factor { ("*" | "/") factor }
//! factor  = { "+" | "-" } ( word | [ value ] "d" ( value | "%" ) | value )
//! value   = number | "{" name "}" | "(" sum ")"
//! word    = table "[" sum "]" | function "(" sum { "," sum } ")" | variable
//! ```

use strum::VariantArray;

use super::term::{Function, Term};
use super::{Failure, FormulaError, MAX_LENGTH, Number, Scope, Variable, Vocabulary, one_line, working_out};
use crate::dice::reader::{Reader, plain};
use crate::dice::target::Comparison;
use crate::dice::{MAX_DEPTH, Operator};
use crate::names::{key, near_misses};

type Result<T> = std::result::Result<T, FormulaError>;
type Checked<T> = std::result::Result<T, Vec<FormulaError>>;

struct Parser<'a> {
    reader: Reader<'a>,
    vocabulary: &'a Vocabulary<'a>,
    depth: usize,
    /// The faults that the reading could go on after.
    faults: Vec<FormulaError>,
}

pub(super) fn formula(text: &str, vocabulary: &Vocabulary, most_characters: usize) -> Checked<Term> {
    whole(text, vocabulary, most_characters, |parser| parser.side())
}

pub(super) fn test(text: &str, vocabulary: &Vocabulary) -> Checked<(Term, Comparison, Term)> {
    whole(text, vocabulary, MAX_LENGTH, |parser| {
        let left = parser.side()?;
        let comparison = Comparison::read(&mut parser.reader).ok_or(FormulaError::NeedsComparison)?;
        Ok((left, comparison, parser.side()?))
    })
}

fn whole<T>(text: &str, vocabulary: &Vocabulary, most: usize, read: fn(&mut Parser) -> Result<T>) -> Checked<T> {
    if text.chars().nth(most).is_some() {
        return Err(vec![FormulaError::TooLong]);
    }
    let plain = plain(text);
    let mut parser = Parser { reader: Reader::new(text, &plain), vocabulary, depth: 0, faults: Vec::new() };
    match read(&mut parser) {
        Err(fault) => parser.faults.push(fault),
        Ok(_) if !parser.reader.rest.trim().is_empty() => parser.faults.push(parser.malformed()),
        Ok(read) if parser.faults.is_empty() => return Ok(read),
        Ok(_) => {}
    }
    Err(parser.faults)
}

impl Parser<'_> {
    /// Reads a sum, and refuses it if a part of it fails whatever the names stand for.
    fn side(&mut self) -> Result<Term> {
        let sum = self.sum()?;
        if self.faults.is_empty() {
            try_constants(&sum, &Scope::new(self.vocabulary.tables, &|_| Number::ZERO)).map_err(FormulaError::Fails)?;
        }
        Ok(sum)
    }

    fn sum(&mut self) -> Result<Term> {
        let mut sum = self.product()?;
        while let Some(operator) = self.reader.take_any(Operator::SIGNS) {
            sum = Term::Operation(Box::new(sum), operator, Box::new(self.product()?));
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Term> {
        let mut product = self.factor()?;
        while let Some(operator) = self.reader.take_any(Operator::TIMES) {
            product = Term::Operation(Box::new(product), operator, Box::new(self.factor()?));
        }
        Ok(product)
    }

    fn factor(&mut self) -> Result<Term> {
        let mut is_negative = false;
        while let Some(sign) = self.reader.take_any(Operator::SIGNS) {
            is_negative ^= sign == Operator::Subtract;
        }
        self.reader = self.reader.past_spaces();
        let start = self.reader;
        let mut term = if self.is_at_dice() {
            Term::Number(1.into())
        } else if self.reader.at_letter() {
            self.word()?
        } else {
            self.value()?
        };
        if self.is_at_dice() {
            self.reader.take("d");
            let sides = if self.reader.take("%") { Term::Number(100.into()) } else { self.value()? };
            term = Term::Dice(Box::new(term), Box::new(sides));
            if !self.vocabulary.has_dice {
                self.faults.push(FormulaError::NotHere(start.typed_until(self.reader)));
            }
        }
        Ok(if is_negative { Term::Negative(Box::new(term)) } else { term })
    }

    fn is_at_dice(&self) -> bool {
        let Some(after) = self.reader.rest.strip_prefix('d') else { return false };
        let is_table = after.trim_start_matches(is_in_word).starts_with('[');
        after.starts_with(|c: char| c.is_ascii_digit() || "%{(".contains(c)) && !is_table
    }

    fn value(&mut self) -> Result<Term> {
        if self.reader.take("(") {
            return Ok(Term::Brackets(Box::new(self.sums_until(")", 1)?.remove(0))));
        }
        if self.reader.take("{") {
            let name = one_line(&self.take_while(|c| c != '}'));
            self.expect("}")?;
            if let Some(held) = &self.vocabulary.names.held
                && !held.contains_key(&key(&name))
            {
                let near = self.near_misses(&name, held.values());
                self.faults.push(FormulaError::UnknownName { typed: name, near });
                return Ok(Term::Number(Number::ZERO));
            }
            return Ok(Term::Held(name));
        }
        let start = self.reader;
        self.take_while(|c| c.is_ascii_digit() || c == '.');
        if let Some(number) = Number::parse(start.plain_until(self.reader)) {
            return Ok(Term::Number(number));
        }
        self.reader = start;
        Err(self.malformed())
    }

    fn word(&mut self) -> Result<Term> {
        let typed = self.take_while(is_in_word);
        let wanted = key(&typed);
        let Vocabulary { variables, names, .. } = *self.vocabulary;
        let table = names.tables.get(&wanted);
        let mut near;
        if self.reader.take_spaced("[") {
            let row = self.sums_until("]", 1)?.remove(0);
            if let Some(table) = table {
                return Ok(Term::Row(table.clone(), Box::new(row)));
            }
            near = self.near_misses(&typed, names.tables.values());
        } else if self.reader.take_spaced("(") {
            let function = Function::VARIANTS.iter().copied().find(|&it| <&str>::from(it) == wanted);
            let most = if matches!(function, Some(Function::Floor | Function::Ceil)) { 1 } else { usize::MAX };
            let arguments = self.sums_until(")", most)?;
            if let Some(function) = function {
                return Ok(Term::Call(function, arguments));
            }
            near = self.near_misses(&typed, Function::VARIANTS.iter().map(<&str>::from));
        } else if let Some(&variable) = Variable::VARIANTS.iter().find(|&&it| <&str>::from(it) == wanted) {
            if !variables.contains(&variable) {
                self.faults.push(FormulaError::NotHere(typed));
            }
            return Ok(Term::Variable(variable));
        } else {
            near = self.near_misses(&typed, variables.iter().map(<&str>::from));
        }
        // It may be spelt right, and lack its brackets.
        near.extend(table.map(|name| format!("{name}[level]")));
        if let Some(held) = &names.held {
            near.extend(self.near_misses(&typed, held.values()).into_iter().map(|name| format!("{{{name}}}")));
        }
        self.faults.push(FormulaError::UnknownName { typed, near });
        Ok(Term::Number(Number::ZERO))
    }

    fn near_misses<T: AsRef<str>>(&self, typed: &str, known: impl Iterator<Item = T>) -> Vec<String> {
        if !self.vocabulary.suggests {
            return Vec::new();
        }
        near_misses(typed, known.map(|name| name.as_ref().to_owned()))
    }

    /// Reads from one sum up to `most`, with commas between them, and then the closing bracket.
    fn sums_until(&mut self, closing: &str, most: usize) -> Result<Vec<Term>> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(FormulaError::TooDeep);
        }
        let start = self.reader;
        let mut sums = vec![self.sum()?];
        while sums.len() < most && self.reader.take_spaced(",") {
            sums.push(self.sum()?);
        }
        // Read as three numbers, `min(level, 1,500)` would never be above 1.
        if sums.len() > 2 && has_thousands_comma(start.plain_until(self.reader)) {
            self.faults.push(FormulaError::CommaInNumber);
        }
        self.depth -= 1;
        self.expect(closing)?;
        Ok(sums)
    }

    /// Takes the characters of some kind that come next, and gives them as they were typed.
    fn take_while(&mut self, is_wanted: fn(char) -> bool) -> String {
        let start = self.reader;
        self.reader.rest = self.reader.rest.trim_start_matches(is_wanted);
        start.typed_until(self.reader)
    }

    fn expect(&mut self, sign: &str) -> Result<()> {
        if self.reader.take_spaced(sign) { Ok(()) } else { Err(self.malformed()) }
    }

    fn malformed(&self) -> FormulaError {
        let rest = self.reader.typed_rest();
        if rest.is_empty() { FormulaError::Unfinished } else { FormulaError::Malformed(rest) }
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Whether a comma stands between a digit and exactly three more, as in `1,500`.
fn has_thousands_comma(text: &str) -> bool {
    text.match_indices(',').any(|(place, _)| {
        let digits_after = text[place + 1..].bytes().take_while(u8::is_ascii_digit).count();
        digits_after == 3 && text[..place].ends_with(|c: char| c.is_ascii_digit())
    })
}

/// Works out each largest part of a term that has no name in it.
fn try_constants(term: &Term, scope: &Scope) -> std::result::Result<(), Failure> {
    if term.any(&|it| matches!(it, Term::Variable(_) | Term::Held(_))) {
        return term.parts().into_iter().try_for_each(|part| try_constants(part, scope));
    }
    working_out::most_dice(&[term], scope)?;
    term.range(scope)?;
    Ok(())
}
