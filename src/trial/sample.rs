//! The campaigns that a trial can open on.

use crate::text::t;

/// A sample campaign, one for each rule system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Sample {
    /// Sword World 2.0: buy levels, pick feats, roll growth
    SwordWorld,
    /// Rolemaster: tally a fight, and pay it at the session's end
    Rolemaster,
    /// Any game in which level follows total XP
    LevelTable,
}

/// The members besides the GM.
pub(super) const PLAYERS: [&str; 3] = ["Ann", "Bob", "Cy"];

pub(super) struct Script {
    /// The lines that the GM types, unseen, before the trial opens.
    pub setup: String,
    pub scene: String,
    /// Lines that work when typed in this order.
    pub suggestions: String,
}

impl Sample {
    /// The sample's script, in the language being spoken.
    pub(super) fn script(self) -> Script {
        match self {
            Self::SwordWorld => Script {
                setup: t!(trial_sword_world_setup),
                scene: t!(trial_sword_world_scene),
                suggestions: t!(trial_sword_world_suggestions),
            },
            Self::Rolemaster => Script {
                setup: t!(trial_rolemaster_setup),
                scene: t!(trial_rolemaster_scene),
                suggestions: t!(trial_rolemaster_suggestions),
            },
            Self::LevelTable => Script {
                setup: t!(trial_level_table_setup),
                scene: t!(trial_level_table_scene),
                suggestions: t!(trial_level_table_suggestions),
            },
        }
    }
}
