//! Whose characters a post could be for, as of the time when it was made.

use std::collections::HashMap;

use itertools::Itertools;

use crate::actions::Result;
use crate::limits;
use crate::posting::{Candidate, PersonaName};
use crate::record::{
    CampaignId, Change, ChannelId, Character, CharacterId, Earn, Entry, Identity, PersonaId, Poster, Presence, Status,
    Timestamp, UserId, days,
};
use crate::store::{Db, OwnCharacter, SessionInChannel};

/// Some people's characters, and the sessions in some channels.
pub struct Players {
    players: HashMap<(UserId, CampaignId), Player>,
    pub sessions: Vec<SessionInChannel>,
}

/// One person who has a character in one campaign.
pub struct Player {
    /// Their present characters, oldest first.
    pub characters: Vec<OwnCharacter>,
    pub poster: Poster,
    /// The entries that have changed their characters lately, newest first. They are loaded only for a late post.
    changes: Vec<Entry>,
}

impl Players {
    pub async fn load(db: &mut Db, people: &[UserId], channels: &[ChannelId]) -> Result<Self> {
        let mut players = Self { players: HashMap::new(), sessions: db.sessions_in(channels).await? };
        players.add(db, people).await?;
        Ok(players)
    }

    /// Loads more people. Those who are loaded already stay as they are.
    pub async fn add(&mut self, db: &mut Db, people: &[UserId]) -> Result<()> {
        if people.is_empty() {
            return Ok(());
        }
        let mut posters: HashMap<_, _> =
            db.posters_among(people).await?.into_iter().map(|(campaign, it)| ((it.player, campaign), it)).collect();
        let characters = db.characters_played_by(people).await?.into_iter();
        for (key, characters) in characters.filter_map(|it| Some(((it.player?, it.campaign), it))).into_group_map() {
            let poster = posters.remove(&key).unwrap_or_else(|| Poster::new(key.0));
            self.players.entry(key).or_insert(Player { characters, poster, changes: Vec::new() });
        }
        Ok(())
    }

    /// A person as a player of a campaign, if they have a character in it.
    pub fn get(&self, person: UserId, campaign: CampaignId) -> Option<&Player> {
        self.players.get(&(person, campaign))
    }

    pub fn get_mut(&mut self, person: UserId, campaign: CampaignId) -> Option<&mut Player> {
        self.players.get_mut(&(person, campaign))
    }

    /// Whether a name on a copy is one that a person plays under, in any campaign.
    pub fn plays(&self, person: UserId, name: &str) -> bool {
        let mut own = self.players.iter().filter(|((player, _), _)| *player == person).map(|(_, player)| player);
        own.any(|it| it.poster.identity(PersonaId::of(name)).is_some() || it.named_by(name).is_some())
    }

    /// The party of the campaign's session in a channel, or above it, that had started by then.
    pub fn party(&self, campaign: CampaignId, lineage: &[ChannelId], at: Timestamp) -> &[CharacterId] {
        let in_channel = |&channel: &ChannelId| {
            let is_there = |it: &&SessionInChannel| it.campaign == campaign && it.session.channel == Some(channel);
            self.sessions.iter().filter(is_there).rfind(|it| it.started <= at)
        };
        lineage.iter().find_map(in_channel).map_or(&[], |it| &it.session.party)
    }
}

impl Player {
    /// Makes [`Self::in_play`] look back, as far as a time.
    pub async fn look_back(&mut self, db: &mut Db, campaign: CampaignId, to: Timestamp) -> Result<()> {
        let characters = self.characters.iter().map(|it| it.id).collect_vec();
        self.changes = db.entries_building_on(campaign, &characters, to).await?;
        Ok(())
    }

    /// Their characters who were active and approved at a time, oldest first.
    pub fn in_play(&self, at: Timestamp) -> Vec<CharacterId> {
        let later = self.changes.iter().filter(|entry| entry.at > at).flat_map(|entry| &entry.parts).collect_vec();
        let was_in_play = |character: &&OwnCharacter| {
            let OwnCharacter { mut presence, mut status, mut player, .. } = **character;
            for change in later.iter().filter(|part| part.character == character.id).flat_map(|part| &part.changes) {
                match *change {
                    Change::Presence { from, .. } => presence = from,
                    Change::Status { from, .. } => status = from,
                    Change::Player { from, .. } => player = from,
                    _ => {}
                }
            }
            presence == Presence::Approved && status == Status::Active && player == character.player
        };
        self.characters.iter().filter(was_in_play).map(|character| character.id).collect()
    }

    /// Whom a plain post pays. That is nobody only if they have said so, or have nobody in play.
    pub fn plain_payees(&self, party: &[CharacterId], at: Timestamp) -> Vec<CharacterId> {
        match self.poster.earn {
            Earn::Usual => self.usual(party, at).into_iter().collect(),
            Earn::Shared => self.in_play(at),
            Earn::Nobody => Vec::new(),
        }
    }

    /// Their usual character, of those in play: the one in the party, else their favourite, else their oldest.
    pub fn usual(&self, party: &[CharacterId], at: Timestamp) -> Option<CharacterId> {
        let favourite = self.characters.iter().find(|it| it.is_favourite).map(|it| it.id);
        self.in_play(at).into_iter().min_by_key(|id| (!party.contains(id), Some(*id) != favourite))
    }

    /// Their own character whom the name on a copy reads as. That one may not be in play.
    pub fn named_by(&self, name: &str) -> Option<CharacterId> {
        let candidates = self.characters.iter().map(|it| Candidate {
            id: it.id,
            name: &it.name,
            key: &it.name_key,
            is_retired: it.status == Status::Retired,
        });
        PersonaName::new(name).reads_as(&candidates.collect_vec())
    }

    /// The character whom they have said that a name is, or else [whom it reads as](Self::named_by).
    pub fn speaking_as(&self, name: &str) -> Option<CharacterId> {
        match self.poster.identity(PersonaId::of(name)) {
            Some(Identity::Character(character)) => Some(character),
            Some(Identity::Npc) => None,
            Some(Identity::Unknown) | None => self.named_by(name),
        }
    }
}

/// Who was behind a copy whose original was never seen: the one player who was seen under its name, or else the player
/// of the one character whose whole name it begins with. `posters` are all the campaign's.
pub async fn infer_author(
    db: &mut Db,
    campaign: CampaignId,
    posters: &[Poster],
    name: &str,
    at: Timestamp,
) -> Result<Option<UserId>> {
    let persona = PersonaId::of(name);
    let seen = posters.iter().filter(|poster| poster.was_seen_as(persona, at - days(limits::HELD_XP_DAYS)));
    if let Ok(only) = seen.exactly_one() {
        return Ok(Some(only.player));
    }
    let named = db.characters_named(campaign, &PersonaName::new(name).beginnings()).await?;
    Ok(named.into_iter().filter(Character::holds_name).exactly_one().ok().and_then(|only| only.player))
}
