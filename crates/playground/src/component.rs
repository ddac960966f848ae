use std::fmt::Display;
use std::sync::Arc;

use crate::Channel;
use crate::server::board::Post;

/// A button as someone saw it. A test may alter it before pressing, to see that the bot checks what it is sent.
#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub custom_id: String,
    pub(crate) origin: Origin,
}

/// One option of a select menu as someone saw it. A test may alter it, as it may a [`Button`].
#[derive(Clone, Debug)]
pub struct MenuOption {
    pub label: String,
    pub description: Option<String>,
    pub value: String,
    /// The id of the menu.
    pub custom_id: String,
    pub(crate) origin: Origin,
}

impl Button {
    pub fn is_disabled(&self) -> bool {
        self.origin.disabled
    }

    /// The same button on a copy of its message, in any channel of any guild. Anyone there can press it, even if the
    /// message is private.
    pub fn moved_to(&self, channel: &Channel) -> Self {
        Self { origin: self.origin.moved_to(channel), ..self.clone() }
    }
}

impl MenuOption {
    /// As [`Button::moved_to`].
    pub fn moved_to(&self, channel: &Channel) -> Self {
        Self { origin: self.origin.moved_to(channel), ..self.clone() }
    }
}

/// The message that a component was seen on, and its state there.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub post: Arc<Post>,
    pub disabled: bool,
}

impl Origin {
    fn moved_to(&self, channel: &Channel) -> Self {
        let id = channel.discord.lock().board.next_id();
        let post = Post { id, channel: channel.id(), invoker: None, ..Post::clone(&self.post) };
        Self { post: Arc::new(post), disabled: self.disabled }
    }
}

/// The first item with exactly the wanted label, or else the first whose label starts with it.
#[track_caller]
pub(crate) fn by_label<T>(mut items: Vec<T>, label: fn(&T) -> &String, wanted: &str, within: &dyn Display) -> T {
    let exact = items.iter().position(|item| label(item) == wanted);
    match exact.or_else(|| items.iter().position(|item| label(item).starts_with(wanted))) {
        Some(index) => items.swap_remove(index),
        None => panic!("nothing is labelled {wanted:?} in:\n{within}"),
    }
}
