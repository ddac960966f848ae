//! Telling how many words two messages share, when the text of neither is kept.

use std::cmp::Ordering;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use rules::scripts::{self, Letter};

use super::measuring::play;

/// A short hash of each word, sorted. In a script without spaces, each pair of letters is a word. It lives only in
/// memory.
#[derive(Clone, Debug)]
pub struct Sketch(Arc<[u16]>);

impl Sketch {
    /// Takes every word of a person's message, since a proxy's brackets can make play look like a command or a quote.
    pub fn of_original(text: &str) -> Self {
        Self::of([text])
    }

    /// Takes only the play of a copy, if it has any. A proxy adds quotes, and rewrites links, mentions and emoji.
    pub fn of_copy(text: &str) -> Self {
        let sketch = Self::of(play(text));
        if sketch.words() > 0 { sketch } else { Self::of([text]) }
    }

    pub fn words(&self) -> usize {
        self.0.len()
    }

    /// How many words are in both.
    pub fn shared_with(&self, other: &Self) -> usize {
        let mut shared = 0;
        let mut own = &self.0[..];
        let mut others = &other.0[..];
        while let (Some(one), Some(another)) = (own.first(), others.first()) {
            match one.cmp(another) {
                Ordering::Less => own = &own[1..],
                Ordering::Greater => others = &others[1..],
                Ordering::Equal => {
                    shared += 1;
                    own = &own[1..];
                    others = &others[1..];
                }
            }
        }
        shared
    }

    fn of<'a>(passages: impl IntoIterator<Item = &'a str>) -> Self {
        let mut hashes = Vec::new();
        let mut letters = Vec::new();
        for word in passages.into_iter().flat_map(scripts::words) {
            letters.clear();
            letters.extend(word.chars());
            let has_spaces = Letter::of(letters[0]).is_some_and(Letter::has_spaces);
            let size = if has_spaces { letters.len() } else { letters.len().min(2) };
            hashes.extend(letters.windows(size).map(short_hash));
        }
        hashes.sort_unstable();
        Self(hashes.into())
    }
}

fn short_hash(letters: &[char]) -> u16 {
    let mut hasher = DefaultHasher::new();
    letters.hash(&mut hasher);
    hasher.finish() as u16
}
