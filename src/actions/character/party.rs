//! Reading a typed list of characters. Names may hold commas, so a list is matched against the names that exist,
//! and must read in exactly one way.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;
use rules::names::key;
use rules::rolemaster::DeedRefusal;

use crate::actions::{CampaignAccess, Result};
use crate::limits;
use crate::record::{Character, CharacterId, UserId};
use crate::refusal::Refusal;
use crate::words::COMMAS;

/// Room in an item for what follows the name: a weight, or the number of a namesake.
const SUFFIX: usize = 20;

/// One or more neighbouring pieces of the list, which might together be one item.
struct Run {
    pieces: Range<usize>,
    name: String,
    weight: Option<u32>,
}

/// A run that does name someone. An empty piece names nobody, and several mentions may share one.
struct Reading {
    pieces: Range<usize>,
    characters: Vec<Character>,
    weight: Option<u32>,
}

impl CampaignAccess {
    /// Characters of the campaign, in the order named and each once. `all` is everyone in play.
    pub async fn party(&mut self, typed: &str) -> Result<Vec<Character>> {
        let party = if key(typed) == "all" {
            let mut everyone = self.db.everyone(self.campaign.id).await?;
            everyone.retain(Character::is_in_play);
            everyone
        } else {
            self.read_list(typed, None, false).await?.into_iter().map(|(character, _)| character).collect()
        };
        if party.is_empty() { Err(Refusal::EmptyParty.into()) } else { Ok(party) }
    }

    /// Some of a party. `all`, or nothing, is the whole of it.
    pub async fn part_of(&mut self, typed: Option<&str>, within: &[Character]) -> Result<Vec<Character>> {
        let party = match typed.filter(|typed| key(typed) != "all") {
            Some(typed) => self.read_list(typed, Some(within), false).await?.into_iter().map(|(c, _)| c).collect(),
            None => within.to_vec(),
        };
        if party.is_empty() { Err(Refusal::EmptyParty.into()) } else { Ok(party) }
    }

    /// Some of a party, each with a weight: `Ann:2, Bob`.
    pub async fn weighted(&mut self, typed: &str, within: &[Character]) -> Result<Vec<(Character, u32)>> {
        let items = self.read_list(typed, Some(within), true).await?;
        Ok(items.into_iter().map(|(character, weight)| (character, weight.unwrap_or(1))).collect())
    }

    /// Each character, and their weight if `weighted` and one was typed.
    pub async fn read_list(
        &mut self,
        typed: &str,
        within: Option<&[Character]>,
        weighted: bool,
    ) -> Result<Vec<(Character, Option<u32>)>> {
        let pieces: Vec<&str> = typed.split(COMMAS).collect();
        let runs = runs(typed, &pieces, weighted);
        let known = match within {
            Some(party) => party.to_vec(),
            None => {
                let names: Vec<String> = runs.iter().map(|run| run.name.clone()).unique().collect();
                let named = self.db.characters_named(self.campaign.id, &names).await?;
                named.into_iter().filter(Character::holds_name).collect()
            }
        };
        // Sorted so that the holder of a name overwrites a retired namesake.
        let by_name: HashMap<String, Character> =
            known.into_iter().sorted_by_key(Character::holds_name).map(|c| (key(&c.name), c)).collect();

        let members: Option<Vec<CharacterId>> = within.map(|party| party.iter().map(|member| member.id).collect());
        let mut readings = Vec::new();
        for Run { pieces, name, weight } in runs {
            let named = by_name.get(&name);
            let indirect = match self.indirectly_named(&name, members.as_deref()).await {
                Err(_) if named.is_some() => None,
                other => other?,
            };
            let meanings = named.map(|character| vec![character.clone()]).into_iter().chain(indirect).dedup();
            readings.extend(meanings.map(|characters| Reading { pieces: pieces.clone(), characters, weight }));
        }

        let items = match read(pieces.len(), &readings) {
            Ok(chosen) => chosen.into_iter().flat_map(|it| it.characters.iter().map(|c| (c.clone(), it.weight))),
            Err(Unreadable::TwoWays) => return Err(Refusal::ReadsTwoWays.into()),
            Err(Unreadable::StuckAt(piece)) => {
                let name = pieces[piece].trim();
                let name = name.rsplit_once([':', '：']).filter(|_| weighted).map_or(name, |(name, _)| name);
                if key(name) == "all" {
                    return Err(Refusal::AllInList.into());
                }
                let named = self.named(name).await?;
                return Err(match members {
                    Some(members) if members.contains(&named.id) => Refusal::Deed(DeedRefusal::ZeroWeight),
                    Some(_) => Refusal::NotInParty(named.name),
                    None => Refusal::Retired(named.name),
                }
                .into());
            }
        };
        let items: Vec<_> = items.unique_by(|(character, _)| character.id).collect();
        match members.and_then(|members| items.iter().find(|(character, _)| !members.contains(&character.id))) {
            Some((outsider, _)) => Err(Refusal::NotInParty(outsider.name.clone()).into()),
            None => Ok(items),
        }
    }

    /// Whom a piece means if it is empty, all mentions, or a name with its number.
    async fn indirectly_named(&mut self, name: &str, party: Option<&[CharacterId]>) -> Result<Option<Vec<Character>>> {
        let Some(users) = mentions(name) else {
            return Ok(self.numbered(name).await?.map(|character| vec![character]));
        };
        let mut characters = Vec::new();
        for user in users {
            characters.push(self.usual_character(user, party).await?);
        }
        Ok(Some(characters))
    }
}

/// Every run of pieces that is short enough to be a name, and every single piece.
fn runs(typed: &str, pieces: &[&str], weighted: bool) -> Vec<Run> {
    let commas: Vec<String> = typed.matches(COMMAS).map(key).collect();
    let keys: Vec<String> = pieces.iter().map(|piece| key(piece)).collect();
    let mut runs = Vec::new();
    for start in 0..keys.len() {
        let mut name = keys[start].clone();
        for end in start + 1..=keys.len() {
            let weight = name.rsplit_once(':').filter(|_| weighted);
            if let Some((name, weight)) = weight.and_then(|(name, weight)| Some((name, weight.parse().ok()?))) {
                runs.push(Run { pieces: start..end, name: name.to_owned(), weight: Some(weight) });
            }
            runs.push(Run { pieces: start..end, name: name.clone(), weight: None });
            let Some(next) = keys.get(end) else { break };
            name = format!("{name}{}{next}", commas[end - 1]);
            if name.chars().count() > usize::from(limits::NAME) + SUFFIX {
                break;
            }
        }
    }
    runs
}

/// The users in `<@1><@2>`. None if there is anything else in it.
fn mentions(name: &str) -> Option<Vec<UserId>> {
    let user = |mention: &str| mention.strip_prefix("<@")?.strip_suffix('>')?.trim_start_matches('!').parse().ok();
    name.split_inclusive('>').map(user).collect()
}

enum Unreadable {
    /// No reading gets past this piece.
    StuckAt(usize),
    TwoWays,
}

/// The one sequence of readings that covers all the pieces. `readings` are in the order of their first piece.
fn read(pieces: usize, readings: &[Reading]) -> std::result::Result<Vec<&Reading>, Unreadable> {
    // For each boundary between pieces: in how many ways it is reached, and by which reading last.
    let mut reached: Vec<(u8, Option<&Reading>)> = vec![(0, None); pieces + 1];
    reached[0].0 = 1;
    for reading in readings {
        let (ways, end) = (reached[reading.pieces.start].0, reading.pieces.end);
        if ways > 0 {
            reached[end] = (reached[end].0.saturating_add(ways), Some(reading));
        }
    }
    match reached[pieces] {
        (0, _) => Err(Unreadable::StuckAt(reached.iter().rposition(|&(ways, _)| ways > 0).unwrap_or(0))),
        (1, last) => {
            let mut chosen: Vec<_> = std::iter::successors(last, |reading| reached[reading.pieces.start].1).collect();
            chosen.reverse();
            Ok(chosen)
        }
        _ => Err(Unreadable::TwoWays),
    }
}
