//! The buttons of a session that began with no party: `Join`, `Leave` and `Begin`.

use itertools::Itertools;

use super::running::enlist;
use crate::actions::{CampaignAccess, Failure, Recorded, Result, Who};
use crate::record::{Character, Entry, EntryNo, Event, Session};
use crate::refusal::Refusal;

pub enum SigningUp {
    Done(Recorded),
    /// The player has several characters who could.
    Which(Vec<Character>),
}

pub async fn join(mut access: CampaignAccess, session: EntryNo, who: Who) -> Result<SigningUp> {
    let session = access.signing_up(session).await?;
    let usual = access.find_in(&who, Some(&session.party)).await;
    let fits = |access: &CampaignAccess, it: &Character| {
        it.is_in_play() && session.seats.admits_level(access.campaign.level_of(it))
    };
    let is_unclear = match &usual {
        Ok(character) => matches!(who, Who::Usual) && !fits(&access, character),
        Err(failure) => matches!(failure, Failure::Refused(Refusal::WhichCharacter(_))),
    };
    if let Some(member) = usual.as_ref().ok().filter(|it| session.party.contains(&it.id)) {
        return Err(Refusal::AlreadyInParty(member.name.clone()).into());
    }
    if let Some(seats) = session.seats.count
        && !access.has_seat(&session).await?
    {
        return Err(Refusal::NoSeatLeft(seats).into());
    }
    let mut own =
        if is_unclear { access.db.characters_of(access.campaign.id, access.caller.user).await? } else { Vec::new() };
    own.retain(|character| character.is_in_play() && !session.party.contains(&character.id));
    if own.iter().any(|character| fits(&access, character)) {
        return Ok(SigningUp::Which(own.into_iter().filter(|character| fits(&access, character)).collect()));
    }
    let character = match own.into_iter().next() {
        Some(first) => first,
        None => usual?,
    };
    access.require_control(&character)?;
    let level = access.campaign.level_of(&character);
    if !session.seats.admits_level(level) {
        return Err(Refusal::OutsideLevels { name: character.name, level, seats: session.seats }.into());
    }
    let draft = access.draft().await?;
    Ok(SigningUp::Done(enlist(access, draft, &session, session.clone(), vec![character], Event::PartyChanged).await?))
}

pub async fn leave(mut access: CampaignAccess, session: EntryNo, who: Who) -> Result<SigningUp> {
    let old = access.signing_up(session).await?;
    let mut own = match who {
        Who::Usual => access.db.characters_of(access.campaign.id, access.caller.user).await?,
        named => vec![access.find_own(&named).await?],
    };
    own.retain(|character| old.party.contains(&character.id));
    if own.len() > 1 {
        return Ok(SigningUp::Which(own));
    }
    let leaver = own.pop().ok_or(Refusal::NotSignedUp)?;
    let mut new = old.clone();
    let mut draft = access.draft().await?;
    new.party.retain(|&id| id != leaver.id);
    draft.character(leaver);
    draft.work_on(&old, new);
    Ok(SigningUp::Done(access.record(draft, Event::PartyChanged).await?))
}

/// Closes the sign-up, at a GM's press of `Begin`.
pub async fn begin(mut access: CampaignAccess, session: EntryNo) -> Result<Recorded> {
    access.require_gm()?;
    let old = access.open_session(session).await?;
    if !old.sign_up {
        return Err(Refusal::Settled.into());
    }
    let mut draft = access.draft().await?;
    for character in access.present(&old.party).await? {
        draft.character(character);
    }
    draft.work_on(&old, Session { sign_up: false, ..old.clone() });
    access.record(draft, Event::SessionBegun).await
}

impl CampaignAccess {
    async fn signing_up(&mut self, session: EntryNo) -> Result<Session> {
        let session = self.open_session(session).await?;
        if self.is_signing_up(&session).await? { Ok(session) } else { Err(Refusal::SignUpClosed.into()) }
    }

    /// Whether a session's sign-up is still open. A GM's line closes the sign-up even if it is struck later, but not if
    /// noting it is undone.
    pub async fn is_signing_up(&mut self, session: &Session) -> Result<bool> {
        if !session.sign_up {
            return Ok(false);
        }
        let lines = self.db.lines(self.campaign.id, session.id).await?;
        let (struck, others): (Vec<_>, Vec<_>) = lines.iter().filter(|line| !line.by_player).partition(|it| it.struck);
        let struck = self.db.entries(self.campaign.id, &struck.iter().map(|line| line.id).collect_vec()).await?;
        Ok(others.is_empty() && !struck.iter().any(Entry::is_in_effect))
    }

    /// Whether a session has a free seat. A character who was deleted takes up no seat.
    pub async fn has_seat(&mut self, session: &Session) -> Result<bool> {
        let Some(seats) = session.seats.count else { return Ok(true) };
        Ok(self.present(&session.party).await?.len() < seats as usize)
    }
}
