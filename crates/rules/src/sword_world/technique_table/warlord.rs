//! What a Warlord learns.

use super::*;

#[rustfmt::skip]
pub(super) const STRATAGEMS: &[LearnableRow] = &[
    v2_0( 1, "Swift Stance",                        "神速の構え"), // *
    v2_0( 1, "Firm Stance",                         "堅陣の構え"), // *
    v2_0( 1, "Surging Offense I",                   "怒濤の攻陣Ⅰ"),
    v2_0( 1, "Surging Offense II: Raging Flame",    "怒濤の攻陣Ⅱ：烈火"),
    v2_0( 1, "Surging Offense II: Whirlwind",       "怒濤の攻陣Ⅱ：旋風"),
    both( 1, "Flowing Fortunes I",                  "流麗なる俊陣Ⅰ"),
    v2_0( 1, "Flowing Fortunes II: Heat Haze",      "流麗なる俊陣Ⅱ：陽炎"), // *
    v2_0( 1, "Flowing Fortunes II: Running Water",  "流麗なる俊陣Ⅱ：流水"), // *
    both( 1, "Ironclad Defense I",                  "鉄壁の防陣Ⅰ"),
    both( 1, "Ironclad Defense II: Iron Armor",     "鉄壁の防陣Ⅱ：鉄鎧"),
    both( 1, "Ironclad Defense II: Solid Form",     "鉄壁の防陣Ⅱ：堅体"),
    v2_0( 1, "Defiant Stand I: Resisting Body",     "強靭なる丈陣Ⅰ：抵体"), // *
    v2_0( 1, "Defiant Stand I: Resisting Mind",     "強靭なる丈陣Ⅰ：抗心"), // *
    v2_0( 1, "Defiant Stand II: Strong Body",       "強靭なる丈陣Ⅱ：強身"), // *
    v2_0( 1, "Defiant Stand II: Steady Spirit",     "強靭なる丈陣Ⅱ：精定"), // *
    v2_0( 1, "Defiant Stand II: Calm Spirit",       "強靭なる丈陣Ⅱ：安精"), // *
    v2_0( 1, "Strategic Ingenuity",                 "軍師の知略")
        .effects(&[opens(Initiative, Warlord, Intelligence, 0)]),
    v2_5( 1, "Finding Flaws",                       "瑕疵への追撃"),
    v2_5( 1, "Godspeed Stance",                     "神展の構え"),
    v2_5( 1, "Surging Offense I",                   "怒涛の攻陣Ⅰ"),
    v2_5( 1, "Surging Offense II: Raging Flame",    "怒涛の攻陣Ⅱ：烈火"),
    v2_5( 1, "Surging Offense II: Whirlwind",       "怒涛の攻陣Ⅱ：旋風"),
    v2_5( 1, "Flowing Fortunes II",                 "流麗なる俊陣Ⅱ"),
    v2_5( 1, "Defiant Stand I",                     "強靭なる丈陣Ⅰ"),
    v2_5( 1, "Defiant Stand II",                    "強靭なる丈陣Ⅱ"),
    v2_0( 5, "Surging Offense III: Roaring Flame",  "怒濤の攻陣Ⅲ：轟炎"),
    v2_0( 5, "Surging Offense III: True Aim",       "怒濤の攻陣Ⅲ：旋刃"),
    v2_0( 5, "Surging Offense IV: Blaze",           "怒濤の攻陣Ⅳ：爆焔"),
    v2_0( 5, "Surging Offense IV: Radiant Strikes", "怒濤の攻陣Ⅳ：輝斬"),
    v2_0( 5, "Flowing Fortunes III: Floating Body", "流麗なる俊陣Ⅲ：浮身"), // *
    v2_0( 5, "Flowing Fortunes III: Dazzle",        "流麗なる俊陣Ⅲ：幻惑"), // *
    v2_0( 5, "Flowing Fortunes IV: Afterimage",     "流麗なる俊陣Ⅳ：残影"), // *
    v2_0( 5, "Flowing Fortunes IV: Instant Escape", "流麗なる俊陣Ⅳ：瞬脱"), // *
    both( 5, "Ironclad Defense III: Steel Armor",   "鉄壁の防陣Ⅲ：鋼鎧"),
    both( 5, "Ironclad Defense III: Armored Core",  "鉄壁の防陣Ⅲ：甲盾"),
    v2_0( 5, "Ironclad Defense IV: Counterattack",  "鉄壁の防陣Ⅳ：反攻"), // *
    v2_0( 5, "Ironclad Defense IV: Invincible",     "鉄壁の防陣Ⅳ：無敵"), // *
    v2_0( 5, "Defiant Stand III: Sturdy Body",      "強靭なる丈陣Ⅲ：剛体"), // *
    v2_0( 5, "Defiant Stand III: Composed Body",    "強靭なる丈陣Ⅲ：整身"), // *
    v2_0( 5, "Defiant Stand III: Clear Mind",       "強靭なる丈陣Ⅲ：心清"), // *
    v2_0( 5, "Defiant Stand IV: Self-Mastery",      "強靭なる丈陣Ⅳ：克己"), // *
    v2_0( 5, "Defiant Stand IV: Revival",           "強靭なる丈陣Ⅳ：賦活"), // *
    v2_0( 5, "Defiant Stand IV: Refreshment",       "強靭なる丈陣Ⅳ：清涼"), // *
    both( 5, "Secret Revival",                      "蘇る秘奥"),
    both( 5, "Hymn of the Brave",                   "勇壮なる軍歌"),
    v2_5( 5, "Surging Offense III: Roaring Flame",  "怒涛の攻陣Ⅲ：轟炎"),
    v2_5( 5, "Surging Offense III: True Aim",       "怒涛の攻陣Ⅲ：旋刃"),
    v2_5( 5, "Surging Offense IV: Blaze",           "怒涛の攻陣Ⅳ：爆焔"),
    v2_5( 5, "Surging Offense IV: Radiant Strikes", "怒涛の攻陣Ⅳ：輝斬"),
    v2_5( 5, "Flowing Fortunes III",                "流麗なる俊陣Ⅲ"),
    v2_5( 5, "Flowing Fortunes IV",                 "流麗なる俊陣Ⅳ"),
    v2_5( 5, "Ironclad Defense IV: Castle Armor",   "鉄壁の防陣Ⅳ：城鎧"),
    v2_5( 5, "Ironclad Defense IV: Mirror Shield",  "鉄壁の防陣Ⅳ：鏡盾"),
    v2_5( 5, "Defiant Stand III",                   "強靭なる丈陣Ⅲ"),
    v2_5( 5, "Defiant Stand IV",                    "強靭なる丈陣Ⅳ"),
    v2_0(10, "Surging Offense V: Hellfire",         "怒濤の攻陣Ⅴ：獄火"),
    v2_0(10, "Surging Offense V: Typhoon",          "怒濤の攻陣Ⅴ：颱風"),
    v2_0(10, "Flowing Fortunes V: Water Mirror",    "流麗なる俊陣Ⅴ：水鏡"), // *
    v2_0(10, "Flowing Fortunes V: Shadow Dash",     "流麗なる俊陣Ⅴ：影駆"), // *
    both(10, "Ironclad Defense V: Steel Citadel",   "鉄壁の防陣Ⅴ：鋼城"),
    v2_0(10, "Ironclad Defense V: Spear Fort",      "鉄壁の防陣Ⅴ：槍塞"), // *
    both(10, "Defiant Stand V: Overflowing Life",   "強靭なる丈陣Ⅴ：激生"),
    both(10, "Defiant Stand V: Aetheric Spring",    "強靭なる丈陣Ⅴ：魔泉"),
    both(10, "Great Challenge",                     "大いなる挑発"),
    v2_5(10, "Injury Assessment",                   "傷痍の見立て"),
    v2_5(10, "Surging Offense V: Hellfire",         "怒涛の攻陣Ⅴ：獄火"),
    v2_5(10, "Surging Offense V: Typhoon",          "怒涛の攻陣Ⅴ：颱風"),
    v2_5(10, "Flowing Fortunes V",                  "流麗なる俊陣Ⅴ"),
    v2_5(10, "Ironclad Defense V: Giant Wall",      "鉄壁の防陣Ⅴ：巨壁"),
];

#[rustfmt::skip]
pub(super) const MANEUVERS: &[LearnableRow] = &[
    v2_5( 1, "Strategic Ingenuity", "陣率：軍師の知略").effects(&[opens(Initiative, Warlord, Intelligence, 1)]),
    v2_5( 1, "Unexpected Blow I",   "陣率：慮外なる烈撃Ⅰ"),
    v2_5( 1, "Foresight I",         "陣率：挙措の予見Ⅰ"),
    v2_5( 1, "Careful Guard I",     "陣率：衝戟の刪削Ⅰ"),
    v2_5( 1, "Resistance I",        "陣率：抗拒の推断Ⅰ"),
    v2_5( 1, "Concentration I",     "陣率：行使専心Ⅰ"),
    v2_5( 1, "Efficiency I",        "陣率：効力亢進Ⅰ"),
    v2_5( 5, "Unexpected Blow II",  "陣率：慮外なる烈撃Ⅱ").needs(&[Learned(&["Unexpected Blow I"])]),
    v2_5( 5, "Foresight II",        "陣率：挙措の予見Ⅱ").needs(&[Learned(&["Foresight I"])]),
    v2_5( 5, "Careful Guard II",    "陣率：衝戟の刪削Ⅱ").needs(&[Learned(&["Careful Guard I"])]),
    v2_5( 5, "Resistance II",       "陣率：抗拒の推断Ⅱ").needs(&[Learned(&["Resistance I"])]),
    v2_5( 5, "Concentration II",    "陣率：行使専心Ⅱ").needs(&[Learned(&["Concentration I"])]),
    v2_5( 5, "Efficiency II",       "陣率：効力亢進Ⅱ").needs(&[Learned(&["Efficiency I"])]),
    v2_5( 5, "Sweeping Victory",    "陣率：掃討の勝鬨"),
    v2_5( 5, "Solid Line",          "陣率：堅固なる布陣"),
];
