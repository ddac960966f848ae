//! The campaigns that a trial can open on.

use std::path::Path;

use anyhow::ensure;
use itertools::Itertools;

use super::improvising::improvise;
use crate::check;
use crate::record::ReadyGame;
use crate::text::t;

/// The members besides the GM.
pub(super) const PLAYERS: [&str; 3] = ["Ann", "Bob", "Cy"];

pub(super) struct Script {
    /// The lines that the GM types, unseen, before the trial opens. The first creates the campaign.
    pub setup: String,
    /// The user's own file, which is applied as soon as there is a campaign.
    pub rulebook: Option<Vec<u8>>,
    pub scene: String,
    /// Lines that work when typed in this order.
    pub suggestions: String,
}

/// The names of the games that come ready, as a list.
pub fn games() -> String {
    ReadyGame::all().map(|game| game.name).join(", ")
}

impl Script {
    /// The script for a ready game or a rulebook file, in the language being spoken.
    pub fn of(game: &Path) -> anyhow::Result<Self> {
        if let Some(ready) = ReadyGame::all().find(|it| game == Path::new(it.name)) {
            let improvised = || improvise(ready.name, &ready.campaign(String::new(), None));
            return Ok(Self::written_for(ready.name).unwrap_or_else(improvised));
        }
        ensure!(game.exists(), "{} is no file, and not one of the games: {}", game.display(), games());
        let rulebook = check::read(game)?;
        let campaign = check::under_rulebook(&rulebook)?;
        Ok(Self { rulebook: Some(rulebook), ..improvise(campaign.system.into(), &campaign) })
    }

    fn written_for(game: &str) -> Option<Self> {
        let (setup, scene, suggestions) = match game {
            "sword-world" => {
                (t!(trial_sword_world_setup), t!(trial_sword_world_scene), t!(trial_sword_world_suggestions))
            }
            "rolemaster" => (t!(trial_rolemaster_setup), t!(trial_rolemaster_scene), t!(trial_rolemaster_suggestions)),
            "level-table" => {
                (t!(trial_level_table_setup), t!(trial_level_table_scene), t!(trial_level_table_suggestions))
            }
            _ => return None,
        };
        Some(Self { setup, rulebook: None, scene, suggestions })
    }
}
