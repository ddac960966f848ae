//! `/waiting`, and the nudge.

use crate::actions::Caller;
use crate::actions::posting::turns::{Member, Turn};
use crate::discord::buttons::View;
use crate::discord::reply::Reply;
use crate::discord::views::markdown::{bold, date, dotted, escape, link_to, prose, small};
use crate::record::{CharacterId, GuildId, MessageId, PostLink, Timestamp};
use crate::text::{t, word};

pub fn waiting(turn: &Turn, caller: &Caller, page: u32) -> Reply {
    let Turn { session, gm_post, gm_back_at, last_answer, members } = turn;
    let name = escape(&prose(&word(session.name())));
    let is_gms_turn = members.iter().all(|it| it.waited_for_since.is_none());
    let away = |back_at: Timestamp| t!(waiting_away, date = date(back_at));
    let line = |Member { character, waited_for_since, back_at, .. }: &Member| {
        let mut facts = Vec::new();
        if let Some(since) = *waited_for_since {
            facts.push(span(since, caller.now));
        }
        if let Some(back_at) = *back_at {
            facts.push(away(back_at));
        }
        if facts.is_empty() { None } else { Some(dotted([bold(&character.name), dotted(facts)])) }
    };
    let mut lines = Vec::new();
    if is_gms_turn {
        if let Some(post) = last_answer {
            lines.push(t!(waiting_all_posted, span = span(post.time(), caller.now)));
        }
        if gm_post.is_none() {
            lines.push(t!(waiting_no_gm_post));
        }
    }
    lines.extend(members.iter().filter_map(line));
    if let Some(back_at) = *gm_back_at {
        lines.push(dotted([t!(waiting_the_gm), away(back_at)]));
    }
    if let Some(link) = link(turn, caller.guild) {
        lines.push(small(t!(waiting_gm_post, link)));
    }
    let heading = if is_gms_turn { t!(waiting_for_gm, session = name) } else { t!(waiting_for_party, session = name) };
    Reply::new(heading).paged(lines, page, View::Waiting(session.id).pages())
}

/// Pings the players of those characters who have not answered a GM's post. It is None if there are none.
pub fn nudge(turn: &Turn, guild: GuildId, gm_post: MessageId, characters: &[CharacterId]) -> Option<Reply> {
    let is_late =
        |it: &&Member| characters.contains(&it.character.id) && it.waited_for_since.is_some() && it.back_at.is_none();
    let pings: Vec<_> = turn.members.iter().filter(is_late).map(|member| member.player).collect();
    if turn.gm_post != Some(gm_post) || pings.is_empty() {
        return None;
    }
    let link = link(turn, guild)?;
    Some(Reply { pings, ..Reply::new(t!(waiting_nudge, link)) })
}

fn link(turn: &Turn, server: GuildId) -> Option<String> {
    Some(link_to(PostLink { server, channel: turn.session.channel?, message: turn.gm_post? }))
}

/// The time between two moments, in the largest unit that there are two of.
fn span(from: Timestamp, to: Timestamp) -> String {
    match (to.0 - from.0).max(0) / 60 {
        minutes @ ..120 => t!(waiting_minutes, minutes),
        minutes @ ..2880 => t!(waiting_hours, hours = minutes / 60),
        minutes => t!(waiting_days, days = minutes / 1440),
    }
}
