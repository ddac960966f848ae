//! The check that the benchmark leaves out none of the bot's commands.

use anyhow::{Result, ensure};
use itertools::Itertools;
use playground::Guild;

use super::scripts::SCRIPTS;
use crate::script::{Action, Step};

/// The commands that `servers`, `files`, `large` and `posts` time, and so no script has to.
const TIMED_ELSEWHERE: [&str; 11] = [
    "campaign create",
    "import",
    "audit",
    "chart",
    "campaign delete",
    "forget-me",
    "posting set",
    "posting show",
    "posting pay",
    "waiting",
    "away",
];

/// Fails if a server is offered a command that nothing times.
pub fn check(guild: &Guild) -> Result<()> {
    let steps = SCRIPTS.iter().flat_map(|(_, parts)| parts.concat()).map(Step::read);
    let mut timed = Vec::new();
    for step in steps.filter(|step| step.is_timed) {
        if let Action::Run(line) = step.action {
            timed.push(format!("{line} "));
        }
    }
    let is_timed = |command: &str| {
        TIMED_ELSEWHERE.contains(&command) || timed.iter().any(|line| line.starts_with(&format!("/{command} ")))
    };
    let missing = guild.commands().into_iter().filter(|command| !is_timed(command)).join(", ");
    ensure!(missing.is_empty(), "no script times these commands: {missing}");
    Ok(())
}
