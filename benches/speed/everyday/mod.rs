//! Every command, button and autocomplete, in a new campaign and in one of 100,000 entries and 2,000 characters.

mod scripts;

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use playground::Reply;

use crate::campaigns::{self, PARTY};
use crate::measure::{Samples, table};
use crate::rig::{Rig, Seat, numbered};

const ROUNDS: usize = 150;
/// The size of the large campaign. It is one short of the limit, so that `/character create` has room.
const CHARACTERS: usize = 1_999;

struct Game {
    seat: Seat,
    replies: Vec<Reply>,
    /// The entry of the latest session's end.
    end: String,
    entries: Vec<String>,
}

pub async fn small_and_large() -> Result<()> {
    let rig = Rig::guildscribe().await?;
    for (system, parts) in scripts::SCRIPTS {
        let script = parts.concat();
        let seats = [campaigns::new(&rig, system, 6).await?, campaigns::new(&rig, system, CHARACTERS).await?];
        campaigns::age(&seats[1], system, CHARACTERS, 100_000).await?;
        let mut games = seats.map(|seat| Game { seat, replies: Vec::new(), end: String::new(), entries: Vec::new() });
        let mut samples: Vec<[Samples; 2]> = script.iter().map(|_| Default::default()).collect();
        for _ in 0..ROUNDS {
            for (size, game) in games.iter_mut().enumerate() {
                game.replies.clear();
                for (step, samples) in script.iter().zip(&mut samples) {
                    samples[size].push(game.take(step.trim_start_matches('~')).await?);
                }
            }
        }
        table(&format!("Everyday use, {system}: median"), &["", "New", "100,000 entries", "Ratio"]);
        for (step, [small, large]) in script.iter().zip(&samples).filter(|(step, _)| !step.starts_with('~')) {
            let small = small.median();
            let large = large.median();
            println!("| `{step}` | {small:.2} ms | {large:.2} ms | {:.1}x |", large / small);
        }
    }
    Ok(())
}

impl Game {
    async fn take(&mut self, step: &str) -> Result<Duration> {
        let Seat { guild, channel, gm } = &self.seat;
        let (who, step) = match step.strip_prefix('@') {
            Some(step) => (guild.member("Player of Wolf"), step),
            None => (gm.clone(), step),
        };
        let mut line = step.replace("{party}", PARTY).replace("{end}", &self.end);
        if line.contains("{last}") {
            let last = self.entries.pop().unwrap_or_default();
            line = line.replace("{last}", &last);
        }
        if let Some(typed) = line.strip_suffix('?') {
            let start = Instant::now();
            ensure!(!who.suggest(channel, &numbered(typed)).await?.is_empty(), "{line} offered nothing");
            return Ok(start.elapsed());
        }
        let reply = match line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            None => self.seat.run_as(&who, &line).await?,
            Some(label) => {
                let buttons = self.replies.iter().rev().flat_map(|reply| reply.buttons());
                let button =
                    buttons.into_iter().find(|it| it.label.split([':', '·']).next().map(str::trim) == Some(label));
                who.press(&button.ok_or_else(|| anyhow::anyhow!("no reply offers {label}"))?.moved_to(channel)).await?
            }
        };
        // A refusal is one bare private sentence, and would be timed as if it were the real thing.
        let is_bare =
            reply.buttons().is_empty() && reply.options().is_empty() && reply.messages()[0].embeds().is_empty();
        ensure!(!(reply.is_private() && is_bare), "{line} was refused: {reply}");
        let entry =
            reply.text().rsplit_once("-# #").and_then(|(_, footer)| footer.split(' ').next().map(str::to_owned));
        if line.starts_with("/session-end") {
            self.end = entry.clone().unwrap_or_default();
        }
        if line == "[Undo]" {
            self.entries.pop();
        } else if !line.starts_with("/undo")
            && let Some(entry) = entry
        {
            self.entries.push(entry);
        }
        self.replies.push(reply.clone());
        Ok(reply.elapsed())
    }
}
