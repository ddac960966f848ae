//! The rows of what only one game has.

mod rolemaster;
mod sword_world;

use super::table::Row;

pub const ROWS: [&[Row]; 2] = [sword_world::ROWS, rolemaster::ROWS];
