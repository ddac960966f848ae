//! What a Dark Hunter learns.
//!
//! The class is of 2.5. A campaign of the other edition that allows it uses this list too.

use super::*;

#[rustfmt::skip]
pub(super) const ESSENCE_WEAVINGS: &[LearnableRow] = &[
    both( 1, "Essence Focus",                      "気集中"),
    both( 1, "Spectral Throw",                     "気操法")
        .effects(&[opens(Accuracy, DarkHunter, Spirit, 0), opens(ExtraDamage, DarkHunter, Spirit, 0)]),
    both( 1, "Spectral Protective Circle",         "気防陣"),
    both( 1, "Strong Throws",                      "剛力弾"),
    both( 1, "Type Infusion: Roar",                "属性付・轟"),
    both( 1, "Type Infusion: Tear",                "属性付・裂"),
    both( 1, "Mass Looting",                       "大乱獲"),
    both( 1, "Pull of Soul Tethers",               "念糸還"),
    both( 1, "Mind Binding Technique I",           "念縛術Ⅰ"),
    both( 1, "Monster Watch",                      "魔観察"),
    both( 1, "Abyss Exploration Techniques",       "魔探法"),
    both( 5, "Long-Range Technique",               "遠操法").needs(&[Learned(&["Spectral Throw"])]),
    both( 5, "Universal Manipulation",             "皆操法").needs(&[Learned(&["Spectral Throw"])]),
    both( 5, "Spectral Curve",                     "気旋法").needs(&[Learned(&["Pull of Soul Tethers"])]),
    both( 5, "Dual Weaving",                       "双操法").needs(&[Learned(&["Spectral Throw"])]),
    both( 5, "Levitation Technique",               "操浮術"),
    both( 5, "Soul Tethers Hands I",               "念糸手Ⅰ"),
    both( 5, "Mind Binding Technique II",          "念縛術Ⅱ").needs(&[Learned(&["Mind Binding Technique I"])]),
    both( 5, "Soul Protection Seal",               "念避印").needs(&[Learned(&["Spectral Curve"])]),
    both( 5, "Affliction Ward",                    "破邪健身"),
    both( 5, "Evil-Banishing Light Bullet",        "破邪光弾"),
    both( 5, "Dark Life",                          "魔生法"),
    both(10, "Heavy Throws",                       "重操法").needs(&[Learned(&["Universal Manipulation"])]),
    both(10, "Soul Tethers Hands II",              "念糸手Ⅱ").needs(&[Learned(&["Soul Tethers Hands I"])]),
    both(10, "Mind Binding Technique III",         "念縛術Ⅲ").needs(&[Learned(&["Mind Binding Technique II"])]),
    both(10, "Mind Binding Technique Enhancement", "縛術強化").needs(&[Learned(&["Mind Binding Technique I"])]),
    both(10, "Evil-Banishing Light Lance",         "破邪光槍").needs(&[Learned(&["Evil-Banishing Light Bullet"])]),
    both(10, "Dark Magic Techniques",              "魔遊法")
        .needs(&[Learned(&["Abyss Exploration Techniques", "Dark Life"])]),
];
