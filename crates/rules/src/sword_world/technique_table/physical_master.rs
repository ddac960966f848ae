//! What a Physical Master learns.

use super::*;

#[rustfmt::skip]
pub(super) const INFUSIONS: &[LearnableRow] = &[
    both( 1, "Core of Holding",                      "アイテム収納"),
    both( 1, "Innate Weapons Mastery A",             "生来武器強化A"),
    v2_0( 1, "Element Grant",                        "属性付与"), // *
    v2_0( 1, "Section Enhancement",                  "部位強化"), // *
    both( 1, "Tenacious Infusion I",                 "部位耐久増強"),
    both( 1, "Resilient Core I",                     "コア耐久増強"),
    both( 1, "Shining Light Breath",                 "ブレス強化").needs(&[Is(Race::Drake)]),
    both( 1, "Enhanced Magic Sword A",               "魔剣ランク上昇A")
        .needs(&[Is(Race::Drake), Knows(&["Weapon Proficiency"])]),
    both( 1, "Magic Sword Reforged",                 "魔剣形状変更").needs(&[Is(Race::Drake)]),
    v2_0( 1, "Darkvision Grant",                     "暗視付与").needs(&[Is(Race::Basilisk)]), // *
    v2_0( 1, "Enhanced Evil Eye A",                  "邪視強化A").needs(&[Is(Race::Basilisk)]).variants(EYES_2_0),
    v2_0( 1, "Evil Eye Extension/Success Value",     "邪視拡大／達成値").needs(&[Is(Race::Basilisk)]), // *
    v2_0( 1, "Evil Eye Extension/Combat Feats",      "邪視拡大／戦闘特技").needs(&[Is(Race::Basilisk)]), // *
    v2_5( 1, "Section Quick Reaction I",             "部位即応＆強化"),
    v2_5( 1, "Natural Aspect",                       "部位属性付与"),
    v2_5( 1, "Heritor's Eyes",                       "魔将の慧眼")
        .effects(&[opens(Initiative, PhysicalMaster, Agility, 0)]),
    v2_5( 1, "Active Combat Feats Use",              "宣言特技使用").needs(&[Is(Race::Diablo)]),
    v2_5( 1, "Warrior-Type Classes Use",             "戦士系技能使用").needs(&[Is(Race::Diablo)]),
    v2_5( 1, "Chain of Curses",                      "呪傷の連鎖").needs(&[Is(Race::Diablo)]),
    v2_5( 1, "Daemonic Eyes",                        "魔人の眼光").needs(&[Is(Race::Diablo)]),
    v2_5( 1, "Daemonic Mastery/Success Value",       "魔人能力拡大／達成値").needs(&[Is(Race::Diablo)]),
    v2_5( 1, "Darkvision",                           "暗視").needs(&[Is(Race::Basilisk)]),
    v2_5( 1, "Evil Eye Half MP",                     "邪視MP半減").needs(&[Is(Race::Basilisk)]).variants(EYES_2_5),
    v2_5( 1, "Enhanced Evil Eye A",                  "邪視強化A").needs(&[Is(Race::Basilisk)]).variants(EYES_2_5),
    v2_5( 1, "Evil Eye Success Value Amplification", "邪視達成値強化").needs(&[Is(Race::Basilisk)]),
    v2_5( 1, "Mobile Shooting",                      "機動射撃")
        .needs(&[Is(Race::Scissorscorpion), Knows(&["Targeting"])]),
    v2_5( 1, "Weakening Venom",                      "減衰の毒液").needs(&[Is(Race::Scissorscorpion)]),
    both( 5, "All-Out Attack",                       "渾身攻撃"),
    both( 5, "Innate Weapons Mastery S",             "生来武器強化S").needs(&[Learned(&["Innate Weapons Mastery A"])]),
    both( 5, "Section Quick Reaction II",            "部位超強化").needs(&[Learned(&["Section Quick Reaction I"])]),
    both( 5, "Tenacious Infusion II",                "部位耐久超増強").needs(&[Learned(&["Tenacious Infusion I"])]),
    both( 5, "Resilient Core II",                    "コア耐久超増強").needs(&[Learned(&["Resilient Core I"])]),
    both( 5, "Technique Infusion",                   "練技使用"),
    both( 5, "Magic Sword Reinforced",               "魔剣+1").needs(&[Is(Race::Drake)]),
    both( 5, "Magic Sword Absorption",               "魔剣吸収").needs(&[Is(Race::Drake)]),
    both( 5, "Enhanced Magic Sword S",               "魔剣ランク上昇S")
        .needs(&[Is(Race::Drake), Learned(&["Enhanced Magic Sword A"]), Knows(&["Weapon Proficiency II"])]),
    v2_0( 5, "Evil Eye Extension/Targets",           "邪視拡大／数").needs(&[Is(Race::Basilisk)]), // *
    v2_0( 5, "Enhanced Evil Eye S",                  "邪視強化S").needs(&[Is(Race::Basilisk)]).variants(EYES_2_0),
    both( 5, "Titanic Physique",                     "巨大な身体").needs(&[Is(Race::Basilisk)]),
    v2_5( 5, "Experienced Heritor",                  "魔将の経験")
        .effects(&[opens(MonsterKnowledge, PhysicalMaster, Intelligence, 0)]),
    v2_5( 5, "Erosive Poisonous Breath",             "侵蝕の毒息").needs(&[Is(Race::Diablo)]),
    v2_5( 5, "Body Effects Continuation I",          "胴体効果継続Ⅰ").needs(&[Is(Race::Diablo)]),
    v2_5( 5, "Daemonic Roar",                        "魔人の咆哮").needs(&[Is(Race::Diablo)]),
    v2_5( 5, "Evil Eye Free MP",                     "邪視MP無償化")
        .needs(&[Is(Race::Basilisk), Learned(&["Evil Eye Half MP"])]).variants(EYES_2_5),
    v2_5( 5, "Enhanced Evil Eye S",                  "邪視強化S")
        .needs(&[Is(Race::Basilisk), Learned(&["Enhanced Evil Eye A"])]).variants(EYES_2_5),
    v2_5( 5, "Evil Eye Mutation I",                  "邪視変異Ⅰ").needs(&[Is(Race::Basilisk)]),
    v2_5( 5, "Cross Strike",                         "交差攻撃").needs(&[Is(Race::Scissorscorpion)]),
    v2_5( 5, "Stronger Poison",                      "毒効果拡大").needs(&[Is(Race::Scissorscorpion)]),
    both(10, "Innate Weapons Mastery SS",            "生来武器強化SS").needs(&[Learned(&["Innate Weapons Mastery S"])]),
    both(10, "Meticulous Infusion Mastery",          "部位極強化").needs(&[Learned(&["Section Quick Reaction II"])]),
    both(10, "Tenacious Infusion Mastery",           "部位耐久極増強").needs(&[Learned(&["Tenacious Infusion II"])]),
    both(10, "Resilient Core Mastery",               "コア耐久極増強").needs(&[Learned(&["Resilient Core II"])]),
    both(10, "Realm of the Malevolent One",          "魔将の領域"),
    both(10, "Mana Release",                         "マナ解除"),
    both(10, "Radiant Breath",                       "燦光のブレス")
        .needs(&[Is(Race::Drake), Learned(&["Shining Light Breath"])]),
    both(10, "Enhanced Magic Sword SS",              "魔剣ランク上昇SS")
        .needs(&[Is(Race::Drake), Learned(&["Enhanced Magic Sword S"]), Knows(&["Weapon Master"])]),
    both(10, "Second Evil Eye",                      "邪眼追加")
        .needs(&[Is(Race::Basilisk), Learned(&["Evil Eye Mutation I"])]),
    v2_0(10, "Enhanced Evil Eye SS",                 "邪視強化SS").needs(&[Is(Race::Basilisk)]).variants(EYES_2_0),
    both(10, "Casting Magic",                        "魔法使用").needs(&[Is(Race::Basilisk)]),
    v2_5(10, "Otherworldly Behavior",                "異界の挙動").needs(&[Is(Race::Diablo)]),
    v2_5(10, "Soul Absorption",                      "魂の吸収").needs(&[Is(Race::Diablo)]),
    v2_5(10, "Body Effects Continuation II",         "胴体効果継続Ⅱ")
        .needs(&[Is(Race::Diablo), Learned(&["Body Effects Continuation I"])]),
    v2_5(10, "Raw Deal",                             "不平等な契約").needs(&[Is(Race::Diablo)]),
    v2_5(10, "Great Daemonic Mastery/Success Value", "魔人能力超拡大／達成値")
        .needs(&[Is(Race::Diablo), Learned(&["Daemonic Mastery/Success Value"])]),
    v2_5(10, "Evil Eye Destruction Control",         "邪視貫通制御")
        .needs(&[Is(Race::Basilisk), Learned(&["Enhanced Evil Eye SS"]), Knows(&["Magic Control"])]),
    v2_5(10, "Enhanced Evil Eye SS",                 "邪視強化SS")
        .needs(&[Is(Race::Basilisk), Learned(&["Enhanced Evil Eye S"])]).variants(EYES_2_5),
    v2_5(10, "Evil Eye Mutation II",                 "邪視変異Ⅱ")
        .needs(&[Is(Race::Basilisk), Learned(&["Evil Eye Mutation I"])]),
    v2_5(10, "Scorpion Attitude Control",            "蠍の姿勢制御").needs(&[Is(Race::Scissorscorpion)]),
    v2_5(10, "Deadly Poison",                        "毒効果超拡大")
        .needs(&[Is(Race::Scissorscorpion), Learned(&["Stronger Poison"])]),
];

#[rustfmt::skip]
const EYES_2_0: &[Variant] = &[
    ("Petrification", "石化"), ("Destruction", "貫く"), ("Unlocking", "破錠"), ("Revitalization", "賦活"),
    ("Exaltation", "高揚"), ("Dissipation", "消散"), ("Revivification", "蘇る"), ("All-Seeing", "全天"),
    ("Manipulation", "操位"), ("Soul Transfer", "潜魂"), ("Stagnation", "停滞"), ("Other", "その他"),
];

#[rustfmt::skip]
const EYES_2_5: &[Variant] = &[
    ("Petrification", "石化"), ("Destruction", "貫き"), ("Unlocking", "破錠"), ("Revitalization", "賦活"),
    ("Exaltation", "高揚"), ("Dissipation", "消散"), ("Revivification", "回生"), ("All-Seeing", "全天"),
    ("Manipulation", "操位"), ("Soul Transfer", "潜魂"), ("Stagnation", "停滞"), ("Other", "その他"),
];
