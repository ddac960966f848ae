//! Putting combat feats into slots.

use std::collections::HashSet;

use super::feat::Feat;
use super::{Build, FeatRules, HeldFeat, Need, Options};
use crate::names::key;

impl Build {
    /// Learns a feat, in the lowest open slot that it is legal for or else in that of the feat that it `replaces`.
    pub fn take_feat(&mut self, name: &str, replaces: Option<&str>, options: Options) -> Result<Taken, FeatRefusal> {
        let feat = Feat::find(name).ok_or_else(|| not_a_feat(name))?;
        let taken = match replaces {
            None => self.plan_new(feat),
            Some(old) => self.plan_replacement(feat, old, options.feat_rules),
        }?;
        match self.feats.iter_mut().find(|held| Some(&held.name) == taken.replaced.as_ref()) {
            Some(old) => *old = taken.feat.clone(),
            None => self.feats.push(taken.feat.clone()),
        }
        Ok(taken)
    }

    /// Everything that [`Build::take_feat`] would accept, with what it would return. Core-book feats come first.
    pub fn feat_offers(&self, options: Options) -> Vec<Taken> {
        let replacing =
            |feat: &'static Feat| self.plan_replacement(feat, &feat.predecessor()?.name, options.feat_rules).ok();
        Feat::selectable().flat_map(|feat| [self.plan_new(feat).ok(), replacing(feat)]).flatten().collect()
    }

    /// A GM's exception: fills a slot with a feat that may be unknown or illegal. It still takes an open slot, and
    /// cannot be a feat that the character has.
    pub fn force_feat(&mut self, name: &str) -> Result<Taken, FeatRefusal> {
        let mut feat = slotless(name).ok_or(FeatRefusal::Unknown { candidates: Vec::new() })?;
        let known = self.known_feats().chain(self.earned_feats(FeatRules::Core)).any(|known| known.name == feat.name);
        if known || self.feats.iter().any(|held| key(&held.name) == key(&feat.name)) {
            return Err(FeatRefusal::AlreadyKnown);
        }
        let level = Feat::find(name).map_or(1, |feat| feat.level);
        feat.slot = Some(self.open_slot_from(level).or(self.open_slot_from(1)).ok_or(FeatRefusal::NoSlot)?);
        self.feats.push(feat.clone());
        Ok(Taken { feat, replaced: None })
    }

    /// Sets `feats` to those that a character arrives with, in the order given and with no prerequisite checked. Set
    /// `classes` first.
    ///
    /// Each goes into the lowest open slot that it is legal for, which fits every list that can fit, in any order.
    /// The rest fill what slots remain, or go without. An automatic feat never takes a slot, and is dropped if the
    /// character has it anyway.
    pub fn arrive_with(&mut self, names: &[String]) {
        let mut seen: HashSet<_> = self.earned_feats(FeatRules::Core).map(|feat| key(&feat.name)).collect();
        self.feats =
            names.iter().filter_map(|name| slotless(name)).filter(|held| seen.insert(key(&held.name))).collect();

        let feats = self.feats.iter().map(|held| Feat::find(&held.name));
        let mut waiting: Vec<_> = feats.enumerate().filter(|(_, feat)| !feat.is_some_and(Feat::is_automatic)).collect();
        // A replacement cannot be in the highest slot, so those have first pick of the lower ones.
        waiting.sort_by_key(|(_, feat)| feat.and_then(|feat| self.first_replaced(feat)).is_none());
        for &(index, feat) in &waiting {
            let level = feat.map_or(1, |feat| self.first_replaced(feat).unwrap_or(feat).level);
            self.feats[index].slot = self.open_slot_from(level);
        }
        for (index, _) in waiting {
            self.feats[index].slot = self.feats[index].slot.or_else(|| self.open_slot_from(1));
        }
    }

    /// If `feat` is held without its predecessor, it must have replaced it: this is the feat that first had the slot.
    pub(super) fn first_replaced(&self, feat: &'static Feat) -> Option<&'static Feat> {
        feat.and_predecessors().skip(1).take_while(|earlier| !self.holds(&earlier.name)).last()
    }

    fn plan_new(&self, feat: &Feat) -> Result<Taken, FeatRefusal> {
        self.check_choosable(feat)?;
        let highest_open = self.open_slots().pop().ok_or(FeatRefusal::NoSlot)?;
        let slot =
            self.open_slot_from(feat.level).ok_or(FeatRefusal::SlotTooLow { needs: feat.level, highest_open })?;
        self.check_needs(feat)?;
        Ok(Taken { feat: HeldFeat { name: feat.name.clone(), slot: Some(slot) }, replaced: None })
    }

    fn plan_replacement(&self, feat: &Feat, old: &str, rules: FeatRules) -> Result<Taken, FeatRefusal> {
        self.check_choosable(feat)?;
        if rules != FeatRules::Revised {
            return Err(FeatRefusal::ReplacingNeedsRevised);
        }
        let named = Feat::find(old);
        let Some(old) = feat.predecessor().filter(|old| named.is_some_and(|named| named.name == old.name)) else {
            return Err(FeatRefusal::CannotReplace { can_replace: feat.predecessor().map(|old| old.name.clone()) });
        };
        let slot = self.feats.iter().find(|held| held.name == old.name).ok_or(FeatRefusal::NotHeld)?.slot;
        let (needs, highest_open) = (feat.level_to_take_over(slot), self.slots().last().unwrap_or(0));
        if highest_open < needs {
            return Err(FeatRefusal::SlotTooLow { needs, highest_open });
        }
        self.check_needs(feat)?;
        Ok(Taken { feat: HeldFeat { name: feat.name.clone(), slot }, replaced: Some(old.name.clone()) })
    }

    fn check_choosable(&self, feat: &Feat) -> Result<(), FeatRefusal> {
        if feat.is_automatic() {
            return Err(FeatRefusal::Automatic);
        }
        if self.known_feats().any(|known| known.name == feat.name) {
            return Err(FeatRefusal::AlreadyKnown);
        }
        Ok(())
    }

    fn check_needs(&self, feat: &Feat) -> Result<(), FeatRefusal> {
        let unmet = self.unmet(feat);
        if unmet.is_empty() { Ok(()) } else { Err(FeatRefusal::Unmet(unmet)) }
    }

    fn open_slot_from(&self, level: u8) -> Option<u8> {
        self.open_slots().into_iter().find(|&slot| slot >= level)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Taken {
    pub feat: HeldFeat,
    /// The feat whose slot it took over.
    pub replaced: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FeatRefusal {
    /// No feat has that name. The `candidates` resemble it.
    Unknown {
        candidates: Vec<String>,
    },
    /// The name is that of a family, such as `Weapon Proficiency`.
    NeedsVariant {
        candidates: Vec<String>,
    },
    /// It comes with a class level and cannot be chosen.
    Automatic,
    AlreadyKnown,
    NoSlot,
    /// It `needs` a slot opened at that level or later. For a replacement, `highest_open` counts filled slots too.
    SlotTooLow {
        needs: u8,
        highest_open: u8,
    },
    Unmet(Vec<Need>),
    ReplacingNeedsRevised,
    /// It does not replace the feat named. It may replace another.
    CannotReplace {
        can_replace: Option<String>,
    },
    /// The character does not have the feat to be replaced.
    NotHeld,
}

fn not_a_feat(name: &str) -> FeatRefusal {
    match Feat::variants_of(name) {
        candidates if candidates.is_empty() => FeatRefusal::Unknown { candidates: Feat::names_like(name) },
        candidates => FeatRefusal::NeedsVariant { candidates },
    }
}

/// A feat under its English name if it is known, else as typed. A blank is no feat.
fn slotless(name: &str) -> Option<HeldFeat> {
    let name = Feat::find(name).map_or(name.trim(), |feat| &feat.name);
    (!key(name).is_empty()).then(|| HeldFeat { name: name.to_owned(), slot: None })
}
