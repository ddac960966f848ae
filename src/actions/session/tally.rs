//! A session's tally: what the lines of every system have in common.

use std::collections::HashSet;

use itertools::Itertools;
use rules::rolemaster::Foes;

use super::running::Purpose;
use super::sums::Sums;
use crate::actions::ledger::Draft;
use crate::actions::sword_world::failures;
use crate::actions::{CampaignAccess, Detail, PaySoFar, Recorded, Result, Who};
use crate::limits;
use crate::record::{
    Campaign, Cast, Character, CharacterId, CommonDeed, CommonKind, Deed, EntryNo, Event, Line, Session,
};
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
        self.access.require_own_line(&character)?;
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
        let own = self.lines.iter().filter(|line| line.by_player && line.author == Some(self.access.caller.user));
        if self.lines.len() >= limits::LINES || (!self.access.is_gm() && own.count() >= limits::OWN_LINES) {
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
        let pay = |id| [&before, &after].map(|sums| (sums.xp_of(id), sums.money_of(id)));
        let moved = before.shares.keys().chain(after.shares.keys()).filter(|&&id| !pay(id).iter().all_equal());
        let shown: Vec<CharacterId> = named.iter().chain(moved).unique().copied().collect();
        let (named, mut totals) = (named.into_iter().collect::<HashSet<_>>(), Vec::new());
        for character in self.access.present(&shown).await? {
            let [old, new] = pay(character.id);
            totals.push(PaySoFar { name: character.name.clone(), xp: [old.0, new.0], money: [old.1, new.1] });
            if named.contains(&character.id) {
                if line.by_player && !line.struck {
                    check_own_tally(&self.access.campaign, &character, &self.lines, Some(&after))?;
                }
                draft.character(character);
            }
        }
        let worked = after.workings.remove_entry(&line.id);
        draft.change_line(line);
        draft.session = Some(self.session);
        let mut recorded = self.access.record(draft, event).await?;
        recorded.context.workings.extend(worked);
        Ok(Recorded { detail: Detail::Tally(totals), ..recorded })
    }
}

/// `/tally misc` and `/tally roleplay`.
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

pub async fn remove(mut access: CampaignAccess, number: EntryNo) -> Result<Recorded> {
    let unknown = || Refusal::UnknownLine(number);
    let noted = access.db.entry(access.campaign.id, number).await?.ok_or_else(unknown)?;
    let Some(session) = noted.session else { return failures::strike(access, noted).await };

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

/// Refuses a tally in which a character's player has noted more for them than a player may. Failures that wait on the
/// sheet count too, since this session would pay them. `sums` are those of the lines, if they are at hand.
pub fn check_own_tally(campaign: &Campaign, character: &Character, lines: &[Line], sums: Option<&Sums>) -> Result<()> {
    let Some(sums) = sums else {
        return check_own_tally(campaign, character, lines, Some(&Sums::of(campaign, lines, None)));
    };
    let own = lines.iter().filter(|line| line.by_player && line.deed.characters() == [character.id]);
    let waiting = character.sheet.adventurer().into_iter().flat_map(|it| &it.failures).filter(|it| it.by_player);
    let would_be = own.map(|line| sums.xp_from(line)).chain(waiting.map(|it| it.xp())).fold(0, i64::saturating_add);
    let (name, limit) = (character.name.clone(), campaign.own_tally_limit(character));
    if would_be > limit { Err(Refusal::PastOwnTally { name, limit, would_be }.into()) } else { Ok(()) }
}

impl CampaignAccess {
    /// For a line that a player may note for their own character.
    pub fn require_own_line(&self, character: &Character) -> Result<()> {
        self.require_control(character)?;
        if self.is_gm() || self.campaign.settings.player_tally { Ok(()) } else { Err(Refusal::PlayerTallyOff.into()) }
    }

    pub async fn unstruck_lines(&mut self, session: EntryNo) -> Result<Vec<Line>> {
        let mut lines = self.db.lines(self.campaign.id, session).await?;
        lines.retain(|line| !line.struck);
        Ok(lines)
    }
}
