//! Deleting a character, a campaign, a user or a server, for good.

use std::collections::BTreeSet;

use rules::names::key;

use super::{Desk, Failure, Recorded, Result, Who};
use crate::record::{
    Campaign, CampaignId, Character, CharacterId, Entry, EntryNo, Event, Holders, Holding, Presence, Shared, Timestamp,
    UserId,
};
use crate::refusal::Refusal;
use crate::store::{Db, Trail};

/// The character, if the caller may delete them: a GM any, and an owner one who was never paid.
pub async fn deletable(desk: &mut Desk, who: Who) -> Result<Character> {
    let character = match desk.find(&who).await {
        Err(Failure::Refused(unknown)) => withdrawn(desk, &who).await?.ok_or(unknown)?,
        found => found?,
    };
    desk.require_control(&character)?;
    if !desk.is_gm() && desk.db.was_paid(desk.campaign.id, character.id).await? {
        return Err(Refusal::WasPaid(character.name).into());
    }
    Ok(character)
}

/// A character whose creation was undone can be named nowhere else, but the history still holds them.
async fn withdrawn(desk: &mut Desk, who: &Who) -> Result<Option<Character>> {
    let is_meant = |character: &Character| match who {
        Who::Typed(name) => key(name) == key(&character.name),
        Who::Id(id) => *id == character.id,
        Who::Usual => false,
    };
    Ok(desk
        .db
        .everyone(desk.campaign.id)
        .await?
        .into_iter()
        .find(|it| it.presence == Presence::Withdrawn && is_meant(it)))
}

/// Also returns the name, which the record no longer has.
pub async fn delete_character(mut desk: Desk, id: CharacterId) -> Result<(Recorded, String)> {
    let character = deletable(&mut desk, Who::Id(id)).await?;
    // The entry comes first, so that the numbers of the entries that go are not given out again.
    let draft = desk.draft().await?;
    let recorded = desk.write(draft, Event::Erased).await?;
    if desk.owns(&character) {
        let mut entry = recorded.telling.entry.clone();
        entry.forget(desk.caller.user);
        desk.db.amend_entry(desk.campaign.id, &entry).await?;
    }
    erase_character(&mut desk.db, desk.campaign.id, &character).await?;
    desk.db.commit_and_scrub().await?;
    Ok((recorded, character.name))
}

/// The campaign's newest entry, if the caller may delete it. Confirming names that entry, so that nothing is deleted
/// which the export that was handed over lacks.
pub async fn campaign_to_delete(desk: &mut Desk) -> Result<Option<EntryNo>> {
    desk.caller.require_manager()?;
    Ok(desk.db.trail(desk.campaign.id, Trail::All, None, 1).await?.pop().map(|entry| entry.number))
}

pub async fn delete_campaign(mut desk: Desk, exported_up_to: Option<EntryNo>) -> Result<Campaign> {
    if campaign_to_delete(&mut desk).await? != exported_up_to {
        return Err(Refusal::ChangedSinceExport.into());
    }
    desk.db.delete_campaign(desk.campaign.id).await?;
    desk.db.delete_files_holding(&desk.campaign.name, Some(desk.campaign.id)).await?;
    desk.db.commit_and_scrub().await?;
    Ok(desk.campaign)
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
        let entries = db.trail(campaign, Trail::Of(id), below, BATCH).await?;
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
