//! A bot in a process of its own, on a playground of its own.

use std::path::PathBuf;
use std::process::Stdio;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use playground::{Channel, File, Guild, MANAGE_GUILD, MANAGE_ROLES, Member, Playground, Reply};
use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::floor;
use crate::measure::Usage;

const GUILDSCRIBE: &str = env!("CARGO_BIN_EXE_guildscribe");

pub struct Rig {
    pub playground: Playground,
    process: Child,
    pub folder: TempDir,
}

/// A server, its channel and its GM.
#[derive(Clone)]
pub struct Seat {
    pub guild: Guild,
    pub channel: Channel,
    pub gm: Member,
}

impl Rig {
    pub async fn guildscribe() -> Result<Self> {
        Self::with_shards(1).await
    }

    pub async fn with_shards(shards: u32) -> Result<Self> {
        Self::start(GUILDSCRIBE.into(), "", shards).await
    }

    /// Starts Guildscribe with the reading of posts switched off. Discord then does not send the bot each of its own
    /// posts back, as it does not for the floor.
    pub async fn not_reading_posts() -> Result<Self> {
        Self::start(GUILDSCRIBE.into(), "export GUILDSCRIBE_READ_POSTS=false", 1).await
    }

    pub async fn other_build(program: PathBuf) -> Result<Self> {
        Self::start(program.canonicalize()?, "", 1).await
    }

    pub async fn floor() -> Result<Self> {
        Self::start(std::env::current_exe()?, &format!("export {}=1", floor::VARIABLE), 1).await
    }

    async fn start(program: PathBuf, first: &str, shards: u32) -> Result<Self> {
        // The folder is beside the build, since the system's temporary folder may be in memory, where a commit costs
        // nothing.
        let playground = Playground::start_with_shards(shards).await?;
        if program != std::env::current_exe()? {
            // No command that is timed has to wait for its registration.
            playground.assume_commands(Some(&guildscribe::all_commands()));
        }
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
        let process = spawn(program, first, &playground, &folder)?;
        playground.wait_ready().await;
        Ok(Self { playground, process, folder })
    }

    /// Ends the bot with a signal, such as `TERM` or `KILL`.
    pub async fn end(&mut self, signal: &str) -> Result<()> {
        let kill = format!("kill -{signal} {}", self.id()?);
        ensure!(Command::new("/bin/sh").args(["-c", &kill]).status().await?.success(), "{kill} failed");
        self.process.wait().await?;
        self.playground.wait_gone().await;
        Ok(())
    }

    /// Starts Guildscribe again on the same data, after a shell has run `first`.
    pub fn start_again(&mut self, first: &str) -> Result<()> {
        self.process = spawn(GUILDSCRIBE.into(), first, &self.playground, &self.folder)?;
        Ok(())
    }

    pub fn seat(&self) -> Seat {
        let guild = self.playground.guild();
        guild.role("Veteran");
        let gm = guild.member("Gm").grant(MANAGE_GUILD | MANAGE_ROLES).give(&guild.role("Staff"));
        Seat { channel: guild.channel("table"), gm, guild }
    }

    /// Waits for a second in which the bot calls Discord for nothing. By then its servers have their commands.
    pub async fn settle(&self) {
        loop {
            let before = self.playground.request_count();
            tokio::time::sleep(Duration::from_secs(1)).await;
            if self.playground.request_count() == before {
                return;
            }
        }
    }

    /// Lets the bot read what posts say. A new session asks for that intent.
    pub async fn allow_message_content(&self) {
        self.playground.set_message_content(true);
        self.playground.drop_gateway(false);
        self.playground.wait_ready().await;
    }

    pub fn usage(&self) -> Result<Usage> {
        Usage::of(self.id()?)
    }

    /// Has Linux count the peak of memory from now.
    pub fn forget_peak(&self) -> Result<()> {
        Ok(std::fs::write(format!("/proc/{}/clear_refs", self.id()?), "5")?)
    }

    fn id(&self) -> Result<u32> {
        self.process.id().context("the bot has ended")
    }

    /// Prepares one of the host's commands, on this bot's data.
    pub fn host(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(GUILDSCRIBE);
        command.args(arguments).env_clear().current_dir(&self.folder).stdin(Stdio::null()).stdout(Stdio::null());
        command
    }
}

impl Seat {
    pub fn player_of(&self, character: &str) -> Member {
        self.guild.member(&format!("Player of {character}"))
    }

    /// Runs a command as the GM. `{n}` in it is a number that is never the same twice.
    pub async fn run(&self, line: &str) -> Result<Reply> {
        self.run_as(&self.gm, line).await
    }

    pub async fn run_as(&self, who: &Member, line: &str) -> Result<Reply> {
        who.run(&self.channel, &numbered(line)).await.with_context(|| line.to_owned())
    }

    /// Runs a command as [`Self::run`] does, and fails if it is refused.
    pub async fn ok(&self, line: &str) -> Result<Reply> {
        let reply = self.run(line).await?;
        ensure!(!reply.is_private(), "{line} was refused: {reply}");
        Ok(reply)
    }

    /// Imports a file. Gives the preview, and the post that its button makes.
    pub async fn import(&self, bytes: Vec<u8>) -> Result<(Reply, Reply)> {
        self.send(bytes, "Import").await
    }

    /// Sends a file to `/import`, and presses a button of its preview. Gives the preview, and the post.
    pub async fn send(&self, bytes: Vec<u8>, button: &str) -> Result<(Reply, Reply)> {
        let preview = self.gm.run_with(&self.channel, "/import", File { name: "file".to_owned(), bytes }).await?;
        let post = self.gm.press(&preview.button(button)).await?;
        ensure!(!post.is_private(), "the file was refused: {post}");
        Ok((preview, post))
    }
}

fn spawn(program: PathBuf, first: &str, playground: &Playground, folder: &TempDir) -> Result<Child> {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", &format!("ulimit -n 1024\n{first}\nexec \"$0\"")]).arg(program).current_dir(folder);
    command.env_clear().env("DISCORD_TOKEN", playground.token()).env("GUILDSCRIBE_API_BASE", playground.base_url());
    Ok(command.env("GUILDSCRIBE_LOG", "warn").kill_on_drop(true).spawn()?)
}

pub fn numbered(line: &str) -> String {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    line.replace("{n}", &NEXT.fetch_add(1, Ordering::Relaxed).to_string())
}
