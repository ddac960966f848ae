//! What a Bard learns.

use super::*;

#[rustfmt::skip]
pub(super) const SPELLSONGS: &[LearnableRow] = &[
    both( 1, "Early Bird",           "アーリーバード"),
    both( 1, "Ambience",             "アンビエント"),
    both( 1, "Summon Small Animals", "サモン・スモールアニマル"),
    both( 1, "Summon Fish",          "サモン・フィッシュ"),
    both( 1, "Cacophony",            "ノイズ"),
    both( 1, "Ballad",               "バラード"),
    v2_0( 1, "Healing",              "ヒーリング"), // *
    v2_0( 1, "Vivid",                "ビビッド"), // *
    both( 1, "Morale",               "モラル"),
    v2_0( 1, "Lullaby",              "ララバイ"),
    both( 1, "Requiem",              "レクイエム"),
    both( 1, "Resistance",           "レジスタンス"),
    both( 5, "Elements",             "アトリビュート"),
    both( 5, "Curiosity",            "キュアリオスティ"),
    both( 5, "Charming",             "チャーミング"),
    v2_0( 5, "Choke",                "チョーク"), // *
    v2_0( 5, "Nudie",                "ヌーディ"), // *
    both( 5, "Nostalgia",            "ノスタルジィ"),
    v2_0( 5, "Bitter",               "ビター"), // *
    both( 5, "Love Song",            "ラブソング"),
    v2_5( 5, "Trance",               "トランス"),
    v2_5( 5, "Break",                "ブレイク"),
    v2_5( 5, "Lullaby",              "ララバイ"),
    v2_0(10, "Amazing",              "アメージング"),
    both(10, "Clap",                 "クラップ"),
    both(10, "Chorus",               "コーラス"),
    v2_0(10, "Sonic Voice",          "ソニックヴォイス"),
    both(10, "Dare",                 "ダル"),
    both(10, "Dance",                "ダンス"),
    both(10, "Fall",                 "フォール"),
    v2_0(10, "March",                "マーチ"), // *
    both(10, "Reduction",            "リダクション"),
    both(10, "Lazy",                 "レイジィ"),
];

#[rustfmt::skip]
pub(super) const FINALES: &[LearnableRow] = &[
    v2_5( 1, "Spring Breeze",                "終律：春の強風"),
    v2_5( 1, "Summer Vitality",              "終律：夏の生命"),
    v2_5( 1, "Autumn Harvest",               "終律：秋の実り"),
    v2_5( 1, "Winter's Chill",               "終律：冬の寒風"),
    v2_5( 5, "Beast's Roar",                 "終律：獣の咆吼"),
    v2_5( 5, "Breath of the Meadows",        "終律：草原の息吹"),
    v2_5( 5, "Banquet of Flowers",           "終律：華の宴"),
    v2_5( 5, "Screaming Snake-pit Symphony", "終律：蛇穴の苦鳴"),
    v2_5(10, "Dance of the Fire Dragon",     "終律：火竜の舞"),
    v2_5(10, "Roar of the Water Dragon",     "終律：水竜の轟"),
    v2_5(10, "Blue Moon Light",              "終律：蒼月の光"),
    v2_5(10, "Bright Sunshine",              "終律：白日の暖"),
];
