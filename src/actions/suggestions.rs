//! What autocomplete offers. Whatever it offers, the command accepts.

use std::collections::HashSet;

use itertools::Itertools;
use rules::names::{key, search_key};

use super::character::list::List;
use super::history::undo;
use super::session::running::Purpose;
use super::{CampaignAccess, Result, ServerAccess, unless_refused};
use crate::record::{Campaign, Character, CharacterId, EntryNo, Request, Session};
use crate::refusal::Refusal;
use crate::store::{NameKind, Selection};
use crate::words::COMMAS;

/// The most suggestions that Discord shows.
pub const MOST: usize = 25;
/// Which characters an option takes. A player is offered only their own, except to look at.
#[derive(Clone, PartialEq, Eq)]
pub enum Scope {
    Anyone,
    Own,
    InPlay,
    /// Those who can buy, pick and roll.
    Advancing,
    /// Those in play, whoever plays them.
    Receivers,
    /// Those in play, and for a GM the dead and the retired too.
    Givers,
    /// The caller's own who are in play, even for a GM.
    OwnInPlay,
    /// Those whom `/award` takes.
    Payable,
    /// Those who wait for approval, or have an update that does.
    Waiting,
    /// Those in play who are in no open session.
    Free,
    /// The party of the session that is named, or else meant.
    Members(Option<String>),
    /// Those in play who are not in the party of the session that is named, or else meant.
    Joiners(Option<String>),
    /// Those in this typed list.
    Listed(String),
    /// The session's party, but for the character of this name.
    Supporters(String),
}

/// The characters to offer: the caller's own first, then this session's, then the rest by name.
pub async fn characters(access: &mut CampaignAccess, scope: &Scope, typed: &str) -> Result<Vec<Character>> {
    let campaign = access.campaign.id;
    let parties = |sessions: Vec<Session>| sessions.into_iter().flat_map(|session| session.party).collect();
    let party: Vec<CharacterId> = match scope {
        Scope::Members(session) | Scope::Joiners(session) => {
            access.which_session(session.as_deref(), Purpose::Note).await?.party
        }
        Scope::Supporters(_) => access.which_session(None, Purpose::Note).await?.party,
        Scope::Listed(list) => access.party(list).await?.members.iter().map(|character| character.id).collect(),
        Scope::Free => parties(access.db.open_sessions(campaign).await?),
        _ => parties(access.sessions_here().await?),
    };
    let updating = match scope {
        Scope::Waiting => access.db.updates_waiting(campaign).await?,
        _ => Vec::new(),
    };
    let mut found = access.db.characters_of(campaign, access.caller.user).await?;
    found.sort_by_key(|character| (!party.contains(&character.id), !character.is_in_play()));
    if matches!(scope, Scope::Anyone | Scope::Receivers) || (access.is_gm() && *scope != Scope::OwnInPlay) {
        let (within, beyond) = match scope {
            Scope::Members(_) | Scope::Supporters(_) | Scope::Listed(_) => (party.as_slice(), Vec::new()),
            Scope::Waiting => (updating.as_slice(), access.db.characters_waiting(campaign).await?),
            Scope::Free | Scope::Joiners(_) => {
                (&[][..], access.db.characters_like(campaign, typed, (MOST + party.len()) as u32).await?)
            }
            _ => (party.as_slice(), access.db.characters_like(campaign, typed, MOST as u32).await?),
        };
        found.extend(access.present(within).await?.into_iter().chain(beyond));
    }
    let party: HashSet<_> = party.into_iter().collect();
    let typed = search_key(typed);
    let fits = |character: &Character| match scope {
        Scope::Anyone | Scope::Own => true,
        Scope::InPlay | Scope::Receivers | Scope::OwnInPlay => character.is_in_play(),
        Scope::Givers => character.is_in_play() || (access.is_gm_for(character) && !character.is_waiting()),
        Scope::Advancing => character.can_advance(),
        Scope::Payable => character.can_be_paid(),
        Scope::Waiting => character.is_waiting() || updating.contains(&character.id),
        Scope::Free | Scope::Joiners(_) => character.is_in_play() && !party.contains(&character.id),
        Scope::Members(_) | Scope::Listed(_) => party.contains(&character.id),
        Scope::Supporters(creator) => party.contains(&character.id) && key(&character.name) != key(creator),
    };
    found.retain(|character| fits(character) && (typed.is_empty() || search_key(&character.name).contains(&typed)));
    Ok(found.into_iter().unique_by(|character| character.id).take(MOST).collect())
}

/// Ways to finish the last name of a typed list. It starts after a comma or, if no name goes on like that, a space.
pub async fn lists(access: &mut CampaignAccess, scope: &Scope, typed: &str) -> Result<Vec<String>> {
    let by_commas = finish_list(access, scope, typed, |c| COMMAS.contains(&c)).await?;
    if by_commas.is_empty() && typed.contains(char::is_whitespace) {
        return finish_list(access, scope, typed, char::is_whitespace).await;
    }
    Ok(by_commas)
}

/// Ways to finish a list that one kind of separator divides. The last name may hold a separator, so it starts after the
/// last one before which the list makes sense.
async fn finish_list(
    access: &mut CampaignAccess,
    scope: &Scope,
    typed: &str,
    is_separator: fn(char) -> bool,
) -> Result<Vec<String>> {
    const SEPARATORS_TRIED: usize = 3;
    let weighted = matches!(scope, Scope::Supporters(_));
    let mut named = Vec::new();
    let mut done = "";
    let mut last = typed;
    for (position, separator) in typed.rmatch_indices(is_separator).take(SEPARATORS_TRIED) {
        let before = &typed[..position];
        if let Some(list) = unless_refused(access.read_list(before, None, weighted).await)? {
            named = list;
            done = List::split(before, weighted).trimmed();
            last = &typed[position + separator.len()..];
            break;
        }
    }
    let found = characters(access, scope, last).await?;
    let offers_all = matches!(scope, Scope::InPlay | Scope::Payable) && !found.is_empty() && key(typed).is_empty();
    let new = found.iter().filter(|character| !named.iter().any(|(earlier, _)| earlier.id == character.id));
    let mut lists = Vec::new();
    if offers_all {
        lists.push("all".to_owned());
    }
    for character in new {
        lists.push(if done.is_empty() { character.handle() } else { format!("{done}, {}", character.handle()) });
    }
    Ok(lists)
}

pub async fn campaigns(mut server: ServerAccess) -> Result<Vec<Campaign>> {
    let mut campaigns = server.db.campaigns().await?;
    campaigns.retain(|campaign| server.caller.is_gm_of(campaign));
    Ok(campaigns)
}

/// The open sessions, this channel's first.
pub async fn sessions(access: &mut CampaignAccess) -> Result<Vec<Session>> {
    let mut sessions = access.db.open_sessions(access.campaign.id).await?;
    sessions.sort_by_key(|session| session.channel != Some(access.caller.channel));
    Ok(sessions)
}

/// The lines that the caller may remove, newest first: the session's, and the failures that wait on their sheets.
pub async fn lines(access: &mut CampaignAccess) -> Result<Vec<EntryNo>> {
    let campaign = access.campaign.id;
    let user = access.caller.user;
    let is_gm = access.is_gm();
    let book = match unless_refused(access.which_session(None, Purpose::Note).await)? {
        Some(session) => Some(access.db.book(&access.campaign, session.id).await?),
        None => None,
    };
    let characters = if is_gm {
        access.db.characters_owing(campaign, 0, MOST as u32).await?
    } else {
        access.db.characters_of(campaign, user).await?
    };
    let mut numbers = Vec::new();
    for line in book.iter().flat_map(|book| book.lines()) {
        if is_gm || line.author == Some(user) {
            numbers.push(line.id);
        }
    }
    for (line, by_player) in characters.iter().flat_map(|it| it.sheet.waiting_lines()) {
        if is_gm || by_player {
            numbers.push(line);
        }
    }
    Ok(numbers.into_iter().sorted().rev().collect())
}

/// Entries that `/undo` takes, newest first: from the typed number down, or the latest. A player gets their own latest.
pub async fn undoable(access: &mut CampaignAccess, number: Option<EntryNo>) -> Result<Vec<EntryNo>> {
    if !access.is_gm() {
        let own = access.db.numbers(access.campaign.id, Selection::By(access.caller.user), None, 1).await?;
        return Ok(vec![undo::consider(access, *own.first().ok_or(Refusal::NothingToUndo)?).await?.target.number]);
    }
    let below = number.map(|number| EntryNo(number.0.saturating_add(1)));
    let entries = access.db.latest(access.campaign.id, Selection::All, below, MOST as u32).await?;
    Ok(entries.iter().filter(|it| it.is_in_effect() && it.event.can_be_undone()).map(|it| it.number).collect())
}

/// The ends of this channel's sessions, newest first.
pub async fn ends(access: &mut CampaignAccess) -> Result<Vec<EntryNo>> {
    access.require_gm()?;
    Ok(access.db.numbers(access.campaign.id, Selection::EndedIn(access.caller.channel), None, MOST as u32).await?)
}

/// The requests that wait, oldest first.
pub async fn requests(access: &mut CampaignAccess) -> Result<Vec<EntryNo>> {
    access.require_gm()?;
    let waiting: Vec<Request> = access.db.open_belongings(access.campaign.id, 0, MOST as u32).await?;
    Ok(waiting.iter().map(|it| it.id).collect())
}

/// The names of one kind that anyone in the campaign has, and that have what was typed in them.
pub async fn given_names(access: &mut CampaignAccess, kind: NameKind, typed: &str) -> Result<Vec<String>> {
    Ok(access.db.names_like(access.campaign.id, kind, typed, 2 * MOST as u32).await?)
}
