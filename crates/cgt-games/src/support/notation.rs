//! Parsing and printing helpers for positions.

use std::fmt;

use cgt_core::text::Cursor;
use cgt_core::{BigUint, Result};

/// A state of a cell, written as one letter.
pub(crate) trait Letter: Copy + PartialEq {
    const LETTERS: [(char, Self); 3];

    fn letter(self) -> char {
        Self::LETTERS.iter().find(|entry| entry.1 == self).map_or('?', |entry| entry.0)
    }

    /// Takes one letter, in either case.
    fn read(cursor: &mut Cursor) -> Result<Self> {
        let next = cursor.peek().map(|c| c.to_ascii_uppercase());
        let Some(&(_, state)) = Self::LETTERS.iter().find(|entry| Some(entry.0) == next) else {
            let [a, b, c] = Self::LETTERS.map(|entry| entry.0);
            return Err(cursor.expected(format_args!("`{a}`, `{b}` or `{c}`")));
        };
        cursor.take();
        Ok(state)
    }
}

/// Reads letters up to the end of the text or to `stop`. An error names the `item`, counted from 0.
pub(crate) fn read_row<L: Letter>(
    cursor: &mut Cursor,
    item: &str,
    stop: Option<char>,
) -> Result<Vec<L>> {
    let mut row = Vec::new();
    while !cursor.at_end() && cursor.peek() != stop {
        // Word processors turn three dots into an ellipsis.
        if let Some(&(_, blank)) = L::LETTERS.iter().find(|entry| entry.0 == '.')
            && cursor.eat_here("…")
        {
            row.extend([blank; 3]);
        } else {
            row.push(
                L::read(cursor)
                    .map_err(|error| error.at_place(format_args!("{item} {}", row.len())))?,
            );
        }
    }
    Ok(row)
}

pub(crate) fn row_text<L: Letter>(row: impl IntoIterator<Item = L>) -> String {
    row.into_iter().map(L::letter).collect()
}

/// Reads whole numbers as in `[1, 2, 3]`.
pub(crate) fn read_list(cursor: &mut Cursor) -> Result<Vec<BigUint>> {
    cursor.list(&["[]"], Cursor::whole_number)
}

pub(crate) fn joined(
    items: impl IntoIterator<Item = impl fmt::Display>,
    separator: &str,
) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Gives a type `Debug` and `serde` through its text, so that loading validates the data.
macro_rules! by_text {
    ($name:ident) => {
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}(\"{self}\")", stringify!($name))
            }
        }

        cgt_core::serde_as_text!($name);
    };
}
pub(crate) use by_text;
