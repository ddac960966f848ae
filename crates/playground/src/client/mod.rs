//! What Discord's app does with a person's typing: complete it, refuse it, or turn it into an interaction.

mod completion;
mod line;
mod values;

use serde_json::{Value, json};

pub use completion::{Completion, CompletionSource, complete};
use line::Line;
use values::ValueReader;

use crate::error::{Error, refuse};
use crate::plain::File;
use crate::server::commands::{CommandNode, MESSAGE_COMMAND, NodeKind, SLASH_COMMAND};
use crate::server::message::MessageRecord;
use crate::server::registry::Offered;
use crate::server::{Discord, State, exchange, payload};

pub enum Purpose {
    Run(Option<File>),
    /// Asking for autocomplete on the last option.
    Suggest,
}

/// Checks a line against the registered commands, and gives the kind and the `data` of its interaction.
pub fn submit(
    discord: &Discord,
    channel: u64,
    user: u64,
    typed: &str,
    purpose: Purpose,
) -> Result<(exchange::ActionKind, Value), Error> {
    let state = &mut *discord.lock();
    let offered = offered_in(state, channel);
    let line = Line::parse(&offered.slash(), typed)?;
    if !line.path[0].is_offered(state.directory.guild_of(channel).is_some()) {
        refuse!("{} is not offered here.", line.name());
    }
    if !line.stray.is_empty() {
        refuse!("\"{}\" is not an option. Use: {}", line.stray, line.usage());
    }

    let mut data = naming(&offered, SLASH_COMMAND, &line.path[0].name)?;
    let mut values = ValueReader::new(state, channel, user);
    let (kind, options) = match purpose {
        Purpose::Run(file) => {
            let options = finished_options(&line, &mut values, file, &discord.base_url)?;
            data["resolved"] = values.into_resolved();
            (exchange::ActionKind::Command, options)
        }
        Purpose::Suggest => unfinished_options(&line, &mut values)?,
    };
    let nest =
        |inner, node: &&CommandNode| vec![json!({ "name": node.name, "type": node.kind as u8, "options": inner })];
    data["options"] = line.path[1..].iter().rev().fold(options, nest).into();
    Ok((kind, data))
}

/// The `data` of a command from a message's Apps menu. The content comes even without Message Content.
pub fn on_message(state: &State, name: &str, target: &MessageRecord) -> Result<Value, Error> {
    let mut data = naming(&offered_in(state, target.channel), MESSAGE_COMMAND, name)?;
    data["target_id"] = target.id.to_string().into();
    data["resolved"]["messages"][target.id.to_string()] = payload::message(&state.directory, target);
    Ok(data)
}

fn offered_in(state: &State, channel: u64) -> Offered {
    state.commands.offered(state.directory.channel(channel).guild)
}

/// The part of an interaction's `data` that says which command it is for.
fn naming(offered: &Offered, kind: u64, name: &str) -> Result<Value, Error> {
    let Some(command) = offered.of_type(kind).find(|it| it["name"] == name) else {
        refuse!("There is no command {name}.")
    };
    Ok(json!({ "id": command["id"], "name": name, "type": kind }))
}

pub fn attachment_named_in(commands: &[&CommandNode], typed: &str) -> Option<String> {
    let line = Line::parse(commands, typed).ok()?;
    line.given.iter().find(|given| given.option.kind == NodeKind::Attachment).map(|given| given.text().to_owned())
}

fn finished_options(
    line: &Line,
    values: &mut ValueReader,
    file: Option<File>,
    base_url: &str,
) -> Result<Vec<Value>, Error> {
    let mut options = Vec::new();
    let mut attached = None;
    if let Some(file) = file {
        let Some(option) = line.leaf().options.iter().find(|option| option.kind == NodeKind::Attachment) else {
            refuse!("{} takes no file.", line.name());
        };
        options.push(entry(option, values.attach(base_url, file)?));
        attached = Some(&option.name);
    }
    for given in line.given.iter().filter(|given| Some(&given.option.name) != attached) {
        options.push(entry(given.option, values.read(given.option, given.text())?));
    }
    if let Some(missing) = line.unused().find(|option| option.required && Some(&option.name) != attached) {
        refuse!("{} is required. Use: {}", missing.name, line.usage());
    }
    Ok(options)
}

/// The options of a request for autocomplete. The focused option goes as raw text. The others may be missing, and are
/// left out if they are not yet valid.
fn unfinished_options(line: &Line, values: &mut ValueReader) -> Result<(exchange::ActionKind, Vec<Value>), Error> {
    let Some((focused, others)) = line.given.split_last().filter(|(last, _)| last.option.autocomplete) else {
        refuse!("The line does not end in an option with autocomplete.");
    };
    let valid =
        others.iter().filter_map(|given| Some(entry(given.option, values.read(given.option, given.text()).ok()?)));
    let mut options: Vec<Value> = valid.collect();
    let mut last = entry(focused.option, values.text(focused.raw.trim_start()).into());
    last["focused"] = true.into();
    options.push(last);
    Ok((exchange::ActionKind::Autocomplete(focused.option.kind), options))
}

fn entry(option: &CommandNode, value: Value) -> Value {
    json!({ "name": option.name, "type": option.kind as u8, "value": value })
}
