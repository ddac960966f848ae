//! A campaign's overview, and its deletion.

use super::files;
use super::markdown::{bold, dotted, escape, listed, prose};
use crate::actions::campaign::setup::Overview;
use crate::actions::files::exports::Export;
use crate::discord::buttons::{Button, View};
use crate::discord::reply::Reply;

use crate::record::{Campaign, Currency, EntryNo, Setting, Settings};
use crate::refusal::Refusal;
use crate::text::{self, t, terms, word};

pub fn overview(Overview { campaign, channels, characters, sessions, others }: &Overview, page: u32) -> Reply {
    let mut lines = vec![dotted([word(campaign.system), t!(term_characters, count = characters)])];
    let users = campaign.staff.users.iter().map(|user| format!("<@{user}>"));
    let roles = campaign.staff.roles.iter().map(|role| format!("<@&{role}>"));
    lines.extend(listed(users.chain(roles).chain([t!(campaign_managers)]), |list| t!(campaign_gms, list)));
    if others.is_empty() {
        lines.push(t!(campaign_channels, list = t!(campaign_all_channels)));
    } else {
        lines.extend(listed(channels.iter().map(|it| format!("<#{it}>")), |list| t!(campaign_channels, list)));
    }
    lines.extend(settings(campaign));
    let currencies = campaign.currencies.iter().map(|(name, it)| t!(aside, text = escape(name), aside = currency(it)));
    lines.extend(listed(currencies, |list| t!(campaign_currencies, list)));
    let roles =
        campaign.level_roles.iter().map(|(level, role)| t!(campaign_level_role, level, role = format!("<@&{role}>")));
    lines.extend(listed(roles, |list| t!(campaign_level_roles, list)));
    lines.extend(campaign.log_channel.map(|it| t!(campaign_log_channel, channel = format!("<#{it}>"))));
    let sessions = sessions.iter().map(|session| escape(&prose(&word(session.name()))));
    lines.extend(listed(sessions, |list| t!(campaign_open_sessions, list)));
    lines.extend(listed(others.iter().map(|other| escape(&other.name)), |list| t!(campaign_others, list)));
    Reply::new(bold(&campaign.name)).of(campaign.id).paged(lines, page, View::Campaign.pages())
}

pub fn settings(campaign: &Campaign) -> impl Iterator<Item = String> {
    let value = |setting| escape(&terms::setting_value(&campaign.settings.get(setting)));
    let first = Settings::of(campaign.system);
    let is_in_use =
        move |it: &Setting| !Setting::ABOUT_POSTS.contains(it) || campaign.settings.get(*it) != first.get(*it);
    Setting::of(campaign.system)
        .filter(is_in_use)
        .map(move |setting| t!(campaign_setting, setting, value = value(setting)))
}

/// `7 a week, up to 20`.
pub fn currency(&Currency { weekly, cap }: &Currency) -> String {
    match (weekly, cap) {
        (Some(weekly), Some(cap)) => t!(currency_weekly_to_cap, weekly, cap),
        (Some(weekly), None) => t!(currency_weekly, weekly),
        (None, Some(cap)) => t!(currency_only_cap, cap),
        (None, None) => t!(currency_by_award),
    }
}

/// A campaign that is too large to hand over can still be deleted, once its GM has been told so.
pub fn confirm_deletion(campaign: &Campaign, newest: Option<EntryNo>, export: Result<Export, Refusal>) -> Reply {
    let (file, copy) = match export {
        Ok(export) => (Some(files::exports::attachment(export)), t!(delete_save_first)),
        Err(why) => (None, t!(delete_no_copy, why = escape(&text::refusal(&why)))),
    };
    let reply = Reply::new(t!(delete_heading, name = bold(&campaign.name))).of(campaign.id);
    let reply = reply.lines([t!(delete_campaign_warning), copy]);
    Reply { file, ..reply.buttons([(t!(button_delete), Button::DeleteCampaign(newest))]) }
}

pub fn deleted(name: &str) -> Reply {
    Reply::new(t!(delete_done, name = bold(name)))
}
