//! A sheet's fields: one flat object, in which numbers are strings, empty fields are absent, and text is HTML-escaped
//! and carries markup.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserializer;
use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::transfer::games::sword_world::BadYtsheet;
use crate::transfer::{Result, Unreadable};
use crate::words;

/// Many times what a sheet with years of history has.
const MAX_FIELDS: usize = 50_000;
/// Bytes. Every field that is read is a name or a number.
const MAX_TEXT: usize = 1_000;

pub struct Fields<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Fields<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        serde_json::from_str::<IgnoredAny>(text)?;
        let read = serde_json::Deserializer::from_str(text).deserialize_map(Collector);
        let fields = read.or(Err(Unreadable::UnknownJson))?;
        if fields.len() > MAX_FIELDS { Err(BadYtsheet::SheetTooLarge.into()) } else { Ok(Self(fields)) }
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// What follows `start` in each key that has it.
    pub fn keys_after(&self, start: &'static str) -> impl Iterator<Item = &str> {
        self.0.range(start.to_owned()..).map_while(move |(key, _)| key.strip_prefix(start))
    }

    /// The numbers of the filled rows of a list such as `language1`, `language2`, in order.
    pub fn rows(&self, list: &str, most: u32) -> Vec<(u32, String)> {
        (1..=most).filter_map(|number| Some((number, self.prose(&format!("{list}{number}"))?))).collect()
    }

    pub fn number(&self, key: &str, within: RangeInclusive<i64>) -> Result<Option<i64>> {
        let Some(typed) = self.text(key) else { return Ok(None) };
        let number = words::whole_number(&typed).filter(|number| within.contains(number));
        let (least, most) = within.into_inner();
        number.map(Some).ok_or_else(|| BadYtsheet::BadNumber { key: key.to_owned(), typed, least, most }.into())
    }

    /// A string's contents, or any other value as it is written, since old sheets have bare numbers.
    pub fn text(&self, key: &str) -> Option<String> {
        let json = self.0.get(key)?.get();
        let mut text = serde_json::from_str::<Option<String>>(json).unwrap_or_else(|_| Some(json.to_owned()))?;
        text.truncate(text.floor_char_boundary(MAX_TEXT));
        (!text.trim().is_empty()).then_some(text)
    }

    /// Whether a field holds anything but zero.
    pub fn is_set(&self, key: &str) -> bool {
        self.text(key).is_some_and(|text| text != "0")
    }

    /// The words that a reader of the sheet sees, without their ruby, emphasis and links.
    pub fn prose(&self, key: &str) -> Option<String> {
        static MARKUP: LazyLock<[Regex; 9]> = LazyLock::new(|| {
            let patterns = [
                r"《《(.+?)》》",
                r"[|｜](.+?)《.+?》",
                r"'''(.+?)'''",
                r"''(.+?)''",
                r"%%(.+?)%%",
                r"__(.+?)__",
                r"\{\{(.+?)\}\}",
                r"\[\[(.+?)>.+?\]\]",
                r"\[([^\[\]]+?)#[\w-]+\]",
            ];
            patterns.map(|pattern| Regex::new(pattern).expect("the patterns are valid"))
        });
        let text = html_escape::decode_html_entities(&self.text(key)?).replace("<br>", " ");
        let plain = words::tidy(&MARKUP.iter().fold(text, |text, markup| markup.replace_all(&text, "$1").into_owned()));
        (!rules::names::key(&plain).is_empty()).then_some(plain)
    }
}

/// Keeps no more fields than it takes to see that there are too many.
struct Collector;

impl<'de> Visitor<'de> for Collector {
    type Value = BTreeMap<String, &'de RawValue>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> std::result::Result<Self::Value, A::Error> {
        let mut fields = BTreeMap::new();
        while let Some((key, value)) = map.next_entry()? {
            if fields.len() <= MAX_FIELDS {
                fields.insert(key, value);
            }
        }
        Ok(fields)
    }
}
