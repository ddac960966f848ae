//! Discord's markdown, and keeping typed text out of it.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::language::Language;
use crate::record::{Actor, GuildId, PostLink, Timestamp, UserId};
use crate::text::{Argument, Game, VERBATIM, playing, t, verbatim, word};
use crate::words::shorten;

/// The longest line that [`wrap`] makes, so that any line fits on a page.
pub const LINE: usize = 900;

tokio::task_local! {
    static SERVER: Option<GuildId>;
}

/// Runs a view for the readers of one server, about a campaign of one game, in one language.
pub fn within<T>(server: Option<GuildId>, game: Option<Game>, language: Language, view: impl FnOnce() -> T) -> T {
    SERVER.sync_scope(server, || playing(game, || language.speak(view)))
}

/// Text in which Discord finds no markdown, mention, emoji code or link, but for what is marked [`VERBATIM`].
pub fn escape(text: &str) -> String {
    /// A zero-width space, for what Discord lets no backslash undo.
    const BREAK: char = '\u{200b}';
    let mut escaped = String::with_capacity(text.len());
    let mut rest = text.chars();
    let mut in_code = false;
    while let Some(c) = rest.next() {
        if c == VERBATIM {
            let marked = rest.next();
            escaped.push(c);
            if let Some(marked) = marked {
                escaped.push(marked);
            }
            if marked == Some('`') {
                // Only what is sure to show as code: it is closed, and not empty.
                in_code = !in_code && rest.as_str().find(&format!("{VERBATIM}`")).is_some_and(|length| length > 0);
            }
            continue;
        }
        let starts_with =
            |prefix: &str| rest.as_str().get(..prefix.len()).is_some_and(|it| it.eq_ignore_ascii_case(prefix));
        let is_markup = matches!(c, '\\' | '*' | '_' | '~' | '`' | '|' | '[' | ']' | '<' | '>')
            || (escaped.is_empty() && matches!(c, '#' | '-'));
        // In code a backslash would show, and only a backtick means anything.
        if is_markup && !in_code {
            escaped.push('\\');
        }
        escaped.push(match c {
            '`' if in_code => '\'',
            c if c.is_control() => ' ',
            c => c,
        });
        let breaks = match c {
            '@' => starts_with("everyone") || starts_with("here") || escaped.ends_with("<@"),
            ':' => starts_with("//"),
            '.' => ["gg/", "com/", "new/", "gift/"].into_iter().any(starts_with),
            _ => false,
        };
        if breaks {
            escaped.push(BREAK);
        }
    }
    escaped
}

/// A reason or a title, still as plain text. Its channels, users, server emoji and links to this server's messages are
/// marked, and so show as such once it is escaped.
pub fn prose(typed: &str) -> String {
    static POINTER: LazyLock<Regex> = LazyLock::new(|| {
        let link =
            r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/channels/([0-9]+)(?:/[0-9]{1,20}){1,2}([-/?#.@\w]*)";
        let mention = r"<(?:#|@!?|a?:[0-9A-Za-z_]{2,32}:)[0-9]{1,20}>";
        Regex::new(&format!("(?-u){mention}|{link}")).expect("the pattern is valid")
    });
    if !typed.contains(['<', '/']) {
        return typed.to_owned();
    }
    let server = SERVER.try_get().ok().flatten();
    let marked = POINTER.replace_all(typed, |found: &Captures| {
        let is_ours = |id: regex::Match| server.is_some_and(|it| it.to_string() == id.as_str());
        let ends_there = found.get(2).is_none_or(|rest| rest.as_str().bytes().all(|it| b".?".contains(&it)));
        if !(found.get(1).is_none_or(is_ours) && ends_there) {
            return found[0].to_owned();
        }
        verbatim(&found[0])
    });
    marked.into_owned()
}

pub fn bold(text: &str) -> String {
    format!("**{}**", escape(text))
}

/// Makes a line small and grey.
pub fn small(markdown: impl AsRef<str>) -> String {
    format!("-# {}", markdown.as_ref())
}

/// Names a player, and pings nobody unless the reply lists them.
pub fn player(user: Option<UserId>) -> String {
    user.map_or_else(|| t!(term_nobody), |user| format!("<@{user}>"))
}

pub fn actor(actor: Actor) -> String {
    match actor {
        Actor::User(user) => player(Some(user)),
        Actor::Bot => t!(term_bot),
        Actor::Host => t!(term_host),
        Actor::Forgotten => t!(term_forgotten),
    }
}

/// A date, which Discord shows in the reader's own time zone and format.
pub fn date(at: Timestamp) -> String {
    format!("<t:{}:d>", at.0)
}

/// The address of a message, which Discord shows as the name of its channel.
pub fn link_to(PostLink { server, channel, message }: PostLink) -> String {
    format!("https://discord.com/channels/{server}/{channel}/{message}")
}

/// Joins short facts on one line, with dots between them.
pub fn dotted(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(" · ")
}

/// The items on as many lines as they need, of which `lead` words the first. No items make no line.
pub fn wrap(
    items: impl IntoIterator<Item = String>,
    separator: &str,
    lead: impl FnOnce(&str) -> String,
) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.len() + separator.len() + item.len() <= LINE => line.extend([separator, &item]),
            _ => lines.push(shorten(&item, 2 * LINE)),
        }
    }
    if let Some(first) = lines.first_mut() {
        *first = lead(first);
    }
    lines
}

/// The items with commas between them, on as many lines as they need. `lead` words the first, as in [`wrap`].
pub fn listed(items: impl IntoIterator<Item = String>, lead: impl FnOnce(&str) -> String) -> Vec<String> {
    let mut items = items.into_iter().peekable();
    if items.peek().is_none() { Vec::new() } else { wrap(items, &t!(list_separator), lead) }
}

/// A change as `what from → to`.
pub fn arrow(what: impl Argument, from: impl Argument, to: impl Argument) -> String {
    format!("{} {} → {}", word(what), word(from), word(to))
}

/// An [`arrow`] in bold, which sparkles if the number rose.
pub fn notable<T: Argument + PartialOrd>(what: String, from: T, to: T) -> String {
    format!("{}**{}**", if to > from { "✨ " } else { "" }, arrow(what, &from, &to))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::plain;

    #[test]
    fn typed_text_stays_text() {
        assert_eq!(escape("**a** _b_ ||c|| `d` [e](f)"), r"\*\*a\*\* \_b\_ \|\|c\|\| \`d\` \[e\](f)");
        assert_eq!(escape("# Title"), r"\# Title");
        assert_eq!(escape("@everyone <@1>"), "@\u{200b}everyone \\<@\u{200b}1\\>");
        assert_eq!(escape("https://x.example discord.gg/x"), "https:\u{200b}//x.example discord.\u{200b}gg/x");
        assert_eq!(escape("D'Arcy of Al-Qadim, ウォルフ #2"), "D'Arcy of Al-Qadim, ウォルフ #2");
    }

    #[test]
    fn text_in_a_messages_own_code_gets_no_backslash_and_cannot_end_it() {
        let shown = |text: &str| plain(&escape(&text.replace('´', &format!("{VERBATIM}`"))));
        assert_eq!(shown("´xp_total´ a_b"), r"`xp_total` a\_b");
        assert_eq!(shown("´a` **b**´"), "`a' **b**`");
        assert_eq!(shown("´cut *short*"), r"`cut \*short\*");
    }

    #[test]
    fn a_reason_points_only_into_its_own_server() {
        let shown = |typed: &str| within(Some(GuildId(7)), None, Language::default(), || plain(&escape(&prose(typed))));
        let ours = "<#1> <@2> <:big_cat:3> <a:spin:4> https://discord.com/channels/7/8/9, https://ptb.discord.com/channels/7/8.";
        assert_eq!(shown(ours), ours);
        for other in ["<@&5>", "https://discord.com/channels/70/8/9", "https://discord.com/channels/7/8/9/../../x"] {
            assert_eq!(shown(other), escape(other));
        }
    }
}
