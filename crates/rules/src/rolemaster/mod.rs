//! Rolemaster-style experience in nine categories, after the Encyclopedia Kemen's "Experience Levels" page.
//!
//! A session is a list of [`Deed`]s. [`Foes`] decides whether one more may be noted, and [`reckon`] works out what
//! they all pay. `docs/rolemaster.md` says how the page is read where it is unclear.

mod combat;
mod deed;
mod factor;
mod foes;
mod maneuvers;
mod reckoning;
mod spells;
mod travel;

pub use combat::{FoeState, Severity, critical_points, critical_taken_points, kill_points};
pub use deed::{Category, Deed, Foe};
pub use factor::Factor;
pub use foes::{DeedRefusal, Foes};
pub use maneuvers::{Difficulty, MANEUVER_SUCCESS, ManeuverRoll, roll_maneuver};
pub use reckoning::{DUCATS_PER_GOLD, Reckoner, Reckoning, Worked, Working, reckon};
pub use spells::{SpellPoints, spell_points};
pub use travel::{Danger, Way};
