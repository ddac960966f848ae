//! `/import` of whole campaigns.

use itertools::Itertools;

use super::queue::Turn;
use super::staging::{Staging, require_room};
use crate::actions::{Caller, Failure, Result, ServerAccess};
use crate::record::{Actor, InteractionId, UserId};
use crate::refusal::Refusal;
use crate::store::{ANYONE, Store, StoredAction};
use crate::transfer::export::{self, Note, Outline, Size, Source};

/// A preview lists the ids in its file, up to this many, so that erasing someone else leaves it alone.
const IDS_LISTED: usize = 20_000;

/// What an export would bring in, and the offer that does it.
pub struct CampaignsPreview {
    pub sizes: Vec<Size>,
    pub notes: Vec<Note>,
    pub offer: InteractionId,
}

/// Keeps an export that has passed its checks for the `Import` button, if the caller could import it now.
pub async fn offer(
    store: &Store,
    turn: &Turn,
    caller: Caller,
    file: Vec<u8>,
    sizes: &[Size],
    player: Option<UserId>,
) -> Result<()> {
    require_manager(&caller)?;
    if player.is_some() {
        return Err(Refusal::PlayerForCampaign.into());
    }
    let (ids, file) = turn.run(|| keep(file).map_err(|error| Failure::Bug(error.into()))).await?;
    let ServerAccess { mut db, caller } = ServerAccess::to_change(store, caller).await?;
    require_room(&mut db, sizes).await?;
    let names = sizes.iter().map(|it| &it.name).chain(&ids).map(String::as_str).collect_vec();
    db.store_preview(caller.interaction, None, caller.user, &StoredAction::Import { player }, file, &names).await?;
    Ok(db.commit().await?)
}

/// The `Import` button. Everything is checked again, since the preview may be months old.
pub async fn import(store: &Store, caller: Caller, offer: InteractionId) -> Result<Vec<Size>> {
    let turn = Turn::take(&caller).await;
    let preview = store.open(caller.guild).await?.preview(offer, caller.user).await?;
    let mut staging = Staging::new(store, caller.guild, Actor::User(caller.user), caller.now);
    let asker = caller.clone();
    let work = move || {
        let filled = preview.ok_or(Refusal::PreviewGone.into()).and_then(|(_, file)| fill(&mut staging, &asker, &file));
        Ok((filled, staging))
    };
    let (filled, staging) = turn.run(work).await?;
    let shown = async {
        // A failure is only told after the check for a second delivery, which gets no answer.
        let mut server = ServerAccess::to_change(store, caller).await?;
        let sizes = filled?;
        server.db.take_action(offer).await?.ok_or(Refusal::PreviewGone)?;
        staging.show(&mut server.db, &sizes, server.caller.place()).await?;
        server.db.commit().await?;
        Ok(sizes)
    };
    let shown = shown.await;
    if shown.is_err() {
        staging.discard().await;
    }
    shown
}

/// Whom the file names, and its bytes as they are stored.
fn keep(file: Vec<u8>) -> std::io::Result<(Vec<String>, Vec<u8>)> {
    let ids = export::discord_ids(&file, IDS_LISTED)?.map(|ids| ids.iter().map(u64::to_string).collect());
    Ok((ids.unwrap_or_else(|| vec![ANYONE.to_owned()]), export::packed(file)?))
}

fn fill(staging: &mut Staging, caller: &Caller, file: &[u8]) -> Result<Vec<Size>> {
    require_manager(caller)?;
    let source = Source::Attachment(file);
    let outline = Outline::of(source)?.ok_or(Refusal::PreviewGone)?;
    staging.fill(source, &outline, Some(caller.channel), || ())?;
    Ok(outline.sizes())
}

fn require_manager(caller: &Caller) -> Result<()> {
    if caller.manages_server { Ok(()) } else { Err(Refusal::CampaignNeedsManager.into()) }
}
