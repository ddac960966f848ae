//! Registering commands, and Discord's rules for them.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use axum::Json;
use axum::extract::{Path, State};
use regex::Regex;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::body::{Upload, plain};
use super::commands::{self, CommandNode, Localizations, MESSAGE_COMMAND, NodeKind, RawChoice, SLASH_COMMAND};
use super::limits::{count, length, unique};
use super::records::Availability;
use super::refusal::{Refusal, require};
use super::registry::{CommandSet, Registry};
use super::{Answer, BOT_ID, SharedDiscord};

const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru \
    uk hi th zh-CN ja zh-TW ko";

static NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]+$").expect("valid"));

pub(super) async fn register(
    State(discord): SharedDiscord,
    Path(application): Path<u64>,
    body: Upload<Box<RawValue>>,
) -> Answer {
    if application != BOT_ID {
        return Err(Refusal::UnknownApplication);
    }
    let registry = &mut discord.lock().commands;
    registry.global = accept(registry, body.json.get())?;
    Ok(Json(registry.global.json.clone().into()))
}

pub(super) async fn register_in_guild(
    State(discord): SharedDiscord,
    Path((application, guild)): Path<(u64, u64)>,
    body: Upload<Box<RawValue>>,
) -> Answer {
    if application != BOT_ID {
        return Err(Refusal::UnknownApplication);
    }
    let state = &mut *discord.lock();
    match state.directory.guilds.get(&guild).map(|it| it.availability) {
        Some(Availability::Available) => {}
        Some(Availability::Outage) => return Err(Refusal::Outage),
        Some(Availability::BotRemoved) | None => return Err(Refusal::MissingAccess),
    }
    let set = accept(&mut state.commands, body.json.get())?;
    state.commands.overwrite(guild, set.clone(), state.calendar.now())?;
    Ok(Json(set.json.clone().into()))
}

/// Reads and checks the commands that were sent, and gives them their ids.
pub fn accept(registry: &mut Registry, body: &str) -> Result<Arc<CommandSet>, Refusal> {
    if let Some(set) = registry.accepted.get(body) {
        return Ok(set.clone());
    }
    let mut sent: Vec<Value> = serde_json::from_str(body).map_err(Refusal::invalid)?;
    for command in sent.iter_mut().filter_map(Value::as_object_mut) {
        let id = registry.id_of(command.get("name").and_then(Value::as_str).unwrap_or_default());
        let ids = [("id", id), ("application_id", BOT_ID), ("version", 1)];
        command.extend(ids.map(|(key, id)| (key.to_owned(), id.to_string().into())));
        let kind = command.get("type").and_then(Value::as_u64).unwrap_or(SLASH_COMMAND);
        command.insert("type".to_owned(), kind.into());
        command.entry("description").or_insert("".into());
    }
    let slash = read(&sent, SLASH_COMMAND, 100)?;
    let on_messages = read(&sent, MESSAGE_COMMAND, 15)?;
    require(slash.len() + on_messages.len() == sent.len(), "the playground has only slash and message commands")?;
    for command in &slash {
        check_node(command, &format!("/{}", command.name), true)?;
        count(&format!("characters in /{}", command.name), size(command), 0..=8000)?;
    }
    for command in &on_messages {
        check_text("a message command's name", &command.name, &command.name_localizations, 32)?;
        let is_bare = command.description.is_empty() && command.options.is_empty();
        require(is_bare, "a message command has no description and no options")?;
    }

    let set = Arc::new(CommandSet { slash, json: sent });
    registry.accepted.insert(body.to_owned(), set.clone());
    Ok(set)
}

/// The commands of one type, checked for what all types have in common.
fn read(sent: &[Value], kind: u64, most: usize) -> Result<Vec<CommandNode>, Refusal> {
    let parsed: Result<Vec<_>, _> = commands::of_type(sent, kind).map(CommandNode::deserialize).collect();
    let commands = parsed.map_err(Refusal::invalid)?;
    count("commands", commands.len(), 0..=most)?;
    check_distinct("the command name", &commands)?;
    for CommandNode { name, contexts, integration_types, .. } in &commands {
        for (field, listed, highest) in [("contexts", contexts, 2), ("integration_types", integration_types, 1)] {
            let Some(listed) = listed else { continue };
            let known: BTreeSet<_> = listed.iter().filter(|&&number| number <= highest).collect();
            let kept = !listed.is_empty() && known.len() == listed.len();
            require(kept, format_args!("{name}: {field} lists some of 0 to {highest}, each once"))?;
        }
    }
    Ok(commands)
}

fn check_node(node: &CommandNode, path: &str, is_top: bool) -> Result<(), Refusal> {
    let rule = |kept, rule: &str| require(kept, format_args!("{path}: {rule}"));
    for name in versions(&node.name, &node.name_localizations) {
        let kept = NAME.is_match(name) && !name.contains(char::is_uppercase);
        rule(kept, &format!("{name:?} may have only lower-case letters, digits, - _ and '"))?;
    }
    check_text(&format!("the name of {path}"), &node.name, &node.name_localizations, 32)?;
    check_text(&format!("the description of {path}"), &node.description, &node.description_localizations, 100)?;

    let fits_below = |child: &CommandNode| match node.kind {
        NodeKind::Command if is_top => child.is_branch() == node.has_subcommands(),
        NodeKind::Command => !child.is_branch(),
        NodeKind::Group => child.kind == NodeKind::Command,
        _ => false,
    };
    rule(node.options.iter().all(fits_below), "subcommands are nested too deep, or mixed with options")?;
    rule(node.options.is_sorted_by_key(|option| !option.required), "required options must come first")?;
    count(&format!("options in {path}"), node.options.len(), 0..=25)?;
    check_distinct(&format!("in {path}, the option"), &node.options)?;

    rule(!node.autocomplete || node.choices.is_empty(), "choices and autocomplete exclude each other")?;
    rule(node.max_length.is_none_or(|most| (1..=6000).contains(&most)), "max_length must be 1 to 6000")?;
    let limits_channels = node.channel_types.as_ref().is_some_and(|kinds| !kinds.is_empty());
    rule(!limits_channels || node.kind == NodeKind::Channel, "only a channel option has channel_types")?;
    check_choices(&node.choices, node.kind, path)?;
    for option in &node.options {
        check_node(option, &format!("{path} {}", option.name), false)?;
    }
    Ok(())
}

/// Checks the choices for an option of this kind, whether they are fixed or come from autocomplete.
pub fn check_choices(choices: &[RawChoice], kind: NodeKind, place: &str) -> Result<(), Refusal> {
    count(&format!("choices in {place}"), choices.len(), 0..=25)?;
    for RawChoice { name, name_localizations, value } in choices {
        let fits = match kind {
            NodeKind::String => value.as_str().is_some_and(|text| text.chars().count() <= 100),
            NodeKind::Integer => value.is_i64(),
            NodeKind::Number => value.is_number(),
            _ => false,
        };
        require(fits, format_args!("{place}: the value {value} is of the wrong type, or over 100 characters"))?;
        check_text("a choice's name", name, name_localizations, 100)?;
    }
    Ok(())
}

fn check_text(what: &str, text: &str, translations: &Localizations, longest: usize) -> Result<(), Refusal> {
    for (locale, _) in translations.iter().flatten() {
        require(LOCALES.split(' ').any(|known| known == locale), format_args!("{what}: no locale is {locale:?}"))?;
    }
    versions(text, translations).try_for_each(|version| length(what, version, 1..=longest))
}

/// Checks that no two nodes share a name. A name must differ from its neighbours' default names, and from their names
/// in the same locale.
fn check_distinct(what: &str, nodes: &[CommandNode]) -> Result<(), Refusal> {
    let defaults = || nodes.iter().map(|node| node.name.as_str());
    unique(what, defaults())?;
    let locales: BTreeSet<_> =
        nodes.iter().flat_map(|node| &node.name_localizations).flat_map(|it| it.keys()).collect();
    for locale in locales {
        let translated = nodes
            .iter()
            .filter_map(|node| node.name_localizations.as_ref()?.get(locale).filter(|&it| *it != node.name));
        unique(&format!("{what} in {locale}"), defaults().chain(translated.map(String::as_str)))?;
    }
    Ok(())
}

/// How many characters a node counts for, with everything below it. Only a text's longest version counts.
fn size(node: &CommandNode) -> usize {
    let longest = |text, translations| versions(text, translations).map(|it| it.chars().count()).max().unwrap_or(0);
    let choices =
        node.choices.iter().map(|it| longest(&it.name, &it.name_localizations) + plain(&it.value).chars().count());
    longest(&node.name, &node.name_localizations)
        + longest(&node.description, &node.description_localizations)
        + choices.chain(node.options.iter().map(size)).sum::<usize>()
}

fn versions<'a>(text: &'a str, translations: &'a Localizations) -> impl Iterator<Item = &'a str> {
    translations.iter().flatten().map(|(_, version)| version.as_str()).chain([text])
}
