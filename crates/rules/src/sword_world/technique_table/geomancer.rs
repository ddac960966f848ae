//! What a Geomancer learns.
//!
//! The class is of 2.5. A campaign of the other edition that allows it uses this list too.

use super::*;

#[rustfmt::skip]
pub(super) const ASPECTS: &[LearnableRow] = &[
    both( 1, "Descending Thunder",    "天相：降雷"),
    both( 1, "Deflecting Skies",      "天相：空を欺く"),
    both( 1, "Invisible Pavilion",    "天相：見えない傘"),
    both( 1, "Healing Earth",         "地相：地脈の吸収"),
    both( 1, "Liquidation",           "地相：地を泳ぐ"),
    both( 1, "Quicksand",             "地相：泥濘に沈む"),
    both( 1, "Refresh",               "人相：活"),
    both( 1, "Terror",                "人相：恐慌"),
    both( 1, "Determination",         "人相：反撃の意思"),
    both( 5, "Karma",                 "天相：因果"),
    both( 5, "Wrath of Tenma",        "天相：天魔の一撃"),
    both( 5, "Guiding Winds",         "天相：導きの矢"),
    both( 5, "Mountain Rapture",      "地相：宿命の戦士"),
    both( 5, "Shifting Energies",     "地相：属性の乖離"),
    both( 5, "Sand Shield",           "地相：巻き上がる砂塵の鎧"),
    both( 5, "Sundered Soul",         "人相：魂の別離"),
    both( 5, "Mana Siphon",           "人相：漏れ出るマナ"),
    both( 5, "Dream Eater",           "人相：夢喰い"),
    both(10, "Way of the North Star", "天相：七星流れ"),
    both(10, "Mana Break",            "天相：マナの離別"),
    both(10, "Stigmata",              "天相：烙印"),
    both(10, "Footfalls",             "地相：足掻き"),
    both(10, "Cursed Snake Eyes",     "地相：大いなる蛇の目"),
    both(10, "Mirage",                "地相：蜃気楼"),
    both(10, "Afterimage",            "人相：残像"),
    both(10, "Vanishment",            "人相：存在の消失"),
    both(10, "Mirrored Soul",         "人相：人写し"),
];
