//! The refusals that only one game has.

pub mod rolemaster;
pub mod sword_world;

use self::rolemaster::RolemasterRefusal;
use self::sword_world::SwordWorldRefusal;

#[derive(Debug)]
pub enum GameRefusal {
    SwordWorld(SwordWorldRefusal),
    Rolemaster(RolemasterRefusal),
}
