//! What an Alchemist learns.

use super::*;

#[rustfmt::skip]
pub(super) const EVOCATIONS: &[LearnableRow] = &[
    both( 1, "Instant Weapon",    "インスタントウェポン"),
    both( 1, "Vorpal Weapon",     "ヴォーパルウェポン"),
    both( 1, "Crush Fang",        "クラッシュファング"),
    both( 1, "Critical Ray",      "クリティカルレイ"),
    both( 1, "Barkmail",          "バークメイル"),
    both( 1, "Paralyze Mist",     "パラライズミスト"),
    both( 1, "Poison Needle",     "ポイズンニードル"),
    both( 1, "Mirage Daze",       "ミラージュデイズ"),
    v2_5( 1, "Heal Spray",        "ヒールスプレー"),
    both( 5, "Armorust",          "アーマーラスト"),
    both( 5, "Unlock Needle",     "アンロックニードル"),
    both( 5, "Initiative Boost",  "イニシアティブブースト"),
    both( 5, "Encyclopedia",      "エンサイクロペディア"),
    v2_0( 5, "Greatest Fortune",  "グレイテストフォーチュン"), // *
    v2_0( 5, "Concentration",     "コンセントレーション"), // *
    both( 5, "Dispel Needle",     "ディスペルニードル"),
    both( 5, "Bind Ability",      "バインドアビリティ"),
    v2_0( 5, "Heal Spray",        "ヒールスプレー"),
    both( 5, "Vivid Liquid",      "ビビッドリキッド"),
    both( 5, "Manadown",          "マナダウン"),
    both( 5, "Lean Force",        "リーンフォース"),
    v2_5( 5, "Mana Sprout",       "マナスプラウト"),
    both(10, "Clay Field",        "クレイフィールド"),
    both(10, "Combine Materials", "コンバインマテリアル"),
    both(10, "Slash Field",       "スラッシュフィールド"),
    v2_0(10, "Divide Materials",  "ディバイドマテリアル"), // *
    both(10, "Barrier Field",     "バリアフィールド"),
    both(10, "Flame Field",       "フレイムフィールド"),
    both(10, "Rest Field",        "レストフィールド"),
    v2_5(10, "Deluxe Materials",  "デラックスマテリアル"),
];
