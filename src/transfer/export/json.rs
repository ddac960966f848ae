//! Walking a JSON document that is too large to hold.
//!
//! This reads the punctuation of the outer objects and lists, and leaves each value to serde_json, which parses it from
//! a window onto the input. serde_json's own reader is several times slower, and has no limit on a value's size.

use std::io::Read;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::Fault;
use super::fault::cause;

/// How much is read at a time, unless a value needs more.
const STEP: usize = 256 << 10;
/// The largest [`Small`] value. An undo of 10,000 entries, indented, is about half of this.
const LARGEST_SMALL: usize = 512 << 10;

pub struct Json<'a> {
    input: Box<dyn Read + 'a>,
    has_ended: bool,
    window: Vec<u8>,
    /// How much of the window is done with.
    at: usize,
    /// Where the window starts.
    start: Position,
    most_bytes: usize,
    largest_value: usize,
}

/// Each counts from zero.
#[derive(Clone, Copy, Default)]
struct Position {
    byte: usize,
    line: usize,
    column: usize,
}

/// A value that is measured before it is parsed. Serde buffers a tagged enum at up to 70 times its size, so without
/// this one absurd value could take all the memory.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Small<T>(pub T);

impl<'a> Json<'a> {
    pub fn new(input: Box<dyn Read + 'a>, most_bytes: usize, largest_value: usize) -> Self {
        let start = Position::default();
        Self { input, has_ended: false, window: Vec::new(), at: 0, start, most_bytes, largest_value }
    }

    /// Reads an object. `each` is given a key, and must read its value.
    pub fn object<E: From<Fault>>(&mut self, mut each: impl FnMut(&mut Self, &str) -> Result<(), E>) -> Result<(), E> {
        self.between(b'{', b'}', |json| {
            let key: String = json.value()?;
            json.expect(b':')?;
            each(json, &key)
        })
    }

    /// Reads a list. `each` must read one item.
    pub fn list<E: From<Fault>>(&mut self, each: impl FnMut(&mut Self) -> Result<(), E>) -> Result<(), E> {
        self.between(b'[', b']', each)
    }

    pub fn value<T: DeserializeOwned>(&mut self) -> Result<T, Fault> {
        self.peek()?;
        loop {
            let rest = &self.window[self.at..];
            let mut values = serde_json::Deserializer::from_slice(rest).into_iter();
            match values.next() {
                // A number that touches the window's end may go on after it.
                Some(Ok(value)) if values.byte_offset() < rest.len() || self.has_ended => {
                    self.at += values.byte_offset();
                    return Ok(value);
                }
                Some(Err(error)) if !error.is_eof() || self.has_ended => {
                    return Err(self.fault(error.line().saturating_sub(1), error.column(), cause(&error)));
                }
                None if self.has_ended => return Err(self.unexpected("EOF while parsing a value".to_owned())),
                _ if rest.len() >= self.largest_value => {
                    return Err(Fault::ItemTooLarge { line: self.here().line + 1 });
                }
                _ => self.read_on()?,
            }
        }
    }

    /// Checks that nothing follows.
    pub fn end(&mut self) -> Result<(), Fault> {
        self.peek()?.map_or(Ok(()), |_| Err(self.unexpected("trailing characters".to_owned())))
    }

    /// How many bytes are done with.
    pub fn progress(&self) -> usize {
        self.start.byte + self.at
    }

    fn between<E: From<Fault>>(
        &mut self,
        open: u8,
        close: u8,
        mut each: impl FnMut(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        self.expect(open)?;
        let mut has_more = self.peek()? != Some(close);
        while has_more {
            each(self)?;
            has_more = self.peek()? == Some(b',');
            self.at += usize::from(has_more);
        }
        Ok(self.expect(close)?)
    }

    fn expect(&mut self, sign: u8) -> Result<(), Fault> {
        if self.peek()? != Some(sign) {
            let or_comma = if matches!(sign, b']' | b'}') { "`,` or " } else { "" };
            return Err(self.unexpected(format!("expected {or_comma}`{}`", char::from(sign))));
        }
        self.at += 1;
        Ok(())
    }

    /// Skips white space, and gives what comes next.
    fn peek(&mut self) -> Result<Option<u8>, Fault> {
        loop {
            self.at = self.window.len() - self.window[self.at..].trim_ascii_start().len();
            if self.at < self.window.len() || self.has_ended {
                return Ok(self.window.get(self.at).copied());
            }
            self.read_on()?;
        }
    }

    /// Drops what is done with, and at least doubles the rest, so that a long value is parsed only a few times over.
    fn read_on(&mut self) -> Result<(), Fault> {
        self.start = self.here();
        self.window.drain(..std::mem::take(&mut self.at));
        let wanted = self.window.len().min(self.largest_value.saturating_sub(self.window.len())).max(STEP);
        self.window.reserve_exact(wanted);
        self.has_ended = self.input.by_ref().take(wanted as u64).read_to_end(&mut self.window)? < wanted;
        if self.start.byte + self.window.len() > self.most_bytes { Err(Fault::TooLarge) } else { Ok(()) }
    }

    fn here(&self) -> Position {
        let done = &self.window[..self.at];
        let Position { byte, line, column } = self.start;
        let lines = done.iter().filter(|&&it| it == b'\n').count();
        let line_start = (lines > 0).then(|| done.iter().rev().position(|&it| it == b'\n')).flatten();
        Position { byte: byte + self.at, line: line + lines, column: line_start.unwrap_or(column + self.at) }
    }

    fn unexpected(&self, cause: String) -> Fault {
        self.fault(0, 1, cause)
    }

    /// A fault so many lines on from here, in a column that counts from here if that is none.
    fn fault(&self, lines: usize, column: usize, cause: String) -> Fault {
        if str::from_utf8(&self.window[self.at..]).is_err_and(|error| error.error_len().is_some()) {
            return Fault::NotText;
        }
        let here = self.here();
        Fault::Json { line: here.line + lines + 1, column: column + if lines == 0 { here.column } else { 0 }, cause }
    }
}

/// The text of the next value, if it is [`Small`], as `parse` reads it.
pub fn small<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    parse: impl FnOnce(&str) -> serde_json::Result<T>,
) -> Result<T, D::Error> {
    let json = <&RawValue>::deserialize(deserializer)?.get();
    if json.len() > LARGEST_SMALL {
        return Err(D::Error::custom("the value that ends here is far too large"));
    }
    // The position within the value would mislead. Serde adds that of its end.
    parse(json).map_err(|error| D::Error::custom(cause(&error)))
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Small<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        small(deserializer, |json| serde_json::from_str(json).map(Self))
    }
}
