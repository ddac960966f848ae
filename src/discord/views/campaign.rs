//! A campaign's overview, and its deletion.

use super::files;
use super::markdown::{arrow, bold, dotted, escape, listed, prose};
use crate::actions::campaign::settings::Lowered;
use crate::actions::campaign::setup::Overview;
use crate::actions::files::exports::Export;
use crate::discord::buttons::{Button, View};
use crate::discord::reply::Reply;
use crate::record::{Balance, Campaign, Currency, EntryNo, InteractionId, Setting, Settings, Staff};
use crate::refusal::Refusal;
use crate::text::{self, t, terms, word};

pub fn overview(Overview { campaign, channels, characters, sessions, others }: &Overview, page: u32) -> Reply {
    let mut lines = vec![dotted([escape(&terms::game(campaign)), t!(term_characters, count = characters)])];
    let Staff { creator, users, roles, managing_users, managing_roles } = &campaign.staff;
    let users =
        users.iter().map(|user| (format!("<@{user}>"), managing_users.contains(user) || *creator == Some(*user)));
    let roles = roles.iter().map(|role| (format!("<@&{role}>"), managing_roles.contains(role)));
    let (managers, gms): (Vec<_>, Vec<_>) = users.chain(roles).partition(|(_, manages)| *manages);
    let managers = managers.into_iter().map(|(who, _)| who).chain([t!(campaign_manage_server)]);
    lines.extend(listed(managers, |list| t!(campaign_managers, list)));
    lines.extend(listed(gms.into_iter().map(|(who, _)| who), |list| t!(campaign_gms, list)));
    if others.is_empty() && !campaign.keeps_to_its_channels {
        lines.push(t!(campaign_channels, list = t!(campaign_all_channels)));
    } else {
        lines.extend(listed(channels.iter().map(|it| format!("<#{it}>")), |list| t!(campaign_channels, list)));
    }
    lines.extend(settings(campaign));
    let currencies = campaign
        .currencies
        .iter()
        .map(|(name, it)| t!(aside, text = escape(&word(Balance::Currency(name.clone()))), aside = currency(it)));
    lines.extend(listed(currencies, |list| t!(campaign_currencies, list)));
    let roles =
        campaign.level_roles.iter().map(|(level, role)| t!(campaign_level_role, level, role = format!("<@&{role}>")));
    lines.extend(listed(roles, |list| t!(campaign_level_roles, list)));
    if let Some(channel) = campaign.news_channel {
        lines.push(t!(campaign_news_channel, channel = format!("<#{channel}>")));
    }
    if let Some(channel) = campaign.log_channel {
        lines.push(t!(campaign_log_channel, channel = format!("<#{channel}>")));
    }
    let sessions = sessions.iter().map(|session| escape(&prose(&word(session.name()))));
    lines.extend(listed(sessions, |list| t!(campaign_open_sessions, list)));
    lines.extend(listed(others.iter().map(|other| escape(&other.name)), |list| t!(campaign_others, list)));
    Reply::new(bold(&campaign.name)).of(campaign.id).paged(lines, page, View::Campaign.pages())
}

pub fn settings(campaign: &Campaign) -> impl Iterator<Item = String> {
    let value = |setting| escape(&terms::setting_value(&campaign.settings.get(setting)));
    let first = Settings::of(campaign.system);
    let is_seldom =
        |it: &Setting| Setting::SELDOM.contains(it) || (*it == Setting::StartingXp && !campaign.has_levels());
    let is_in_use = move |it: &Setting| !is_seldom(it) || campaign.settings.get(*it) != first.get(*it);
    Setting::of(campaign.system)
        .filter(is_in_use)
        .filter(|it| campaign.has_levels() || !matches!(it, Setting::Levels | Setting::LevelRoles))
        .filter(|&it| campaign.settings.game.has_effect(it))
        .map(move |setting| t!(campaign_setting, setting, value = value(setting)))
}

/// How a currency is paid and given, such as `7 a week, up to 20`.
pub fn currency(&Currency { weekly, cap, give, ref fills }: &Currency) -> String {
    let pay = match (weekly, cap) {
        (Some(weekly), Some(cap)) => t!(currency_weekly_to_cap, weekly, cap),
        (Some(weekly), None) => t!(currency_weekly, weekly),
        (None, Some(cap)) => t!(currency_only_cap, cap),
        (None, None) => t!(currency_by_award),
    };
    let terms = t!(currency_given, pay, give = terms::slug(give));
    let Some(filling) = fills else { return terms };
    let into = escape(&text::some_of(filling.into.iter().map(|(balance, amount)| terms::amount(balance, amount)), 4));
    t!(currency_fills, terms, at = filling.at, into)
}

/// The question before a setting that would lower someone's level.
pub fn would_lower(lowered: &[Lowered], offer: InteractionId) -> Reply {
    const NAMED: usize = 15;
    let lines = lowered.iter().take(NAMED).map(|it| dotted([bold(&it.name), arrow(t!(label_level), it.from, it.to)]));
    let mut reply = Reply::new(t!(levels_lower, count = lowered.len())).lines(lines);
    if lowered.len() > NAMED {
        reply.lines.push(t!(levels_lower_more, count = lowered.len() - NAMED));
    }
    reply.buttons([(t!(button_apply), Button::Stored(offer))])
}

/// The question before a campaign is deleted, with its export. One that is too large to hand over can still be deleted,
/// once its GM has been told so.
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
