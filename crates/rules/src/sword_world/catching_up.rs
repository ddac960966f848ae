//! Whether one build could have become another by the rules alone.

use super::{Build, BuyRefusal, Feat, Language, Options, Rank, Technique};

/// What it takes to get from one build to another. Races, scores and what items add are not looked at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bill {
    /// The price of the new class levels that can be bought.
    pub xp: i64,
    /// The price of the new rank, in reputation.
    pub reputation: i64,
    /// Why the other new levels cannot be bought.
    pub refused: Vec<BuyRefusal>,
    /// The new rank, if it cannot be bought.
    pub refused_rank: Option<Rank>,
    /// The new feats that cannot be taken.
    pub illegal_feats: Vec<String>,
    /// The new techniques and languages that cannot be learned.
    pub illegal_lessons: Vec<String>,
    /// Whether a level, a rank, a feat, a technique or a language is gone. A feat that was replaced is not.
    pub takes_back: bool,
}

impl Build {
    /// Makes on a copy each purchase and pick that `wanted` has beyond this build, as a player would have to.
    pub fn bill_for(&self, wanted: &Self, options: Options) -> Bill {
        let mut bill = Bill::default();
        let mut reached = self.clone();
        for (&class, &level) in &wanted.classes {
            if level > self.class_level(class) {
                match self.quote(class, Some(level), options) {
                    Ok(quote) => bill.xp += quote.total(),
                    Err(why) => bill.refused.push(why),
                }
                // What a refused level would teach is not held against the build a second time.
                reached.classes.insert(class, level);
            }
        }
        if let Some(rank) = wanted.rank
            && wanted.rank > self.rank
        {
            match self.quote_rank(rank, options) {
                Ok(quote) => bill.reputation = quote.price,
                Err(_) => bill.refused_rank = Some(rank),
            }
        }

        bill.illegal_feats = wanted.feats.iter().map(|feat| feat.name.clone()).collect();
        bill.illegal_lessons = wanted.techniques.iter().map(|technique| technique.name.clone()).collect();
        // One pick may be the prerequisite of another, so they are tried until no more can be made.
        loop {
            let left = bill.illegal_feats.len() + bill.illegal_lessons.len();
            bill.illegal_feats.retain(|name| !reached.reach_feat(name, wanted, options));
            bill.illegal_lessons.retain(|name| !reached.reach_technique(name, options));
            if bill.illegal_feats.len() + bill.illegal_lessons.len() == left {
                break;
            }
        }
        bill.illegal_lessons.extend(self.illegal_languages(wanted));
        bill.takes_back = reached.has_more_than(wanted, options);
        bill
    }

    /// Takes a feat unless it is held, and says whether it is held now. An earlier feat of its series that `wanted`
    /// lacks is taken first, and replaced.
    fn reach_feat(&mut self, name: &str, wanted: &Self, options: Options) -> bool {
        if self.lists_feat(name, options) {
            return true;
        }
        let mut tried = self.clone();
        let earlier = Feat::find(name, options.edition).and_then(Feat::predecessor).map(|earlier| earlier.name);
        let replaced = earlier.filter(|earlier| !wanted.lists_feat(earlier, options));
        if let Some(earlier) = replaced
            && !tried.reach_feat(earlier, wanted, options)
        {
            return false;
        }
        if tried.take_feat(name, replaced, options).is_err() {
            return false;
        }
        *self = tried;
        true
    }

    /// Learns a technique unless it is held, and says whether it is held now.
    fn reach_technique(&mut self, name: &str, options: Options) -> bool {
        if self.techniques.iter().any(|held| held.name == name) {
            return true;
        }
        Technique::find(name, options.edition).is_some() && self.learn(name, options).is_ok()
    }

    /// The new languages of `wanted` that nobody knows of, or that it has no slot for.
    fn illegal_languages(&self, wanted: &Self) -> Vec<String> {
        let mut illegal = Vec::new();
        let new = || wanted.languages.iter().filter(|held| !self.knows_language(held));
        // The languages that were known already have the first claim to the slots.
        let kept = wanted.languages.iter().filter(|held| self.knows_language(held));
        let ordered = Self { languages: kept.chain(new()).cloned().collect(), ..wanted.clone() };
        let beyond = ordered.language_slots().1;
        for held in new() {
            let exists = Language::find(&held.name).is_some() || held.region().is_some();
            if (!exists || beyond.contains(&held)) && !illegal.contains(&held.name) {
                illegal.push(held.name.clone());
            }
        }
        illegal
    }

    fn has_more_than(&self, other: &Self, options: Options) -> bool {
        self.classes.iter().any(|(&class, &level)| level > other.class_level(class))
            || self.rank > other.rank
            || self.feats.iter().any(|feat| !other.lists_feat(&feat.name, options))
            || self.techniques.iter().any(|technique| !other.techniques.contains(technique))
            || self.languages.iter().any(|language| !other.knows_language(language))
    }

    fn lists_feat(&self, name: &str, options: Options) -> bool {
        let english = |name| Feat::find(name, options.edition).map_or(name, |feat| feat.name);
        self.feats.iter().any(|held| english(&held.name) == english(name))
    }
}
