//! Carrying out what the user types.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use playground::{Channel, File, Guild, MANAGE_GUILD, MANAGE_ROLES, Member, Message, Playground};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::sample::{PLAYERS, Sample, Script};
use super::screen::{Control, Screen};

const HELP: &str = "\
/command option:value   as in Discord; Tab completes, and /help is the bot's own guide
3, or press LABEL       press a button or pick from a menu, by its number or the start of its label
as NAME                 act as another member; `as GM` comes back
in NAME                 move to another channel
help, quit

An option that takes a file takes its path. @Ann names a member.";

/// Roles to try `/campaign gm` and `/campaign level-role` with. The GM has the highest.
const ROLES: [&str; 2] = ["Veterans", "Heroes"];
const GM_ROLE: &str = "Game Masters";

/// Nothing says that the bot has finished, so a follow-up is waited for this long: less than a person notices, and
/// less still for a script. One that comes later is shown after the next line.
const LULL_FOR_A_PERSON: Duration = Duration::from_millis(100);
const LULL_FOR_A_SCRIPT: Duration = Duration::from_millis(20);

/// One guild, and the user's place in it.
pub struct Table {
    playground: Playground,
    guild: Guild,
    seat: Seat,
    script: Script,
    messages: mpsc::UnboundedReceiver<Message>,
    screen: Screen,
}

/// Who the user is acting as, and where.
#[derive(Clone)]
pub struct Seat {
    pub member: Member,
    pub channel: Channel,
}

impl Table {
    /// Makes a guild, and sets the sample up by typing its commands as the GM.
    pub async fn set(playground: &Playground, sample: Sample) -> anyhow::Result<Self> {
        let guild = playground.guild();
        for name in PLAYERS {
            guild.member(name);
        }
        for name in ROLES {
            guild.role(name);
        }
        let member = guild.member("GM").grant(MANAGE_GUILD | MANAGE_ROLES).give(&guild.role(GM_ROLE));
        let channel = guild.channel("table");

        let script = sample.script();
        for line in script.setup {
            let reply = member.run(&channel, line).await.with_context(|| format!("cannot set up `{line}`"))?;
            ensure!(!reply.is_private(), "the bot refused `{line}`: {}", reply.text());
        }
        let (seat, messages) = (Seat { member, channel }, playground.watch());
        Ok(Self { playground: playground.clone(), guild, seat, script, messages, screen: Screen::new() })
    }

    pub fn seat(&self) -> &Seat {
        &self.seat
    }

    pub fn greet(&self) -> io::Result<()> {
        self.screen.say(&format!(
            "This is Guildscribe on a pretend Discord. The campaign is thrown away when you quit.\n{}\n\n\
             Try these, in order:\n  {}\n\n\
             Tab completes, a number presses a button, and `help` tells the rest.",
            self.script.scene,
            self.script.suggestions.join("\n  "),
        ))
    }

    /// Carries out one line. A bad line is reported and passed over; only a failure to print is an error.
    pub async fn obey(&mut self, line: &str) -> io::Result<ControlFlow<()>> {
        let (word, rest) = line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
        let outcome = match (word.to_lowercase().as_str(), rest) {
            ("quit" | "exit", "") => return Ok(ControlFlow::Break(())),
            ("help" | "?", "") => Ok(self.screen.say(&help())?),
            ("as", name) => checked_name(name, '@').map(|name| self.seat.member = self.guild.member(name)),
            ("in", name) => checked_name(name, '#').map(|name| self.seat.channel = self.guild.channel(name)),
            ("press", wanted) => self.press(wanted).await,
            (number, "") if number.parse::<usize>().is_ok() => self.press(number).await,
            _ if line.starts_with('/') => self.command(line).await,
            _ => Err(anyhow!("Commands start with a slash. Type `help` for the rest.")),
        };
        if let Err(problem) = outcome {
            self.screen.say(&format!("! {problem:#}"))?;
        }
        self.show_messages(if io::stdin().is_terminal() { LULL_FOR_A_PERSON } else { LULL_FOR_A_SCRIPT }).await?;
        Ok(ControlFlow::Continue(()))
    }

    /// Shows any last messages, for which no next line will come.
    pub async fn finish(mut self) -> io::Result<()> {
        self.show_messages(LULL_FOR_A_PERSON).await
    }

    async fn command(&self, line: &str) -> anyhow::Result<()> {
        let Seat { member, channel } = &self.seat;
        match self.playground.attachment_named_in(line) {
            Some(path) => member.run_with(channel, line, read_file(&path).await?).await?,
            None => member.run(channel, line).await?,
        };
        Ok(())
    }

    async fn press(&self, wanted: &str) -> anyhow::Result<()> {
        ensure!(!wanted.is_empty(), "Press what? Give a number or a label.");
        match self.screen.control(wanted) {
            Some(Control::Button(button)) => self.seat.member.press(button).await?,
            Some(Control::Option(option)) => self.seat.member.choose(option).await?,
            None => bail!("There is no button \"{wanted}\"."),
        };
        Ok(())
    }

    async fn show_messages(&mut self, lull: Duration) -> io::Result<()> {
        while let Ok(Some(message)) = timeout(lull, self.messages.recv()).await {
            self.screen.show(&message, &self.seat.channel)?;
        }
        Ok(())
    }
}

fn help() -> String {
    format!("{HELP} The server has the roles @{}.", ROLES.join(" and @"))
}

fn checked_name(typed: &str, sigil: char) -> anyhow::Result<&str> {
    let name = typed.trim_start_matches(sigil);
    ensure!((1..=32).contains(&name.chars().count()), "Give a name of 1 to 32 characters.");
    Ok(name)
}

/// Takes a path as typed, or as completion and dragging a file in write it: with backslashes or quotes.
async fn read_file(typed: &str) -> anyhow::Result<File> {
    const MAX_BYTES: u64 = 10 << 20;

    ensure!(!typed.is_empty(), "Give the path of a file.");
    let unquoted = rustyline::completion::unescape(typed.trim_matches(['"', '\'']), Some('\\'));
    let path = Path::new(if Path::new(typed).exists() { typed } else { &unquoted });
    let cannot_read = || format!("Cannot read {}", path.display());
    let metadata = tokio::fs::metadata(path).await.with_context(cannot_read)?;
    ensure!(metadata.is_file() && metadata.len() <= MAX_BYTES, "{} is not a file of up to 10 MiB.", path.display());
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(File { name, bytes: tokio::fs::read(path).await.with_context(cannot_read)? })
}
