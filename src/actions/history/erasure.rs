//! Deleting a character, a campaign, a user or a server, for good.

use itertools::Itertools;
use regex::{NoExpand, Regex};

use crate::actions::files::staging;
use crate::actions::ledger::Ledger;
use crate::actions::{CampaignAccess, Detail, Failure, Recorded, Result, Who};
use crate::record::{
    Actor, BLANK, Campaign, Change, Character, CharacterId, Entry, EntryNo, Event, Holding, Mention, Mentions, Shared,
    Timestamp, UserId,
};
use crate::refusal::Refusal;
use crate::store::{Db, Selection, Store};

/// Entries that are in memory at once.
const BATCH: u32 = 250;

/// The character, if the caller may delete them. Their owner may if they were never paid. One who was takes a GM, and
/// if they are or were someone else's, the campaign's creator or Manage Server.
pub async fn deletable(access: &mut CampaignAccess, who: Who) -> Result<Character> {
    let character = match access.find(&who).await {
        Err(Failure::Refused(unknown)) => absent(access, &who).await?.ok_or(unknown)?,
        found => found?,
    };
    access.require_control(&character)?;
    if access.is_in_charge() {
        return Ok(character);
    }
    let (mut was_paid, mut was_anothers, mut below) = (false, !access.owns(&character), None);
    while let entries = access.db.latest(access.campaign.id, Selection::Of(character.id), below, BATCH).await?
        && let Some(oldest) = entries.last()
    {
        below = Some(oldest.number);
        for entry in entries.iter().filter(|entry| entry.is_in_effect()) {
            was_paid |= entry.event.is_payout() || matches!(entry.event, Event::Gave { .. });
            was_anothers |= matches!(entry.event, Event::Transferred);
        }
    }
    match (was_paid, access.is_gm(), was_anothers) {
        (true, false, _) => Err(Refusal::WasPaid(character.name).into()),
        (true, true, true) => Err(Refusal::PaidAndAnothers(character.name).into()),
        _ => Ok(character),
    }
}

/// A character who was declined, or whose creation was undone, can be named nowhere else. But the history holds them.
async fn absent(access: &mut CampaignAccess, who: &Who) -> Result<Option<Character>> {
    let mut found = match who {
        Who::Typed(name) => access.db.absent_named(access.campaign.id, name).await?,
        Who::Id(id) => access.db.cast(access.campaign.id, &[*id]).await?.into_values().collect(),
        Who::Usual => Vec::new(),
    };
    found.retain(|character| !character.is_erased());
    Ok(found.into_iter().max_by_key(|character| access.owns(character)))
}

pub async fn delete_character(mut access: CampaignAccess, id: CharacterId) -> Result<Recorded> {
    let character = deletable(&mut access, Who::Id(id)).await?;
    let is_players_own = access.owns(&character) && !access.is_gm();
    let mut ledger = access.ledger();
    if is_players_own {
        ledger.actor = Actor::Forgotten;
    }
    let recorded = erase_characters(&mut ledger, std::slice::from_ref(&character)).await?;
    access.db.commit_and_scrub().await?;
    Ok(Recorded { detail: Detail::Deleted(character.name), ..recorded })
}

/// The campaign's newest entry, if the caller may delete it. Confirming names that entry, so that nothing is deleted
/// which the export that was handed over lacks.
pub async fn campaign_to_delete(access: &mut CampaignAccess) -> Result<Option<EntryNo>> {
    access.caller.require_manager()?;
    Ok(access.db.numbers(access.campaign.id, Selection::All, None, 1).await?.pop())
}

/// The campaign is gone at once, and its rows follow in batches.
pub async fn delete_campaign(
    store: &Store,
    mut access: CampaignAccess,
    exported_up_to: Option<EntryNo>,
) -> Result<Campaign> {
    if campaign_to_delete(&mut access).await? != exported_up_to {
        return Err(Refusal::ChangedSinceExport.into());
    }
    let CampaignAccess { mut db, caller, campaign } = access;
    db.discard(&[campaign.id]).await?;
    db.forget_campaign_in_actions(&campaign).await?;
    db.commit().await?;
    drop(db);
    if let Err(error) = staging::remove_hidden(store, caller.guild, caller.now).await {
        tracing::warn!("A deleted campaign's rows stay in server {}'s file for now: {error}", caller.guild);
    }
    Ok(campaign)
}

/// Deletes a user's characters and every mention of the user in one server. Returns how many characters went.
pub async fn erase_user(mut db: Db, user: UserId, now: Timestamp) -> Result<usize> {
    db.begin().await?;
    let mut erased = 0;
    for mut campaign in db.campaigns().await? {
        let characters = db.all_characters_of(campaign.id, user).await?;
        if !characters.is_empty() {
            erase_characters(
                &mut Ledger { db: &mut db, campaign: &mut campaign, actor: Actor::Host, now },
                &characters,
            )
            .await?;
        }
        erased += characters.len();
        forget_in(&mut db, campaign, user).await?;
    }
    db.delete_user(user).await?;
    db.forget_user_in_actions(user).await?;
    db.commit_and_scrub().await?;
    Ok(erased)
}

pub async fn erase_server(mut db: Db) -> Result<()> {
    db.begin().await?;
    db.delete_everything().await?;
    Ok(db.commit_and_scrub().await?)
}

async fn forget_in(db: &mut Db, mut campaign: Campaign, user: UserId) -> Result<()> {
    let (id, mut below) = (campaign.id, None);
    while let entries = db.entries_mentioning(id, user, below, BATCH).await?
        && let Some(oldest) = entries.last()
    {
        below = Some(oldest.number);
        for entry in changed_by_forgetting(entries, user) {
            db.amend_entry(id, &entry).await?;
        }
    }
    for session in changed_by_forgetting(db.all_sessions(id).await?, user) {
        db.save_session(id, &session).await?;
    }
    for line in changed_by_forgetting(db.lines_mentioning(id, user).await?, user) {
        db.save_line(id, &line).await?;
    }
    for request in changed_by_forgetting(db.all_requests(id).await?, user) {
        db.save_request(id, &request).await?;
    }
    campaign.forget(user);
    Ok(db.save_campaign(&campaign).await?)
}

fn changed_by_forgetting<T: Mentions + Clone + PartialEq>(records: Vec<T>, user: UserId) -> Vec<T> {
    let changed = |old: T| {
        let mut new = old.clone();
        new.forget(user);
        (new != old).then_some(new)
    };
    records.into_iter().filter_map(changed).collect()
}

async fn erase_characters(ledger: &mut Ledger<'_>, characters: &[Character]) -> Result<Recorded> {
    // The entry comes first, so that the numbers of the entries that go are not given out again.
    let draft = ledger.draft().await?;
    let recorded = ledger.write(draft, Event::Erased).await?;
    for character in characters {
        erase_character(ledger.db, ledger.campaign, character).await?;
    }
    Ok(recorded)
}

/// Who paid what stays on the record. The character's name, sheet and player go.
async fn erase_character(db: &mut Db, campaign: &Campaign, character: &Character) -> Result<()> {
    let id = character.id;
    db.save_characters(campaign.id, &[(&Character::erased(id, campaign.system), None)]).await?;
    for holding in db.holdings_of(campaign.id, &[id]).await? {
        if db.are_all_erased(campaign.id, &holding.holders.iter().copied().collect_vec()).await? {
            db.save_holding(campaign.id, &Holding { shards: 0, ..holding }, None).await?;
        }
    }
    db.delete_references(campaign.id, id).await?;
    db.forget_character_in_actions(campaign.id, character).await?;

    let (name, mut below) = (whole_word(&character.name), None);
    while let entries = db.latest(campaign.id, Selection::Of(id), below, BATCH).await?
        && let Some(oldest) = entries.last()
    {
        below = Some(oldest.number);
        for entry in entries {
            erase_from_entry(db, campaign, entry, character, &name).await?;
        }
    }
    Ok(())
}

async fn erase_from_entry(
    db: &mut Db,
    campaign: &Campaign,
    mut entry: Entry,
    character: &Character,
    name: &Regex,
) -> Result<()> {
    let is_theirs = entry.parts.len() == 1 || db.are_all_erased(campaign.id, &entry.characters().collect_vec()).await?;
    for part in entry.parts.iter_mut().filter(|part| part.character == character.id) {
        part.changes.retain(|change| matches!(change, Change::Balance { .. }));
    }
    for shared in std::mem::take(&mut entry.shared) {
        let is_gone = match &shared {
            Shared::Shards { holders, .. } => {
                db.are_all_erased(campaign.id, &holders.iter().copied().collect_vec()).await?
            }
            Shared::Request { .. } => is_theirs,
            _ => false,
        };
        entry.shared.extend((!is_gone).then_some(shared));
    }
    if let Event::SetChosen { roll, .. } = entry.event
        && let Some(mut roll) = db.entry(campaign.id, roll).await?
    {
        roll.mentions(&mut |mention| match mention {
            Mention::User(user) => *user = None,
            Mention::Text(name) => *name = None,
            Mention::Name(_) => {}
        });
        db.amend_entry(campaign.id, &roll).await?;
    }
    let moves_nothing = entry.shared.is_empty() && entry.parts.iter().all(|part| part.changes.is_empty());
    if is_theirs && moves_nothing && !entry.event.is_payout() {
        return Ok(db.delete_entry(campaign.id, &entry).await?);
    }
    // A player's own steps would say whose character it was. What they did as a GM keeps their name.
    let as_gm = entry.event.is_payout() || matches!(entry.event, Event::Undid { .. } | Event::Edited { .. });
    let mut blank = |mention: Mention| match mention {
        Mention::User(user) => drop(user.take_if(|user| !as_gm && Some(*user) == character.player)),
        Mention::Text(text) if is_theirs => *text = None,
        Mention::Text(Some(text)) | Mention::Name(text) => *text = name.replace_all(text, NoExpand(BLANK)).into_owned(),
        Mention::Text(None) => {}
    };
    entry.mentions(&mut blank);
    if let (Event::Tallied { .. }, Some(session)) = (&entry.event, entry.session)
        && let Some(mut line) = db.line(campaign.id, session, entry.number).await?
    {
        line.mentions(&mut blank);
        db.save_line(campaign.id, &line).await?;
    }
    Ok(db.amend_entry(campaign.id, &entry).await?)
}

/// A name where it is no part of a longer word, in a script that has spaces between words.
fn whole_word(name: &str) -> Regex {
    let edge = |c: Option<char>| if c.is_some_and(|c| c.is_ascii_alphanumeric()) { r"\b" } else { "" };
    let pattern = format!("(?i){}{}{}", edge(name.chars().next()), regex::escape(name), edge(name.chars().last()));
    Regex::new(&pattern).expect("an escaped name is a valid pattern")
}
