//! Which commands are registered where, and what a person is offered.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, SystemTime};

use regex::{Captures, Regex};
use serde_json::Value;

use super::commands::{self, CommandNode};
use super::refusal::Refusal;

/// How many commands with new names a guild may be given in a day.
const DAILY_CREATIONS: usize = 200;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const FIRST_ID: u64 = 1_200_000_000_000_000_000;

/// The commands of one registration.
#[derive(Default)]
pub struct CommandSet {
    /// The slash commands.
    pub slash: Vec<CommandNode>,
    /// Every kind of command, as the bot sent it, with its id.
    pub json: Vec<Value>,
}

#[derive(Default)]
pub struct Registry {
    pub global: Arc<CommandSet>,
    /// What everyone's app offers, if that is not what is registered.
    pub assumed: Option<Arc<CommandSet>>,
    /// Each set that has been accepted, by the text that was sent. Thousands of guilds have the same.
    pub accepted: HashMap<String, Arc<CommandSet>>,
    own: HashMap<u64, Arc<CommandSet>>,
    /// When each of a guild's commands was created, within the last day.
    creations: HashMap<u64, Vec<SystemTime>>,
    ids: HashMap<String, u64>,
}

/// The commands that a person's app offers in one place: the guild's own, and then the global ones.
pub struct Offered(Vec<Arc<CommandSet>>);

impl Registry {
    /// The id of a command. One name keeps one id, wherever it is registered.
    pub fn id_of(&mut self, name: &str) -> u64 {
        let next = FIRST_ID + self.ids.len() as u64;
        *self.ids.entry(name.to_owned()).or_insert(next)
    }

    /// Replaces a guild's own commands, unless that would create too many in a day.
    pub fn overwrite(&mut self, guild: u64, set: Arc<CommandSet>, now: SystemTime) -> Result<(), Refusal> {
        let old = self.own_of(guild);
        let is_new = |command: &&Value| old.json.iter().all(|it| it["name"] != command["name"]);
        let new = set.json.iter().filter(is_new).count();
        let creations = self.creations.entry(guild).or_default();
        creations.retain(|&at| at + DAY > now);
        if creations.len() + new > DAILY_CREATIONS {
            return Err(Refusal::TooManyNewCommands);
        }
        creations.resize(creations.len() + new, now);
        self.own.insert(guild, set);
        Ok(())
    }

    /// Deletes a guild's own commands, as removing the bot does.
    pub fn clear(&mut self, guild: u64) {
        self.own.remove(&guild);
    }

    pub fn own_of(&self, guild: u64) -> Arc<CommandSet> {
        self.own.get(&guild).cloned().unwrap_or_default()
    }

    /// What is offered in a guild, or with none in a direct message.
    pub fn offered(&self, guild: Option<u64>) -> Offered {
        match (&self.assumed, guild) {
            (Some(assumed), Some(_)) => Offered(vec![assumed.clone()]),
            _ => self.registered(guild),
        }
    }

    /// Turns each mention of a command into its name, as code. One that would not be clickable stays as it is.
    pub fn with_names(&self, guild: Option<u64>, text: &str) -> String {
        static MENTION: LazyLock<Regex> = LazyLock::new(|| Regex::new("</([^:<>]+):([0-9]+)>").expect("valid"));
        let registered = self.registered(guild);
        let name = |found: &Captures| {
            let path = &found[1];
            let id = self.ids.get(path.split(' ').next().unwrap_or_default());
            let can_be_run = registered.slash().iter().any(|command| command.leaves().iter().any(|it| it == path));
            if can_be_run && id == found[2].parse().ok().as_ref() { format!("`/{path}`") } else { found[0].to_owned() }
        };
        MENTION.replace_all(text, name).into_owned()
    }

    fn registered(&self, guild: Option<u64>) -> Offered {
        Offered(guild.map(|guild| self.own_of(guild)).into_iter().chain([self.global.clone()]).collect())
    }
}

impl Offered {
    pub fn slash(&self) -> Vec<&CommandNode> {
        self.0.iter().flat_map(|set| &set.slash).collect()
    }

    /// The JSON of the commands of one `type`.
    pub fn of_type(&self, kind: u64) -> impl Iterator<Item = &Value> {
        self.0.iter().flat_map(move |set| commands::of_type(&set.json, kind))
    }
}
