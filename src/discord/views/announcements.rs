//! What the bot says unasked: late announcements, the log channel's lines, and what it needs a GM for.

use super::entry::announcement;
use super::entry::headline::summary;
use super::markdown::{actor, bold, dotted, escape, link_to, small};
use crate::actions::ledger::Notices;
use crate::actions::{EntryContext, Recorded};
use crate::discord::buttons::Button;
use crate::discord::reply::Reply;
use crate::record::{Actor, Campaign, Cast, Entry, EntryNo, Event, GuildId, PostLink, UserId};
use crate::store::{Notice, RoleObstacle, SentMessage};
use crate::text::{sentences, some_of, t};
use crate::words::shorten;

/// The announcement of a change that no answer carried. `is_late` if one should have.
pub fn unasked(recorded: &Recorded, is_late: bool) -> Reply {
    let entry = &recorded.context.entry;
    let mut reply = announcement::fresh(recorded);
    if matches!(entry.event, Event::LogChannelSet { .. }) && entry.actor == Actor::Bot {
        reply.lines.insert(0, t!(log_given_up));
    }
    if is_late {
        reply.lines.push(small(t!(post_late, when = format!("<t:{}:R>", entry.at.0))));
    }
    reply
}

/// A message with the pings that an announcement could not carry. It begins with the entry's number.
pub fn pings(entry: EntryNo, announcement: &Reply) -> Option<Reply> {
    if announcement.pings.is_empty() {
        return None;
    }
    let heading = dotted([entry.to_string(), t!(post_is_for_you)]);
    Some(Reply { pings: announcement.pings.clone(), ..Reply::new(heading) })
}

/// An entry's line in the log channel, and the text that it begins with.
pub fn log_line(entry: &Entry, cast: &Cast, guild: GuildId, announcement: Option<SentMessage>) -> (Reply, String) {
    let number = format!("`{}`", entry.number);
    let mut items = vec![number.clone(), escape(&summary(entry, cast)), t!(announcement_by, who = actor(entry.actor))];
    if let Some(sent) = announcement {
        items.push(link_to(PostLink { server: guild, channel: sent.channel, message: sent.message }));
    }
    (Reply::new(dotted(items)), number)
}

pub fn log_begins(campaign: &Campaign, by: UserId) -> Reply {
    Reply::new(t!(log_begins, campaign = bold(&campaign.name), who = actor(Actor::User(by))))
}

pub fn imported(names: &[String]) -> Reply {
    Reply::new(t!(post_campaigns_imported, names = some_of(names.iter().map(|name| bold(name)), 10)))
}

pub fn gm_erased() -> Reply {
    Reply::new(t!(log_gm_erased, label = actor(Actor::Forgotten)))
}

/// Says why level roles cannot be given. It is public, since the change may have been a player's and the remedy is a
/// GM's.
pub fn role_obstacle(obstacle: RoleObstacle) -> Reply {
    Reply::new([t!(roles_heading), remedy(obstacle), t!(roles_then)].join("\n"))
}

/// Adds to a GM's `/pending` what the bot could not do, with a button for each change that it names.
pub fn with_notices(mut reply: Reply, Notices { unannounced, more_unannounced, others }: &Notices) -> Reply {
    let change = |EntryContext { entry, cast, .. }: &EntryContext| {
        t!(pending_unposted, entry = entry.number, summary = escape(&shorten(&summary(entry, cast), 80)))
    };
    let other = |notice: &Notice| match *notice {
        Notice::LogClosed(channel) => Some(t!(pending_log_closed, channel = format!("<#{channel}>"))),
        Notice::RoleObstacle(it) => Some(sentences([t!(pending_roles), remedy(it), t!(roles_then)])),
        Notice::Unannounced(_) => None,
    };
    let announce_here = |entry: EntryNo| (t!(button_post_here, entry), Button::AnnounceHere(entry));
    reply.lines.extend(unannounced.iter().map(change));
    if *more_unannounced > 0 {
        reply.lines.push(t!(pending_more_unposted, count = more_unannounced));
    }
    if !unannounced.is_empty() {
        reply.lines.push(small(t!(pending_unposted_why)));
    }
    reply
        .lines(others.iter().rev().filter_map(other).take(2))
        .buttons(unannounced.iter().map(|it| announce_here(it.entry.number)))
}

pub fn remedy(obstacle: RoleObstacle) -> String {
    match obstacle {
        RoleObstacle::NoPermission => t!(roles_no_permission),
        RoleObstacle::Outranked(role) => t!(roles_outranked, role = format!("<@&{role}>")),
        RoleObstacle::Unclear(role) => t!(roles_unclear, role = format!("<@&{role}>")),
        RoleObstacle::Deleted => t!(roles_deleted),
    }
}
