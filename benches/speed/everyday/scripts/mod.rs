//! What `everyday` plays.
//!
//! A script is played round after round, and leaves the campaign much as it found it, but for the history.
//! [`Step`](crate::script::Step) reads its steps.

mod any_game;
mod rolemaster;
mod rulebook;
mod sword_world;

/// Each system, with its script in parts.
pub const SCRIPTS: [(&str, &[&[&str]]); 3] = [
    (
        "sword-world",
        &[
            sword_world::SESSION,
            sword_world::WHOLE_CHARACTER,
            sword_world::RESULTS,
            sword_world::REGULATION,
            sword_world::SHEET_CHECKS,
            sword_world::BACK_TO_2_0,
            sword_world::DICE,
        ],
    ),
    (
        "rolemaster",
        &[
            rolemaster::SESSION,
            any_game::MONEY,
            any_game::SIGN_UPS,
            any_game::QUESTS,
            any_game::SETTING_UP,
            any_game::MOVING,
        ],
    ),
    ("level-table", &[rulebook::RULES, rulebook::REWARDS, rulebook::TRAITS, any_game::ITEMS, any_game::LOOT]),
];
