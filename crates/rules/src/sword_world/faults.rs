//! Where a build breaks the rules.

use super::feat::Feat;
use super::{Build, Class, FeatRules, HeldFeat, Need, Race};

impl Build {
    /// Whatever the rules would not have allowed. A GM reads these before approving a character, and an undo must not
    /// add to them. Under the core rules, a II or III feat also needs its predecessor beside it.
    pub fn faults(&self, rules: FeatRules) -> Vec<Fault> {
        let mut faults = self.race_faults();
        // Sorted, so that the same feats in another order give the same list.
        let mut feats: Vec<_> = self.feats.iter().collect();
        feats.sort();
        for held in feats {
            let feat = Feat::find(&held.name);
            faults.extend(match feat {
                None => Some(Fault::UnknownFeat(held.name.clone())),
                Some(feat) => self.needs_fault(feat, rules),
            });
            faults.extend(self.slot_fault(held, feat));
        }
        faults
    }

    fn race_faults(&self) -> Vec<Fault> {
        let Some(race) = self.known_race() else {
            return self.race.iter().cloned().map(Fault::UnknownRace).collect();
        };
        let held = race.barred().iter().filter(|&&class| self.class_level(class) > 0);
        held.map(|&class| Fault::BarredClass { race, class }).collect()
    }

    fn needs_fault(&self, feat: &Feat, rules: FeatRules) -> Option<Fault> {
        let mut needs = self.unmet(feat);
        if let Some(earlier) = feat.predecessor()
            && rules == FeatRules::Core
            && !self.holds(&earlier.name)
        {
            needs.insert(0, Need::Feat(vec![earlier.name.clone()]));
        }
        (!needs.is_empty()).then(|| Fault::Unmet { feat: feat.name.clone(), needs })
    }

    fn slot_fault(&self, held: &HeldFeat, feat: Option<&'static Feat>) -> Option<Fault> {
        let name = held.name.clone();
        let Some(slot) = held.slot else {
            return (!feat.is_some_and(Feat::is_automatic)).then_some(Fault::NoSlot(name));
        };
        if self.feats.iter().filter(|other| other.slot == held.slot).count() > 1 {
            return Some(Fault::NoSlot(name));
        }
        if !self.slots().any(|opened| opened == slot) {
            return Some(Fault::SlotNotOpen(name));
        }
        let feat = feat?;
        let (needs, reached) = match self.first_replaced(feat) {
            Some(first) if slot >= first.level => (feat.level_to_take_over(held.slot), self.slots().last()?),
            _ => (feat.level, slot),
        };
        (reached < needs).then_some(Fault::SlotTooLow { feat: name, needs })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    UnknownRace(String),
    BarredClass {
        race: Race,
        class: Class,
    },
    UnknownFeat(String),
    /// The feat has no slot to itself.
    NoSlot(String),
    /// The feat's slot is above the adventurer level.
    SlotNotOpen(String),
    /// The feat `needs` a slot opened at that level or later.
    SlotTooLow {
        feat: String,
        needs: u8,
    },
    Unmet {
        feat: String,
        needs: Vec<Need>,
    },
}

impl Fault {
    /// The feat at fault, if it is about one.
    pub fn feat(&self) -> Option<&str> {
        match self {
            Self::UnknownRace(_) | Self::BarredClass { .. } => None,
            Self::UnknownFeat(feat)
            | Self::NoSlot(feat)
            | Self::SlotNotOpen(feat)
            | Self::SlotTooLow { feat, .. }
            | Self::Unmet { feat, .. } => Some(feat),
        }
    }
}
