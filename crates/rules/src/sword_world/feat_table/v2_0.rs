//! The combat feats of Sword World 2.0, up to level 15.
//!
//! Where the core and revised rules ask different things, the row has the easier: Tenacity, Tenacity II, Improved
//! Throw, Stomp and Aimed Attack II. Prerequisites that no source confirms for 2.0 are left out: a tail for Tail Swing,
//! Fighter 3 for Cleave, and Mana Strike for Improved Mana Strike.

use super::*;

pub(in crate::sword_world) const TABLES: &[(&[LearnableRow], Gained, Origin)] = &[
    (SELECTABLE, Gained::ByChoice, Origin::Standard),
    (AUTOMATIC, Gained::Automatically, Origin::Standard),
    (AUTOMATIC_IF_REVISED, Gained::AutomaticallyIfRevised, Origin::Standard),
];

#[rustfmt::skip]
const SELECTABLE: &[LearnableRow] = &[
    // Core Rulebook I
    row( 1, "Aimed Attack",           "牽制攻撃Ⅰ",             &[]),
    row( 3, "Aimed Attack II",        "牽制攻撃Ⅱ",             &[Replaces("Aimed Attack")]),
    row( 1, "Armor Proficiency",      "防具習熟Ａ",             &[])
        .variants(ARMORS).also(&["Armor Proficiency A", "防具習熟"])
        .effects(&[AddsWithGear(Defense, 1)]),
    row( 5, "Armor Proficiency II",   "防具習熟Ｓ",             &[SameVariant("Armor Proficiency")])
        .variants(ARMORS).also(&["Armor Proficiency S", "防具習熟II"])
        .effects(&[AddsWithGear(Defense, 2)]),
    row( 3, "Block",                  "ブロッキング",           &[]),
    row( 1, "Cover",                  "かばうⅠ",               &[]),
    row( 5, "Dual Technique",         "二刀流",                 &[Knows(&["Dual Wielding"])]),
    row( 1, "Dual Wielding",          "両手利き",               &[]),
    row( 3, "Evasive Maneuvers",      "回避行動Ⅰ",             &[])
        .effects(&[adds(Evasion, 1)]),
    row( 1, "Guided Magic",           "魔法誘導",               &[]),
    row( 3, "Hawk Eye",               "鷹の目",                 &[Knows(&["Precise Shot", "Guided Magic"])]),
    row( 3, "Improved Throw",         "投げ強化Ⅰ",             &[Level(1, &[Grappler])]),
    row( 3, "Iron Wall",              "鉄壁",                   &[Knows(&["Cover"])]),
    row( 1, "Lethal Strike",          "必殺攻撃Ⅰ",             &[]),
    row( 5, "MP Save",                "ＭＰ軽減",               &[]).variants(MAGICS),
    row( 5, "Magic Control",          "魔法制御",               &[Knows(&["Guided Magic"]),
                                                                  Knows(&["Magic Convergence"])]),
    row( 1, "Magic Convergence",      "魔法収束",               &[]),
    row( 1, "Mana Strike",            "魔力撃",                 &[]),
    row( 1, "Metamagic",              "魔法拡大",               &[]).variants(METAMAGICS),
    row( 1, "Power Strike",           "全力攻撃Ⅰ",             &[]),
    row( 1, "Precise Shot",           "精密射撃",               &[]),
    row( 1, "Snipe",                  "狙撃",                   &[]),
    row( 5, "Stomp",                  "踏みつけ",               &[Level(1, &[Grappler])]),
    row( 1, "Taunting Strike",        "挑発攻撃Ⅰ",             &[]),
    row( 5, "Tenacity",               "頑強",                   &[Level(5, &[Fighter, Grappler, Fencer])])
        .effects(&[adds(MaxHp, 15)]),
    row( 3, "Twin Strike",            "双撃",                   &[Knows(&["Dual Wielding"])]),
    row( 1, "Weapon Proficiency",     "武器習熟Ａ",             &[])
        .variants(WEAPONS).also(&["Weapon Proficiency A", "武器習熟"])
        .effects(&[AddsWithGear(ExtraDamage, 1)]),
    row( 5, "Weapon Proficiency II",  "武器習熟Ｓ",             &[SameVariant("Weapon Proficiency")])
        .variants(WEAPONS).also(&["Weapon Proficiency S", "武器習熟II"])
        .effects(&[AddsWithGear(ExtraDamage, 2)]),

    // Core Rulebook II
    row(11, "Aimed Attack III",       "牽制攻撃Ⅲ",             &[Replaces("Aimed Attack II")]),
    row( 7, "Archer's Grace",         "射手の体術",             &[Level(7, &[Marksman])])
        .effects(&[opens(Evasion, Marksman, Agility, 0)]),
    row( 9, "Footwork",               "足さばき",               &[])
        .effects(&[LimitedMove(10)]),
    row( 5, "Harmony",                "ハーモニー",             &[Level(5, &[Bard])]),
    row( 5, "Multi-Action",           "マルチアクション",       &[]),
    row( 5, "Muscle Mystery",         "練体の極意",             &[Level(5, &[Enhancer])]),
    row( 7, "Pinpoint Attack",        "命中強化Ⅰ",             &[])
        .effects(&[adds(Accuracy, 1)]),
    row( 9, "Power Strike II",        "全力攻撃Ⅱ",             &[Replaces("Power Strike"),
                                                                  Level(9, &[Fighter, Grappler])]),
    row( 7, "Powerful Magic",         "魔力強化Ⅰ",             &[Wizards { count: 2, level: 6 }])
        .effects(&[adds(MagicPower, 1)]),
    row( 3, "Tail Swing",             "テイルスイング",         &[]),
    row( 7, "Tenacity II",            "超頑強",                 &[Knows(&["Tenacity"])])
        .also(&["Super Tenacity", "頑強II"])
        .effects(&[adds(MaxHp, 15)]),
    row( 1, "Wordbreak",              "ワードブレイク",         &[]),

    // Core Rulebook III
    row(11, "Armor Master",           "防具の達人",             &[Knows(&["Armor Proficiency II"])]),
    row(11, "Capacity",               "キャパシティ",           &[Not(Race::Grassrunner)])
        .effects(&[adds(MaxMp, 15)]),
    row( 3, "Cleave",                 "薙ぎ払いⅠ",             &[]),
    row( 9, "Flying Kick",            "跳び蹴り",               &[Level(9, &[Grappler])]).also(&["飛び蹴り"]),
    row( 9, "Guardian",               "ガーディアン",           &[Knows(&["Cover"])]),
    row( 9, "Improved Mana Strike",   "魔力撃強化",             &[]),
    row( 5, "Infight",                "インファイトⅠ",         &[Level(5, &[Grappler])]),
    row( 9, "Mirage Arrow",           "影矢",                   &[Level(9, &[Marksman])]),
    row( 9, "Nerve Strike",           "牙折り",                 &[Level(9, &[Grappler])]),
    row(13, "Pinpoint Attack II",     "命中強化Ⅱ",             &[Replaces("Pinpoint Attack")])
        .effects(&[adds(Accuracy, 1)]),
    row(11, "Weapon Master",          "武器の達人",             &[Knows(&["Weapon Proficiency II"])]),

    // Supplements
    row(11, "Artifact Master",        "魔器の達人",             &[Knows(&["Artifact Proficiency S"]),
                                                                  Level(11, &[Artisan])])
        .effects(&[AddsWithGear(ExtraDamage, 1), AddsWithGear(Defense, 1)]),
    row( 1, "Artifact Proficiency A", "魔器習熟Ａ",             &[])
        .effects(&[AddsWithGear(ExtraDamage, 1), AddsWithGear(Defense, 1)]),
    row( 5, "Artifact Proficiency S", "魔器習熟Ｓ",             &[Knows(&["Artifact Proficiency A"]),
                                                                  Level(5, &[Artisan])])
        .effects(&[AddsWithGear(ExtraDamage, 1), AddsWithGear(Defense, 1)]),
    row( 5, "Card Reduction",         "カード軽減",             &[Level(5, &[Alchemist])]),
    row( 9, "Cleave II",              "薙ぎ払いⅡ",             &[Replaces("Cleave"), Level(9, &[Fighter])]),
    row( 5, "Consecutive Evocation",  "連続賦術",               &[Level(5, &[Alchemist])]),
    row( 3, "Cost Reduction",         "代償軽減Ⅰ",             &[Level(3, &[Mystic])]),
    row( 7, "Cost Reduction II",      "代償軽減Ⅱ",             &[Replaces("Cost Reduction"), Level(7, &[Mystic])]),
    row( 5, "Cover II",               "かばうⅡ",               &[Replaces("Cover")]),
    row( 9, "Cover III",              "かばうⅢ",               &[Replaces("Cover II")]),
    row( 7, "Critical Cast",          "クリティカルキャスト",   &[]),
    row( 1, "Decoy Attack",           "囮攻撃",                 &[]),
    row( 1, "Defensive Stance",       "ディフェンススタンス",   &[]),
    row( 5, "Divination Control",     "占瞳操作",               &[Level(5, &[Mystic])]),
    row( 1, "Dodge",                  "かいくぐり",             &[]),
    row( 9, "Double Cast",            "ダブルキャスト",         &[Wizards { count: 1, level: 9 }]),
    row( 7, "Enhanced Evocations",    "賦術強化",               &[Level(7, &[Alchemist])]),
    row( 9, "Evasive Maneuvers II",   "回避行動Ⅱ",             &[Replaces("Evasive Maneuvers"), Level(9, &[Fencer])])
        .effects(&[adds(Evasion, 1).only_as(&[Fencer])]),
    row( 7, "Evocation Mystery",      "賦術の極意",             &[Level(7, &[Alchemist])]),
    row(11, "Grimoire Mastery",       "魔導書の達人",           &[Knows(&["Grimoire Proficiency S"]),
                                                                  Level(11, &[Bibliomancer])]),
    row( 1, "Grimoire Proficiency A", "魔導書習熟Ａ",           &[]),
    row( 3, "Grimoire Proficiency S", "魔導書習熟Ｓ",           &[Knows(&["Grimoire Proficiency A"])]),
    row( 9, "Improved Throw II",      "投げ強化Ⅱ",             &[Replaces("Improved Throw"), Level(9, &[Grappler])]),
    row( 9, "Infight II",             "インファイトⅡ",         &[Replaces("Infight"), Level(9, &[Grappler])]),
    row( 7, "Lethal Strike II",       "必殺攻撃Ⅱ",             &[Replaces("Lethal Strike")]),
    row(11, "Lethal Strike III",      "必殺攻撃Ⅲ",             &[Replaces("Lethal Strike II"), Level(11, &[Fencer])]),
    row( 9, "Mako Stones Master",     "魔晶石の達人",           &[]),
    row( 5, "Marionette",             "マリオネット",           &[]),
    row( 1, "Metamagic",              "魔法拡大",               &[]).variants(&[("Power Assurance", "威力確実化")]),
    row( 7, "Multi-Guard",            "マルチガード",           &[Knows(&["Cover"])]),
    row(11, "Peerless Double Swords", "二刀無双",               &[Knows(&["Dual Technique"])]),
    row(15, "Power Strike III",       "全力攻撃Ⅲ",             &[Replaces("Power Strike II"), Level(15, &[Fighter])]),
    row(11, "Powerful Magic II",      "魔力強化Ⅱ",             &[Replaces("Powerful Magic"),
                                                                  Wizards { count: 2, level: 10 }])
        .effects(&[adds(MagicPower, 1)]),
    row( 1, "Repeated Strike",        "斬り返しⅠ",             &[]),
    row( 7, "Repeated Strike II",     "斬り返しⅡ",             &[Replaces("Repeated Strike"),
                                                                  Level(7, &[Fighter, Fencer])]),
    row( 5, "Self Divination",        "自己占瞳",               &[Level(5, &[Mystic])]),
    row( 7, "Taunting Strike II",     "挑発攻撃Ⅱ",             &[Replaces("Taunting Strike"), Level(7, &[Fencer])]),
    row( 1, "Throwing",               "スローイングⅠ",         &[])
        .effects(&[AddsWithGear(Accuracy, 1)]),
    row( 5, "Throwing II",            "スローイングⅡ",         &[Replaces("Throwing")]),
    row( 7, "Twin Divination",        "双占瞳",                 &[Level(7, &[Mystic])]),
];

#[rustfmt::skip]
const AUTOMATIC: &[LearnableRow] = &[
    row( 7, "Toughness",              "タフネス",               &[Level(7, &[Fighter])])
        .effects(&[adds(MaxHp, 15)]),
    row(13, "Battle Master",          "バトルマスター",         &[Level(13, &[Fighter, Grappler])]),
    row( 1, "Chain Attack",           "追加攻撃",               &[Level(1, &[Grappler])]),
    row( 1, "Throw Attack",           "投げ攻撃",               &[Level(1, &[Grappler])]),
    row( 7, "Counter",                "カウンター",             &[Level(7, &[Grappler])]),
    row( 5, "Treasure Hunt",          "トレジャーハント",       &[Level(5, &[Scout])]),
    row( 7, "Fast Action",            "ファストアクション",     &[Level(7, &[Scout])]),
    row( 9, "Shadow Sneak",           "影走り",                 &[Level(9, &[Scout])]),
    row(12, "Treasure Master",        "トレジャーマスター",     &[Level(12, &[Scout])]),
    row(15, "Skill Master",           "匠の技",                 &[Level(15, &[Scout])]),
    row( 5, "Healing Aptitude",       "治癒適性",               &[Level(5, &[Ranger])]),
    row( 7, "Indomitable",            "不屈",                   &[Level(7, &[Ranger])]),
    row( 9, "Potion Master",          "ポーションマスター",     &[Level(9, &[Ranger])]),
    row(12, "Fleet Footed",           "韋駄天",                 &[Level(12, &[Ranger])])
        .effects(&[adds(NormalMove, 10)]),
    row(15, "Shukuchi",               "縮地",                   &[Level(15, &[Ranger])]),
    row( 5, "Keen Eyes",              "鋭い目",                 &[Level(5, &[Sage])]),
    row( 7, "Weakness Exploit",       "弱点看破",               &[Level(7, &[Sage])]),
    row( 9, "Mana Save",              "マナセーブ",             &[Level(9, &[Sage])]),
    row(12, "Mana Resistance",        "マナ耐性",               &[Level(12, &[Sage])]),
    row(15, "Sage's Wisdom",          "賢人の知恵",             &[Level(15, &[Sage])]).also(&["Ancestor's Wisdom"]),
];

#[rustfmt::skip]
const AUTOMATIC_IF_REVISED: &[LearnableRow] = &[
    row( 5, "Armor Piercer",          "鎧貫き",                 &[Level(5, &[Grappler])]),
    row(11, "Rune Master",            "ルーンマスター",         &[Wizards { count: 1, level: 11 }]),
];

#[rustfmt::skip]
const MAGICS: &[Variant] = &[
    ("Sorcerer", "ソーサラー"), ("Conjurer", "コンジャラー"), ("Priest", "プリースト"),
    ("Fairy Tamer", "フェアリーテイマー"), ("Artificer", "マギテック"), ("Wizard", "ウィザード"),
    ("Daemonologist", "デーモンルーラー"), ("Bibliomancer", "グリモワール"),
];
