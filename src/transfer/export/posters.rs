//! Whom each player's posts pay, in an export.

use serde::{Deserialize, Serialize};

use super::Problem;
use super::outline::Known;
use super::values::{Checked, at_most, ensure, once, within};
use crate::limits;
use crate::record::{self, CarriedPost, CharacterId, Earn, HeldXp, Identity, PersonaId, Timestamp, UserId};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Poster {
    player: UserId,
    earn: Earn,
    names: Vec<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unpaid: Vec<(CharacterId, CarriedPost)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Name {
    name: String,
    is: Identity,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    asked_at: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    held: Option<HeldXp>,
}

impl Poster {
    pub fn of(poster: record::Poster) -> Self {
        let name = |it: record::Persona| Name { name: it.name, is: it.is, asked_at: it.asked_at, held: it.carried };
        Self {
            player: poster.player,
            earn: poster.earn,
            names: poster.personas.into_iter().map(name).collect(),
            unpaid: poster.unpaid,
        }
    }

    pub fn player(&self) -> UserId {
        self.player
    }

    pub(super) fn read(self, known: &Known) -> Checked<record::Poster> {
        ensure(self.player.is_plausible(), || Problem::Impossible("player"))?;
        at_most("names", self.names.len(), limits::PERSONAS)?;
        once("names", self.names.iter().map(|it| rules::names::key(&it.name)))?;
        for (character, post) in &self.unpaid {
            known.party("unpaid", &[*character]).and(carried_post(post))?;
        }
        let mut poster = record::Poster { earn: self.earn, unpaid: self.unpaid, ..record::Poster::new(self.player) };
        for Name { name, is, asked_at, held } in self.names {
            persona(Some(&name), [Some(is)], known)?;
            if let Some(held) = &held {
                within("held", held.xp, 0..=limits::BALANCE)?;
                held.posts.iter().try_for_each(carried_post)?;
                within("until", held.until.0, 0..=super::history_checks::LAST_SECOND)?;
                known.party("characters", &held.characters)?;
            }
            poster.personas.push(record::Persona { id: PersonaId::of(&name), name, is, asked_at, carried: held });
        }
        Ok(poster)
    }
}

fn carried_post(post: &CarriedPost) -> Checked {
    within("rate", post.rate, 0..=limits::AMOUNT)?;
    within("percent", post.percent, 0..=limits::BONUS)?;
    within("shares", post.shares, 1..=limits::CHARACTERS as i64)
}

/// Checks a name on a copy, which may be blank since Discord allows that, and who it is said to be.
pub(super) fn persona(
    name: Option<&str>,
    identities: impl IntoIterator<Item = Option<Identity>>,
    known: &Known,
) -> Checked {
    let name = name.unwrap_or_default();
    at_most("name", name.chars().count(), limits::PERSONA_NAME.into())?;
    ensure(crate::words::tidy(name) == name, || Problem::Impossible("name"))?;
    for identity in identities {
        if let Some(Identity::Character(character)) = identity {
            known.party("character", &[character])?;
        }
    }
    Ok(())
}
