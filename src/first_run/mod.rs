//! The first start on a terminal: ask for the token, check it with Discord, and save it.

mod settings_file;

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, bail};

use crate::bot::wait_for_discord;
use crate::clock::Clock;
use crate::config::{Config, DEFAULT_FILE, NO_TOKEN, bare_token};
use crate::discord::api::rest::{Rest, RestError};
use crate::discord::transport::application::Application;

/// How often the token is asked for. It is bounded, since a terminal that has gone gives empty answers for ever.
const ATTEMPTS: u32 = 5;

const WHERE_TO_GET_ONE: &str = "\
Guildscribe needs the token of a Discord bot. To get one:

  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, turn on Message Content Intent, and save.
  3. On the same page, choose Reset Token, and copy the token.

Paste it here, and press Enter. Nothing appears as you paste. Ctrl-C leaves.
";

/// Whether there is no token, and someone is there to give one.
pub fn is_needed(config: &Config) -> bool {
    config.token().is_err() && io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Gets a token that works, saves it, and gives the settings as they then are. `file` is the settings file, if the host
/// named one.
pub async fn set_up(config: &Config, file: Option<&Path>) -> anyhow::Result<Config> {
    let reads_posts = config.read_posts()?;
    let file = std::path::absolute(file.unwrap_or(Path::new(DEFAULT_FILE)))?;
    eprintln!("{WHERE_TO_GET_ONE}");
    let (token, application) = ask_until_accepted(config).await?;
    settings_file::save_token(&file, &token).with_context(|| format!("cannot save the token in {}", file.display()))?;
    let saved = Config::load(Some(&file))?;

    eprintln!("\nThe token is saved in {}. Give that file to nobody.", file.display());
    if let Some(folder) = saved.backup_dir()? {
        eprintln!("A backup is made each day in {}.", std::path::absolute(folder)?.display());
    }
    eprintln!("{}.", application.what_is_read(reads_posts));
    eprintln!("\nOpen this link to invite the bot, and then type /campaign create in your game's channel:");
    eprintln!("\n  {}\n", application.invite_link());
    eprintln!("The bot runs while this window is open. Ctrl-C stops it.\n");
    Ok(saved)
}

async fn ask_until_accepted(config: &Config) -> anyhow::Result<(String, Application)> {
    for _ in 0..ATTEMPTS {
        let token = ask().context(NO_TOKEN)?;
        if token.is_empty() {
            eprintln!("Nothing was pasted. If Ctrl-V does not paste, try a right click.");
            continue;
        }
        match application_of(config, &token).await? {
            Some(application) => return Ok((token, application)),
            None => eprintln!(
                "Discord refused that token. Copy it from the Bot page: the client secret and the public key are not it."
            ),
        }
    }
    bail!("no token was accepted, so nothing was saved. Start the program again when you have one")
}

/// Reads a token without showing it. This blocks the runtime's thread, which has no other work yet.
fn ask() -> io::Result<String> {
    let pasted = rpassword::prompt_password("Token: ")?;
    Ok(bare_token(&pasted).to_owned())
}

/// The application that a token belongs to, or None if Discord refuses the token.
async fn application_of(config: &Config, token: &str) -> anyhow::Result<Option<Application>> {
    let rest = Rest::new(&config.api_base, token, Clock::default())?;
    let fetch = || async {
        match Application::fetch(&rest).await {
            Err(RestError::Refused { status: 401, .. }) => Ok(None),
            other => other.map(Some),
        }
    };
    wait_for_discord(config, "checking the token", fetch).await
}
