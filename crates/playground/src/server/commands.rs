//! The tree of slash commands that the bot registers.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

/// The `type` of a registered command.
pub const SLASH_COMMAND: u64 = 1;
pub const MESSAGE_COMMAND: u64 = 3;

/// A text's translations, by locale.
pub type Localizations = Option<BTreeMap<String, String>>;

/// A command, a group, a subcommand or an option: Discord gives them all one shape.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct CommandNode {
    #[serde(rename = "type")]
    pub kind: NodeKind,
    pub name: String,
    pub name_localizations: Localizations,
    pub description: String,
    pub description_localizations: Localizations,
    pub options: Vec<CommandNode>,
    pub required: bool,
    pub autocomplete: bool,
    pub choices: Vec<RawChoice>,
    pub min_value: Option<f64>,
    pub max_value: Option<f64>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
    pub channel_types: Option<Vec<u8>>,
    pub contexts: Option<Vec<u8>>,
    pub integration_types: Option<Vec<u8>>,
    dm_permission: Option<bool>,
}

/// What a node is. The kinds are numbered as in Discord, where a top-level slash command has the same number as a
/// subcommand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "u8")]
pub enum NodeKind {
    #[default]
    Command = 1,
    Group = 2,
    String = 3,
    Integer = 4,
    Boolean = 5,
    User = 6,
    Channel = 7,
    Role = 8,
    Number = 10,
    Attachment = 11,
}

/// A fixed choice, or one that autocomplete offers.
#[derive(Debug, Deserialize)]
pub struct RawChoice {
    pub name: String,
    pub name_localizations: Localizations,
    pub value: Value,
}

impl RawChoice {
    /// What someone with this locale sees.
    pub fn name_in(&self, locale: &str) -> &str {
        self.name_localizations.as_ref().and_then(|names| names.get(locale)).unwrap_or(&self.name)
    }
}

impl TryFrom<u8> for NodeKind {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        use NodeKind::*;
        let kinds = [Command, Group, String, Integer, Boolean, User, Channel, Role, Number, Attachment];
        kinds.into_iter().find(|&kind| kind as u8 == number).ok_or(format!("the playground has no type {number}"))
    }
}

impl CommandNode {
    pub fn has_subcommands(&self) -> bool {
        self.options.iter().any(CommandNode::is_branch)
    }

    /// The full names of all that can be run at or below this node.
    pub fn leaves(&self) -> Vec<String> {
        if !self.has_subcommands() {
            return vec![self.name.clone()];
        }
        self.options.iter().flat_map(CommandNode::leaves).map(|leaf| format!("{} {leaf}", self.name)).collect()
    }

    pub fn is_offered(&self, in_guild: bool) -> bool {
        match &self.contexts {
            Some(contexts) => contexts.contains(&u8::from(!in_guild)),
            None => in_guild || self.dm_permission != Some(false),
        }
    }

    /// Whether a channel of this type can be picked for the option.
    pub fn takes_channel(&self, kind: u8) -> bool {
        self.channel_types.as_ref().is_none_or(|kinds| kinds.is_empty() || kinds.contains(&kind))
    }

    pub fn is_branch(&self) -> bool {
        matches!(self.kind, NodeKind::Command | NodeKind::Group)
    }
}

/// The registered commands of one `type`.
pub fn of_type(registered: &[Value], kind: u64) -> impl Iterator<Item = &Value> {
    registered.iter().filter(move |command| command["type"] == kind)
}
