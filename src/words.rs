//! Typed text as it is read and kept.

use itertools::Itertools;

/// What separates the items of a typed list, on English and Japanese keyboards.
pub const COMMAS: [char; 4] = [',', '，', '、', '､'];

/// In a suggestion's label, what stands between the value and the words that explain it.
pub const GLOSS: &str = " · ";

/// The value in a suggestion's label. Discord sometimes sends the label in place of the value.
pub fn without_gloss(typed: &str) -> &str {
    typed.rsplit_once(GLOSS).map_or(typed, |(value, _)| value)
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
    if text.contains(',') && !grouped {
        return None;
    }
    text.replace(',', "").parse().ok()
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
    fn shortening_splits_no_character() {
        assert_eq!(shorten("🐺🐺🐺", 6), "🐺🐺🐺");
        assert_eq!(shorten("🐺🐺🐺", 4), "🐺…");
    }
}
