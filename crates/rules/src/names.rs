//! How typed names are compared.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

/// The form in which two names are equal if people would take them for the same: case, spacing, width, invisible
/// marks and the style of apostrophe make no difference.
///
/// ```
/// use guildscribe_rules::names::key;
///
/// assert_eq!(key("D’Arcy  the Bold"), key("ｄ'arcythe bold"));
/// assert_eq!(key("ｳｫﾙﾌ"), key("ウォルフ"));
/// assert_ne!(key("Rene"), key("René"));
/// ```
pub fn key(name: &str) -> String {
    if name.is_ascii() && !name.contains('`') {
        // The same result, without the Unicode tables, for the names that most commands are about.
        return name.chars().filter(char::is_ascii_graphic).map(|c| c.to_ascii_lowercase()).collect();
    }
    let apostrophe = |c| if matches!(c, '’' | '‘' | 'ʼ' | '`' | '´' | '′' | '｀') { '\'' } else { c };
    name.chars().map(apostrophe).nfkd().default_case_fold().nfkc().filter(|&c| !is_blank(c)).collect()
}

/// Whether a character leaves no mark: white space, controls, zero-width and direction marks, variation selectors.
fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || matches!(c, '\u{ad}' | '\u{1160}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{2800}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}
