//! What the pages of `/rules` are made of, in any game.

use itertools::Itertools;

use crate::record::{Rules, Settings};
use crate::text::{number, t};

/// A page of `/rules`: what it is typed and stored as, and what writes its lines.
pub type Topic = (&'static str, fn(&Settings) -> Vec<String>);

/// How much of a table without a top is shown.
const SHOWN_LEVELS: u32 = 20;

pub fn levels(settings: &Settings) -> Vec<String> {
    let levels = &settings.levels;
    let rows = (1..=levels.top().unwrap_or(SHOWN_LEVELS))
        .filter_map(|level| Some(vec![level.to_string(), number(levels.threshold(level)?)]));
    let mut lines = vec![t!(rules_total_xp, start = Rules::of_level_table(settings).starting_xp)];
    lines.extend(rows.chunks(25).into_iter().map(|rows| table(&t!(rules_total_xp_heads), rows)));
    if levels.top().is_none()
        && let Some(last) = levels.threshold(SHOWN_LEVELS)
        && let Some(next) = levels.threshold(SHOWN_LEVELS + 1)
    {
        lines.push(t!(rules_further_levels, xp = next - last));
    }
    lines
}

pub fn dice(_: &Settings) -> Vec<String> {
    vec![t!(rules_dice)]
}

/// A code block with the first column to the left and the others to the right. A phone shows some 30 characters. The
/// heads have `|` between them.
pub fn table(heads: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows = [heads.split('|').map(|head| head.trim().to_owned()).collect()].into_iter().chain(rows).collect_vec();
    let widths =
        (0..rows[0].len()).map(|column| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0)).collect_vec();
    let cell = |(column, text): (usize, &String)| {
        let padding = " ".repeat(widths[column] - width(text));
        if column == 0 { format!("{text}{padding}") } else { format!("{padding}{text}") }
    };
    format!("```\n{}\n```", rows.iter().map(|row| row.iter().enumerate().map(cell).join(" ")).join("\n"))
}

fn width(text: &str) -> usize {
    unicode_width::UnicodeWidthStr::width(text)
}
