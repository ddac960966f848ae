//! The whole bot, driven through the playground as its users would drive it. One program, so that it is linked once.

mod table;

mod announcements;
mod campaigns;
mod characters;
mod faults;
mod forgetting;
mod gateway;
mod hosting;
mod imports;
mod kept_formats;
mod level_roles;
mod log_channel;
mod long_lists;
mod model;
mod names;
mod permissions;
mod process;
mod readers;
mod record;
mod replies;
mod rolemaster;
mod sessions;
mod sword_world;
mod unattended;
mod undo;
mod weekly;
