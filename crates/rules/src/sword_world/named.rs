//! The names of things in both languages, and finding things by them.

use std::collections::HashMap;

use super::Edition;
use crate::names::{closest, key, search_key};

/// What a thing of the rules is called. The English name is the one that is stored and exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Names {
    pub english: &'static str,
    pub japanese: &'static str,
}

/// Everything that the rules have a name for. Each such type also has a `find`, which takes either name.
///
/// ```
/// use guildscribe_rules::sword_world::{Class, Named};
///
/// assert_eq!(Class::Marksman.names().japanese, "シューター");
/// assert_eq!(Class::find("ｼｭｰﾀｰ"), Some(Class::Marksman));
/// ```
pub trait Named {
    fn names(&self) -> Names;

    /// The Japanese name as an edition prints it.
    fn japanese_in(&self, edition: Edition) -> &'static str {
        let name = self.names().japanese;
        match RENAMED_IN_2_5.into_iter().find(|&(older, _)| older == name) {
            Some((_, newer)) if edition == Edition::V2_5 => newer,
            _ => name,
        }
    }
}

/// The Japanese names of a check and of a class in 2.0, each with its name in 2.5.
const RENAMED_IN_2_5: [(&str, &str); 2] = [("地図作成", "地図作製"), ("グリモワール", "ビブリオマンサー")];

impl<T: Named> Named for &T {
    fn names(&self) -> Names {
        T::names(self)
    }
}

/// The words after a name that only say what kind of thing it is: `マギテック技能`, `Rapier rank`.
const KINDS: [&str; 4] = ["技能", "級", "class", "rank"];

/// The positions of things in a list, by their spellings. Where two share a spelling, the earlier keeps it.
pub(super) struct NameIndex(HashMap<String, usize>);

impl NameIndex {
    pub fn new(spellings: impl IntoIterator<Item = (impl AsRef<str>, usize)>) -> Self {
        let mut index = Self(HashMap::new());
        for (spelling, position) in spellings {
            index.add(spelling.as_ref(), position);
        }
        index
    }

    fn add(&mut self, spelling: &str, position: usize) {
        // It is kept as written too: stored names are exact, and so are found with no folding.
        for name in [spelling.to_owned(), letters(spelling)] {
            self.0.entry(name).or_insert(position);
        }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        if let Some(&position) = self.0.get(name) {
            return Some(position);
        }
        let letters = letters(name);
        let without_kind = || KINDS.iter().find_map(|kind| self.0.get(letters.strip_suffix(kind)?));
        self.0.get(&letters).or_else(without_kind).copied()
    }
}

/// The letters and digits of a name's key. The rules' names are written with every kind of bracket, slash and hyphen.
/// None of that tells two apart.
pub(super) fn letters(name: &str) -> String {
    let mut letters = key(name);
    letters.retain(char::is_alphanumeric);
    letters
}

/// The things that `typed` could be a slip for, closest first.
pub(super) fn near<T: PartialEq>(typed: &str, spellings: impl IntoIterator<Item = (impl AsRef<str>, T)>) -> Vec<T> {
    closest(&letters(typed), spellings.into_iter().map(|(name, thing)| (search_key(&letters(name.as_ref())), thing)))
}

/// An enum with a table of names. Each row is the English name, the Japanese name, and any other spellings.
macro_rules! named {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$row_meta:meta])* $variant:ident = $spellings:expr,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $(#[$meta])*
        pub enum $name {
            $($(#[$row_meta])* $variant,)*
        }

        impl $name {
            pub const ALL: [Self; [$(Self::$variant),*].len()] = [$(Self::$variant),*];

            /// The English name.
            pub fn name(self) -> &'static str {
                self.spellings()[0]
            }

            /// Every name that it goes by, in either language.
            pub fn spellings(self) -> &'static [&'static str] {
                match self {
                    $(Self::$variant => &$spellings,)*
                }
            }

            /// The one that goes by this name, in either language.
            pub fn find(name: &str) -> Option<Self> {
                use std::sync::LazyLock;
                use $crate::sword_world::named::NameIndex;

                static INDEX: LazyLock<NameIndex> =
                    LazyLock::new(|| NameIndex::new($name::every_spelling().map(|(name, it)| (name, it as usize))));
                INDEX.find(name).map(|position| Self::ALL[position])
            }

            /// The ones that `typed` could be a slip for, closest first.
            pub fn near_misses(typed: &str) -> Vec<Self> {
                $crate::sword_world::named::near(typed, Self::every_spelling())
            }

            fn every_spelling() -> impl Iterator<Item = (&'static str, Self)> {
                Self::ALL.into_iter().flat_map(|it| it.spellings().iter().map(move |&spelling| (spelling, it)))
            }
        }

        impl $crate::sword_world::Named for $name {
            fn names(&self) -> $crate::sword_world::Names {
                $crate::sword_world::Names { english: self.name(), japanese: self.spellings()[1] }
            }
        }
    };
}

pub(super) use named;
