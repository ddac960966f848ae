//! Small workbooks, written by hand, for the tests and the benchmark.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// A CSV as an `.xlsx` workbook with one sheet.
pub fn xlsx(csv: &str) -> Vec<u8> {
    xlsx_of(&[&xlsx_rows(csv)], &[])
}

/// Likewise as `.ods`.
pub fn ods(csv: &str) -> Vec<u8> {
    ods_of(&ods_rows(csv))
}

pub fn xlsx_rows(csv: &str) -> String {
    let cell = |text: &str| match text.parse::<f64>() {
        _ if text.is_empty() => "<c/>".to_owned(),
        Ok(number) if number < 1e15 => format!("<c><v>{text}</v></c>"),
        _ => format!(r#"<c t="inlineStr"><is><t>{}</t></is></c>"#, html_escape::encode_text(text)),
    };
    rows(csv, "row", cell)
}

pub fn ods_rows(csv: &str) -> String {
    let cell = |text: &str| match text.parse::<f64>() {
        _ if text.is_empty() => "<table:table-cell/>".to_owned(),
        Ok(number) if number < 1e15 => {
            format!(r#"<table:table-cell office:value-type="float" office:value="{text}"/>"#)
        }
        _ => {
            let text = html_escape::encode_text(text);
            format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#)
        }
    };
    rows(csv, "table:table-row", cell)
}

/// From the XML of each sheet's rows, and any `more` parts by name. The sheets are called `Tab 0`, `Tab 1` and so on.
pub fn xlsx_of(sheets: &[&str], more: &[(&str, &str)]) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let each = |xml: &dyn Fn(usize) -> String| (0..sheets.len()).map(xml).collect::<String>();
    let link =
        |id, kind, target: &str| format!(r#"<Relationship Id="r{id}" Type="{TYPES}/{kind}" Target="{target}"/>"#);
    let links = |links: String| format!("<Relationships>{links}</Relationships>");
    let listed = each(&|n| format!(r#"<sheet name="Tab {n}" sheetId="{n}" r:id="r{n}"/>"#));
    let mut parts = vec![
        ("_rels/.rels".to_owned(), links(link(0, "officeDocument", "xl/workbook.xml"))),
        ("xl/workbook.xml".to_owned(), format!(r#"<workbook xmlns:r="{TYPES}"><sheets>{listed}</sheets></workbook>"#)),
        (
            "xl/_rels/workbook.xml.rels".to_owned(),
            links(each(&|n| link(n, "worksheet", &format!("worksheets/{n}.xml")))),
        ),
    ];
    for (n, rows) in sheets.iter().enumerate() {
        parts.push((format!("xl/worksheets/{n}.xml"), format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")));
    }
    zip(parts.iter().map(|(name, xml)| (name.as_str(), xml.as_str())).chain(more.iter().copied()))
}

/// From the XML of its rows.
pub fn ods_of(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><table:table table:name="Tab">{rows}</table:table></office:document-content>"#
    );
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    zip([("mimetype", kind), ("META-INF/manifest.xml", "<manifest:manifest/>"), ("content.xml", &content)])
}

fn rows(csv: &str, tag: &str, cell: impl Fn(&str) -> String) -> String {
    let records =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(csv.as_bytes()).into_records();
    records.map(|record| format!("<{tag}>{}</{tag}>", record.unwrap().iter().map(&cell).collect::<String>())).collect()
}

pub fn zip<'a>(parts: impl IntoIterator<Item = (&'a str, &'a str)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
