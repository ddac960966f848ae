//! How typed names are compared, searched and second-guessed.

mod seeded;

use guildscribe_rules::names::{key, near_misses, replace_name, search_key};
use guildscribe_rules::sword_world::{Class, Race};
use proptest::prelude::*;

/// From each part of Unicode's `Default_Ignorable_Code_Point`, and three blanks outside it.
const INVISIBLE: &str = "\u{ad}\u{34f}\u{61c}\u{115f}\u{1160}\u{17b4}\u{180e}\u{200b}\u{202e}\u{2060}\u{206f}\u{3164}\
    \u{fe0f}\u{feff}\u{ffa0}\u{fff0}\u{1bca0}\u{1d173}\u{e0001}\u{e0041}\u{e0100}\u{e0fff}\u{2800}\u{3000}\u{7}";

#[test]
fn invisible_characters_make_no_double_and_no_name() {
    for c in INVISIBLE.chars() {
        assert_eq!(key(&format!("Wo{c}lf{c}")), "wolf", "{c:?}");
        assert_eq!(key(&format!("Rene{c}\u{301}")), key("René"), "{c:?}");
    }
    assert_eq!(key(INVISIBLE), "");
}

#[test]
fn different_emoji_stay_different() {
    let flag = |tags: &str| {
        let tags = tags.chars().chain(['\u{7f}']).filter_map(|c| char::from_u32(0xe0000 + u32::from(c)));
        String::from_iter(['🏴'].into_iter().chain(tags))
    };
    let flags = ["gbeng", "gbsct", "gbwls"].map(flag);
    let others = ["🐺", "🦊", "👍", "👍🏽", "🇯🇵", "🇫🇷", "🏴", "🏴\u{200d}☠\u{fe0f}", "❤\u{fe0f}"];
    let keys: std::collections::HashSet<_> = flags.iter().map(String::as_str).chain(others).map(key).collect();
    assert_eq!(keys.len(), flags.len() + others.len());
    assert_eq!(key(&flag("nowhere")), key("🏴"));
}

#[test]
fn a_search_ignores_latin_accents_and_the_kind_of_kana() {
    for (typed, name) in [
        ("Eo", "Éowyn"),
        ("soren", "Søren"),
        ("luk", "Łukasz"),
        ("aethel", "Æthelred"),
        ("nguyen", "Nguyễn"),
        ("ismail", "İsmail"),
        ("ふぁいたー", "ファイター"),
        ("ｶﾞｲ", "がいあ"),
        ("ゔぁ", "ヴァルキリー"),
        ("カバウ", "かばうⅡ"),
    ] {
        assert!(search_key(name).starts_with(&search_key(typed)), "{typed} finds {name}");
    }
    for (one, other) in [("ハル", "バル"), ("ばる", "パル"), ("й", "и"), ("ka", "カ"), ("力", "カ")] {
        assert_ne!(search_key(one), search_key(other));
    }
    assert_ne!(key("かい"), key("カイ"));
}

#[test]
fn near_misses_are_few_and_close() {
    let party = ["Wolf", "Rolf", "Éowyn", "Bartholomew", "Al", "ウォルフ"];
    for (typed, meant) in [
        ("Wolff", &["Wolf"][..]),
        ("wlof", &["Wolf"]),
        ("Golf", &["Wolf", "Rolf"]),
        ("rólf", &["Rolf", "Wolf"]),
        ("Eowyn", &["Éowyn"]),
        ("Bartolomeu", &["Bartholomew"]),
        ("うおるふ", &["ウォルフ"]),
        ("Ed", &[]),
        ("Dragon", &[]),
        ("", &[]),
    ] {
        assert_eq!(near_misses(typed, party), meant, "{typed}");
    }
    assert_eq!(near_misses("Orc", (0..2_000).map(|number| format!("Orc {number}"))), ["Orc 0", "Orc 1", "Orc 2"]);
}

#[test]
fn classes_and_races_have_near_misses_in_either_language() {
    assert_eq!(Class::near_misses("Preist"), [Class::Priest]);
    assert_eq!(Class::near_misses("Sorcerrer"), [Class::Sorcerer]);
    assert_eq!(Class::near_misses("ファイタ"), [Class::Fighter]);
    assert_eq!(Class::near_misses("Plumber"), []);
    assert_eq!(Race::near_misses("Tabit"), [Race::Tabbit]);
    assert_eq!(Race::near_misses("どわーふ"), [Race::Dwarf]);
    assert_eq!(Race::near_misses("Hobgoblin"), []);
}

#[test]
fn a_name_ends_where_its_script_does_or_at_a_space_or_a_mark() {
    for (name, text, left) in [
        ("Sera", "Seraphの像とSeraの剣", "Seraphの像と*の剣"),
        ("Wolf", "WOLF's werewolf, wolf_cub, Ｗｏｌｆ, Wolf2, Wolf™", "*'s werewolf, *_cub, *, *2, *™"),
        ("Ян", "Январь: ЯН спасён, баян", "Январь: * спасён, баян"),
        ("Éa", "Éa, Éamon, E\u{301}a, Léa", "*, Éamon, *, Léa"),
        ("Rene", "René, Rene\u{301}, Rene\u{ad}gade, Rene", "René, Rene\u{301}, Rene\u{ad}gade, *"),
        ("Άρης", "ΆΡΗΣ, Χάρης", "*, Χάρης"),
        ("राम", "राम और रामायण", "* और रामायण"),
        ("ミラ", "ミラージュの塔でミラを救出、カミラとﾐﾗ・オド", "ミラージュの塔で*を救出、カミラと*・オド"),
        ("ミラ", "スーミラ、えーミラ", "スーミラ、えー*"),
        ("ルビー", "ルビーナとルビーの剣", "ルビーナと*の剣"),
        ("ルカ", "ルガとﾙｶﾞとルカ", "ルガとﾙｶﾞと*"),
        ("Orc 3", "Orc 31, Orc 3", "Orc 31, *"),
        ("D'Arcy (II)", "D’Arcy (II)x", "*x"),
        ("Al Al", "Sal Al Al", "Sal *"),
        ("\u{2060}", "Wolf", "Wolf"),
    ] {
        assert_eq!(replace_name(text, name, "*"), left, "{name}");
    }
}

#[test]
fn a_name_in_a_script_without_word_breaks_is_replaced_wherever_it_occurs() {
    for (name, text, left) in [
        ("太郎", "桃太郎達", "桃*達"),
        ("さくら", "あのさくらを", "あの*を"),
        ("민수", "민수는 민숙과", "*는 민숙과"),
        ("สมชาย", "ช่วยสมชายไว้", "ช่วย*ไว้"),
        ("🐺", "a🐺🐺b", "a**b"),
    ] {
        assert_eq!(replace_name(text, name, "*"), left, "{name}");
    }
}

proptest! {
    #![proptest_config(seeded::config())]

    /// A zero-width space sends a name the long way, through the Unicode tables.
    #[test]
    fn ascii_names_have_the_key_that_unicode_gives_them(name in "[\\x00-\\x7f]{0,20}") {
        prop_assert_eq!(key(&name), key(&format!("{name}\u{200b}")));
    }

    #[test]
    fn any_name_finds_itself(name in "(\\PC|[ぁ-ヿ]|[À-ɏ]){0,12}") {
        prop_assert_eq!(near_misses(&name, [&name]), [&name]);
    }
}
