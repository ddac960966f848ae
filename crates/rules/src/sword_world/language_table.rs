//! The languages, and those that come with each race and class, from ytsheet2. A `*` marks an English name that is
//! model-translated.

use Language::*;

use super::named::named;
use super::{Class, Fluency, Race, Skill};

named! {
    pub enum Language {
        TradeCommon      = ["Trade Common",      "交易共通語", "Common", "共通語"],
        RegionalDialect  = ["Regional Dialect",  "地方語"],
        AncientCelestial = ["Ancient Celestial", "神紀文明語"],
        Arcana           = ["Arcana",            "魔法文明語"],
        Magitech         = ["Magitech",          "魔動機文明語"],
        Elven            = ["Elven",             "エルフ語", "Elvish"],
        Dwarven          = ["Dwarven",           "ドワーフ語", "Dwarvish"],
        Grassrunner      = ["Grassrunner",       "グラスランナー語"],
        Shadow           = ["Shadow",            "シャドウ語"],
        Soleil           = ["Soleil",            "ソレイユ語"], // *
        Miakis           = ["Miakis",            "ミアキス語"], // *
        Lycant           = ["Lycant",            "リカント語", "Lykant"],
        Dragonic         = ["Dragonic",          "ドラゴン語"],
        Sylvan           = ["Sylvan",            "妖精語"],
        SeaBeast         = ["Sea Beast",         "海獣語"], // *
        Varg             = ["Varg",              "ヴァルグ語"], // *
        Barbaric         = ["Barbaric",          "汎用蛮族語"],
        Youma            = ["Youma",             "妖魔語"],
        Giantish         = ["Giantish",          "巨人語"],
        Drakish          = ["Drakish",           "ドレイク語"],
        Basilisk         = ["Basilisk",          "バジリスク語"], // *
        Nosferatu        = ["Nosferatu",         "ノスフェラトゥ語"], // *
        Merman           = ["Merman",            "マーマン語"], // *
        Centaurian       = ["Centaurian",        "ケンタウロス語"],
        Lycanthrope      = ["Lycanthrope",       "ライカンスロープ語"], // *
        Lizardman        = ["Lizardman",         "リザードマン語"], // *
        Harpy            = ["Harpy",             "ハルピュイア語"], // *
        Vulcan           = ["Vulcan",            "バルカン語"], // *
        Wingfolk         = ["Wingfolk",          "翼人語"], // *
        Daemonic         = ["Daemonic",          "魔神語"], // *
        Pika             = ["Pika",              "パイカ語"], // *
        Androscorpion    = ["Androscorpion",     "アンドロスコーピオン語"], // *
    }
}

/// The languages that come with a race. A Nightmare or Weakling of no stated birth has what all of its variants share.
#[rustfmt::skip]
pub(super) fn of_race(race: Race) -> GivenLanguages {
    match race {
        Race::Human              => knows(&[TradeCommon, RegionalDialect]),
        Race::Elf                => knows(&[TradeCommon, Elven]),
        Race::Dwarf              => knows(&[TradeCommon, Dwarven]),
        Race::Tabbit             => knows(&[TradeCommon]).reads(&[AncientCelestial]),
        Race::Runefolk           => knows(&[TradeCommon, Magitech]),
        Race::Nightmare          => knows(&[TradeCommon]),
        Race::Shadow             => knows(&[TradeCommon, Shadow]),
        Race::Lildraken          => knows(&[TradeCommon]).speaks(&[Dragonic]),
        Race::Grassrunner        => knows(&[TradeCommon, Grassrunner]),
        Race::Newman             => knows(&[TradeCommon, Arcana]),
        Race::Valkyrie           => knows(&[TradeCommon, RegionalDialect]),
        Race::Lykant             => knows(&[TradeCommon, Lycant]),
        Race::Meria              => knows(&[TradeCommon]).speaks(&[Sylvan]),
        Race::Tiens              => knows(&[TradeCommon]).speaks(&[Daemonic]),
        Race::Leprechaun         => knows(&[TradeCommon, Magitech]),
        Race::Abyssborn          => knows(&[TradeCommon]),
        Race::Alv                => knows(&[TradeCommon]),
        Race::Arbor              => knows(&[TradeCommon, Barbaric, Drakish]).speaks(&[Sylvan]),
        Race::BabaYaga           => knows(&[TradeCommon, Arcana, Barbaric, Drakish]),
        Race::Basilisk           => knows(&[TradeCommon, Barbaric, Basilisk, Drakish]).speaks(&[Youma]),
        Race::BrokenDrake        => knows(&[TradeCommon, Barbaric, Drakish]),
        Race::Centaur            => knows(&[Barbaric, Centaurian]),
        Race::DarkDwarf          => knows(&[TradeCommon, Dwarven, Barbaric]),
        Race::DarkTroll          => knows(&[Barbaric, Giantish]),
        Race::Dawn               => knows(&[Barbaric, TradeCommon]),
        Race::Dhampir            => knows(&[TradeCommon]),
        Race::Diablo             => knows(&[Barbaric]).speaks(&[Daemonic]),
        Race::Drake              => knows(&[TradeCommon, Barbaric, Drakish]),
        Race::Fey                => knows(&[TradeCommon]).speaks(&[Sylvan]),
        Race::Fluorite           => knows(&[TradeCommon]),
        Race::Kobold             => knows(&[TradeCommon, Barbaric]).speaks(&[Youma]),
        Race::Lamia              => knows(&[TradeCommon, Barbaric, Drakish]),
        Race::Lizardman          => knows(&[Barbaric, Lizardman]).speaks(&[Dragonic]),
        Race::Lycanthrope        => knows(&[TradeCommon, Barbaric, Lycanthrope]),
        Race::MagitechAngel      => knows(&[TradeCommon, Magitech]),
        Race::ManaFlare          => knows(&[Arcana]),
        Race::Miakis             => knows(&[TradeCommon]).speaks(&[Miakis]),
        Race::NobleElf           => knows(&[Elven, Arcana]),
        Race::Scissorscorpion    => knows(&[Barbaric, Androscorpion, Magitech]),
        Race::Sentian            => knows(&[]).reads(&[AncientCelestial]),
        Race::Soleil             => knows(&[TradeCommon]).speaks(&[Soleil]),
        Race::Spriggan           => knows(&[TradeCommon, Arcana, Giantish]),
        Race::Vulcan             => knows(&[Barbaric, Vulcan]),
        Race::Weakling           => knows(&[TradeCommon, Barbaric]),
        Race::TabbitPico         => knows(&[TradeCommon]).speaks(&[Pika]).reads(&[AncientCelestial]),
        Race::NightmareElf       => knows(&[TradeCommon, Elven]),
        Race::NightmareDwarf     => knows(&[TradeCommon, Dwarven]),
        Race::NightmareLildraken => knows(&[TradeCommon]).speaks(&[Dragonic]),
        Race::NightmareShadow    => knows(&[TradeCommon, Shadow]),
        Race::NightmareSoleil    => knows(&[TradeCommon]).speaks(&[Soleil]),
        variant if variant != variant.base() => of_race(variant.base()),
        _ => knows(&[]),
    }
}

#[rustfmt::skip]
pub(super) fn of_class(class: Class) -> GivenLanguages {
    match class {
        Class::Sorcerer | Class::Conjurer   => knows(&[Arcana]),
        Class::Artificer | Class::Alchemist => knows(&[Magitech]),
        Class::FairyTamer                   => knows(&[]).speaks(&[Sylvan]),
        Class::Daemonologist                => knows(&[]).speaks(&[Daemonic]).reads(&[Arcana]),
        Class::AbyssGazer                   => knows(&[]).speaks(&[Daemonic]),
        Class::Bibliomancer                 => knows(&[]).reads(&[Arcana]),
        _                                   => knows(&[]),
    }
}

pub(super) struct GivenLanguages {
    both: &'static [Language],
    spoken: &'static [Language],
    read: &'static [Language],
}

fn knows(both: &'static [Language]) -> GivenLanguages {
    GivenLanguages { both, spoken: &[], read: &[] }
}

impl GivenLanguages {
    fn speaks(self, spoken: &'static [Language]) -> Self {
        Self { spoken, ..self }
    }

    fn reads(self, read: &'static [Language]) -> Self {
        Self { read, ..self }
    }

    pub fn fluencies(self) -> impl Iterator<Item = Fluency> {
        let both = self.both.iter().flat_map(|&language| Skill::ALL.map(|skill| Fluency(language, skill)));
        let only = |languages: &'static [Language], skill| languages.iter().map(move |&it| Fluency(it, skill));
        both.chain(only(self.spoken, Skill::Speak)).chain(only(self.read, Skill::Read))
    }
}
