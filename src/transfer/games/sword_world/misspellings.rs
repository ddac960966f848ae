//! Near misses among a roster's races and feats, which can otherwise be any text.

use std::collections::HashMap;

use rules::sword_world::{Build, Edition, Feat, NameKind, NearMiss, Race};

use super::SwordWorldFlaw;
use crate::transfer::Flaw;

/// How many different unknown names of a kind are compared with the known ones, which is slow. Any more stay as text.
const COMPARED: usize = 100;

/// What each unknown name so far resembles.
type Compared = HashMap<String, Option<Vec<String>>>;

#[derive(Default)]
pub struct Misspellings {
    races: Compared,
    feats: Compared,
}

impl Misspellings {
    /// Finds the near misses in a row's build. What a character has already was meant, however it is spelled.
    pub fn of(&mut self, new: &Build, old: Option<&Build>, edition: Edition) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        if let Some(race) = &new.race
            && Race::find(race).is_none()
            && old.is_none_or(|old| old.race != new.race)
            && let Some(near) = near(&mut self.races, NameKind::Race, race, edition)
        {
            flaws.push(SwordWorldFlaw::NearRace { typed: race.clone(), near }.into());
        }
        for feat in &new.feats {
            let is_held = old.is_some_and(|old| old.feats.iter().any(|held| held.name == feat.name));
            if Feat::find(&feat.name, edition).is_none()
                && !is_held
                && let Some(near) = near(&mut self.feats, NameKind::Feat, &feat.name, edition)
            {
                flaws.push(SwordWorldFlaw::NearFeat { typed: feat.name.clone(), near }.into());
            }
        }
        flaws
    }
}

fn near(compared: &mut Compared, kind: NameKind, typed: &str, edition: Edition) -> Option<Vec<String>> {
    if compared.len() < COMPARED && !compared.contains_key(typed) {
        compared.insert(typed.to_owned(), NearMiss::find(kind, typed, edition).map(|it| it.candidates));
    }
    compared.get(typed).cloned().flatten()
}
