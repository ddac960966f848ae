//! Taking a deleted character out of the history. Each step can be cut off and done again.

use itertools::Itertools;
use rules::names::{key, replace_name};

use super::erasure::BATCH;
use crate::actions::Result;
use crate::record::{BLANK, Change, CreationStep, Entry, Event, Mention, Mentions, Shared};
use crate::store::{Db, ErasedCharacter, Selection};

/// Takes a deleted character out of every entry. Who paid what stays on the record. The character's names, their player
/// and the links to their posts go.
pub(super) async fn erase_from_history(db: &mut Db, character: &ErasedCharacter) -> Result<()> {
    let names = longest_first(character);
    erase_from_titles(db, character, &names).await?;
    let mut below = None;
    while let entries = db.latest(character.campaign, Selection::Of(character.id), below, BATCH).await?
        && let Some(oldest) = entries.last()
    {
        below = Some(oldest.number);
        for entry in entries {
            erase_from_entry(db, entry, character, &names).await?;
        }
        db.give_way().await?;
    }
    Ok(())
}

/// Blanks the names in the titles of sessions, which can name someone who is not in the party.
///
/// The sessions from before the character's time are left alone, or making and deleting characters would be a way to
/// blank any word in them. So are those that they had no part in, if a namesake may be the one who is meant.
async fn erase_from_titles(db: &mut Db, character: &ErasedCharacter, names: &[&str]) -> Result<()> {
    let campaign = character.campaign;
    let has_namesake = !db.characters_named(campaign, &[key(&character.name)]).await?.is_empty();
    let mut blank = |mention: Mention| {
        if let Mention::Text(Some(title)) = mention {
            *title = blanked(title, names);
        }
    };
    let mut sessions = db.sessions_since(campaign, character.arrival).await?;
    if has_namesake {
        sessions.retain(|session| session.party.contains(&character.id));
    }
    for listed in &sessions {
        // It is read again, since it may have changed while this gave way.
        if listed.title.as_ref().is_some_and(|title| blanked(title, names) != *title)
            && let Some(mut session) = db.session(campaign, listed.id).await?
        {
            session.mentions(&mut blank);
            db.save_session(campaign, &session).await?;
            db.give_way().await?;
        }
    }
    let sessions = sessions.iter().map(|session| session.id).collect_vec();
    for (number, titles) in db.titled_entries(campaign, &sessions).await? {
        if blanked(&titles, names) != titles
            && let Some(mut entry) = db.entry(campaign, number).await?
        {
            entry.mentions(&mut blank);
            db.amend_entry(campaign, &entry).await?;
            db.give_way().await?;
        }
    }
    Ok(())
}

async fn erase_from_entry(db: &mut Db, mut entry: Entry, character: &ErasedCharacter, names: &[&str]) -> Result<()> {
    let campaign = character.campaign;
    let is_theirs = entry.parts.len() == 1 || db.are_all_erased(campaign, &entry.characters().collect_vec()).await?;
    for part in entry.parts.iter_mut().filter(|part| part.character == character.id) {
        part.changes.retain(|change| matches!(change, Change::Balance { .. }));
    }
    for shared in std::mem::take(&mut entry.shared) {
        let is_gone = match &shared {
            Shared::Shards { holders, .. } => {
                db.are_all_erased(campaign, &holders.iter().copied().collect_vec()).await?
            }
            Shared::Belonging(_) | Shared::Persona { .. } => is_theirs,
            Shared::Rulebook { .. } | Shared::Bonus { .. } => false,
            Shared::Setting { .. } | Shared::Currency { .. } | Shared::Rate { .. } => false,
            Shared::Session { .. } | Shared::SignUp { .. } | Shared::Joined { .. } | Shared::Left { .. } => false,
            Shared::Line { .. } | Shared::Away { .. } | Shared::Earning { .. } => false,
        };
        match shared {
            Shared::Belonging(change) if is_gone && change.key().id == entry.number => {
                db.delete_belonging(campaign, change.key()).await?;
            }
            _ if is_gone => {}
            kept => entry.shared.push(kept),
        }
    }
    if is_theirs && let Event::SessionEnded { terms, .. } = &mut entry.event {
        terms.loot.clear();
    }
    if let Some(CreationStep::Chosen(roll)) = entry.event.creation_step()
        && let Some(mut roll) = db.entry(campaign, roll).await?
    {
        roll.mentions(&mut |mention| match mention {
            Mention::User(user) => *user = None,
            Mention::Text(name) => *name = None,
            Mention::Name(_) | Mention::Post(_) => {}
        });
        db.amend_entry(campaign, &roll).await?;
    }
    let moves_nothing = entry.shared.is_empty() && entry.parts.iter().all(|part| part.changes.is_empty());
    if is_theirs && moves_nothing && !entry.event.is_payout() {
        return Ok(db.delete_entry(campaign, &entry).await?);
    }
    // A player's own steps would say whose character it was. What they did as a GM keeps their name.
    let as_gm = entry.event.is_payout() || matches!(entry.event, Event::Undid { .. } | Event::Edited { .. });
    let mut blank = |mention: Mention| match mention {
        Mention::User(user) if !as_gm && *user == character.player => *user = None,
        Mention::User(_) => {}
        Mention::Text(text) if is_theirs => *text = None,
        Mention::Text(Some(text)) | Mention::Name(text) => *text = blanked(text, names),
        Mention::Text(None) => {}
        Mention::Post(post) => *post = None,
    };
    entry.mentions(&mut blank);
    if let (Event::Tallied { .. }, Some(session)) = (&entry.event, entry.session)
        && let Some(mut line) = db.line(campaign, session, entry.number).await?
    {
        line.mentions(&mut blank);
        db.save_line(campaign, &line).await?;
    }
    Ok(db.amend_entry(campaign, &entry).await?)
}

/// All of a character's names, in an order in which a short one leaves nothing of a longer one that holds it.
fn longest_first(character: &ErasedCharacter) -> Vec<&str> {
    let names = character.former_names.iter().chain([&character.name]).map(String::as_str);
    names.sorted_by_key(|name| key(name).len()).rev().collect()
}

fn blanked(text: &str, names: &[&str]) -> String {
    names.iter().fold(text.to_owned(), |text, name| replace_name(&text, name, BLANK))
}
