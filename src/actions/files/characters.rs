//! `/import` of characters, and the roster that `/export` gives.

use itertools::Itertools;

use super::Turn;
use super::exports::{Export, Kind};
use crate::actions::character::life;
use crate::actions::{Caller, CampaignAccess, Recorded, Result, ServerAccess};
use crate::record::{Campaign, CampaignId, Event, InteractionId, UserId};
use crate::refusal::Refusal;
use crate::store::{Store, StoredAction};
use crate::transfer::export::{self, Exported, Share};
use crate::transfer::{self, Contents, Newcomers, Reading, roster};

/// What a file would bring in, and the offer that does it.
pub struct Preview {
    pub reading: Reading,
    pub offer: InteractionId,
}

/// The roster of this channel's campaign, or the caller's own rows of it.
pub async fn export_csv(mut access: CampaignAccess) -> Result<Export> {
    let mut characters = access.db.everyone(access.campaign.id).await?;
    characters.retain(|character| character.is_present() && (access.is_gm() || access.owns(character)));
    if characters.is_empty() {
        return Err(if access.is_gm() { Refusal::NobodyYet } else { Refusal::NoCharacter { is_gm: false } }.into());
    }
    let bytes = roster::write(&access.campaign, &characters).map_err(anyhow::Error::from)?;
    Ok(Export { campaigns: vec![access.campaign.name], kind: Kind::Roster, is_gzipped: false, bytes })
}

/// Reads a file, unless it was a player's export and so is read already, and keeps it for the `Import` button.
pub async fn preview(
    store: &Store,
    turn: &Turn,
    caller: Caller,
    target: Option<Campaign>,
    file: Vec<u8>,
    share: Option<Share>,
    player: Option<UserId>,
) -> Result<Preview> {
    let campaign = target.as_ref().map(|it| it.id);
    let (mut reading, file) = turn.run(move || Ok((read(&file, share, target.as_ref())?, file))).await?;
    let server = ServerAccess::to_change(store, caller.clone()).await?;
    let mut access =
        if let Some(id) = campaign { server.campaign_by_id(id).await? } else { server.campaign_here().await? };
    let Contents::Characters(newcomers) = &mut reading.contents;
    check_characters(&mut access, newcomers, player).await?;
    let (names, action) =
        (newcomers.characters.iter().map(|it| it.name.as_str()).collect_vec(), StoredAction::Import { player });
    access.db.store_preview(caller.interaction, Some(access.campaign.id), caller.user, &action, file, &names).await?;
    access.db.commit().await?;
    Ok(Preview { reading, offer: caller.interaction })
}

/// A preview again, for its other pages.
pub async fn review(store: &Store, caller: Caller, campaign: CampaignId, offer: InteractionId) -> Result<Preview> {
    let (mut reading, player) = reread(store, &caller, campaign, offer).await?;
    let Contents::Characters(newcomers) = &mut reading.contents;
    check_characters(
        &mut ServerAccess::to_read(store, caller).await?.campaign_by_id(campaign).await?,
        newcomers,
        player,
    )
    .await?;
    Ok(Preview { reading, offer })
}

/// The `Import` button. Everything is checked again, since the preview may be months old.
pub async fn import(store: &Store, caller: Caller, campaign: CampaignId, offer: InteractionId) -> Result<Recorded> {
    // Whether the offer is still open is only asked after the check for a second delivery, which gets no answer.
    let reread = reread(store, &caller, campaign, offer).await;
    let mut access = ServerAccess::to_change(store, caller).await?.campaign_by_id(campaign).await?;
    let (Reading { contents: Contents::Characters(mut newcomers), .. }, player) = reread?;
    access.db.take_action(offer).await?.ok_or(Refusal::PreviewGone)?;
    check_characters(&mut access, &mut newcomers, player).await?;
    life::admit(access, newcomers.characters, Event::Imported).await
}

fn read(file: &[u8], share: Option<Share>, target: Option<&Campaign>) -> Result<Reading> {
    let Some(Share { campaign, characters, notes }) = share else {
        return Ok(transfer::read_attachment(file, target)?);
    };
    let contents = Contents::Characters(Box::new(Newcomers { campaign, characters, is_sheet: false }));
    Ok(Reading { contents, notes: notes.iter().map(crate::text::export_note).collect() })
}

async fn reread(
    store: &Store,
    caller: &Caller,
    campaign: CampaignId,
    offer: InteractionId,
) -> Result<(Reading, Option<UserId>)> {
    let turn = Turn::take(caller).await;
    let CampaignAccess { mut db, campaign, .. } =
        ServerAccess::to_read(store, caller.clone()).await?.campaign_by_id(campaign).await?;
    let Some((StoredAction::Import { player }, file)) = db.preview(offer, caller.user).await? else {
        return Err(Refusal::PreviewGone.into());
    };
    drop(db);
    let work = move || match export::read(&file, Some(&campaign))? {
        Some(Exported::Share(share)) => read(&file, Some(share), Some(&campaign)),
        _ => read(&file, None, Some(&campaign)),
    };
    Ok((turn.run(work).await?, player))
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
