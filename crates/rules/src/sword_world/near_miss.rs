//! Finding the names on a sheet that were mistyped. A sheet may hold any name, but one that is a letter or two off a
//! known one was probably mistyped.

use super::{Build, Edition, Feat, Language, Race, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearMiss {
    pub of: NameKind,
    pub typed: String,
    /// The English names that could have been meant, closest first. There is at least one.
    pub candidates: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKind {
    Race,
    Feat,
    Technique,
    Language,
}

impl NearMiss {
    /// Finds what a name could be a slip for. It is `None` for a known name, and for one that is like no known one.
    pub fn find(of: NameKind, typed: &str, edition: Edition) -> Option<Self> {
        let candidates: Vec<String> = match of {
            NameKind::Race if Race::find(typed).is_none() => {
                // `Human (f)` is a Human with a remark.
                let others = Race::near_misses(typed).into_iter().filter(|&it| Some(it) != Race::recognize(typed));
                others.map(|it| it.name().to_owned()).collect()
            }
            NameKind::Language if Language::find(typed).is_none() => {
                Language::near_misses(typed).into_iter().map(|it| it.name().to_owned()).collect()
            }
            NameKind::Race | NameKind::Language => return None,
            NameKind::Feat => Feat::near_misses(typed, edition),
            NameKind::Technique => Technique::near_misses(typed, edition),
        };
        if candidates.is_empty() { None } else { Some(Self { of, typed: typed.to_owned(), candidates }) }
    }
}

impl Build {
    /// The first near miss among the names that `earlier` did not have.
    pub fn near_miss(&self, earlier: &Self, edition: Edition) -> Option<NearMiss> {
        let mut new = self.names().filter(|name| earlier.names().all(|old| old != *name));
        new.find_map(|(of, typed)| NearMiss::find(of, typed, edition))
    }

    fn names(&self) -> impl Iterator<Item = (NameKind, &str)> {
        (self.race.iter().map(|race| (NameKind::Race, &**race)))
            .chain(self.feats.iter().map(|it| (NameKind::Feat, &*it.name)))
            .chain(self.techniques.iter().map(|it| (NameKind::Technique, &*it.name)))
            .chain(self.languages.iter().map(|it| (NameKind::Language, &*it.name)))
    }
}
