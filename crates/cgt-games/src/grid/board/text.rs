//! A grid as one line of text.

use std::fmt;
use std::str::FromStr;

use cgt_core::text::Cursor;
use cgt_core::{Error, ErrorKind, Result};

use super::{Cell, Content, Grid, too_many_cells};
use crate::support::notation::{one_of, read_run};

/// Black and White, as in books on Go and Clobber.
const ALIASES: &[(char, char)] = &[('B', 'x'), ('W', 'o'), ('●', 'x'), ('○', 'o')];

/// Reads a grid whose cells hold only what is `allowed`.
pub(in crate::grid) fn read_grid(text: &str, allowed: &[Content]) -> Result<Grid> {
    let (rows, cols, letters) = read_letters(text, &alphabet(allowed))?;
    Grid::from_fn(rows, cols, |cell| {
        let is_it = |content: &Content| content.letter() == letters[cell.row * cols + cell.col];
        Content::ALL.into_iter().find(is_it).unwrap_or(Content::Blocked)
    })
}

/// Reads a board as its numbers of rows and columns, and its letters row by row.
pub(in crate::grid) fn read_letters(
    text: &str,
    alphabet: &[char],
) -> Result<(usize, usize, Vec<char>)> {
    let mut rows = Rows::default();
    let mut column = 0;
    for line in text.split_inclusive(['\n', '\r']) {
        let mut cursor = Cursor::new(line);
        // A bar next to a line end counts as the same separator.
        let mut has_ended = !rows.lengths.is_empty() && cursor.eat("|");
        while !cursor.at_end() {
            let at = column + cursor.column();
            has_ended = cursor.eat("|");
            if has_ended {
                rows.end_row()?;
            } else if let Some((letter, count)) = read_run(&mut cursor, alphabet, ALIASES) {
                rows.push(letter, count)?;
            } else {
                let found = cursor.peek().unwrap_or(' ').escape_debug();
                let (row, cell, expected) =
                    (rows.lengths.len() + 1, rows.current + 1, one_of(alphabet));
                let cause = format!("row {row}, cell {cell}: expected {expected}, found `{found}`");
                return Err(Error::new(ErrorKind::Parse, cause).at_column(at));
            }
        }
        column += cursor.column() - 1;
        rows.expects_row = has_ended || rows.expects_row && rows.current == 0;
        if rows.current > 0 {
            rows.end_row()?;
        }
    }
    if rows.expects_row {
        rows.end_row()?;
    }
    let cols = rows.lengths.first().copied().unwrap_or(0);
    Ok((rows.lengths.len(), cols, rows.cells))
}

/// The rows read so far.
#[derive(Default)]
struct Rows {
    cells: Vec<char>,
    lengths: Vec<usize>,
    /// The cells of the row in progress.
    current: usize,
    /// The last row ended in a bar, so another must follow.
    expects_row: bool,
}

impl Rows {
    fn push(&mut self, letter: char, count: usize) -> Result<()> {
        if count > Grid::MAX_CELLS - self.cells.len() {
            return Err(too_many_cells());
        }
        self.cells.extend(std::iter::repeat_n(letter, count));
        self.current += count;
        Ok(())
    }

    fn end_row(&mut self) -> Result<()> {
        let (row, length) = (self.lengths.len() + 1, std::mem::take(&mut self.current));
        self.lengths.push(length);
        let cause = match (length, self.lengths[0]) {
            (0, _) => format!("row {row} has no cells"),
            (_, first) if length == first => return Ok(()),
            (1, first) => format!("row {row} has 1 cell, but row 1 has {first}"),
            (_, first) => format!("row {row} has {length} cells, but row 1 has {first}"),
        };
        Err(Error::new(ErrorKind::Parse, cause))
    }
}

pub(super) fn alphabet(contents: &[Content]) -> Vec<char> {
    contents.iter().map(|content| content.letter()).collect()
}

pub(in crate::grid) fn wrong_letter(cell: Cell, found: char, alphabet: &[char]) -> Error {
    let (expected, found) = (one_of(alphabet), found.escape_debug());
    Error::invalid(format_args!("cell {cell}: expected {expected}, found `{found}`"))
}

/// The rows of a board, with `|` between them.
pub(in crate::grid) fn rows_text(
    rows: usize,
    cols: usize,
    letter: impl Fn(Cell) -> char,
) -> String {
    let row = |row| (0..cols).map(|col| letter(Cell { row, col })).collect::<String>();
    (0..rows).map(row).collect::<Vec<_>>().join("|")
}

/// An error names the row, or the row and cell, counted from 1.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Grid> {
        read_grid(text, &Content::ALL)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&rows_text(self.rows(), self.cols(), |cell| self.letter(cell)))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

cgt_core::serde_as_text!(Grid);
