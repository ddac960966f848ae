//! Checks of Rolemaster's deeds in an export.

use rules::rolemaster::{Deed, Foes};

use crate::limits;
use crate::transfer::export::Problem;
use crate::transfer::export::checks::MODIFIERS;
use crate::transfer::export::values::{Checked, amount, at_most, count, text, within};

pub fn check_deed(deed: &Deed) -> Checked {
    at_most("foes", deed.foes().len(), limits::FOES as usize)?;
    for foe in deed.foes() {
        text("foe", &foe.name, limits::FOE_NAME)?;
        count("level", foe.level, 0)?;
    }
    // By itself, and not against the other lines: an erasure can give two foes one name.
    Foes::default().admit(deed).map_err(|_| Problem::Impossible("deed"))?;
    match deed {
        Deed::HitPoints { amount: it, .. } | Deed::Travel { miles: it, .. } => amount(*it, 1),
        Deed::Spell { level, count: times, .. } => count("level", *level, 1).and(count("count", *times, 1)),
        Deed::Maneuver { result, .. } => within("result", *result, MODIFIERS),
        Deed::Money { gold, ducats, .. } => amount(*gold, 0).and(amount(*ducats, 0)),
        Deed::Foes { .. }
        | Deed::Critical { .. }
        | Deed::CriticalTaken { .. }
        | Deed::Kill { .. }
        | Deed::Idea { .. } => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use crate::transfer::export::tests::{assert_kept, kinds};

    #[test]
    fn the_newest_kept_export_holds_every_kind() {
        assert_kept("kind", &kinds::<super::Deed>("kind"));
    }
}
