//! The words and names that a formula may use.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::{Tables, Variable};
use crate::names::key;

/// What a formula may speak of, where it stands.
#[derive(Clone, Copy)]
pub struct Vocabulary<'a> {
    pub variables: &'a [Variable],
    pub has_dice: bool,
    pub tables: &'a Tables,
    pub names: &'a Names,
    /// Whether an unknown name is compared with all the known ones, for a "Did you mean".
    pub suggests: bool,
}

/// A rulebook's own names, by their keys. A file can use names thousands of times, so each key is worked out once.
#[derive(Debug, Default)]
pub struct Names {
    pub(super) tables: BTreeMap<String, String>,
    /// The names that may stand in braces, or None if any may.
    pub(super) held: Option<BTreeMap<String, String>>,
}

impl<'a> Vocabulary<'a> {
    /// The vocabulary that has every word, and dice.
    pub fn any(tables: &'a Tables, names: &'a Names) -> Self {
        Self { variables: Variable::VARIANTS, has_dice: true, tables, names, suggests: true }
    }
}

impl Names {
    /// The names of some tables, and those that may stand in braces. With no `held`, any may.
    pub fn new(tables: &Tables, held: Option<&[String]>) -> Self {
        Self { tables: by_key(tables.keys()), held: held.map(by_key) }
    }
}

fn by_key<'a>(names: impl IntoIterator<Item = &'a String>) -> BTreeMap<String, String> {
    names.into_iter().map(|name| (key(name), name.clone())).collect()
}
