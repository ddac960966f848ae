//! Mentions: how they are typed, how they are shown, and whom they ping.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::body::{AllowedMentions, MentionKind};
use super::directory::Directory;
use super::message::MessageRecord;

const LONGEST_NAME: usize = 32;

static MENTION: LazyLock<Regex> = LazyLock::new(|| Regex::new("<(@!?|@&|#)([0-9]+)>|@everyone|@here").expect("valid"));

enum Mention {
    User(u64),
    Role(u64),
    Channel(u64),
    Everyone,
}

impl Mention {
    fn read(found: &Captures) -> Option<Self> {
        let Some(sigil) = found.get(1) else { return Some(Self::Everyone) };
        let id = found[2].parse().ok()?;
        Some(match sigil.as_str() {
            "#" => Self::Channel(id),
            "@&" => Self::Role(id),
            _ => Self::User(id),
        })
    }
}

impl Directory {
    /// Turns each `@Name` of someone who is or was in the channel's guild into `<@id>`. The longest name wins.
    pub fn with_mentions(&self, channel: u64, typed: &str) -> String {
        let guild = self.guild_of(channel);
        let known = |name: &str| self.user_named(name).filter(|id| guild.is_none_or(|g| g.members.contains_key(id)));
        let mut pieces = typed.split('@');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let breaks = piece.char_indices().chain([(piece.len(), ' ')]).take(LONGEST_NAME + 1);
            let ends = breaks.filter(|(_, next)| !next.is_alphanumeric()).map(|(end, _)| end);
            let longest = ends.filter_map(|end| Some((known(&piece[..end])?, &piece[end..]))).last();
            text += &match longest {
                Some((id, rest)) if !text.ends_with(char::is_alphanumeric) => format!("<@{id}>{rest}"),
                _ => format!("@{piece}"),
            };
        }
        text
    }

    /// Turns mentions into the names that a reader in the channel sees. Unknown ids stay as they are.
    pub fn with_names(&self, channel: u64, text: &str) -> String {
        let name = |found: &Captures| match Mention::read(found)? {
            Mention::User(id) => Some(format!("@{}", self.users.get(&id)?.name)),
            Mention::Role(id) => Some(self.guild_of(channel)?.role(id)?.handle()),
            Mention::Channel(id) => Some(format!("#{}", self.live_channel(id)?.name)),
            Mention::Everyone => None,
        };
        MENTION.replace_all(text, |found: &Captures| name(found).unwrap_or_else(|| found[0].to_owned())).into_owned()
    }

    /// Whom a new message notifies. Only its content can ping, and a private one reaches only its reader.
    pub(super) fn pinged_by(&self, message: &MessageRecord, allowed: &AllowedMentions) -> BTreeSet<String> {
        let Some(guild) = self.guild_of(message.channel) else { return BTreeSet::new() };
        let pinged = |found: Captures| match Mention::read(&found)? {
            Mention::User(id) if allowed.allows_user(id) && (!message.private || message.invoker() == Some(id)) => {
                guild.member(id).map(|_| self.user_name(id).to_owned())
            }
            _ if message.private => None,
            Mention::Role(id) if allowed.allows_role(id) => Some(guild.role(id)?.handle()),
            Mention::Everyone if allowed.parse.contains(&MentionKind::Everyone) => Some(found[0].to_owned()),
            _ => None,
        };
        MENTION.captures_iter(&message.content).filter_map(pinged).collect()
    }
}
