//! A roster's races and feats can be any text, but one that is a letter or two off a known name is taken for a slip.

use std::collections::HashMap;

use rules::sword_world::{Build, Edition, Feat, Race};

use super::Flaw;
use crate::record::Character;

/// So many different unknown feats are compared with the known ones, which is slow. Any further ones stay as text.
const FEATS_COMPARED: usize = 100;

/// What each unknown name so far resembles.
#[derive(Default)]
pub struct Slips {
    races: HashMap<String, Vec<String>>,
    feats: HashMap<String, Vec<String>>,
}

impl Slips {
    /// What a character has already was meant, however it is spelled.
    pub fn of(&mut self, new: &Character, old: Option<&Character>, edition: Edition) -> Vec<Flaw> {
        let Some(new) = build(new) else { return Vec::new() };
        let (old, mut flaws) = (old.and_then(build), Vec::new());
        let race = new.race.as_ref().filter(|_| old.is_none_or(|old| old.race != new.race));
        if let Some(typed) = race.filter(|typed| Race::recognize(typed).is_none()) {
            let near = || Race::near_misses(typed).into_iter().map(|race| race.name().to_owned()).collect();
            let near = self.races.entry(typed.clone()).or_insert_with(near).clone();
            flaws.extend((!near.is_empty()).then(|| Flaw::NearRace { typed: typed.clone(), near }));
        }
        let is_held = |name: &String| old.is_some_and(|old| old.feats.iter().any(|held| held.name == *name));
        for typed in
            new.feats.iter().map(|feat| &feat.name).filter(|it| !is_held(it) && Feat::find(it, edition).is_none())
        {
            if self.feats.len() < FEATS_COMPARED {
                self.feats.entry(typed.clone()).or_insert_with(|| Feat::near_misses(typed, edition));
            }
            let near = self.feats.get(typed).filter(|near| !near.is_empty());
            flaws.extend(near.map(|near| Flaw::NearFeat { typed: typed.clone(), near: near.clone() }));
        }
        flaws
    }
}

fn build(character: &Character) -> Option<&Build> {
    character.sheet.adventurer().map(|adventurer| &adventurer.build)
}
