//! Rolled characters that wait for a set to be chosen.

use crate::actions::{CampaignAccess, Result};
use crate::record::{CreationStep, Digest, Entry, EntryNo};
use crate::store::Selection;

/// The caller's latest roll, unless a set of it has been chosen.
pub async fn open_roll(access: &mut CampaignAccess) -> Result<Option<Entry>> {
    let rolls = Selection::RolledBy(access.caller.user);
    let Some(latest) = access.db.latest(access.campaign.id, rolls, None, 1).await?.pop() else { return Ok(None) };
    if is_chosen(access, &latest).await? { Ok(None) } else { Ok(Some(latest)) }
}

/// The newest of everyone's rolls that wait for a set.
pub async fn open_rolls(access: &mut CampaignAccess, most: usize) -> Result<Vec<Entry>> {
    let rolls = access.db.latest_rolls(access.campaign.id).await?;
    let topics: Vec<Digest> = rolls.iter().copied().map(Entry::about_roll).collect();
    let chosen = access.db.topics_in_effect(access.campaign.id, &topics).await?;
    let open: Vec<EntryNo> = rolls.into_iter().filter(|&roll| !chosen.contains(&Entry::about_roll(roll))).collect();
    let entries = access.db.entries(access.campaign.id, &open).await?.into_iter();
    Ok(entries
        .filter(|it| matches!(it.event.creation_step(), Some(CreationStep::Rolled(Some(_)))))
        .take(most)
        .collect())
}

/// Whether a roll no longer waits for a set to be chosen. Once the character has been deleted, the roll has no name
/// either.
pub async fn is_chosen(access: &mut CampaignAccess, roll: &Entry) -> Result<bool> {
    let (Some(topic), Some(CreationStep::Rolled(Some(_)))) = (roll.topic(), roll.event.creation_step()) else {
        return Ok(true);
    };
    Ok(!access.db.numbers(access.campaign.id, Selection::Like(topic), None, 1).await?.is_empty())
}
