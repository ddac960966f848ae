//! Commands as Discord takes them, and the call that registers them.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::header::CONTENT_TYPE;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{CommandId, CommandVersionId, InstallationContext, InteractionContext};
use strum::VariantArray;

use super::table::{Offer, is_global};
use crate::discord::api::rest::{Patience, Rest, RestError};
use crate::discord::api::route::Route;
use crate::discord::call::Command;
use crate::discord::commands;
use crate::record::{Campaign, Digest, GuildId, System, UserId, digest};

/// The commands that also work in a direct message to the bot.
const IN_DIRECT_MESSAGES: [&str; 1] = ["help"];
/// How long registering may take. It is by far the largest call.
const REGISTERING: Duration = Duration::from_secs(30);
/// The most sets that are kept once they are built.
const SETS_KEPT: usize = 32;

/// The commands of one registration.
pub struct CommandSet {
    pub json: String,
    pub digest: Digest,
    /// The names of the top-level commands.
    pub names: Vec<String>,
}

/// A command, as Discord has registered it.
#[derive(Deserialize)]
pub struct Registered {
    pub id: CommandId,
    pub name: String,
    pub version: CommandVersionId,
}

impl CommandSet {
    pub fn global() -> Self {
        Self::of(commands::all().into_iter().filter(|it| is_global(&it.name)).map(for_servers).map(as_json).collect())
    }

    /// The commands that are registered for a server itself. Most servers share one of a few sets.
    pub fn for_server(offer: Offer) -> Arc<Self> {
        static BUILT: LazyLock<Mutex<HashMap<Offer, Arc<CommandSet>>>> = LazyLock::new(Mutex::default);
        let mut built = BUILT.lock();
        if built.len() > SETS_KEPT {
            built.clear();
        }
        let build = |offer: &Offer| {
            let mut own = commands::all().into_iter().filter(|it| !is_global(&it.name)).map(as_json).collect();
            keep_offered(&mut own, "", offer);
            Arc::new(Self::of(own))
        };
        built.entry(offer).or_insert_with_key(build).clone()
    }

    /// Every command of every game, the global ones included.
    pub fn all() -> Self {
        Self::of(commands::all().into_iter().map(as_json).collect())
    }

    /// Replaces a server's own commands with these, or with no server the global ones.
    pub async fn send(
        &self,
        rest: &Rest,
        patience: Patience,
        application: UserId,
        guild: Option<GuildId>,
    ) -> Result<Vec<Registered>, RestError> {
        let route = match guild {
            Some(guild) => Route::RegisterServerCommands { application, guild },
            None => Route::RegisterCommands { application },
        };
        let answer = rest.send(patience, route, |request| {
            request.timeout(REGISTERING).header(CONTENT_TYPE, "application/json").body(self.json.clone())
        });
        match answer.await?.json().await {
            Ok(commands) => Ok(commands),
            Err(error) => {
                tracing::warn!("Commands are registered, but Discord's answer cannot be read: {}", error.without_url());
                Ok(Vec::new())
            }
        }
    }

    fn of(commands: Vec<Value>) -> Self {
        let names = commands.iter().map(|command| name_of(command).to_owned()).collect();
        let mut commands = Value::from(commands);
        // Translations come in no fixed order, which would give each start another digest.
        commands.sort_all_objects();
        Self { json: commands.to_string(), digest: digest(&commands), names }
    }
}

/// A digest that changes whenever any server's commands may have to. A row's condition cannot be digested, so the
/// version and what each game is offered stand for it.
pub fn release() -> Digest {
    static RELEASE: LazyLock<Digest> = LazyLock::new(|| {
        let offers: Vec<_> = System::VARIANTS.iter().map(|&system| Offer::to([&Campaign::stand_in(system)])).collect();
        digest(&(env!("CARGO_PKG_VERSION"), CommandSet::for_server(Offer::everything()).digest, offers))
    });
    *RELEASE
}

/// Takes out the commands, options and choices that are not offered, and the groups that this leaves empty.
fn keep_offered(nodes: &mut Vec<Value>, parent: &str, offer: &Offer) {
    nodes.retain_mut(|node| {
        let path = format!("{parent} {}", name_of(node));
        let was_group = is_group(node);
        for list in ["options", "choices"] {
            if let Some(children) = node.get_mut(list).and_then(Value::as_array_mut) {
                keep_offered(children, &path, offer);
            }
        }
        offer.has(path.trim_start()) && is_group(node) == was_group
    });
}

fn is_group(node: &Value) -> bool {
    const SUBCOMMAND: u64 = 1;
    const GROUP: u64 = 2;
    matches!(node["options"][0]["type"].as_u64(), Some(SUBCOMMAND | GROUP))
}

fn name_of(node: &Value) -> &str {
    node["name"].as_str().unwrap_or_default()
}

/// A command as Discord takes it. poise leaves out the translated names of one in the Apps menu, so they are added.
fn as_json(command: Command) -> Value {
    let Some(mut in_menu) = command.create_as_context_menu_command() else {
        return json!(command.create_as_slash_command());
    };
    for (locale, name) in command.name_localizations.iter() {
        in_menu = in_menu.name_localized(&**locale, &**name);
    }
    json!(in_menu)
}

/// Keeps a global command to the servers that added the bot. By default Discord also offers it in others, to a user who
/// installed the bot.
fn for_servers(command: Command) -> Command {
    let mut contexts = vec![InteractionContext::Guild];
    if IN_DIRECT_MESSAGES.contains(&&*command.name) {
        contexts.push(InteractionContext::BotDm);
    }
    Command { install_context: Some(vec![InstallationContext::Guild]), interaction_context: Some(contexts), ..command }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::offered::table::rows;

    fn paths(nodes: &Value, parent: &str, found: &mut Vec<String>) {
        for node in nodes.as_array().into_iter().flatten() {
            let path = format!("{parent} {}", name_of(node));
            paths(&node["options"], &path, found);
            paths(&node["choices"], &path, found);
            found.push(path.trim_start().to_owned());
        }
    }

    #[test]
    fn every_row_names_something_that_is_registered_for_a_server() {
        let mut found = Vec::new();
        paths(&serde_json::from_str(&CommandSet::for_server(Offer::everything()).json).unwrap(), "", &mut found);
        let unknown: Vec<_> = rows().map(|row| row.0).filter(|path| !found.iter().any(|it| it == path)).collect();
        assert_eq!(unknown, [""; 0]);
    }

    #[test]
    fn a_group_goes_with_its_last_subcommand() {
        let subcommand = |name| json!({ "name": name, "type": 1 });
        let mut commands = vec![
            json!({ "name": "tally", "options": [subcommand("kill")] }),
            json!({ "name": "award", "options": [subcommand("shards"), subcommand("xp")] }),
        ];
        keep_offered(&mut commands, "", &Offer::to([&Campaign::stand_in(System::LevelTable)]));
        assert_eq!(commands, [json!({ "name": "award", "options": [subcommand("xp")] })]);
    }
}
