//! Numbers and lists as English prose, and typed text as it is kept.

use std::fmt::Display;

use itertools::Itertools;
use rules::sword_world::{Class, Classes, Stat};

/// What separates the items of a typed list, on English and Japanese keyboards.
pub const COMMAS: [char; 4] = [',', '，', '、', '､'];

/// `12,400`.
pub fn number(value: impl Into<i64>) -> String {
    let value = value.into();
    let digits = value.unsigned_abs().to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",");
    if value < 0 { format!("−{groups}") } else { groups }
}

/// `+500` or `−20`.
pub fn signed(value: impl Into<i64>) -> String {
    let value = value.into();
    format!("{}{}", if value < 0 { "" } else { "+" }, number(value))
}

/// `1 shard`, `5 shards`, `2 entries`.
pub fn count(value: impl TryInto<i64>, noun: &str) -> String {
    let value = value.try_into().unwrap_or(i64::MAX);
    let plural = noun.strip_suffix('y').map_or(format!("{noun}s"), |stem| format!("{stem}ies"));
    format!("{} {}", number(value), if value.unsigned_abs() == 1 { noun } else { &plural })
}

/// `Ann, Bob and Cy`.
pub fn all_of(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "and")
}

/// `Ann, Bob or Cy`.
pub fn any_of(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "or")
}

/// `Ann, Bob and 58 more`, where a sentence has room for `most` items.
pub fn some_of(items: impl IntoIterator<Item: Display>, most: usize) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    let rest = items.count();
    shown.extend((rest > 0).then(|| format!("{rest} more")));
    all_of(shown)
}

fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// `very-hard` as `Very hard`.
pub fn label(slug: impl Into<&'static str>) -> String {
    let mut text = slug.into().replace('-', " ");
    text[..1].make_ascii_uppercase();
    text
}

/// `Fighter 3, Scout 1`, highest first.
pub fn classes(classes: &Classes) -> String {
    let ranked = classes.iter().sorted_by_key(|&(_, &level)| std::cmp::Reverse(level));
    ranked.map(|(class, level)| format!("{} {level}", class.name())).join(", ")
}

/// What a sheet calls one of its numbers.
pub fn stat(stat: Stat) -> String {
    let of_class = |what, class: Class| format!("{what} ({})", class.name());
    match stat {
        Stat::MaxHp => "HP".to_owned(),
        Stat::MaxMp => "MP".to_owned(),
        Stat::Fortitude => "Fortitude".to_owned(),
        Stat::Willpower => "Willpower".to_owned(),
        Stat::Initiative => "Initiative".to_owned(),
        Stat::MonsterKnowledge => "Monster Knowledge".to_owned(),
        Stat::LimitedMove => "Limited move".to_owned(),
        Stat::NormalMove => "Move".to_owned(),
        Stat::FullMove => "Full move".to_owned(),
        Stat::MagicPower(class) => of_class("Magic Power", class),
        Stat::Accuracy(class) => of_class("Accuracy", class),
        Stat::Evasion(class) => of_class("Evasion", class),
        Stat::ExtraDamage(class) => of_class("Extra damage", class),
        Stat::Package(class, ability) => format!("{} + {}", class.name(), ability.name()),
    }
}

/// The start of `text`, in at most `most` UTF-16 units: the strictest way in which Discord counts.
pub fn shorten(text: &str, most: usize) -> String {
    if length(text) <= most {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |c: &char| {
        used += c.len_utf16();
        used <= most
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// The length of `text` in UTF-16 units.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Typed text on one line, with single spaces, and without the marks that would turn the text around it backwards.
pub fn tidy(text: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control();
    let is_override = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    text.replace(is_override, "").split(is_gap).filter(|word| !word.is_empty()).join(" ")
}

/// Reads `12400`, `12,400`, `12 400` or full-width digits. A comma or a space that does not mark thousands makes it no
/// number.
pub fn whole_number(typed: &str) -> Option<i64> {
    let text = narrow(typed).trim().replace(char::is_whitespace, ",").replace('−', "-");
    let mut groups = text.split(',');
    let first = groups.next()?.trim_start_matches(['-', '+']);
    let grouped = (1..=3).contains(&first.len()) && groups.all(|group| group.len() == 3);
    (grouped || !text.contains(',')).then(|| text.replace(',', "").parse().ok())?
}

/// Full-width letters, digits and signs as ASCII. Unlike NFKC, it makes no 102 of 10².
pub fn narrow(text: &str) -> String {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    text.chars().map(|c| if ('！'..='～').contains(&c) { char::from((c as u32 - OFFSET) as u8) } else { c }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_in_a_number_marks_thousands() {
        assert_eq!(["12,400", "１２４００", "12 400"].map(whole_number), [Some(12_400); 3]);
        assert_eq!(["12,4", "1 2", "10²", "1.5", "lots", ""].map(whole_number), [None; 6]);
    }

    #[test]
    fn numbers_are_grouped_in_thousands() {
        assert_eq!([0, 999, 1_000, -1_234_567].map(number), ["0", "999", "1,000", "−1,234,567"]);
    }

    #[test]
    fn a_long_list_says_how_many_it_leaves_out() {
        assert_eq!(some_of(["Ann", "Bob"], 2), "Ann and Bob");
        assert_eq!(some_of(["Ann", "Bob", "Cy", "Dee"], 2), "Ann, Bob and 2 more");
    }

    #[test]
    fn shortening_splits_no_character() {
        assert_eq!(shorten("🐺🐺🐺", 6), "🐺🐺🐺");
        assert_eq!(shorten("🐺🐺🐺", 4), "🐺…");
    }
}
