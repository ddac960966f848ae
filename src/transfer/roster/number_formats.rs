//! An `.xlsx` workbook keeps a date as a number, and only the cell's style says that it is one.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, Writer};

/// Excel's own limits on the styles of cells, and on the text of a format.
const MAX_STYLES: usize = 65_490;
const MAX_FORMAT: usize = 255;

/// The part `styles.xml` with nothing left but its number formats, since calamine copies a font for each style that
/// uses it. None if it is damaged: no value but a date depends on it.
pub fn only_number_formats(styles: &[u8]) -> Option<Vec<u8>> {
    let mut reader = Reader::from_reader(styles);
    reader.config_mut().expand_empty_elements = true;
    let mut formats = Vec::new();
    let mut cell_styles = Vec::new();
    let mut list = String::new();
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) => match (tag.local_name().as_ref(), list.as_str()) {
                (name @ ("numFmts" | "cellXfs"), _) => list = name.to_owned(),
                ("numFmt", "numFmts") => formats.push(reduced("numFmt", &tag)),
                ("xf", "cellXfs") => cell_styles.push(reduced("xf", &tag)),
                _ => {}
            },
            Event::End(tag) if tag.local_name().as_ref() == list => list.clear(),
            Event::Eof => break,
            _ => {}
        }
        if formats.len().max(cell_styles.len()) > MAX_STYLES {
            return None;
        }
    }
    let mut writer = Writer::new(Vec::new());
    let mut write_list = |name: &str, tags: Vec<BytesStart>| {
        let each = |writer: &mut Writer<_>| tags.into_iter().try_for_each(|tag| writer.write_event(Event::Empty(tag)));
        writer.create_element(name).write_inner_content(each).map(drop).ok()
    };
    write_list("numFmts", formats)?;
    write_list("cellXfs", cell_styles)?;
    Some([b"<styleSheet>", &writer.into_inner()[..], b"</styleSheet>"].concat())
}

/// A tag with only what it says of a number format.
fn reduced(name: &'static str, tag: &BytesStart) -> BytesStart<'static> {
    let mut attributes = tag.attributes();
    let kept = attributes.with_checks(false).map_while(Result::ok).filter(|attribute| {
        matches!(attribute.key.as_ref(), "numFmtId" | "formatCode") && attribute.value.len() <= MAX_FORMAT
    });
    BytesStart::new(name).with_attributes(kept.take(2))
}
