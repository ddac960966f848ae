//! The games that a campaign can be created with: the systems that have code of their own, and the files in `games/`.

use strum::VariantArray;

use super::{Campaign, System, UserId};

// Each file's name and text.
include!(concat!(env!("OUT_DIR"), "/games.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadyGame {
    pub name: &'static str,
    pub system: System,
    rulebook: Option<&'static str>,
}

impl ReadyGame {
    pub fn all() -> impl Iterator<Item = Self> {
        let coded = System::VARIANTS.iter().filter(|&&system| system != System::LevelTable);
        let files = GAMES.iter().map(|&(name, text)| Self { name, system: System::LevelTable, rulebook: Some(text) });
        coded.map(|&system| Self { name: system.into(), system, rulebook: None }).chain(files)
    }

    /// A campaign of this game that is not stored yet.
    pub fn campaign(self, name: String, creator: Option<UserId>) -> Campaign {
        let blank = Campaign::new(name, self.system, creator);
        match self.rulebook {
            Some(text) => blank.with_rulebook(text).expect("a game that is built in has no fault"),
            None => blank,
        }
    }
}
