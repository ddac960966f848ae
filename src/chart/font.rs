//! The shapes of text, from two fonts that are built in: DejaVu Sans, and Motoya L Cedar for Japanese.
//!
//! They are read where they lie in the program, so only the pages of the glyphs in use ever take memory.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, PxScaleFont, ScaleFont, point};

/// The size of all text, in pixels: about 12 points on a phone.
const EM: f32 = 36.0;

type Face = PxScaleFont<FontRef<'static>>;

static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
    [dejavu::sans::regular(), include_bytes!("../../assets/MTLc3m.ttf")].map(|bytes| {
        let font = FontRef::try_from_slice(bytes).expect("the font is whole");
        let height = EM * font.height_unscaled() / font.units_per_em().expect("the font has a size");
        font.into_scaled(height)
    })
});

pub fn text_width(text: &str) -> i32 {
    text.chars().filter_map(|c| face_of(c).map(|face| face.h_advance(face.glyph_id(c)))).sum::<f32>() as i32
}

/// Whether the text would come out as it is meant to be read.
pub fn can_draw(text: &str) -> bool {
    // A font has these, but nothing here stacks accents, joins letters or writes from right to left.
    let needs_shaping = |c| {
        matches!(c, '\u{300}'..='\u{36f}' | '\u{590}'..='\u{fff}')
            || matches!(c, '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}')
    };
    text.chars().all(|c| !needs_shaping(c) && face_of(c).is_some())
}

/// Each pixel that the text touches, from the start of its baseline, and how much of it is covered.
pub fn ink(text: &str) -> Vec<((i32, i32), f32)> {
    let mut ink = Vec::new();
    let mut pen = 0.0;
    for (c, face) in text.chars().filter_map(|c| Some((c, face_of(c)?))) {
        let id = face.glyph_id(c);
        if let Some(outline) = face.outline_glyph(id.with_scale_and_position(face.scale, point(pen, 0.0))) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| ink.push(((corner.x as i32 + x as i32, corner.y as i32 + y as i32), cover)));
        }
        pen += face.h_advance(id);
    }
    ink
}

/// The first font that has the character. Glyph 0 is the box for a missing one.
fn face_of(c: char) -> Option<&'static Face> {
    FACES.iter().find(|face| face.glyph_id(c).0 != 0)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::language::Language;

    #[test]
    fn kana_and_kanji_each_have_a_shape_of_their_own() {
        let shapes = "ウォルフうｳ狼髙﨑凜・ー".chars().map(|c| ink(&c.to_string())).collect_vec();
        assert!(shapes.iter().all(|shape| shape.iter().any(|&(_, cover)| cover > 0.9)));
        assert!(shapes.iter().tuple_combinations().all(|(one, other)| one != other));
    }

    #[test]
    fn the_words_of_the_picture_can_be_drawn_in_every_language() {
        for language in Language::all() {
            let (_, after) = language.source().split_once("## The picture of /chart").unwrap();
            let (messages, _) = after.split_once("\n## ").unwrap();
            assert!(messages.lines().all(can_draw), "{}", language.tag());
        }
    }
}
