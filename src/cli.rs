//! The command line.

use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::{ArgGroup, Parser, Subcommand};
use tokio::runtime::Builder;
use tokio_util::sync::CancellationToken;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::{Bot, Clock, Config, GuildId, RandomDice, UserId, check, first_run, host, platform, trial};

/// A Discord bot that runs character advancement for play-by-post tabletop groups.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// The settings file [default: config.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot. This is the default. With no token, on a terminal, it asks for one
    Run,
    /// Try the bot in this terminal, with no Discord account
    Try {
        #[arg(default_value = "sword-world", help = format!("One of {}, or a rulebook file of your own", trial::games()))]
        game: PathBuf,
        /// The language to play in
        #[arg(long, default_value = "en", value_parser = PossibleValuesParser::new(trial::languages()))]
        language: String,
    },
    /// Print what /import would read from a file, or why it would refuse it
    Check(check::Options),
    /// Copy every server's record into a folder. Safe while the bot runs
    Backup { dir: PathBuf },
    /// Write a server's campaigns to a file, gzipped if its name ends in .gz. Safe while the bot runs
    Export {
        /// The server's id
        #[arg(long)]
        server: GuildId,
        /// Only the campaign of this name
        #[arg(long)]
        campaign: Option<String>,
        /// A file that does not exist yet
        file: PathBuf,
    },
    /// Add the campaigns of an export to a server. Safe while the bot runs
    Import {
        /// The server's id
        #[arg(long)]
        server: GuildId,
        file: PathBuf,
    },
    /// Erase a server's whole record, or one user from one server or all. Safe while the bot runs
    #[command(group(ArgGroup::new("whom").required(true).multiple(true)))]
    Erase {
        /// The server's id
        #[arg(long, group = "whom")]
        server: Option<GuildId>,
        /// The user's id
        #[arg(long, group = "whom")]
        user: Option<UserId>,
        /// Confirm that this cannot be undone
        #[arg(long, required = true)]
        yes: bool,
    },
}

/// Runs the program.
pub fn main() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    tune_allocator();
    // The console of Windows 10 would show the codes for bold and dim text as they are.
    #[cfg(windows)]
    anstyle_query::windows::enable_ansi_colors();
    let cli = Cli::parse();
    // The work is on SQLite's threads, so one is enough here, and more would only wake each other. `try` needs a
    // second, since it blocks one to read the keyboard.
    let is_trial = matches!(cli.command, Some(Command::Try { .. }));
    let mut builder = if is_trial { Builder::new_multi_thread() } else { Builder::new_current_thread() };
    let runtime = builder.enable_all().build().expect("the system can start a runtime");
    if let Err(error) = runtime.block_on(run(cli)) {
        eprintln!("guildscribe: {error:#}");
        #[cfg(windows)]
        platform::keep_window_open();
        std::process::exit(1);
    }
}

/// Sets how glibc keeps freed memory.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code)]
fn tune_allocator() {
    // Once glibc has seen a large buffer freed, it keeps later ones for reuse, on each thread. So a few exports would
    // leave the process several times its size for good. A fixed threshold has it return them to the system.
    // SAFETY: it takes no pointer.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 512 << 10);
        // At the default, each commit would give a few pages back and the next would fault them in again.
        libc::mallopt(libc::M_TRIM_THRESHOLD, 384 << 10);
    }
}

async fn run(cli: Cli) -> anyhow::Result<()> {
    let config = || Config::load(cli.config.as_deref()).and_then(start_logging);
    match cli.command.unwrap_or(Command::Run) {
        Command::Run => serve(config()?, cli.config.as_deref()).await,
        Command::Try { game, language } => trial::run(&game, &language).await,
        Command::Check(options) => check::run(&options),
        Command::Backup { dir } => host::backup(&config()?, &dir).await,
        Command::Export { server, campaign, file } => {
            host::export(&config()?, server, campaign.as_deref(), &file).await
        }
        Command::Import { server, file } => host::import(&config()?, server, &file).await,
        Command::Erase { server, user, .. } => host::erase(&config()?, server, user).await,
    }
}

/// Only the bot's own messages are logged: its libraries' can hold tokens and whole interactions.
fn start_logging(config: Config) -> anyhow::Result<Config> {
    let own = Targets::new().with_target(env!("CARGO_CRATE_NAME"), config.log_level()?);
    let lines = tracing_subscriber::fmt::layer().with_target(false).with_writer(std::io::stderr);
    tracing_subscriber::registry().with(lines.with_filter(own)).init();
    Ok(config)
}

/// Runs the bot until it is told to stop. `file` is the settings file, if the host named one.
async fn serve(mut config: Config, file: Option<&Path>) -> anyhow::Result<()> {
    if first_run::is_needed(&config) {
        config = first_run::set_up(&config, file).await?;
    }
    let signal = platform::told_to_stop()?;
    let stop = CancellationToken::new();
    let stopper = stop.clone();
    tokio::spawn(async move {
        signal.await;
        tracing::info!("Stopping, once the work in hand is done");
        stopper.cancel();
    });
    match stop.run_until_cancelled(Bot::connect(config, Box::new(RandomDice), Clock::default())).await {
        Some(bot) => bot?.run(stop).await,
        None => Ok(()),
    }
}
