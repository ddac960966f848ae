//! Files: our own export, rosters and character sheets. Bytes in, checked values out, and no I/O.

pub mod export;
pub mod games;
mod notes;
mod pairing;
mod plan;
mod problems;
mod questions;
pub mod roster;
pub mod rulebook;
#[cfg(test)]
mod tests;
mod unreadable;
mod update;

use std::borrow::Cow;
use std::io::Read;
use std::sync::LazyLock;

use flate2::read::MultiGzDecoder;
use itertools::Itertools;
use regex::Regex;
use serde::{Deserialize, Serialize};

use crate::record::{Campaign, Character, Described};

pub use self::notes::{Note, Remark};
pub use self::plan::{Importer, Plan, Present};
pub use self::problems::{Flaw, Problem, Problems};
pub use self::questions::{Answers, Choice, MAX_CHOICES, Pick, Question, Topic};
pub use self::unreadable::Unreadable;
pub use self::update::Update;

type Result<T> = std::result::Result<T, Unreadable>;

pub const MIB: usize = 1 << 20;
/// The largest attachment, and the largest CSV or sheet once it is out of its gzip.
pub const MAX_FILE: usize = 10 * MIB;

/// How each kind of file begins.
const ZIP: &[u8] = b"PK\x03\x04";
const GZIP: &[u8] = &[0x1f, 0x8b];
const OLD_WORKBOOK: &[u8] = &[0xd0, 0xcf, 0x11, 0xe0];

/// What a file says about some characters. Whether each is new is for a [`Plan`] to say.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FileContents {
    pub characters: Vec<Described>,
    pub notes: Vec<Note>,
    /// It is XPholder's, where only the player tells namesakes apart.
    pub names_repeat: bool,
    /// What is wrong with its rows. While anything is, nothing comes in.
    problems: Problems,
}

impl FileContents {
    pub fn of_export(characters: Vec<Character>, notes: Vec<export::Note>) -> Self {
        let characters = characters.into_iter().map(Described::Exported).collect();
        Self { characters, notes: notes.into_iter().map(Note::Export).collect(), ..Self::default() }
    }

    /// What it would do to a campaign that has no characters.
    pub fn alone(&self, campaign: &Campaign) -> std::result::Result<Plan, Problems> {
        Plan::of(self, campaign, Present::default(), Importer::Gm)
    }

    /// What must be answered before the file can be read.
    pub fn question(&self) -> Option<&Question> {
        self.problems.question.as_deref()
    }

    /// Whether it describes several characters. Rows that cannot be read count too.
    pub fn is_of_several(&self) -> bool {
        let mut rows = self.characters.iter().map(Described::row).chain(self.problems.listed.iter().map(|it| it.row));
        self.characters.len() > 1 || !rows.all_equal()
    }

    pub fn is_sheet(&self) -> bool {
        matches!(self.characters[..], [Described::Sheet(_)])
    }
}

/// Reads a roster or a sheet, told apart by their content, for the campaign that it also returns. With no `target`,
/// that is one made up to suit the file. `answers` settle what it would otherwise ask.
pub fn read(bytes: &[u8], target: Option<&Campaign>, answers: &Answers) -> Result<(Campaign, FileContents)> {
    let bytes = unpack(bytes)?;
    if bytes.starts_with(ZIP) {
        return roster::read_workbook(&bytes, target, answers);
    }
    if bytes.starts_with(OLD_WORKBOOK) {
        return Err(Unreadable::OldWorkbook);
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed || text.contains('\0') {
        return Err(Unreadable::NotText);
    }
    match text.trim_start().as_bytes() {
        [] => Err(Unreadable::Empty),
        [b'<', b'!' | b'h' | b'H' | b'?', ..] => Err(Unreadable::WebPage),
        _ if looks_like_json(text.trim_start()) => games::read_sheet_file(&text, target),
        _ => roster::read_csv(&text, target, answers),
    }
}

/// Whether [`read`] may take far more memory than the file does, as a workbook can.
pub fn is_packed(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(GZIP)
}

fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>> {
    let mut unpacked = Cow::Borrowed(bytes);
    if bytes.starts_with(GZIP) {
        let mut buffer = Vec::new();
        MultiGzDecoder::new(bytes).take(MAX_FILE as u64 + 1).read_to_end(&mut buffer).or(Err(Unreadable::BadGzip))?;
        unpacked = Cow::Owned(buffer);
    }
    if unpacked.len().max(bytes.len()) > MAX_FILE { Err(Unreadable::TooLarge) } else { Ok(unpacked) }
}

/// Whether it starts as JSON does, or has a JSON key near its start, as one that has lost its beginning would.
fn looks_like_json(text: &str) -> bool {
    static JSON: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"^(\{|\[\s*([\[\]{"]|$))|"[A-Za-z0-9_]+" ?: ?["0-9\[{]"#).expect("the pattern is valid")
    });
    JSON.is_match(&text[..text.floor_char_boundary(300)])
}
