//! The bytes of an export: gzipped or not, and within limits.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::Compression;
use flate2::bufread::MultiGzDecoder;
use flate2::write::GzEncoder;

use super::Fault;
use super::json::Json;

/// The largest export that `/import` takes, once unpacked.
pub const MAX_UNPACKED: usize = 100 << 20;
/// The largest entry or session in it. A payout to 2,000 characters, indented, is about a sixth of this.
const MAX_ITEM: usize = 16 << 20;
const GZIP: &[u8] = &[0x1f, 0x8b];

/// An export that can be read from its start, again and again.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Attachment(&'a [u8]),
    /// The host's own file, which may be of any size.
    File(&'a Path),
}

/// Collects an attachment, and gzips it from the moment that it would be too large without.
pub struct Packer {
    plain: Vec<u8>,
    packed: Option<GzEncoder<Vec<u8>>>,
    written: usize,
    most: usize,
}

impl<'a> Source<'a> {
    pub(super) fn open(self) -> Result<Json<'a>, Fault> {
        Ok(match self {
            Self::Attachment(bytes) => Json::new(text(bytes)?, MAX_UNPACKED, MAX_ITEM),
            Self::File(path) => Json::new(text(BufReader::new(File::open(path)?))?, usize::MAX, usize::MAX),
        })
    }
}

/// UTF-8, or what a byte order mark says.
fn text<'a>(mut bytes: impl BufRead + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let unpacked: Box<dyn Read> =
        if bytes.fill_buf()?.starts_with(GZIP) { Box::new(MultiGzDecoder::new(bytes)) } else { Box::new(bytes) };
    Ok(Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(unpacked)))
}

/// Every long number in an export that has passed its checks: its Discord ids, wherever they stand. None if there are
/// more than `most`.
pub fn discord_ids(bytes: &[u8], most: usize) -> io::Result<Option<BTreeSet<u64>>> {
    /// Discord's first id is above this.
    const LEAST: u64 = 1 << 50;
    let mut ids = BTreeSet::new();
    let mut number = 0_u64;
    for byte in BufReader::new(text(bytes)?).bytes() {
        match byte? {
            digit @ b'0'..=b'9' => number = number.saturating_mul(10).saturating_add((digit - b'0').into()),
            _ if number < LEAST => number = 0,
            _ if ids.insert(std::mem::take(&mut number)) && ids.len() > most => return Ok(None),
            _ => {}
        }
    }
    Ok(Some(ids))
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

pub fn gzipped<W: Write>(out: W) -> GzEncoder<W> {
    GzEncoder::new(out, Compression::new(3))
}

/// The bytes gzipped, unless they are already.
pub fn packed(bytes: Vec<u8>) -> io::Result<Vec<u8>> {
    if bytes.starts_with(GZIP) {
        return Ok(bytes);
    }
    let mut packed = gzipped(Vec::new());
    packed.write_all(&bytes)?;
    packed.finish()
}

impl Packer {
    /// Writing fails with [`ErrorKind::FileTooLarge`] as soon as the result is sure to pass `most` bytes, or to be
    /// more than `/import` would unpack.
    pub fn new(most: usize) -> Self {
        Self { plain: Vec::new(), packed: None, written: 0, most }
    }

    /// The bytes, and whether they are gzipped.
    pub fn finish(self) -> io::Result<(Vec<u8>, bool)> {
        let Some(packed) = self.packed else { return Ok((self.plain, false)) };
        let bytes = packed.finish()?;
        if bytes.len() > self.most { Err(ErrorKind::FileTooLarge.into()) } else { Ok((bytes, true)) }
    }
}

impl Write for Packer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.written += bytes.len();
        if self.written <= self.most {
            return self.plain.write(bytes);
        }
        let packed = self.packed.get_or_insert_with(|| gzipped(Vec::new()));
        packed.write_all(&std::mem::take(&mut self.plain))?;
        packed.write_all(bytes)?;
        let fits = self.written <= MAX_UNPACKED && packed.get_ref().len() <= self.most;
        if fits { Ok(bytes.len()) } else { Err(ErrorKind::FileTooLarge.into()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
