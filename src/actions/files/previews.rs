//! Reading a file of characters, and keeping it for the buttons and menus under its preview.

use itertools::Itertools;
use rules::names::key;

use super::Turn;
use super::characters::{CharactersPreview, plan};
use crate::actions::{Caller, CampaignAccess, Result, ServerAccess};
use crate::record::{Campaign, CampaignId, Described, InteractionId, UserId};
use crate::refusal::Refusal;
use crate::store::{ANYONE, Store, StoredAction};
use crate::transfer::export::{self, Exported, Share};
use crate::transfer::{self, Answers, FileContents};

/// What was read from a file, and what came with it.
pub(super) struct Read {
    pub contents: FileContents,
    /// The `player` option of `/import`.
    pub player: Option<UserId>,
    /// The preview that asked about the file, and so keeps it.
    pub asked_by: Option<InteractionId>,
}

/// Reads a file, unless it was a player's export and so is read already. What was read is kept, or the file itself if
/// there is a question about it.
pub async fn preview(
    store: &Store,
    turn: &Turn,
    caller: Caller,
    target: Option<Campaign>,
    file: Vec<u8>,
    share: Option<Share>,
    player: Option<UserId>,
) -> Result<CharactersPreview> {
    let campaign = target.as_ref().map(|it| it.id);
    let is_packed = transfer::is_packed(&file);
    let work = move || {
        let contents = read(&file, share, target.as_ref(), &Answers::default())?;
        let kept = if contents.question().is_some() { file } else { stored_form(&contents)? };
        Ok((contents, kept))
    };
    let (contents, kept) = if is_packed { turn.unpack(work).await? } else { turn.run(work).await? };
    let server = ServerAccess::to_change(store, caller).await?;
    let access =
        if let Some(id) = campaign { server.campaign_by_id(id).await? } else { server.campaign_here().await? };
    keep(access, Read { contents, player, asked_by: None }, kept).await
}

/// A choice from the menu of a preview that asks. It leads to the next question, or to a preview of its own, and the
/// menu can be used again until that is imported.
pub async fn answer(
    store: &Store,
    caller: Caller,
    campaign: CampaignId,
    offer: InteractionId,
    answers: Answers,
) -> Result<CharactersPreview> {
    let read = recall(store, &caller, campaign, offer, answers).await?;
    if read.contents.question().is_some() {
        return plan(&mut ServerAccess::to_read(store, caller).await?.campaign_by_id(campaign).await?, offer, read)
            .await;
    }
    let kept = stored_form(&read.contents)?;
    let mut access = ServerAccess::to_change(store, caller).await?.campaign_by_id(campaign).await?;
    // Something in the file may have been erased while it was read.
    access.db.preview(offer, access.caller.user).await?.ok_or(Refusal::PreviewGone)?;
    keep(access, Read { asked_by: Some(offer), ..read }, kept).await
}

/// A preview again, for its other pages.
pub async fn review(
    store: &Store,
    caller: Caller,
    campaign: CampaignId,
    offer: InteractionId,
) -> Result<CharactersPreview> {
    let read = recall(store, &caller, campaign, offer, Answers::default()).await?;
    plan(&mut ServerAccess::to_read(store, caller).await?.campaign_by_id(campaign).await?, offer, read).await
}

/// What a preview read. If it kept the file itself, that is read with these answers.
pub(super) async fn recall(
    store: &Store,
    caller: &Caller,
    campaign: CampaignId,
    offer: InteractionId,
    answers: Answers,
) -> Result<Read> {
    let turn = Turn::take(caller).await;
    let mut access = ServerAccess::to_read(store, caller.clone()).await?.campaign_by_id(campaign).await?;
    let campaign = with_trait_names(&mut access).await?;
    let mut db = access.db;
    let (action, bytes) = db.preview(offer, caller.user).await?.ok_or(Refusal::PreviewGone)?;
    drop(db);
    let is_packed = transfer::is_packed(&bytes);
    let work = move || match action {
        StoredAction::Read { player, asked_by } => {
            Ok(Read { contents: serde_json::from_slice(&bytes).or(Err(Refusal::PreviewGone))?, player, asked_by })
        }
        StoredAction::Import { player } => {
            // Format 1 kept every file, a player's export too.
            let share = match export::read(&bytes, Some(&campaign))? {
                Some(Exported::Share(share)) => Some(share),
                _ => None,
            };
            Ok(Read { contents: read(&bytes, share, Some(&campaign), &answers)?, player, asked_by: None })
        }
        _ => Err(Refusal::PreviewGone.into()),
    };
    if is_packed { turn.unpack(work).await } else { turn.run(work).await }
}

/// The campaign, with the names that a roster's columns may be headed with.
pub(super) async fn with_trait_names(access: &mut CampaignAccess) -> Result<Campaign> {
    let mut campaign = access.campaign.clone();
    if campaign.settings.rulebook.groups.iter().any(|group| group.is_open()) {
        let characters = access.db.present_characters(campaign.id).await?;
        let ratings = characters.iter().flat_map(|character| &character.traits.ratings);
        campaign.trait_names =
            ratings.unique_by(|(name, _)| *name).map(|(name, it)| (key(name), it.group.clone())).collect();
    }
    Ok(campaign)
}

async fn keep(mut access: CampaignAccess, read: Read, kept: Vec<u8>) -> Result<CharactersPreview> {
    let Read { player, asked_by, .. } = read;
    let offer = access.caller.interaction;
    let preview = plan(&mut access, offer, read).await?;
    let (action, names) = if preview.contents.question().is_some() {
        // Nobody knows yet whom the file names.
        (StoredAction::Import { player }, vec![ANYONE])
    } else {
        // A row may mean a character who has been given a number.
        let known = preview.plan.iter().flat_map(|plan| &plan.known).map(|update| update.old.name.as_str());
        let names = preview.contents.characters.iter().map(Described::name).chain(known).unique().collect_vec();
        (StoredAction::Read { player, asked_by }, names)
    };
    access.db.store_preview(offer, Some(access.campaign.id), access.caller.user, &action, kept, &names).await?;
    access.db.commit().await?;
    Ok(preview)
}

fn read(file: &[u8], share: Option<Share>, target: Option<&Campaign>, answers: &Answers) -> Result<FileContents> {
    Ok(match share {
        Some(Share { characters, notes, .. }) => FileContents::of_export(characters, notes),
        None => transfer::read(file, target, answers)?.1,
    })
}

fn stored_form(contents: &FileContents) -> Result<Vec<u8>> {
    Ok(serde_json::to_vec(contents).map_err(anyhow::Error::from)?)
}
