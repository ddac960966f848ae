//! Where a build breaks the rules.

use super::resolved::ResolvedBuild;
use super::{Build, Class, DANCER_SLOT, Feat, FeatRules, HeldFeat, Need, Options, Race, Technique};

impl Build {
    /// Whatever the rules would not have allowed. A GM reads these before approving a character, and an undo must not
    /// add to them. Under the core rules, a II or III feat also needs its predecessor beside it.
    pub fn faults(&self, options: Options) -> Vec<Fault> {
        let resolved = self.resolve(options);
        let mut faults = resolved.race_faults();
        // The feats are sorted, so that the same feats in another order give the same list.
        let mut feats: Vec<_> = self.feats.iter().collect();
        feats.sort();
        for held in feats {
            let feat = Feat::find(&held.name, options.edition);
            if let Some(feat) = feat {
                if let Some(fault) = resolved.needs_fault(feat) {
                    faults.push(fault);
                }
            } else if Feat::find(&held.name, options.edition.other()).is_some() {
                faults.push(Fault::FeatOfOtherEdition(held.name.clone()));
            } else {
                faults.push(Fault::UnknownFeat(held.name.clone()));
            }
            if let Some(fault) = resolved.slot_fault(held, feat) {
                faults.push(fault);
            }
        }
        faults.extend(resolved.lesson_faults());
        faults
    }
}

impl ResolvedBuild<'_> {
    fn race_faults(&self) -> Vec<Fault> {
        let Some(race) = self.race else {
            return self.build.race.iter().cloned().map(Fault::UnknownRace).collect();
        };
        let top = race.top_level(self.options.edition);
        let mut faults = Vec::new();
        for (&class, &level) in &self.build.classes {
            if race.barred().contains(&class) {
                faults.push(Fault::BarredClass { race, class });
            } else if let Some(top) = top
                && level > top
            {
                faults.push(Fault::PastRaceTop { race, class, top });
            }
        }
        faults
    }

    fn needs_fault(&self, feat: &Feat) -> Option<Fault> {
        let mut needs = self.unmet(feat);
        if let Some(earlier) = feat.predecessor()
            && self.options.feat_rules_in_force() == FeatRules::Core
            && !self.holds(earlier)
        {
            needs.insert(0, Need::Feat(vec![earlier.name.to_owned()]));
        }
        if needs.is_empty() { None } else { Some(Fault::Unmet { feat: feat.name.to_owned(), needs }) }
    }

    fn slot_fault(&self, held: &HeldFeat, feat: Option<&'static Feat>) -> Option<Fault> {
        let name = held.name.clone();
        let slots = || self.build.slots(self.options);
        let Some(slot) = held.slot else {
            return if feat.is_none_or(Feat::takes_a_slot) { Some(Fault::NoSlot(name)) } else { None };
        };
        if self.build.feats.iter().filter(|other| other.slot == held.slot).count() > 1 {
            return Some(Fault::NoSlot(name));
        }
        if !slots().any(|opened| opened == slot) {
            return Some(Fault::SlotNotOpen(name));
        }
        let feat = feat?;
        if let Some(first) = self.first_replaced(feat)
            && feat.fits(slot, first)
        {
            let needs = feat.level_to_take_over(held.slot);
            return if slots().last()? >= needs { None } else { Some(Fault::SlotTooLow { feat: name, needs }) };
        }
        if feat.fits(slot, feat) {
            None
        } else if slot == DANCER_SLOT {
            Some(Fault::NotForDancerSlot(name))
        } else {
            Some(Fault::SlotTooLow { feat: name, needs: feat.level })
        }
    }

    fn lesson_faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut slots = self.technique_slots();
        for held in &self.build.techniques {
            let name = || held.name.clone();
            if let Some(technique) = Technique::find(&held.name, self.options.edition) {
                let needs = self.unmet(technique);
                if !needs.is_empty() {
                    faults.push(Fault::TechniqueUnmet { technique: name(), needs });
                }
            } else {
                faults.push(Fault::UnknownTechnique(name()));
            }
            match held.class.map(|class| slots.entry(class).or_default()) {
                Some(0) => faults.push(Fault::NoTechniqueSlot(name())),
                Some(left) => *left -= 1,
                None => {}
            }
        }
        let beyond = self.build.language_slots().1;
        faults.extend(beyond.into_iter().map(|held| Fault::NoLanguageSlot(held.name.clone())));
        faults
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    UnknownRace(String),
    BarredClass {
        race: Race,
        class: Class,
    },
    /// The class is above the `top` level of that race.
    PastRaceTop {
        race: Race,
        class: Class,
        top: u8,
    },
    UnknownFeat(String),
    FeatOfOtherEdition(String),
    /// The feat has no slot to itself.
    NoSlot(String),
    /// The feat's slot is above the adventurer level.
    SlotNotOpen(String),
    /// The feat is in Battle Dancer's extra slot, which does not take it.
    NotForDancerSlot(String),
    /// The feat `needs` a slot opened at that level or later.
    SlotTooLow {
        feat: String,
        needs: u8,
    },
    Unmet {
        feat: String,
        needs: Vec<Need>,
    },
    /// This edition has no technique of that name.
    UnknownTechnique(String),
    /// The technique's class has too few levels for it and those learned before it.
    NoTechniqueSlot(String),
    TechniqueUnmet {
        technique: String,
        needs: Vec<Need>,
    },
    /// Sage and Bard have too few levels for the language and those learned before it.
    NoLanguageSlot(String),
}

impl Fault {
    /// The feat, technique or language at fault, if it is about one.
    pub fn learned(&self) -> Option<&str> {
        match self {
            Self::UnknownFeat(name)
            | Self::FeatOfOtherEdition(name)
            | Self::NoSlot(name)
            | Self::SlotNotOpen(name)
            | Self::NotForDancerSlot(name)
            | Self::SlotTooLow { feat: name, .. }
            | Self::Unmet { feat: name, .. }
            | Self::UnknownTechnique(name)
            | Self::NoTechniqueSlot(name)
            | Self::TechniqueUnmet { technique: name, .. }
            | Self::NoLanguageSlot(name) => Some(name),
            Self::UnknownRace(_) | Self::BarredClass { .. } | Self::PastRaceTop { .. } => None,
        }
    }
}
