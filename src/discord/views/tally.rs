//! `/tally show`.

use itertools::Itertools;
use rules::sword_world::{GOAL_MET_XP, GOAL_MISSED_XP};

use super::events::{is_known, name, names};
use super::{bold, changes, deeds, escape, small};
use crate::actions::session::sums::Share;
use crate::actions::session::tally::TallySoFar;
use crate::discord::buttons::View;
use crate::discord::reply::Reply;
use crate::record::System;
use crate::words::{count, number};

pub fn so_far(TallySoFar { campaign, session, lines: tally, sums, cast }: &TallySoFar, page: u32) -> Reply {
    let (mut lines, nothing) = (Vec::new(), Share::default());
    let everyone = session.party.iter().chain(sums.shares.keys()).unique();
    for &id in everyone.filter(|&&id| is_known(id, cast)) {
        let share = sums.shares.get(&id).unwrap_or(&nothing);
        let gold = if share.gold > 0 { format!(" · {} G", number(share.gold)) } else { String::new() };
        let left = if session.party.contains(&id) { "" } else { " · left the party" };
        let sources = if share.earned.is_empty() {
            String::new()
        } else {
            format!("\n{}", small(changes::sources(&share.earned)))
        };
        lines.push(format!("{} · {} XP{gold}{left}{sources}", bold(name(id, cast)), number(share.xp())));
    }
    for (holders, shards) in &sums.shards {
        lines.push(format!("{} for {}", count(*shards, "Sword Shard"), escape(&names(holders.iter().copied(), cast))));
    }
    if campaign.system == System::SwordWorld {
        lines.push(small(format!(
            "The end adds {} XP each if the goal is met, else {GOAL_MISSED_XP}.",
            number(GOAL_MET_XP)
        )));
    }
    lines.push(if tally.is_empty() {
        "\nNothing is noted yet.".to_owned()
    } else {
        format!("\n**{}**", count(tally.len(), "line"))
    });
    for (position, line) in tally.iter().enumerate() {
        let text = deeds::worked_out(&line.deed, sums.worked.get(position), cast);
        lines.push(format!(
            "`{}` {}{}",
            line.id,
            escape(&text),
            if line.by_player { " ✎ noted by a player" } else { "" }
        ));
    }
    let reply = Reply::public(format!("**Tally so far** for {}", escape(&session.name()))).of(campaign.id);
    reply.paged(lines, page, View::Tally(session.id).pages())
}
