//! Techniques, spellsongs, stunts and their kin: the rows of `technique_table`. All are called techniques here.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::catalog::{Catalog, Catalogs};
use super::named::named;
use super::technique_table::TABLES;
use super::{Class, Edition, Learnable, Need, NotFound};

pub type Technique = Learnable<TechniqueKind>;

named! {
    pub enum TechniqueKind {
        Technique      = ["Technique",       "練技"],
        Spellsong      = ["Spellsong",       "呪歌"],
        Finale         = ["Finale",          "終律"],
        Stunt          = ["Stunt",           "騎芸"],
        Evocation      = ["Evocation",       "賦術"],
        Aspect         = ["Aspect",          "相域"],
        Stratagem      = ["Stratagem",       "鼓咆"],
        Maneuver       = ["Maneuver",        "陣率"],
        EssenceWeaving = ["Essence Weaving", "操気"],
        Infusion       = ["Infusion",        "魔装"],
        Divination     = ["Divination",      "占瞳"],
        Seal           = ["Seal",            "呪印"],
        Dignity        = ["Dignity",         "貴格"],
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeldTechnique {
    /// The English name of a technique of either edition, or else the text as given.
    pub name: String,
    /// The class whose slot it fills. An unknown technique that a character arrived with may have none.
    pub class: Option<Class>,
}

static TECHNIQUES: Catalogs<TechniqueKind> =
    Catalogs([LazyLock::new(|| catalog(Edition::V2_0)), LazyLock::new(|| catalog(Edition::V2_5))]);

impl TechniqueKind {
    /// The class that learns them.
    pub fn class(self) -> Class {
        match self {
            Self::Technique => Class::Enhancer,
            Self::Spellsong | Self::Finale => Class::Bard,
            Self::Stunt => Class::Rider,
            Self::Evocation => Class::Alchemist,
            Self::Aspect => Class::Geomancer,
            Self::Stratagem | Self::Maneuver => Class::Warlord,
            Self::EssenceWeaving => Class::DarkHunter,
            Self::Infusion => Class::PhysicalMaster,
            Self::Divination => Class::Mystic,
            Self::Seal => Class::Artisan,
            Self::Dignity => Class::Aristocrat,
        }
    }
}

impl Class {
    /// What each level of this class teaches, if anything. Of two kinds, this is the one that both editions have.
    pub fn teaches(self) -> Option<TechniqueKind> {
        TechniqueKind::ALL.into_iter().find(|kind| kind.class() == self)
    }
}

impl Technique {
    /// The technique that goes by `name`, in either language.
    pub fn find(name: &str, edition: Edition) -> Option<&'static Self> {
        TECHNIQUES.find(name, edition)
    }

    /// Every technique of an edition, by class and then by level.
    pub fn all(edition: Edition) -> &'static [Self] {
        TECHNIQUES.all(edition)
    }

    /// The techniques that an unknown name could be a slip for, closest first.
    pub fn near_misses(name: &str, edition: Edition) -> Vec<String> {
        TECHNIQUES.near_misses(name, edition)
    }

    pub(super) fn why_not(name: &str, edition: Edition) -> NotFound {
        TECHNIQUES.why_not(name, edition, |_| true)
    }
}

impl HeldTechnique {
    /// Holds a technique under its English name and its own class if either edition knows it, else as typed and of
    /// `class`.
    pub(super) fn new(name: &str, class: Option<Class>, edition: Edition) -> Self {
        match Technique::find(name, edition).or_else(|| Technique::find(name, edition.other())) {
            Some(known) => Self { name: known.name.to_owned(), class: Some(known.kind.class()) },
            None => Self { name: name.trim().to_owned(), class },
        }
    }
}

fn catalog(edition: Edition) -> Catalog<TechniqueKind> {
    let mut all = Vec::new();
    for &(kind, rows) in TABLES {
        let rows = rows.iter().filter(|row| row.only.is_none_or(|only| only == edition));
        all.extend(rows.flat_map(|row| Technique::spell_out(row, |_| kind)));
    }
    for technique in &mut all {
        // No source confirms that 2.0 asks for an earlier technique or a feat.
        technique.needs.retain(|need| edition == Edition::V2_5 || matches!(need, Need::Race(_)));
        technique.needs.insert(0, Need::Class(vec![(technique.kind.class(), technique.level)]));
    }
    Catalog::new(all)
}
