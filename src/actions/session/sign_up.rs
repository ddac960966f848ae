//! The buttons of a session that began with no party: `Join`, `Leave` and `Begin`.

use itertools::Itertools;

use super::seating::SignUp;
use crate::actions::access::require_in_play;
use crate::actions::ledger::Telling;
use crate::actions::{CampaignAccess, Choosing, Recorded, Result, Who, unless_refused};
use crate::record::{Character, CharacterId, EntryNo, Event, MessageId, Session, Timestamp};
use crate::refusal::Refusal;

/// A press of one of a sign-up's buttons.
#[derive(Clone, Copy)]
pub struct Pressed {
    pub session: EntryNo,
    /// The message that it was on, if that is a public one.
    pub on: Option<MessageId>,
}

/// A change to a sign-up, and the sign-up after it.
pub struct SignedUp {
    pub recorded: Recorded,
    pub sign_up: SignUp,
}

pub enum Beginning {
    Begun(Recorded),
    /// The GM is to pick from the applicants.
    Pick(Applicants),
}

pub struct Applicants {
    pub sign_up: SignUp,
    /// Each with the time of their last session. Whoever has gone longest without one is first.
    pub applicants: Vec<(Character, Option<Timestamp>)>,
}

pub async fn join(mut access: CampaignAccess, pressed: Pressed, who: Who) -> Result<Choosing<SignedUp>> {
    let sign_up = access.open_sign_up(pressed).await?;
    let old = &sign_up.session;
    let own = access.db.characters_of(access.campaign.id, access.caller.user).await?;
    if let Some(member) = own.iter().find(|it| it.is_in_play() && old.has_signed_up(it.id)) {
        let name = member.name.clone();
        let has_seat = old.party.contains(&member.id);
        return Err(if has_seat { Refusal::AlreadyInParty(name) } else { Refusal::SignedUpAlready(name) }.into());
    }
    let character = match joiner(&mut access, old, own, &who).await? {
        Choosing::Done(character) => character,
        Choosing::Which(characters) => return ask_which(access, characters).await,
    };
    require_fit(&access, old, &character)?;

    let waits = old.seats.pick || sign_up.free_seats() == 0 || !sign_up.waiting.is_empty();
    let most = old.seats.most_waiting();
    if waits && sign_up.waiting.len() >= most {
        return Err(Refusal::ListFull { is_pick: old.seats.pick, most }.into());
    }
    // Those who are out of play lose their place, or they could make the list grow without end.
    let mut new = Session { waiting: sign_up.waiting.iter().map(|it| it.id).collect(), ..old.clone() };
    new.list_mut(waits).push(character.id);
    change(access, pressed, old, new, character).await
}

/// The character whom a press of `Join` is for: the usual one if they fit, or else the only one who does.
async fn joiner(
    access: &mut CampaignAccess,
    session: &Session,
    mut own: Vec<Character>,
    who: &Who,
) -> Result<Choosing<Character>> {
    if !matches!(who, Who::Usual) {
        return Ok(Choosing::Done(access.find_own(who).await?));
    }
    let usual = unless_refused(access.find_in(who, Some(&[])).await)?;
    let fits = |it: &Character| it.is_in_play() && session.seats.admits(it, &access.campaign);
    if let Some(usual) = usual.as_ref().filter(|it| fits(it)) {
        return Ok(Choosing::Done(usual.clone()));
    }
    own.retain(Character::is_in_play);
    let mut fitting = own.iter().filter(|it| fits(it)).cloned().collect_vec();
    if fitting.len() > 1 {
        return Ok(Choosing::Which(fitting));
    }
    // If nobody fits, one who does not is taken, for the refusal to say why.
    match fitting.pop().or(usual).or(own.into_iter().next()) {
        Some(character) => Ok(Choosing::Done(character)),
        None => Ok(Choosing::Done(access.find_in(who, Some(&[])).await?)),
    }
}

fn require_fit(access: &CampaignAccess, session: &Session, character: &Character) -> Result<()> {
    require_in_play(character)?;
    let name = character.name.clone();
    let seats = session.seats;
    let level = access.campaign.level_of(character);
    let xp = character.xp_total();
    if session.has_signed_up(character.id) {
        Err(Refusal::SignedUpAlready(name).into())
    } else if !seats.admits_level(level) {
        Err(Refusal::OutsideLevels { name, level, seats }.into())
    } else if !seats.admits_xp(xp) {
        Err(Refusal::OutsideXp { name, xp, seats }.into())
    } else {
        Ok(())
    }
}

pub async fn leave(mut access: CampaignAccess, pressed: Pressed, who: Who) -> Result<Choosing<SignedUp>> {
    let old = access.open_sign_up(pressed).await?.session;
    let mut own = match who {
        Who::Usual => access.db.characters_of(access.campaign.id, access.caller.user).await?,
        named => vec![access.find_own(&named).await?],
    };
    own.retain(|character| old.has_signed_up(character.id));
    if own.len() > 1 {
        return ask_which(access, own).await;
    }
    let leaver = own.pop().ok_or(Refusal::NotSignedUp)?;
    let mut new = old.clone();
    new.remove(leaver.id);
    change(access, pressed, &old, new, leaver).await
}

/// Commits, which keeps where the sign-up is, since the answer will come from another message.
async fn ask_which(mut access: CampaignAccess, characters: Vec<Character>) -> Result<Choosing<SignedUp>> {
    access.db.commit().await?;
    Ok(Choosing::Which(characters))
}

async fn change(
    mut access: CampaignAccess,
    pressed: Pressed,
    old: &Session,
    new: Session,
    character: Character,
) -> Result<Choosing<SignedUp>> {
    let mut draft = access.draft().await?;
    draft.telling = if pressed.on.is_some() { Telling::SignUpByAnswer } else { Telling::SignUpByWorker };
    draft.character(character);
    draft.work_on(old, new);
    let recorded = access.write(draft, Event::PartyChanged).await?;
    let sign_up = access.sign_up(old.id).await?;
    access.db.commit().await?;
    Ok(Choosing::Done(SignedUp { recorded, sign_up }))
}

/// Closes the sign-up at a GM's press of `Begin`, unless there are applicants to pick from.
pub async fn begin(mut access: CampaignAccess, pressed: Pressed) -> Result<Beginning> {
    let sign_up = to_begin(&mut access, pressed).await?;
    if !sign_up.session.seats.pick || sign_up.waiting.is_empty() {
        return Ok(Beginning::Begun(close(access, sign_up.session, &[]).await?));
    }
    let ids = sign_up.waiting.iter().map(|it| it.id).collect_vec();
    let played = access.db.last_played(access.campaign.id, &ids).await?;
    let applicants = sign_up.waiting.iter().cloned().zip(played).sorted_by_key(|&(_, played)| played).collect();
    access.db.commit().await?;
    Ok(Beginning::Pick(Applicants { sign_up, applicants }))
}

/// Begins a session with the applicants whom the GM has chosen.
pub async fn pick(mut access: CampaignAccess, session: EntryNo, chosen: &[CharacterId]) -> Result<Recorded> {
    let sign_up = to_begin(&mut access, Pressed { session, on: None }).await?;
    if !chosen.iter().all(|&id| sign_up.waiting.iter().chain(&sign_up.seated).any(|it| it.id == id)) {
        return Err(Refusal::NotAnApplicant.into());
    }
    close(access, sign_up.session, chosen).await
}

async fn to_begin(access: &mut CampaignAccess, pressed: Pressed) -> Result<SignUp> {
    access.require_gm()?;
    let sign_up = access.pressed_sign_up(pressed).await?;
    if sign_up.session.sign_up { Ok(sign_up) } else { Err(Refusal::Settled.into()) }
}

async fn close(mut access: CampaignAccess, old: Session, chosen: &[CharacterId]) -> Result<Recorded> {
    let party = old.party.iter().chain(chosen).copied().unique().collect_vec();
    let mut draft = access.draft().await?;
    for character in access.present(&party).await? {
        draft.character(character);
    }
    draft.work_on(&old, Session { sign_up: false, party, waiting: Vec::new(), ..old.clone() });
    access.record(draft, Event::SessionBegun).await
}

impl CampaignAccess {
    pub async fn sign_up(&mut self, session: EntryNo) -> Result<SignUp> {
        let session = self.db.session(self.campaign.id, session).await?.ok_or(Refusal::SessionClosed)?;
        SignUp::load(&mut self.db, &self.campaign, session).await
    }

    async fn open_sign_up(&mut self, pressed: Pressed) -> Result<SignUp> {
        let sign_up = self.pressed_sign_up(pressed).await?;
        if sign_up.is_open { Ok(sign_up) } else { Err(Refusal::SignUpClosed.into()) }
    }

    /// Loads the sign-up of an open session, and notes which message shows it.
    async fn pressed_sign_up(&mut self, pressed: Pressed) -> Result<SignUp> {
        let mut session = self.open_session(pressed.session).await?;
        let message = pressed.on.map(|message| (self.caller.channel, message));
        if message.is_some() && message != session.message {
            session.message = message;
            self.db.save_session(self.campaign.id, &session).await?;
        }
        SignUp::load(&mut self.db, &self.campaign, session).await
    }
}
