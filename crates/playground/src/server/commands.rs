//! The tree of slash commands that the bot registers, and Discord's rules for it.

use serde::Deserialize;
use serde_json::Value;

use super::body::plain;
use super::limits::{count, length, unique};
use super::refusal::{Refusal, require};

/// A command, a group, a subcommand or an option: Discord gives them all one shape.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Node {
    #[serde(rename = "type")]
    pub kind: Kind,
    pub name: String,
    pub description: String,
    pub options: Vec<Node>,
    pub required: bool,
    pub autocomplete: bool,
    pub choices: Vec<RawChoice>,
    pub min_value: Option<f64>,
    pub max_value: Option<f64>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
    contexts: Option<Vec<u8>>,
    dm_permission: Option<bool>,
}

/// Numbered as in Discord, where a top-level slash command has the same number as a subcommand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "u8")]
pub enum Kind {
    #[default]
    Command = 1,
    Group = 2,
    String = 3,
    Integer = 4,
    Boolean = 5,
    User = 6,
    Role = 8,
    Number = 10,
    Attachment = 11,
}

/// A fixed choice, or one that autocomplete offers.
#[derive(Debug, Deserialize)]
pub struct RawChoice {
    pub name: String,
    pub value: Value,
}

impl TryFrom<u8> for Kind {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        use Kind::*;
        let kinds = [Command, Group, String, Integer, Boolean, User, Role, Number, Attachment];
        kinds.into_iter().find(|&kind| kind as u8 == number).ok_or(format!("the playground has no type {number}"))
    }
}

impl Node {
    pub fn has_subcommands(&self) -> bool {
        self.options.iter().any(Node::is_branch)
    }

    /// The full names of all that can be run at or below this node.
    pub fn leaves(&self) -> Vec<String> {
        if !self.has_subcommands() {
            return vec![self.name.clone()];
        }
        self.options.iter().flat_map(Node::leaves).map(|leaf| format!("{} {leaf}", self.name)).collect()
    }

    pub fn is_offered(&self, in_guild: bool) -> bool {
        match &self.contexts {
            Some(contexts) => contexts.contains(&u8::from(!in_guild)),
            None => in_guild || self.dm_permission != Some(false),
        }
    }

    fn is_branch(&self) -> bool {
        matches!(self.kind, Kind::Command | Kind::Group)
    }

    /// How many characters it counts for, with everything below it.
    fn size(&self) -> usize {
        let choices = self.choices.iter().flat_map(|choice| [choice.name.clone(), plain(&choice.value)]);
        let texts = choices.chain([self.name.clone(), self.description.clone()]);
        texts.map(|text| text.chars().count()).chain(self.options.iter().map(Node::size)).sum()
    }
}

/// The id of the command that was registered in this place.
pub fn id(index: usize) -> u64 {
    1_200_000_000_000_000_000 + index as u64
}

pub(super) fn check_tree(commands: &[Node]) -> Result<(), Refusal> {
    count("commands", commands.len(), 0..=100)?;
    unique("the command name", commands.iter().map(|command| command.name.as_str()))?;
    commands.iter().try_for_each(|command| {
        require(command.kind == Kind::Command, "the playground has only slash commands")?;
        check_node(command, &format!("/{}", command.name), true)?;
        count(&format!("characters in /{}", command.name), command.size(), 0..=8000)
    })
}

fn check_node(node: &Node, path: &str, is_top: bool) -> Result<(), Refusal> {
    let rule = |kept, rule: &str| require(kept, format_args!("{path}: {rule}"));
    let in_name = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
    rule(node.name.chars().all(in_name), "a name has only lower-case letters, digits, - _ and '")?;
    length(&format!("the name of {path}"), &node.name, 1..=32)?;
    length(&format!("the description of {path}"), &node.description, 1..=100)?;

    let fits_below = |child: &Node| match node.kind {
        Kind::Command if is_top => child.is_branch() == node.has_subcommands(),
        Kind::Command => !child.is_branch(),
        Kind::Group => child.kind == Kind::Command,
        _ => false,
    };
    rule(node.options.iter().all(fits_below), "subcommands are nested too deep, or mixed with options")?;
    rule(node.options.is_sorted_by_key(|option| !option.required), "required options must come first")?;
    count(&format!("options in {path}"), node.options.len(), 0..=25)?;
    unique(&format!("in {path}, the option"), node.options.iter().map(|option| option.name.as_str()))?;

    rule(!node.autocomplete || node.choices.is_empty(), "choices and autocomplete exclude each other")?;
    rule(node.max_length.is_none_or(|most| (1..=6000).contains(&most)), "max_length must be 1 to 6000")?;
    check_choices(&node.choices, node.kind, path)?;
    node.options.iter().try_for_each(|option| check_node(option, &format!("{path} {}", option.name), false))
}

/// Checks the choices for an option of this kind, whether they are fixed or come from autocomplete.
pub(super) fn check_choices(choices: &[RawChoice], kind: Kind, place: &str) -> Result<(), Refusal> {
    count(&format!("choices in {place}"), choices.len(), 0..=25)?;
    choices.iter().try_for_each(|RawChoice { name, value }| {
        let fits = match kind {
            Kind::String => value.as_str().is_some_and(|text| text.chars().count() <= 100),
            Kind::Integer => value.is_i64(),
            Kind::Number => value.is_number(),
            _ => false,
        };
        require(fits, format_args!("{place}: the value {value} is of the wrong type, or over 100 characters"))?;
        length("a choice's name", name, 1..=100)
    })
}
