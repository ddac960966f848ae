//! A place in a typed roll. It reads plain lower-case characters, and quotes what was really typed.

use super::{MAX_NUMBER, NotationError};

pub(crate) type Result<T> = std::result::Result<T, NotationError>;

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    typed: &'a str,
    /// What is left of the [`plain`] text.
    pub rest: &'a str,
}

/// The text in the plain characters that are read. It has one for each character of `typed`, so that a place in one is
/// a place in the other. Unicode's own folding would not give that, and would read `d6²` as a d62.
pub(crate) fn plain(typed: &str) -> String {
    let mut after_kana = false;
    let fold = |typed: char| {
        let plain = match typed {
            '！'..='～' => char::from((u32::from(typed) - 0xFEE0) as u8),
            // A Japanese keyboard gives the long vowel mark for the minus key. In `モンスター1` it is a vowel.
            'ー' | 'ｰ' if !after_kana => '-',
            '−' | '‐'..='―' | '﹣' | '➖' => '-',
            '﹢' | '➕' => '+',
            '×' | '✕' | '✖' => '*',
            '÷' | '➗' => '/',
            '≧' => '≥',
            '≦' => '≤',
            '〜' => '~',
            _ if typed.is_whitespace() => ' ',
            _ => typed,
        };
        after_kana = matches!(plain, 'ぁ'..='ヿ' | 'ｦ'..='ﾟ');
        plain.to_ascii_lowercase()
    };
    typed.chars().map(fold).collect()
}

impl<'a> Reader<'a> {
    pub fn new(typed: &'a str, plain: &'a str) -> Self {
        Self { typed, rest: plain }
    }

    /// Takes `sign` if it is the very next thing.
    pub fn take(&mut self, sign: &str) -> bool {
        let Some(rest) = self.rest.strip_prefix(sign) else { return false };
        self.rest = rest;
        true
    }

    /// Takes the first of `signs` that comes next, after any spaces. With none of them it takes nothing, and nor does
    /// it take the start of a word after a space: the `d` of `1d20+2 dex`.
    pub fn take_any<T: Copy>(&mut self, signs: &[(&str, T)]) -> Option<T> {
        for &(sign, meaning) in signs {
            let mut ahead = self.past_spaces();
            let could_begin_a_word = self.at_space() && sign.ends_with(char::is_alphabetic);
            if ahead.take(sign) && !(could_begin_a_word && ahead.at_letter()) {
                *self = ahead;
                return Some(meaning);
            }
        }
        None
    }

    /// Takes one sign as [`Self::take_any`] would, and says whether it was there.
    pub fn take_spaced(&mut self, sign: &str) -> bool {
        self.take_any(&[(sign, ())]).is_some()
    }

    pub fn expect(&mut self, sign: &str) -> Result<()> {
        if self.take_spaced(sign) { Ok(()) } else { Err(self.malformed()) }
    }

    /// Takes the digits that come next. Too many saturate, so that the refusal names the limit that was passed.
    pub fn digits(&mut self) -> Option<u32> {
        let end = self.rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(self.rest.len());
        if end == 0 {
            return None;
        }
        let (digits, rest) = self.rest.split_at(end);
        self.rest = rest;
        const { assert!(u32::MAX as i64 > MAX_NUMBER) };
        Some(digits.parse().unwrap_or(u32::MAX))
    }

    pub fn past_spaces(self) -> Self {
        Self { rest: self.rest.trim_start(), ..self }
    }

    pub fn at_space(self) -> bool {
        self.rest.starts_with(' ')
    }

    pub fn at_letter(self) -> bool {
        self.rest.starts_with(char::is_alphabetic)
    }

    pub fn plain_until(self, end: Self) -> &'a str {
        &self.rest[..self.rest.len() - end.rest.len()]
    }

    /// What was typed from here to the end.
    pub fn typed_rest(self) -> String {
        self.typed_until(Self { rest: "", ..self })
    }

    /// What was typed from here to a later place.
    pub fn typed_until(self, end: Self) -> String {
        let place = |reader: Self| self.typed.chars().count() - reader.rest.chars().count();
        self.typed.chars().take(place(end)).skip(place(self)).collect::<String>().trim().to_owned()
    }

    /// The refusal for when what comes next is not what must.
    pub fn malformed(self) -> NotationError {
        let is_power = self.rest.strip_prefix('k').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let rest = self.typed_rest();
        if rest.is_empty() {
            NotationError::Unfinished
        } else if is_power {
            NotationError::PowerInSum(rest)
        } else {
            NotationError::Malformed(rest)
        }
    }
}
