//! Settings: `config.toml` if there is one, and the environment, which wins. `config.example.toml` explains them.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, anyhow, ensure};
use figment::Figment;
use figment::providers::{Format, Serialized, Toml};
use itertools::Itertools;
use serde::Deserialize;
use tracing::level_filters::LevelFilter;

use crate::record::GuildId;
use crate::store::Store;

pub(crate) const DEFAULT_FILE: &str = "config.toml";
pub(crate) const NO_TOKEN: &str = "no token: set DISCORD_TOKEN, or token in config.toml. `guildscribe try` needs none";
const VARIABLES: [(&str, &str); 8] = [
    ("token", "DISCORD_TOKEN"),
    ("data_dir", "GUILDSCRIBE_DATA_DIR"),
    ("api_base", "GUILDSCRIBE_API_BASE"),
    ("shards", "GUILDSCRIBE_SHARDS"),
    ("log", "GUILDSCRIBE_LOG"),
    ("backup_dir", "GUILDSCRIBE_BACKUP_DIR"),
    ("erase_after_removal_days", "GUILDSCRIBE_ERASE_AFTER_REMOVAL_DAYS"),
    ("read_posts", "GUILDSCRIBE_READ_POSTS"),
];

/// The host's settings. This has no `Debug`, so that the token cannot be logged by accident.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    token: String,
    pub(crate) data_dir: PathBuf,
    pub(crate) api_base: String,
    shards: String,
    log: String,
    pub backup_dir: Option<PathBuf>,
    pub erase_after_removal_days: Option<Days>,
    pub read_posts: Switch,
}

/// A number of days, which is a number in the file, and text in the environment.
#[derive(Deserialize)]
#[serde(untagged, expecting = "erase_after_removal_days must be a number of days")]
pub enum Days {
    Number(i64),
    Text(String),
}

/// A setting that is on or off: true or false in the file, and text in the environment.
#[derive(Deserialize)]
#[serde(untagged, expecting = "read_posts must be true or false")]
pub enum Switch {
    Flag(bool),
    Text(String),
}

/// The shards that this process serves, both ends included, out of `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shards {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            token: String::new(),
            data_dir: "data".into(),
            api_base: "https://discord.com".to_owned(),
            shards: "auto".to_owned(),
            log: "info".to_owned(),
            backup_dir: None,
            erase_after_removal_days: None,
            read_posts: Switch::Flag(true),
        }
    }
}

impl Config {
    /// Reads the settings. A `file` that is named must exist. With none, `config.toml` is read if it is there.
    pub fn load(file: Option<&Path>) -> anyhow::Result<Self> {
        let file = file.or(Some(Path::new(DEFAULT_FILE)).filter(|default| default.exists()));
        let mut figment = Figment::new();
        if let Some(file) = file {
            figment = figment.merge(Toml::file_exact(file));
        }
        for (key, variable) in VARIABLES {
            if let Ok(value) = std::env::var(variable)
                && !value.is_empty()
            {
                figment = figment.merge(Serialized::default(key, value));
            }
        }
        figment.extract().map_err(|error| {
            // A syntax error quotes its line behind a `|`, and that may be the token's.
            let cause = error.kind.to_string().lines().filter(|line| !line.contains(" |")).join(": ").replace('`', "");
            anyhow!("cannot read {}: {cause}", file.unwrap_or(Path::new("the settings")).display())
        })
    }

    /// Settings for a stand-in for Discord.
    pub fn local(token: &str, api_base: &str, data_dir: &Path) -> Self {
        Self {
            token: token.to_owned(),
            api_base: api_base.to_owned(),
            data_dir: data_dir.to_owned(),
            ..Self::default()
        }
    }

    pub fn log_level(&self) -> anyhow::Result<LevelFilter> {
        self.log.parse().map_err(|_| anyhow!("log is “{}”, and must be off, error, warn or info", self.log))
    }

    pub(crate) fn token(&self) -> anyhow::Result<&str> {
        let token = bare_token(&self.token);
        ensure!(!token.is_empty(), NO_TOKEN);
        Ok(token)
    }

    /// The shards that the host has chosen, or None for as many as Discord recommends.
    pub(crate) fn shards(&self) -> anyhow::Result<Option<Shards>> {
        if self.shards == "auto" {
            return Ok(None);
        }
        match self.shards.parse() {
            Ok(shards) => Ok(Some(shards)),
            Err(()) => Err(anyhow!("shards is “{}”, and must be auto, or a range like 0-1/4", self.shards)),
        }
    }

    pub(crate) fn erase_after_removal_days(&self) -> anyhow::Result<Option<u32>> {
        let typed = match &self.erase_after_removal_days {
            None => return Ok(None),
            Some(Days::Number(days)) => &days.to_string(),
            Some(Days::Text(text)) => text,
        };
        // 0 could mean never, or at once.
        let days = typed.trim().parse().ok().filter(|&days| days > 0);
        days.map(Some).with_context(|| {
            format!("erase_after_removal_days is “{typed}”, and must be 1 or more, or left out for never")
        })
    }

    pub(crate) fn read_posts(&self) -> anyhow::Result<bool> {
        match &self.read_posts {
            Switch::Flag(is_on) => Ok(*is_on),
            Switch::Text(text) => match text.trim().to_lowercase().as_str() {
                "true" | "on" | "1" => Ok(true),
                "false" | "off" | "0" => Ok(false),
                _ => Err(anyhow!("read_posts is “{text}”, and must be true or false")),
            },
        }
    }

    /// The folder for daily backups, if there is one. It is created if need be, and checked for writing.
    pub(crate) fn backup_dir(&self) -> anyhow::Result<Option<PathBuf>> {
        let Some(folder) = self.backup_dir.as_ref().filter(|it| !it.as_os_str().is_empty()) else { return Ok(None) };
        Store::new(folder).with_context(|| format!("cannot write to the backup folder {}", folder.display()))?;
        Ok(Some(folder.clone()))
    }

    pub(crate) fn store(&self) -> anyhow::Result<Store> {
        Store::new(&self.data_dir)
            .with_context(|| format!("cannot write to the data folder {}", self.data_dir.display()))
    }
}

/// A token without the spaces, the quotes and the `Bot ` that may have been copied with it.
pub(crate) fn bare_token(copied: &str) -> &str {
    copied.trim().trim_matches(['"', '\'']).trim_start_matches("Bot ")
}

impl Shards {
    pub fn all(total: u32) -> Self {
        Self { first: 0, last: total.saturating_sub(1), total }
    }

    pub fn of(self, guild: GuildId) -> u32 {
        ((guild.0 >> 22) % i64::from(self.total.max(1))) as u32
    }

    pub fn serve(self, guild: GuildId) -> bool {
        (self.first..=self.last).contains(&self.of(guild))
    }
}

/// Reads `0-1/4`, or `2/4` for one shard.
impl FromStr for Shards {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (range, total) = text.split_once('/').ok_or(())?;
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        match [first, last, total].map(|number| number.trim().parse()) {
            [Ok(first), Ok(last), Ok(total)] if first <= last && last < total => Ok(Self { first, last, total }),
            _ => Err(()),
        }
    }
}
