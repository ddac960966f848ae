//! Reading a typed list of characters: `Wolf, Mira and Odo`, or `Wolf Mira Odo`.
//!
//! Names may hold commas, spaces and "and", so a list is matched against the names that exist, and must read in exactly
//! one way. Commas alone are tried first, then "and" too, then spaces. What is a name as it stands between the
//! stronger separators is never split at the weaker.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use rules::names::key;

use crate::record::{Character, UserId};
use crate::words::COMMAS;

/// Room in an item for what follows the name: a weight.
const SUFFIX: usize = 12;

pub struct List<'a> {
    typed: &'a str,
    /// The keys of all the words, one after another. So the key of any run of them is a slice.
    key: String,
    words: Vec<Word>,
    weighted: bool,
}

struct Word {
    typed: Range<usize>,
    key: Range<usize>,
    separator: Option<Separator>,
}

/// What can stand between two items of a list, strongest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Separator {
    Comma,
    And,
    Space,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Item<'c> {
    Named(&'c Character),
    Mention(UserId),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Misread<'a> {
    /// A part of the list is nobody's name, so no reading gets past it.
    Unknown {
        /// The item, as far as commas and "and" tell.
        item: &'a str,
        /// Its words from there to the next name.
        words: &'a str,
        first_word: &'a str,
    },
    Role,
    TwoWays,
}

/// A run of words that is one item, with its weight, or else a separator.
struct Segment<'c> {
    words: Range<usize>,
    item: Option<(Item<'c>, u32)>,
}

impl<'a> List<'a> {
    pub fn split(typed: &'a str, weighted: bool) -> Self {
        static WORD: LazyLock<Regex> = LazyLock::new(|| {
            let commas = String::from_iter(COMMAS);
            Regex::new(&format!(r"<@[!&]?\d+>|[{commas}<]|[^\s{commas}<]+")).expect("the pattern is valid")
        });
        let mut joined = String::new();
        let mut words = Vec::new();
        for word in WORD.find_iter(typed) {
            let own = key(word.as_str());
            let start = joined.len();
            let separator = match own.as_str() {
                "" => continue,
                "and" | "&" | "と" => Some(Separator::And),
                _ if word.as_str().starts_with(COMMAS) => Some(Separator::Comma),
                _ => None,
            };
            joined += &own;
            words.push(Word { typed: word.range(), key: start..joined.len(), separator });
        }
        Self { typed, key: joined, words, weighted }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// The list as it was typed, but without any separators at its end.
    pub fn trimmed(&self) -> &'a str {
        &self.typed[..self.words.iter().rfind(|word| word.separator.is_none()).map_or(0, |word| word.typed.end)]
    }

    /// What each name in the list starts with, as keys.
    pub fn words(&self) -> Vec<&str> {
        let keys = self.words.iter().map(|word| &self.key[word.key.clone()]);
        // A number or a weight may follow a name with no space between.
        keys.flat_map(|word| [word, word.split(['(', ':']).next().unwrap_or(word)]).unique().collect()
    }

    /// The items in order. A retired character goes by their bare name only if `retired_too`.
    pub fn read<'c>(&self, known: &'c [Character], retired_too: bool) -> Result<Vec<(Item<'c>, u32)>, Misread<'a>> {
        let segments = self.segments(known, retired_too);
        // Whether the list may be cut before each word, and whether that has been ruled out for good.
        let mut cuts = vec![false; self.words.len() + 1];
        let mut whole = vec![false; self.words.len() + 1];
        let mut stuck = 0;
        for weakest in [Separator::Comma, Separator::And, Separator::Space] {
            for (place, cut) in cuts.iter_mut().enumerate() {
                *cut |= !whole[place] && self.gap(place) <= weakest;
            }
            let fits = |it: &&Segment| {
                let is_due = it.item.is_some() || self.words[it.words.start].separator <= Some(weakest);
                is_due && cuts[it.words.start] && cuts[it.words.end]
            };
            let usable = segments.iter().filter(fits).collect_vec();
            match only_path(self.words.len(), &usable) {
                Ok(path) => return Ok(path.into_iter().filter_map(|segment| segment.item).collect()),
                Err(None) => return Err(Misread::TwoWays),
                Err(Some(reached)) => stuck = reached,
            }
            for segment in usable.iter().filter(|it| !cuts[it.words.start + 1..it.words.end].contains(&true)) {
                whole[segment.words.start + 1..segment.words.end].fill(true);
            }
        }
        let resumes = segments.iter().map(|it| it.words.start).find(|&start| start > stuck);
        Err(self.stuck_at(stuck, resumes.unwrap_or(self.words.len())))
    }

    /// The strongest separator beside a place between two words.
    fn gap(&self, place: usize) -> Separator {
        let beside = [place.checked_sub(1).map(|before| &self.words[before]), self.words.get(place)];
        let strength =
            |word: Option<&Word>| word.map_or(Separator::Comma, |it| it.separator.unwrap_or(Separator::Space));
        strength(beside[0]).min(strength(beside[1]))
    }

    /// Every run of words that could be an item or a separator, in the order of their first word.
    fn segments<'c>(&self, known: &'c [Character], retired_too: bool) -> Vec<Segment<'c>> {
        let mut by_name: HashMap<String, Vec<&Character>> = HashMap::new();
        for character in known {
            if retired_too || character.holds_name() {
                by_name.entry(key(&character.name)).or_default().push(character);
            }
            if self.key.contains("(#") {
                by_name.entry(key(&character.numbered_name())).or_default().push(character);
            }
        }
        let longest = by_name.keys().map(String::len).max().unwrap_or(0).max("<@!>".len() + 20) + SUFFIX;
        let mut segments = Vec::new();
        for (start, first) in self.words.iter().enumerate() {
            if first.separator.is_some() {
                segments.push(Segment { words: start..start + 1, item: None });
            }
            for (end, last) in
                (start + 1..).zip(&self.words[start..]).take_while(|(_, it)| it.key.end - first.key.start <= longest)
            {
                let run = &self.key[first.key.start..last.key.end];
                let typed = &self.typed[first.typed.start..last.typed.end];
                let weighed = run.rsplit_once(':').filter(|_| self.weighted);
                let weighed = weighed.and_then(|(name, weight)| Some((name, weight.parse().ok()?)));
                for (name, weight) in weighed.into_iter().chain([(run, 1)]) {
                    let named = by_name.get(name).map(|namesakes| meant(namesakes, typed)).unwrap_or_default();
                    let items = named.into_iter().map(Item::Named).chain(mention(name).map(Item::Mention));
                    segments.extend(items.map(|item| Segment { words: start..end, item: Some((item, weight)) }));
                }
            }
        }
        segments
    }

    /// Describes a list in which no reading goes on from `word`, and the next segment begins at `resumes`.
    fn stuck_at(&self, word: usize, resumes: usize) -> Misread<'a> {
        let is_name = |word: &&Word| word.separator.is_none();
        let first = self.words[..word].iter().rev().take_while(is_name).last().unwrap_or(&self.words[word]);
        let last = self.words[word..].iter().take_while(is_name).last().unwrap_or(&self.words[word]);
        let name = |first: &Word, last: &Word| {
            let typed = &self.typed[first.typed.start..last.typed.end];
            typed.rsplit_once([':', '：']).filter(|_| self.weighted).map_or(typed, |(name, _)| name)
        };
        let item = name(first, last);
        let stuck = &self.words[word];
        if item.contains("<@&") || matches!(item, "@everyone" | "@here") {
            return Misread::Role;
        }
        Misread::Unknown { item, words: name(stuck, &self.words[resumes - 1]), first_word: name(stuck, stuck) }
    }
}

/// Those who are meant, among characters whose names have one key: whoever holds the name, and of two such, whoever's
/// is written just as typed.
pub fn meant<'c>(namesakes: &[&'c Character], typed: &str) -> Vec<&'c Character> {
    namesakes.iter().copied().max_set_by_key(|it| (it.holds_name(), it.holds_name() && it.name == typed))
}

/// The user whom a key mentions, if that is all that it does.
pub fn mention(name: &str) -> Option<UserId> {
    name.strip_prefix("<@")?.strip_suffix('>')?.trim_start_matches('!').parse().ok()
}

/// The one sequence of segments that covers all the words. With none, the error is the furthest word that is reached.
fn only_path<'r, 'c>(words: usize, segments: &[&'r Segment<'c>]) -> Result<Vec<&'r Segment<'c>>, Option<usize>> {
    // For each place between words: in how many ways it is reached, and by which segment last.
    let mut reached: Vec<(u8, Option<&Segment>)> = vec![(0, None); words + 1];
    reached[0].0 = 1;
    for &segment in segments {
        let (ways, _) = reached[segment.words.start];
        let end = segment.words.end;
        if ways > 0 {
            reached[end] = (reached[end].0.saturating_add(ways), Some(segment));
        }
    }
    match reached[words] {
        (0, _) => Err(reached.iter().rposition(|&(ways, _)| ways > 0)),
        (1, last) => {
            let mut path = std::iter::successors(last, |segment| reached[segment.words.start].1).collect_vec();
            path.reverse();
            Ok(path)
        }
        _ => Err(None),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::record::{Balances, Sheet};

    fn read<'a>(names: &str, typed: &'a str) -> Result<String, Misread<'a>> {
        let newcomer = |name: &str| Character::newcomer(name.to_owned(), Balances::default(), Sheet::LevelTable);
        let known = names.split('|').map(newcomer).collect_vec();
        let name = |(item, _): (Item, u32)| match item {
            Item::Named(character) => character.name.clone(),
            Item::Mention(user) => format!("@{user}"),
        };
        Ok(List::split(typed, false).read(&known, false)?.into_iter().map(name).join("|"))
    }

    #[test]
    fn a_list_reads_as_people_write_it() {
        for typed in ["Wolf, Mira and Odo", "wolf,mira, and odo,", "Wolf Mira Odo", "Wolf & Mira、Odo"] {
            assert_eq!(read("Wolf|Mira|Odo", typed), Ok("Wolf|Mira|Odo".to_owned()), "{typed}");
        }
        assert_eq!(read("Bran, the Bold|Odo", "Bran, the Bold and Odo"), Ok("Bran, the Bold|Odo".to_owned()));
        assert_eq!(read("Odo", "<@1><@!2> Odo"), Ok("@1|@2|Odo".to_owned()));
    }

    #[test]
    fn an_exact_name_wins_over_spaces_and_and() {
        const NAMES: &str = "Wolf|Mira|Odo|Wolf Mira|Mira and Odo";
        assert_eq!(read(NAMES, "Wolf Mira"), Ok("Wolf Mira".to_owned()));
        assert_eq!(read(NAMES, "Mira and Odo, Wolf Odo"), Ok("Mira and Odo|Wolf|Odo".to_owned()));
        assert_eq!(read(NAMES, "Odo and Wolf Mira"), Ok("Odo|Wolf Mira".to_owned()));
    }

    #[test]
    fn a_doubt_is_refused() {
        assert_eq!(read("Wolf|Mira|Wolf, Mira", "Wolf, Mira"), Err(Misread::TwoWays));
        assert_eq!(read("Wolf|Mira|Odo|Wolf Mira", "Wolf Mira Odo"), Err(Misread::TwoWays));
        let unknown = Misread::Unknown { item: "Mira the Red", words: "the Red", first_word: "the" };
        assert_eq!(read("Wolf|Mira", "Wolf, Mira the Red and Wolf"), Err(unknown));
        assert_eq!(read("Wolf", "Wolf, <@&5>"), Err(Misread::Role));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_text_is_read_or_refused(typed in "(a|b|and|,|、| |:|2|<@|>|\\(#|\\)|\\PC){0,30}", weighted: bool) {
            let known = ["a", "a b", "b,a", "and"].map(|it| Character::newcomer(it.to_owned(), Balances::default(), Sheet::LevelTable));
            if let Err(Misread::Unknown { item, words, first_word }) = List::split(&typed, weighted).read(&known, false) {
                prop_assert!([item, words, first_word].iter().all(|part| typed.contains(part)));
            }
        }
    }
}
