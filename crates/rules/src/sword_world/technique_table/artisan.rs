//! What an Artisan learns.
//!
//! The class is of 2.0. A campaign of the other edition that allows it uses this list too.

use super::*;

#[rustfmt::skip]
pub(super) const SEALS: &[LearnableRow] = &[
    both( 1, "Power Boost/+5",                      "威力増強／+5"), // *
    both( 1, "Accuracy Boost/+1",                   "命中増強／+1"), // *
    both( 1, "Critical Value Boost/-1",             "C値増強／-1"), // *
    both( 1, "Rainbow Weapon",                      "七色の武器"), // *
    both( 1, "Automatic Return",                    "自動帰還"), // *
    both( 1, "Pursuing Magic",                      "追撃の魔力"), // *
    both( 1, "Defense Boost/+1",                    "防護点増強／+1"), // *
    both( 1, "Evasion Boost/+1",                    "回避増強／+1"), // *
    both( 1, "Danger Avoidance",                    "危機回避"), // *
    both( 1, "Lure of Luck",                        "幸運の誘い"), // *
    both( 1, "Arcane Range Boost/+5m",              "秘奥射程増強／+5m"), // *
    both( 1, "Arcane Damage Boost/+1",              "秘奥ダメージ増強／+1"), // *
    both( 1, "Monster Knowledge Boost/+2",          "魔物知識増強／+2"), // *
    both( 1, "Stray Shot Prevention",               "誤射防止"), // *
    both( 1, "Death Check Boost/+3",                "生死判定増強／+3"), // *
    both( 1, "MP Regeneration/+1",                  "MP自動回復／+1"), // *
    both( 1, "HP Boost/+5",                         "HP増強／+5"), // *
    both( 1, "Ability Boost/+2",                    "能力値増強／+2"), // *
    both( 1, "Magic Damage Reduction/-1",           "魔法ダメージ軽減／-1"), // *
    both( 1, "Floating Fall",                       "浮遊落下"), // *
    both( 1, "Movement Boost",                      "移動力増強"), // *
    both( 1, "Balance Aid",                         "姿勢補助"), // *
    both( 5, "Greater Power Boost/+10",             "威力超増強／+10"), // *
    both( 5, "Greater Accuracy Boost/+1",           "命中超増強／+1"), // *
    both( 5, "Greater Critical Value Boost/-1",     "C値超増強／-1"), // *
    both( 5, "Pursuing Magic Boost/+2",             "追撃の魔力増強／+2"), // *
    both( 5, "Giant Weapon/+10",                    "武器巨大化／+10"), // *
    both( 5, "Greater Defense Boost/+1",            "防護点超増強／+1"), // *
    both( 5, "Magic Defense Focus/-2 and -2",       "魔法防御特化／-2＆-2"), // *
    both( 5, "Defense Focus/-2 and +3",             "防護点特化／-2＆+3"), // *
    both( 5, "Element Damage Reduction/-2",         "属性ダメージ軽減／-2"), // *
    both( 5, "Greater Evasion Boost/+1",            "回避超増強／+1"), // *
    both( 5, "Floating Shield",                     "浮遊盾"), // *
    both( 5, "Magic Power Boost/+1",                "魔力増強／+1"), // *
    both( 5, "Magic Critical Boost/-1",             "魔法クリティカル増強／-1"), // *
    both( 5, "Floating Grimoire",                   "浮遊魔導書"), // *
    both( 5, "Monster Analysis",                    "魔物解析"), // *
    both( 5, "Battlefield Awareness",               "戦場把握"), // *
    both( 5, "Healing Boost/+1",                    "回復増強／+1"), // *
    both( 5, "Critical Healing",                    "回復効果クリティカル"), // *
    both( 5, "Breath Damage Reduction/-2",          "ブレスダメージ軽減／-2"), // *
    both( 5, "Mana Absorption",                     "マナ吸収"), // *
    both( 5, "Resistance Boost/+1",                 "抵抗力増強／+1"), // *
    both( 5, "Guardian Barrier/-5",                 "守護の障壁／-5"), // *
    both( 5, "Head Start/+2",                       "機先の運び／+2"), // *
    both( 5, "Greater Movement Boost",              "移動力超増強"), // *
    both( 5, "Perfect Balance Aid",                 "完全姿勢補助"), // *
    both( 5, "Immovable Footing",                   "不動の礎"), // *
    both(10, "Supreme Power Boost/+15",             "威力極増強／+15"), // *
    both(10, "Supreme Accuracy Boost/+1",           "命中極増強／+1"), // *
    both(10, "Supreme Critical Value Boost/-1",     "C値極増強／-1"), // *
    both(10, "Draining Weapon",                     "吸精の武器"), // *
    both(10, "Colossal Weapon/+10",                 "武器超巨大化／+10"), // *
    both(10, "Supreme Defense Boost/+1",            "防護点極増強／+1"), // *
    both(10, "Greater Element Damage Reduction/-2", "属性ダメージ超軽減／-2"), // *
    both(10, "Wider Element Damage Reduction",      "属性ダメージ軽減範囲拡大"), // *
    both(10, "Supreme Evasion Boost/+1",            "回避力極増強／+1"), // *
    both(10, "Twin Magic Boost",                    "双魔増強"), // *
    both(10, "Greater Magic Power Boost/+1",        "魔力超増強／+1"), // *
    both(10, "Mana Efficiency",                     "マナ効率化"), // *
    both(10, "Greater Monster Knowledge Boost/+2",  "魔物知識超増強／+2"), // *
    both(10, "Ready Magic",                         "魔導即応"), // *
    both(10, "Greater Healing Boost/+2",            "回復超増強／+2"), // *
    both(10, "Greater Death Check Boost/+3",        "生死判定超増強／+3"), // *
    both(10, "Greater Magic Damage Reduction/-2",   "魔法ダメージ超軽減／-2"), // *
    both(10, "Greater Breath Damage Reduction/-3",  "ブレスダメージ超軽減／-3"), // *
    both(10, "Greater HP Boost/+5",                 "HP超増強／+5"), // *
    both(10, "Greater Resistance Boost/+1",         "抵抗力超増強／+1"), // *
    both(10, "Greater Ability Boost/+1",            "能力値超増強／+1"), // *
    both(10, "Supreme Movement Boost",              "移動力極増強"), // *
    both(10, "Wind-Riding Shoes",                   "風乗りの靴"), // *
];
