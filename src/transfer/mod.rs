//! Files: our own export, CSV rosters and ytsheet2 sheets. Bytes in, checked values out, and no I/O.

pub mod export;
pub mod roster;
#[cfg(test)]
mod tests;
mod unreadable;
mod ytsheet;

use std::borrow::Cow;
use std::collections::HashSet;
use std::io::Read;

use flate2::read::MultiGzDecoder;

use rules::names::key;

pub use self::unreadable::Unreadable;
use crate::record::{Campaign, Character};

type Result<T> = std::result::Result<T, Unreadable>;

const MIB: usize = 1 << 20;
/// The largest attachment, and the largest roster or sheet once unpacked.
pub const MAX_FILE: usize = 10 * MIB;
/// What a file holds.
#[derive(Debug)]
pub struct Reading {
    pub contents: Contents,
    /// What was left out or read in a particular way, as plain sentences.
    pub notes: Vec<String>,
}

#[derive(Debug)]
pub enum Contents {
    Characters(Box<Newcomers>),
}

/// Characters for a campaign that exists.
#[derive(Debug)]
pub struct Newcomers {
    /// The campaign that they were read for. Where none was given, one is made up to suit the file.
    pub campaign: Campaign,
    pub characters: Vec<Character>,
    /// The file is one person's sheet, which has no way to name its player.
    pub is_sheet: bool,
}

impl Contents {
    fn characters(campaign: Campaign, characters: Vec<Character>, is_sheet: bool) -> Self {
        Self::Characters(Box::new(Newcomers { campaign, characters, is_sheet }))
    }
}

/// Reads an attachment. `target` is the campaign that characters would join, if that is known.
pub fn read_attachment(bytes: &[u8], target: Option<&Campaign>) -> Result<Reading> {
    if bytes.len() > MAX_FILE { Err(Unreadable::TooLarge) } else { read(bytes, target, MAX_FILE) }
}

/// Tells the kinds of file apart by their content, whatever they are called.
pub fn read(bytes: &[u8], target: Option<&Campaign>, most_unpacked: usize) -> Result<Reading> {
    let bytes = unpack(bytes, most_unpacked)?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed || text.contains('\0') {
        return Err(Unreadable::NotText);
    }
    let reading = match text.trim_start().as_bytes() {
        [] => return Err(Unreadable::Empty),

        _ if text.len() > MAX_FILE => return Err(Unreadable::TooLarge),
        [b'{', ..] => ytsheet::read(&text, target)?,
        [b'<', b'!' | b'h' | b'H' | b'?', ..] => return Err(Unreadable::WebPage),
        _ => roster::read(&text, target)?,
    };
    Ok(reading)
}

fn unpack(bytes: &[u8], most: usize) -> Result<Cow<'_, [u8]>> {
    if !bytes.starts_with(&[0x1f, 0x8b]) {
        return Ok(Cow::Borrowed(bytes));
    }
    // Measured first, so that a small file that unpacks to too much costs no memory.
    let unpacker = || MultiGzDecoder::new(bytes).take((most as u64).saturating_add(1));
    let size = std::io::copy(&mut unpacker(), &mut std::io::sink()).map_err(|_| Unreadable::BadGzip)? as usize;
    if size > most {
        return Err(Unreadable::TooLarge);
    }
    let mut unpacked = Vec::with_capacity(size);
    unpacker().read_to_end(&mut unpacked).map_err(|_| Unreadable::BadGzip)?;
    Ok(Cow::Owned(unpacked))
}

/// The first character who has the name of an earlier one, where neither is retired.
fn first_namesake(characters: &[Character]) -> Option<usize> {
    let mut names = HashSet::new();
    characters.iter().position(|character| character.holds_name() && !names.insert(key(&character.name)))
}
