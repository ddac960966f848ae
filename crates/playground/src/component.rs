use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::server::message::MessageRecord;

/// A button as someone saw it. A test may alter it before pressing, to see that the bot checks what it is sent.
#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub custom_id: String,
    pub(crate) origin: ComponentOrigin,
}

/// One option of a select menu as someone saw it. A test may alter it, as it may a [`Button`].
#[derive(Clone, Debug)]
pub struct MenuOption {
    pub label: String,
    pub description: Option<String>,
    pub value: String,
    /// The id of the menu.
    pub custom_id: String,
    /// How many options the menu takes at once.
    pub picks: RangeInclusive<usize>,
    pub(crate) origin: ComponentOrigin,
}

impl Button {
    pub fn is_disabled(&self) -> bool {
        self.origin.disabled
    }
}

/// The message that a component was seen on, and its state there.
#[derive(Clone, Debug)]
pub(crate) struct ComponentOrigin {
    pub message: Arc<MessageRecord>,
    pub disabled: bool,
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
