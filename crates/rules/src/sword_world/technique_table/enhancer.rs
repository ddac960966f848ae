//! What an Enhancer learns.

use super::*;

#[rustfmt::skip]
pub(super) const TECHNIQUES: &[LearnableRow] = &[
    both( 1, "Antibody",             "アンチボディ"),
    both( 1, "Owl Sight",            "オウルビジョン"),
    both( 1, "Gazelle Feet",         "ガゼルフット"),
    both( 1, "Cat's Eyes",           "キャッツアイ"),
    both( 1, "Scale Leggings",       "スケイルレギンス"),
    both( 1, "Strong Blood",         "ストロングブラッド"),
    both( 1, "Chic Chick",           "チックチック"),
    both( 1, "Dragon Tail",          "ドラゴンテイル"),
    both( 1, "Beetleskin",           "ビートルスキン"),
    both( 1, "Bear Muscle",          "マッスルベアー"),
    both( 1, "Meditation",           "メディテーション"),
    both( 1, "Rabbit Ears",          "ラビットイヤー"),
    both( 5, "Centaur Legs",         "ケンタウロスレッグ"),
    both( 5, "Animal Shape",         "シェイプアニマル"),
    both( 5, "Giant Arms",           "ジャイアントアーム"),
    both( 5, "Sphinx Knowledge",     "スフィンクスノレッジ"),
    both( 5, "Daemonfinger",         "デーモンフィンガー"),
    both( 5, "Fire Breath",          "ファイアブレス"),
    both( 5, "Recovery",             "リカバリィ"),
    both( 5, "Wide Wings",           "ワイドウィング"),
    both(10, "Chameleon Camouflage", "カメレオンカムフラージュ"), // *
    both(10, "Kraken Stability",     "クラーケンスタビリティ"), // *
    both(10, "Ji Prophecy",          "ジィプロフェシー"), // *
    both(10, "Strider Walk",         "ストライダーウォーク"), // *
    both(10, "Spider Web",           "スパイダーウェブ"), // *
    both(10, "Titan Foot",           "タイタンフット"), // *
    both(10, "Troll Vitality",       "トロールバイタル"), // *
    both(10, "Balloon Seed Shot",    "バルーンシードショット"), // *
    both(10, "Fenrir Bite",          "フェンリルバイト"), // *
    both(10, "Healthy Body",         "ヘルシーボディ"), // *
];
