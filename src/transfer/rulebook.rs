//! Telling a rulebook from the other files, and getting its text.

use std::sync::LazyLock;

use regex::Regex;
use rules::rulebook::MAX_BYTES;

use crate::refusal::Refusal;

/// How much of a file is looked at for its first key or heading.
const START: usize = 4096;

pub fn has_rulebooks_name(file_name: &str) -> bool {
    file_name.to_lowercase().contains(".toml")
}

/// Whether a file is named as TOML is, or begins as TOML does after any comments and the fence of a code block.
/// Excel's `sep=;` does not.
pub fn is_rulebook(file_name: &str, bytes: &[u8]) -> bool {
    static TOML: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(\s*(#|```)[^\n]*\n)*\s*([a-z][a-z_-]*(\.[^,;\n=]+|[^\S\n]*)= *[^;,|\s]|\[\[?[a-z]+[.\]])")
            .expect("the pattern is valid")
    });
    has_rulebooks_name(file_name) || TOML.is_match(&encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(START)]).0)
}

pub fn text_of(bytes: &[u8]) -> Result<String, Refusal> {
    if bytes.len() > MAX_BYTES {
        return Err(Refusal::RulebookTooLarge);
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        return Err(Refusal::RulebookNotText);
    }
    // A failed upload would otherwise read as rules that take all the old ones away.
    if text.trim().is_empty() {
        return Err(super::Unreadable::Empty.into());
    }
    Ok(text.into_owned())
}
