//! Whom a player's posts pay, and the names that they post under.

use jiff::civil::Date;
use rules::names::key;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::values::is_default;
use super::{CharacterId, RoleId, Timestamp, UserId, digest};
use crate::limits;
use crate::record::days;

/// How many of the names that a player was last seen under are remembered.
const SIGHTINGS: usize = 50;

/// One player in one campaign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Poster {
    pub player: UserId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub earn: Earn,
    /// The names that they have explained, or are asked about. Oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub personas: Vec<Persona>,
    /// The names that a proxy has posted their messages under, and on which day it last did. Oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sightings: Vec<(PersonaId, Timestamp)>,
    /// The roles that they were last seen with, in a campaign that has a bonus for any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub roles: Vec<RoleId>,
    /// The posts whose pay a failing formula held when the campaign was exported, each with whom it pays.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unpaid: Vec<(CharacterId, CarriedPost)>,
}

/// Whom a player's plain posts pay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Earn {
    #[default]
    Usual,
    /// All their characters in play share the pay equally.
    Shared,
    /// Nobody is paid, not even for a proxy's copies.
    Nobody,
}

/// A name on a proxy's copies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Persona {
    pub id: PersonaId,
    pub name: String,
    pub is: Identity,
    /// When the player was pinged about it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub asked_at: Option<Timestamp>,
    /// What was held under it when the campaign was exported.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub carried: Option<HeldXp>,
}

/// Who a persona is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Identity {
    /// The player has not said who it is, so its XP is held.
    Unknown,
    Npc,
    Character(CharacterId),
}

/// XP that waits for a player to say who a persona is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeldXp {
    /// What its posts earn at their places' rates, before the rulebook's formula.
    pub xp: i64,
    pub until: Timestamp,
    /// Those whom it can go to, since they were in play when it was earned.
    pub characters: Vec<CharacterId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub posts: Vec<CarriedPost>,
}

/// What an export keeps of a post whose pay cannot be worked out yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CarriedPost {
    /// The Monday of the week whose cap it counts towards.
    pub monday: Date,
    /// What its place's rate gave for it.
    pub rate: i64,
    pub words: u32,
    /// What its author's roles made of it.
    pub percent: u32,
    /// How many characters share its pay.
    pub shares: u32,
}

impl Persona {
    /// What came with an import as held, and whom it goes to, once the name has been explained.
    pub fn released(&self) -> Option<(CharacterId, &HeldXp)> {
        let Identity::Character(character) = self.is else { return None };
        let held = self.carried.as_ref()?;
        if held.characters.contains(&character) { Some((character, held)) } else { None }
    }
}

impl HeldXp {
    /// The XP that none of its posts accounts for, which is paid as it is.
    pub fn without_posts(&self) -> i64 {
        (self.xp - self.posts.iter().map(CarriedPost::plain_xp).sum::<i64>()).max(0)
    }
}

impl CarriedPost {
    pub fn plain_xp(&self) -> i64 {
        self.rate * i64::from(self.percent) / 100
    }
}

/// A digest of a persona's name, equal for names that people would take for the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonaId(pub i64);

impl PersonaId {
    pub fn of(name: &str) -> Self {
        Self(digest(&key(name)).0)
    }
}

impl Poster {
    /// A player of whom nothing is stored.
    pub fn new(player: UserId) -> Self {
        Self {
            player,
            earn: Earn::default(),
            personas: Vec::new(),
            sightings: Vec::new(),
            roles: Vec::new(),
            unpaid: Vec::new(),
        }
    }

    pub fn persona(&self, id: PersonaId) -> Option<&Persona> {
        self.personas.iter().find(|persona| persona.id == id)
    }

    /// Who a name is, or None if it is not on their list.
    pub fn identity(&self, id: PersonaId) -> Option<Identity> {
        self.persona(id).map(|persona| persona.is)
    }

    /// Notes the roles that they hold, and says whether those are news.
    pub fn note_roles(&mut self, roles: &[RoleId]) -> bool {
        let mut roles = roles.to_vec();
        roles.sort_unstable();
        std::mem::replace(&mut self.roles, roles) != self.roles
    }

    pub fn has_room(&self) -> bool {
        self.personas.len() < limits::PERSONAS
    }

    /// The persona of a typed name.
    pub fn named(&self, name: &str) -> Option<&Persona> {
        self.persona(PersonaId::of(name))
    }

    /// Puts a name on their list, or with no identity takes it off.
    pub fn set_identity(&mut self, name: &str, identity: Option<Identity>) {
        let id = PersonaId::of(name);
        match (self.personas.iter_mut().find(|persona| persona.id == id), identity) {
            (Some(persona), Some(identity)) => persona.is = identity,
            (None, Some(is)) => {
                self.personas.push(Persona { id, name: name.to_owned(), is, asked_at: None, carried: None });
            }
            (_, None) => self.personas.retain(|persona| persona.id != id),
        }
    }

    /// Notes that a proxy posted their message under a name. A second time within a day changes nothing.
    pub fn note_sighting(&mut self, id: PersonaId, at: Timestamp) {
        if !self.was_seen_as(id, at - days(1)) {
            self.sightings.retain(|&(other, _)| other != id);
            self.sightings.push((id, at));
            self.sightings.drain(..self.sightings.len().saturating_sub(SIGHTINGS));
        }
    }

    pub fn was_seen_as(&self, id: PersonaId, since: Timestamp) -> bool {
        self.sightings.iter().any(|&(seen, at)| seen == id && at >= since)
    }
}
