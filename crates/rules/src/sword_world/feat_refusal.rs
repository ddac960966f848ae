//! Why a combat feat cannot be taken.

use super::{Need, NotFound};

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
    /// Only the other edition has it.
    OtherEdition,
    /// The feat comes with a class level and cannot be chosen.
    Automatic,
    /// The core rules have no such feat. Under the revised rules it comes with a class level.
    OnlyIfRevised,
    AlreadyKnown,
    NoSlot,
    /// The feat `needs` a slot opened at that level or later. For a replacement, `highest_open` counts filled slots
    /// too.
    SlotTooLow {
        needs: u8,
        highest_open: u8,
    },
    /// The feat would have to go into Battle Dancer's extra slot, which `takes` only these.
    OnlyDancerSlot {
        takes: &'static [&'static str],
    },
    Unmet(Vec<Need>),
    ReplacingNeedsRevised,
    /// The feat does not replace the one named. It may replace another.
    CannotReplace {
        can_replace: Option<String>,
    },
    /// The character does not have the feat to be replaced.
    NotHeld,
}

impl From<NotFound> for FeatRefusal {
    fn from(why: NotFound) -> Self {
        match why {
            NotFound::Unknown { candidates } => Self::Unknown { candidates },
            NotFound::NeedsVariant { candidates } => Self::NeedsVariant { candidates },
            NotFound::OtherEdition => Self::OtherEdition,
        }
    }
}
