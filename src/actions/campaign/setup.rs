//! Creating a campaign, and setting where it applies.

use rules::names::key;

use super::settings::require_setting;
use crate::actions::ledger::queue_weekly;
use crate::actions::money::weekly;
use crate::actions::session::running::in_channel;
use crate::actions::{CampaignAccess, Detail, Recorded, Result, ServerAccess};
use crate::language::Language;
use crate::limits;
use crate::record::{Campaign, ChannelId, Event, GameSettings, ReadyGame, Session, Setting, checked_name};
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

/// What a campaign is created with, beside its name.
pub struct Founding {
    pub game: ReadyGame,
    /// One of the game's own settings, with its value.
    pub setting: Option<(Setting, &'static str)>,
    pub language: Language,
}

pub async fn create(
    mut server: ServerAccess,
    name: &str,
    Founding { game, setting, language }: Founding,
) -> Result<Recorded> {
    server.caller.require_manage_server()?;
    let mut campaign = game.campaign(checked_name(name)?, Some(server.caller.user));
    let system = campaign.system;
    campaign.settings.game = GameSettings::of_a_new_campaign(system);
    if let Some((setting, value)) = setting {
        require_setting(system, setting)?;
        campaign.settings.set(setting, value)?;
    }
    campaign.settings.language = language;
    if campaign.pays_weekly() {
        weekly::count_from(&mut campaign, server.caller.now);
    }
    require_room(&mut server.db, &[&campaign.name]).await?;
    let current = server.db.campaign_in(server.caller.channel, server.caller.parent).await?;
    server.db.add_campaign(&mut campaign).await?;
    queue_weekly(&mut server.db, &campaign, &server.caller.place().channels);
    let event = Event::CampaignCreated { name: campaign.name.clone(), system };
    let channel = server.caller.channel;
    take_over(server.with(campaign), channel, current, event).await
}

/// Refuses new campaigns that would double a name or pass the limit.
pub async fn require_room(db: &mut Db, names: &[&str]) -> Result<()> {
    let existing = db.campaigns().await?;
    if let Some(namesake) = existing.iter().find(|old| names.iter().any(|name| key(name) == key(&old.name))) {
        return Err(Refusal::CampaignNameTaken(namesake.name.clone()).into());
    }
    if existing.len() + names.len() > limits::CAMPAIGNS { Err(Refusal::TooManyCampaigns.into()) } else { Ok(()) }
}

/// Binds the caller's channel to the named campaign; or its `parent`, since nobody can type in a forum itself.
pub async fn bind(mut server: ServerAccess, name: &str, parent: bool) -> Result<Recorded> {
    let campaigns = server.db.campaigns().await?;
    let Some(campaign) = campaigns.iter().find(|campaign| key(&campaign.name) == key(name)) else {
        let candidates: Vec<_> = campaigns.into_iter().map(|campaign| campaign.name).collect();
        let unknown = |candidates| Refusal::UnknownCampaign { typed: name.to_owned(), candidates };
        return Err(if candidates.is_empty() { Refusal::NoCampaign } else { unknown(candidates) }.into());
    };
    let mut access = server.with(campaign.clone());
    access.require_gm()?;
    let channel = if parent { access.caller.parent.ok_or(Refusal::NoParent)? } else { access.caller.channel };
    let above = if parent { None } else { access.caller.parent };
    if access.db.binding(channel).await? == Some(campaign.id) {
        return Err(Refusal::AlreadySo.into());
    }
    let current = access.db.campaign_in(channel, above).await?.filter(|other| other.id != campaign.id);
    if let Some(other) = &current
        && !access.caller.manages_server
    {
        return Err(Refusal::ChannelTaken(other.name.clone()).into());
    }
    take_over(access, channel, current, Event::ChannelBound { channel }).await
}

/// Binds a channel, and says which campaign that displaces.
async fn take_over(
    mut access: CampaignAccess,
    channel: ChannelId,
    current: Option<Campaign>,
    event: Event,
) -> Result<Recorded> {
    let mut detail = Detail::None;
    if let Some(other) = current {
        let sessions = in_channel(&access.db.open_sessions(other.id).await?, Some(channel)).len();
        // A server's only campaign applies everywhere, without every channel being its own.
        if sessions > 0 || access.db.binding(channel).await?.is_some() {
            detail = Detail::Displaced { campaign: other.name, sessions };
        }
    }
    access.db.bind_channel(channel, access.campaign.id).await?;
    Ok(Recorded { detail, ..note(access, event).await? })
}

pub async fn overview(access: &mut CampaignAccess) -> Result<Overview> {
    let id = access.campaign.id;
    let mut others = access.db.campaigns().await?;
    others.retain(|other| other.id != id);
    Ok(Overview {
        campaign: access.campaign.clone(),
        channels: access.db.channels(id).await?,
        characters: access.db.head_count(id).await?,
        sessions: access.db.open_sessions(id).await?,
        others,
    })
}

/// Records an event that moves nothing.
pub async fn note(mut access: CampaignAccess, event: Event) -> Result<Recorded> {
    let draft = access.draft().await?;
    access.record(draft, event).await
}
