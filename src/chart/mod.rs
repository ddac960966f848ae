//! The picture for `/chart`: XP over time, with the levels marked.
//!
//! A phone shows it about 350 points wide, a third of its size, so the text is large and whatever would crowd it is
//! left out. It brings its own fonts and background, and looks the same on any host and in either theme.

mod canvas;
mod font;
mod legend;
mod lines;
mod time_axis;
mod xp_axis;

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use canvas::{Canvas, GRID, LINE_HEIGHT, MUTED, Rect};
use font::text_width;
use itertools::Itertools;
use plotters::style::RGBColor;
use time_axis::TimeAxis;
use xp_axis::XpAxis;

/// The most characters in one picture.
pub const MAX_SERIES: usize = 8;

/// An emoji in the colour of each line, to put beside the names in a message.
pub const SWATCHES: [&str; MAX_SERIES] = ["🟦", "🟧", "🟩", "⬜", "🟪", "🟨", "🟥", "🟫"];

/// The colour of each line, after Okabe and Ito's palette for colour-blind readers, moved towards the emoji. Every line
/// is numbered as well.
const COLOURS: [RGBColor; MAX_SERIES] = [
    RGBColor(0x56, 0xb4, 0xe9),
    RGBColor(0xf0, 0x9a, 0x00),
    RGBColor(0x2c, 0xb8, 0x8a),
    RGBColor(0xff, 0xff, 0xff),
    RGBColor(0xa0, 0x62, 0xe0),
    RGBColor(0xf5, 0xea, 0x55),
    RGBColor(0xf0, 0x48, 0x28),
    RGBColor(0x9a, 0x70, 0x58),
];

const WIDTH: i32 = 1050;
const MARGIN: i32 = 30;
/// The room between a label and what it labels.
const GAP: i32 = 14;
const PLOT_TOP: i32 = 130;
const PLOT_BOTTOM: i32 = 650;
const LEGEND_TOP: i32 = PLOT_BOTTOM + 116;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    /// The lines, from 1 to [`MAX_SERIES`], numbered in the picture from 1.
    pub series: Vec<Series>,
    /// Each level and the total at which it begins, rising, where levels follow the total. Those that fit are drawn.
    pub thresholds: Vec<(u32, i64)>,
}

/// One character's progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub name: String,
    /// Their progress, oldest first. There is at least one point.
    pub points: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// The moment, in Unix seconds.
    pub at: i64,
    pub xp: i64,
    pub level: u32,
}

/// Draws the chart as a PNG, in the language being spoken. This is work for the processor, to be kept off the async threads.
pub fn draw(chart: &Chart) -> Result<Vec<u8>> {
    ensure!((1..=MAX_SERIES).contains(&chart.series.len()), "a chart holds 1 to {MAX_SERIES} series");
    ensure!(chart.series.iter().all(|series| !series.points.is_empty()), "a series needs a point");

    canvas::paint(WIDTH, LEGEND_TOP + legend::height(chart.series.len()) + MARGIN, |canvas| {
        let xp = XpAxis::new(extent(chart, |point| point.xp), &chart.thresholds, PLOT_BOTTOM, PLOT_TOP);
        let left = MARGIN + xp.guides.iter().map(|guide| text_width(&guide.label)).max().unwrap_or(0) + GAP;
        let plot = Rect { left, top: PLOT_TOP, right: WIDTH - MARGIN - lines::END_WIDTH, bottom: PLOT_BOTTOM };
        let time = TimeAxis::new(extent(chart, |point| point.at), plot.left + 2 * GAP, plot.right - 2 * GAP)?;

        draw_axes(canvas, plot, &time, &xp)?;
        lines::draw(canvas, &chart.series, plot, &time.scale, &xp)?;
        legend::draw(canvas, &chart.series, LEGEND_TOP)
    })
}

fn draw_axes(canvas: &Canvas, plot: Rect, time: &TimeAxis, xp: &XpAxis) -> Result<()> {
    let heading = MARGIN + LINE_HEIGHT / 2;
    canvas.text(&xp.caption, Rect::text(&xp.caption, MARGIN, heading), MUTED)?;
    canvas.text(&time.caption, Rect::text_ending(&time.caption, WIDTH - MARGIN, heading), MUTED)?;

    for guide in &xp.guides {
        canvas.fill(Rect::between((plot.left, guide.y), (plot.right, guide.y)).grown(1), GRID)?;
        canvas.text(&guide.label, Rect::text_ending(&guide.label, plot.left - GAP, guide.y), MUTED)?;
    }

    let foot = plot.bottom + 2 * GAP;
    let mut free_from = 0;
    for (x, label) in &time.ticks {
        let place = Rect::text(label, x - text_width(label) / 2, foot + GAP + LINE_HEIGHT / 2);
        if place.left >= free_from {
            canvas.fill(Rect::between((*x, plot.top), (*x, foot)).grown(1), GRID)?;
            canvas.text(label, place, MUTED)?;
            free_from = place.right + GAP;
        }
    }
    Ok(())
}

/// The range from the least to the greatest of some value of the points.
fn extent(chart: &Chart, value: fn(&Point) -> i64) -> RangeInclusive<i64> {
    let values = chart.series.iter().flat_map(|series| &series.points).map(value);
    let (low, high) = values.minmax().into_option().unwrap_or_default();
    low..=high
}

/// What a level is called in the picture. Level 0 stands for none, and has no name.
fn level_label(level: u32) -> String {
    if level == 0 { String::new() } else { format!("Lv {level}") }
}

/// Spreads a range of values evenly from one pixel to another.
struct Scale {
    values: RangeInclusive<i64>,
    from: i32,
    to: i32,
}

impl Scale {
    /// The pixel for a value. One outside the range is put at its edge, and a range of one value in the middle.
    fn pixel(&self, value: i64) -> i32 {
        let low = *self.values.start();
        let high = *self.values.end();
        let part =
            if low == high { 0.5 } else { value.clamp(low, high).abs_diff(low) as f64 / high.abs_diff(low) as f64 };
        self.from + (part * f64::from(self.to - self.from)).round() as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chart(count: usize, points: &[(i64, i64)]) -> Chart {
        let points = points.iter().zip(1..).map(|(&(at, xp), level)| Point { at, xp, level }).collect();
        Chart { series: vec![Series { name: "Wolf".into(), points }; count], thresholds: vec![(1, 0), (2, 300)] }
    }

    #[test]
    fn every_line_shows_even_where_all_are_equal() {
        let png = draw(&chart(MAX_SERIES, &[(0, 100), (86_400, 100)])).unwrap();
        let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        let rows = pixels.chunks(3 * WIDTH as usize).take(PLOT_BOTTOM as usize);
        let column = rows.map(|row| &row[3 * (WIDTH as usize / 2)..][..3]).collect_vec();
        for RGBColor(red, green, blue) in COLOURS {
            assert!(column.contains(&&[red, green, blue][..]));
        }
    }

    #[test]
    fn any_numbers_can_be_drawn() {
        for points in [&[(0, 0)][..], &[(i64::MAX, i64::MAX)], &[(i64::MIN, i64::MIN), (i64::MAX, i64::MAX)]] {
            assert!(draw(&chart(1, points)).unwrap().starts_with(b"\x89PNG"));
        }
    }

    #[test]
    fn a_chart_needs_one_to_eight_series_with_points() {
        for chart in [chart(0, &[(0, 0)]), chart(MAX_SERIES + 1, &[(0, 0)]), chart(1, &[])] {
            assert!(draw(&chart).is_err());
        }
    }
}
