//! What an Aristocrat learns.
//!
//! The class is of 2.0. A campaign of the other edition that allows it uses this list too.

use super::*;

#[rustfmt::skip]
pub(super) const DIGNITIES: &[LearnableRow] = &[
    both( 1, "Dignified Bearing I",              "威厳ある風格Ⅰ"), // *
    both( 1, "Lovely Singing Voice I",           "麗しき歌声Ⅰ"), // *
    both( 1, "Splendid Words I",                 "華麗なる言の葉Ⅰ"), // *
    both( 1, "Noble Conduct I",                  "気高き振る舞いⅠ"), // *
    both( 1, "Stirring Voice I",                 "心震わせる美声Ⅰ"), // *
    both( 1, "Aloof Gaze I",                     "超然たるまなざしⅠ"), // *
    both( 1, "Graceful Step I",                  "優雅なる足運びⅠ"), // *
    both( 1, "Hidden Learning I",                "秘めたる博識Ⅰ"), // *
    both( 1, "Whispering Presence I",            "囁く気配Ⅰ"), // *
    both( 1, "Attack Formation",                 "攻撃陣形"), // *
    both( 1, "Ranged Attack Formation",          "遠距離攻撃陣形"), // *
    both( 1, "Anti-Legion Attack",               "対レギオン攻撃"), // *
    both( 1, "Defense Formation",                "防御陣形"), // *
    both( 1, "All-at-Once Formation",            "一気呵成の陣"), // *
    both( 1, "Fast March Formation",             "高速移動陣形"), // *
    both( 1, "Follow Another",                   "他者追随"), // *
    both( 1, "Mindless Soldiers",                "意思持たぬ兵隊"), // *
    both( 1, "Beast Empathy",                    "獣との共感"), // *
    both( 1, "High Pay",                         "高額支給"), // *
    both( 5, "Dignified Bearing II",             "威厳ある風格Ⅱ"), // *
    both( 5, "Lovely Singing Voice II",          "麗しき歌声Ⅱ"), // *
    both( 5, "Splendid Words II",                "華麗なる言の葉Ⅱ"), // *
    both( 5, "Stirring Voice II",                "心震わせる美声Ⅱ"), // *
    both( 5, "Aloof Gaze II",                    "超然たるまなざしⅡ"), // *
    both( 5, "Retainers' Inquiries",             "部下の情報収集"), // *
    both( 5, "Line Attack Formation",            "横一列攻撃陣形"), // *
    both( 5, "Wave Attack Formation",            "波状攻撃陣形"), // *
    both( 5, "Lone Rider Formation",             "一騎駆けの陣"), // *
    both( 5, "Magic Surge Formation",            "魔力増大の陣"), // *
    both( 5, "Crane Wing Formation",             "鶴翼の陣"), // *
    both( 5, "Extended Range",                   "射程延長"), // *
    both( 5, "Fish Scale Formation",             "魚鱗の陣"), // *
    both( 5, "Wild Instinct",                    "野生のカン"), // *
    both( 5, "Hard Body",                        "硬い身体"), // *
    both( 5, "Element Ward Seal",                "対属性結界印"), // *
    both(10, "Dignified Bearing III",            "威厳ある風格Ⅲ"), // *
    both(10, "Lovely Singing Voice III",         "麗しき歌声Ⅲ"), // *
    both(10, "Splendid Words III",               "華麗なる言の葉Ⅲ"), // *
    both(10, "Noble Conduct II",                 "気高き振る舞いⅡ"), // *
    both(10, "Stirring Voice III",               "心震わせる美声Ⅲ"), // *
    both(10, "Aloof Gaze III",                   "超然たるまなざしⅢ"), // *
    both(10, "Graceful Step II",                 "優雅なる足運びⅡ"), // *
    both(10, "Hidden Learning II",               "秘めたる博識Ⅱ"), // *
    both(10, "Whispering Presence II",           "囁く気配Ⅱ"), // *
    both(10, "Veteran Fish Scale Formation",     "熟練たる魚鱗の陣"), // *
    both(10, "Magic Strike Formation",           "魔撃の陣"), // *
    both(10, "One Against a Thousand Formation", "一騎当千の陣"), // *
    both(10, "Runaway Magic Formation",          "魔力暴走の陣"), // *
    both(10, "Emergency Awakening",              "緊急覚醒"), // *
    both(10, "Beast's Vitality",                 "獣の生命力"), // *
    both(10, "Iron Phalanx",                     "鉄壁のファランクス"), // *
    both(10, "Split the Troop",                  "部隊分割"), // *
];
