//! Walking a TOML document. Whatever is not as it should be is noted as a fault, and the walk goes on.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use itertools::Itertools;
use strum::VariantArray;
use toml::Spanned;
use toml::de::DeValue;

use super::{Expected, Fault, MAX_NAME, Why};
use crate::dice::reader::plain;
use crate::formula::{Formula, FormulaError, Number, Test, Vocabulary};
use crate::names::{key, near_misses};
use crate::{Amount, dice};

/// How many of a file's faults get a "Did you mean", which compares a name with hundreds of others.
const MAX_SUGGESTED: usize = 50;

/// A file's text, and the faults found in it so far.
pub(super) struct Document<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
    /// The keys of the whole file, which are easily put under a heading by mistake.
    top_keys: Vec<&'a str>,
    faults: RefCell<Vec<Fault>>,
}

/// One value, with the key that it stands under.
#[derive(Clone)]
pub(super) struct Node<'a> {
    pub key: &'a str,
    path: String,
    offset: usize,
    value: &'a DeValue<'a>,
    document: &'a Document<'a>,
}

/// The values of a table whose keys are fixed.
pub(super) struct Fields<'a>(Vec<(&'a str, Node<'a>)>);

impl<'a> Document<'a> {
    pub fn new(text: &'a str, top_keys: Vec<&'a str>) -> Self {
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(place, _)| place + 1)).collect();
        Self { text, line_starts, top_keys, faults: RefCell::default() }
    }

    pub fn root(&'a self, value: &'a DeValue<'a>) -> Node<'a> {
        Node { key: "", path: String::new(), offset: 0, value, document: self }
    }

    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    fn suggests(&self) -> bool {
        self.faults.borrow().len() < MAX_SUGGESTED
    }

    /// The faults, in the order of the file.
    pub fn faults(&self) -> Vec<Fault> {
        self.faults.take().into_iter().sorted_by_key(|fault| fault.line).dedup().collect()
    }
}

impl<'a> Node<'a> {
    pub fn line(&self) -> usize {
        self.document.line_at(self.offset)
    }

    pub fn fault(&self, why: Why) {
        self.document.faults.borrow_mut().push(Fault { line: self.line(), key: self.path.clone(), why });
    }

    /// Notes a fault, for a reader that then has nothing to give.
    pub fn fail<T>(&self, why: Why) -> Option<T> {
        self.fault(why);
        None
    }

    /// Notes that a name is none of those that are known.
    pub fn unknown<T>(&self, typed: &str, known: impl IntoIterator<Item = String>) -> Option<T> {
        let near = if self.document.suggests() { near_misses(typed, known) } else { Vec::new() };
        if near.is_empty() && typed == self.key && self.has_top_key() {
            return self.fail(Why::BelongsAtTop);
        }
        self.fail(Why::Unknown { typed: typed.to_owned(), near })
    }

    fn has_top_key(&self) -> bool {
        let typed = letters(self.key);
        self.document.top_keys.iter().any(|known| letters(known) == typed)
    }

    /// The values of a table, in the order of the file. A table with more than `most` gives none.
    pub fn entries(&self, most: usize) -> Vec<Self> {
        let DeValue::Table(table) = self.value else {
            return self.fail(Why::Expected(Expected::Table)).unwrap_or_default();
        };
        if table.len() > most {
            return self.fail(Why::TooMany(most)).unwrap_or_default();
        }
        let child = |(name, value): (&'a Spanned<toml::de::DeString>, &'a Spanned<DeValue<'a>>)| {
            let key: &str = name.get_ref();
            // Every value under this key copies the path, so it is kept short.
            let short: String = key.chars().take(MAX_NAME).collect();
            let path = if self.path.is_empty() { short } else { format!("{}.{short}", self.path) };
            Self { key, path, offset: name.span().start, value: value.get_ref(), document: self.document }
        };
        table.iter().map(child).sorted_by_key(|node| node.offset).collect()
    }

    /// The rows of a table whose keys are numbers, each with its key as it was typed.
    pub fn rows(&self, most: usize) -> Vec<(String, Self)> {
        let mut rows = Vec::new();
        for row in self.entries(most) {
            // To TOML, the key `0.5` is the key `5` within a table `0`.
            let may_be_dotted = row.value.is_table() && row.key.len() <= MAX_NAME;
            let decimals = if may_be_dotted { row.entries(most) } else { Vec::new() };
            let is_after_point = |it: &Self| self.document.text[..it.offset].ends_with('.');
            if !decimals.is_empty() && decimals.iter().all(is_after_point) {
                rows.extend(decimals.into_iter().map(|it| (format!("{}.{}", row.key, it.key), it)));
            } else {
                rows.push((row.key.to_owned(), row));
            }
        }
        if rows.len() > most {
            return self.fail(Why::TooMany(most)).unwrap_or_default();
        }
        rows
    }

    /// The values of a table whose keys are names of the writer's own, each with its name.
    pub fn named_entries(&self, most: usize) -> Vec<(String, Self)> {
        let mut named: Vec<(String, Self)> = Vec::new();
        let mut keys = std::collections::HashSet::new();
        for node in self.entries(most) {
            let Some(name) = node.checked_name(node.key) else { continue };
            if keys.insert(key(&name)) {
                named.push((name, node));
            } else {
                node.fault(Why::Taken(name));
            }
        }
        named
    }

    /// The values of a table that takes only these keys. Case, and `_` for `-`, make no difference.
    pub fn fields(&self, keys: &[&'a str]) -> Fields<'a> {
        let mut fields: Vec<(&str, Self)> = Vec::new();
        for node in self.entries(usize::MAX) {
            let typed = letters(node.key);
            match keys.iter().copied().find(|known| letters(known) == typed) {
                Some(known) if fields.iter().any(|(other, _)| *other == known) => {
                    node.fault(Why::Taken(known.to_owned()))
                }
                Some(known) => fields.push((known, node)),
                None if node.has_top_key() => node.fault(Why::BelongsAtTop),
                None => node.unknown(node.key, keys.iter().map(|&known| known.to_owned())).unwrap_or_default(),
            }
        }
        Fields(fields)
    }

    /// The items of a list. A list with more than `most` gives none.
    pub fn items(&self, most: usize, expected: Expected) -> Vec<Self> {
        let DeValue::Array(items) = self.value else { return self.fail(Why::Expected(expected)).unwrap_or_default() };
        if items.len() > most {
            return self.fail(Why::TooMany(most)).unwrap_or_default();
        }
        items.iter().map(|item| Self { offset: item.span().start, value: item.get_ref(), ..self.clone() }).collect()
    }

    /// The value as it would be typed in a command. A list has commas between its items.
    pub fn typed(&self) -> Option<String> {
        match self.value {
            DeValue::String(text) => Some(text.to_string()),
            DeValue::Integer(number) if number.radix() == 10 => Some(number.as_str().to_owned()),
            DeValue::Float(number) => Some(number.as_str().to_owned()),
            DeValue::Boolean(on) => Some(if *on { "on" } else { "off" }.to_owned()),
            DeValue::Array(_) => {
                let items: Option<Vec<_>> = self.items(usize::MAX, Expected::List).iter().map(Self::typed).collect();
                Some(items?.join(", "))
            }
            _ => self.fail(Why::Expected(Expected::Value)),
        }
    }

    pub fn text(&self) -> Option<&'a str> {
        if let DeValue::String(text) = self.value { Some(text) } else { self.fail(Why::Expected(Expected::Text)) }
    }

    pub fn name(&self) -> Option<String> {
        self.checked_name(self.text()?)
    }

    /// A name with single spaces, if it is one short line that shows something.
    fn checked_name(&self, typed: &str) -> Option<String> {
        let name = typed.split_whitespace().join(" ");
        let is_odd =
            |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
        if name.chars().count() > MAX_NAME || name.contains(is_odd) || key(&name).is_empty() {
            return self.fail(Why::BadName);
        }
        Some(name)
    }

    pub fn switch(&self) -> Option<bool> {
        match key(&self.typed()?).as_str() {
            "on" | "true" | "yes" => Some(true),
            "off" | "false" | "no" => Some(false),
            _ => self.fail(Why::Expected(Expected::Switch)),
        }
    }

    pub fn choice<T: VariantArray + Copy + Into<&'static str>>(&self) -> Option<T> {
        let typed = key(&self.typed()?);
        let found = T::VARIANTS.iter().copied().find(|&it| it.into() == typed);
        found.or_else(|| self.fail(Why::OneOf(T::VARIANTS.iter().map(|&it| it.into()).collect())))
    }

    pub fn number(&self) -> Option<Number> {
        match self.value {
            DeValue::Integer(_) | DeValue::Float(_) | DeValue::String(_) => self.number_in(&self.typed()?),
            _ => self.fail(Why::Expected(Expected::Number)),
        }
    }

    pub fn number_in(&self, typed: &str) -> Option<Number> {
        let Some(number) = Number::parse(plain(typed).trim()) else {
            return self.fail(Why::Expected(Expected::Number));
        };
        if number > dice::MAX_NUMBER.into() || number < (-dice::MAX_NUMBER).into() {
            return self.fail(Why::OutOfRange { least: -dice::MAX_NUMBER, most: dice::MAX_NUMBER });
        }
        Some(number)
    }

    pub fn whole<T: Copy + Into<i64> + TryFrom<i64>>(&self, range: RangeInclusive<T>) -> Option<T> {
        let least = (*range.start()).into();
        let most = (*range.end()).into();
        let within = self.number()?.as_whole().filter(|number| (least..=most).contains(number));
        within.and_then(|number| number.try_into().ok()).or_else(|| self.fail(Why::OutOfRange { least, most }))
    }

    /// An amount from 0 up to what one command may move.
    pub fn amount(&self, has_fractions: bool) -> Option<Amount> {
        let number = self.number()?;
        match number.charged(has_fractions) {
            Ok(amount) if Number::from(amount) == number => Some(amount),
            Ok(_) => self.fail(Why::TooFine),
            Err(_) => self.fail(Why::OutOfRange { least: 0, most: Amount::MOST_MOVED }),
        }
    }

    pub fn formula(&self, vocabulary: &Vocabulary) -> Option<Formula> {
        match self.value {
            DeValue::Integer(_) | DeValue::Float(_) | DeValue::String(_) => self.noting(Formula::read(
                &self.typed()?,
                &Vocabulary { suggests: self.document.suggests(), ..*vocabulary },
            )),
            _ => self.fail(Why::Expected(Expected::Formula)),
        }
    }

    pub fn test(&self, vocabulary: &Vocabulary) -> Option<Test> {
        self.noting(Test::read(self.text()?, &Vocabulary { suggests: self.document.suggests(), ..*vocabulary }))
    }

    fn noting<T>(&self, read: Result<T, Vec<FormulaError>>) -> Option<T> {
        for error in read.as_ref().err().into_iter().flatten() {
            self.fault(Why::Formula(error.clone()));
        }
        read.ok()
    }
}

impl<'a> Fields<'a> {
    pub fn get(&self, key: &str) -> Option<&Node<'a>> {
        self.0.iter().find(|(known, _)| *known == key).map(|(_, node)| node)
    }

    /// Reads a value, if it is there.
    pub fn read<T>(&self, key: &str, read: impl FnOnce(&Node<'a>) -> Option<T>) -> Option<T> {
        self.get(key).and_then(read)
    }

    /// Notes a fault if one key is there without another.
    pub fn require(&self, key: &str, needed: &'static str) {
        if let Some(node) = self.get(key)
            && self.get(needed).is_none()
        {
            node.fault(Why::Needs(needed));
        }
    }
}

/// A fixed key as it is compared.
fn letters(name: &str) -> String {
    key(name).replace(['-', '_'], "")
}
