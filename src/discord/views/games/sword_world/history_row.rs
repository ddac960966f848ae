//! `My result`: the fields of a row of history on ytsheet2, in its order. Each is code, which a phone copies at a tap.

use itertools::Itertools;

use crate::actions::games::sword_world::results::HistoryRow;
use crate::discord::buttons::View;
use crate::discord::buttons::games::sword_world::SwordWorldView;
use crate::discord::reply::Reply;
use crate::discord::views::markdown::{bold, small, wrap};
use crate::language::Language;
use crate::text::{t, verbatim, word};

pub fn shown(row: &HistoryRow, page: u32) -> Reply {
    let xp = if row.xp.is_empty() { "0".to_owned() } else { row.xp.iter().join("+").replace("+-", "-") };
    // The site counts growth by the Japanese names, in whatever language its user plays.
    let japanese = Language::tagged("ja").unwrap_or_default();
    let growth = japanese.speak(|| row.growth.iter().map(word).join(" "));
    let mut fields = vec![
        (t!(result_date), row.date.to_string()),
        (t!(result_title), row.title.clone().unwrap_or_default()),
        (t!(result_xp), xp),
        (t!(result_gold), row.gold.to_string()),
        (t!(result_reputation), row.reputation.to_string()),
        (t!(result_growth), growth),
        (t!(result_gm), row.gm.clone().unwrap_or_default()),
    ];
    let members = wrap(row.members.iter().cloned(), "　", str::to_owned);
    fields.extend(members.into_iter().pad_using(1, |_| String::new()).map(|names| (t!(result_members), names)));

    let mut lines =
        fields.into_iter().map(|(text, value)| t!(explained, text, explanation = code(&value))).collect_vec();
    if row.growth_to_come > 0 {
        lines.push(small(t!(result_growth_to_come, count = row.growth_to_come)));
    }
    if row.has_other_shards {
        lines.push(small(t!(result_other_shards)));
    }
    let pages = View::from(SwordWorldView::Result(row.end, Some(row.character.id))).pages();
    Reply::new(t!(result_heading, name = bold(&row.character.name))).paged(lines, page, pages)
}

/// Typed text as code, in which only a backtick would mean anything.
fn code(text: &str) -> String {
    if text.is_empty() { "—".to_owned() } else { format!("`{}`", verbatim(&text.replace('`', "'"))) }
}
