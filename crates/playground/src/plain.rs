//! The plain values that people and the bot hand each other.

/// A file that a person or the bot attaches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Something offered to a person who is typing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// What the person sees.
    pub name: String,
    /// What picking it enters.
    pub value: String,
}

/// A button that opens an address, and never reaches the bot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub label: String,
    pub url: String,
}
