//! Learning what class levels teach, other than feats: techniques and languages.

use std::collections::{BTreeMap, HashSet};

use super::language::split_skill;
use super::named::letters;
use super::resolved::ResolvedBuild;
use super::{
    Build, Class, Effect, Fluency, HeldLanguage, HeldTechnique, Language, Named, Names, Need, NotFound, Options, Skill,
    Technique,
};

/// Something that a character has just learned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lesson {
    Technique(HeldTechnique),
    Language(HeldLanguage),
}

/// Something that a character could learn now. [`Build::learn`] takes either of its names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonOffer {
    Technique(&'static Technique),
    Language(Fluency),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LearnRefusal {
    NotFound(NotFound),
    AlreadyKnown,
    /// The class has no level left to teach it, or the character lacks the class.
    NoTechniqueSlot(Class),
    /// No Sage level is left, nor for speaking a Bard level.
    NoLanguageSlot(Skill),
    /// An unknown name was forced on a character who has no open slot of any kind.
    NoSlot,
    Unmet(Vec<Need>),
}

impl Named for LessonOffer {
    fn names(&self) -> Names {
        match self {
            Self::Technique(technique) => technique.names(),
            Self::Language(fluency) => fluency.names(),
        }
    }
}

impl Build {
    /// How many techniques each class has yet to choose. A class with none is left out.
    pub fn open_technique_slots(&self, options: Options) -> BTreeMap<Class, usize> {
        // Most characters have no such class, and every post asks.
        if self.classes.keys().all(|class| class.teaches().is_none()) {
            return BTreeMap::new();
        }
        let mut slots = self.resolve(options).technique_slots();
        slots.retain(|&class, slots| {
            *slots = slots.saturating_sub(self.techniques.iter().filter(|held| held.class == Some(class)).count());
            *slots > 0
        });
        slots
    }

    /// Learns a technique or a language, by either of its names. A language with no `(speak)` or `(read)` after it is
    /// learned to speak, or to read by someone who speaks it. A dialect may be named by its region.
    pub fn learn(&mut self, name: &str, options: Options) -> Result<Lesson, LearnRefusal> {
        if let Some(technique) = Technique::find(name, options.edition) {
            let held = self.plan_technique(HeldTechnique::new(name, None, options.edition), options)?;
            let unmet = self.resolve(options).unmet(technique);
            return if unmet.is_empty() { Ok(self.add_technique(held)) } else { Err(LearnRefusal::Unmet(unmet)) };
        }
        let (language, skill) = split_skill(name);
        if is_a_language(language) {
            return self.add_language(language, skill);
        }
        let mut why = Technique::why_not(name, options.edition);
        if let NotFound::Unknown { candidates } = &mut why {
            candidates.extend(Language::near_misses(language).into_iter().map(|language| language.name().to_owned()));
        }
        Err(LearnRefusal::NotFound(why))
    }

    /// Everything that [`Build::learn`] would accept: techniques by class and level, then languages.
    pub fn lesson_offers(&self, options: Options) -> Vec<LessonOffer> {
        let resolved = self.resolve(options);
        let open = self.open_technique_slots(options);
        let techniques = Technique::all(options.edition).iter().filter(|technique| {
            open.contains_key(&technique.kind.class())
                && resolved.techniques.iter().all(|held| held.name != technique.name)
                && technique.needs.iter().all(|need| resolved.meets(need))
        });
        let known = self.known_languages();
        let open = self.open_language_slots();
        let languages = Language::ALL.into_iter().flat_map(|language| Skill::ALL.map(|skill| Fluency(language, skill)));
        let languages = languages.filter(|&Fluency(language, skill)| {
            open.after(skill).is_some() && !known.iter().any(|held| held.skill == skill && held.name == language.name())
        });
        techniques.map(LessonOffer::Technique).chain(languages.map(LessonOffer::Language)).collect()
    }

    /// A GM's exception: fills an open slot with something unknown or illegal. An unknown name is a language if it
    /// ends in `(speak)` or `(read)` or if only a language slot is open, else a technique of the first class with room.
    pub fn force_lesson(&mut self, name: &str, options: Options) -> Result<Lesson, LearnRefusal> {
        let (language, skill) = split_skill(name);
        if letters(language).is_empty() {
            return Err(LearnRefusal::NotFound(NotFound::Unknown { candidates: Vec::new() }));
        }
        let is_language = skill.is_some() || is_a_language(language);
        let with_room = if is_language { None } else { self.open_technique_slots(options).into_keys().next() };
        let held = HeldTechnique::new(name, with_room, options.edition);
        if held.class.is_some() {
            let held = self.plan_technique(held, options)?;
            Ok(self.add_technique(held))
        } else if is_language || self.open_language_slots().total() > 0 {
            self.add_language(language, skill)
        } else {
            Err(LearnRefusal::NoSlot)
        }
    }

    /// Sets `techniques` to those that a character arrives with, each once and with nothing checked. The class beside
    /// a name is needed only if the name is unknown.
    pub fn arrive_with_techniques<'a>(
        &mut self,
        techniques: impl IntoIterator<Item = (&'a str, Option<Class>)>,
        options: Options,
    ) {
        let mut seen = HashSet::from([String::new()]);
        let arriving = techniques.into_iter().map(|(name, class)| HeldTechnique::new(name, class, options.edition));
        self.techniques = arriving.filter(|held| seen.insert(letters(&held.name))).collect();
    }

    /// Gives `held` back, if it is new and its class has room.
    fn plan_technique(&self, held: HeldTechnique, options: Options) -> Result<HeldTechnique, LearnRefusal> {
        if self.techniques.iter().any(|other| letters(&other.name) == letters(&held.name)) {
            return Err(LearnRefusal::AlreadyKnown);
        }
        match held.class.filter(|class| !self.open_technique_slots(options).contains_key(class)) {
            Some(full) => Err(LearnRefusal::NoTechniqueSlot(full)),
            None => Ok(held),
        }
    }

    fn add_technique(&mut self, held: HeldTechnique) -> Lesson {
        self.techniques.push(held.clone());
        Lesson::Technique(held)
    }

    fn add_language(&mut self, name: &str, skill: Option<Skill>) -> Result<Lesson, LearnRefusal> {
        let is_new = |new: &HeldLanguage| !self.knows_language(new);
        let skills = Skill::ALL.into_iter().filter(|&each| skill.is_none_or(|named| named == each));
        let mut held =
            skills.map(|skill| HeldLanguage::new(name, skill)).find(is_new).ok_or(LearnRefusal::AlreadyKnown)?;
        held.foreign = held.region().is_some();
        if self.open_language_slots().after(held.skill).is_none() {
            return Err(LearnRefusal::NoLanguageSlot(held.skill));
        }
        self.languages.push(held.clone());
        Ok(Lesson::Language(held))
    }
}

/// Whether a name is that of a known language, or of a region's dialect.
pub fn is_a_language(name: &str) -> bool {
    Language::find(name).is_some() || HeldLanguage::new(name, Skill::Speak).region().is_some()
}

impl ResolvedBuild<'_> {
    /// The technique slots of each class that teaches: one for each level, and those that feats add. Filled ones count
    /// too.
    pub fn technique_slots(&self) -> BTreeMap<Class, usize> {
        let effects = self.effects();
        let added = |class| effects.iter().filter(|&&effect| effect == Effect::OneMoreTechnique(class)).count();
        let teaching = self.build.classes.iter().filter(|(class, _)| class.teaches().is_some());
        teaching.map(|(&class, &level)| (class, usize::from(level) + added(class))).collect()
    }
}
