//! What a build's names mean under a campaign's options.

use super::feat_table::Gained;
use super::{Build, Effect, Feat, Learnable, Need, Options, Race, Technique};

/// A build with its names looked up once, for all the rules to share.
pub(super) struct ResolvedBuild<'a> {
    pub build: &'a Build,
    pub options: Options,
    pub race: Option<Race>,
    /// The build's feats that this edition has.
    pub chosen: Vec<&'static Feat>,
    /// The chosen feats and those that they replaced, which still count as known.
    pub known: Vec<&'static Feat>,
    pub techniques: Vec<&'static Technique>,
}

impl Build {
    pub(super) fn resolve(&self, options: Options) -> ResolvedBuild<'_> {
        let edition = options.edition;
        let chosen: Vec<_> = self.feats.iter().filter_map(|held| Feat::find(&held.name, edition)).collect();
        let known = chosen.iter().flat_map(|feat| feat.and_predecessors()).collect();
        let techniques = self.techniques.iter().filter_map(|held| Technique::find(&held.name, edition)).collect();
        ResolvedBuild { build: self, options, race: self.known_race(), chosen, known, techniques }
    }
}

impl ResolvedBuild<'_> {
    pub fn holds(&self, feat: &Feat) -> bool {
        self.chosen.iter().any(|held| held.name == feat.name)
    }

    pub fn knows(&self, feat: &Feat) -> bool {
        self.known.iter().any(|known| known.name == feat.name)
    }

    /// The automatic feats whose class level has been reached, less any that a chosen feat stands in for.
    pub fn earned(&self) -> Vec<&'static Feat> {
        let reached = |feat: &&Feat| feat.needs.iter().all(|need| self.meets(need));
        let mut earned: Vec<_> = Feat::automatic(self.options).filter(reached).collect();
        for feat in &self.chosen {
            if let Some(position) = Self::given_up_for(feat, &earned) {
                earned.remove(position);
            }
        }
        earned
    }

    /// Where in `earned` the feat is that `feat` would stand in for.
    pub fn given_up_for(feat: &Feat, earned: &[&Feat]) -> Option<usize> {
        let Gained::InPlaceOf(names) = feat.kind.gained else { return None };
        names.iter().find_map(|&name| earned.iter().position(|feat| feat.name == name))
    }

    /// The feat that first had the slot of `feat`, if another did. A feat that is held without its predecessor must
    /// have replaced it.
    pub fn first_replaced(&self, feat: &'static Feat) -> Option<&'static Feat> {
        feat.and_predecessors().skip(1).take_while(|earlier| !self.holds(earlier)).last()
    }

    /// The effects of the race, and once each those of the feats and techniques.
    pub fn effects(&self) -> Vec<Effect> {
        let feats = self.known.iter().copied().chain(self.earned()).map(|feat| (feat.name, feat.effects));
        let techniques = self.techniques.iter().map(|technique| (technique.name, technique.effects));
        let mut sources: Vec<_> = feats.chain(techniques).filter(|(_, effects)| !effects.is_empty()).collect();
        sources.sort_unstable_by_key(|&(name, _)| name);
        sources.dedup_by_key(|&mut (name, _)| name);
        sources.into_iter().map(|(_, effects)| effects).chain(self.race.map(Race::effects)).flatten().copied().collect()
    }

    /// The prerequisites that are missing, apart from a feat's adventurer level.
    pub fn unmet<Kind>(&self, wanted: &Learnable<Kind>) -> Vec<Need> {
        wanted.needs.iter().filter(|need| !self.meets(need)).cloned().collect()
    }

    pub fn meets(&self, need: &Need) -> bool {
        match need {
            Need::Feat(names) => self.known.iter().any(|feat| feat.answers_to(names)),
            Need::Technique(names) => self.techniques.iter().any(|technique| technique.answers_to(names)),
            Need::Class(any) => any.iter().any(|&(class, level)| self.build.class_level(class) >= level),
            Need::WizardClasses { count, level } => {
                let enough = self.build.classes.iter().filter(|&(class, held)| class.is_wizard() && held >= level);
                enough.count() >= usize::from(*count)
            }
            Need::Race(race) => self.race.map(Race::base) == Some(*race),
            Need::NotRace(race) => self.race.map(Race::base) != Some(*race),
        }
    }
}
