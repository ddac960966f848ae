//! Near misses among a roster's races and feats, which can otherwise be any text.

use std::collections::HashMap;

use rules::sword_world::{Build, Edition, Feat, NameKind, NearMiss, Race};

use super::Flaw;
use crate::record::{Character, Described};

/// So many different unknown names of a kind are compared with the known ones, which is slow. Any more stay as text.
const COMPARED: usize = 100;

/// What each unknown name so far resembles.
type Compared = HashMap<String, Option<Vec<String>>>;

#[derive(Default)]
pub struct Slips {
    races: Compared,
    feats: Compared,
}

impl Slips {
    /// What a character has already was meant, however it is spelled. So is all that a sheet or an export has.
    pub fn of(
        &mut self,
        described: &Described,
        new: &Character,
        old: Option<&Character>,
        edition: Edition,
    ) -> Vec<Flaw> {
        let (Described::Row(..), Some(new)) = (described, build(new)) else { return Vec::new() };
        let old = old.and_then(build);
        let near = |compared: &mut Compared, kind, typed: &String| {
            if compared.len() < COMPARED && !compared.contains_key(typed) {
                compared.insert(typed.clone(), NearMiss::find(kind, typed, edition).map(|it| it.candidates));
            }
            compared.get(typed).cloned().flatten()
        };
        let is_held = |name: &String| old.is_some_and(|old| old.feats.iter().any(|held| held.name == *name));
        let race = new.race.iter().filter(|it| Race::find(it).is_none() && old.is_none_or(|old| old.race != new.race));
        let feats = new.feats.iter().map(|it| &it.name).filter(|it| Feat::find(it, edition).is_none() && !is_held(it));
        let race = race.filter_map(|it| {
            Some(Flaw::NearRace { near: near(&mut self.races, NameKind::Race, it)?, typed: it.clone() })
        });
        let feats = feats.filter_map(|it| {
            Some(Flaw::NearFeat { near: near(&mut self.feats, NameKind::Feat, it)?, typed: it.clone() })
        });
        race.chain(feats).collect()
    }
}

fn build(character: &Character) -> Option<&Build> {
    character.sheet.adventurer().map(|adventurer| &adventurer.build)
}
