//! Whose character a post is by, for a whole batch of posts at once.

use std::collections::HashMap;

use itertools::Itertools;
use rules::names::key;

use crate::actions::Result;
use crate::actions::character::finding::usual_among;
use crate::posts::named_by;
use crate::record::{CampaignId, ChannelId, Character, CharacterId, UserId};
use crate::store::{Db, Playing};

/// Some people's characters, and the sessions in some channels.
pub struct Players {
    own: HashMap<UserId, HashMap<CampaignId, Own>>,
    pub sessions: Vec<Playing>,
}

#[derive(Default)]
struct Own {
    characters: Vec<Character>,
    favourite: Option<CharacterId>,
}

impl Players {
    pub async fn load(db: &mut Db, people: &[UserId], channels: &[ChannelId]) -> Result<Self> {
        let mut players = Self { own: HashMap::new(), sessions: db.sessions_in(channels).await? };
        for (campaign, character, is_favourite) in db.characters_played_by(people).await? {
            let Some(player) = character.player else { continue };
            let own = players.own.entry(player).or_default().entry(campaign).or_default();
            own.favourite = own.favourite.or(is_favourite.then_some(character.id));
            own.characters.push(character);
        }
        Ok(players)
    }

    pub fn characters(&self, person: UserId, campaign: CampaignId) -> &[Character] {
        self.of(person, campaign).map_or(&[], |own| &own.characters)
    }

    /// Whether a persona is named after one of a person's characters, in any campaign.
    pub fn plays(&self, person: UserId, persona: &str) -> bool {
        let mut campaigns = self.own.get(&person).into_iter().flat_map(HashMap::values);
        campaigns.any(|own| named_by(persona, &own.characters).is_some())
    }

    /// The person's own character whom the persona is named after, or else their usual one there. They may not be in
    /// play.
    pub fn speaker(
        &self,
        person: UserId,
        persona: Option<&str>,
        campaign: CampaignId,
        lineage: &[ChannelId],
    ) -> Option<&Character> {
        let Own { characters, favourite } = self.of(person, campaign)?;
        persona.and_then(|persona| named_by(persona, characters)).or_else(|| {
            let session = |&channel| {
                self.sessions.iter().rfind(|it| it.campaign == campaign && it.session.channel == Some(channel))
            };
            let party = lineage.iter().find_map(session).map_or(&[][..], |it| &it.session.party);
            usual_among(characters, party, characters.iter().find(|it| Some(it.id) == *favourite))
        })
    }

    fn of(&self, person: UserId, campaign: CampaignId) -> Option<&Own> {
        self.own.get(&person)?.get(&campaign)
    }
}

/// The character of a copy whose original was never seen: the one whose name it is, exactly.
pub async fn named_exactly(db: &mut Db, campaign: CampaignId, persona: &str) -> Result<Option<Character>> {
    let named = db.characters_named(campaign, &[key(persona)]).await?;
    Ok(named.into_iter().filter(Character::holds_name).exactly_one().ok())
}
