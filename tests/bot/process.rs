//! The real program, as a child process.

use std::process::{Output, Stdio};

use playground::Playground;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::table::Table;

pub struct Process(Child);

impl Table {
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
