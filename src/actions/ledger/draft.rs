//! A change that is not stored yet.

use std::collections::{HashMap, HashSet};

use super::own_gain::GainFacts;
use crate::record::{
    Belonging, BelongingChange, BelongingKey, Campaign, Character, CharacterId, Digest, Entry, EntryNo, Line,
    PostCount, Session, ShardPool, Shared, Source, Working,
};

#[derive(Default)]
pub struct Draft {
    /// The number that its entry will have.
    pub number: EntryNo,
    pub dice: Vec<u32>,
    pub fingerprint: Option<Digest>,
    /// The session that it happens in.
    pub session: Option<Session>,
    pub telling: Telling,
    /// The entries that it undoes.
    pub reversed: Vec<Entry>,
    pub gain_facts: GainFacts,
    /// How a reward was worked out for each character.
    pub workings: HashMap<CharacterId, Vec<Working>>,
    pub(super) characters: Vec<DraftedCharacter>,
    pub(super) shared: Vec<Shared>,
    pub(super) sessions: Vec<Session>,
    pub(super) lines: Vec<Line>,
    /// Each belonging as it is to be, or None if its row is to go.
    pub(super) belongings: Vec<(BelongingKey, Option<Belonging>)>,
    /// Each changed pool as it was, and as it is to be.
    pub(super) pools: Vec<(ShardPool, ShardPool)>,
    pub(super) campaign: Option<Campaign>,
}

pub(super) struct DraftedCharacter {
    /// The character as they are stored. A newcomer is not stored yet.
    pub stored: Option<Character>,
    pub new: Character,
    pub earned: Vec<(Source, i64)>,
    pub posted: Option<PostCount>,
}

impl DraftedCharacter {
    fn of(stored: Character) -> Self {
        Self { new: stored.clone(), stored: Some(stored), earned: Vec::new(), posted: None }
    }
}

impl Draft {
    pub(super) fn new(number: EntryNo) -> Self {
        Self { number, ..Self::default() }
    }

    /// Names a stored character in the entry, once, and returns a copy of them to edit.
    pub fn character(&mut self, stored: Character) -> &mut Character {
        self.earner(stored, Vec::new())
    }

    /// Names a stored character as [`Self::character`] does, with what their XP is for.
    pub fn earner(&mut self, stored: Character, earned: Vec<(Source, i64)>) -> &mut Character {
        &mut self.characters.push_mut(DraftedCharacter { earned, ..DraftedCharacter::of(stored) }).new
    }

    /// Names a stored character as [`Self::character`] does, with the posts that they are paid for.
    pub fn poster(&mut self, stored: Character, posted: Option<PostCount>) -> &mut Character {
        &mut self.characters.push_mut(DraftedCharacter { posted, ..DraftedCharacter::of(stored) }).new
    }

    pub fn newcomer(&mut self, new: Character) {
        self.characters.push(DraftedCharacter { stored: None, new, earned: Vec::new(), posted: None });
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
        for (waits, old, new) in [(true, &old.waiting, &new.waiting), (false, &old.party, &new.party)] {
            let was_in: HashSet<_> = old.iter().collect();
            let is_in: HashSet<_> = new.iter().collect();
            // Last first, so that each position is right when they are put back in reverse.
            let left = old.iter().enumerate().rev().filter(|(_, id)| !is_in.contains(id));
            self.shared.extend(left.map(|(position, &character)| Shared::Left { session, character, position, waits }));
            let joined = new.iter().filter(|id| !was_in.contains(id));
            self.shared.extend(joined.map(|&character| Shared::Joined { session, character, waits }));
        }
        self.sessions.push(new);
    }

    /// Notes a change that the action has stored itself.
    pub fn note(&mut self, change: Shared) {
        self.shared.push(change);
    }

    pub fn changes_nothing(&self) -> bool {
        self.characters.is_empty() && self.shared.is_empty()
    }

    /// Notes a line, strikes it, or brings it back.
    pub fn change_line(&mut self, line: Line) {
        self.shared.push(Shared::Line { session: line.session, line: line.id, struck: line.struck });
        self.lines.push(line);
    }

    /// Makes, changes or removes a belonging. None is no row.
    pub fn change_belonging(&mut self, old: Option<Belonging>, new: Option<Belonging>) {
        if let Some(change) = BelongingChange::between(old.as_ref(), new.as_ref()) {
            self.belongings.push((change.key(), new));
            self.shared.push(Shared::Belonging(change));
        }
    }

    pub fn change_pool(&mut self, old: ShardPool, new: ShardPool) {
        let from = old.shards;
        let to = new.shards;
        if from != to {
            self.shared.push(Shared::Shards { holders: new.holders.clone(), since: new.since, from, to });
            self.pools.push((old, new));
        }
    }

    /// Changes the campaign. The entry holds what happens to its rules, so that can be undone.
    pub fn change_campaign(&mut self, old: &Campaign, new: Campaign) {
        self.shared.extend(Shared::between(old, &new));
        self.campaign = if new == *old { None } else { Some(new) };
    }
}

/// How an entry is made public.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Telling {
    #[default]
    Announcement,
    /// The answer to the press rewrites the sign-up of its session.
    SignUpByAnswer,
    /// The answer is private, so the worker rewrites that sign-up at once.
    SignUpByWorker,
}
