//! Creating a campaign, and setting where it applies, who runs it and by which rules.

use std::collections::BTreeSet;

use rules::names::key;

use super::sessions::in_channel;
use super::{Desk, Detail, Recorded, Result, Visit};
use crate::limits;
use crate::record::{Campaign, ChannelId, Event, RoleId, Session, Setting, System, UserId, checked_name};
use crate::refusal::Refusal;
use crate::store::Db;

/// What `/campaign show` tells.
pub struct Overview {
    pub campaign: Campaign,
    pub channels: Vec<ChannelId>,
    pub characters: usize,
    pub sessions: Vec<Session>,
    pub others: Vec<Campaign>,
}

pub async fn create(mut visit: Visit, name: &str, system: System) -> Result<Recorded> {
    visit.caller.require_manager()?;
    let mut campaign = Campaign::new(checked_name(name)?, system, Some(visit.caller.user));
    require_room(&mut visit.db, &[&campaign.name]).await?;
    let current = visit.db.campaign_in(visit.caller.channel, visit.caller.parent).await?;
    visit.db.add_campaign(&mut campaign).await?;
    let event = Event::CampaignCreated { name: campaign.name.clone(), system };
    let channel = visit.caller.channel;
    take_over(visit.with(campaign), channel, current, event).await
}

/// Refuses new campaigns that would double a name or pass the limit.
pub(super) async fn require_room(db: &mut Db, names: &[&str]) -> Result<()> {
    let existing = db.campaigns().await?;
    if let Some(namesake) = existing.iter().find(|old| names.iter().any(|name| key(name) == key(&old.name))) {
        return Err(Refusal::CampaignNameTaken(namesake.name.clone()).into());
    }
    if existing.len() + names.len() > limits::CAMPAIGNS { Err(Refusal::TooManyCampaigns.into()) } else { Ok(()) }
}

/// Binds the caller's channel to the named campaign; or its `parent`, since nobody can type in a forum itself.
pub async fn bind(mut visit: Visit, name: &str, parent: bool) -> Result<Recorded> {
    let campaigns = visit.db.campaigns().await?;
    let Some(campaign) = campaigns.iter().find(|campaign| key(&campaign.name) == key(name)) else {
        let candidates: Vec<_> = campaigns.into_iter().map(|campaign| campaign.name).collect();
        let unknown = |candidates| Refusal::UnknownCampaign { typed: name.to_owned(), candidates };
        return Err(if candidates.is_empty() { Refusal::NoCampaign } else { unknown(candidates) }.into());
    };
    let mut desk = visit.with(campaign.clone());
    desk.require_gm()?;
    let (channel, above) = match parent {
        true => (desk.caller.parent.ok_or(Refusal::NoParent)?, None),
        false => (desk.caller.channel, desk.caller.parent),
    };
    if desk.db.binding(channel).await? == Some(campaign.id) {
        return Err(Refusal::AlreadySo.into());
    }
    let current = desk.db.campaign_in(channel, above).await?.filter(|other| other.id != campaign.id);
    if let Some(other) = current.as_ref().filter(|_| !desk.caller.manages_server) {
        return Err(Refusal::ChannelTaken(other.name.clone()).into());
    }
    take_over(desk, channel, current, Event::ChannelBound { channel }).await
}

/// Binds a channel, and says which campaign that displaces.
async fn take_over(mut desk: Desk, channel: ChannelId, current: Option<Campaign>, event: Event) -> Result<Recorded> {
    let mut detail = Detail::None;
    if let Some(other) = current {
        let sessions = in_channel(&desk.db.open_sessions(other.id).await?, Some(channel)).len();
        // A server's only campaign applies everywhere, without every channel being its own.
        if sessions > 0 || desk.db.binding(channel).await?.is_some() {
            detail = Detail::Displaced { campaign: other.name, sessions };
        }
    }
    desk.db.bind_channel(channel, desk.campaign.id).await?;
    Ok(Recorded { detail, ..note(desk, event).await? })
}

pub async fn name_gm(mut desk: Desk, user: Option<UserId>, role: Option<RoleId>, removed: bool) -> Result<Recorded> {
    if !desk.caller.manages_server && desk.campaign.staff.creator != Some(desk.caller.user) {
        return Err(Refusal::NeedsCreator.into());
    }
    if user.is_none() && role.is_none() {
        return Err(Refusal::NoGmNamed.into());
    }
    let staff = &mut desk.campaign.staff;
    if !(toggle(&mut staff.users, user, removed) | toggle(&mut staff.roles, role, removed)) {
        return Err(Refusal::AlreadySo.into());
    }
    if staff.users.len() + staff.roles.len() > limits::ROLES {
        return Err(Refusal::TooManyRoles.into());
    }
    // Otherwise a creator who was removed could name themselves again.
    staff.creator.take_if(|creator| removed && user == Some(*creator));
    desk.db.save_campaign(&desk.campaign).await?;
    note(desk, Event::GmChanged { user, role, removed }).await
}

/// Whether the set changed.
fn toggle<T: Ord>(set: &mut BTreeSet<T>, item: Option<T>, remove: bool) -> bool {
    item.is_some_and(|item| if remove { set.remove(&item) } else { set.insert(item) })
}

pub async fn set(mut desk: Desk, setting: Setting, value: &str) -> Result<Recorded> {
    desk.require_gm()?;
    let system = desk.campaign.system;
    if !Setting::of(system).contains(&setting) {
        return Err(Refusal::SettingOfOtherSystem { setting, system }.into());
    }
    let mut settings = desk.campaign.settings.clone();
    settings.set(setting, value)?;
    if settings == desk.campaign.settings {
        return Err(Refusal::AlreadySo.into());
    }
    let mut draft = desk.draft().await?;
    draft.change_settings(&desk.campaign.settings, settings);
    desk.record(draft, Event::SettingChanged).await
}

pub async fn overview(desk: &mut Desk) -> Result<Overview> {
    let id = desk.campaign.id;
    let mut others = desk.db.campaigns().await?;
    others.retain(|other| other.id != id);
    Ok(Overview {
        campaign: desk.campaign.clone(),
        channels: desk.db.channels(id).await?,
        characters: desk.db.head_count(id).await?,
        sessions: desk.db.open_sessions(id).await?,
        others,
    })
}

/// Records an event that moves nothing.
pub(super) async fn note(mut desk: Desk, event: Event) -> Result<Recorded> {
    let draft = desk.draft().await?;
    desk.record(draft, event).await
}
