//! Naming people. Views write `<@id>`, which a phone shows as a raw id unless the reader's app has met that user.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Captures, Regex};
use serenity::all::{CommandDataResolved, Member, User};

use super::api::sending::CONTENT;
use super::reply::{DESCRIPTION, Reply};
use super::views::markdown::escape;
use crate::record::{GuildId, UserId};
use crate::store::{self, Names, Store};
use crate::words::length;

/// A mention that a view wrote. One that someone typed is marked or escaped, and does not match.
static MENTION: LazyLock<Regex> = LazyLock::new(|| Regex::new("<@([0-9]+)>").expect("the pattern is valid"));

/// The names of the caller, and of the users among a command's options.
pub fn seen_in(caller: &Member, options: Option<&CommandDataResolved>) -> Names {
    let named = |user: &User, nick: Option<&String>| {
        (UserId(user.id.into()), nick.map_or(user.display_name(), String::as_str).to_owned())
    };
    let others = options.into_iter().flat_map(|it| {
        it.users.values().map(|user| named(user, it.members.get(&user.id).and_then(|member| member.nick.as_ref())))
    });
    others.chain([named(&caller.user, caller.nick.as_ref())]).collect()
}

/// Puts names in place of mentions, as far as they are known and fit. The file is asked only for those not `seen`.
pub async fn name(reply: &mut Reply, store: &Store, guild: GuildId, seen: &Names) {
    let mentions = reply.lines.iter().chain([&reply.heading]).flat_map(|text| MENTION.captures_iter(text));
    let users = mentions.filter_map(|found| found[1].parse().ok()).filter(|it| !seen.contains_key(it)).collect_vec();
    let stored = stored_names(store, guild, &users).await.unwrap_or_else(|error| {
        tracing::warn!("Server {guild}: a message has mentions in place of names: {error}");
        Names::new()
    });
    let name_of = |user: UserId| seen.get(&user).or_else(|| stored.get(&user));
    for (texts, most) in [(&mut reply.lines[..], DESCRIPTION), (std::slice::from_mut(&mut reply.heading), CONTENT)] {
        let mut room = most.saturating_sub(texts.iter().map(|text| length(text) + 1).sum());
        let mut named = |found: &Captures| {
            let name = escape(&format!("@{}", name_of(found[1].parse().ok()?)?));
            room = (room + found[0].len()).checked_sub(length(&name))?;
            Some(name)
        };
        for text in texts.iter_mut().filter(|text| text.contains("<@")) {
            *text =
                MENTION.replace_all(text, |it: &Captures| named(it).unwrap_or_else(|| it[0].to_owned())).into_owned();
        }
    }
}

async fn stored_names(store: &Store, guild: GuildId, users: &[UserId]) -> store::Result<Names> {
    if users.is_empty() { Ok(Names::new()) } else { store.open(guild).await?.names(users).await }
}
