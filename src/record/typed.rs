//! Checking typed text on its way into the record.

use reqwest::Url;
use rules::names::key;
use rules::rulebook::is_reserved_for_currency;

use super::Invalid;
use crate::{limits, words};

/// A name that a character or a campaign may have.
pub fn checked_name(typed: &str) -> Result<String, Invalid> {
    let name = short_text(typed)?;
    match key(&name).as_str() {
        "all" => Err(Invalid::NamedAll),
        folded if folded.chars().all(|c| words::COMMAS.contains(&c)) => Err(Invalid::BlankName),
        _ => Ok(name),
    }
}

/// A name that a campaign's own currency may have.
pub fn checked_currency(typed: &str) -> Result<String, Invalid> {
    let name = checked_name(typed)?;
    if is_reserved_for_currency(&name) { Err(Invalid::ReservedCurrency(name)) } else { Ok(name) }
}

/// An https address that Discord takes for a link or a picture, as a browser would write it.
pub fn checked_address(typed: &str) -> Result<String, Invalid> {
    let is_plain = |url: &Url| {
        url.scheme() == "https"
            && url.username().is_empty()
            && url.password().is_none()
            && url.domain().is_some_and(is_public_domain)
            && url.as_str().len() <= limits::ADDRESS.into()
    };
    let typed = typed.trim();
    let url = Url::parse(typed).ok().filter(|url| is_plain(url) && !typed.contains(char::is_whitespace));
    url.map(String::from).ok_or_else(|| Invalid::Address(typed.to_owned()))
}

/// Whether a host is like `example.org`. Discord refuses a whole message for one address whose host is not.
fn is_public_domain(domain: &str) -> bool {
    let is_label = |label: &str| {
        (1..=63).contains(&label.len())
            && label.trim_matches('-') == label
            && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    domain.rsplit_once('.').is_some_and(|(_, top)| top.len() > 1) && domain.split('.').all(is_label)
}

/// Tidies a short name of anything, and refuses one that is blank or long.
pub(super) fn short_text(typed: &str) -> Result<String, Invalid> {
    let text = words::tidy(typed);
    if text.chars().count() > limits::NAME.into() {
        return Err(Invalid::NameTooLong(text));
    }
    if key(&text).is_empty() {
        return Err(Invalid::BlankName);
    }
    Ok(text)
}
