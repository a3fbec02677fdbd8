//! Queries from files as editors save them: UTF-8, UTF-16 or UTF-32, with any line ends.
//!
//! `encoding_rs_io` cannot do this: it has no UTF-32, and recognises UTF-16 only by a byte-order mark.

use std::ffi::OsStr;
use std::io::{self, BufRead};

use cgt_games::text::{Cursor, MAX_LENGTH};
use cgt_games::{Budget, Error, ErrorKind, Meter, Result};

/// The most code units in a line: enough for the longest value that is ever printed.
const MAX_LINE: usize = 2 * MAX_LENGTH;
/// DOS programs end a file with it.
const END_OF_FILE: u32 = 0x1a;

pub fn argument(argument: &OsStr) -> Result<String> {
    checked(argument.to_string_lossy().into_owned())
}

/// Refuses a query that could not be decoded. A comment may be in any encoding.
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

#[derive(Clone, Copy)]
struct Encoding {
    /// The bytes in a code unit.
    width: usize,
    is_big_endian: bool,
}

const UTF_8: Encoding = Encoding { width: 1, is_big_endian: false };
/// UTF-32 comes first, as its little-endian mark starts like that of UTF-16.
const WIDE: [Encoding; 4] = [
    Encoding { width: 4, is_big_endian: false },
    Encoding { width: 4, is_big_endian: true },
    Encoding { width: 2, is_big_endian: false },
    Encoding { width: 2, is_big_endian: true },
];

impl Encoding {
    fn unit(self, bytes: &[u8]) -> u32 {
        let append = |high: u32, byte: &u8| high << 8 | u32::from(*byte);
        if self.is_big_endian {
            bytes.iter().fold(0, append)
        } else {
            bytes.iter().rfold(0, append)
        }
    }

    /// Whether `start` has this encoding's byte-order mark, or reads mostly as ASCII.
    fn fits(self, start: &[u8]) -> bool {
        let units: Vec<u32> = start.chunks_exact(self.width).map(|unit| self.unit(unit)).collect();
        let ascii = units.iter().filter(|unit| (1..128).contains(*unit)).count();
        units.first() == Some(&0xfeff) || ascii > 1 && 2 * ascii > units.len()
    }
}

/// The lines of a stream. It never waits for input beyond the line that it returns.
pub struct Lines<R> {
    bytes: io::Bytes<R>,
    encoding: Encoding,
}

impl<R: BufRead> Lines<R> {
    pub fn new(mut input: R) -> io::Result<Lines<R>> {
        let start = input.fill_buf()?;
        let encoding = WIDE.into_iter().find(|wide| wide.fits(start)).unwrap_or(UTF_8);
        Ok(Lines { bytes: input.bytes(), encoding })
    }

    fn code_unit(&mut self) -> io::Result<Option<u32>> {
        let mut unit = [0; 4];
        for (index, slot) in unit.iter_mut().take(self.encoding.width).enumerate() {
            let Some(byte) = self.bytes.next().transpose()? else {
                return Ok((index > 0).then_some(char::REPLACEMENT_CHARACTER.into()));
            };
            *slot = byte;
        }
        Ok(Some(self.encoding.unit(&unit[..self.encoding.width])))
    }

    fn line(&mut self) -> io::Result<Option<Result<String>>> {
        let (width, mut bytes, mut length) = (self.encoding.width, Vec::new(), 0);
        // The rest of a line that does not fit in memory is skipped.
        let (meter, mut reserved) = (Meter::new(&Budget::new(), "lines"), Ok(()));
        loop {
            reserved = reserved.and_then(|()| meter.reserve_amortized(&mut bytes, width));
            match self.code_unit()? {
                None if length == 0 => return Ok(None),
                // CRLF gives a blank line too, which is skipped. Unicode has three more line ends.
                None | Some(0x0a | 0x0d | END_OF_FILE) => break,
                Some(0x85 | 0x2028 | 0x2029) if width > 1 => break,
                Some(unit) if length < MAX_LINE && reserved.is_ok() => {
                    bytes.extend(&unit.to_le_bytes()[..width])
                }
                Some(_) => {}
            }
            if let (1, [line @ .., 0xc2, 0x85] | [line @ .., 0xe2, 0x80, 0xa8 | 0xa9]) =
                (width, &bytes[..])
            {
                bytes.truncate(line.len());
                break;
            }
            length += 1;
        }
        if length > MAX_LINE {
            let cause = format!("a line may have at most {MAX_LINE} characters");
            return Ok(Some(Err(Error::new(ErrorKind::TooLarge, cause))));
        }
        Ok(Some(reserved.and_then(|()| checked(self.decode(bytes)))))
    }

    fn decode(&self, little_endian: Vec<u8>) -> String {
        let stored = Encoding { is_big_endian: false, ..self.encoding };
        let units = little_endian.chunks(stored.width).map(|unit| stored.unit(unit));
        match stored.width {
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
