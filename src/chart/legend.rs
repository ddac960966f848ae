//! Which number is who.

use anyhow::Result;
use itertools::Itertools;

use super::canvas::{BACKGROUND, BRIGHT, Canvas, MUTED, Pixel, Rect};
use super::font::{can_draw, text_width};
use super::{COLOURS, GAP, MARGIN, Series, WIDTH, level_label};

/// The side of a numbered square.
pub const BADGE: i32 = 48;
const ROW_HEIGHT: i32 = BADGE + GAP;
const COLUMNS: usize = 2;

pub fn height(series: usize) -> i32 {
    series.div_ceil(COLUMNS) as i32 * ROW_HEIGHT - GAP
}

/// Draws each series' number, name and latest level.
pub fn draw(canvas: &Canvas, all: &[Series], top: i32) -> Result<()> {
    let column_width = (WIDTH - MARGIN) / all.len().min(COLUMNS) as i32;
    for (index, series) in all.iter().enumerate() {
        let left = MARGIN + (index % COLUMNS) as i32 * column_width;
        let y = top + (index / COLUMNS) as i32 * ROW_HEIGHT + BADGE / 2;
        draw_badge(canvas, index, (left + BADGE / 2, y))?;

        let level = series.points.last().map(|point| level_label(point.level)).unwrap_or_default();
        let mut x = left + BADGE + GAP;
        if let Some(name) = fitted(&series.name, column_width - MARGIN - BADGE - 3 * GAP - text_width(&level)) {
            let place = Rect::text(&name, x, y);
            canvas.text(&name, place, BRIGHT)?;
            x = place.right + 2 * GAP;
        }
        canvas.text(&level, Rect::text(&level, x, y), MUTED)?;
    }
    Ok(())
}

/// Draws a series' number on a square of its colour.
pub fn draw_badge(canvas: &Canvas, index: usize, centre: Pixel) -> Result<()> {
    let square = Rect::around(centre, BADGE / 2);
    canvas.fill(square, COLOURS[index])?;
    canvas.text(&(index + 1).to_string(), square, BACKGROUND)
}

/// The name, shortened to `width`. One that the fonts can draw only in part is left out whole, for the message to tell.
fn fitted(name: &str, width: i32) -> Option<String> {
    let name = name.split_whitespace().join(" ");
    if !can_draw(&name) {
        return None;
    }
    let shortened = name.char_indices().rev().map(|(end, _)| format!("{}…", name[..end].trim_end()));
    [name.clone()].into_iter().chain(shortened).find(|name| text_width(name) <= width)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_shown_only_if_all_of_it_can_be_drawn() {
        for name in ["Wolf", "Zoë d’Arcy", "Борис", "ウォルフ", "ｳｫﾙﾌ", "Wolf 狼"] {
            assert_eq!(fitted(name, 400).as_deref(), Some(name));
        }
        for name in ["늑대", "Wolf 🧙", "זאב", "ذئب"] {
            assert_eq!(fitted(name, 400), None, "{name}");
        }
    }

    #[test]
    fn a_long_name_is_shortened() {
        assert_eq!(fitted("Éowyn of Rohan", text_width("Éowyn…")).as_deref(), Some("Éowyn…"));
    }
}
