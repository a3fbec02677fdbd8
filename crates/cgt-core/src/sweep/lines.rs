//! The lines of a file as editors save it: with a byte-order mark, any line ends, and blank lines.

use std::io::BufRead;

use super::file::io_error;
use crate::{Meter, Result};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// A power cut can leave zeros at the end of a file, and DOS programs end one with `1a`.
const PADDING: [u8; 2] = [0, 0x1a];

/// A line without its line end.
pub(super) struct Line {
    pub(super) bytes: Vec<u8>,
    /// Counted from 1.
    pub(super) number: u64,
    /// Where it starts and ends in the file.
    pub(super) start: u64,
    pub(super) end: u64,
    /// Whether a line end follows. Only the last line lacks one, and it may be empty.
    pub(super) is_ended: bool,
}

pub(super) struct Lines<R> {
    reader: R,
    position: u64,
    count: u64,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(reader: R) -> Lines<R> {
        Lines { reader, position: 0, count: 0 }
    }

    /// The next line that is not blank, or else the last. It gives up on one of over `most` bytes,
    /// which comes back cut short.
    pub(super) fn next(&mut self, most: usize, meter: &mut Meter) -> Result<Line> {
        loop {
            let line = self.next_line(most, meter)?;
            if !line.is_ended || !line.bytes.trim_ascii().is_empty() {
                return Ok(line);
            }
        }
    }

    fn next_line(&mut self, most: usize, meter: &mut Meter) -> Result<Line> {
        let (mut bytes, start) = (Vec::new(), self.position);
        let mut is_ended = false;
        while !is_ended && bytes.len() <= most {
            let buffer = self.reader.fill_buf().map_err(io_error)?;
            if buffer.is_empty() {
                bytes.truncate(
                    bytes.iter().rposition(|b| !PADDING.contains(b)).map_or(0, |i| i + 1),
                );
                break;
            }
            let length = buffer.iter().take_while(|byte| !b"\r\n".contains(byte)).count();
            meter.spend(1 + length as u64 / 256)?;
            meter.reserve_amortized(&mut bytes, length)?;
            bytes.extend_from_slice(&buffer[..length]);
            self.reader.consume(length);
            self.position += length as u64;
            // Not `||`: a line feed belongs to the carriage return before it.
            is_ended = self.eat(b'\r')? | self.eat(b'\n')?;
        }
        let end = start + bytes.len() as u64;
        if start == 0 && bytes.starts_with(BYTE_ORDER_MARK) {
            bytes.drain(..BYTE_ORDER_MARK.len());
        }
        self.count += 1;
        Ok(Line { start: end - bytes.len() as u64, bytes, number: self.count, end, is_ended })
    }

    fn eat(&mut self, byte: u8) -> Result<bool> {
        let is_next = self.reader.fill_buf().map_err(io_error)?.first() == Some(&byte);
        self.reader.consume(is_next.into());
        self.position += u64::from(is_next);
        Ok(is_next)
    }
}
