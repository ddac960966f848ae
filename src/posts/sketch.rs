//! Telling whether one text is another with a proxy's brackets taken off, when neither is kept.

use itertools::Itertools;

const BUCKETS: usize = 64;

/// How often each pair of neighbouring bytes occurs, with many pairs to a bucket. It lives only in memory.
#[derive(Clone, Copy, Debug)]
pub struct Sketch {
    counts: [u8; BUCKETS],
    length: usize,
}

impl Sketch {
    pub fn of(text: &str) -> Self {
        Self::of_bytes(text.bytes())
    }

    /// Tupperbox puts what a reply answers above the text, as a quote and a link.
    pub fn of_copy(text: &str) -> Self {
        let is_added = |line: &&str| line.starts_with('>') || line.contains("discord.com/channels/");
        Self::of_bytes(text.lines().skip_while(is_added).flat_map(str::bytes))
    }

    /// How many more bytes this text has than `part`. None if that cannot be a part of it.
    pub fn beyond(&self, part: &Self) -> Option<usize> {
        let may_hold = self.counts.iter().zip(&part.counts).all(|(whole, part)| whole >= part);
        self.length.checked_sub(part.length).filter(|_| may_hold)
    }

    fn of_bytes(bytes: impl Iterator<Item = u8>) -> Self {
        let mut sketch = Self { counts: [0; BUCKETS], length: 0 };
        for (first, second) in bytes.filter(|byte| !byte.is_ascii_whitespace()).tuple_windows() {
            let count = &mut sketch.counts[(usize::from(first) * 37 + usize::from(second)) % BUCKETS];
            *count = count.saturating_add(1);
            sketch.length += 1;
        }
        sketch
    }
}
