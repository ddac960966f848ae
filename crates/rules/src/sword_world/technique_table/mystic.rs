//! What a Mystic learns.
//!
//! The class is of 2.0. A campaign of the other edition that allows it uses this list too.

use super::*;

#[rustfmt::skip]
pub(super) const DIVINATIONS: &[LearnableRow] = &[
    both( 1, "Know the Lucky Star's Guidance",       "幸運の星の導きを知る"), // *
    both( 1, "Luck Aids the Fingers",                "幸運は手指を助ける"), // *
    both( 1, "Luck Aids Movement",                   "幸運は動きを助ける"), // *
    both( 1, "Luck Aids Strength",                   "幸運は力を助ける"), // *
    both( 1, "Luck Aids Wisdom",                     "幸運は知恵を助ける"), // *
    both( 1, "Luck Grants Victory",                  "幸運は勝ち戦を授ける"), // *
    both( 1, "Luck Brings Wealth",                   "幸運は富をもたらす"), // *
    both( 1, "The Stars Guide the Sword",            "星は剣を導く"), // *
    both( 1, "The Stars Raise the Shield",           "星は盾を掲げる"), // *
    both( 1, "The Stars Turn the Cards",             "星は札を翻す"), // *
    both( 1, "The Stars Call the Tune",              "星は調べを誘う"), // *
    both( 1, "The Stars Bring Rest",                 "星は安らぎをもたらす"), // *
    both( 5, "Know the Way Past the Ill Star",       "凶星の光を避ける道を知る"), // *
    both( 5, "Ask the Wise Star for the Unspoken Words", "賢星に語らるべかりし言葉を問う"), // *
    both( 5, "The Shining Star Bares Weakness",      "光る星は弱点を暴く"), // *
    both( 5, "The Shining Star Calls Mystery",       "光る星は神秘を誘う"), // *
    both( 5, "Vision of Angry Words",                "怒れる言葉の幻"), // *
    both( 5, "Vision of Falling Walls",              "崩れる壁の幻"), // *
    both( 5, "Vision of Darkness Behind",            "背後から迫る闇の幻"), // *
    both( 5, "Vision of Charging Foes",              "襲いかかる敵の幻"), // *
    both(10, "The Radiant Star Leads to the Heights", "光り輝く星は高みへと導く"), // *
    both(10, "Phantom of Black Death",               "黒き死の幻影"), // *
    both(10, "Phantom of Gray Defeat",               "灰色なる敗北の幻影"), // *
    both(10, "Phantom of Colorless Flaw",            "無色なる不備の幻影"), // *
];
