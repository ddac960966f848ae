//! The campaigns that a trial can open on.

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
    /// What the GM types, unseen, before the trial opens.
    pub setup: &'static [&'static str],
    pub scene: &'static str,
    /// Lines that work when typed in this order.
    pub suggestions: &'static [&'static str],
}

impl Sample {
    pub(super) fn script(self) -> Script {
        match self {
            Self::SwordWorld => SWORD_WORLD,
            Self::Rolemaster => ROLEMASTER,
            Self::LevelTable => LEVEL_TABLE,
        }
    }
}

const SWORD_WORLD: Script = Script {
    setup: &[
        "/campaign create name:The Sunken Labyrinth system:sword-world",
        "/character create name:Wolf player:@Ann race:Human classes:Fighter 2 feats:Cover xp:0 \
         dexterity:14 agility:13 strength:17 vitality:18 intelligence:10 spirit:13",
        "/character create name:Mira player:@Bob race:Elf classes:Priest 2, Sage 1 feats:Metamagic/Targets xp:0 \
         dexterity:16 agility:17 strength:8 vitality:11 intelligence:21 spirit:20",
    ],
    scene: "You are the GM of a Sword World campaign. Ann plays Wolf, and Bob plays Mira.",
    suggestions: &[
        "/session-end goal:true party:all xp:500 shards:5",
        "as Ann",
        "/levelup class:Fighter",
        "press Roll growth",
        "/sheet",
    ],
};

const ROLEMASTER: Script = Script {
    setup: &[
        "/campaign create name:The Iron Marches system:rolemaster",
        "/character create name:Aldric player:@Ann xp:19500",
        "/character create name:Brenna player:@Bob xp:24000",
        "/character create name:Corwin player:@Cy xp:31000",
        "/session-start party:all title:Ambush at the ford",
    ],
    scene: "You are the GM of a Rolemaster campaign, in mid-session. Ann plays Aldric, Bob Brenna, and Cy Corwin.",
    suggestions: &[
        "/tally critical foe:Troll level:8 severity:C character:Aldric",
        "/tally kill foe:Troll character:Aldric",
        "/tally travel miles:40",
        "/tally show",
        "/session-end",
    ],
};

const LEVEL_TABLE: Script = Script {
    setup: &[
        "/campaign create name:The Western Wilds system:level-table",
        "/character create name:Tamsin player:@Ann xp:250",
        "/character create name:Oren player:@Bob xp:700",
    ],
    scene: "You are the GM of a campaign on the D&D 5e level table. Ann plays Tamsin, and Bob plays Oren.",
    suggestions: &[
        "/award xp party:all amount:300 reason:The goblin caves",
        "/party",
        "/history character:Oren",
        "/undo",
    ],
};
