//! Values in, replies out. Views decide the wording and nothing else.
//!
//! Whatever a user typed passes through [`escape`] or [`bold`] on its way in.

pub mod campaign;
mod changes;
pub mod deeds;
pub mod events;
pub mod files;
pub mod help;
pub mod history;
pub mod pending;
pub mod post;
pub mod rolls;
pub mod roster;
pub mod rules;
pub mod sheet;
pub mod shop;
pub mod steps;
pub mod tally;

use super::reply::Reply;
use crate::actions::Failure;
use crate::record::{Timestamp, UserId};
use crate::refusal::Refusal;
use crate::store::StoreError;
use crate::words::{length, shorten};

/// The longest line that [`wrap`] makes, so that any line fits on a page.
const LINE: usize = 900;

/// None where no answer is due.
pub fn failure(failure: &Failure) -> Option<Reply> {
    let cause = match failure {
        Failure::Refused(why) => return Some(refusal(why)),
        Failure::Redelivered => return None,
        Failure::Store(StoreError::Locked) => {
            return Some(Reply::private(
                "This server's record is busy, so nothing changed. Try again in a moment.".to_owned(),
            ));
        }
        Failure::Store(StoreError::Full) => "The bot's disk is full",
        Failure::Store(StoreError::Newer) => "This server's record is from a newer release of Guildscribe",
        Failure::Store(StoreError::Damaged(_)) => "This server's record is damaged",
        Failure::Store(StoreError::Other(_)) => "This server's record could not be read or written",
        Failure::Bug(_) => {
            let text = "Something went wrong inside Guildscribe. /history shows whether the change was made; tell \
                        whoever hosts the bot.";
            return Some(Reply::private(text.to_owned()));
        }
    };
    Some(Reply::private(format!("{cause}, so nothing changed. Please tell whoever hosts the bot.")))
}

fn refusal(refusal: &Refusal) -> Reply {
    let text = escape(&refusal.to_string());
    if length(&text) <= 2 * LINE {
        Reply::private(text)
    } else {
        Reply::private("Nothing changed.".to_owned()).lines([text])
    }
}

/// Text in which Discord finds no markdown, mention, emoji code or link.
fn escape(text: &str) -> String {
    /// A zero-width space, for what Discord lets no backslash undo.
    const BREAK: char = '\u{200b}';
    let mut escaped = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        let starts_with = |prefix: &str| rest.get(..prefix.len()).is_some_and(|it| it.eq_ignore_ascii_case(prefix));
        if matches!(c, '\\' | '*' | '_' | '~' | '`' | '|' | '[' | ']' | '<' | '>')
            || (escaped.is_empty() && matches!(c, '#' | '-'))
        {
            escaped.push('\\');
        }
        escaped.push(if c.is_control() { ' ' } else { c });
        let breaks = match c {
            '@' => starts_with("everyone") || starts_with("here") || escaped.ends_with("<@"),
            ':' => starts_with("//"),
            '.' => ["gg/", "com/", "new/", "gift/"].into_iter().any(starts_with),
            _ => false,
        };
        escaped.extend(breaks.then_some(BREAK));
    }
    escaped
}

fn bold(text: &str) -> String {
    format!("**{}**", escape(text))
}

/// Small grey text.
fn small(markdown: impl AsRef<str>) -> String {
    format!("-# {}", markdown.as_ref())
}

/// Shows the user's name, and pings nobody unless the reply lists them.
fn user(user: Option<UserId>, nobody: &str) -> String {
    user.map_or(nobody.to_owned(), |user| format!("<@{user}>"))
}

/// In the reader's own time zone and format.
fn date(at: Timestamp) -> String {
    format!("<t:{}:d>", at.0)
}

/// `lead`, then the items, on as many lines as they need. No items make no line.
fn wrap(lead: &str, items: impl IntoIterator<Item = String>, separator: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            None => lines.push(format!("{lead}{item}")),
            Some(line) if line.len() + separator.len() + item.len() <= LINE => line.extend([separator, &item]),
            Some(_) => lines.push(shorten(&item, 2 * LINE)),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::escape;

    #[test]
    fn typed_text_stays_text() {
        assert_eq!(escape("**a** _b_ ||c|| `d` [e](f)"), r"\*\*a\*\* \_b\_ \|\|c\|\| \`d\` \[e\](f)");
        assert_eq!(escape("# Title"), r"\# Title");
        assert_eq!(escape("@everyone <@1>"), "@\u{200b}everyone \\<@\u{200b}1\\>");
        assert_eq!(escape("https://x.example discord.gg/x"), "https:\u{200b}//x.example discord.\u{200b}gg/x");
        assert_eq!(escape("D'Arcy of Al-Qadim, ウォルフ #2"), "D'Arcy of Al-Qadim, ウォルフ #2");
    }
}
