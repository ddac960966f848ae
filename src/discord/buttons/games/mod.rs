//! The buttons and views that only one game has. Their ids do not say which, so no two games share a letter.

pub mod sword_world;

use serde::{Deserialize, Serialize};
use serenity::all::ButtonStyle;

use self::sword_world::{SwordWorldButton, SwordWorldView};
use crate::discord::buttons::{Button, View};
use crate::record::{CharacterId, EntryNo};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum GameButton {
    SwordWorld(SwordWorldButton),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum GameView {
    SwordWorld(SwordWorldView),
}

impl GameButton {
    pub(super) fn numbers(&self) -> (Option<EntryNo>, Option<CharacterId>) {
        match self {
            Self::SwordWorld(button) => button.numbers(),
        }
    }

    pub(super) fn style(&self) -> ButtonStyle {
        match self {
            Self::SwordWorld(button) => button.style(),
        }
    }
}

impl GameView {
    pub(super) fn style(&self) -> ButtonStyle {
        match self {
            Self::SwordWorld(view) => view.style(),
        }
    }
}

impl From<SwordWorldButton> for Button {
    fn from(button: SwordWorldButton) -> Self {
        Self::Game(GameButton::SwordWorld(button))
    }
}

impl From<SwordWorldView> for View {
    fn from(view: SwordWorldView) -> Self {
        Self::Game(GameView::SwordWorld(view))
    }
}
