//! The backgrounds of Sword World 2.0. The Shadow's Soldier adds up to one more than its kin, as in the source.

use super::*;

#[rustfmt::skip]
pub(in crate::sword_world) const TABLES: &[(Race, &[Background])] = &[
    (Race::Human, &[
        row(  2..=3, "Magitech",          "魔動機師",       All(&[Artificer]),             [ 8,  4,  9]),
        row(  4..=5, "Magician",          "魔法使い",       OneOf(&[Sorcerer, Conjurer]),  [ 7,  4, 10]),
        row(  6..=6, "Agile Warrior",     "軽戦士",         All(&[Scout, Fencer]),         [10,  7,  4]),
        row(  7..=7, "Normal",            "一般人",         All(&[]),                      [ 7,  7,  7]),
        row(  8..=8, "Mercenary",         "傭兵",           OneOf(&[Fighter, Grappler]),   [ 7, 10,  4]),
        row( 9..=10, "Cleric",            "神官",           All(&[Priest]),                [ 4,  8,  9]),
        row(11..=12, "Feytouched",        "妖精使い",       All(&[FairyTamer]),            [ 6,  6,  9]),
        ADVENTURER,
    ]),
    (Race::Human, &[
        row(  2..=2, "Spy",               "密偵",           All(&[Scout]),                 [10,  6,  5]), // *
        row(  3..=3, "Archer",            "射手",           All(&[Marksman]),              [ 9,  7,  5]), // *
        row(  4..=4, "Bodybuilder",       "練体士",         All(&[Enhancer]),              [ 8,  8,  5]), // *
        row(  5..=5, "Magician (2)",      "魔術師",         All(&[Sorcerer]),              [ 6,  5, 10]), // *
        row(  6..=6, "Brawler",           "拳闘士",         All(&[Grappler]),              [ 8,  9,  4]), // *
        row(  7..=7, "Mercenary (2)",     "傭兵（2）",      All(&[Fighter]),               [ 7, 10,  4]), // *
        row(  8..=8, "Agile Warrior (2)", "軽戦士（2）",    All(&[Fencer]),                [ 9,  8,  4]), // *
        row(  9..=9, "Cleric (2)",        "神官（2）",      All(&[Priest]),                [ 5,  6, 10]), // *
        row(10..=10, "Scholar",           "学者",           All(&[Sage]),                  [ 5,  7,  9]), // *
        row(11..=11, "Herbalist",         "薬師",           All(&[Ranger]),                [ 9,  4,  8]), // *
        row(12..=12, "Minstrel",          "吟遊詩人",       All(&[Bard]),                  [ 7,  5,  9]), // *
    ]),
    (Race::Elf, &[
        row(  2..=3, "Warrior",           "剣士",           All(&[Fencer]),                [12,  5,  9]),
        row(  4..=5, "Archer",            "射手",           All(&[Marksman]),              [13,  5,  8]),
        row(  6..=6, "Feytouched",        "妖精使い",       All(&[FairyTamer]),            [10,  4, 12]),
        row(  7..=7, "Magician",          "魔術師",         All(&[Sorcerer]),              [10,  3, 13]),
        row(  8..=8, "Manipulator",       "操霊術師",       All(&[Conjurer]),              [ 9,  4, 13]),
        row( 9..=10, "Cleric",            "神官",           All(&[Priest]),                [ 9,  5, 12]),
        row(11..=12, "Herbalist",         "薬師",           All(&[Sage, Ranger]),          [10,  5, 11]),
    ]),
    (Race::Elf, &[
        row(  2..=4, "Bodybuilder",       "練体士",         All(&[Enhancer]),              [11,  5, 10]), // *
        row(  5..=6, "Hunter",            "狩人",           All(&[Marksman, Ranger]),      [12,  3, 11]), // *
        row(  7..=7, "Magician (2)",      "魔術師（2）",    All(&[Sorcerer]),              [10,  2, 14]), // *
        row(  8..=9, "Soldier",           "兵士",           OneOf(&[Fighter, Grappler]),   [12,  6,  8]), // *
        row(10..=12, "Minstrel",          "吟遊詩人",       All(&[Ranger, Bard]),          [11,  4, 11]), // *
    ]),
    (Race::Dwarf, &[
        row(  2..=4, "Archer",            "射手",           All(&[Marksman]),              [ 6,  8,  6]),
        row(  5..=6, "Warrior",           "戦士",           All(&[Fighter]),               [ 4, 11,  5]),
        row(  7..=7, "Brawler",           "拳闘士",         All(&[Grappler]),              [ 5, 10,  5]),
        row(  8..=9, "Cleric",            "神官",           All(&[Priest]),                [ 4,  7,  9]),
        row(10..=12, "Magitech",          "魔動機師",       All(&[Artificer]),             [ 6,  7,  7]),
    ]),
    (Race::Dwarf, &[
        row(  2..=4, "Bodybuilder",       "練体士",         All(&[Enhancer]),              [ 5,  9,  6]), // *
        row(  5..=6, "Minstrel",          "吟遊詩人",       All(&[Bard]),                  [ 4,  8,  8]), // *
        row(  7..=7, "Brawler (2)",       "拳闘士（2）",    All(&[Fighter]),               [ 3, 12,  5]), // *
        row(  8..=9, "Cleric (2)",        "神官（2）",      All(&[Priest]),                [ 5,  6,  9]), // *
        row(10..=12, "Agile Warrior",     "軽戦士",         All(&[Fencer, Scout]),         [ 7,  8,  5]), // *
    ]),
    (Race::Tabbit, &[
        row(  2..=4, "Feytouched",        "妖精使い",       All(&[FairyTamer]),            [ 7,  5, 10]),
        row(  5..=6, "Manipulator",       "操霊術師",       All(&[Conjurer]),              [ 6,  6, 10]),
        row(  7..=7, "Magician",          "魔術師",         All(&[Sorcerer]),              [ 5,  7, 10]),
        row(  8..=9, "Scholar",           "学者",           All(&[Sage]),                  [ 5,  8,  9]),
        row(10..=12, "Magitech",          "魔動機師",       All(&[Artificer]),             [ 8,  5,  9]),
    ]),
    (Race::Tabbit, &[
        row(  2..=4, "Minstrel",          "吟遊詩人",       All(&[Bard]),                  [ 7,  7,  8]), // *
        row(  5..=6, "Herbalist",         "薬師",           All(&[Ranger]),                [ 8,  6,  8]), // *
        row(  7..=7, "Magician (2)",      "魔術師（2）",    All(&[Sorcerer]),              [ 6,  5, 11]), // *
        row(  8..=9, "Feytouched (2)",    "妖精使い（2）",  All(&[FairyTamer]),            [ 4,  7, 11]), // *
        row(10..=12, "Archer",            "射手",           All(&[Marksman]),              [ 8,  5,  9]), // *
    ]),
    (Race::Runefolk, &[
        row(  2..=4, "Scholar",           "学者",           All(&[Sage]),                  [ 8, 10,  8]),
        row(  5..=6, "Archer",            "射手",           All(&[Marksman]),              [12,  8,  6]),
        row(  7..=7, "Warrior",           "戦士",           OneOf(&[Fighter, Grappler]),   [ 9, 12,  5]),
        row(  8..=9, "Magitech",          "魔動機師",       All(&[Artificer]),             [12,  8,  6]),
        row(10..=12, "Wizard",            "魔術師",         All(&[Sorcerer]),              [ 9,  8,  9]),
    ]),
    (Race::Runefolk, &[
        row(  2..=4, "Hobbyist",          "趣味人",         OneOf(&[Sage, Bard]),          [ 8,  8, 10]), // *
        row(  5..=6, "Bodybuilder",       "練体士",         All(&[Enhancer]),              [10, 10,  6]), // *
        row(  7..=7, "Soldier",           "兵士",           OneOf(&[Fighter, Grappler]),   [ 7, 11,  8]), // *
        row(  8..=9, "Agile Warrior",     "軽戦士",         All(&[Fencer, Scout]),         [11,  9,  6]), // *
        row(10..=12, "Manipulator",       "操霊術師",       All(&[Conjurer]),              [ 7,  9, 10]), // *
    ]),
    (Race::Nightmare, &[
        row(  2..=4, "Wizard",            "魔術師",         All(&[Sorcerer]),              [ 5, 13, 12]),
        row(  5..=6, "Warrior",           "戦士",           OneOf(&[Fighter, Grappler]),   [ 7, 15,  8]),
        row(  7..=7, "Agile Warrior",     "軽戦士",         All(&[Fencer, Scout]),         [11, 13,  6]),
        row(  8..=9, "Cleric",            "神官",           All(&[Priest]),                [ 6, 14, 10]),
        row(10..=12, "Magitech",          "魔動機師",       All(&[Artificer]),             [ 9,  9, 12]),
    ]),
    (Race::Nightmare, &[
        row(  2..=4, "Manipulator",       "操霊術師",       All(&[Conjurer]),              [ 5, 12, 13]), // *
        row(  5..=6, "Hobbyist",          "趣味人",         All(&[Sage, Bard]),            [10, 10, 10]), // *
        row(  7..=7, "Soldier",           "兵士",           OneOf(&[Fighter, Grappler]),   [ 8, 13,  9]), // *
        row(  8..=9, "Magician",          "魔術師（2）",    All(&[Sorcerer]),              [ 7, 10, 13]), // *
        row(10..=12, "Agile Warrior (2)", "軽戦士（2）",    All(&[Fencer, Enhancer]),      [12, 12,  6]), // *
    ]),
    (Race::Shadow, &[
        row(  2..=4, "Hermit",            "隠者",           All(&[Ranger]),                [15,  6,  6]), // *
        row(  5..=6, "Warrior",           "戦士",           All(&[Fencer]),                [17,  7,  3]), // *
        row(  7..=7, "Spy",               "密偵",           All(&[Scout]),                 [16,  7,  4]), // *
        row(  8..=9, "Brawler",           "拳闘士",         All(&[Grappler]),              [14,  8,  5]), // *
        row(10..=12, "Soldier",           "兵士",           All(&[Fighter]),               [16,  9,  3]), // *
    ]),
    (Race::Shadow, &[
        row(  2..=4, "Magitech",          "魔動機師",       All(&[Artificer]),             [17,  5,  5]), // *
        row(  5..=6, "Archer",            "射手",           All(&[Marksman]),              [18,  6,  3]), // *
        row(  7..=7, "Bodybuilder",       "練体士",         All(&[Enhancer]),              [16,  6,  5]), // *
        row(  8..=9, "Hobbyist",          "趣味人",         All(&[Sage, Bard]),            [14,  8,  5]), // *
        row(10..=12, "Feytouched",        "妖精使い",       All(&[FairyTamer]),            [13,  7,  7]), // *
    ]),
    (Race::Lildraken, &[
        row(  2..=3, "Hunter",            "狩人",           All(&[Ranger]),                [ 6, 11,  8]), // *
        row(  4..=5, "Brawler",           "拳闘士",         All(&[Grappler]),              [ 6, 13,  6]), // *
        row(  6..=8, "Warrior",           "戦士",           All(&[Fighter]),               [ 5, 14,  6]), // *
        row( 9..=10, "Merchant",          "商人",           All(&[Sage]),                  [ 5, 11,  9]), // *
        row(11..=12, "Archer",            "射手",           All(&[Marksman]),              [ 7, 11,  7]), // *
    ]),
    (Race::Grassrunner, &[
        row(  2..=4, "Thief",             "盗っ人",         All(&[Scout]),                 [13,  0, 12]), // *
        row(  5..=6, "Light Warrior",     "軽戦士",         All(&[Fencer]),                [13,  1, 11]), // *
        row(  7..=7, "Wanderer",          "放浪者",         All(&[Scout, Ranger]),         [14,  1, 10]), // *
        row(  8..=9, "Apothecary",        "薬師",           All(&[Ranger]),                [12,  1, 12]), // *
        row(10..=12, "Hobbyist",          "趣味人",         OneOf(&[Sage, Bard]),          [12,  0, 13]), // *
    ]),
    (Race::Newman, &[
        row(  2..=4, "Feytouched",        "妖精使い",       All(&[FairyTamer]),            [ 7,  6, 14]), // *
        row(  5..=6, "Scholar",           "学者",           All(&[Sage]),                  [ 7,  5, 15]), // *
        row(  7..=7, "Magic User",        "魔術師",         All(&[Sorcerer]),              [ 6,  7, 14]), // *
        row(  8..=9, "Manipulator",       "操霊術師",       All(&[Conjurer]),              [ 7,  7, 13]), // *
        row(10..=12, "Cleric",            "神官",           All(&[Priest]),                [ 6,  8, 13]), // *
    ]),
    (Race::Valkyrie, &[
        row(  2..=4, "Agile Warrior",     "軽戦士",         All(&[Fencer]),                [11,  9,  6]), // *
        row(  5..=6, "Warrior",           "戦士",           All(&[Fighter]),               [ 9, 10,  7]), // *
        row(  7..=7, "Cleric",            "神官",           All(&[Priest]),                [ 7,  9, 10]), // *
        row(  8..=9, "Rider",             "騎手",           All(&[Rider]),                 [ 9,  8,  9]), // *
        row(10..=12, "Scholar",           "学者",           All(&[Sage]),                  [ 7,  7, 12]), // *
    ]),
];
