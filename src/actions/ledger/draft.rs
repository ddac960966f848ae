//! The one way in which anything changes: an action fills in a [`Draft`], and [`CampaignAccess::record`] stores the new state
//! and the entry that tells of it, in one transaction.

use std::borrow::Cow;

use rules::rolemaster::Worked;
use strum::VariantArray;

use crate::actions::{CampaignAccess, Result};
use crate::limits;
use crate::record::{
    Balance, Campaign, Cast, Change, Character, Entry, EntryNo, Event, Holders, Holding, HoldingId, Line, Part,
    Session, Setting, Settings, Shared, Source,
};
use crate::refusal::Refusal;

/// A change that is not stored yet.
pub struct Draft {
    /// The number that its entry will have.
    pub number: EntryNo,
    pub dice: Vec<u32>,
    pub fingerprint: Option<i64>,
    /// The session that it happens in.
    pub session: Option<Session>,
    characters: Vec<Drafted>,
    shared: Vec<Shared>,
    sessions: Vec<Session>,
    lines: Vec<Line>,
    /// Each as it was, and as it is to be.
    holdings: Vec<(Holding, Holding)>,
    settings: Option<Settings>,
}

/// One character in a draft.
struct Drafted {
    /// None for a newcomer.
    stored: Option<Character>,
    new: Character,
    earned: Vec<(Source, i64)>,
}

/// An entry, with what it takes to tell of it.
#[derive(Clone, Debug)]
pub struct EntryContext {
    pub campaign: Campaign,
    pub entry: Entry,
    /// Its characters, as they are now.
    pub cast: Cast,
    pub session: Option<Session>,
    /// The entries that it undid.
    pub reversed: Vec<Entry>,
}

/// A change that was just stored.
#[derive(Clone, Debug)]
pub struct Recorded {
    pub context: EntryContext,
    /// Its characters as they were, newcomers aside.
    pub before: Cast,
    /// Shards that its characters could claim next.
    pub holdings: Vec<Holding>,
    pub detail: Detail,
}

/// What is worth saying at the time, and not worth keeping.
#[derive(Clone, Debug, Default)]
pub enum Detail {
    #[default]
    None,
    /// The campaign that a channel was taken from, and how many of its sessions are open there.
    Displaced { campaign: String, sessions: usize },
    /// Characters who just joined a session, by name, and the name of another open session that each is in.
    AlsoPlaying(Vec<(String, String)>),
    /// How a line was worked out, and how it moved each character's XP so far.
    Tally { worked: Option<Worked>, totals: Vec<(String, i64, i64)> },
}

impl Draft {
    pub fn new(number: EntryNo) -> Self {
        Self {
            number,
            dice: Vec::new(),
            fingerprint: None,
            session: None,
            characters: Vec::new(),
            shared: Vec::new(),
            sessions: Vec::new(),
            lines: Vec::new(),
            holdings: Vec::new(),
            settings: None,
        }
    }

    /// Names a stored character in the entry, once, and returns a copy of them to edit.
    pub fn character(&mut self, stored: Character) -> &mut Character {
        self.earner(stored, Vec::new())
    }

    /// As [`Self::character`], with what their XP is for.
    pub fn earner(&mut self, stored: Character, earned: Vec<(Source, i64)>) -> &mut Character {
        &mut self.characters.push_mut(Drafted { new: stored.clone(), stored: Some(stored), earned }).new
    }

    pub fn newcomer(&mut self, new: Character) {
        self.characters.push(Drafted { stored: None, new, earned: Vec::new() });
    }

    /// Changes the session that the entry happens in.
    pub fn work_on(&mut self, old: &Session, new: Session) {
        self.session = Some(new.clone());
        self.change_session(old, new);
    }

    pub fn change_session(&mut self, old: &Session, new: Session) {
        let session = new.id;
        if old.state != new.state {
            self.shared.push(Shared::Session { session, from: old.state, to: new.state });
        }
        if old.sign_up != new.sign_up {
            self.shared.push(Shared::SignUp { session, open: new.sign_up });
        }
        // Last first, so that each position is right when they are put back in reverse.
        let left = old.party.iter().enumerate().rev().filter(|(_, id)| !new.party.contains(id));
        self.shared.extend(left.map(|(position, &character)| Shared::Left { session, character, position }));
        let joined = new.party.iter().filter(|id| !old.party.contains(id));
        self.shared.extend(joined.map(|&character| Shared::Joined { session, character }));
        self.sessions.push(new);
    }

    /// Notes a line, strikes it, or brings it back.
    pub fn change_line(&mut self, line: Line) {
        self.shared.push(Shared::Line { session: line.session, line: line.id, struck: line.struck });
        self.lines.push(line);
    }

    pub fn change_holding(&mut self, old: Holding, new: Holding) {
        let (from, to) = (old.shards, new.shards);
        if from != to {
            self.shared.push(Shared::Shards { holders: new.holders.clone(), since: new.since, from, to });
            self.holdings.push((old, new));
        }
    }

    pub fn change_settings(&mut self, old: &Settings, new: Settings) {
        for &setting in Setting::VARIANTS {
            let (from, to) = (old.get(setting), new.get(setting));
            if from != to {
                self.shared.push(Shared::Setting { setting, from, to });
            }
        }
        self.settings = Some(new);
    }
}

impl CampaignAccess {
    pub async fn draft(&mut self) -> Result<Draft> {
        Ok(Draft::new(self.db.next_entry().await?))
    }

    /// Adds shards to the holding of exactly these characters, or takes them from it.
    pub async fn move_shards(&mut self, draft: &mut Draft, holders: Holders, shards: i64) -> Result<()> {
        let stored = self.db.holding(self.campaign.id, HoldingId::of(&holders)).await?;
        let old = stored.unwrap_or_else(|| Holding::empty(holders, draft.number));
        let total = old.shards.saturating_add(shards);
        if total < 0 {
            return Err(Refusal::TooFewShards { held: old.shards, wanted: -shards }.into());
        }
        if total > limits::BALANCE {
            return Err(Refusal::PastLargestBalance.into());
        }
        draft.change_holding(old.clone(), Holding { shards: total, ..old });
        Ok(())
    }

    /// Stores a change and commits.
    pub async fn record(mut self, draft: Draft, event: Event) -> Result<Recorded> {
        let recorded = self.write(draft, event).await?;
        self.db.commit().await?;
        Ok(recorded)
    }

    /// As [`Self::record`], for a step in one character's growth: their shards are among the next steps.
    pub async fn record_step(mut self, draft: Draft, event: Event) -> Result<Recorded> {
        let mut recorded = self.write(draft, event).await?;
        let characters: Vec<_> = recorded.context.entry.characters().collect();
        recorded.holdings = self.db.holdings_of(self.campaign.id, &characters).await?;
        self.db.commit().await?;
        Ok(recorded)
    }

    /// Stores a change, and leaves the commit to the caller.
    pub async fn write(&mut self, draft: Draft, event: Event) -> Result<Recorded> {
        let id = self.campaign.id;
        let (mut before, mut cast, mut parts) = (Cast::new(), Cast::new(), Vec::new());
        for Drafted { stored, new, earned } in draft.characters {
            let old = stored.as_ref().map_or_else(|| Cow::Owned(new.before_arrival()), Cow::Borrowed);
            check_balances(&old, &new)?;
            parts.push(Part { character: new.id, changes: Change::between(&old, &new, &self.campaign), earned });
            before.extend(stored.map(|stored| (stored.id, stored)));
            cast.insert(new.id, new);
        }
        self.db.save_characters(id, &cast.values().map(|new| (new, before.get(&new.id))).collect::<Vec<_>>()).await?;
        for session in &draft.sessions {
            self.db.save_session(id, session).await?;
        }
        for line in &draft.lines {
            self.db.save_line(id, line).await?;
        }
        let mut holdings = Vec::new();
        for (old, new) in draft.holdings {
            self.db.save_holding(id, &new, Some(&old)).await?;
            holdings.push(new);
        }
        if let Some(settings) = draft.settings {
            self.campaign.settings = settings;
            self.db.save_campaign(&self.campaign).await?;
        }
        let entry = Entry {
            actor: Some(self.caller.user),
            session: draft.session.as_ref().map(|session| session.id),
            dice: draft.dice,
            parts,
            shared: draft.shared,
            ..Entry::bare(draft.number, self.caller.now, event)
        };
        self.db.add_entries(id, std::slice::from_ref(&entry), draft.fingerprint).await?;
        let campaign = self.campaign.clone();
        let context = EntryContext { campaign, entry, cast, session: draft.session, reversed: Vec::new() };
        Ok(Recorded { context, before, holdings, detail: Detail::None })
    }

    /// Looks up what an old entry refers to.
    pub async fn context_of(&mut self, entry: Entry) -> Result<EntryContext> {
        let id = self.campaign.id;
        let cast = self.db.cast(id, &entry.characters().collect::<Vec<_>>()).await?;
        let reversed = self.db.entries(id, entry.undid()).await?;
        let session = match entry.session {
            Some(session) => self.db.session(id, session).await?,
            None => None,
        };
        Ok(EntryContext { campaign: self.campaign.clone(), entry, cast, session, reversed })
    }

    /// An entry that has not been undone.
    pub async fn entry_in_effect(&mut self, number: EntryNo) -> Result<Entry> {
        let entry = self.entry(number).await?;
        entry.undone_by.map_or(Ok(entry), |by| Err(Refusal::AlreadyUndone { entry: number, by }.into()))
    }

    pub async fn entry(&mut self, number: EntryNo) -> Result<Entry> {
        Ok(self.db.entry(self.campaign.id, number).await?.ok_or(Refusal::UnknownEntry(number))?)
    }
}

/// The last guard: whatever an action did, no balance leaves its bounds.
fn check_balances(old: &Character, new: &Character) -> Result<()> {
    for &balance in Balance::VARIANTS {
        let (has, left) = (old.balance(balance), new.balance(balance));
        if left < 0 {
            return Err(Refusal::BelowZero { name: new.name.clone(), balance, has, wanted: has - left }.into());
        }
        if left > limits::BALANCE {
            return Err(Refusal::PastLargestBalance.into());
        }
    }
    Ok(())
}
