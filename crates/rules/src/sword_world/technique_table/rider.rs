//! What a Rider learns.

use super::*;

#[rustfmt::skip]
pub(super) const STUNTS: &[LearnableRow] = &[
    both( 1, "Intimidation",                 "威嚇"),
    both( 1, "Remote Command",               "遠隔指示"),
    both( 1, "Enhance Mount",                "騎獣強化"),
    both( 1, "Mount's Devotion",             "騎獣の献身"),
    both( 1, "Attack Obstruction",           "攻撃阻害"),
    both( 1, "Elevated Attack",              "高所攻撃"),
    v2_0( 1, "Search Command",               "探索指令").effects(&[opens(Observation, Rider, Intelligence, 0)]),
    both( 1, "Tandem",                       "タンデム"),
    both( 1, "Charge",                       "チャージ"),
    both( 1, "HP Enhancement",               "ＨＰ強化"),
    v2_5( 1, "Mind to Mind",                 "以心伝心"),
    v2_5( 1, "Search Command",               "探索指令").effects(&[opens(Observation, Rider, Intelligence, 0)]),
    v2_5( 1, "Magic Command",                "魔法指示"),
    both( 5, "Limit Drive",                  "限界駆動"),
    both( 5, "Lion's Fury",                  "獅子奮迅"),
    both( 5, "Riding As One",                "人馬一体"),
    both( 5, "Improved Elevated Attack",     "超高所攻撃").needs(&[Learned(&["Elevated Attack"])]),
    both( 5, "Unique Skill Release",         "特殊能力解放"),
    both( 5, "Trample",                      "トランプル"),
    v2_0( 5, "Magic Command",                "魔法指示"),
    both( 5, "Improved HP Enhancement",      "ＨＰ超強化").needs(&[Learned(&["HP Enhancement"])]),
    v2_0( 5, "MP Transfer",                  "MP譲渡"), // *
    v2_5( 5, "Steady Command",               "姿勢堅持"),
    v2_5( 5, "Improved Magic Command",       "魔法指示回数増加").needs(&[Learned(&["Magic Command"])]),
    both(10, "Improved Enhance Mount",       "騎獣超強化").needs(&[Learned(&["Enhance Mount"])]),
    both(10, "Mounted Command",              "騎乗指揮"),
    both(10, "Greater Elevated Attack",      "極高所攻撃").needs(&[Learned(&["Improved Elevated Attack"])]),
    v2_0(10, "Free Rein",                    "縦横無尽"), // *
    both(10, "Super Charge",                 "スーパーチャージ").needs(&[Learned(&["Charge"])]),
    both(10, "Overdrive",                    "超過駆動").needs(&[Learned(&["Limit Drive"])]),
    both(10, "Improved Attack Obstruction",  "超攻撃阻害").needs(&[Learned(&["Attack Obstruction"])]),
    both(10, "Unique Skill Perfect Release", "特殊能力完全解放").needs(&[Learned(&["Unique Skill Release"])]),
    both(10, "Orochi's Fury",                "八面六臂").needs(&[Learned(&["Lion's Fury"])]),
    both(10, "Balance",                      "バランス").needs(&[Learned(&["Steady Command"])]),
    v2_5(10, "Instant Magic Command",        "瞬時魔法指示").needs(&[Learned(&["Magic Command"])]),
];
