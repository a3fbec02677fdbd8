//! Queries from files as editors save them: UTF-8, UTF-16 or UTF-32, with any line ends.

use std::ffi::OsStr;
use std::io::{self, BufRead};

use cgt_games::text::{Cursor, MAX_LENGTH};
use cgt_games::{Error, ErrorKind, Result};

/// The most code units in a line: room for the longest value that is ever printed.
const MAX_LINE: usize = 2 * MAX_LENGTH;
/// DOS programs end a file with it.
const END_OF_FILE: u32 = 0x1a;

pub fn argument(argument: &OsStr) -> Result<String> {
    checked(argument.to_string_lossy().into_owned())
}

/// Refuses a query in which decoding met damage. A comment may be in any encoding.
fn checked(line: String) -> Result<String> {
    if !line.contains(char::REPLACEMENT_CHARACTER) {
        return Ok(line);
    }
    let mut cursor = Cursor::new(&line);
    if cursor.eat("#") {
        return Ok(line);
    }
    cursor.take_while(|c| c != char::REPLACEMENT_CHARACTER);
    Err(cursor.error("this is not valid UTF-8 or UTF-16; save the queries as UTF-8"))
}

/// The lines of a stream. It never waits for input beyond the line that it returns.
pub struct Lines<R> {
    bytes: io::Bytes<R>,
    /// The bytes in a code unit.
    width: usize,
    is_big_endian: bool,
}

impl<R: BufRead> Lines<R> {
    /// Tells the encoding by the byte-order mark, or by the zero bytes of the first character.
    pub fn new(mut input: R) -> io::Result<Lines<R>> {
        let (width, is_big_endian) = match input.fill_buf()? {
            [0xff, 0xfe, 0, 0, ..] | [1..=0xff, 0, 0, 0, ..] => (4, false),
            [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=0xff, ..] => (4, true),
            [0xff] | [0xff, 0xfe, ..] | [1..=0xff, 0, _, 0, ..] => (2, false),
            [0xfe] | [0xfe, 0xff, ..] | [0, 1..=0xff, 0, _, ..] => (2, true),
            _ => (1, false),
        };
        Ok(Lines { bytes: input.bytes(), width, is_big_endian })
    }

    fn code_unit(&mut self) -> io::Result<Option<u32>> {
        let mut unit = 0;
        for index in 0..self.width {
            let Some(byte) = self.bytes.next().transpose()? else {
                return Ok((index > 0).then_some(char::REPLACEMENT_CHARACTER.into()));
            };
            let place = if self.is_big_endian { self.width - 1 - index } else { index };
            unit |= u32::from(byte) << (8 * place);
        }
        Ok(Some(unit))
    }

    fn line(&mut self) -> io::Result<Option<Result<String>>> {
        let (mut bytes, mut length) = (Vec::new(), 0);
        loop {
            match self.code_unit()? {
                None if length == 0 => return Ok(None),
                // CRLF gives a blank line too, which asks nothing.
                None | Some(0x0a | 0x0d | END_OF_FILE) => break,
                Some(unit) if length < MAX_LINE => bytes.extend(&unit.to_le_bytes()[..self.width]),
                Some(_) => {}
            }
            length += 1;
        }
        if length > MAX_LINE {
            let cause = format_args!("a line may have at most {MAX_LINE} characters");
            return Ok(Some(Err(Error::new(ErrorKind::TooLarge, cause))));
        }
        Ok(Some(checked(self.decode(bytes))))
    }

    fn decode(&self, little_endian: Vec<u8>) -> String {
        let units = little_endian.chunks(self.width);
        let units = units.map(|unit| unit.iter().rfold(0, |high, &b| high << 8 | u32::from(b)));
        match self.width {
            1 => String::from_utf8(little_endian)
                .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()),
            2 => String::from_utf16_lossy(&units.map(|unit| unit as u16).collect::<Vec<_>>()),
            _ => units.map(|u| char::from_u32(u).unwrap_or(char::REPLACEMENT_CHARACTER)).collect(),
        }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    /// The outer error ends the input. The inner one is about this line alone.
    type Item = io::Result<Result<String>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.line().transpose()
    }
}
