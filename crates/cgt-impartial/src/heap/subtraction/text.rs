//! Sets of moves as text.

use std::fmt;
use std::str::FromStr;

use cgt_core::text::Cursor;
use cgt_core::{Error, Result};

use super::SubtractionSet;
use crate::sequence::read_u64;

impl SubtractionSet {
    /// Reads a set from the middle of a text, as [`str::parse`] reads a whole one.
    ///
    /// # Errors
    /// There is no set, or as [`SubtractionSet::new`].
    pub fn read(cursor: &mut Cursor) -> Result<SubtractionSet> {
        let ranges = cursor.list(&["{}", "[]", ""], |cursor| {
            cursor.skip_spaces();
            let (place, first) = (cursor.clone(), read_u64(cursor)?);
            let last = if cursor.eat("..") { read_u64(cursor)? } else { first };
            if first == 0 {
                return Err(place.error("a move must take at least 1 token, not 0"));
            }
            if last < first {
                return Err(place.error(format_args!("the range {first}..{last} runs backwards")));
            }
            Ok(first..=last)
        })?;
        SubtractionSet::new(ranges.into_iter().flatten())
    }
}

/// Reads `{1..4, 9}`, `[1..4, 9]` or `1..4, 9`. A range includes both ends.
impl FromStr for SubtractionSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<SubtractionSet> {
        Cursor::read_all(text, SubtractionSet::read)
    }
}

/// `{1..4, 9}`.
impl fmt::Display for SubtractionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("{")?;
        for (at, run) in self.moves().chunk_by(|a, b| a + 1 == *b).enumerate() {
            f.write_str(if at == 0 { "" } else { ", " })?;
            match run {
                [first, second] => write!(f, "{first}, {second}")?,
                [first, .., last] => write!(f, "{first}..{last}")?,
                _ => write!(f, "{}", run[0])?,
            }
        }
        f.write_str("}")
    }
}

impl fmt::Debug for SubtractionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
