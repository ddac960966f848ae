//! `/export` and `/import`.

pub mod campaigns;
pub mod characters;
pub mod exports;
pub mod previews;
mod queue;
pub mod rulebooks;
pub mod staging;
pub mod updates;

pub use queue::{Turn, wait_for};

use crate::actions::{Caller, Failure, Result, ServerAccess};
use crate::record::UserId;
use crate::store::Store;
use crate::transfer::export::{self, Exported};

/// What a file would bring in.
pub enum ImportPreview {
    Campaigns(campaigns::CampaignsPreview),
    Characters(characters::CharactersPreview),
}

/// Reads a file of any kind, checks that the caller could import it now, and keeps it for the `Import` button.
pub async fn preview(
    store: &Store,
    turn: &Turn,
    caller: Caller,
    file: Vec<u8>,
    player: Option<UserId>,
) -> Result<ImportPreview> {
    let target = match ServerAccess::to_read(store, caller.clone()).await?.campaign_here().await {
        Ok(mut access) => Some(previews::with_trait_names(&mut access).await?),
        Err(Failure::Refused(_)) => None,
        Err(other) => return Err(other),
    };
    let (exported, file, target) = turn.run(move || Ok((export::read(&file, target.as_ref())?, file, target))).await?;
    let share = match exported {
        Some(Exported::Campaigns(sizes, notes)) => {
            let offer = caller.interaction;
            campaigns::offer(store, turn, caller, file, &sizes, player).await?;
            return Ok(ImportPreview::Campaigns(campaigns::CampaignsPreview { sizes, notes, offer }));
        }
        Some(Exported::Share(share)) => Some(share),
        None => None,
    };
    previews::preview(store, turn, caller, target, file, share, player).await.map(ImportPreview::Characters)
}
