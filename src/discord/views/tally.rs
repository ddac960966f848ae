//! `/tally show`.

use itertools::Itertools;

use crate::actions::session::tally::TallySoFar;
use crate::discord::buttons::View;
use crate::discord::reply::Reply;
use crate::discord::views::entry::{changes, deeds};
use crate::discord::views::markdown::{bold, dotted, escape, prose, small};
use crate::discord::views::names::{is_known, name, names};
use crate::record::{Balance, Share};
use crate::text::{t, terms, word};

pub fn so_far(TallySoFar { campaign, session, book, cast }: &TallySoFar, page: u32) -> Reply {
    let tally = book.lines();
    let sums = book.pay(None);
    let workings = book.workings();
    let mut lines = Vec::new();
    let nothing = Share::default();
    let members = session.party.iter().map(|id| (id, true));
    let everyone = members.chain(sums.shares.keys().map(|id| (id, false))).unique_by(|&(id, _)| id);
    for (&id, is_member) in everyone.filter(|&(&id, _)| is_known(id, cast)) {
        let share = sums.shares.get(&id).unwrap_or(&nothing);
        let mut facts = vec![bold(&name(id, cast)), terms::amount(&Balance::XpTotal, share.xp())];
        facts.extend(share.money.iter().map(|(balance, amount)| terms::amount(balance, amount)));
        if !is_member {
            facts.push(t!(tally_left));
        }
        let mut line = dotted(facts);
        if !share.earned.is_empty() {
            line = format!("{line}\n{}", small(changes::sources(&share.sources())));
        }
        lines.push(line);
    }
    for (holders, count) in &sums.shards {
        lines.push(t!(
            entry_awarded,
            amount = t!(term_shards, count),
            who = escape(&names(holders.iter().copied(), cast))
        ));
    }
    if let Some([missed, met]) = campaign.rules().goal_xp {
        lines.push(small(t!(tally_end_adds, met, missed)));
    }
    lines.push(format!("\n{}", t!(tally_lines, count = tally.len())));
    for line in tally {
        let text = format!("`{}` {}", line.id, escape(&deeds::line(&line.deed, workings.get(&line.id), cast)));
        lines.push(if line.by_player { t!(tally_by_player, line = text) } else { text });
    }
    let reply = Reply::new(t!(tally_heading, session = escape(&prose(&word(session.name()))))).of(campaign.id);
    reply.paged(lines, page, View::Tally(session.id).pages())
}
