//! `/import` of characters, and the roster that `/export` gives.

use std::sync::Arc;

use itertools::Itertools;
use rules::names::key;

use super::Turn;
use super::exports::{Export, Kind};
use super::updates::{self, Asked};
use crate::actions::character::life;
use crate::actions::{Caller, CampaignAccess, Recorded, Result, ServerAccess, in_background};
use crate::record::{Campaign, CampaignId, Described, Event, InteractionId, UserId};
use crate::refusal::Refusal;
use crate::store::{Store, StoredAction};
use crate::transfer::export::{self, Exported, Share};
use crate::transfer::{self, Importer, Plan, Problems, Reading, roster};

/// What a file would do now, and the offer that does it.
pub struct Preview {
    pub campaign: Campaign,
    pub offer: InteractionId,
    pub reading: Arc<Reading>,
    pub plan: std::result::Result<Plan, Problems>,
    pub is_gm: bool,
}

/// What comes of a press under a preview.
pub enum Pressed {
    Done(Recorded),
    Asked(Asked),
    /// The campaign is no longer as the preview showed it, so nothing was done.
    Outdated(Preview),
}

/// The roster of this channel's campaign, or the caller's own rows of it.
pub async fn export_csv(mut access: CampaignAccess) -> Result<Export> {
    let (id, is_gm) = (access.campaign.id, access.is_gm());
    let characters = if is_gm {
        access.db.present_characters(id).await?
    } else {
        access.db.characters_of(id, access.caller.user).await?
    };
    if characters.is_empty() {
        return Err(if is_gm { Refusal::NobodyYet } else { Refusal::NoCharacter { is_gm } }.into());
    }
    let played = access.db.last_played(id, &characters.iter().map(|it| it.id).collect_vec()).await?;
    let CampaignAccess { db, campaign, .. } = access;
    drop(db);
    in_background(move || {
        let days = played.into_iter().map(|at| at.map(|at| campaign.settings.date_at(at)));
        let bytes =
            roster::write(&campaign, &characters.into_iter().zip(days).collect_vec()).map_err(anyhow::Error::from)?;
        Ok(Export { campaigns: vec![campaign.name], kind: Kind::Roster, is_gzipped: false, bytes })
    })
    .await?
}

/// Reads a file, unless it was a player's export and so is read already, and keeps what was read for the buttons.
pub async fn preview(
    store: &Store,
    turn: &Turn,
    caller: Caller,
    target: Option<Campaign>,
    file: Vec<u8>,
    share: Option<Share>,
    player: Option<UserId>,
) -> Result<Preview> {
    let (campaign, is_packed) = (target.as_ref().map(|it| it.id), transfer::is_packed(&file));
    let work = move || {
        let reading = read(&file, share, target.as_ref())?;
        Ok((serde_json::to_vec(&reading).map_err(anyhow::Error::from)?, reading))
    };
    let (bytes, reading) = if is_packed { turn.unpack(work).await? } else { turn.run(work).await? };
    let server = ServerAccess::to_change(store, caller.clone()).await?;
    let mut access =
        if let Some(id) = campaign { server.campaign_by_id(id).await? } else { server.campaign_here().await? };
    let preview = plan(&mut access, caller.interaction, reading, player).await?;
    // A row may mean a character who has been given a number.
    let known = preview.plan.iter().flat_map(|plan| &plan.known).map(|(old, _)| old.name.as_str());
    let names = preview.reading.characters.iter().map(Described::name).chain(known).unique().collect_vec();
    let action = StoredAction::Read { player };
    access.db.store_preview(caller.interaction, Some(access.campaign.id), caller.user, &action, bytes, &names).await?;
    access.db.commit().await?;
    Ok(preview)
}

/// A preview again, for its other pages.
pub async fn review(store: &Store, caller: Caller, campaign: CampaignId, offer: InteractionId) -> Result<Preview> {
    let (reading, player) = recall(store, &caller, campaign, offer).await?;
    plan(&mut ServerAccess::to_read(store, caller).await?.campaign_by_id(campaign).await?, offer, reading, player).await
}

/// The `Import` button, or `Update` with the digest of the plan that was `shown`. Everything is worked out again, since
/// the preview may be months old.
pub async fn press(
    store: &Store,
    caller: Caller,
    campaign: CampaignId,
    offer: InteractionId,
    shown: Option<i64>,
) -> Result<Pressed> {
    // Whether the offer is still open is only asked after the check for a second delivery, which gets no answer.
    let recalled = recall(store, &caller, campaign, offer).await;
    let mut access = ServerAccess::to_change(store, caller).await?.campaign_by_id(campaign).await?;
    let (reading, player) = recalled?;
    access.db.take_action(offer).await?.ok_or(Refusal::PreviewGone)?;
    let is_as_shown = |plan: &Plan| shown.map_or(plan.known.is_empty(), |shown| shown == plan.digest);
    let (plan, reading) = match plan(&mut access, offer, reading, player).await? {
        Preview { plan: Ok(plan), reading, .. } if is_as_shown(&plan) => (plan, reading),
        outdated => return Ok(Pressed::Outdated(outdated)),
    };
    Ok(match (plan.known.as_slice(), reading.characters.as_slice()) {
        ([], _) => Pressed::Done(life::admit(access, plan.new, Event::Imported).await?),
        ([(old, _)], [described]) if !access.is_gm_for(old) => {
            Pressed::Asked(updates::ask(access, old, described).await?)
        }
        _ => Pressed::Done(updates::update(access, plan).await?),
    })
}

fn read(file: &[u8], share: Option<Share>, target: Option<&Campaign>) -> Result<Reading> {
    Ok(match share {
        Some(Share { characters, notes, .. }) => Reading::of_export(characters, notes),
        None => transfer::read(file, target)?.1,
    })
}

/// What a preview read, and the `player` that came with it.
async fn recall(
    store: &Store,
    caller: &Caller,
    campaign: CampaignId,
    offer: InteractionId,
) -> Result<(Reading, Option<UserId>)> {
    let turn = Turn::take(caller).await;
    let CampaignAccess { mut db, campaign, .. } =
        ServerAccess::to_read(store, caller.clone()).await?.campaign_by_id(campaign).await?;
    let (action, bytes) = db.preview(offer, caller.user).await?.ok_or(Refusal::PreviewGone)?;
    drop(db);
    let work = move || match action {
        StoredAction::Read { player } => Ok((serde_json::from_slice(&bytes).or(Err(Refusal::PreviewGone))?, player)),
        // Format 1 kept the file itself.
        StoredAction::Import { player } => match export::read(&bytes, Some(&campaign))? {
            Some(Exported::Share(share)) => Ok((read(&bytes, Some(share), Some(&campaign))?, player)),
            _ => Ok((read(&bytes, None, Some(&campaign))?, player)),
        },
        _ => Err(Refusal::PreviewGone.into()),
    };
    turn.run(work).await
}

/// Works out what the file would do, and refuses what the caller may not do or the campaign has no room for.
async fn plan(
    access: &mut CampaignAccess,
    offer: InteractionId,
    reading: Reading,
    player: Option<UserId>,
) -> Result<Preview> {
    let (user, is_gm, reading) = (access.caller.user, access.is_gm(), Arc::new(reading));
    if !is_gm && (reading.is_of_several() || player.is_some_and(|player| player != user)) {
        return Err(Refusal::OneOwnCharacter.into());
    }
    let present = if reading.names_repeat && is_gm {
        access.db.present_characters(access.campaign.id).await?
    } else {
        let names = reading.characters.iter().map(|it| key(it.name())).collect_vec();
        access.db.characters_named(access.campaign.id, &names).await?
    };
    // A GM who is no manager sends in their own character's sheet as any player does.
    let is_own_sheet = !reading.is_of_several() && present.iter().any(|it| it.holds_name() && !access.is_gm_for(it));
    let is_gm = is_gm && !is_own_sheet;
    let importer = if is_gm { Importer::Gm } else { Importer::Player(user) };
    if let Some(other) = present.iter().find(|it| !is_gm && it.holds_name() && !access.owns(it)) {
        return Err(Refusal::NameTaken(other.name.clone()).into());
    }
    let (shared, campaign) = (reading.clone(), access.campaign.clone());
    let (mut plan, campaign) =
        in_background(move || (Plan::of(&shared, &campaign, present, importer), campaign)).await?;
    if let Ok(plan) = &mut plan {
        // A sheet is the caller's by default, as in `/character create`, while a GM's row with no player is nobody's.
        let player = player.or((reading.is_sheet() || !is_gm).then_some(user));
        for newcomer in &mut plan.new {
            newcomer.player = newcomer.player.or(player);
        }
        if !is_gm && plan.new.iter().any(|newcomer| !access.owns(newcomer)) {
            return Err(Refusal::OneOwnCharacter.into());
        }
        life::require_room(access, &plan.new).await?;
    }
    Ok(Preview { campaign, offer, reading, plan, is_gm })
}
