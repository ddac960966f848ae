//! Deleting a character, a campaign, a user or a server, for good.

use std::collections::BTreeSet;

use rules::names::key;

use crate::actions::{CampaignAccess, Failure, Recorded, Result, Who};
use crate::record::{
    Campaign, CampaignId, Character, CharacterId, Entry, EntryNo, Event, Holders, Holding, Presence, Shared, Timestamp,
    UserId,
};
use crate::refusal::Refusal;
use crate::store::{Db, Selection};

/// The character, if the caller may delete them: a GM any, and an owner one who was never paid.
pub async fn deletable(access: &mut CampaignAccess, who: Who) -> Result<Character> {
    let character = match access.find(&who).await {
        Err(Failure::Refused(unknown)) => withdrawn(access, &who).await?.ok_or(unknown)?,
        found => found?,
    };
    access.require_control(&character)?;
    if !access.is_gm() && access.db.was_paid(access.campaign.id, character.id).await? {
        return Err(Refusal::WasPaid(character.name).into());
    }
    Ok(character)
}

/// A character whose creation was undone can be named nowhere else, but the history still holds them.
async fn withdrawn(access: &mut CampaignAccess, who: &Who) -> Result<Option<Character>> {
    let is_meant = |character: &Character| match who {
        Who::Typed(name) => key(name) == key(&character.name),
        Who::Id(id) => *id == character.id,
        Who::Usual => false,
    };
    Ok(access
        .db
        .everyone(access.campaign.id)
        .await?
        .into_iter()
        .find(|it| it.presence == Presence::Withdrawn && is_meant(it)))
}

/// Also returns the name, which the record no longer has.
pub async fn delete_character(mut access: CampaignAccess, id: CharacterId) -> Result<(Recorded, String)> {
    let character = deletable(&mut access, Who::Id(id)).await?;
    // The entry comes first, so that the numbers of the entries that go are not given out again.
    let draft = access.draft().await?;
    let recorded = access.write(draft, Event::Erased).await?;
    if access.owns(&character) {
        let mut entry = recorded.context.entry.clone();
        entry.forget(access.caller.user);
        access.db.amend_entry(access.campaign.id, &entry).await?;
    }
    erase_character(&mut access.db, access.campaign.id, &character).await?;
    access.db.commit_and_scrub().await?;
    Ok((recorded, character.name))
}

/// The campaign's newest entry, if the caller may delete it. Confirming names that entry, so that nothing is deleted
/// which the export that was handed over lacks.
pub async fn campaign_to_delete(access: &mut CampaignAccess) -> Result<Option<EntryNo>> {
    access.caller.require_manager()?;
    Ok(access.db.latest(access.campaign.id, Selection::All, None, 1).await?.pop().map(|entry| entry.number))
}

pub async fn delete_campaign(mut access: CampaignAccess, exported_up_to: Option<EntryNo>) -> Result<Campaign> {
    if campaign_to_delete(&mut access).await? != exported_up_to {
        return Err(Refusal::ChangedSinceExport.into());
    }
    access.db.delete_campaign(access.campaign.id).await?;
    access.db.delete_files_holding(&access.campaign.name, Some(access.campaign.id)).await?;
    access.db.commit_and_scrub().await?;
    Ok(access.campaign)
}

/// Deletes a user's characters and every mention of the user in one server. Returns how many characters went.
pub async fn erase_user(mut db: Db, user: UserId) -> Result<usize> {
    db.begin().await?;
    let mut erased = 0;
    for mut campaign in db.campaigns().await? {
        let mut characters = db.everyone(campaign.id).await?;
        characters.retain(|character| character.player == Some(user));
        if !characters.is_empty() {
            let entry = Entry::bare(db.next_entry().await?, Timestamp::now(), Event::Erased);
            db.add_entries(campaign.id, &[entry], None).await?;
        }
        for character in &characters {
            erase_character(&mut db, campaign.id, character).await?;
        }
        erased += characters.len();
        for mut entry in db.entries_mentioning(campaign.id, user).await? {
            entry.forget(user);
            db.amend_entry(campaign.id, &entry).await?;
        }
        campaign.staff.users.remove(&user);
        campaign.staff.creator.take_if(|creator| *creator == user);
        db.save_campaign(&campaign).await?;
    }
    db.forget_user(user).await?;
    db.delete_files_holding(&user.to_string(), None).await?;
    db.commit_and_scrub().await?;
    Ok(erased)
}

pub async fn erase_server(mut db: Db) -> Result<()> {
    db.begin().await?;
    db.delete_everything().await?;
    Ok(db.commit_and_scrub().await?)
}

/// Deletes the entries that are the character's alone, and blanks their part in the others.
async fn erase_character(db: &mut Db, campaign: CampaignId, character: &Character) -> Result<()> {
    const BATCH: u32 = 500;
    let id = character.id;
    db.save_characters(campaign, &[(&Character::erased(id), None)]).await?;
    let everyone = db.everyone(campaign).await?;
    let gone: BTreeSet<CharacterId> =
        everyone.iter().filter(|c| c.presence == Presence::Erased).map(|c| c.id).collect();
    let all_gone = |holders: &Holders| holders.is_subset(&gone);

    for holding in db.holdings_of(campaign, &[id]).await?.into_iter().filter(|holding| all_gone(&holding.holders)) {
        db.save_holding(campaign, &Holding { shards: 0, ..holding }, None).await?;
    }
    db.delete_references(campaign, id).await?;
    db.delete_files_holding(&character.name, Some(campaign)).await?;

    let mut below = None;
    loop {
        let entries = db.latest(campaign, Selection::Of(id), below, BATCH).await?;
        let Some(oldest) = entries.last() else { return Ok(()) };
        below = Some(oldest.number);
        for mut entry in entries {
            let shapes_session = |shared: &Shared| !matches!(shared, Shared::Shards { .. } | Shared::Line { .. });
            if all_gone(&entry.characters().collect()) && !entry.shared.iter().any(shapes_session) {
                db.delete_entry(campaign, &entry).await?;
                continue;
            }
            for part in entry.parts.iter_mut().filter(|part| part.character == id) {
                part.changes.clear();
                part.earned.clear();
            }
            entry.shared.retain(|shared| !matches!(shared, Shared::Shards { holders, .. } if all_gone(holders)));
            entry.actor.take_if(|actor| Some(*actor) == character.player);
            db.amend_entry(campaign, &entry).await?;
        }
    }
}
