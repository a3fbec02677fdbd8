//! The compact notation of a sequence.

use std::fmt;
use std::str::FromStr;

use cgt_core::text::Cursor;
use cgt_core::{Error, Result};

use super::Sequence;

/// A precision truncates each list to that many terms: `{:.3}` gives `[0, 1, 2, ... 97 more]`, which
/// cannot be parsed.
impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(f, self.head(), "")?;
        if self.cycle().is_empty() {
            return Ok(());
        }
        f.write_str(if self.head().is_empty() { "[" } else { ", [" })?;
        write_list(f, self.cycle(), "")?;
        f.write_str("]")?;
        if self.common_increment() == Some(0) {
            return Ok(());
        }
        f.write_str("(")?;
        write_list(f, &self.increments, "+")?;
        f.write_str(")")
    }
}

fn write_list(f: &mut fmt::Formatter<'_>, terms: &[u64], sign: &str) -> fmt::Result {
    for (at, term) in terms.iter().enumerate() {
        f.write_str(if at == 0 { "" } else { ", " })?;
        if f.precision() == Some(at) {
            return write!(f, "... {} more", terms.len() - at);
        }
        write!(f, "{sign}{term}")?;
    }
    Ok(())
}

impl FromStr for Sequence {
    type Err = Error;

    fn from_str(text: &str) -> Result<Sequence> {
        let mut cursor = Cursor::new(text);
        if cursor.at_end() {
            return Ok(Sequence::from_iter([]));
        }
        // The cycle's bracket ends the head, as a last item `None`.
        let term = |c: &mut Cursor| (!c.clone().eat("[")).then(|| read_u64(c)).transpose();
        let head = cursor.list(&[""], term)?;
        let (has_cycle, head) = (head.last() == Some(&None), head.into_iter().flatten());
        if !has_cycle {
            return if cursor.at_end() { Ok(head.collect()) } else { Err(cursor.expected("`,`")) };
        }
        let cycle = cursor.list(&["[]"], read_u64)?;
        if cycle.is_empty() {
            return Err(cursor.error("a cycle needs at least one term"));
        }
        let increment = |cursor: &mut Cursor| {
            cursor.eat("+");
            read_u64(cursor)
        };
        let (column, has_increments) = (cursor.column(), cursor.clone().eat("("));
        let increments = if has_increments { cursor.list(&["()"], increment)? } else { vec![0] };
        cursor.expect_end()?;
        Sequence::new(head.collect(), cycle, increments).map_err(|error| error.at_column(column))
    }
}

/// A whole number below 2⁶⁴.
pub(crate) fn read_u64(cursor: &mut Cursor) -> Result<u64> {
    cursor.skip_spaces();
    let column = cursor.column();
    let too_large = |_| Error::too_large("the number must be below 2^64").at_column(column);
    cursor.whole_number()?.try_into().map_err(too_large)
}
