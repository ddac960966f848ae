//! The whole bot, driven through the playground as its users would drive it. One program, so that it is linked once.

#[path = "../support/documents.rs"]
mod documents;
mod table;
mod tavern;
#[path = "../support/workbooks.rs"]
mod workbooks;

mod announcements;
mod attribution;
mod campaigns;
mod catching_up;
mod characters;
mod dice;
mod edits;
mod exports;
mod faults;
mod forgetting;
mod gateway;
mod hosting;
mod imports;
mod japanese;
mod kept_files;
mod kept_formats;
mod labels;
mod level_roles;
mod log_channel;
mod long_lists;
mod mending;
mod model;
mod money;
mod names;
mod near_misses;
mod odd_discord;
mod pages;
mod permissions;
mod posting;
mod powers;
mod process;
mod quests;
mod readers;
mod record;
mod replies;
mod rolemaster;
mod rosters;
mod sessions;
mod speakers;
mod sword_world;
mod turns;
mod unattended;
mod undo;
mod updates;
mod upgrade;
mod weekly;
mod whole_character;
mod wording;
