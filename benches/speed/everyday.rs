//! Every command, button and autocomplete, in a new campaign and in one of 100,000 entries and 2,000 characters.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use playground::Reply;

use crate::campaigns::{self, PARTY};
use crate::measure::{Samples, table};
use crate::rig::{Rig, Seat, numbered};

const ROUNDS: usize = 150;
/// One short of the limit, so that `/character create` has room.
const CHARACTERS: usize = 1_999;

/// A script is played round after round, and leaves the campaign as it found it, but for the history. A step is a
/// command, a `[button]` of the latest reply that has it, or an autocomplete, which ends in `?`. One that starts with
/// `~` is not timed, and one with `@` is taken by Wolf's player. `{party}` is the six, `{end}` the session's
/// end, and `{last}` the newest entry that the script has not undone.
const SWORD_WORLD: &[&str] = &[
    "/session-start party:{party}",
    "@/tally fumble",
    "/tally monster level:3",
    "/tally loot value:60",
    "/tally misc amount:5 reason:Riddle",
    "/tally roleplay amount:5",
    "/tally remove line:?",
    "/tally show",
    "/session-party remove:Pip",
    "/session-end session:?",
    "/session-end goal:true xp:500 gold:20 shards:3",
    "@/pending",
    "/pending",
    "@[Claim shards]",
    "@/levelup class:?",
    "@/levelup class:Fighter preview:true",
    "@/levelup",
    "@[Fighter 3]",
    "@/feat name:?",
    "@[Pick a feat]",
    "@/feat name:Block",
    "~/undo entry:{last}",
    "~/undo entry:{last}",
    "@/grow",
    "~/undo entry:{last}",
    "@/spend amount:5 reason:Ale",
    "~/undo entry:{last}",
    "@/sheet",
    "@/roll check:fortitude",
    "@/history character:Wolf",
    "/history",
    "[Older]",
    "/undo entry:?",
    "/undo entry:{end}",
    "[Undo all]",
    "/session-cancel",
    "/award xp party:Mira amount:1 reason:Deed {n}",
    "/undo",
    "/award shards party:Mira amount:1 reason:Find {n}",
    "/claim-shards holding:Mira count:1",
    "/award xp party:?",
    "/award xp party:Wolf, mi?",
    "/sheet character:ira?",
    "/party",
    "/campaign show",
    "/campaign set setting:approval value:on",
    "~/undo",
    "/character create name:New {n} dexterity:9 agility:9 strength:9 vitality:9 intelligence:9 spirit:9",
    "~/undo",
    "/character rename character:Odo name:Otto",
    "~/undo",
    "/character status character:Odo status:dead",
    "~/undo",
    "/character transfer character:Odo player:@Gm",
    "~/undo",
    "/character edit character:Odo field:spirit value:20 reason:Slip",
    "~/undo",
    "@/character use character:Wolf",
    "/rules topic:levels",
    "/roll dice:2d6+4",
    "/help",
];

const ROLEMASTER: &[&str] = &[
    "~/session-start",
    "@[Join]",
    "[Begin]",
    "~/session-party add:{party}",
    "/tally foe name:Orc level:4 count:3",
    "@/tally hit-points amount:9",
    "@/tally critical foe:?",
    "@/tally critical foe:Orc 1 severity:C",
    "@/tally critical-taken severity:B",
    "@/tally kill foe:Orc 1",
    "@/tally spell level:3",
    "/tally maneuver character:Mira difficulty:hard skill:60",
    "/tally travel miles:40",
    "/tally money gold:9",
    "/tally idea character:Mira",
    "/session-end",
];

struct Game {
    seat: Seat,
    replies: Vec<Reply>,
    /// The entry of the latest session's end.
    end: String,
    entries: Vec<String>,
}

pub async fn small_and_large() -> Result<()> {
    let rig = Rig::guildscribe().await?;
    for (system, script) in [("sword-world", SWORD_WORLD), ("rolemaster", ROLEMASTER)] {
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
            let (small, large) = (small.median(), large.median());
            println!("| `{step}` | {small:.2} ms | {large:.2} ms | {:.1}x |", large / small);
        }
    }
    Ok(())
}

impl Game {
    async fn take(&mut self, step: &str) -> Result<Duration> {
        let Seat { guild, channel, gm } = &self.seat;
        let (who, step) =
            step.strip_prefix('@').map_or((gm.clone(), step), |step| (guild.member("Player of Wolf"), step));
        let line = step.replace("{party}", PARTY).replace("{end}", &self.end);
        let last = line.contains("{last}").then(|| self.entries.pop()).flatten().unwrap_or_default();
        let line = line.replace("{last}", &last);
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
                    buttons.into_iter().find(|it| it.label == label || it.label.starts_with(&format!("{label} · 1")));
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
        self.entries.extend(entry.filter(|_| !line.starts_with("/undo")));
        self.replies.push(reply.clone());
        Ok(reply.elapsed())
    }
}
