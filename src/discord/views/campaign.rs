//! A campaign's overview, its deletion, and what keeps its roles from moving.

use std::collections::BTreeSet;

use super::{bold, escape, files, wrap};
use crate::actions::campaign::setup::Overview;
use crate::actions::files::transfers::Export;
use crate::actions::{Failure, Result};
use crate::discord::buttons::{Button, View};
use crate::discord::reply::Reply;
use crate::discord::roles::Obstacle;
use crate::record::{Campaign, EntryNo, Setting};
use crate::refusal::Refusal;
use crate::words::count;

pub fn overview(Overview { campaign, channels, characters, sessions, others }: &Overview, page: u32) -> Reply {
    let mut lines = vec![format!("{} · {}", campaign.system.name(), count(*characters, "character"))];
    let users = campaign.staff.users.iter().map(|user| format!("<@{user}>"));
    let roles = campaign.staff.roles.iter().map(|role| format!("<@&{role}>"));
    lines.extend(wrap("**GMs:** ", users.chain(roles).chain(["anyone with Manage Server".to_owned()]), ", "));
    if others.is_empty() {
        lines.push("**Channels:** all, as the server's only campaign".to_owned());
    } else {
        lines.extend(wrap("**Channels:** ", channels.iter().map(|channel| format!("<#{channel}>")), ", "));
    }
    lines.extend(settings(campaign));
    lines.extend(wrap(
        "**Level roles:** ",
        campaign.level_roles.iter().map(|(level, role)| format!("{level} <@&{role}>")),
        ", ",
    ));
    lines.extend(wrap("**Open sessions:** ", sessions.iter().map(|session| escape(&session.name())), ", "));
    lines.extend(wrap("**Other campaigns here:** ", others.iter().map(|other| escape(&other.name)), ", "));
    Reply::public(bold(&campaign.name)).of(campaign.id).paged(lines, page, View::Campaign.pages())
}

pub fn settings(campaign: &Campaign) -> impl Iterator<Item = String> {
    Setting::of(campaign.system).iter().map(|&it| format!("**{}:** {}", it.name(), campaign.settings.get(it)))
}

/// A campaign that is too large to hand over can still be deleted, once its GM has been told so.
pub fn confirm_deletion(campaign: &Campaign, newest: Option<EntryNo>, export: Result<Export>) -> Result<Reply> {
    let (file, copy) = match export {
        Ok(export) => {
            (Some(files::attachment(export)), "Save the attached export first: /import brings it back.".to_owned())
        }
        Err(Failure::Refused(why @ Refusal::ExportTooLarge(_))) => (None, format!("**There is no copy here.** {why}")),
        Err(other) => return Err(other),
    };
    let warning = "Its characters, sessions and history are erased. This cannot be undone.".to_owned();
    let reply =
        Reply::private(format!("Delete {} for good?", bold(&campaign.name))).of(campaign.id).lines([warning, copy]);
    Ok(Reply { file, ..reply.buttons([("Delete", Button::DeleteCampaign(newest))]) })
}

pub fn deleted(name: &str) -> Reply {
    Reply { must_arrive: true, ..Reply::public(format!("{} has been deleted.", bold(name))) }
}

/// In public, since the change may have been a player's and the remedy is a GM's.
pub fn role_obstacles(obstacles: &BTreeSet<Obstacle>) -> Reply {
    let remedy = |obstacle: &Obstacle| match obstacle {
        Obstacle::NoPermission => "Grant Guildscribe the **Manage Roles** permission.".to_owned(),
        Obstacle::Outranked(role) => format!("In Server Settings, Roles, drag Guildscribe's role above <@&{role}>."),
        Obstacle::Unclear(role) => {
            format!("Check that Guildscribe has **Manage Roles**, and that its role is above <@&{role}>.")
        }
        Obstacle::Deleted(_) => "A level role has been deleted. Set another with /campaign level-role.".to_owned(),
    };
    let heading = "The change stands, but a level role could not be updated. For a GM:".to_owned();
    let then = "Then set any level role again with /campaign level-role, and everyone's are put right.".to_owned();
    Reply::public(heading).lines(obstacles.iter().take(20).map(remedy).chain([then]))
}
