//! The classes, and what kind each is.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::names::{closest, key, search_key};

/// The highest level of any class, and so of any adventurer.
pub const MAX_LEVEL: u8 = 15;

/// The classes that a character holds, with their levels.
pub type Classes = BTreeMap<Class, u8>;

/// In sheet order: the core books, then the supplements, then Sword World 2.5.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "title_case")]
pub enum Class {
    Fighter,
    Grappler,
    Fencer,
    Marksman,
    Sorcerer,
    Conjurer,
    Priest,
    #[serde(rename = "Fairy Tamer")]
    FairyTamer,
    Artificer,
    Scout,
    Ranger,
    Sage,
    Enhancer,
    Bard,
    Rider,
    Daemonologist,
    Bibliomancer,
    Alchemist,
    Warlord,
    Mystic,
    #[serde(rename = "Physical Master")]
    PhysicalMaster,
    Artisan,
    Aristocrat,
    #[serde(rename = "Battle Dancer")]
    BattleDancer,
    Druid,
    #[serde(rename = "Abyss Gazer")]
    AbyssGazer,
    Geomancer,
    #[serde(rename = "Dark Hunter")]
    DarkHunter,
}

/// The column of the experience table that prices a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Table {
    Major,
    Minor,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Warrior,
    Wizard,
    Other,
}

impl Class {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The class that goes by this name, in English or Japanese.
    pub fn find(name: &str) -> Option<Self> {
        static BY_KEY: LazyLock<HashMap<String, Class>> =
            LazyLock::new(|| Class::spellings().map(|(name, class)| (key(name), class)).collect());
        BY_KEY.get(&key(name)).copied()
    }

    /// The classes that `typed` could be a slip for, closest first.
    pub fn near_misses(typed: &str) -> Vec<Self> {
        closest(typed, Self::spellings().map(|(name, class)| (search_key(name), class)))
    }

    fn spellings() -> impl Iterator<Item = (&'static str, Self)> {
        let names = |class: Self| class.row().2.iter().copied().chain([class.name()]);
        Self::ALL.into_iter().flat_map(move |class| names(class).map(move |name| (name, class)))
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn table(self) -> Table {
        self.row().0
    }

    /// Whether the class gives MP and Magic Power.
    pub fn is_wizard(self) -> bool {
        self.row().1 == Kind::Wizard
    }

    /// Whether the class gives Accuracy and extra damage.
    pub(super) fn is_warrior(self) -> bool {
        self.row().1 == Kind::Warrior
    }

    /// The class's table, its kind and its other names.
    #[rustfmt::skip]
    fn row(self) -> (Table, Kind, &'static [&'static str]) {
        use {Kind::*, Table::*};
        match self {
            Self::Fighter        => (Major, Warrior, &["ファイター"]),
            Self::Grappler       => (Major, Warrior, &["グラップラー"]),
            Self::Fencer         => (Minor, Warrior, &["フェンサー"]),
            Self::Marksman       => (Minor, Warrior, &["シューター", "Shooter"]),
            Self::Sorcerer       => (Major, Wizard,  &["ソーサラー", "Sorceror"]),
            Self::Conjurer       => (Major, Wizard,  &["コンジャラー", "Conjuror"]),
            Self::Priest         => (Major, Wizard,  &["プリースト"]),
            Self::FairyTamer     => (Major, Wizard,  &["フェアリーテイマー", "Fairy-Tamer"]),
            Self::Artificer      => (Major, Wizard,  &["マギテック", "Magitech"]),
            Self::Scout          => (Minor, Other,   &["スカウト"]),
            Self::Ranger         => (Minor, Other,   &["レンジャー"]),
            Self::Sage           => (Minor, Other,   &["セージ"]),
            Self::Enhancer       => (Minor, Other,   &["エンハンサー"]),
            Self::Bard           => (Minor, Other,   &["バード"]),
            Self::Rider          => (Minor, Other,   &["ライダー"]),
            Self::Daemonologist  => (Major, Wizard,  &["デーモンルーラー", "Demonologist", "Demon Ruler"]),
            Self::Bibliomancer   => (Major, Wizard,  &["グリモワール", "ビブリオマンサー", "Grimoire"]),
            Self::Alchemist      => (Minor, Other,   &["アルケミスト"]),
            Self::Warlord        => (Minor, Other,   &["ウォーリーダー", "Tactician", "War Leader"]),
            Self::Mystic         => (Minor, Other,   &["ミスティック"]),
            Self::PhysicalMaster => (Minor, Other,   &["フィジカルマスター"]),
            Self::Artisan        => (Minor, Other,   &["アーティザン"]),
            Self::Aristocrat     => (Minor, Other,   &["アリストクラシー", "Aristocracy"]),
            Self::BattleDancer   => (Major, Warrior, &["バトルダンサー"]),
            Self::Druid          => (Major, Wizard,  &["ドルイド"]),
            Self::AbyssGazer     => (Major, Wizard,  &["アビスゲイザー"]),
            Self::Geomancer      => (Minor, Other,   &["ジオマンサー"]),
            Self::DarkHunter     => (Minor, Other,   &["ダークハンター"]),
        }
    }
}
