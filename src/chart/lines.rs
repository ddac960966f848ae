//! The step lines, and the marks on them.

use std::cmp::Reverse;

use anyhow::Result;
use itertools::Itertools;

use super::canvas::{BACKGROUND, BRIGHT, Canvas, LINE_HEIGHT, MUTED, Pixel, Rect};
use super::legend::{BADGE, draw_badge};
use super::xp_axis::XpAxis;
use super::{COLOURS, GAP, Scale, Series, level_label};

/// The room right of the plot for the numbers at the lines' ends.
pub const END_WIDTH: i32 = BADGE + 2 * GAP;
/// Half the thickness of a line.
const REACH: i32 = 3;
const DOT: i32 = 10;

pub fn draw(canvas: &Canvas, series: &[Series], plot: Rect, time: &Scale, xp: &XpAxis) -> Result<()> {
    let lines = trace(series, plot, time, &xp.scale);
    for line in &lines {
        for segment in line.segments() {
            canvas.fill(segment, COLOURS[line.index])?;
        }
    }
    for line in &lines {
        canvas.dot(line.corners[0], DOT * 2 / 3, COLOURS[line.index])?;
        for &(at, _) in &line.rises {
            canvas.dot(at, DOT + 2, BACKGROUND)?;
            canvas.dot(at, DOT, COLOURS[line.index])?;
        }
    }
    draw_ends(canvas, &lines, plot)?;
    draw_levels(canvas, &lines, plot, xp)
}

/// A series in pixels.
struct Line {
    /// Its place in the chart, which gives its number and colour.
    index: usize,
    corners: Vec<Pixel>,
    /// Where the level rose, and to what, latest first.
    rises: Vec<(Pixel, u32)>,
}

impl Line {
    fn segments(&self) -> impl Iterator<Item = Rect> {
        self.corners.iter().tuple_windows().map(|(&from, &to)| Rect::between(from, to).grown(REACH))
    }

    fn end(&self) -> Pixel {
        self.corners[self.corners.len() - 1]
    }
}

/// The lines, from the one that ends highest to the one that ends lowest.
fn trace(all: &[Series], plot: Rect, time: &Scale, xp: &Scale) -> Vec<Line> {
    let ranked = all.iter().enumerate().sorted_by_key(|(_, series)| Reverse(series.points.last().map(|last| last.xp)));
    let lines = ranked.zip(0..).map(|((index, series), rank)| {
        // A party is often paid alike. Each line is moved a little, so that equal ones run side by side.
        let shift = 4 * rank - 2 * (all.len() as i32 - 1);
        let pixels = series.points.iter().map(|point| (time.pixel(point.at) + shift, xp.pixel(point.xp) + shift));
        let pixels = pixels.collect_vec();
        let next_xs = pixels.iter().skip(1).map(|&(x, _)| x).chain([plot.right]);
        let corners = pixels.iter().zip(next_xs).flat_map(|(&(x, y), next_x)| [(x, y), (next_x, y)]).collect();
        let steps = series.points.iter().tuple_windows().zip(pixels.iter().skip(1));
        let rises = steps.filter(|((old, new), _)| new.level > old.level).map(|((_, new), &at)| (at, new.level));
        Line { index, corners, rises: thinned(rises.collect()) }
    });
    lines.collect()
}

/// Drops each rise whose dot would crowd a later one and hide the line.
fn thinned(mut rises: Vec<(Pixel, u32)>) -> Vec<(Pixel, u32)> {
    rises.reverse();
    rises.dedup_by(|(earlier, _), (later, _)| Rect::around(*earlier, 2 * DOT).overlaps(Rect::around(*later, 2 * DOT)));
    rises
}

/// Numbers each line at its end, with a leader to where its badge found room.
fn draw_ends(canvas: &Canvas, lines: &[Line], plot: Rect) -> Result<()> {
    let wanted = lines.iter().map(|line| line.end().1).collect_vec();
    for (line, y) in lines.iter().zip(spread(&wanted, BADGE + 4, plot.bottom + GAP)) {
        let left = plot.right + END_WIDTH - BADGE;
        canvas.stroke(line.end(), (left, y), COLOURS[line.index])?;
        draw_badge(canvas, line.index, (left + BADGE / 2, y))?;
    }
    Ok(())
}

/// Moves rising positions until they are `apart`, and none is past `limit`.
fn spread(wanted: &[i32], apart: i32, limit: i32) -> Vec<i32> {
    let mut placed = wanted.to_vec();
    for index in 1..placed.len() {
        placed[index] = placed[index].max(placed[index - 1] + apart);
    }
    for (position, after) in placed.iter_mut().rev().zip(0..) {
        *position = (*position).min(limit - after * apart);
    }
    placed
}

/// Names the levels on the guides, and then at the rises, wherever a label covers nothing else.
fn draw_levels(canvas: &Canvas, lines: &[Line], plot: Rect, xp: &XpAxis) -> Result<()> {
    let dots = lines.iter().flat_map(|line| &line.rises).map(|&(at, _)| Rect::around(at, DOT));
    let mut taken = lines.iter().flat_map(Line::segments).chain(dots).collect_vec();
    let mut write = |label: &str, places: &[Rect], colour| {
        let is_inside =
            |place: &Rect| plot.left <= place.left && place.right <= plot.right && place.bottom <= plot.bottom;
        let is_free = |place: &Rect| !taken.iter().any(|&other| place.overlaps(other));
        let Some(&place) = places.iter().find(|place| is_inside(place) && is_free(place)) else { return Ok(()) };
        taken.push(place.grown(LINE_HEIGHT * 2 / 3));
        canvas.fill(place, BACKGROUND)?;
        canvas.text(label, place, colour)
    };

    let guides = xp.guides.iter().filter_map(|guide| Some((guide.level?, guide.y))).collect_vec();
    // Nobody rises to level 1, and its label would sit where the lines start.
    for &(level, y) in guides.iter().filter(|&&(level, _)| level > 1) {
        let label = level_label(level);
        let at_either_end = |y| [Rect::text(&label, plot.left, y), Rect::text_ending(&label, plot.right, y)];
        let places = [y - LINE_HEIGHT / 2 - 2, y].map(at_either_end);
        write(&label, places.as_flattened(), MUTED)?;
    }
    // The latest rises matter most, so they choose first.
    let rises = lines.iter().flat_map(|line| line.rises.iter().map(|&(at, level)| (at, level, line.index)));
    for ((x, y), level, index) in rises.sorted_by_key(|&((x, _), ..)| Reverse(x)) {
        if guides.iter().any(|&(shown, _)| shown == level) {
            continue;
        }
        let label = level_label(level);
        let above = y - DOT - LINE_HEIGHT / 2;
        let places = [
            Rect::text_ending(&label, x - DOT - 4, y - DOT),
            Rect::text_ending(&label, x, above),
            Rect::text(&label, x - DOT, above),
        ];
        write(&label, &places, if lines.len() == 1 { BRIGHT } else { COLOURS[index] })?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn badges_make_room_for_each_other() {
        assert_eq!(spread(&[0, 0, 50, 95, 100], 10, 100), [0, 10, 50, 90, 100]);
    }
}
