//! A session's tally: what the lines of every system have in common.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;

use super::running::Purpose;
use crate::actions::character::party::is_whole;
use crate::actions::ledger::Draft;
use crate::actions::{CampaignAccess, Detail, PaySoFar, Recorded, Result, Who};
use crate::limits;
use crate::record::{
    Book, Campaign, Cast, Character, CharacterId, CommonDeed, CommonKind, Deed, EntryNo, Event, Line, Session,
};
use crate::refusal::Refusal;
use crate::refusal::games::rolemaster::RolemasterRefusal;

/// What a session would pay so far.
pub struct TallySoFar {
    pub campaign: Campaign,
    pub session: Session,
    pub book: Arc<Book>,
    pub cast: Cast,
}

/// A session's tally, open for one more line.
pub struct Tally {
    pub access: CampaignAccess,
    pub party: Vec<Character>,
    pub book: Arc<Book>,
    session: Session,
    /// Whether the line is held to what a player may note.
    by_player: bool,
}

impl Tally {
    /// Opens the tally for a line that only a GM notes.
    pub async fn for_gm(mut access: CampaignAccess) -> Result<Self> {
        access.require_gm()?;
        let session = access.which_session(None, Purpose::Note).await?;
        Self::of(access, session).await
    }

    /// Opens the tally for a line that a player may note for their own character.
    pub async fn for_character(mut access: CampaignAccess, who: &Who) -> Result<(Self, Character)> {
        let session = access.which_session(None, Purpose::Note).await?;
        Self::of(access, session).await?.with_character(who).await
    }

    pub async fn of(mut access: CampaignAccess, session: Session) -> Result<Self> {
        let party = access.present(&session.party).await?;
        let book = access.db.book(&access.campaign, session.id).await?;
        Ok(Self { by_player: !access.is_gm(), access, party, book, session })
    }

    pub async fn with_character(mut self, who: &Who) -> Result<(Self, Character)> {
        let character = self.member(who).await?;
        self.access.require_own_line(&character)?;
        self.by_player = !self.access.is_gm_for(&character);
        Ok((self, character))
    }

    pub async fn member(&mut self, who: &Who) -> Result<Character> {
        let character = self.access.find_in(who, Some(&self.session.party)).await?;
        if self.session.party.contains(&character.id) {
            Ok(character)
        } else {
            Err(Refusal::NotInParty(character.name).into())
        }
    }

    /// The members named, or all of them.
    pub async fn members(&mut self, typed: Option<&str>) -> Result<Vec<CharacterId>> {
        let mut members = self.access.part_of(typed, &self.party).await?;
        if typed.is_some_and(|typed| is_whole(typed, &self.party)) {
            members = self.access.without_own(members)?;
        }
        Ok(members.iter().map(|character| character.id).collect())
    }

    pub async fn note(self, deed: Deed) -> Result<Recorded> {
        self.note_rolled(deed, Vec::new()).await
    }

    pub async fn note_rolled(mut self, deed: Deed, dice: Vec<u32>) -> Result<Recorded> {
        let own = self.book.noted_by(self.access.caller.user);
        if self.book.lines().len() >= limits::LINES || (self.by_player && own >= limits::OWN_LINES) {
            return Err(Refusal::TooManyLines.into());
        }
        if let Some(deed) = deed.rolemaster() {
            self.book.foes().check(deed).map_err(RolemasterRefusal::Deed)?;
        }
        let mut draft = self.access.draft().await?;
        draft.dice = dice;
        let author = Some(self.access.caller.user);
        let by_player = self.by_player;
        let line = Line { id: draft.number, session: self.session.id, author, by_player, struck: false, deed };
        let event = Event::Tallied { deed: line.deed.clone() };
        self.change(draft, line, event).await
    }

    /// Adds or strikes a line, and works out again whatever depends on it.
    pub(super) async fn change(mut self, mut draft: Draft, line: Line, event: Event) -> Result<Recorded> {
        let before = self.book.pay(None);
        let mut book = self.access.db.release_book(self.book);
        if line.struck {
            book = book.without(line.id)
        } else {
            book.add(line.clone())
        }
        let after = book.pay(None);
        draft.gain_facts.as_player = line.by_player && line.author == Some(self.access.caller.user);
        if self.access.is_plain_gm() {
            draft.gain_facts.promised = after.risen_since(&before);
        }
        let named = line.deed.characters();
        let xp = |id| [before.xp_of(id), after.xp_of(id)];
        let money = |id| [before.money_of(id), after.money_of(id)];
        let has_moved = |id| !xp(id).iter().all_equal() || !money(id).iter().all_equal();
        let moved = before.shares.keys().chain(after.shares.keys()).filter(|&&id| has_moved(id));
        let shown: Vec<CharacterId> = named.iter().chain(moved).unique().copied().collect();
        let named: HashSet<_> = named.into_iter().collect();
        let mut totals = Vec::new();
        for character in self.access.present(&shown).await? {
            totals.push(PaySoFar { name: character.name.clone(), xp: xp(character.id), money: money(character.id) });
            if named.contains(&character.id) {
                if line.by_player && !line.struck {
                    check_own_tally(&self.access.campaign, &character, &book)?;
                }
                draft.character(character);
            }
        }
        let session = self.session.id;
        let worked = book.working(line.id).map(|it| (line.id, it.into_owned()));
        draft.change_line(line);
        draft.session = Some(self.session);
        let mut recorded = self.access.write(draft, event).await?;
        self.access.db.keep_book(self.access.campaign.id, session, book).await?;
        self.access.db.commit().await?;
        recorded.context.workings.extend(worked);
        Ok(Recorded { detail: Detail::Tally(totals), ..recorded })
    }
}

/// Notes a line that every system has: `/tally misc` or `/tally roleplay`.
pub async fn common(
    access: CampaignAccess,
    kind: CommonKind,
    amount: i64,
    reason: Option<String>,
    party: Option<&str>,
) -> Result<Recorded> {
    let mut tally = Tally::for_gm(access).await?;
    let party = tally.members(party).await?;
    tally.note(Deed::Common(CommonDeed { kind, amount, reason, party })).await
}

pub async fn show(access: &mut CampaignAccess, session: Option<&str>) -> Result<TallySoFar> {
    let session = access.which_session(session, Purpose::Use).await?;
    so_far(access, session).await
}

/// What a session would pay so far, for a button that names it.
pub async fn show_by_id(access: &mut CampaignAccess, session: EntryNo) -> Result<TallySoFar> {
    let session = access.open_session(session).await?;
    so_far(access, session).await
}

async fn so_far(access: &mut CampaignAccess, session: Session) -> Result<TallySoFar> {
    let book = access.db.book(&access.campaign, session.id).await?;
    let named = book.lines().iter().flat_map(|line| line.deed.characters());
    let ids: Vec<CharacterId> = session.party.iter().copied().chain(named).unique().collect();
    let cast = access.db.cast(access.campaign.id, &ids).await?;
    Ok(TallySoFar { campaign: access.campaign.clone(), session, book, cast })
}

/// Refuses a tally in which a character's player has noted more for them than a player may. Failures that wait on the
/// sheet count too, since this session would pay them.
pub fn check_own_tally(campaign: &Campaign, character: &Character, book: &Book) -> Result<()> {
    let would_be = book.xp_noted_for(character.id).saturating_add(character.sheet.xp_waiting_from_player());
    let name = character.name.clone();
    let limit = campaign.own_tally_limit(character);
    if would_be > limit { Err(Refusal::PastOwnTally { name, limit, would_be }.into()) } else { Ok(()) }
}

impl CampaignAccess {
    /// Refuses a caller who may not note a line for this character. A player may for their own, if the campaign allows
    /// that.
    pub fn require_own_line(&self, character: &Character) -> Result<()> {
        self.require_control(character)?;
        if self.is_gm_for(character) || self.campaign.settings.player_tally {
            Ok(())
        } else {
            Err(Refusal::PlayerTallyOff.into())
        }
    }
}
