//! The races that the rules know. What they add to a sheet is in `numbers`.

use std::collections::HashMap;
use std::sync::LazyLock;

use strum::{IntoStaticStr, VariantArray};

use super::Class;
use crate::names::key;

/// The races of the core books, then those of the supplements that change a number on the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "title_case")]
pub enum Race {
    Human,
    Elf,
    Dwarf,
    Tabbit,
    Runefolk,
    Nightmare,
    Shadow,
    Lildraken,
    Grassrunner,
    Newman,
    Valkyrie,
    Fluorite,
    ManaFlare,
    Centaur,
    Sentian,
    /// Its only effect is on ability scores, and those are given with it already counted.
    Weakling,
}

impl Race {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The race that goes by this name, in English or Japanese. A variant in brackets, as in `Nightmare (Elf)`, makes
    /// no difference to growth and is ignored.
    pub fn find(name: &str) -> Option<Self> {
        static BY_KEY: LazyLock<HashMap<String, Race>> = LazyLock::new(|| {
            Race::ALL.into_iter().flat_map(|race| [(key(race.name()), race), (key(race.row().0), race)]).collect()
        });
        BY_KEY.get(key(name).split(['(', '[']).next()?).copied()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The classes that this race cannot learn.
    pub fn barred(self) -> &'static [Class] {
        self.row().1
    }

    /// The race's Japanese name and its barred classes.
    #[rustfmt::skip]
    fn row(self) -> (&'static str, &'static [Class]) {
        use Class::*;
        match self {
            Self::Human       => ("人間",           &[]),
            Self::Elf         => ("エルフ",         &[]),
            Self::Dwarf       => ("ドワーフ",       &[]),
            Self::Tabbit      => ("タビット",       &[Priest]),
            Self::Runefolk    => ("ルーンフォーク", &[Priest, FairyTamer]),
            Self::Nightmare   => ("ナイトメア",     &[]),
            Self::Shadow      => ("シャドウ",       &[]),
            Self::Lildraken   => ("リルドラケン",   &[]),
            Self::Grassrunner => ("グラスランナー", &[]),
            Self::Newman      => ("ハイマン",       &[]),
            Self::Valkyrie    => ("ヴァルキリー",   &[]),
            Self::Fluorite    => ("フロウライト",   &[]),
            Self::ManaFlare   => ("マナフレア",     &[]),
            Self::Centaur     => ("ケンタウロス",   &[]),
            Self::Sentian     => ("センティアン",   &[]),
            Self::Weakling    => ("ウィークリング", &[]),
        }
    }
}
