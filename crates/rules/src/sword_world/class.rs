//! The classes, and what kind each is.

use std::collections::BTreeMap;

use Class::*;
use serde::{Deserialize, Serialize};

use super::named::named;

/// The highest level of any class, and so of any adventurer.
pub const MAX_LEVEL: u8 = 15;

/// The classes that a character holds, with their levels.
pub type Classes = BTreeMap<Class, u8>;

named! {
    /// The classes, in sheet order: the core books, then the supplements, then Sword World 2.5. A character of either
    /// edition can hold any.
    #[derive(Serialize, Deserialize)]
    pub enum Class {
        Fighter        = ["Fighter",         "ファイター"],
        Grappler       = ["Grappler",        "グラップラー"],
        Fencer         = ["Fencer",          "フェンサー"],
        Marksman       = ["Marksman",        "シューター", "Shooter"],
        Sorcerer       = ["Sorcerer",        "ソーサラー", "Sorceror"],
        Conjurer       = ["Conjurer",        "コンジャラー", "Conjuror"],
        Priest         = ["Priest",          "プリースト"],
        #[serde(rename = "Fairy Tamer")]
        FairyTamer     = ["Fairy Tamer",     "フェアリーテイマー"],
        Artificer      = ["Artificer",       "マギテック", "Magitech"],
        Scout          = ["Scout",           "スカウト"],
        Ranger         = ["Ranger",          "レンジャー"],
        Sage           = ["Sage",            "セージ"],
        Enhancer       = ["Enhancer",        "エンハンサー"],
        Bard           = ["Bard",            "バード"],
        Rider          = ["Rider",           "ライダー"],
        Daemonologist  = ["Daemonologist",   "デーモンルーラー", "Demonologist", "Demon Ruler", "Warlock"],
        Bibliomancer   = ["Bibliomancer",    "グリモワール", "ビブリオマンサー", "Grimoire"],
        Alchemist      = ["Alchemist",       "アルケミスト"],
        Warlord        = ["Warlord",         "ウォーリーダー", "Tactician", "War Leader"],
        Mystic         = ["Mystic",          "ミスティック"],
        #[serde(rename = "Physical Master")]
        PhysicalMaster = ["Physical Master", "フィジカルマスター", "Heritor"],
        Artisan        = ["Artisan",         "アーティザン"],
        Aristocrat     = ["Aristocrat",      "アリストクラシー", "Aristocracy"],
        #[serde(rename = "Battle Dancer")]
        BattleDancer   = ["Battle Dancer",   "バトルダンサー"],
        Druid          = ["Druid",           "ドルイド"],
        #[serde(rename = "Abyss Gazer")]
        AbyssGazer     = ["Abyss Gazer",     "アビスゲイザー"],
        Geomancer      = ["Geomancer",       "ジオマンサー"],
        #[serde(rename = "Dark Hunter")]
        DarkHunter     = ["Dark Hunter",     "ダークハンター"],
    }
}

/// The column of the experience table that prices a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Table {
    Major,
    Minor,
}

impl Class {
    pub(super) const WIZARDS: &[Self] =
        &[Sorcerer, Conjurer, Priest, FairyTamer, Artificer, Daemonologist, Bibliomancer, Druid, AbyssGazer];

    pub fn table(self) -> Table {
        if self.is_wizard() || matches!(self, Fighter | Grappler | BattleDancer) { Table::Major } else { Table::Minor }
    }

    /// Whether the class gives MP and Magic Power.
    pub fn is_wizard(self) -> bool {
        Self::WIZARDS.contains(&self)
    }

    pub fn is_warrior(self) -> bool {
        matches!(self, Fighter | Grappler | Fencer | Marksman | BattleDancer)
    }
}
