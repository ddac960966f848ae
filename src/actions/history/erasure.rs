//! Deleting a character, a campaign or a server, for good.

use itertools::Itertools;
use jiff::SignedDuration;
use rules::names::key;

use super::unnaming::erase_from_history;
use crate::actions::ledger::{self, Ledger, queue_roles};
use crate::actions::posting::naming;
use crate::actions::session::seating;
use crate::actions::{CampaignAccess, Detail, Failure, Recorded, Result, Who};
use crate::record::{Act, Actor, Campaign, Character, CharacterId, EntryNo, Event, ShardPool, Timestamp};
use crate::refusal::Refusal;
use crate::store::{Db, ErasedCharacter, Job, JobId, Selection};

/// Entries that are in memory at once.
pub(super) const BATCH: u32 = 40;
/// How much later the job that finishes an erasure falls due, unless the bot starts again first. By then whoever began
/// it has usually finished.
pub(super) const RESUME_AFTER: SignedDuration = SignedDuration::from_mins(1);

/// The character, if the caller may delete them. Their owner may if they were never paid and never rolled, and a GM
/// may their own who was paid, or anyone's who waits for approval. Another player's takes a manager, as does one who was
/// paid and is nobody's or was once another's.
pub async fn deletable(access: &mut CampaignAccess, who: Who) -> Result<Character> {
    let character = match access.find(&who).await {
        Err(Failure::Refused(unknown)) => absent(access, &who).await?.ok_or(unknown)?,
        found => found?,
    };
    access.require_control(&character)?;
    if access.is_manager() {
        return Ok(character);
    }
    let waits = character.is_waiting();
    if character.player.is_some() && !access.owns(&character) && !waits {
        return Err(Refusal::AnothersToDelete(character.name).into());
    }
    let mut was_paid = false;
    let mut has_rolled = false;
    let mut was_anothers = !access.owns(&character);
    let mut below = None;
    while let entries = access.db.latest(access.campaign.id, Selection::Of(character.id), below, BATCH).await?
        && let Some(oldest) = entries.last()
    {
        below = Some(oldest.number);
        for entry in entries.iter().filter(|entry| entry.is_in_effect()) {
            was_paid |= entry.event.is_payout() || entry.event.act() == Act::Gift;
            has_rolled |= !entry.dice.is_empty();
            was_anothers |= matches!(entry.event, Event::Transferred) || entry.taken_from(character.id).is_some();
        }
    }
    if was_paid && !access.is_gm() {
        return Err(Refusal::WasPaid(character.name).into());
    }
    // Otherwise a player could make a character again and again, until the dice suit them.
    if has_rolled && !was_paid && !access.is_gm_for(&character) {
        return Err(Refusal::HasRolled { name: character.name, waits }.into());
    }
    if was_paid && was_anothers {
        return Err(Refusal::PaidAndAnothers(character.name).into());
    }
    Ok(character)
}

/// Finds a character who was declined, or whose creation was undone. They can be named nowhere else, but the history
/// holds them.
async fn absent(access: &mut CampaignAccess, who: &Who) -> Result<Option<Character>> {
    let mut found = match who {
        Who::Typed(name) => access.db.absent_named(access.campaign.id, name).await?,
        Who::Id(id) => access.db.cast(access.campaign.id, &[*id]).await?.into_values().collect(),
        Who::Usual => Vec::new(),
    };
    found.retain(|character| !character.is_erased());
    Ok(found.into_iter().max_by_key(|character| access.owns(character)))
}

/// Deletes a character. They are gone at once, and their history is gone through in steps that give way to the server's
/// commands.
pub async fn delete_character(mut access: CampaignAccess, id: CharacterId) -> Result<Recorded> {
    let character = deletable(&mut access, Who::Id(id)).await?;
    let is_players_own = access.owns(&character) && !access.is_gm();
    let mut ledger = access.ledger();
    if is_players_own {
        ledger.actor = Actor::Forgotten;
    }
    // The entry comes first, so that the numbers of the entries that go are not given out again.
    let draft = ledger.draft().await?;
    let recorded = ledger.write(draft, Event::Erased).await?;
    if !ledger.campaign.level_roles.is_empty() {
        queue_roles(ledger.db, character.player, ledger.campaign.id, &ledger.place, ledger.now);
    }
    let erased = erase_sheet(&mut ledger, &character).await?;
    let Ledger { db, now, .. } = ledger;
    let job = db.add_job(Job::Erase(erased.clone()), now + RESUME_AFTER);
    finish(db, job, &erased, now).await?;
    Ok(Recorded { detail: Detail::Deleted(character.name), ..recorded })
}

/// Goes through a deleted character's history, within an open transaction, and commits.
pub async fn finish(db: &mut Db, job: JobId, character: &ErasedCharacter, now: Timestamp) -> Result<()> {
    erase_from_history(db, character).await?;
    db.finish_job(job);
    Ok(db.commit_erasure(now).await?)
}

/// The campaign's newest entry, if the caller may delete it. Confirming names that entry, so that nothing is deleted
/// which the export that was handed over lacks.
pub async fn campaign_to_delete(access: &mut CampaignAccess) -> Result<Option<EntryNo>> {
    access.caller.require_manage_server()?;
    Ok(access.db.numbers(access.campaign.id, Selection::All, None, 1).await?.pop())
}

/// Deletes a campaign. It is gone at once, and its rows follow in batches.
pub async fn delete_campaign(mut access: CampaignAccess, exported_up_to: Option<EntryNo>) -> Result<Campaign> {
    if campaign_to_delete(&mut access).await? != exported_up_to {
        return Err(Refusal::ChangedSinceExport.into());
    }
    let CampaignAccess { mut db, caller, campaign, .. } = access;
    for other in db.campaigns().await?.into_iter().filter(|other| other.id != campaign.id) {
        db.save_campaign(&Campaign { keeps_to_its_channels: true, ..other }).await?;
    }
    ledger::deleted(&mut db, &campaign, caller.place(), caller.now).await?;
    db.discard(&[campaign.id]).await?;
    db.forget_campaign_in_actions(&campaign).await?;
    db.add_job(Job::Sweep, caller.now);
    db.commit().await?;
    Ok(campaign)
}

/// Deletes every campaign at once, and leaves their rows to be removed in batches.
pub async fn discard_campaigns(db: &mut Db, now: Timestamp) -> Result<()> {
    db.begin().await?;
    let campaigns = db.campaigns().await?.iter().map(|it| it.id).collect_vec();
    db.discard(&campaigns).await?;
    db.add_job(Job::Sweep, now);
    Ok(db.commit().await?)
}

/// Erases all of a server's data. The file stays, empty, so that the next backup takes the place of those with its
/// data.
pub async fn erase_server(db: &mut Db, now: Timestamp) -> Result<()> {
    db.begin().await?;
    db.delete_everything().await?;
    db.commit_erasure(now).await?;
    Ok(db.scrub().await?)
}

/// Erases a character's sheet, and what waits for them.
pub(super) async fn erase_sheet(ledger: &mut Ledger<'_>, character: &Character) -> Result<ErasedCharacter> {
    let id = character.id;
    ledger.db.overwrite_character(ledger.campaign.id, &Character::erased(id, ledger.campaign.system)).await?;
    for session in ledger.db.open_sessions(ledger.campaign.id).await? {
        if session.sign_up && session.has_signed_up(id) {
            ledger.queue_rewrite(&session, ledger.now);
        }
    }
    seating::fill_seats(ledger).await?;
    let Ledger { db, campaign, .. } = ledger;
    for pool in db.pools_of(campaign.id, &[id]).await? {
        if db.are_all_erased(campaign.id, &pool.holders.iter().copied().collect_vec()).await? {
            db.save_pool(campaign.id, &ShardPool { shards: 0, ..pool }, None).await?;
        }
    }
    db.delete_references(campaign.id, id).await?;
    naming::forget_character(db, campaign, character).await?;
    db.forget_character_in_actions(campaign.id, character).await?;
    Ok(ErasedCharacter {
        campaign: campaign.id,
        id,
        name: character.name.clone(),
        former_names: former_names(db, campaign, character).await?,
        player: character.player,
        arrival: db.first_entry_of(campaign.id, id).await?,
    })
}

/// The other names that a character has had, but for those that are someone else's by now.
async fn former_names(db: &mut Db, campaign: &Campaign, character: &Character) -> Result<Vec<String>> {
    let mut former = Vec::new();
    for name in db.names_of(campaign.id, character.id).await?.into_iter().unique() {
        if name != character.name && db.characters_named(campaign.id, &[key(&name)]).await?.is_empty() {
            former.push(name);
        }
    }
    Ok(former)
}
