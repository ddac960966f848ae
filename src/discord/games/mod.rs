//! The commands that only one game has, and what its buttons do.

pub mod rolemaster;
pub mod sword_world;

use super::buttons::games::{GameButton, GameView};
use super::call::{Call, Command};
use super::press::Press;
use crate::actions::Result;
use crate::record::CampaignId;

/// Adds each game's commands to the common ones.
pub fn add_commands(commands: &mut Vec<Command>) {
    sword_world::add_commands(commands);
    rolemaster::add_commands(commands);
}

pub async fn press(press: &Press<'_>, button: GameButton) -> Result<()> {
    match button {
        GameButton::SwordWorld(button) => sword_world::presses::press(press, button).await,
    }
}

pub async fn show(call: &Call, campaign: CampaignId, view: GameView, page: u32) -> Result<()> {
    match view {
        GameView::SwordWorld(view) => sword_world::presses::show(call, campaign, view, page).await,
    }
}

/// The subcommands of a common command, for a game to add its own.
fn under<'a>(commands: &'a mut [Command], name: &str) -> &'a mut Vec<Command> {
    &mut commands.iter_mut().find(|it| it.name == name).expect("the common commands come first").subcommands
}
