//! Opening a session, its party, and which session a command means.

use std::collections::HashMap;

use itertools::Itertools;
use rules::names::key;

use crate::actions::access::require_in_play;
use crate::actions::ledger::Draft;
use crate::actions::{CampaignAccess, Detail, Recorded, Result};
use crate::record::{ChannelId, Character, CharacterId, EntryNo, Event, Seats, Session, SessionState};
use crate::refusal::Refusal;

/// Why a session is wanted, which decides how much may be inferred.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To add a line: the newer of two in one channel will do.
    Note,
    Use,
    /// To end or cancel it: only this very channel's is inferred.
    Close,
}

pub async fn start(
    mut access: CampaignAccess,
    party: Option<&str>,
    title: Option<String>,
    seats: Seats,
) -> Result<Recorded> {
    access.require_gm()?;
    if party.is_some() && seats != Seats::default() {
        return Err(Refusal::SeatsNeedSignUp.into());
    }
    if seats.min_level.zip(seats.max_level).is_some_and(|(least, most)| least > most) {
        return Err(Refusal::RangeReversed("min-level", "max-level").into());
    }
    if seats.min_xp.zip(seats.max_xp).is_some_and(|(least, most)| least > most) {
        return Err(Refusal::RangeReversed("min-xp", "max-xp").into());
    }
    if seats.min_level.or(seats.max_level).is_some() {
        access.require_levels()?;
    }
    take_channel(&mut access).await?;
    let joining = match party {
        Some(typed) => access.recruits(typed).await?,
        None => Vec::new(),
    };
    let draft = access.draft().await?;
    let old = Session {
        id: draft.number,
        title: title.clone(),
        channel: Some(access.caller.channel),
        starter: Some(access.caller.user),
        state: SessionState::Withdrawn,
        sign_up: party.is_none(),
        seats,
        party: Vec::new(),
        waiting: Vec::new(),
        message: None,
        last_end: None,
    };
    let new = Session { state: SessionState::Open, ..old.clone() };
    enlist(access, draft, &old, new, joining, Event::SessionStarted { title }).await
}

pub async fn change_party(
    mut access: CampaignAccess,
    add: Option<&str>,
    remove: Option<&str>,
    session: Option<&str>,
) -> Result<Recorded> {
    access.require_gm()?;
    if add.is_none() && remove.is_none() {
        return Err(Refusal::NoPartyChange.into());
    }
    let old = access.which_session(session, Purpose::Use).await?;
    let mut draft = access.draft().await?;
    let mut new = old.clone();
    if remove.is_some() {
        let party = access.present(&[&old.party[..], &old.waiting].concat()).await?;
        for leaver in access.part_of(remove, &party).await? {
            new.remove(leaver.id);
            draft.character(leaver);
        }
    }
    let named = match add {
        Some(typed) => access.recruits(typed).await?,
        None => Vec::new(),
    };
    let stays = |c: &Character| old.party.contains(&c.id) || (old.waiting.contains(&c.id) && !new.has_signed_up(c.id));
    let (members, joining): (Vec<_>, Vec<_>) = named.into_iter().partition(stays);
    // Naming a member again is harmless, unless that is all there is to do, or they are also to be removed.
    let idle = joining.is_empty() && remove.is_none();
    if let Some(member) = members.into_iter().find(|member| idle || !new.party.contains(&member.id)) {
        return Err(Refusal::AlreadyInParty(member.name).into());
    }
    enlist(access, draft, &old, new, joining, Event::PartyChanged).await
}

/// Makes this channel a session's own: for one that was imported, or whose story has moved to another thread.
pub async fn bring_here(mut access: CampaignAccess, session: &str) -> Result<Recorded> {
    access.require_gm()?;
    let old = access.which_session(Some(session), Purpose::Use).await?;
    let channel = access.caller.channel;
    if old.channel == Some(channel) {
        return Err(Refusal::AlreadySo.into());
    }
    take_channel(&mut access).await?;
    let mut draft = access.draft().await?;
    draft.work_on(&old, Session { channel: Some(channel), ..old.clone() });
    access.record(draft, Event::SessionMoved { channel }).await
}

/// Binds the caller's channel for a session, unless it has one.
async fn take_channel(access: &mut CampaignAccess) -> Result<()> {
    let campaign = access.campaign.id;
    let channel = access.caller.channel;
    if let Some(open) = in_channel(&access.db.open_sessions(campaign).await?, Some(channel)).pop() {
        return Err(Refusal::SessionOpenHere(open.name()).into());
    }
    Ok(access.db.bind_channel(channel, campaign).await?)
}

pub async fn cancel(mut access: CampaignAccess, session: Option<&str>) -> Result<Recorded> {
    access.require_gm()?;
    let old = access.which_session(session, Purpose::Close).await?;
    let mut draft = access.draft().await?;
    draft.work_on(&old, Session { state: SessionState::Cancelled, ..old.clone() });
    access.record(draft, Event::SessionCancelled { title: old.title }).await
}

/// Adds characters to the party, and records the session's change.
pub(super) async fn enlist(
    mut access: CampaignAccess,
    mut draft: Draft,
    old: &Session,
    mut new: Session,
    joining: Vec<Character>,
    event: Event,
) -> Result<Recorded> {
    let open = access.db.open_sessions(access.campaign.id).await?;
    let playing = by_member(&open);
    let mut also_playing = Vec::new();
    for character in joining {
        require_in_play(&character)?;
        if let Some(other) = playing.get(&character.id) {
            also_playing.push((character.name.clone(), other.name()));
        }
        new.waiting.retain(|&id| id != character.id);
        new.party.push(character.id);
        draft.character(character);
    }
    draft.work_on(old, new);
    Ok(Recorded { detail: Detail::AlsoPlaying(also_playing), ..access.record(draft, event).await? })
}

impl CampaignAccess {
    /// The session that was named; else this channel's; else the parent channel's; else the only one that the caller
    /// started or plays in.
    pub async fn which_session(&mut self, typed: Option<&str>, purpose: Purpose) -> Result<Session> {
        let open = self.db.open_sessions(self.campaign.id).await?;
        if open.is_empty() {
            return Err(Refusal::NoSession { is_gm: self.is_gm() }.into());
        }
        let mut candidates = match typed {
            Some(typed) => named(&open, typed),
            None if purpose == Purpose::Close => in_channel(&open, Some(self.caller.channel)),
            None => self.nearest(&open),
        };
        if purpose == Purpose::Note {
            candidates = candidates.pop().into_iter().collect();
        }
        if candidates.is_empty() && typed.is_none() && purpose != Purpose::Close {
            let own = self.db.characters_of(self.campaign.id, self.caller.user).await?;
            let plays_in = |session: &Session| own.iter().any(|character| session.party.contains(&character.id));
            candidates.extend(open.iter().filter(|s| s.starter == Some(self.caller.user) || plays_in(s)).cloned());
        }
        candidates.into_iter().exactly_one().map_err(|_| {
            let sessions = open.iter().map(Session::name).collect();
            if purpose == Purpose::Note { Refusal::TallyWhere(sessions) } else { Refusal::WhichSession(sessions) }
                .into()
        })
    }

    /// The sessions open in the caller's channel, or else in its parent, oldest first.
    pub async fn sessions_here(&mut self) -> Result<Vec<Session>> {
        let open = self.db.open_sessions(self.campaign.id).await?;
        Ok(self.nearest(&open))
    }

    fn nearest(&self, open: &[Session]) -> Vec<Session> {
        let here = in_channel(open, Some(self.caller.channel));
        if here.is_empty() { in_channel(open, self.caller.parent) } else { here }
    }

    pub async fn open_session(&mut self, id: EntryNo) -> Result<Session> {
        Ok(self.db.session(self.campaign.id, id).await?.filter(Session::is_open).ok_or(Refusal::SessionClosed)?)
    }
}

/// One of the open sessions that each character plays in.
pub fn by_member(open: &[Session]) -> HashMap<CharacterId, &Session> {
    open.iter().rev().flat_map(|session| session.party.iter().map(move |&member| (member, session))).collect()
}

pub fn in_channel(open: &[Session], channel: Option<ChannelId>) -> Vec<Session> {
    open.iter().filter(|session| channel.is_some() && session.channel == channel).cloned().collect()
}

/// The open sessions that typed text names: by `#12`, which is what autocomplete sends; else by title; else by the
/// number that it ends in.
fn named(open: &[Session], typed: &str) -> Vec<Session> {
    let typed = key(typed);
    let ways: [&dyn Fn(&Session) -> bool; 3] = [
        &|session| session.id.to_string() == typed,
        &|session| session.title.as_deref().is_some_and(|title| key(title) == typed),
        &|session| typed.trim_end_matches(')').rsplit('#').next() == Some(&session.id.0.to_string()),
    ];
    let matching = ways.into_iter().map(|fits| open.iter().filter(|session| fits(session)).cloned().collect_vec());
    matching.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
}
