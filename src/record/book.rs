//! Working a tally out, line by line.

use std::collections::{BTreeMap, HashMap};

use rules::rolemaster::SpellPoints;

use super::games::GameTally;
use super::{Balance, Campaign, CharacterId, Deed, End, EntryNo, Line, Share, System, TallyPay, UserId};

/// The unstruck lines of a tally, worked out as they are added. Neither adding one nor summing up grows with them.
#[derive(Clone, Debug)]
pub struct Book {
    system: System,
    lines: Vec<Line>,
    /// What the lines pay that every system has.
    common: BTreeMap<CharacterId, Share>,
    game: GameTally,
    /// How many lines each player has noted.
    noted_by: HashMap<UserId, usize>,
    /// The places in `lines` of those that players have noted for each character.
    noted_for: HashMap<CharacterId, Vec<usize>>,
    weight: usize,
}

impl Book {
    /// Works lines out by a rule for spells that may no longer be the campaign's.
    pub fn of(system: System, spell_points: SpellPoints, lines: impl IntoIterator<Item = Line>) -> Self {
        let mut book = Self {
            system,
            lines: Vec::new(),
            common: BTreeMap::new(),
            game: GameTally::new(system, spell_points),
            noted_by: HashMap::new(),
            noted_for: HashMap::new(),
            weight: 0,
        };
        for line in lines {
            if !line.struck {
                book.add(line);
            }
        }
        book
    }

    /// Works lines out by a campaign's rules as they are now.
    pub fn in_campaign(campaign: &Campaign, lines: impl IntoIterator<Item = Line>) -> Self {
        Self::of(campaign.system, campaign.settings.spell_points(), lines)
    }

    pub fn add(&mut self, line: Line) {
        if let Deed::Common(deed) = &line.deed {
            for &id in &deed.party {
                self.common.entry(id).or_default().earn(deed.kind.into(), deed.amount);
            }
        }
        self.game.add(&line);
        let characters = line.deed.characters();
        if line.by_player {
            if let Some(author) = line.author {
                *self.noted_by.entry(author).or_default() += 1;
            }
            for &id in &characters {
                self.noted_for.entry(id).or_default().push(self.lines.len());
            }
        }
        let foes = line.deed.rolemaster().map_or(0, |deed| deed.foes().len());
        self.weight += 1 + characters.len() / 8 + foes;
        self.lines.push(line);
    }

    pub fn without(&self, line: EntryNo) -> Self {
        Self::of(self.system, self.spell_points(), self.lines.iter().filter(|it| it.id != line).cloned())
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// A measure of the memory that it takes, in units of a few hundred bytes.
    pub fn weight(&self) -> usize {
        self.weight
    }

    /// What the lines pay, with the session's end if it has come.
    pub fn pay(&self, end: Option<&End>) -> TallyPay {
        let mut pay = self.game.pay(end);
        for (&id, common) in &self.common {
            let share = pay.shares.entry(id).or_default();
            for (&source, &xp) in &common.earned {
                share.earn(source, xp);
            }
        }
        if let Some(end) = end {
            for &id in end.party {
                let share = pay.shares.entry(id).or_default();
                share.earn(end.declared_xp, end.terms.xp);
                share.money.add(&Balance::Gold, end.terms.gold);
                for (balance, amount) in end.terms.also.iter() {
                    share.money.add(balance, amount);
                }
            }
        }
        pay
    }

    /// How many of the lines this user noted as a player.
    pub fn noted_by(&self, user: UserId) -> usize {
        self.noted_by.get(&user).copied().unwrap_or(0)
    }

    /// What the lines that players noted pay this character.
    pub fn xp_noted_for(&self, character: CharacterId) -> i64 {
        let places = self.noted_for.get(&character).into_iter().flatten();
        places.map(|&place| self.game.xp_of(&self.lines[place])).fold(0, i64::saturating_add)
    }

    pub(super) fn game(&self) -> &GameTally {
        &self.game
    }
}
