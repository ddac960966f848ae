//! The bot, stopped and started again: as a child process, or in this one on the playground's clock.

use std::process::{ExitStatus, Output, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, AtomicU32, Ordering};
use std::time::{Duration, Instant};

use guildscribe::{Bot, Clock, Config};
use playground::{Playground, Reply};
use rustix::termios::{LocalModes, tcgetattr};
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, Command};
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

use crate::table::Table;

pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// Longer than the bot leaves an announcement to the answer of its interaction.
pub const ANSWER_WINDOW: Duration = Duration::from_secs(5);

pub struct Process(Child);

/// The program on a terminal, and all that it has shown there.
pub struct Terminal {
    program: Child,
    pty: pty_process::Pty,
    pub screen: String,
    /// How much of the screen has been waited for.
    seen: usize,
}

/// A bot in this process.
pub struct Serving(CancellationToken, JoinHandle<anyhow::Result<()>>);

impl Table {
    pub fn clock(&self) -> Clock {
        let playground = self.playground.clone();
        Clock::new(move || playground.now())
    }

    pub async fn serve(&self, configure: impl FnOnce(&mut Config)) -> Serving {
        self.serve_by(self.clock(), configure).await
    }

    /// A machine's clock that is so many days ahead of Discord's, or behind.
    pub fn clock_off_by(&self, days: Arc<AtomicI32>) -> Clock {
        let playground = self.playground.clone();
        Clock::new(move || match days.load(Ordering::SeqCst) {
            ahead @ 0.. => playground.now() + DAY * ahead.unsigned_abs(),
            behind => playground.now() - DAY * behind.unsigned_abs(),
        })
    }

    pub async fn serve_by(&self, clock: Clock, configure: impl FnOnce(&mut Config)) -> Serving {
        self.playground.wait_gone().await;
        let mut config = Config::local(self.playground.token(), self.playground.base_url(), &self.data());
        configure(&mut config);
        let bot = Bot::connect(config, self.free_dice(), clock).await.unwrap();
        *self.monitor.lock() = bot.monitor();
        let stop = CancellationToken::new();
        let serving = Serving(stop.clone(), tokio::spawn(bot.run(stop)));
        self.playground.wait_ready().await;
        serving
    }

    /// Moves the calendar, and waits for all that this makes due.
    pub async fn later(&self, time: Duration) {
        self.playground.advance(time);
        self.settle().await;
    }

    /// Waits until the bot in this process has heard all that has happened, and has nothing in hand or due.
    pub async fn settle(&self) {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        let monitor = self.monitor.lock().clone();
        let kind = format!("SETTLE_{}", NEXT.fetch_add(1, Ordering::Relaxed));
        until(async || {
            // It is sent again, since another event that the bot ignores may follow it.
            if self.playground.connections() > 0 && !monitor.last_ignored(&kind) {
                self.playground.send_event(&kind, &json!({}));
                return None;
            }
            monitor.read_clock();
            monitor.is_idle().then_some(())
        })
        .await;
    }

    pub async fn until_pending_says(&self, text: &str) -> Reply {
        until(async || Some(self.run(&self.gm, "/pending").await).filter(|it| it.text().contains(text))).await
    }

    /// A Sword World campaign, served by the real program.
    pub async fn with_process() -> (Self, Process) {
        let t = Self::bare(Playground::start().await.unwrap());
        let process = t.start().await;
        t.set_up_sword_world().await;
        (t, process)
    }

    /// The program with this table's settings and no others, after a shell has run `limits`.
    pub fn program_under(&self, limits: &str) -> Command {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", &format!("{limits}\nexec \"$0\" \"$@\""), env!("CARGO_BIN_EXE_guildscribe")]);
        command.env_clear().env("DISCORD_TOKEN", self.playground.token()).env("GUILDSCRIBE_DATA_DIR", self.data());
        command
            .env("GUILDSCRIBE_API_BASE", self.playground.base_url())
            .env("TMPDIR", self.folder())
            .current_dir(self.folder());
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
        command
    }

    pub fn program(&self) -> Command {
        self.program_under("")
    }

    /// Starts the program on a terminal, with no token in its environment.
    pub fn start_on_terminal(&self, arguments: &[&str]) -> Terminal {
        let (pty, programs_end) = pty_process::open().unwrap();
        let command = pty_process::Command::new(env!("CARGO_BIN_EXE_guildscribe"))
            .args(arguments)
            .env_clear()
            .env("GUILDSCRIBE_DATA_DIR", self.data())
            .env("GUILDSCRIBE_API_BASE", self.playground.base_url())
            .current_dir(self.folder())
            .kill_on_drop(true);
        Terminal { program: command.spawn(programs_end).unwrap(), pty, screen: String::new(), seen: 0 }
    }

    pub async fn start(&self) -> Process {
        self.start_as(&mut self.program()).await
    }

    pub async fn start_as(&self, command: &mut Command) -> Process {
        self.playground.wait_gone().await;
        let process = Process::spawn(command);
        self.playground.wait_ready().await;
        process
    }

    /// Runs one of the host's commands, which must succeed, and returns what it printed.
    pub async fn host(&self, arguments: &[&str]) -> String {
        let output = self.program().args(arguments).output().await.unwrap();
        assert!(output.status.success(), "{arguments:?}: {}", log(&output));
        String::from_utf8(output.stdout).unwrap()
    }
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        Self(command.spawn().unwrap())
    }

    pub async fn wait_for_log(&mut self, text: &str) {
        let mut lines = BufReader::new(self.0.stderr.as_mut().unwrap()).lines();
        while !lines.next_line().await.unwrap().expect("the program ended").contains(text) {}
    }

    pub async fn kill(mut self) {
        self.0.kill().await.unwrap();
    }

    /// Sends SIGTERM, and waits for the end.
    pub async fn stop(self) -> Output {
        let kill = format!("kill {}", self.0.id().unwrap());
        assert!(Command::new("/bin/sh").args(["-c", &kill]).status().await.unwrap().success());
        self.end().await
    }

    pub async fn end(self) -> Output {
        self.0.wait_with_output().await.unwrap()
    }
}

impl Terminal {
    /// Reads on until a text is shown, after the one that was last waited for.
    pub async fn wait_for(&mut self, text: &str) {
        loop {
            if let Some(place) = self.screen[self.seen..].find(text) {
                self.seen += place + text.len();
                return;
            }
            let mut bytes = [0; 4096];
            match tokio::time::timeout(Duration::from_secs(30), self.pty.read(&mut bytes)).await {
                Ok(Ok(length @ 1..)) => self.screen += &String::from_utf8_lossy(&bytes[..length]),
                _ => panic!("“{text}” was not shown: {}", self.screen),
            }
        }
    }

    /// Types at the next prompt for the token, once the terminal has stopped showing what is typed.
    pub async fn answer(&mut self, keys: &str) {
        self.wait_for("Token: ").await;
        let is_hidden = || !tcgetattr(&self.pty).unwrap().local_modes.contains(LocalModes::ECHO);
        until(async || is_hidden().then_some(())).await;
        self.pty.write_all(keys.as_bytes()).await.unwrap();
    }

    pub async fn end(mut self) -> ExitStatus {
        self.program.wait().await.unwrap()
    }

    /// Closes the terminal's window, and waits for the end.
    pub async fn close(mut self) -> ExitStatus {
        drop(self.pty);
        self.program.wait().await.unwrap()
    }
}

impl Serving {
    pub async fn stop(self) {
        self.0.cancel();
        self.1.await.unwrap().unwrap();
    }
}

/// Waits for something that the bot does with no call to Discord.
pub async fn until<T>(mut found: impl AsyncFnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    let mut wait = Duration::from_millis(1);
    while Instant::now() < deadline {
        if let Some(found) = found().await {
            return found;
        }
        tokio::time::sleep(wait).await;
        wait = (wait * 2).min(Duration::from_millis(50));
    }
    panic!("it did not happen in 30 seconds")
}

pub fn log(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// Checks that the program failed, and said why in one line.
#[track_caller]
pub fn assert_fails(output: &Output, why: &str) {
    let log = log(output);
    assert!(
        output.status.code() == Some(1) && log.lines().count() == 1 && log.contains(why),
        "expected “{why}”: {log}"
    );
}

/// Waits until no file in the data folder holds any of these texts, in any case.
pub async fn until_gone_from_disk(t: &Table, secrets: &[&str]) {
    let holds_one = |file: std::fs::DirEntry| {
        // Another program reads it, since closing the file here would drop the locks of a bot in this process.
        let bytes = std::process::Command::new("cat").arg(file.path()).output().unwrap().stdout;
        let text = String::from_utf8_lossy(&bytes).to_lowercase();
        secrets.iter().any(|secret| text.contains(&secret.to_lowercase()))
    };
    until(async || (!std::fs::read_dir(t.data()).unwrap().flatten().any(holds_one)).then_some(())).await;
}
