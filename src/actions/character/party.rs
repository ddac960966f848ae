//! Which characters a typed list means. `list.rs` has the grammar.

use std::collections::HashMap;

use itertools::Itertools;
use rules::names::key;
use rules::rolemaster::DeedRefusal;

use super::list::{Item, List, Misread};
use crate::actions::{CampaignAccess, Failure, Result};
use crate::record::{Character, CharacterId};
use crate::refusal::games::rolemaster::RolemasterRefusal;
use crate::refusal::{OwnGain, Refusal};
use crate::text::terms::is_everyone;

/// Characters of the campaign, in the order named and each once.
pub struct Party {
    pub members: Vec<Character>,
    /// Whether `all` was typed where no session is open.
    pub is_everyone: bool,
}

impl CampaignAccess {
    /// Reads a typed party. `all` is the party of the session that is open here, or else everyone in play.
    pub async fn party(&mut self, typed: &str) -> Result<Party> {
        let (members, is_everyone) = if !self.is_all(typed).await? {
            (self.named_in(typed).await?, false)
        } else if let Some(session) = self.sessions_here().await?.pop() {
            (self.present(&session.party).await?.into_iter().filter(Character::can_be_paid).collect(), false)
        } else {
            (self.everyone().await?, true)
        };
        Ok(Party { members: not_empty(members)?, is_everyone })
    }

    /// Reads a typed party for a payout. Its `all` leaves out the characters whom the caller may not pay.
    pub async fn payees(&mut self, typed: &str) -> Result<Party> {
        let party = self.party(typed).await?;
        if self.is_all(typed).await? {
            Ok(Party { members: self.without_own(party.members)?, ..party })
        } else {
            Ok(party)
        }
    }

    /// Those who are to join a party. Here `all` is always everyone in play.
    pub async fn recruits(&mut self, typed: &str) -> Result<Vec<Character>> {
        if self.is_all(typed).await? {
            let everyone = not_empty(self.everyone().await?)?;
            self.without_own(everyone)
        } else {
            not_empty(self.named_in(typed).await?)
        }
    }

    /// What `all` comes to for a GM who may not pay their own characters. The announcement names those that it leaves
    /// out.
    pub fn without_own(&mut self, all: Vec<Character>) -> Result<Vec<Character>> {
        let (others, own): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| self.is_gm_for(it));
        self.left_out = own.into_iter().map(|it| it.name).collect();
        match self.left_out.first() {
            Some(name) if others.is_empty() => Err(Refusal::OwnGain { name: name.clone(), by: OwnGain::Other }.into()),
            _ => Ok(others),
        }
    }

    pub async fn is_all(&mut self, typed: &str) -> Result<bool> {
        Ok(is_everyone(typed) && is_whole(typed, &self.db.characters_named(self.campaign.id, &[key(typed)]).await?))
    }

    async fn everyone(&mut self) -> Result<Vec<Character>> {
        Ok(self.db.present_characters(self.campaign.id).await?.into_iter().filter(Character::is_in_play).collect())
    }

    async fn named_in(&mut self, typed: &str) -> Result<Vec<Character>> {
        Ok(self.read_list(typed, None, false).await?.into_iter().map(|(character, _)| character).collect())
    }

    /// Some of a party. `all`, or nothing, is the whole of it.
    pub async fn part_of(&mut self, typed: Option<&str>, within: &[Character]) -> Result<Vec<Character>> {
        let party = match typed.filter(|typed| !is_whole(typed, within)) {
            Some(typed) => self.read_list(typed, Some(within), false).await?.into_iter().map(|(c, _)| c).collect(),
            None => within.to_vec(),
        };
        not_empty(party)
    }

    /// Each character and their weight, which can be typed if `weighted`: `Ann:2, Bob`.
    pub async fn read_list(
        &mut self,
        typed: &str,
        within: Option<&[Character]>,
        weighted: bool,
    ) -> Result<Vec<(Character, u32)>> {
        let list = List::split(typed, weighted);
        let known = match within {
            Some(party) => party.to_vec(),
            None => self.db.characters_within(self.campaign.id, &list.words(), list.key()).await?,
        };
        let members: Option<Vec<CharacterId>> = within.map(|party| party.iter().map(|member| member.id).collect());
        let items = match list.read(&known, within.is_some()) {
            Ok(items) => items,
            Err(Misread::TwoWays) => return Err(Refusal::ReadsTwoWays.into()),
            Err(Misread::Role) => return Err(Refusal::RoleAsParty.into()),
            Err(Misread::Unknown { words, .. }) if is_everyone(words) => return Err(Refusal::AllInList.into()),
            Err(Misread::Unknown { item, words, first_word }) => {
                let named = self.named_by_any([item, words, first_word], words).await?;
                return Err(match members {
                    Some(members) if members.contains(&named.id) => {
                        RolemasterRefusal::Deed(DeedRefusal::ZeroWeight).into()
                    }
                    Some(_) => Refusal::NotInParty(named.name),
                    None if named.holds_name() => Refusal::ReadsTwoWays,
                    None => Refusal::Retired(named.name),
                }
                .into());
            }
        };
        let mut characters = Vec::new();
        let mut usual = HashMap::new();
        for (item, weight) in items {
            let character = match item {
                Item::Named(character) => character.clone(),
                Item::Mention(user) if usual.contains_key(&user) => continue,
                Item::Mention(user) => {
                    let character = self.usual_character(user, members.as_deref()).await?;
                    if members.as_ref().is_some_and(|members| !members.contains(&character.id)) {
                        return Err(Refusal::NotInParty(character.name).into());
                    }
                    usual.insert(user, character.id);
                    character
                }
            };
            characters.push((character, weight));
        }
        Ok(characters.into_iter().unique_by(|(character, _)| character.id).collect())
    }

    /// Finds a character by the first part that is someone's name, or like it. If none is, the refusal quotes `blamed`.
    async fn named_by_any(&mut self, parts: [&str; 3], blamed: &str) -> Result<Character> {
        for part in parts.into_iter().dedup() {
            match self.named(part).await {
                Err(Failure::Refused(Refusal::UnknownCharacter { candidates, .. })) if candidates.is_empty() => {}
                other => return other,
            }
        }
        Err(Refusal::UnknownCharacter { typed: blamed.to_owned(), candidates: Vec::new() }.into())
    }
}

fn not_empty(party: Vec<Character>) -> Result<Vec<Character>> {
    if party.is_empty() { Err(Refusal::EmptyParty.into()) } else { Ok(party) }
}

/// Whether `all` was typed. Its word in another language may be someone's name, and then it means them.
pub fn is_whole(typed: &str, party: &[Character]) -> bool {
    is_everyone(typed) && party.iter().all(|it| key(&it.name) != key(typed))
}
