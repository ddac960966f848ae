//! A whole campaign in memory, on its way to or from an export.

use std::collections::BTreeSet;

use super::{Campaign, Character, CharacterId, Entry, Holding, Line, Request, Session, UserId};

#[derive(Clone, Debug)]
pub struct Archive {
    pub campaign: Campaign,
    /// Present or not, oldest first.
    pub characters: Vec<Character>,
    pub favourites: Vec<(UserId, CharacterId)>,
    /// Open or not, since an undo can reopen any of them.
    pub sessions: Vec<(Session, Vec<Line>)>,
    pub holdings: Vec<Holding>,
    /// Oldest first.
    pub requests: Vec<Request>,
    /// Oldest first.
    pub entries: Vec<Entry>,
    /// False for one player's share, which cannot be played on as a campaign.
    pub complete: bool,
}

impl Archive {
    /// Characters with no past.
    pub fn of_sheets(campaign: Campaign, characters: Vec<Character>) -> Self {
        let (favourites, sessions, holdings, requests, entries) = Default::default();
        Self { campaign, characters, favourites, sessions, holdings, requests, entries, complete: false }
    }

    /// The campaign, with how many characters and entries it has.
    pub fn size(&self) -> (Campaign, usize, usize) {
        (self.campaign.clone(), self.characters.iter().filter(|it| it.is_present()).count(), self.entries.len())
    }

    /// Only a player's own characters, and their parts in the history.
    pub fn share_of(mut self, player: UserId) -> Self {
        self.characters.retain(|character| character.is_present() && character.player == Some(player));
        let own: BTreeSet<CharacterId> = self.characters.iter().map(|character| character.id).collect();
        self.entries.retain_mut(|entry| {
            entry.parts.retain(|part| own.contains(&part.character));
            !entry.parts.is_empty()
        });
        self.favourites.retain(|&(user, character)| user == player && own.contains(&character));
        self.requests.retain(|request| own.contains(&request.character));
        self.holdings.retain(|holding| !holding.holders.is_disjoint(&own));
        Self { sessions: Vec::new(), complete: false, ..self }
    }
}
