//! Parsing and printing helpers for positions.

use std::fmt;

use cgt_core::text::Cursor;
use cgt_core::{BigUint, Error, Result};
use smallvec::SmallVec;

/// A power such as `T⁹⁹` may make a row this long at most.
pub(crate) const MAX_EXPANDED: usize = 10_000_000;

/// What books print for an empty cell and for a blocked one.
const CELL_ALIASES: [(char, char); 6] =
    [('_', '.'), ('□', '.'), ('◻', '.'), ('☐', '.'), ('·', '.'), ('■', '#')];

/// Takes one cell of a board or a row, with its power if it has one: `x³`, `x^3` and `x^{3}` give
/// `('x', 3)`. A power that overflows gives `usize::MAX`.
pub(crate) fn read_run(
    cursor: &mut Cursor,
    alphabet: &[char],
    aliases: &[(char, char)],
) -> Option<(char, usize)> {
    // Word processors turn three dots into an ellipsis.
    if alphabet.contains(&'.') && cursor.eat_here("…") {
        return Some(('.', 3));
    }
    let letter = read_letter(cursor, alphabet, aliases)?;
    let after_caret = |ahead: &mut Cursor| {
        // In a user's alphabet, a caret or a digit may be a piece.
        let is_free = || !alphabet.iter().any(|&c| c == '^' || c.is_ascii_digit());
        let is_braced = (ahead.eat_here("^") && is_free()).then(|| ahead.eat_here("{"))?;
        read_power(ahead, "0123456789").filter(|_| !is_braced || ahead.eat_here("}"))
    };
    let power = read_power(cursor, "⁰¹²³⁴⁵⁶⁷⁸⁹").or_else(|| cursor.attempt(after_caret));
    Some((letter, power.unwrap_or(1)))
}

/// Takes a number in these ten `digits`, if one is next.
fn read_power(cursor: &mut Cursor, digits: &str) -> Option<usize> {
    let digit = |c| digits.chars().position(|digit| digit == c);
    let digits = std::iter::from_fn(|| cursor.attempt(|ahead| digit(ahead.take()?)));
    digits.reduce(|power, digit| power.saturating_mul(10).saturating_add(digit))
}

/// Appends the `count` items of a run that was read at `column`, unless the row would be too long.
pub(crate) fn push_run<T: Clone>(
    row: &mut Vec<T>,
    item: T,
    count: usize,
    column: usize,
) -> Result<()> {
    if count > 3 && count > MAX_EXPANDED.saturating_sub(row.len()) {
        let cause = format!("powers may make a row at most {MAX_EXPANDED} long");
        return Err(Error::too_large(cause).at_column(column));
    }
    row.extend(std::iter::repeat_n(item, count));
    Ok(())
}

/// Takes one letter of the alphabet. Unless the alphabet has them too, it may be written in the other
/// case, as an alias (in either case), or as one of [`CELL_ALIASES`].
fn read_letter(cursor: &mut Cursor, alphabet: &[char], aliases: &[(char, char)]) -> Option<char> {
    cursor.attempt(|ahead| {
        let found = ahead.take()?;
        let aliases = aliases.iter().chain(&CELL_ALIASES);
        let meant =
            aliases.filter(|alias| alias.0.eq_ignore_ascii_case(&found)).map(|alias| alias.1);
        let spellings = [found, found.to_ascii_lowercase(), found.to_ascii_uppercase()];
        spellings.into_iter().chain(meant).find(|letter| alphabet.contains(letter))
    })
}

/// The letters as a list in words.
pub(crate) fn one_of(alphabet: &[char]) -> String {
    let letters: Vec<String> = alphabet.iter().map(|letter| format!("`{letter}`")).collect();
    match letters.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} or {last}", rest.join(", ")),
        _ => letters.concat(),
    }
}

/// A state of a cell, written as one letter.
pub(crate) trait Letter: Copy + PartialEq + 'static {
    const LETTERS: &[(char, Self)];
    /// Other letters that are read, each with the one that it stands for.
    const ALIASES: &[(char, char)] = &[];

    fn alphabet() -> SmallVec<[char; 8]> {
        Self::LETTERS.iter().map(|entry| entry.0).collect()
    }

    fn letter(self) -> char {
        Self::LETTERS.iter().find(|entry| entry.1 == self).map_or('?', |entry| entry.0)
    }

    /// Takes one letter.
    fn read(cursor: &mut Cursor) -> Result<Self> {
        let letter = read_letter(cursor, &Self::alphabet(), Self::ALIASES);
        Self::of(letter, cursor)
    }

    /// The state of a letter that was read, or the error for what stands at `cursor` instead.
    fn of(letter: Option<char>, cursor: &Cursor) -> Result<Self> {
        let entry = Self::LETTERS.iter().find(|entry| Some(entry.0) == letter);
        let expected = || cursor.expected(one_of(&Self::alphabet()));
        entry.map(|entry| entry.1).ok_or_else(expected)
    }
}

/// Reads letters up to the end of the text or to `stop`. An error names the `item`, counted from 0.
pub(crate) fn read_row<L: Letter>(
    cursor: &mut Cursor,
    item: &str,
    stop: Option<char>,
) -> Result<Vec<L>> {
    let (mut row, alphabet) = (Vec::new(), L::alphabet());
    while !cursor.at_end() && cursor.peek() != stop {
        let (column, at) = (cursor.column(), row.len());
        let placed = |error: Error| error.at_place(format_args!("{item} {at}"));
        let (letter, count) = read_run(cursor, &alphabet, L::ALIASES).unzip();
        let (state, count) = (L::of(letter, cursor).map_err(placed)?, count.unwrap_or(0));
        push_run(&mut row, state, count, column).map_err(placed)?;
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
