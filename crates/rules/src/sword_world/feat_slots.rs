//! Putting combat feats into slots.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::feat_table::v2_5::DANCER_FEATS;
use super::resolved::ResolvedBuild;
use super::{Build, Class, Edition, Feat, FeatRefusal, FeatRules, HeldFeat, MAX_LEVEL, Options};
use crate::names::key;

/// The extra slot that Battle Dancer gives in 2.5. No adventurer level opens it, and it takes only a few feats.
pub const DANCER_SLOT: u8 = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Taken {
    pub feat: HeldFeat,
    /// The feat whose place it took.
    pub replaced: Option<String>,
}

impl Build {
    /// The feat slots that wait to be filled, each as the level that opened it or as [`DANCER_SLOT`], lowest first.
    pub fn open_slots(&self, options: Options) -> Vec<u8> {
        self.slots(options).filter(|&slot| self.feats.iter().all(|held| held.slot != Some(slot))).collect()
    }

    /// The feats that come with the class levels. One that is also in `feats` is left out, so that no sheet lists it
    /// twice.
    pub fn automatic_feats(&self, options: Options) -> Vec<&'static str> {
        let resolved = self.resolve(options);
        resolved.earned().into_iter().filter(|feat| !resolved.holds(feat)).map(|feat| feat.name).collect()
    }

    /// Learns a feat, in the lowest open slot that it is legal for or else in that of the feat that it `replaces`. In
    /// 2.5 a II or III feat always replaces, and need not say so.
    pub fn take_feat(&mut self, name: &str, replaces: Option<&str>, options: Options) -> Result<Taken, FeatRefusal> {
        let edition = options.edition;
        let feat = Feat::find(name, edition).ok_or_else(|| Feat::why_not(name, edition))?;
        let resolved = self.resolve(options);
        let taken = match replaces {
            None => resolved.plan(feat, &self.open_slots(options)),
            Some(old) => resolved.plan_replacement(feat, Feat::find(old, edition)),
        }?;
        match taken.replaced.as_deref().and_then(|old| self.position_of(old, edition)) {
            Some(position) => self.feats[position] = taken.feat.clone(),
            None => self.feats.push(taken.feat.clone()),
        }
        Ok(taken)
    }

    /// Everything that [`Build::take_feat`] would accept, with what it would return. Those of the highest
    /// [`Build::suitability`] come first, and among equals those of the core books.
    pub fn feat_offers(&self, options: Options) -> Vec<Taken> {
        let resolved = self.resolve(options);
        let open = self.open_slots(options);
        let mut offers = Vec::new();
        for feat in Feat::selectable(options.edition) {
            let plain = resolved.plan(feat, &open).ok();
            if let Some(plain) = &plain {
                offers.push((self.suitability(feat), plain.clone()));
            }
            if let Some(old) = feat.predecessor()
                && let Ok(replacing) = resolved.plan_replacement(feat, Some(old))
                && plain.as_ref() != Some(&replacing)
            {
                offers.push((self.suitability(feat), replacing));
            }
        }
        offers.sort_by_key(|&(suitability, _)| Reverse(suitability));
        offers.into_iter().map(|(_, taken)| taken).collect()
    }

    /// A GM's exception: fills a slot with a feat that may be unknown or illegal. It still takes an open slot, and
    /// cannot be a feat that the character has.
    pub fn force_feat(&mut self, name: &str, options: Options) -> Result<Taken, FeatRefusal> {
        let mut held = slotless(name, options.edition).ok_or(FeatRefusal::Unknown { candidates: Vec::new() })?;
        let resolved = self.resolve(options);
        let feat = Feat::find(name, options.edition);
        if resolved.known.iter().chain(&resolved.earned()).any(|known| known.name == held.name)
            || self.feats.iter().any(|other| key(&other.name) == key(&held.name))
        {
            return Err(FeatRefusal::AlreadyKnown);
        }
        let open = self.open_slots(options);
        let legal = feat.and_then(|feat| open.iter().copied().find(|&slot| feat.fits(slot, feat)));
        held.slot = Some(legal.or(any_of(&open)).ok_or(FeatRefusal::NoSlot)?);
        self.feats.push(held.clone());
        Ok(Taken { feat: held, replaced: None })
    }

    /// Sets `feats` to those that a character arrives with, in the order given and with no prerequisite checked. Set
    /// `classes` first.
    ///
    /// Each goes into the lowest open slot that it is legal for, which fits every list that can fit, in any order.
    /// The rest fill what slots remain, or go without. An automatic feat never takes a slot, and is dropped if the
    /// character has it whatever the `feat_rules`.
    pub fn arrive_with(&mut self, names: &[String], options: Options) {
        self.feats.clear();
        let earned = self.resolve(Options { feat_rules: FeatRules::Core, ..options }).earned();
        let mut seen: HashSet<_> = earned.into_iter().map(|feat| key(feat.name)).collect();
        let arriving = names.iter().filter_map(|name| slotless(name, options.edition));
        self.feats = arriving.filter(|held| seen.insert(key(&held.name))).collect();

        let resolved = self.resolve(options);
        let feats = self.feats.iter().map(|held| Feat::find(&held.name, options.edition)).enumerate();
        let mut waiting: Vec<_> = feats
            .filter(|(_, feat)| feat.is_none_or(Feat::takes_a_slot))
            .map(|(index, feat)| (index, feat, feat.and_then(|feat| resolved.first_replaced(feat))))
            .collect();
        // A replacement cannot be in the highest slots, so those have first pick of the lower ones.
        waiting.sort_by_key(|&(_, feat, first)| Reverse(first.and(feat).map(Feat::later_slots)));
        for &(index, feat, first) in &waiting {
            let fits = |&slot: &u8| feat.map_or(slot != DANCER_SLOT, |feat| feat.fits(slot, first.unwrap_or(feat)));
            self.feats[index].slot = self.open_slots(options).into_iter().find(fits);
        }
        for (index, ..) in waiting {
            self.feats[index].slot = self.feats[index].slot.or_else(|| any_of(&self.open_slots(options)));
        }
    }

    /// Every slot opened so far, filled or not.
    pub(super) fn slots(&self, options: Options) -> impl Iterator<Item = u8> + use<> {
        let dances = options.edition == Edition::V2_5 && self.class_level(Class::BattleDancer) > 0;
        let dancer_slot = if dances { Some(DANCER_SLOT) } else { None };
        dancer_slot.into_iter().chain((1..=self.level().min(MAX_LEVEL)).step_by(2))
    }

    /// Where in `feats` the feat with this English name is, however it is spelled there.
    fn position_of(&self, name: &str, edition: Edition) -> Option<usize> {
        self.feats.iter().position(|held| Feat::find(&held.name, edition).is_some_and(|feat| feat.name == name))
    }
}

impl ResolvedBuild<'_> {
    /// How `feat` would be taken by someone who names nothing to replace.
    fn plan(&self, feat: &Feat, open: &[u8]) -> Result<Taken, FeatRefusal> {
        self.check_choosable(feat)?;
        if !feat.takes_a_slot() {
            self.check_needs(feat)?;
            let earned = self.earned();
            let position = Self::given_up_for(feat, &earned).ok_or(FeatRefusal::NoSlot)?;
            return Ok(taken(feat, None, Some(earned[position])));
        }
        if self.options.edition == Edition::V2_5
            && let Some(old) = feat.predecessor()
        {
            self.check_needs(feat)?;
            return self.plan_replacement(feat, Some(old));
        }
        let slot = open.iter().copied().find(|&slot| feat.fits(slot, feat)).ok_or(match open.last() {
            None => FeatRefusal::NoSlot,
            Some(&DANCER_SLOT) => FeatRefusal::OnlyDancerSlot { takes: DANCER_FEATS },
            Some(&highest_open) => FeatRefusal::SlotTooLow { needs: feat.level, highest_open },
        })?;
        self.check_needs(feat)?;
        Ok(taken(feat, Some(slot), None))
    }

    fn plan_replacement(&self, feat: &Feat, named: Option<&Feat>) -> Result<Taken, FeatRefusal> {
        self.check_choosable(feat)?;
        if self.options.feat_rules_in_force() != FeatRules::Revised {
            return Err(FeatRefusal::ReplacingNeedsRevised);
        }
        if !feat.takes_a_slot() {
            let taken = self.plan(feat, &[])?;
            let as_named = taken.replaced.as_deref() == named.map(|named| named.name);
            return if as_named { Ok(taken) } else { Err(FeatRefusal::CannotReplace { can_replace: taken.replaced }) };
        }
        let Some(old) = feat.predecessor().filter(|old| named.is_some_and(|named| named.name == old.name)) else {
            return Err(FeatRefusal::CannotReplace { can_replace: feat.predecessor().map(|old| old.name.to_owned()) });
        };
        let position = self.build.position_of(old.name, self.options.edition).ok_or(FeatRefusal::NotHeld)?;
        let slot = self.build.feats[position].slot;
        if slot == Some(DANCER_SLOT) && !feat.suits_dancer_slot() {
            return Err(FeatRefusal::OnlyDancerSlot { takes: DANCER_FEATS });
        }
        let needs = feat.level_to_take_over(slot);
        let highest_open = self.build.slots(self.options).last().unwrap_or(0);
        if highest_open < needs {
            return Err(FeatRefusal::SlotTooLow { needs, highest_open });
        }
        self.check_needs(feat)?;
        Ok(taken(feat, slot, Some(old)))
    }

    fn check_choosable(&self, feat: &Feat) -> Result<(), FeatRefusal> {
        if !feat.exists_under(self.options) {
            return Err(FeatRefusal::OnlyIfRevised);
        }
        if feat.is_automatic() {
            return Err(FeatRefusal::Automatic);
        }
        if self.knows(feat) { Err(FeatRefusal::AlreadyKnown) } else { Ok(()) }
    }

    fn check_needs(&self, feat: &Feat) -> Result<(), FeatRefusal> {
        let unmet = self.unmet(feat);
        if unmet.is_empty() { Ok(()) } else { Err(FeatRefusal::Unmet(unmet)) }
    }
}

fn taken(feat: &Feat, slot: Option<u8>, replaced: Option<&Feat>) -> Taken {
    Taken { feat: HeldFeat { name: feat.name.to_owned(), slot }, replaced: replaced.map(|old| old.name.to_owned()) }
}

/// A slot for a feat that is legal in none: the lowest, and Battle Dancer's last of all.
fn any_of(open: &[u8]) -> Option<u8> {
    open.iter().copied().min_by_key(|&slot| (slot == DANCER_SLOT, slot))
}

/// A feat under its English name if it is known, else as typed. A blank is no feat.
fn slotless(name: &str, edition: Edition) -> Option<HeldFeat> {
    let name = Feat::find(name, edition).map_or(name.trim(), |feat| feat.name);
    if key(name).is_empty() { None } else { Some(HeldFeat { name: name.to_owned(), slot: None }) }
}
