//! Splitting a typed line into a command and its options.

use crate::error::{Error, refuse};
use crate::server::commands::CommandNode;

pub struct Line<'a> {
    /// The command, then any group and subcommand.
    pub path: Vec<&'a CommandNode>,
    /// Whatever stands between the command and its first option.
    pub stray: &'a str,
    pub given: Vec<GivenOption<'a>>,
}

pub struct GivenOption<'a> {
    pub option: &'a CommandNode,
    /// Everything from the colon to the next option, spaces included.
    pub raw: &'a str,
}

impl<'a> Line<'a> {
    pub fn parse(commands: &[&'a CommandNode], typed: &'a str) -> Result<Self, Error> {
        let typed = typed.trim_start();
        let (word, mut rest) = first_word(typed.strip_prefix('/').unwrap_or(typed));
        let Some(&command) = commands.iter().find(|command| command.name == word) else {
            refuse!("There is no command /{word}.");
        };
        let mut line = Self { path: vec![command], stray: "", given: Vec::new() };
        while line.leaf().has_subcommands() {
            let (word, after) = first_word(rest);
            let subcommands = &line.leaf().options;
            let Some(subcommand) = subcommands.iter().find(|subcommand| subcommand.name == word) else {
                let names: Vec<_> = subcommands.iter().map(|subcommand| subcommand.name.as_str()).collect();
                refuse!("{} is followed by one of: {}.", line.name(), names.join(", "));
            };
            line.path.push(subcommand);
            rest = after;
        }
        line.read_options(rest);
        Ok(line)
    }

    /// The command or subcommand that would run.
    pub fn leaf(&self) -> &'a CommandNode {
        self.path[self.path.len() - 1]
    }

    /// The options that have not been given.
    pub fn unused(&self) -> impl Iterator<Item = &'a CommandNode> {
        self.leaf().options.iter().filter(|option| self.given.iter().all(|given| given.option.name != option.name))
    }

    /// The command's full name, such as `/award xp`.
    pub fn name(&self) -> String {
        format!("/{}", self.path.iter().map(|node| node.name.as_str()).collect::<Vec<_>>().join(" "))
    }

    /// How the command is typed, such as `/award xp party:… amount:… [reason:…]`.
    pub fn usage(&self) -> String {
        let shown = |CommandNode { name, required, .. }: &CommandNode| {
            if *required { format!(" {name}:…") } else { format!(" [{name}:…]") }
        };
        self.name() + &self.leaf().options.iter().map(shown).collect::<String>()
    }

    fn read_options(&mut self, mut rest: &'a str) {
        loop {
            let next = self.next_option(rest);
            let before = next.map_or(rest, |(start, _)| &rest[..start]);
            match self.given.last_mut() {
                Some(given) => given.raw = before,
                None => self.stray = before.trim(),
            }
            let Some((start, option)) = next else { return };
            self.given.push(GivenOption { option, raw: "" });
            rest = &rest[start + option.name.len() + ":".len()..];
        }
    }

    /// The first word that is the name of an unused option and a colon.
    fn next_option(&self, text: &str) -> Option<(usize, &'a CommandNode)> {
        text.match_indices(char::is_whitespace).find_map(|(at, space)| {
            let start = at + space.len();
            let names = |option: &&CommandNode| {
                text[start..].strip_prefix(&option.name).is_some_and(|rest| rest.starts_with(':'))
            };
            Some((start, self.unused().find(names)?))
        })
    }
}

impl<'a> GivenOption<'a> {
    pub fn text(&self) -> &'a str {
        self.raw.trim()
    }
}

/// The first word, and the rest from the space after it.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}
