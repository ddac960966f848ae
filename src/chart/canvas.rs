//! Boxes, dots and text on a bitmap.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::{BitMapBackend, Circle, DrawingArea, IntoDrawingArea, PathElement, Rectangle};
use plotters::style::{Color, RGBColor};

use super::font::{ink, text_width};

pub const BACKGROUND: RGBColor = RGBColor(0x1e, 0x1f, 0x24);
pub const GRID: RGBColor = RGBColor(0x3c, 0x3e, 0x46);
pub const MUTED: RGBColor = RGBColor(0xb8, 0xbc, 0xc4);
pub const BRIGHT: RGBColor = RGBColor(0xf2, 0xf3, 0xf5);

/// The room that a line of text takes.
pub const LINE_HEIGHT: i32 = 42;

/// Has `painter` fill a blank picture, and returns that as a PNG.
pub fn paint(width: i32, height: i32, painter: impl FnOnce(&Canvas) -> Result<()>) -> Result<Vec<u8>> {
    let size = (u32::try_from(width)?, u32::try_from(height)?);
    let mut pixels = vec![0; 3 * (size.0 * size.1) as usize];
    let canvas = Canvas(BitMapBackend::with_buffer(&mut pixels, size).into_drawing_area());
    canvas.0.fill(&BACKGROUND)?;
    painter(&canvas)?;
    drop(canvas);

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.0, size.1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}

/// A position, in pixels from the top left.
pub type Pixel = (i32, i32);

pub struct Canvas<'a>(DrawingArea<BitMapBackend<'a>, Shift>);

impl Canvas<'_> {
    pub fn fill(&self, rect: Rect, colour: RGBColor) -> Result<()> {
        Ok(self.0.draw(&Rectangle::new([(rect.left, rect.top), (rect.right, rect.bottom)], colour.filled()))?)
    }

    pub fn stroke(&self, from: Pixel, to: Pixel, colour: RGBColor) -> Result<()> {
        Ok(self.0.draw(&PathElement::new([from, to], colour.stroke_width(3)))?)
    }

    pub fn dot(&self, centre: Pixel, radius: i32, colour: RGBColor) -> Result<()> {
        Ok(self.0.draw(&Circle::new(centre, radius, colour.filled()))?)
    }

    /// Writes a line of text in the middle of `place`.
    pub fn text(&self, text: &str, place: Rect, colour: RGBColor) -> Result<()> {
        // Digits are about 0.62 of a line tall.
        let baseline = (place.top + place.bottom) / 2 + LINE_HEIGHT * 31 / 100;
        let left = (place.left + place.right - text_width(text)) / 2;
        for ((x, y), cover) in ink(text) {
            self.0.draw_pixel((left + x, baseline + y), &colour.mix(cover.into()))?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub fn between(a: Pixel, b: Pixel) -> Self {
        Self { left: a.0.min(b.0), top: a.1.min(b.1), right: a.0.max(b.0), bottom: a.1.max(b.1) }
    }

    pub fn around(centre: Pixel, reach: i32) -> Self {
        Self::between(centre, centre).grown(reach)
    }

    /// The room for a line of text that starts at `left`, with its middle at `y`.
    pub fn text(text: &str, left: i32, y: i32) -> Self {
        Self::between((left, y - LINE_HEIGHT / 2), (left + text_width(text), y + LINE_HEIGHT / 2))
    }

    /// The room for a line of text that ends at `right`.
    pub fn text_ending(text: &str, right: i32, y: i32) -> Self {
        Self::text(text, right - text_width(text), y)
    }

    pub fn grown(self, by: i32) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }
}
