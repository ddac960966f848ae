//! Which character the name on a proxy's copy reads as.

use itertools::Itertools;
use rules::names::key;
use rules::scripts;

use crate::record::CharacterId;

/// Words that tell nobody apart: articles and particles, titles, and the pronouns that people add to a name.
const COMMON_WORDS: &str = "the of and an in on at to for von van der den de del della des di da dos du la le el al bin \
    ibn y の lady lord sir dame king queen prince princess captain master father mother brother sister dr mr mrs ms st \
    jr sr he him she her they them it its any さん ちゃん くん 様 姫";

/// The name on a copy, taken apart once for all the characters whom it is set against.
pub struct PersonaName {
    key: String,
    /// The offsets in `key` at which a name can begin or end.
    edges: Vec<usize>,
    /// The keys of the words that could tell who it is.
    words: Vec<String>,
}

/// A character whom a persona could be.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub id: CharacterId,
    pub name: &'a str,
    /// The name's [`key`], as it is stored. It can be many times as long as the name, and is slow to work out.
    pub key: &'a str,
    pub is_retired: bool,
}

impl PersonaName {
    pub fn new(name: &str) -> Self {
        let mut whole = String::new();
        let mut edges = vec![0];
        for (start, end) in scripts::name_edges(name).into_iter().tuple_windows() {
            whole += &key(&name[start..end]);
            edges.push(whole.len());
        }
        let tells = |word: &String| word.len() > 1 && !COMMON_WORDS.split(' ').contains(word.as_str());
        let words = scripts::words(name).into_iter().map(key).filter(tells).unique().collect();
        Self { key: whole, edges, words }
    }

    /// The character whose whole name it holds, the longest first, or else the only one with whom it shares a word.
    pub fn reads_as(&self, candidates: &[Candidate]) -> Option<CharacterId> {
        let named = candidates.iter().filter(|it| self.holds(it.key));
        match named.max_set_by_key(|it| (it.key.chars().count(), !it.is_retired))[..] {
            [only] => Some(only.id),
            [] => {
                let mut sharing = candidates.iter().filter(|it| !it.is_retired && self.shares_a_word(it));
                let first = sharing.next()?;
                if sharing.next().is_none() { Some(first.id) } else { None }
            }
            _ => None,
        }
    }

    /// The key of each whole name that it could begin with.
    pub fn beginnings(&self) -> Vec<String> {
        self.edges.iter().filter(|&&end| end > 0).dedup().map(|&end| self.key[..end].to_owned()).collect()
    }

    fn holds(&self, name: &str) -> bool {
        let is_at = |&start: &usize| self.key[start..].starts_with(name) && self.edges.contains(&(start + name.len()));
        !name.is_empty() && self.edges.iter().any(is_at)
    }

    /// Whether a telling word of this name is also one of a character's. The first test is the cheap one, and few names
    /// pass it.
    fn shares_a_word(&self, candidate: &Candidate) -> bool {
        self.words.iter().any(|word| candidate.key.contains(word))
            && scripts::words(candidate.name).into_iter().any(|word| self.words.contains(&key(word)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(names: &[&str], cases: &[(&str, Option<&str>)]) {
        let keys = names.iter().map(|name| key(name)).collect_vec();
        let candidate =
            |n: usize| Candidate { id: CharacterId(n as u32), name: names[n], key: &keys[n], is_retired: false };
        let candidates = (0..names.len()).map(candidate).collect_vec();
        for &(persona, wanted) in cases {
            let found = PersonaName::new(persona).reads_as(&candidates);
            assert_eq!(found.map(|id| names[id.0 as usize]), wanted, "{persona}");
        }
    }

    #[test]
    fn a_whole_name_is_found_anywhere_but_within_a_word_and_the_longest_wins() {
        check(
            &["Al", "Mira", "Sera", "Sera Lee", "セラ", "太郎", "Ян"],
            &[
                ("sera", Some("Sera")),
                ("Lady Sera🎂", Some("Sera")),
                ("S\u{200a}era\u{17b5}", Some("Sera")),
                ("[Guild] Sera Lee", Some("Sera Lee")),
                ("セラ姫", Some("セラ")),
                ("山田太郎", Some("太郎")),
                ("Alice", None),
                ("Mirabel", None),
                ("Mira\u{200b}bel", None),
                ("セラフィム", None),
                ("Январь", None),
                ("Mira & Sera", None),
            ],
        );
    }

    #[test]
    fn a_shared_word_counts_if_only_one_character_has_it_and_it_tells_something() {
        let sera = Some("Sera Brightwater");
        check(
            &["Sera Brightwater", "Odo the Red", "Red Jack", "Lady Vex von Arn", "ミラ・アルト"],
            &[
                ("Sera", sera),
                ("Lady Sera", sera),
                ("🌙 Sera | she/her", sera),
                ("Captain BRIGHTWATER", sera),
                ("ミラ姫", Some("ミラ・アルト")),
                ("Red", None),
                ("Bright", None),
                ("The Grey Lady", None),
                ("Baron von Stein", None),
            ],
        );
    }
}
