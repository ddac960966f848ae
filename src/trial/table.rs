//! Carrying out what the user types.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use itertools::Itertools;
use playground::{File, Guild, MANAGE_GUILD, MANAGE_ROLES, MenuOption, Message, Playground, Post, Reply};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::forms;
use super::instruction::{Instruction, LONGEST_NAME};
use super::keyboard::Keyboard;
use super::sample::{PLAYERS, Script};
use super::screen::{Control, Screen};
use super::seat::Seat;
use crate::text::t;
use crate::{GuildId, Monitor};

/// Roles to try `/campaign gm` and `/campaign level-role` with. The GM has the highest.
const ROLES: [&str; 2] = ["Veterans", "Heroes"];
const GM_ROLE: &str = "Game Masters";

/// How long a follow-up is waited for, since nothing says that the bot has finished. It is less than a person notices,
/// and less still for a script. One that comes later is shown after the next line.
const LULL_FOR_A_PERSON: Duration = Duration::from_millis(100);
const LULL_FOR_A_SCRIPT: Duration = Duration::from_millis(20);

/// How long the server's commands are waited for, and how often they are asked after.
const REGISTERING: Duration = Duration::from_secs(10);
const REGISTERING_TICK: Duration = Duration::from_millis(5);

/// One guild, and the user's place in it.
pub struct Table {
    monitor: Monitor,
    guild: Guild,
    seat: Seat,
    /// The language of the server, and of everyone in it.
    locale: String,
    script: Script,
    /// What the user has posted. Their numbers start at 1.
    posts: Vec<Post>,
    messages: mpsc::UnboundedReceiver<Message>,
    screen: Screen,
}

impl Table {
    /// Makes a guild, and sets the sample up by typing its commands as the GM.
    pub async fn set(playground: &Playground, monitor: Monitor, script: Script, locale: &str) -> anyhow::Result<Self> {
        let guild = playground.guild();
        guild.set_locale(locale);
        for name in PLAYERS {
            guild.member(name);
        }
        for name in ROLES {
            guild.role(name);
        }
        let member =
            guild.member("GM").set_locale(locale).grant(MANAGE_GUILD | MANAGE_ROLES).give(&guild.role(GM_ROLE));
        let channel = guild.channel("table");

        let seat = Seat { member, channel };
        for (number, line) in script.setup.lines().enumerate() {
            let reply =
                seat.member.run(&seat.channel, line).await.with_context(|| format!("cannot set up `{line}`"))?;
            ensure!(!reply.is_private(), "the bot refused `{line}`: {}", reply.text());
            if let Some(rulebook) = script.rulebook.as_ref().filter(|_| number == 0) {
                apply_rulebook(&seat, rulebook).await?;
            }
            wait_for_commands(&monitor, &guild).await;
        }
        Ok(Self {
            monitor,
            guild,
            seat,
            locale: locale.to_owned(),
            script,
            posts: Vec::new(),
            messages: playground.watch(),
            screen: Screen::new(),
        })
    }

    pub fn seat(&self) -> &Seat {
        &self.seat
    }

    pub fn greet(&self) -> io::Result<()> {
        let suggestions = self.script.suggestions.lines().map(|line| format!("  {line}")).join("\n");
        self.screen.say(&t!(trial_greeting, scene = self.script.scene, suggestions))
    }

    /// Carries out one line. A bad line is reported and passed over; only a failure to print is an error.
    pub async fn obey(&mut self, line: &str, keyboard: &mut Keyboard) -> io::Result<ControlFlow<()>> {
        let outcome = match Instruction::read(line) {
            Instruction::Quit => return Ok(ControlFlow::Break(())),
            Instruction::Help => Ok(self.screen.say(&t!(trial_help, one = ROLES[0], other = ROLES[1]))?),
            Instruction::ActAs(name) => self.act_as(name),
            Instruction::MoveTo(name) => self.move_to(name),
            Instruction::Post(text) => self.post(text),
            Instruction::ListApps => Ok(self.screen.say(&self.apps_menu())?),
            Instruction::UseApp(name, post) => self.follow(self.use_app(name, post).await, keyboard).await,
            Instruction::Press(wanted) => self.follow(self.press(wanted).await, keyboard).await,
            Instruction::Command(line) => self.follow(self.command(line).await, keyboard).await,
        };
        if let Err(problem) = outcome {
            self.screen.say(&format!("! {problem:#}"))?;
        }
        wait_for_commands(&self.monitor, &self.guild).await;
        self.show_messages(if io::stdin().is_terminal() { LULL_FOR_A_PERSON } else { LULL_FOR_A_SCRIPT }).await?;
        Ok(ControlFlow::Continue(()))
    }

    /// Shows any last messages, for which no next line will come.
    pub async fn finish(mut self) -> io::Result<()> {
        self.show_messages(LULL_FOR_A_PERSON).await
    }

    fn act_as(&mut self, name: &str) -> anyhow::Result<()> {
        self.seat.member = self.guild.member(checked_name(name, '@')?).set_locale(&self.locale);
        Ok(())
    }

    fn move_to(&mut self, name: &str) -> anyhow::Result<()> {
        self.seat.channel = self.guild.channel(checked_name(name, '#')?);
        Ok(())
    }

    async fn command(&self, line: &str) -> anyhow::Result<Reply> {
        let Seat { member, channel } = &self.seat;
        Ok(match self.guild.attachment_named_in(line) {
            Some(path) => member.run_with(channel, line, read_file(&path).await?).await?,
            None => member.run(channel, line).await?,
        })
    }

    async fn press(&self, wanted: &str) -> anyhow::Result<Reply> {
        ensure!(!wanted.is_empty(), "Press what? Give a number or a label.");
        if let Some(options) = self.several_options(wanted) {
            return Ok(self.seat.member.choose_many(&options).await?);
        }
        Ok(match self.screen.control(wanted) {
            Some(Control::Button(button)) => self.seat.member.press(button).await?,
            Some(Control::Option(option)) => self.seat.member.choose(option).await?,
            None => bail!(t!(trial_no_button, label = wanted)),
        })
    }

    /// The options that a list of numbers such as `3, 5` picks from a menu.
    fn several_options(&self, wanted: &str) -> Option<Vec<MenuOption>> {
        let mut options = Vec::new();
        for number in wanted.split(',').map(str::trim) {
            number.parse::<usize>().ok()?;
            let Control::Option(option) = self.screen.control(number)? else { return None };
            options.push(option.clone());
        }
        Some(options)
    }

    fn post(&mut self, text: &str) -> anyhow::Result<()> {
        ensure!(!text.is_empty(), "Say what? Give the text of a post.");
        self.posts.push(self.seat.member.try_say(&self.seat.channel, text)?);
        // Without this, a command typed without its slash would seem to have been ignored.
        Ok(self.screen.note(&t!(trial_posted, number = self.posts.len()))?)
    }

    fn apps_menu(&self) -> String {
        match self.guild.message_commands().join(", ").as_str() {
            "" => "A post's Apps menu is empty.".to_owned(),
            names => format!("A post's Apps menu has: {names}."),
        }
    }

    async fn use_app(&self, wanted: &str, number: Option<usize>) -> anyhow::Result<Reply> {
        let mut names = self.guild.message_commands().into_iter();
        let name = names.find(|name| name.to_lowercase().starts_with(&wanted.to_lowercase()));
        let name = name.with_context(|| self.apps_menu())?;
        let post = self.posts.get(number.unwrap_or(self.posts.len()).wrapping_sub(1));
        Ok(self.seat.member.use_app(&name, post.context("There is no such post. Type a line to make one.")?).await?)
    }

    /// Fills in the form that a reply opens, if it does. Its messages are shown with all the others.
    async fn follow(&self, reply: anyhow::Result<Reply>, keyboard: &mut Keyboard) -> anyhow::Result<()> {
        let Some(form) = reply?.form() else { return Ok(()) };
        let answers = forms::fill_in(&form, keyboard, &self.screen)?;
        let answers: Vec<_> = answers.iter().map(|(label, text)| (label.as_str(), text.as_str())).collect();
        self.seat.member.submit(&form, &answers).await?;
        Ok(())
    }

    async fn show_messages(&mut self, lull: Duration) -> io::Result<()> {
        while let Ok(Some(message)) = timeout(lull, self.messages.recv()).await {
            self.screen.show(&message, &self.seat.channel)?;
        }
        Ok(())
    }
}

/// Sends a rulebook that has been checked to `/import`, and applies it. One that changes nothing has no button.
async fn apply_rulebook(Seat { member, channel }: &Seat, rulebook: &[u8]) -> anyhow::Result<()> {
    let file = File { name: "rules.toml".to_owned(), bytes: rulebook.to_vec() };
    let preview = member.run_with(channel, "/import", file).await?;
    if let Some(apply) = preview.buttons().iter().find(|button| button.label == t!(button_apply)) {
        let reply = member.press(apply).await?;
        ensure!(!reply.is_private(), "the bot refused the rulebook: {}", reply.text());
    }
    Ok(())
}

/// Waits until the server has the commands that its campaigns use, so that a script's next line can be one of them.
async fn wait_for_commands(monitor: &Monitor, guild: &Guild) {
    let registered = async {
        while monitor.is_registering(GuildId(guild.id() as i64)).await {
            sleep(REGISTERING_TICK).await;
        }
    };
    // If they do not come, the next line says which command is missing.
    let _ = timeout(REGISTERING, registered).await;
}

fn checked_name(typed: &str, sigil: char) -> anyhow::Result<&str> {
    let name = typed.trim_start_matches(sigil);
    ensure!(!name.is_empty(), "Give a name of 1 to {LONGEST_NAME} characters.");
    Ok(name)
}

/// Reads a file to attach. It takes a path as typed, or as completion and dragging a file in write it: with backslashes
/// or quotes.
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
