//! A list of items as people write it: `Wand of Sparks; Potion x2`.
//!
//! A name in double quotation marks is taken as it stands, with `""` for a mark within it.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use rules::names::key;

use super::{ItemInvalid, Lot, checked_item};
use crate::record::Invalid;
use crate::{limits, words};

const COUNT: &str = "[0-9０-９]+(?:,[0-9]{3})*";

/// One entry and the separator after it. A quoted name may hold a separator.
static ENTRY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r#"[^\S\n]*(?:"((?:[^"]|"")+)"(?: *[xX×] *({COUNT}))?[^\S\n]*(?:[;；\n]|\z)|([^;；\n]*)(?:[;；\n]|\z))"#
    ))
});

/// `Potion x2`, `Potion×2` and `Potion (x2)`. A letter x must stand apart from a Latin name, or `Box2` would be two of `Bo`.
static COUNT_LAST: LazyLock<Regex> = LazyLock::new(|| {
    let times = r"(?:\s*[×✕＊]|\s+[xXｘＸ*]|\s*[(（]\s*[xXｘＸ×])";
    pattern(&format!(
        r"^(?:(?<name>.+?){times}|(?<wide>.*[\p{{Han}}\p{{Hiragana}}\p{{Katakana}}ー])[xXｘＸ])\s*(?<count>{COUNT})\s*[)）]?$"
    ))
});

/// `2x Potion` and `2 × Potion`.
static COUNT_FIRST: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"^(?<count>{COUNT})\s*(?:[xXｘＸ]\s+|×\s*)(?<name>.+)$")));

/// Reads a list of at most so many kinds. An item that is listed twice is added up.
pub fn read_lots(text: &str, most: usize) -> Result<Vec<Lot>, Invalid> {
    let mut lots: Vec<Lot> = Vec::new();
    let mut places = HashMap::new();
    for entry in ENTRY.captures_iter(text) {
        let (name, count) = match (entry.get(1), entry.get(3)) {
            (Some(quoted), _) => (quoted.as_str().replace("\"\"", "\""), entry.get(2).map(|it| it.as_str())),
            (None, Some(plain)) if !plain.as_str().trim().is_empty() => name_and_count(plain.as_str().trim()),
            (None, _) => continue,
        };
        let item = checked_item(&name)?;
        let place = *places.entry(key(&item)).or_insert(lots.len());
        if place == most {
            return Err(Invalid::Item(ItemInvalid::TooManyKinds(most)));
        }
        if place == lots.len() {
            lots.push(Lot { item, count: 0 });
        }
        let lot = &mut lots[place];
        let count =
            count.map_or(Some(1), words::whole_number).filter(|it| (1..=limits::AMOUNT - lot.count).contains(it));
        lot.count += count.ok_or_else(|| Invalid::Item(ItemInvalid::Count(lot.item.clone())))?;
    }
    Ok(lots)
}

/// Writes a list that reads back the same. `is_special` says whether a name would mean something else where the list goes.
pub fn write_lots(lots: &[Lot], is_special: impl Fn(&str) -> bool) -> String {
    let written = lots.iter().map(|lot| {
        let count = if lot.count == 1 { String::new() } else { format!(" x{}", lot.count) };
        let is_plain = !lot.item.contains(['"', ';', '；']) && name_and_count(&lot.item).1.is_none();
        let plain = format!("{}{count}", lot.item);
        if is_plain && !is_special(&lot.item) && name_and_count(&plain).0 == lot.item {
            plain
        } else {
            format!("\"{}\"{count}", lot.item.replace('"', "\"\""))
        }
    });
    written.format("; ").to_string()
}

fn name_and_count(entry: &str) -> (String, Option<&str>) {
    let Some(found) = COUNT_LAST.captures(entry).or_else(|| COUNT_FIRST.captures(entry)) else {
        return (entry.to_owned(), None);
    };
    let name = found.name("name").or(found.name("wide")).map_or("", |it| it.as_str());
    (name.to_owned(), found.name("count").map(|it| it.as_str()))
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn read(text: &str) -> Vec<(String, i64)> {
        read_lots(text, 15).unwrap().into_iter().map(|lot| (lot.item, lot.count)).collect()
    }

    #[test]
    fn a_count_is_read_as_people_write_it() {
        for typed in ["Rope x2", "Rope×2", "Rope (x2)", "2x Rope", "2 × Rope", "Rope X 2", "Rope ×２;", "Rope\nrope"]
        {
            assert_eq!(read(typed), [("Rope".to_owned(), 2)], "{typed}");
        }
        assert_eq!(read("救命草x3；Arrow x1,000"), [("救命草".to_owned(), 3), ("Arrow".to_owned(), 1000)]);
    }

    #[test]
    fn a_number_in_a_name_is_no_count() {
        for name in ["Box2", "Sword +1", "Scroll (3)", "10 ft pole", "2x4 plank", "Bag, Holding", "\"Sting\" the sword"]
        {
            assert_eq!(read(name), [(name.to_owned(), 1)]);
        }
    }

    #[test]
    fn a_list_past_a_limit_is_refused() {
        assert_eq!(read_lots("a; b; c", 2), Err(Invalid::Item(ItemInvalid::TooManyKinds(2))));
        for typed in ["a x0", "a x10000001", "a x10000000; A", "a x99999999999999999999"] {
            assert_eq!(read_lots(typed, 2), Err(Invalid::Item(ItemInvalid::Count("a".to_owned()))), "{typed}");
        }
    }

    #[test]
    fn any_names_survive_the_round_trip() {
        let pieces = ["a", "x", " ", "2", ";", "；", "\"", "×", "(", ")", ",", "草", "*", "'", "-"];
        let mut random = StdRng::seed_from_u64(27);
        for _ in 0..3_000 {
            let mut lot = || {
                let name: String =
                    (0..random.random_range(1..7)).map(|_| *pieces.choose(&mut random).unwrap()).collect();
                Some(Lot { item: checked_item(&name).ok()?, count: random.random_range(1..3) })
            };
            let lots = [lot(), lot(), lot()].into_iter().flatten().unique_by(|it| key(&it.item)).collect_vec();
            let written = write_lots(&lots, |_| false);
            assert_eq!(read_lots(&written, 3), Ok(lots), "{written}");
        }
    }
}
