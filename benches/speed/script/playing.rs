//! Taking the steps of one round of a script.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use playground::{File, Member, Reply};

use super::{Action, Step};
use crate::campaigns::PARTY;
use crate::rig::{Seat, numbered};

/// What a round has seen so far, which its later steps refer to.
pub struct Round<'a> {
    seat: Seat,
    files: &'a [File],
    replies: Vec<Reply>,
    /// The entry of the latest session's end.
    end: String,
    entries: Vec<String>,
}

impl<'a> Round<'a> {
    pub fn new(seat: &Seat, files: &'a [File]) -> Self {
        Self { seat: seat.clone(), files, replies: Vec::new(), end: String::new(), entries: Vec::new() }
    }

    /// Takes a step, and gives its time.
    pub async fn take(&mut self, step: &Step) -> Result<Duration> {
        let Seat { guild, channel, gm } = &self.seat.clone();
        let who = step.player_of.map_or_else(|| gm.clone(), |name| self.seat.player_of(name));
        let reply = match step.action {
            Action::Complete(line) => {
                let line = self.filled_in(line)?;
                let start = Instant::now();
                ensure!(!who.suggest(channel, &line).await?.is_empty(), "nothing was offered");
                return Ok(start.elapsed());
            }
            Action::PostAs(persona) => {
                who.say_as(channel, persona, &numbered("He waits by the ferry, on day {n} of the rains."));
                return Ok(Duration::ZERO);
            }
            Action::GoToNewChannel => {
                self.seat.channel = guild.channel(&numbered("annex-{n}"));
                return Ok(Duration::ZERO);
            }
            Action::Run(line) => who.run(channel, &self.filled_in(line)?).await?,
            Action::Import(name) => {
                let file = self.files.iter().find(|file| file.name == name).context("there is no such file")?;
                who.run_with(channel, "/import", file.clone()).await?
            }
            Action::Press(label) => self.press(&who, label).await?,
            Action::PressFirst => {
                let buttons = self.replies.last().map(Reply::buttons).unwrap_or_default();
                who.press(buttons.first().context("the reply has no button")?).await?
            }
            Action::Submit(answer) => {
                let form = self.replies.last().and_then(Reply::form).context("no form is open")?;
                who.submit(&form, &[(&form.inputs[0].label, answer)]).await?
            }
        };
        ensure!(!is_refusal(&reply), "it was refused: {reply}");
        self.note_entry(step.action, &reply);
        let time = reply.elapsed();
        self.replies.push(reply);
        Ok(time)
    }

    fn filled_in(&mut self, line: &str) -> Result<String> {
        let mut line = numbered(line).replace("{party}", PARTY).replace("{end}", &self.end);
        if line.contains("{last}") {
            line = line.replace("{last}", &self.entries.pop().context("no entry is left")?);
        }
        Ok(line)
    }

    async fn press(&self, who: &Member, wanted: &str) -> Result<Reply> {
        let channel = &self.seat.channel;
        for reply in self.replies.iter().rev() {
            if let Some(button) = reply.buttons().into_iter().find(|it| begins_with_words(&it.label, wanted)) {
                return Ok(who.press(&button.moved_to(channel)).await?);
            }
            if let Some(option) = reply.options().into_iter().find(|it| begins_with_words(&it.label, wanted)) {
                return Ok(who.choose(&option.moved_to(channel)).await?);
            }
        }
        bail!("no reply offers it")
    }

    /// Keeps the number of the entry that a step made, for `{last}` and `{end}`.
    fn note_entry(&mut self, action: Action, reply: &Reply) {
        let text = reply.text();
        let entry = text.rsplit_once("-# #").and_then(|(_, footer)| footer.split(' ').next()).map(str::to_owned);
        match action {
            Action::Press("Undo") => {
                self.entries.pop();
            }
            Action::Run(line) if line.starts_with("/undo") => {}
            Action::Run(line) if line.starts_with("/session-end") => {
                self.end = entry.clone().unwrap_or_default();
                self.entries.extend(entry);
            }
            _ => self.entries.extend(entry),
        }
    }
}

/// Whether a reply is one bare private sentence. Such a refusal would be timed as if it were the real thing.
fn is_refusal(reply: &Reply) -> bool {
    let is_bare = reply.buttons().is_empty() && reply.options().is_empty() && reply.files().is_empty();
    is_bare && reply.form().is_none() && reply.is_private() && reply.messages()[0].embeds().is_empty()
}

fn begins_with_words(label: &str, words: &str) -> bool {
    label.strip_prefix(words).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}
