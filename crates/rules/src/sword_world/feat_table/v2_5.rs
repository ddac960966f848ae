//! The combat feats of Sword World 2.5, up to level 15. Where ytsheet2 and goyslop differ, the row has ytsheet2's.

use super::*;

pub(in crate::sword_world) const TABLES: &[(&[LearnableRow], Gained, Origin)] = &[
    (SELECTABLE, Gained::ByChoice, Origin::Standard),
    (VAGRANT, Gained::ByChoice, Origin::Vagrant),
    (PLUNDER, Gained::InPlaceOf(&["Treasure Hunt", "Survivability", "Keen Eyes"]), Origin::Vagrant),
    (CRUDE_TAKE, Gained::InPlaceOf(&["Survivability", "Treasure Hunt", "Keen Eyes"]), Origin::Vagrant),
    (BORROWED, Gained::ByChoice, Origin::Borrowed),
    (AUTOMATIC, Gained::Automatically, Origin::Standard),
];

/// What Battle Dancer's extra slot takes. Each may be replaced there as usual, but not by [`NOT_FOR_DANCERS`].
#[rustfmt::skip]
pub(in crate::sword_world) const DANCER_FEATS: &[&str] = &[
    "Aimed Attack", "Decoy Attack", "Lethal Strike", "Mana Strike", "Power Strike", "Repeated Strike",
    "Taunting Strike", "Desperate Strike", "Herald Strike", "Shadow Step", "Wild Strike",
];
pub(in crate::sword_world) const NOT_FOR_DANCERS: &str = "Power Strike III";

#[rustfmt::skip]
const SELECTABLE: &[LearnableRow] = &[
    // Core Rulebook I
    row( 1, "Aimed Attack",           "牽制攻撃Ⅰ",             &[]),
    row( 1, "Armor Piercer",          "鎧貫きⅠ",               &[]),
    row( 1, "Armor Proficiency",      "防具習熟Ａ",             &[])
        .variants(ARMORS).also(&["Armor Proficiency A", "防具習熟"])
        .effects(&[AddsWithGear(Defense, 1)]),
    row( 5, "Armor Proficiency II",   "防具習熟Ｓ",             &[SameVariant("Armor Proficiency")])
        .variants(ARMORS).also(&["Armor Proficiency S"])
        .effects(&[AddsWithGear(Defense, 2)]),
    row( 3, "Cleave",                 "薙ぎ払いⅠ",             &[Level(3, &[Fighter, BattleDancer])]),
    row( 1, "Cover",                  "かばうⅠ",               &[]),
    row( 1, "Decoy Attack",           "囮攻撃Ⅰ",               &[]),
    row( 1, "Defensive Stance",       "ディフェンススタンス",   &[]),
    row( 1, "Dodge",                  "かいくぐり",             &[]),
    row( 5, "Dual Technique",         "二刀流",                 &[]),
    row( 1, "Dual Wielding",          "両手利き",               &[]),
    row( 3, "Evasive Maneuvers",      "回避行動Ⅰ",             &[])
        .effects(&[adds(Evasion, 1)]),
    row( 5, "Ever-Changing",          "変幻自在Ⅰ",             &[Level(5, &[Grappler, Fencer, BattleDancer])]),
    row( 5, "Guardian",               "ガーディアンⅠ",         &[Knows(&["Cover"])]),
    row( 3, "Hawk Eye",               "鷹の目",                 &[Knows(&["Targeting"])]),
    row( 3, "Improved Throw",         "投げ強化Ⅰ",             &[Level(3, &[Grappler])]),
    row( 5, "Infight",                "インファイトⅠ",         &[Level(5, &[Grappler])]),
    row( 1, "Lethal Strike",          "必殺攻撃Ⅰ",             &[]),
    row( 5, "MP Save",                "ＭＰ軽減",               &[])
        .variants(MAGICS),
    row( 5, "Magic Control",          "魔法制御",               &[Knows(&["Targeting"]),
                                                                  Knows(&["Magic Convergence"])]),
    row( 1, "Magic Convergence",      "魔法収束",               &[]),
    row( 1, "Mana Strike",            "魔力撃",                 &[]),
    row( 1, "Metamagic",              "魔法拡大",               &[])
        .variants(METAMAGICS),
    row( 1, "Metamagic",              "魔法拡大",               &[])
        .variants(&[("Power Assurance", "威力確実化")]),
    row( 5, "Metamagic Master",       "魔法拡大の達人",         &[Knows(&["Universal Metamagic"])]),
    row( 5, "Multi-Action",           "マルチアクション",       &[]),
    row( 1, "Power Strike",           "全力攻撃Ⅰ",             &[]),
    row( 1, "Repeated Strike",        "斬り返しⅠ",             &[]),
    row( 1, "Snipe",                  "狙撃",                   &[]),
    row( 5, "Stomp",                  "踏みつけ",               &[Level(5, &[Grappler])]),
    row( 1, "Targeting",              "ターゲッティング",       &[]),
    row( 1, "Taunting Strike",        "挑発攻撃Ⅰ",             &[]),
    row( 5, "Tenacity",               "頑強",
        &[Level(5, &[Fighter, Grappler, Fencer, BattleDancer])])
        .effects(&[adds(MaxHp, 15)]),
    row( 3, "Twin Strike",            "双撃",                   &[Knows(&["Dual Wielding"])]),
    row( 3, "Universal Metamagic",    "魔法拡大すべて",         &[Knows(&["Metamagic"])]),
    row( 1, "Violentcast",            "バイオレントキャストⅠ", &[]),
    row( 1, "Weapon Proficiency",     "武器習熟Ａ",             &[])
        .variants(WEAPONS).also(&["Weapon Proficiency A", "武器習熟"])
        .effects(&[AddsWithGear(ExtraDamage, 1)]),
    row( 5, "Weapon Proficiency II",  "武器習熟Ｓ",             &[SameVariant("Weapon Proficiency")])
        .variants(WEAPONS).also(&["Weapon Proficiency S"])
        .effects(&[AddsWithGear(ExtraDamage, 2)]),
    row( 1, "Wordbreak",              "ワードブレイク",         &[]),

    // Core Rulebook II
    row( 1, "Additional Songs",       "呪歌追加Ⅰ",             &[Level(1, &[Bard])])
        .effects(&[OneMoreTechnique(Bard)]),
    row( 7, "Additional Songs II",    "呪歌追加Ⅱ",             &[Replaces("Additional Songs"), Level(7, &[Bard])])
        .effects(&[OneMoreTechnique(Bard)]),
    row( 7, "Aimed Attack II",        "牽制攻撃Ⅱ",             &[Replaces("Aimed Attack")]),
    row( 7, "Archer's Grace",         "射手の体術",             &[Level(7, &[Marksman])])
        .effects(&[opens(Evasion, Marksman, Agility, 0)]),
    row( 9, "Armor Piercer II",       "鎧貫きⅡ",               &[Replaces("Armor Piercer"), Level(9, &[Grappler])]),
    row( 3, "Block",                  "ブロッキング",           &[]),
    row( 9, "Cleave II",              "薙ぎ払いⅡ",             &[Replaces("Cleave"),
                                                                  Level(9, &[Fighter, BattleDancer])]),
    row( 3, "Confident Performer",    "シュアパフォーマー",     &[Level(3, &[Bard])]),
    row( 7, "Cover II",               "かばうⅡ",               &[Replaces("Cover")]),
    row( 7, "Critical Cast",          "クリティカルキャストⅠ", &[]),
    row( 9, "Decoy Attack II",        "囮攻撃Ⅱ",               &[Replaces("Decoy Attack")]),
    row( 9, "Double Cast",            "ダブルキャスト",         &[Wizards { count: 1, level: 9 }]),
    row( 9, "Evasive Maneuvers II",   "回避行動Ⅱ",             &[Replaces("Evasive Maneuvers"),
                                                                  Level(9, &[Fencer, BattleDancer])])
        .effects(&[adds(Evasion, 1).only_as(&[Fencer, BattleDancer])]),
    row( 9, "Flying Kick",            "跳び蹴り",               &[Level(9, &[Grappler])])
        .also(&["飛び蹴り"]),
    row( 9, "Footwork",               "足さばき",               &[])
        .effects(&[LimitedMove(10)]),
    row( 9, "Guardian II",            "ガーディアンⅡ",         &[Replaces("Guardian")]),
    row( 5, "Harmony",                "ハーモニー",             &[Level(5, &[Bard])]),
    row( 9, "Improved Throw II",      "投げ強化Ⅱ",             &[Replaces("Improved Throw"), Level(9, &[Grappler])]),
    row( 9, "Infight II",             "インファイトⅡ",         &[Replaces("Infight"), Level(9, &[Grappler])]),
    row( 3, "Intense Finale",         "終律増強",               &[Level(3, &[Bard])]),
    row( 7, "Lethal Strike II",       "必殺攻撃Ⅱ",             &[Replaces("Lethal Strike")]),
    row( 9, "Mako Stones Master",     "魔晶石の達人",           &[]),
    row( 5, "Marionette",             "マリオネット",           &[]),
    row( 9, "Mirage Arrow",           "影矢",                   &[Level(9, &[Marksman])]),
    row( 5, "Muscle Mystery",         "練体の極意",             &[Level(5, &[Enhancer])]),
    row( 9, "Nerve Strike",           "牙折り",                 &[Level(9, &[Grappler, BattleDancer])]),
    row( 7, "Pinpoint Attack",        "命中強化Ⅰ",             &[])
        .effects(&[adds(Accuracy, 1)]),
    row( 9, "Power Strike II",        "全力攻撃Ⅱ",             &[Replaces("Power Strike"),
                                                                  Level(9, &[Fighter, Grappler, BattleDancer])]),
    row( 7, "Powerful Magic",         "魔力強化Ⅰ",             &[Wizards { count: 2, level: 6 }])
        .effects(&[adds(MagicPower, 1)]),
    row( 7, "Repeated Strike II",     "斬り返しⅡ",             &[Replaces("Repeated Strike"),
                                                                  Level(7, &[Fighter, Fencer, BattleDancer])]),
    row( 3, "Rhythm Conversion",      "楽素転換",               &[Level(3, &[Bard])]),
    row( 7, "Skillful Play",          "スキルフルプレイ",       &[Level(7, &[Bard])]),
    row( 1, "Special Instrument Proficiency", "特殊楽器習熟",           &[Level(1, &[Bard])]),
    row( 3, "Tail Swing",             "テイルスイングⅠ",       &[]),
    row( 9, "Tail Swing II",          "テイルスイングⅡ",       &[Replaces("Tail Swing")]),
    row( 7, "Taunting Strike II",     "挑発攻撃Ⅱ",             &[Replaces("Taunting Strike"),
                                                                  Level(7, &[Fencer, BattleDancer])]),
    row( 7, "Tenacity II",            "超頑強",                 &[Knows(&["Tenacity"]),
                                                                  Level(7, &[Fighter, Grappler])])
        .also(&["Super Tenacity"])
        .effects(&[adds(MaxHp, 15)]),
    row( 1, "Throwing",               "スローイングⅠ",         &[])
        .effects(&[AddsWithGear(Accuracy, 1)]),
    row( 5, "Throwing II",            "スローイングⅡ",         &[Replaces("Throwing")]),

    // Core Rulebook III
    row(13, "Additional Songs III",   "呪歌追加Ⅲ",             &[Replaces("Additional Songs II"), Level(13, &[Bard])])
        .effects(&[OneMoreTechnique(Bard)]),
    row(11, "Aimed Attack III",       "牽制攻撃Ⅲ",             &[Replaces("Aimed Attack II")]),
    row(11, "Armor Master",           "防具の達人",             &[Knows(&["Armor Proficiency II"])]),
    row(15, "Armor Piercer III",      "鎧貫きⅢ",               &[Replaces("Armor Piercer II"),
                                                                  Level(15, &[Grappler])]),
    row(11, "Capacity",               "キャパシティ",           &[Not(Race::Grassrunner)])
        .effects(&[adds(MaxMp, 15)]),
    row( 5, "Card Reduction",         "カード軽減",             &[Level(5, &[Alchemist])]),
    row( 5, "Consecutive Evocation",  "連続賦術",               &[Level(5, &[Alchemist])]),
    row(11, "Critical Cast II",       "クリティカルキャストⅡ", &[Replaces("Critical Cast")]),
    row( 5, "Distant Evocations",     "賦術全遠隔化",           &[Level(5, &[Alchemist])]),
    row( 3, "Enhanced Evocations",    "賦術強化Ⅰ",             &[Level(3, &[Alchemist])])
        .effects(&[adds(Evocation, 1)]),
    row( 9, "Enhanced Evocations II", "賦術強化Ⅱ",             &[Replaces("Enhanced Evocations"),
                                                                  Level(9, &[Alchemist])])
        .effects(&[adds(Evocation, 1)]),
    row(13, "Ever-Changing II",       "変幻自在Ⅱ",             &[Replaces("Ever-Changing"),
                                                                  Level(13, &[Grappler, Fencer, BattleDancer])]),
    row(11, "Lethal Strike III",      "必殺攻撃Ⅲ",             &[Replaces("Lethal Strike II"),
                                                                  Level(11, &[Fencer, BattleDancer])]),
    row(11, "Peerless Double Swords", "二刀無双",               &[]),
    row(13, "Pinpoint Attack II",     "命中強化Ⅱ",             &[Replaces("Pinpoint Attack")])
        .effects(&[adds(Accuracy, 1)]),
    row(15, "Power Strike III",       "全力攻撃Ⅲ",             &[Replaces("Power Strike II"), Level(15, &[Fighter])]),
    row(11, "Powerful Magic II",      "魔力強化Ⅱ",             &[Replaces("Powerful Magic"),
                                                                  Wizards { count: 2, level: 10 }])
        .effects(&[adds(MagicPower, 1)]),
    row(13, "Violentcast II",         "バイオレントキャストⅡ", &[Replaces("Violentcast")]),
    row(11, "Weapon Master",          "武器の達人",             &[Knows(&["Weapon Proficiency II"])]),

    // Magus Arts
    row( 1, "Additional Stratagem/Maneuver", "鼓咆陣率追加Ⅰ",         &[Level(1, &[Warlord])])
        .effects(&[OneMoreTechnique(Warlord)]),
    row( 5, "Additional Stratagem/Maneuver II", "鼓咆陣率追加Ⅱ",
        &[Replaces("Additional Stratagem/Maneuver"), Level(5, &[Warlord])])
        .effects(&[OneMoreTechnique(Warlord)]),
    row( 9, "Additional Stratagem/Maneuver III", "鼓咆陣率追加Ⅲ",
        &[Replaces("Additional Stratagem/Maneuver II"), Level(9, &[Warlord])])
        .effects(&[OneMoreTechnique(Warlord)]),
    row( 3, "Dividing Triad",         "相克の別離",             &[Level(3, &[Geomancer])]),
    row( 5, "Frontline Mastermind",   "先陣の才覚",             &[Level(5, &[Warlord])]),
    row( 1, "Spreading Triad",        "相克の標的",             &[Level(1, &[Geomancer])]),
    row( 9, "Versatile",              "高度な柔軟性",           &[Level(9, &[Warlord])]),
];

#[rustfmt::skip]
const VAGRANT: &[LearnableRow] = &[
    row( 1, "Cheat Cast",             "カニングキャストⅠ",     &[]),
    row(13, "Cheat Cast II",          "カニングキャストⅡ",     &[Replaces("Cheat Cast")]),
    row( 1, "Desperate Strike",       "捨て身攻撃Ⅰ",           &[]),
    row( 7, "Desperate Strike II",    "捨て身攻撃Ⅱ",           &[Replaces("Desperate Strike")]),
    row(15, "Desperate Strike III",   "捨て身攻撃Ⅲ",           &[Replaces("Desperate Strike II")]),
    row( 3, "Enhanced Resistance",    "抵抗強化Ⅰ",             &[])
        .effects(&[adds(Fortitude, 1), adds(Willpower, 1)]),
    row(11, "Enhanced Resistance II", "抵抗強化Ⅱ",             &[Replaces("Enhanced Resistance")])
        .effects(&[adds(Fortitude, 1), adds(Willpower, 1)]),
    row( 3, "Follow-Up",              "追い打ち",               &[Knows(&["Shield Bash"])]),
    row( 1, "Herald Strike",          "露払い",                 &[]),
    row( 1, "Quick Cast",             "クイックキャスト",       &[]),
    row( 1, "Shadow Step",            "シャドウステップⅠ",     &[]),
    row( 7, "Shadow Step II",         "シャドウステップⅡ",     &[Replaces("Shadow Step")]),
    row( 1, "Shield Bash",            "シールドバッシュⅠ",     &[]),
    row( 5, "Shield Bash II",         "シールドバッシュⅡ",     &[Replaces("Shield Bash")]),
    row( 1, "Wild Strike",            "乱撃Ⅰ",                 &[]),
    row( 7, "Wild Strike II",         "乱撃Ⅱ",                 &[Replaces("Wild Strike")]),
];

#[rustfmt::skip]
const PLUNDER: &[LearnableRow] = &[
    row( 5, "Plunder",                "掠め取り",               &[Level(5, &[Scout, Ranger, Sage])]),
];

#[rustfmt::skip]
const CRUDE_TAKE: &[LearnableRow] = &[
    row( 5, "Crude Take",             "クルードテイク",         &[Level(5, &[Scout, Ranger, Sage])]),
];

#[rustfmt::skip]
const BORROWED: &[LearnableRow] = &[
    row(11, "Artifact Master",        "魔器の達人",             &[Knows(&["Artifact Proficiency S"]),
                                                                  Level(11, &[Artisan])])
        .effects(&[AddsWithGear(ExtraDamage, 1), AddsWithGear(Defense, 1)]),
    row( 1, "Artifact Proficiency A", "魔器習熟Ａ",             &[])
        .effects(&[AddsWithGear(ExtraDamage, 1), AddsWithGear(Defense, 1)]),
    row( 5, "Artifact Proficiency S", "魔器習熟Ｓ",             &[Knows(&["Artifact Proficiency A"]),
                                                                  Level(5, &[Artisan])])
        .effects(&[AddsWithGear(ExtraDamage, 1), AddsWithGear(Defense, 1)]),
    row( 7, "Cost Halving",           "代償半減",               &[]),
    row( 3, "Cost Reduction",         "代償軽減Ⅰ",             &[Level(3, &[Mystic])]),
    row( 7, "Cost Reduction II",      "代償軽減Ⅱ",             &[Replaces("Cost Reduction"), Level(7, &[Mystic])]),
    row( 5, "Divination Control",     "占瞳操作",               &[Level(5, &[Mystic])]),
    row(11, "Grimoire Mastery",       "魔導書の達人",           &[Knows(&["Grimoire Proficiency S"]),
                                                                  Level(11, &[Bibliomancer])]),
    row( 1, "Grimoire Proficiency A", "魔導書習熟Ａ",           &[]),
    row( 3, "Grimoire Proficiency S", "魔導書習熟Ｓ",           &[Knows(&["Grimoire Proficiency A"])]),
    row( 5, "Self Divination",        "自己占瞳",               &[Level(5, &[Mystic])]),
    row( 7, "Twin Divination",        "双占瞳",                 &[Level(7, &[Mystic])]),
];

#[rustfmt::skip]
const AUTOMATIC: &[LearnableRow] = &[
    row( 1, "Chain Attack",           "追加攻撃",               &[Level(1, &[Grappler])]),
    row( 5, "Treasure Hunt",          "トレジャーハント",       &[Level(5, &[Scout])]),
    row( 5, "Survivability",          "サバイバビリティ",       &[Level(5, &[Ranger])]),
    row( 5, "Keen Eyes",              "鋭い目",                 &[Level(5, &[Sage])]),
    row( 7, "Toughness",              "タフネス",               &[Level(7, &[Fighter])])
        .effects(&[adds(MaxHp, 15)]),
    row( 7, "Counter",                "カウンター",             &[Level(7, &[Grappler])]),
    row( 7, "Fast Action",            "ファストアクション",     &[Level(7, &[Scout])]),
    row( 9, "Shadow Sneak",           "影走り",                 &[Level(9, &[Scout])]),
    row( 7, "Indomitable",            "不屈",                   &[Level(7, &[Ranger])]),
    row( 9, "Potion Master",          "ポーションマスター",     &[Level(9, &[Ranger])]),
    row( 7, "Weakness Exploit",       "弱点看破",               &[Level(7, &[Sage])]),
    row( 9, "Mana Save",              "マナセーブ",             &[Level(9, &[Sage])]),
    row(13, "Battle Master",          "バトルマスター",         &[Level(13, &[Fighter, Grappler, BattleDancer])]),
    row(11, "Rune Master",            "ルーンマスター",         &[Wizards { count: 1, level: 11 }]),
    row(12, "Treasure Master",        "トレジャーマスター",     &[Level(12, &[Scout])]),
    row(15, "Skill Master",           "匠の技",                 &[Level(15, &[Scout])]),
    row(12, "Shukuchi",               "縮地",                   &[Level(12, &[Ranger])]),
    row(15, "Run-and-Gun",            "ランアンドガン",         &[Level(15, &[Ranger])]),
    row(12, "Mana Resistance",        "マナ耐性",               &[Level(12, &[Sage])]),
    row(15, "Sage's Wisdom",          "賢人の知恵",             &[Level(15, &[Sage])])
        .also(&["Ancestor's Wisdom"]),
    row( 7, "Cleansing Dance",        "舞い流し",               &[Level(7, &[BattleDancer])]),
];

#[rustfmt::skip]
const MAGICS: &[Variant] = &[
    ("Sorcerer", "ソーサラー"), ("Conjurer", "コンジャラー"), ("Priest", "プリースト"),
    ("Fairy Tamer", "フェアリーテイマー"), ("Artificer", "マギテック"), ("Wizard", "ウィザード"),
    ("Daemonologist", "デーモンルーラー"), ("Bibliomancer", "グリモワール"),
    ("Druid", "ドルイド"), ("Abyss Gazer", "アビスゲイザー"),
];
