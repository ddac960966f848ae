//! The races that the rules know.

use std::collections::HashMap;
use std::sync::LazyLock;

use strum::{IntoStaticStr, VariantArray};

use super::effect::grows;
use super::{Class, Effect, Number};
use crate::names::{closest, key, search_key};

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
        static BY_KEY: LazyLock<HashMap<String, Race>> =
            LazyLock::new(|| Race::spellings().map(|(name, race)| (key(name), race)).collect());
        BY_KEY.get(key(name).split(['(', '[']).next()?).copied()
    }

    /// The races that `typed` could be a slip for, closest first.
    pub fn near_misses(typed: &str) -> Vec<Self> {
        closest(typed, Self::spellings().map(|(name, race)| (search_key(name), race)))
    }

    fn spellings() -> impl Iterator<Item = (&'static str, Self)> {
        Self::ALL.into_iter().flat_map(|race| [(race.name(), race), (race.row().0, race)])
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The classes that this race cannot learn.
    pub fn barred(self) -> &'static [Class] {
        self.row().1
    }

    pub fn effects(self) -> &'static [Effect] {
        self.row().2
    }

    /// The race's Japanese name, its barred classes and its effects.
    #[rustfmt::skip]
    fn row(self) -> (&'static str, &'static [Class], &'static [Effect]) {
        use {Class::*, Effect::*, Number::*};
        match self {
            Self::Human       => ("人間",           &[], &[]),
            Self::Elf         => ("エルフ",         &[], &[]),
            Self::Dwarf       => ("ドワーフ",       &[], &[]),
            Self::Tabbit      => ("タビット",       &[Priest], &[]),
            Self::Runefolk    => ("ルーンフォーク", &[Priest, FairyTamer], &[]),
            Self::Nightmare   => ("ナイトメア",     &[], &[]),
            Self::Shadow      => ("シャドウ",       &[], const { &[grows(Willpower, [4, 4, 6])] }),
            Self::Lildraken   => ("リルドラケン",   &[], &[]),
            Self::Grassrunner => ("グラスランナー", &[], &[NoMp]),
            Self::Newman      => ("ハイマン",       &[], const { &[grows(MagicPower, [1, 1, 2])] }),
            Self::Valkyrie    => ("ヴァルキリー",   &[], &[]),
            Self::Fluorite    => ("フロウライト",   &[], const { &[grows(MaxMp, [15, 30, 45])] }),
            Self::ManaFlare   => ("マナフレア",     &[], &[MpByAdventurerLevel]),
            Self::Centaur     => ("ケンタウロス",   &[], &[DoubleMove]),
            Self::Sentian     => ("センティアン",   &[], const { &[grows(MagicPower, [0, 1, 2]).only_as(&[Priest])] }),
            Self::Weakling    => ("ウィークリング", &[], &[]),
        }
    }
}
