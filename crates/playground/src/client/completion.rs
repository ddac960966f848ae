//! What the app offers to someone who is part-way through a line.

use super::line::{GivenOption, Line};
use crate::plain::Choice;
use crate::server::State;
use crate::server::commands::{CommandNode, NodeKind};
use crate::server::records::RoleRecord;

/// What could replace the end of a line, from the byte at `start`.
#[derive(Debug, PartialEq, Eq)]
pub enum Completion {
    Choices {
        start: usize,
        choices: Vec<Choice>,
    },
    /// The app would open a file picker.
    File {
        start: usize,
    },
}

/// Whether the app can complete a line by itself.
pub enum CompletionSource {
    Known(Completion),
    AskTheBot { start: usize },
}

pub fn complete(state: &State, guild: u64, user: u64, typed: &str) -> CompletionSource {
    let word = typed.rsplit(char::is_whitespace).next().unwrap_or_default();
    let before = &typed[..typed.len() - word.len()];
    let offered = state.commands.offered(Some(guild));
    let commands = offered.slash();
    let line = match Line::parse(&commands, typed) {
        Ok(line) if Line::parse(&commands, before).is_ok() => line,
        _ => return starting_with(typed, word, command_names(&commands, before)),
    };

    let names: Vec<_> = line.unused().map(|option| format!("{}:", option.name)).collect();
    // A word after a value may be more of that value, or the start of the next option.
    let could_be_a_name = names.iter().any(|name| name.starts_with(word));
    match line.given.last() {
        Some(given) if !could_be_a_name || is_awaiting_more(given) => values(state, guild, user, typed, given),
        _ => starting_with(typed, word, names),
    }
}

fn is_awaiting_more(given: &GivenOption) -> bool {
    let before_last_word = given.raw.trim_end_matches(|c: char| !c.is_whitespace()).trim();
    before_last_word.is_empty() || before_last_word.ends_with(',')
}

/// The commands or subcommands that can follow some whole words.
fn command_names(commands: &[&CommandNode], before: &str) -> Vec<String> {
    let mut level = commands.to_vec();
    for word in before.split_whitespace() {
        let node = level.iter().find(|node| node.name == word.trim_start_matches('/'));
        level = node.map_or(Vec::new(), |node| node.options.iter().collect());
    }
    let slash = if before.trim().is_empty() { "/" } else { "" };
    level.iter().map(|node| format!("{slash}{} ", node.name)).collect()
}

fn values(state: &State, guild: u64, user: u64, typed: &str, given: &GivenOption) -> CompletionSource {
    let option = given.option;
    let so_far = given.raw.trim_start();
    let start = typed.len() - so_far.len();
    let guild = &state.directory.guilds[&guild];
    if option.autocomplete {
        return CompletionSource::AskTheBot { start };
    }
    let mut known: Vec<String> = match option.kind {
        NodeKind::Attachment => return CompletionSource::Known(Completion::File { start }),
        NodeKind::Boolean => vec!["true".to_owned(), "false".to_owned()],
        NodeKind::User => guild.members.keys().map(|&id| format!("@{}", state.directory.user_name(id))).collect(),
        NodeKind::Channel => {
            let channels = guild.channels.iter().map(|&id| state.directory.channel(id));
            channels
                .filter(|channel| option.takes_channel(channel.kind as u8))
                .map(|it| format!("#{}", it.name))
                .collect()
        }
        NodeKind::Role => guild.roles.iter().map(RoleRecord::handle).collect(),
        _ => option
            .choices
            .iter()
            .map(|choice| choice.name_in(&state.directory.users[&user].locale).to_owned())
            .collect(),
    };
    if option.kind == NodeKind::User {
        known.sort();
    }
    starting_with(typed, so_far, known)
}

/// Offers the candidates that start as the line ends.
fn starting_with(typed: &str, ending: &str, candidates: Vec<String>) -> CompletionSource {
    let simplified = |text: &str| text.trim_start_matches(['@', '#']).to_lowercase();
    let wanted = simplified(ending);
    let fitting = candidates.into_iter().filter(|candidate| simplified(candidate).starts_with(&wanted));
    let choices = fitting.map(|value| Choice { name: value.trim_end().to_owned(), value }).collect();
    CompletionSource::Known(Completion::Choices { start: typed.len() - ending.len(), choices })
}
