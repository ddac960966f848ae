//! Reading a list of classes as people type it.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{Class, Classes, MAX_LEVEL};
use crate::names::key;

/// Reads `Fighter 2, Scout 1` and its many other spellings. `none`, or nothing, is the empty list.
///
/// ```
/// use guildscribe_rules::sword_world::{Class, Classes, parse_classes};
///
/// let classes = Classes::from([(Class::Fighter, 2), (Class::Scout, 1)]);
/// assert_eq!(parse_classes("fighter Lv. 2 / scout1"), Ok(classes));
/// ```
pub fn parse_classes(text: &str) -> Result<Classes, ClassListError> {
    let mut classes = Classes::new();
    if matches!(key(text).as_str(), "" | "none" | "なし") {
        return Ok(classes);
    }
    let text: String = text.nfkc().collect();
    for mut rest in text.split([',', ';', '/', '、', '\n']) {
        while rest.contains(char::is_alphanumeric) {
            let (class, level, after) = first_class(rest)?;
            if classes.insert(class, level).is_some() {
                return Err(ClassListError::Twice(class));
            }
            rest = after;
        }
    }
    Ok(classes)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClassListError {
    Unknown(String),
    NoLevel(Class),
    /// The level is not a whole number from 1 to [`MAX_LEVEL`].
    BadLevel(Class),
    Twice(Class),
}

/// The class and level with which `text` begins, and whatever follows them.
fn first_class(text: &str) -> Result<(Class, u8, &str), ClassListError> {
    let (label, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len()));
    let (number, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(rest.len()));

    let name = class_name(label);
    let Some(class) = Class::find(name) else {
        return Err(ClassListError::Unknown(if name.is_empty() { text.trim() } else { name }.to_owned()));
    };
    if number.is_empty() {
        return Err(ClassListError::NoLevel(class));
    }
    let negative = label.ends_with(" -");
    match number.trim_end_matches('.').parse() {
        Ok(level @ 1..=MAX_LEVEL) if !negative => Ok((class, level, rest)),
        _ => Err(ClassListError::BadLevel(class)),
    }
}

/// The name in a label such as ` and Scout (Lv. `.
fn class_name(label: &str) -> &str {
    let is_punctuation = |c: char| !c.is_alphanumeric();
    let label = label.trim_matches(is_punctuation);
    let label = label.strip_prefix("and ").unwrap_or(label);
    let without = |word: &str| {
        let (name, end) = label.split_at_checked(label.len().checked_sub(word.len())?)?;
        if end.eq_ignore_ascii_case(word) { Some(name) } else { None }
    };
    ["level", "lvl", "lv", "レベル"].into_iter().find_map(without).unwrap_or(label).trim_matches(is_punctuation)
}
