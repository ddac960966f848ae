//! Reading a typed list of totals.
//!
//! A lone comma or space may end a total (`0,300,900`) or set off its thousands (`0, 1,000`). So the text is cut in
//! each way that the writer might have meant, and is taken only if exactly one of them gives a rising list.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::{LevelsError, MAX_LEVELS, MAX_THRESHOLD};

/// The most words in one total: `1,000,000,000`.
const MAX_WORDS: usize = 4;

/// A text cut into one piece for each total.
type SplitText<'a> = Vec<&'a str>;

pub fn parse(text: &str) -> Result<Vec<i64>, LevelsError> {
    let text: String = text.nfkc().collect();
    let words = Words::of(&text);
    if words.spans.len() > MAX_LEVELS * MAX_WORDS {
        return Err(LevelsError::TooMany);
    }

    // Most people give each mark one job, which settles `0, 2,500, 5,000` although 0, 2, 500, 5000 rises too.
    let jobs: [&[&str]; 4] = [&[",", " "], &[","], &[" "], &[]];
    let steady = jobs.map(|thousands| words.cut(|gap, _| thousands.contains(&gap)));
    // Whoever reaches for semicolons does so to leave the other marks free for thousands.
    if text.contains(';')
        && let Ok(totals) = totals(&steady[0])
    {
        return Ok(totals);
    }
    if let Some(settled) = settle(&steady) {
        return settled;
    }
    // Well-formed thousands in a list that does not rise are a slip to report, not a hint to cut it differently.
    let has_thousands = |split: &&SplitText| {
        (2..words.spans.len()).contains(&split.len()) && split.iter().all(|piece| number(piece).is_some())
    };
    if let Some(split) = steady.iter().find(has_thousands) {
        return totals(split);
    }
    // One mark may do both jobs, as in `0,5,000,10,000`. Without a sign of that, `0,900,300` is not 0 and 900,300.
    if words.show_thousands()
        && let Some(settled) = settle(&words.rising_splits())
    {
        return settled;
    }
    totals(&words.cut(|gap, word| matches!(gap, "," | " ") && is_padded(word)))
}

/// The totals if one split is valid, the part in doubt if several are, and `None` if none is.
fn settle(splits: &[SplitText]) -> Option<Result<Vec<i64>, LevelsError>> {
    let mut valid = splits.iter().filter(|split| totals(split).is_ok());
    let first = valid.next()?;
    Some(match valid.flat_map(|other| first.iter().zip(other)).find(|(ours, theirs)| ours != theirs) {
        // Both pieces start at the same place, so the greater is the longer.
        Some((ours, theirs)) => Err(LevelsError::Ambiguous(ours.max(theirs).to_string())),
        None => totals(first),
    })
}

fn totals(split: &[&str]) -> Result<Vec<i64>, LevelsError> {
    let total = |&piece| number(piece).ok_or_else(|| LevelsError::NotANumber(piece.to_owned()));
    let totals = split.iter().map(total).collect::<Result<Vec<_>, _>>()?;
    if totals.iter().any(|&total| total > MAX_THRESHOLD) {
        return Err(LevelsError::TooLarge);
    }
    if let Some(&[before, after]) = totals.windows(2).find(|pair| pair[0] >= pair[1]) {
        return Err(LevelsError::NotRising { before, after });
    }
    match totals.len() {
        ..2 => Err(LevelsError::TooFew),
        2..=MAX_LEVELS => Ok(totals),
        _ => Err(LevelsError::TooMany),
    }
}

/// A whole number, or thousands such as `3k` and `2.5k`. What is too large for an `i64` saturates.
fn number(piece: &str) -> Option<i64> {
    let Some(thousands) = piece.strip_suffix(['k', 'K']).map(str::trim_end) else { return whole_number(piece) };
    // In `1,250k` the comma sets off thousands, and in `1.250k` and `1,5k` the mark begins a fraction.
    let is_fraction = |(whole, rest): &(&str, &str)| rest.len() < 3 || thousands[whole.len()..].starts_with('.');
    let (whole, fraction) = thousands.rsplit_once(['.', ',']).filter(is_fraction).unwrap_or((thousands, "0"));
    if !(1..=3).contains(&fraction.len()) || !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let units: i64 = format!("{fraction:0<3}").parse().ok()?;
    Some(whole_number(whole)?.saturating_mul(1_000).saturating_add(units))
}

/// Plain digits, or threes set off by one kind of mark.
fn whole_number(piece: &str) -> Option<i64> {
    let mark = piece.chars().find(|c| ",. '’_".contains(*c));
    let groups: Vec<&str> = piece.split(|c| Some(c) == mark).collect();
    let (lead, rest) = groups.split_first()?;
    let in_threes = rest.is_empty() || (lead.len() <= 3 && rest.iter().all(|group| group.len() == 3));
    let digits = groups.concat();
    let well_formed = in_threes && !lead.is_empty() && !is_padded(piece) && digits.bytes().all(|b| b.is_ascii_digit());
    if !well_formed {
        return None;
    }
    Some(digits.parse().unwrap_or(i64::MAX))
}

/// Whether a word starts like `000` or `050`. No total does: such a word is the tail of a longer one.
fn is_padded(word: &str) -> bool {
    word.len() > 1 && word.starts_with('0')
}

/// A text, and where its words lie between the commas, semicolons and white space.
struct Words<'a> {
    text: &'a str,
    spans: Vec<Range<usize>>,
}

impl<'a> Words<'a> {
    fn of(text: &'a str) -> Self {
        let separators = text.match_indices(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '、'));
        let mut spans = Vec::new();
        let mut start = 0;
        for (end, separator) in separators.chain([(text.len(), "")]) {
            if start < end {
                spans.push(start..end);
            }
            start = end + separator.len();
        }
        Self { text, spans }
    }

    /// Cuts before every word, except where `joins` says so of the gap and the word after it.
    fn cut(&self, joins: impl Fn(&str, &str) -> bool) -> SplitText<'a> {
        let runs = self.spans.chunk_by(|a, b| joins(&self.text[a.end..b.start], &self.text[b.clone()]));
        runs.map(|run| self.piece(run)).collect()
    }

    /// Whether the words could not be a rising list even by their looks: one is padded, or shorter than the last.
    fn show_thousands(&self) -> bool {
        self.spans.windows(2).any(|pair| {
            let word = &self.text[pair[1].clone()];
            (word.len() < pair[0].len() && !word.ends_with(['k', 'K'])) || is_padded(word)
        })
    }

    /// Ways to cut the text into rising numbers. Two are enough to show doubt, so no more than two are kept for
    /// each last piece, and the work stays small however many there are.
    fn rising_splits(&self) -> Vec<SplitText<'a>> {
        let mut up_to: Vec<Vec<SplitText>> = vec![vec![SplitText::new()]];
        for end in 1..=self.spans.len() {
            let mut splits = Vec::new();
            for (start, heads) in up_to.iter().enumerate().rev().take(MAX_WORDS) {
                let piece = self.piece(&self.spans[start..end]);
                let Some(total) = number(piece) else { continue };
                let below = heads.iter().filter(|head| head.last().and_then(|last| number(last)) < Some(total));
                splits.extend(below.take(2).map(|head| [head.as_slice(), &[piece]].concat()));
            }
            up_to.push(splits);
        }
        up_to.pop().unwrap_or_default()
    }

    /// The text from the first of some words to the last.
    fn piece(&self, run: &[Range<usize>]) -> &'a str {
        &self.text[run[0].start..run[run.len() - 1].end]
    }
}
