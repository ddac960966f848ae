//! `/campaign check`.

use serenity::all::Permissions;

use super::announcements::remedy;
use super::markdown::{bold, listed, small};
use crate::actions::campaign::check::{Needs, Purpose};
use crate::actions::posting::PostAccess;
use crate::discord::buttons::View;
use crate::discord::checking::{Fault, Findings};
use crate::discord::reply::Reply;
use crate::text::{all_of, sentences, t};

/// What will not work, and how to mend it.
pub fn report(needs: &Needs, findings: &Findings, reading: PostAccess, page: u32) -> Reply {
    let mut lines = Vec::new();
    for (&(purpose, fault), channels) in &findings.channels {
        let channels = channels.iter().map(|channel| format!("<#{channel}>"));
        lines.extend(listed(channels, |channels| match fault {
            Fault::Lacks(bits) => t!(check_lacks, permissions = permissions(bits), channels),
            Fault::Deleted => t!(check_deleted, channels),
        }));
        lines.push(small(consequence(purpose)));
    }
    for (obstacle, levels) in &findings.roles {
        lines.push(t!(check_roles, levels = all_of(levels), remedy = remedy(*obstacle)));
    }
    if !findings.roles.is_empty() {
        lines.push(small(t!(roles_then)));
    }
    let nudges = needs.campaign.settings.posting.nudge_after_hours.is_some();
    match reading {
        PostAccess::Nothing if needs.has_rate() || nudges => lines.push(t!(check_posts_off)),
        PostAccess::Posts if needs.has_rate() => lines.push(t!(check_message_content)),
        _ => {}
    }
    if let Some(due) = needs.held_payday {
        lines.push(sentences([t!(pending_payday_held, when = format!("<t:{}:R>", due.0)), t!(check_payday)]));
    }

    let campaign = bold(&needs.campaign.name);
    if lines.is_empty() {
        return Reply::new(t!(check_all_well, campaign));
    }
    Reply::new(t!(check_heading, campaign)).of(needs.campaign.id).paged(lines, page, View::Check.pages())
}

fn consequence(purpose: Purpose) -> String {
    match purpose {
        Purpose::Rate => t!(check_for_rate),
        Purpose::Session => t!(check_for_session),
        Purpose::Log => t!(check_for_log),
        Purpose::News => t!(check_for_news),
    }
}

/// Names permissions as Discord's settings do.
fn permissions(bits: u64) -> String {
    let names = [
        (Permissions::VIEW_CHANNEL, t!(check_view_channel)),
        (Permissions::SEND_MESSAGES, t!(check_send_messages)),
        (Permissions::SEND_MESSAGES_IN_THREADS, t!(check_send_in_threads)),
        (Permissions::EMBED_LINKS, t!(check_embed_links)),
        (Permissions::READ_MESSAGE_HISTORY, t!(check_read_history)),
    ];
    all_of(names.iter().filter(|(permission, _)| bits & permission.bits() != 0).map(|(_, name)| bold(name)))
}
