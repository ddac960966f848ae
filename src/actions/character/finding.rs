//! Which character a user means. Nothing here guesses: a doubt is a refusal that lists the candidates.

use itertools::Itertools;
use rules::names::{key, near_misses};

use super::list::{meant, mention};
use super::rolled::open_roll;
use crate::actions::access::{require_advancing, require_in_play};
use crate::actions::{CampaignAccess, Failure, Result};
use crate::record::{Cast, Character, CharacterId, CreationStep, Status, UserId};
use crate::refusal::Refusal;
use crate::words::without_gloss;

/// The most candidates that a refusal lists.
const CANDIDATES: u32 = 10;

/// How a command or a button names a character.
#[derive(Clone, Debug)]
pub enum Who {
    /// The caller left `character` out.
    Usual,
    Typed(String),
    Id(CharacterId),
}

impl From<Option<String>> for Who {
    fn from(typed: Option<String>) -> Self {
        typed.map_or(Self::Usual, Self::Typed)
    }
}

impl From<Option<CharacterId>> for Who {
    fn from(chosen: Option<CharacterId>) -> Self {
        chosen.map_or(Self::Usual, Self::Id)
    }
}

/// The usual one of a player's `own` characters: their only one in the party, else their favourite, else their only
/// active one.
fn usual_among<'a>(
    own: &'a [Character],
    party: &[CharacterId],
    favourite: Option<&'a Character>,
) -> Option<&'a Character> {
    let in_party = own.iter().filter(|character| party.contains(&character.id)).exactly_one().ok();
    let active = || own.iter().filter(|character| character.status == Status::Active).exactly_one().ok();
    in_party.or(favourite.filter(|favourite| favourite.holds_name())).or_else(active)
}

impl CampaignAccess {
    /// A present character, whoever plays them.
    pub async fn find(&mut self, who: &Who) -> Result<Character> {
        self.find_in(who, None).await
    }

    /// Finds a present character for a command about a party, which need not be that of this channel's session.
    pub async fn find_in(&mut self, who: &Who, party: Option<&[CharacterId]>) -> Result<Character> {
        match who {
            Who::Usual => self.usual_character(self.caller.user, party).await,
            Who::Typed(typed) => self.named(typed).await,
            Who::Id(id) => Ok(self.by_id(*id).await?.ok_or(Refusal::CharacterGone)?),
        }
    }

    /// The character that an option names, if it was given.
    pub async fn find_named(&mut self, typed: Option<&str>) -> Result<Option<Character>> {
        let Some(typed) = typed else { return Ok(None) };
        Ok(Some(self.named(typed).await?))
    }

    /// The caller's usual character, if they have one.
    pub async fn usual_if_any(&mut self) -> Result<Option<Character>> {
        crate::actions::unless_refused(self.find(&Who::Usual).await)
    }

    /// A character to look at. Someone who has nobody in play still has a sheet: their newest.
    pub async fn find_to_show(&mut self, who: &Who) -> Result<Character> {
        match self.find(who).await {
            Err(Failure::Refused(Refusal::NoActiveCharacter(_))) => {
                let own = self.db.characters_of(self.campaign.id, self.caller.user).await?;
                Ok(own.into_iter().max_by_key(Character::holds_name).ok_or(Refusal::CharacterGone)?)
            }
            found => found,
        }
    }

    /// A character whom the caller may act for.
    pub async fn find_own(&mut self, who: &Who) -> Result<Character> {
        let character = self.find(who).await?;
        self.require_control(&character)?;
        Ok(character)
    }

    /// A character whom the caller may act for, and who can spend and roll.
    pub async fn find_in_play(&mut self, who: &Who) -> Result<Character> {
        let character = self.find_own(who).await?;
        require_in_play(&character)?;
        Ok(character)
    }

    /// A character whom the caller may act for, and who can buy, pick and roll.
    pub async fn find_advancing(&mut self, who: &Who) -> Result<Character> {
        let character = self.find_own(who).await?;
        require_advancing(&character)?;
        Ok(character)
    }

    /// The character that a user's commands default to.
    pub async fn usual_character(&mut self, user: UserId, party: Option<&[CharacterId]>) -> Result<Character> {
        let own = self.db.characters_of(self.campaign.id, user).await?;
        let party = match party {
            Some(party) => party.to_vec(),
            None => self.sessions_here().await?.pop().map(|session| session.party).unwrap_or_default(),
        };
        let acts_as_gm = user == self.caller.user && self.is_gm();
        let favourite =
            self.db.favourite(self.campaign.id, user).await?.filter(|it| acts_as_gm || it.player == Some(user));
        if let Some(usual) = usual_among(&own, &party, favourite.as_ref()) {
            return Ok(usual.clone());
        }
        if own.is_empty()
            && user == self.caller.user
            && !self.is_gm()
            && let Some(roll) = open_roll(self).await?
            && let Some(CreationStep::Rolled(Some(name))) = roll.event.creation_step()
        {
            return Err(Refusal::RollWaits(name.to_owned()).into());
        }
        let candidates = own.iter().map(Character::handle).collect();
        Err(match (user == self.caller.user, own.is_empty()) {
            (true, true) => Refusal::NoCharacter { is_gm: self.is_gm() },
            (true, false) if own.iter().all(|it| it.status != Status::Active) => Refusal::NoActiveCharacter(candidates),
            (true, false) => Refusal::WhichCharacter(candidates),
            (false, _) => Refusal::UnclearMention(candidates),
        }
        .into())
    }

    /// The character with exactly this name, with the number that [`Character::handle`] adds to it, or with what a
    /// suggestion's label adds.
    pub async fn named(&mut self, typed: &str) -> Result<Character> {
        for typed in [typed, without_gloss(typed)].into_iter().dedup() {
            let found = self.db.characters_named(self.campaign.id, &[key(typed)]).await?;
            let meant = meant(&found.iter().collect_vec(), typed);
            if let [only] = meant.as_slice() {
                return Ok((*only).clone());
            }
            if let Some(numbered) = self.numbered(typed).await? {
                return Ok(numbered);
            }
            if !meant.is_empty() {
                return Err(Refusal::Namesakes(meant.into_iter().map(Character::numbered_name).collect()).into());
            }
        }
        if mention(&key(typed)).is_some() {
            return Err(Refusal::MentionAsName.into());
        }
        let mut alike = self.db.characters_like(self.campaign.id, typed, CANDIDATES).await?;
        if alike.is_empty() {
            let near = near_misses(typed, self.db.name_keys(self.campaign.id).await?);
            alike = self.db.characters_named(self.campaign.id, &near).await?;
        }
        let candidates = alike.iter().take(CANDIDATES as usize).map(Character::handle).collect();
        Err(Refusal::UnknownCharacter { typed: typed.to_owned(), candidates }.into())
    }

    /// The character whom `Wolf (#12)` names, if both the name and the number fit.
    pub async fn numbered(&mut self, typed: &str) -> Result<Option<Character>> {
        let typed = key(typed);
        let Some((name, number)) = typed.strip_suffix(')').and_then(|rest| rest.rsplit_once("(#")) else {
            return Ok(None);
        };
        let Ok(number) = number.parse() else { return Ok(None) };
        Ok(self.by_id(CharacterId(number)).await?.filter(|character| key(&character.name) == name))
    }

    async fn by_id(&mut self, id: CharacterId) -> Result<Option<Character>> {
        Ok(self.db.cast(self.campaign.id, &[id]).await?.remove(&id).filter(Character::is_present))
    }

    /// The one of an announcement's characters whom the presser acts for: their only one among them, or for a GM the
    /// only one there is. This does not depend on who still owes the step, so a double press never moves on to someone
    /// else.
    pub async fn presser_among(&mut self, characters: &[CharacterId]) -> Result<Option<CharacterId>> {
        let own = self.db.characters_of(self.campaign.id, self.caller.user).await?;
        match own.iter().map(|character| character.id).filter(|id| characters.contains(id)).at_most_one() {
            Ok(None) if self.is_gm() => Ok(characters.iter().copied().exactly_one().ok()),
            Ok(None) => Err(Refusal::NotYourButton.into()),
            other => Ok(other.ok().flatten()),
        }
    }

    /// These characters in this order, without any who are gone.
    pub async fn present(&mut self, ids: &[CharacterId]) -> Result<Vec<Character>> {
        let mut cast: Cast = self.db.cast(self.campaign.id, ids).await?;
        Ok(ids.iter().filter_map(|id| cast.remove(id)).filter(Character::is_present).collect())
    }

    /// Someone else who holds the name that this character has just come to hold.
    pub async fn namesake_of(&mut self, old: &Character, character: &Character) -> Result<Option<Character>> {
        if !character.holds_name() || (old.holds_name() && old.name == character.name) {
            return Ok(None);
        }
        let namesakes = self.db.characters_named(self.campaign.id, &[key(&character.name)]).await?;
        Ok(namesakes.into_iter().find(|other| other.id != character.id && other.holds_name()))
    }
}
