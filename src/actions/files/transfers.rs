//! `/export` and `/import`.

use itertools::Itertools;
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::actions::campaign::setup;
use crate::actions::character::life;
use crate::actions::{Caller, CampaignAccess, Failure, Recorded, Result, ServerAccess, in_background};
use crate::record::{Archive, Campaign, CampaignId, ChannelId, Event, InteractionId, Staff, UserId};
use crate::refusal::Refusal;
use crate::store::{Db, Progress, Store, StoredAction};
use crate::transfer;
use crate::transfer::{Contents, MAX_FILE, MAX_UNPACKED, Newcomers, Reading, export, roster};

pub struct Export {
    /// The campaigns in it.
    pub campaigns: Vec<String>,
    /// `json`, `json.gz` or `csv`.
    pub extension: &'static str,
    pub bytes: Vec<u8>,
}

/// What a file would bring in, and the offer that does it.
pub struct Preview {
    pub reading: Reading,
    pub offer: InteractionId,
}

pub enum Imported {
    Characters(Recorded),
    /// Each campaign, with how many characters and entries it has.
    Campaigns(Vec<(Campaign, usize, usize)>),
}

/// Whole files are worked on one at a time, which bounds the memory that they take and leaves a core for commands.
async fn turn_for_files() -> SemaphorePermit<'static> {
    static FILES: Semaphore = Semaphore::const_new(1);
    FILES.acquire().await.expect("the semaphore is never closed")
}

/// The campaigns that the caller runs, and their own characters in the others; or `only` one campaign.
pub async fn export_json(store: &Store, caller: Caller, only: Option<CampaignId>, most_bytes: usize) -> Result<Export> {
    let _turn = turn_for_files().await;
    let ServerAccess { mut db, caller } = ServerAccess::to_read_snapshot(store, caller).await?;
    let mut archives = Vec::new();
    for campaign in db.campaigns().await?.into_iter().filter(|campaign| only.is_none_or(|only| only == campaign.id)) {
        if caller.is_gm_of(&campaign) {
            archives.push(db.archive(campaign, &|_| ()).await?);
        } else if !db.characters_of(campaign.id, caller.user).await?.is_empty() {
            archives.push(db.archive(campaign, &|_| ()).await?.share_of(caller.user));
        }
    }
    drop(db);
    if archives.is_empty() && !caller.manages_server {
        return Err(Refusal::NothingToExport.into());
    }
    // Only what `/import` takes back is handed out.
    let most_bytes = most_bytes.min(MAX_FILE);
    in_background(move || {
        let campaigns = archives.iter().map(|archive| archive.campaign.name.clone()).collect();
        let json = export::write(archives).map_err(anyhow::Error::from)?;
        if json.len() <= most_bytes {
            return Ok(Export { campaigns, extension: "json", bytes: json });
        }
        let packed =
            (json.len() <= MAX_UNPACKED).then(|| transfer::gzip(&json)).transpose().map_err(anyhow::Error::from)?;
        let bytes = packed.filter(|bytes| bytes.len() <= most_bytes).ok_or(Refusal::ExportTooLarge(caller.guild))?;
        Ok(Export { campaigns, extension: "json.gz", bytes })
    })
    .await?
}

/// The roster of this channel's campaign, or the caller's own rows of it.
pub async fn export_csv(mut access: CampaignAccess) -> Result<Export> {
    let mut characters = access.db.everyone(access.campaign.id).await?;
    characters.retain(|character| character.is_present() && (access.is_gm() || access.owns(character)));
    if characters.is_empty() {
        return Err(if access.is_gm() { Refusal::NobodyYet } else { Refusal::NoCharacter { is_gm: false } }.into());
    }
    let bytes = roster::write(&access.campaign, &characters).map_err(anyhow::Error::from)?;
    Ok(Export { campaigns: vec![access.campaign.name], extension: "csv", bytes })
}

/// Reads a file, checks that the caller could import it now, and keeps it for the `Import` button.
pub async fn preview(store: &Store, caller: Caller, file: Vec<u8>, player: Option<UserId>) -> Result<Preview> {
    let target = match ServerAccess::to_read(store, caller.clone()).await?.campaign_here().await {
        Ok(access) => Some(access.campaign),
        Err(Failure::Refused(_)) => None,
        Err(other) => return Err(other),
    };
    let (mut reading, file) = read(file, target.clone()).await?;
    let mut server = ServerAccess::to_change(store, caller.clone()).await?;
    let (mut db, campaign) = match &mut reading.contents {
        Contents::Campaigns(archives) => {
            require_campaign_importer(&server.caller, player)?;
            require_room_for(&mut server.db, archives).await?;
            (server.db, None)
        }
        Contents::Characters(newcomers) => {
            let mut access = if let Some(target) = target {
                server.campaign_by_id(target.id).await?
            } else {
                server.campaign_here().await?
            };
            check_characters(&mut access, newcomers, player).await?;
            (access.db, Some(access.campaign.id))
        }
    };
    db.store_action(caller.interaction, campaign, caller.user, &StoredAction::Import { player }, Some(&file)).await?;
    db.commit().await?;
    Ok(Preview { reading, offer: caller.interaction })
}

/// A preview again, for its other pages.
pub async fn review(store: &Store, caller: Caller, campaign: CampaignId, offer: InteractionId) -> Result<Preview> {
    let (mut reading, player) = reread(store, &caller, Some(campaign), offer).await?;
    if let Contents::Characters(newcomers) = &mut reading.contents {
        check_characters(
            &mut ServerAccess::to_read(store, caller).await?.campaign_by_id(campaign).await?,
            newcomers,
            player,
        )
        .await?;
    }
    Ok(Preview { reading, offer })
}

/// The `Import` button. Everything is checked again, since the preview may be months old.
pub async fn import(
    store: &Store,
    caller: Caller,
    campaign: Option<CampaignId>,
    offer: InteractionId,
) -> Result<Imported> {
    // Whether the offer is still open is only asked after the check for a second delivery, which gets no answer.
    let reread = reread(store, &caller, campaign, offer).await;
    let mut server = ServerAccess::to_change(store, caller).await?;
    let (reading, player) = reread?;
    server.db.take_action(offer).await?.ok_or(Refusal::PreviewGone)?;
    match reading.contents {
        Contents::Characters(mut newcomers) => {
            let mut access = server.campaign_by_id(newcomers.campaign.id).await?;
            check_characters(&mut access, &mut newcomers, player).await?;
            Ok(Imported::Characters(life::admit(access, newcomers.characters, Event::Imported).await?))
        }
        Contents::Campaigns(archives) => {
            require_campaign_importer(&server.caller, player)?;
            let ServerAccess { mut db, caller } = server;
            let imported = add_campaigns(&mut db, archives, Some((caller.user, caller.channel)), &|_| ()).await?;
            db.commit().await?;
            Ok(Imported::Campaigns(imported))
        }
    }
}

/// Adds whole campaigns within an open transaction. Whoever imports them becomes their GM, and a lone campaign moves
/// into their channel, sessions and all, unless that belongs to another.
pub async fn add_campaigns(
    db: &mut Db,
    archives: Vec<Archive>,
    importer: Option<(UserId, ChannelId)>,
    progress: Progress<'_>,
) -> Result<Vec<(Campaign, usize, usize)>> {
    require_room_for(db, &archives).await?;
    let home = match importer {
        Some((_, channel)) if archives.len() == 1 && db.binding(channel).await?.is_none() => Some(channel),
        _ => None,
    };
    let mut imported = Vec::new();
    for mut archive in archives {
        archive.campaign.staff = Staff::of(importer.map(|(user, _)| user));
        // Sessions that ran side by side must not share a channel, where only the newest would get lines.
        let are_several = archive.sessions.iter().filter(|(session, _)| session.is_open()).count() > 1;
        for (session, _) in &mut archive.sessions {
            session.channel = home.filter(|_| !(are_several && session.is_open()));
        }
        db.add_archive(&mut archive, progress).await?;
        if let Some(channel) = home {
            db.bind_channel(channel, archive.campaign.id).await?;
        }
        imported.push(archive.size());
    }
    Ok(imported)
}

async fn read(file: Vec<u8>, target: Option<Campaign>) -> Result<(Reading, Vec<u8>)> {
    let _turn = turn_for_files().await;
    in_background(move || Ok((transfer::read_attachment(&file, target.as_ref()).map_err(Refusal::from)?, file))).await?
}

async fn reread(
    store: &Store,
    caller: &Caller,
    campaign: Option<CampaignId>,
    offer: InteractionId,
) -> Result<(Reading, Option<UserId>)> {
    let mut server = ServerAccess::to_read(store, caller.clone()).await?;
    let Some((StoredAction::Import { player }, file)) = server.db.offered_file(offer, caller.user).await? else {
        return Err(Refusal::PreviewGone.into());
    };
    let target = match campaign {
        Some(id) => Some(server.campaign_by_id(id).await?.campaign),
        None => {
            drop(server);
            None
        }
    };
    Ok((read(file, target).await?.0, player))
}

fn require_campaign_importer(caller: &Caller, player: Option<UserId>) -> Result<()> {
    if !caller.manages_server {
        return Err(Refusal::CampaignNeedsManager.into());
    }
    if player.is_some() {
        return Err(Refusal::PlayerForCampaign.into());
    }
    Ok(())
}

async fn require_room_for(db: &mut Db, archives: &[Archive]) -> Result<()> {
    setup::require_room(db, &archives.iter().map(|it| it.campaign.name.as_str()).collect_vec()).await
}

/// Also gives the newcomers their players. A sheet is the caller's by default, as in `/character create`, while a
/// GM's roster row with no player is nobody's.
async fn check_characters(
    access: &mut CampaignAccess,
    newcomers: &mut Newcomers,
    player: Option<UserId>,
) -> Result<()> {
    let (is_sheet, newcomers) = (newcomers.is_sheet, newcomers.characters.as_mut_slice());
    let (user, is_gm) = (access.caller.user, access.is_gm());
    for newcomer in newcomers.iter_mut() {
        newcomer.player = newcomer.player.or(player).or((is_sheet || !is_gm).then_some(user));
    }
    let is_own = matches!(newcomers, [only] if only.player == Some(user)) && player.is_none_or(|player| player == user);
    if !is_gm && !is_own {
        return Err(Refusal::OneOwnCharacter.into());
    }
    life::require_room(access, newcomers).await
}
