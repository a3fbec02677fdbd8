//! Sets of moves as text.

use std::fmt;
use std::str::FromStr;

use cgt_core::text::Cursor;
use cgt_core::{Error, Result};

use super::{MAX_MOVES, SubtractionSet};
use crate::text::{small_number, whole};

/// A list such as `{1..4, 9}`, in braces, in square brackets, or bare.
pub(super) fn read_moves(cursor: &mut Cursor) -> Result<SubtractionSet> {
    let close =
        [("{", "}"), ("[", "]")].into_iter().find(|pair| cursor.eat(pair.0)).map(|pair| pair.1);
    let mut moves = Vec::new();
    if close.is_some_and(|close| cursor.eat(close)) {
        return SubtractionSet::new(moves);
    }
    loop {
        cursor.skip_spaces();
        let (place, first) = (cursor.clone(), small_number(cursor)?);
        let last = if cursor.eat("..") { small_number(cursor)? } else { first };
        if first == 0 {
            return Err(place.error("a move must take at least 1 token, not 0"));
        }
        if last < first {
            return Err(place.error(format_args!("the range {first}..{last} runs backwards")));
        }
        // One move too many is enough for the refusal.
        moves.extend((first..=last).take(MAX_MOVES + 1 - moves.len()));
        if !cursor.eat(",") {
            break;
        }
    }
    close.map_or(Ok(()), |close| cursor.expect(close))?;
    SubtractionSet::new(moves)
}

/// Reads `{1..4, 9}`, `[1..4, 9]` or `1..4, 9`. A range includes both ends.
impl FromStr for SubtractionSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<SubtractionSet> {
        whole(text, read_moves)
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
