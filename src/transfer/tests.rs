//! Damaged rosters and sheets give a cause, or characters who are within the limits. They never panic.
//!
//! `PROPTEST_CASES=100000 cargo test --lib transfer` runs these for longer.

#[path = "../../tests/support/workbooks.rs"]
mod workbooks;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::json;

use self::workbooks::{ods, ods_of, ods_rows, xlsx, xlsx_of, xlsx_rows};
use super::{Answers, FileContents, Importer, Plan, Present, read, roster};
use crate::record::{Amount, Balance, Campaign, Character, CharacterId, System, checked_name};
use crate::{limits, text};

const ROSTER: &str = include_str!("../../tests/fixtures/roster.csv");
pub(super) const SHEET: &str = include_str!("../../tests/fixtures/ytsheet.json");

#[rustfmt::skip]
const HEADINGS: [&str; 25] = [
    "Character", "Player", "Discord ID", "status", "Level", "XP", "Total XP", "Gold", "Renown", "sheet", "Class",
    "Scout", "feats", "race", "reputation", "reputation spent", "unspent reputation", "character_id", "character_index", "",
    "Total", "SP", "EP", "Dead", "Date",
];
#[rustfmt::skip]
const CELLS: [&str; 33] = [
    "", "", "", "0", "1", "3", "15", "9000", "-", "3.5k", "12.50", "1.250", "10000000", "1e999", "null", "Total", "Wolf",
    "wolf", "\"Lucky\" Jack", "\"", "'=1", "retired", "Fighter", "Sage 2", "Cover", "310000000000000123", "#N/A",
    "https://example.org/a,b", "\u{200b}", "ﷺ", "85 gp 5 sp", "TRUE", "Graveyard",
];
#[rustfmt::skip]
const XML: [&str; 14] = [
    r#" r="XFD1048576""#, r#" r="A0""#, r#" r="4294967295""#, r#" t="s""#, "<f>A1</f>", "<row/>", "&#0;",
    r#" table:number-rows-repeated="999999""#, r#" table:number-columns-repeated="18446744073709551615""#,
    r#" table:number-rows-repeated="0""#, r#"<text:s text:c="99999999"/>"#, "<table:table/>",
    r#" table:number-rows-spanned="18446744073709551615""#, r#" table:number-columns-spanned="3""#,
];

fn campaign(system: System) -> Campaign {
    Campaign { currencies: [("Renown".to_owned(), Default::default())].into(), ..Campaign::stand_in(system) }
}

/// Reads a file as `/import` would, by way of a stored preview, and words all that it would say.
pub(super) fn import(bytes: &[u8], target: Option<&Campaign>) -> Option<Vec<Character>> {
    let is_a_sentence = |said: String| assert!((10..1500).contains(&said.chars().count()), "{said}");
    let mut answers = Answers::default();
    let (campaign, contents) = loop {
        let read = read(bytes, target, &answers).map_err(|why| is_a_sentence(text::files::unreadable(&why))).ok()?;
        let Some(question) = read.1.question() else { break read };
        let answered = question.answered(&question.choices[0]);
        assert_ne!(answered, answers, "it is asked again: {question:?}");
        answers = answered;
    };
    let contents: FileContents = serde_json::from_slice(&serde_json::to_vec(&contents).unwrap()).unwrap();
    for note in &contents.notes {
        is_a_sentence(text::files::note(note));
    }
    let words = |problems| {
        for line in text::files::problems(&problems) {
            is_a_sentence(line);
        }
    };
    let mut characters = contents.alone(&campaign).map_err(words).ok()?.new;
    for (character, id) in characters.iter_mut().zip(1..) {
        character.id = CharacterId(id);
        assert_within_limits(character, &campaign);
    }
    let again =
        Plan::of(&contents, &campaign, Present { characters: characters.clone(), ..Present::default() }, Importer::Gm)
            .unwrap();
    assert!(again.new.is_empty() && again.changed().next().is_none(), "the same file changes something: {again:?}");
    Some(characters)
}

fn assert_within_limits(character: &Character, campaign: &Campaign) {
    assert_eq!(checked_name(&character.name).as_ref(), Ok(&character.name));
    for (balance, amount) in character.balances.iter() {
        assert!(campaign.has(balance) && amount.is_positive() && amount <= Amount::whole(2 * limits::AMOUNT));
        assert!(amount.is_whole() || campaign.rules().has_fractions_of(balance));
    }
    assert!(character.xp_unspent() <= character.xp_total());
    assert!(character.balances.get(&Balance::ReputationSpent) <= character.balances.get(&Balance::Reputation));
}

/// A roster of these three lines, with more headings and cells at random.
pub(super) fn any_roster(start: [&'static str; 3]) -> impl Strategy<Value = String> {
    let columns = prop::collection::vec((select(&HEADINGS[..]), [select(&CELLS[..]), select(&CELLS[..])]), 0..4);
    columns.prop_map(move |columns| {
        let mut lines = start.map(str::to_owned);
        for (heading, [one, other]) in columns {
            for (line, cell) in lines.iter_mut().zip([heading, one, other]) {
                line.extend([",", cell]);
            }
        }
        lines.join("\n")
    })
}

/// Asserts that whoever a roster brings in is the same after going out as a roster and coming in again.
pub(super) fn assert_comes_back(csv: &str, system: System) {
    let campaign = campaign(system);
    if let Some(characters) = import(csv.as_bytes(), Some(&campaign)).filter(|it| it.iter().all(is_modest)) {
        let rows: Vec<_> = characters.iter().map(|character| (character.clone(), None)).collect();
        assert_eq!(import(&roster::write(&campaign, &rows).unwrap(), Some(&campaign)), Some(characters));
    }
}

/// `PROPTEST_CASES` makes a long run of it.
pub(super) fn seeded() -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(100, |cases| cases.parse().unwrap());
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn bytes_changed_at_random(kind in 0..4usize, damage in prop::collection::vec(any::<(Index, u8)>(), 1..5)) {
        let mut bytes = match kind {
            0 => ROSTER.into(),
            1 => SHEET.into(),
            2 => xlsx(ROSTER),
            _ => ods(ROSTER),
        };
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = if kind < 2 { byte % 128 } else { byte };
        }
        import(&bytes, None);
    }

    #[test]
    fn a_workbook_with_strange_xml(is_ods: bool, damage in prop::collection::vec((any::<Index>(), select(&XML[..])), 1..4)) {
        let mut rows = if is_ods { ods_rows(ROSTER) } else { xlsx_rows(ROSTER) };
        for (place, xml) in damage {
            let ends: Vec<usize> = rows.match_indices('>').map(|(at, _)| at + usize::from(!xml.starts_with(' '))).collect();
            rows.insert_str(*place.get(&ends), xml);
        }
        import(&if is_ods { ods_of(&rows) } else { xlsx_of(&[&rows], &[]) }, None);
    }

    #[test]
    fn a_sheet_or_a_workbook_that_is_cut_short_is_refused(kind in 0..3usize, end: Index) {
        let whole = match kind {
            0 => SHEET.trim_end().into(),
            1 => xlsx(ROSTER),
            _ => ods(ROSTER),
        };
        prop_assert_eq!(import(&whole[..end.index(whole.len())], None), None);
    }

    #[test]
    fn a_roster_that_is_cut_short(end: Index) {
        import(&ROSTER.as_bytes()[..end.index(ROSTER.len())], None);
    }

    #[test]
    fn whatever_comes_in_goes_out_as_a_roster_and_comes_back(csv in any_roster(["name", "Wolf", "Mira"])) {
        assert_comes_back(&csv, System::LevelTable);
    }
}

#[test]
fn a_preview_that_was_stored_before_rosters_could_ask_still_opens() {
    let stored = json!({
        "characters": [{"row": [2, {"name": "Wolf", "xp": 900}]}],
        "notes": [{"rows": ["sum", [4]]}, {"rows": ["only-a-name", [5]]}],
        "names_repeat": false,
        "problems": {"listed": [], "unlisted": 0, "maybe_xp": []},
        "maybe_xp": [],
    });
    let contents: FileContents = serde_json::from_value(stored).unwrap();
    assert_eq!(contents.alone(&campaign(System::LevelTable)).unwrap().new[0].xp_total(), 900);
}

/// Whether each amount is one that a roster can give.
fn is_modest(character: &Character) -> bool {
    character.balances.iter().all(|(_, amount)| amount <= limits::AMOUNT.into())
}
