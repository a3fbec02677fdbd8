//! The compact notation of a sequence.

use std::fmt;
use std::str::FromStr;

use cgt_core::text::Cursor;
use cgt_core::{Error, Result};

use super::Sequence;
use crate::text::small_number;

/// A precision cuts each list at so many terms: `{:.3}` gives `[0, 1, 2, ... 97 more]`, which does
/// not read back.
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
        let (mut cursor, mut head) = (Cursor::new(text), Vec::new());
        if cursor.at_end() {
            return Ok(head.into_iter().collect());
        }
        while !cursor.eat("[") {
            head.push(small_number(&mut cursor)?);
            if cursor.at_end() {
                return Ok(head.into_iter().collect());
            }
            cursor.expect(",")?;
        }
        let cycle = read_list(&mut cursor, "", "]")?;
        let column = cursor.column();
        let increments = if cursor.eat("(") { read_list(&mut cursor, "+", ")")? } else { vec![0] };
        cursor.expect_end()?;
        Sequence::new(head, cycle, increments).map_err(|error| error.at_column(column))
    }
}

fn read_list(cursor: &mut Cursor, sign: &str, close: &str) -> Result<Vec<u64>> {
    let mut terms = Vec::new();
    while terms.is_empty() || cursor.eat(",") {
        cursor.eat(sign);
        terms.push(small_number(cursor)?);
    }
    cursor.expect(close).map(|()| terms)
}
