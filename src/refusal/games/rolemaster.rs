//! Why Rolemaster's rules say no.

use rules::rolemaster::DeedRefusal;

use crate::refusal::{GameRefusal, Refusal};

#[derive(Debug)]
pub enum RolemasterRefusal {
    ResultOrSkill,
    BadSeverity(String),
    Deed(DeedRefusal),
}

impl From<RolemasterRefusal> for Refusal {
    fn from(why: RolemasterRefusal) -> Self {
        Self::Game(GameRefusal::Rolemaster(why))
    }
}
