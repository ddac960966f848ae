//! The checks by the names that players use, and what each is made with.
//!
//! The Japanese names, and the classes that make each check, are from ytsheet2 and BCDice. Most English names are
//! model-translated.

use CheckSource::*;

use super::Ability::{self, *};
use super::Class::{self, *};
use super::Number;
use super::named::named;

named! {
    /// Something that two dice are rolled for. `Build::find_check` also takes `check` or `判定` after a name.
    pub enum Check {
        Accuracy               = ["Accuracy",                  "命中力", "命中", "Attack", "Hit"],
        Evasion                = ["Evasion",                   "回避力", "回避", "Dodge"],
        MagicPower             = ["Magic Power",               "魔法行使", "魔力", "行使", "Spellcasting", "Casting"],
        Fortitude              = ["Fortitude",                 "生命抵抗力", "生命抵抗"],
        Willpower              = ["Willpower",                 "精神抵抗力", "精神抵抗"],
        Initiative             = ["Initiative",                "先制", "先制力"],
        MonsterKnowledge       = ["Monster Knowledge",         "魔物知識"],
        Technique              = ["Technique",                 "技巧", "Finesse"],
        Movement               = ["Movement",                  "運動"],
        Observation            = ["Observation",               "観察"],
        Knowledge              = ["Knowledge",                 "知識"],
        Insight                = ["Insight",                   "見識", "Lore"],
        Performance            = ["Performance",               "演奏", "奏力", "Bardic Power"],
        Evocation              = ["Evocation",                 "賦術"],
        Force                  = ["Force",                     "理力"],
        Conceal                = ["Conceal",                   "隠蔽"],
        DisableDevice          = ["Disable Device",            "解除"],
        SetTrap                = ["Set Trap",                  "罠設置"],
        Pickpocket             = ["Pickpocket",                "スリ"],
        Disguise               = ["Disguise",                  "変装"],
        FirstAid               = ["First Aid",                 "応急手当", "応急手当て"],
        Tumble                 = ["Tumble",                    "受け身", "受身"],
        Hide                   = ["Hide",                      "隠密", "Stealth"],
        Acrobatics             = ["Acrobatics",                "軽業"],
        Climb                  = ["Climb",                     "登攀"],
        Follow                 = ["Follow",                    "尾行"],
        Riding                 = ["Riding",                    "騎乗"],
        Cartography            = ["Cartography",               "地図作成", "地図作製"],
        Track                  = ["Track",                     "足跡追跡"],
        Notice                 = ["Notice",                    "異常感知"],
        Listen                 = ["Listen",                    "聞き耳"],
        DangerSense            = ["Danger Sense",              "危険感知"],
        Search                 = ["Search",                    "探索"],
        Meteorology            = ["Meteorology",               "天候予測"],
        SpotTrap               = ["Spot Trap",                 "罠回避"],
        Appraise               = ["Appraise",                  "宝物鑑定"],
        Pathology              = ["Pathology",                 "病気知識"],
        Herbology              = ["Herbology",                 "薬品学"],
        Literature             = ["Literature",                "文献"],
        Engineering            = ["Engineering",               "文明鑑定"],
        Investigation          = ["Investigation",             "聞き込み", "聞込み"],
        Banish                 = ["Banish",                    "送還"],
        Jump                   = ["Jump",                      "跳躍"],
        Swim                   = ["Swim",                      "水泳"],
        Might                  = ["Strength",                  "腕力"],
        Detect                 = ["Detect",                    "真偽"],
        Death                  = ["Death",                     "生死"],
        AdventurerDexterity    = ["Adventurer + Dexterity",    "冒険者＋器用度", "冒険者＋器用"],
        AdventurerAgility      = ["Adventurer + Agility",      "冒険者＋敏捷度", "冒険者＋敏捷"],
        AdventurerStrength     = ["Adventurer + Strength",     "冒険者＋筋力"],
        AdventurerVitality     = ["Adventurer + Vitality",     "冒険者＋生命力", "冒険者＋生命"],
        AdventurerIntelligence = ["Adventurer + Intelligence", "冒険者＋知力"],
        AdventurerSpirit       = ["Adventurer + Spirit",       "冒険者＋精神力", "冒険者＋精神"],
    }
}

/// What a check can be made with.
pub(super) enum CheckSource {
    /// That number, from any class that gives it.
    Any(Number),
    /// That number, from one of these classes.
    Of(Number, &'static [Class]),
    /// The level of one of these classes, and an ability's bonus.
    Level(&'static [Class], Ability),
    /// Adventurer level and an ability's bonus.
    Adventurer(Ability),
    /// Adventurer level and an ability's bonus, with what is added to that number.
    Resisting(Number, Ability),
}

const OUTDOORS: &[Class] = &[Scout, Ranger];
/// The classes that keep a lookout. A Rider has Observation only with Search Command.
const LOOKOUTS: &[Class] = &[Scout, Ranger, Rider];

impl Check {
    #[rustfmt::skip]
    pub(super) fn sources(self) -> &'static [CheckSource] {
        use Number::{Knowledge, MovementPackage, Observation, TechniquePackage};
        match self {
            Self::Accuracy               => &[Any(Number::Accuracy)],
            Self::Evasion                => &[Any(Number::Evasion)],
            Self::MagicPower             => &[Any(Number::MagicPower)],
            Self::Fortitude              => &[Resisting(Number::Fortitude, Vitality)],
            Self::Willpower              => &[Resisting(Number::Willpower, Spirit)],
            Self::Initiative             => &[Any(Number::Initiative)],
            Self::MonsterKnowledge       => &[Any(Number::MonsterKnowledge)],
            Self::Technique              => &[Any(TechniquePackage)],
            Self::Movement               => &[Any(MovementPackage)],
            Self::Observation            => &[Any(Observation)],
            Self::Knowledge              => &[Any(Knowledge)],
            Self::Insight                => &[Any(Number::Lore), Of(Knowledge, &[Sage, Alchemist])],
            Self::Performance            => &[Any(Number::Performance)],
            Self::Evocation              => &[Any(Number::Evocation)],
            Self::Force                  => &[Any(Number::Force)],
            Self::Conceal                => &[Any(TechniquePackage)],
            Self::DisableDevice          => &[Any(TechniquePackage)],
            Self::SetTrap                => &[Any(TechniquePackage)],
            Self::Pickpocket             => &[Of(TechniquePackage, &[Scout])],
            Self::Disguise               => &[Of(TechniquePackage, &[Scout])],
            Self::FirstAid               => &[Of(TechniquePackage, &[Ranger])],
            Self::Tumble                 => &[Any(MovementPackage)],
            Self::Hide                   => &[Of(MovementPackage, OUTDOORS)],
            Self::Acrobatics             => &[Of(MovementPackage, OUTDOORS)],
            Self::Climb                  => &[Of(MovementPackage, OUTDOORS), Adventurer(Strength)],
            Self::Follow                 => &[Of(MovementPackage, OUTDOORS)],
            Self::Riding                 => &[Of(MovementPackage, &[Rider])],
            Self::Cartography            => &[Of(Observation, OUTDOORS), Of(Knowledge, &[Sage, Rider])],
            Self::Track                  => &[Of(Observation, LOOKOUTS)],
            Self::Notice                 => &[Of(Observation, LOOKOUTS)],
            Self::Listen                 => &[Of(Observation, OUTDOORS)],
            Self::DangerSense            => &[Of(Observation, LOOKOUTS)],
            Self::Search                 => &[Any(Observation)],
            Self::Meteorology            => &[Of(Observation, &[Scout, Ranger, Geomancer])],
            Self::SpotTrap               => &[Of(Observation, LOOKOUTS)],
            Self::Appraise               => &[Of(Observation, &[Scout]), Of(Knowledge, &[Sage])],
            Self::Pathology              => &[Of(Knowledge, &[Sage]), Of(Observation, &[Ranger])],
            Self::Herbology              => &[Of(Knowledge, &[Sage, Alchemist]), Of(Observation, &[Ranger])],
            Self::Literature             => &[Of(Knowledge, &[Sage, Alchemist])],
            Self::Engineering            => &[Of(Knowledge, &[Sage])],
            Self::Investigation          => &[Level(&Class::ALL, Intelligence)],
            Self::Banish                 => &[Level(&[Daemonologist], Intelligence)],
            Self::Jump                   => &[Adventurer(Agility)],
            Self::Swim                   => &[Adventurer(Agility)],
            Self::Might                  => &[Adventurer(Strength)],
            Self::Detect                 => &[Adventurer(Intelligence)],
            Self::Death                  => &[Adventurer(Vitality)],
            Self::AdventurerDexterity    => &[Adventurer(Dexterity)],
            Self::AdventurerAgility      => &[Adventurer(Agility)],
            Self::AdventurerStrength     => &[Adventurer(Strength)],
            Self::AdventurerVitality     => &[Adventurer(Vitality)],
            Self::AdventurerIntelligence => &[Adventurer(Intelligence)],
            Self::AdventurerSpirit       => &[Adventurer(Spirit)],
        }
    }

    /// Whether someone without a class for it cannot even try.
    pub(super) fn needs_a_class(self) -> bool {
        matches!(self, Self::MagicPower | Self::Performance | Self::Evocation | Self::Force)
    }
}
