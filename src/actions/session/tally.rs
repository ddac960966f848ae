//! A session's tally: what the lines of every system have in common.

use itertools::Itertools;
use rules::rolemaster::{self, Foes};
use rules::sword_world;

use super::running::Purpose;
use super::sums::Sums;
use crate::actions::ledger::draft::Draft;
use crate::actions::{CampaignAccess, Detail, Recorded, Result, Who};
use crate::limits;
use crate::record::{Campaign, Cast, Character, CharacterId, Deed, EntryNo, Event, Line, Session, System};
use crate::refusal::Refusal;

/// What a session would pay so far.
pub struct TallySoFar {
    pub campaign: Campaign,
    pub session: Session,
    pub lines: Vec<Line>,
    pub sums: Sums,
    pub cast: Cast,
}

/// A session's tally, open for one more line.
pub struct Tally {
    pub access: CampaignAccess,
    pub party: Vec<Character>,
    pub foes: Foes,
    session: Session,
    lines: Vec<Line>,
}

impl Tally {
    /// For a line that only a GM notes.
    pub async fn for_gm(mut access: CampaignAccess) -> Result<Self> {
        access.require_gm()?;
        let session = access.which_session(None, Purpose::Note).await?;
        Self::of(access, session).await
    }

    /// For a line that a player may note for their own character.
    pub async fn for_character(mut access: CampaignAccess, who: &Who) -> Result<(Self, Character)> {
        let session = access.which_session(None, Purpose::Note).await?;
        Self::of(access, session).await?.with_character(who).await
    }

    pub async fn of(mut access: CampaignAccess, session: Session) -> Result<Self> {
        let (party, lines) = (access.present(&session.party).await?, access.unstruck_lines(session.id).await?);
        Ok(Self { access, party, foes: Line::foes(&lines), session, lines })
    }

    pub async fn with_character(mut self, who: &Who) -> Result<(Self, Character)> {
        let character = self.member(who).await?;
        self.access.require_control(&character)?;
        if !self.access.is_gm() && !self.access.campaign.settings.player_tally {
            return Err(Refusal::PlayerTallyOff.into());
        }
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
        Ok(self.access.part_of(typed, &self.party).await?.iter().map(|character| character.id).collect())
    }

    pub async fn note(self, deed: Deed) -> Result<Recorded> {
        self.note_rolled(deed, Vec::new()).await
    }

    pub async fn note_rolled(mut self, deed: Deed, dice: Vec<u32>) -> Result<Recorded> {
        if self.lines.len() >= limits::LINES {
            return Err(Refusal::TooManyLines.into());
        }
        if let Some(deed) = deed.rolemaster() {
            self.foes.admit(deed).map_err(Refusal::Deed)?;
        }
        let mut draft = self.access.draft().await?;
        draft.dice = dice;
        let (author, by_player) = (Some(self.access.caller.user), !self.access.is_gm());
        let line = Line { id: draft.number, session: self.session.id, author, by_player, struck: false, deed };
        let event = Event::Tallied { deed: line.deed.clone() };
        self.change(draft, line, event).await
    }

    /// Adds or strikes a line, and works out again whatever depends on it.
    async fn change(mut self, mut draft: Draft, line: Line, event: Event) -> Result<Recorded> {
        let before = Sums::of(&self.access.campaign, &self.lines, None);
        if line.struck {
            self.lines.retain(|other| other.id != line.id);
        } else {
            self.lines.push(line.clone());
        }
        let mut after = Sums::of(&self.access.campaign, &self.lines, None);

        let named = line.deed.characters();
        let moved = before.shares.keys().chain(after.shares.keys()).filter(|&&id| before.xp_of(id) != after.xp_of(id));
        let shown: Vec<CharacterId> = named.iter().chain(moved).unique().copied().collect();
        let mut totals = Vec::new();
        for character in self.access.present(&shown).await? {
            totals.push((character.name.clone(), before.xp_of(character.id), after.xp_of(character.id)));
            if named.contains(&character.id) {
                draft.character(character);
            }
        }
        let worked = after.worked.pop().filter(|_| !line.struck);
        draft.change_line(line);
        draft.session = Some(self.session);
        Ok(Recorded { detail: Detail::Tally { worked, totals }, ..self.access.record(draft, event).await? })
    }
}

pub async fn misc(access: CampaignAccess, amount: i64, reason: String, party: Option<&str>) -> Result<Recorded> {
    let mut tally = Tally::for_gm(access).await?;
    let party = tally.members(party).await?;
    let deed = match tally.access.campaign.system {
        System::SwordWorld => Deed::SwordWorld(sword_world::Deed::Misc { amount, reason, party }),
        _ => Deed::Rolemaster(rolemaster::Deed::Misc { amount, reason, party }),
    };
    tally.note(deed).await
}

pub async fn roleplay(
    access: CampaignAccess,
    amount: i64,
    reason: Option<String>,
    party: Option<&str>,
) -> Result<Recorded> {
    let mut tally = Tally::for_gm(access).await?;
    let party = tally.members(party).await?;
    let deed = match tally.access.campaign.system {
        System::SwordWorld => Deed::SwordWorld(sword_world::Deed::Roleplay { amount, reason, party }),
        _ => Deed::Rolemaster(rolemaster::Deed::Roleplay { amount, reason, party }),
    };
    tally.note(deed).await
}

pub async fn remove(mut access: CampaignAccess, number: EntryNo) -> Result<Recorded> {
    let unknown = || Refusal::UnknownLine(number);
    let session =
        access.db.entry(access.campaign.id, number).await?.and_then(|entry| entry.session).ok_or_else(unknown)?;
    let session = access.open_session(session).await?;
    let mut tally = Tally::of(access, session).await?;
    let line = tally.lines.iter().find(|line| line.id == number).cloned().ok_or_else(unknown)?;
    if !tally.access.is_gm() && line.author != Some(tally.access.caller.user) {
        return Err(Refusal::NotYourLine.into());
    }
    let (draft, event) = (tally.access.draft().await?, Event::Struck { line: number, deed: line.deed.clone() });
    tally.change(draft, Line { struck: true, ..line }, event).await
}

pub async fn show(access: &mut CampaignAccess, session: Option<&str>) -> Result<TallySoFar> {
    let session = access.which_session(session, Purpose::Use).await?;
    so_far(access, session).await
}

/// As [`show`], for a button.
pub async fn show_by_id(access: &mut CampaignAccess, session: EntryNo) -> Result<TallySoFar> {
    let session = access.open_session(session).await?;
    so_far(access, session).await
}

async fn so_far(access: &mut CampaignAccess, session: Session) -> Result<TallySoFar> {
    let lines = access.unstruck_lines(session.id).await?;
    let named = lines.iter().flat_map(|line| line.deed.characters());
    let ids: Vec<CharacterId> = session.party.iter().copied().chain(named).unique().collect();
    let (cast, sums) = (access.db.cast(access.campaign.id, &ids).await?, Sums::of(&access.campaign, &lines, None));
    Ok(TallySoFar { campaign: access.campaign.clone(), session, lines, sums, cast })
}

impl CampaignAccess {
    pub async fn unstruck_lines(&mut self, session: EntryNo) -> Result<Vec<Line>> {
        let mut lines = self.db.lines(self.campaign.id, session).await?;
        lines.retain(|line| !line.struck);
        Ok(lines)
    }
}
