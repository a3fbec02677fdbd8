//! A grid as one line of text.

use std::fmt::{self, Write};
use std::str::FromStr;

use cgt_core::text::Cursor;
use cgt_core::{Error, ErrorKind, Result};

use super::{Content, Grid, too_many_cells};

/// Reads a grid whose cells hold only what is `allowed`.
pub(in crate::grid) fn read_grid(text: &str, allowed: &[Content]) -> Result<Grid> {
    let mut rows = Rows::default();
    let mut column = 0;
    for line in text.split_inclusive(['\n', '\r']) {
        let mut cursor = Cursor::new(line);
        // A bar next to a line end counts as the same separator.
        let mut has_ended = !rows.lengths.is_empty() && cursor.eat("|");
        while !cursor.at_end() {
            let (before, at) = (cursor.clone(), column + cursor.column());
            // Word processors turn three dots into an ellipsis.
            let (letter, count) = match cursor.take() {
                Some('…') => (Some('.'), 3),
                letter => (letter.map(|letter| letter.to_ascii_lowercase()), 1),
            };
            has_ended = letter == Some('|');
            if has_ended {
                rows.end_row()?;
            } else if let Some(&content) = allowed.iter().find(|c| Some(c.letter()) == letter) {
                rows.push(content, count)?;
            } else {
                let found = before.peek().unwrap_or(' ').escape_debug();
                let (row, cell, expected) =
                    (rows.lengths.len() + 1, rows.current + 1, letters(allowed));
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
    Grid::from_fn(rows.lengths.len(), cols, |cell| rows.cells[cell.row * cols + cell.col])
}

/// The rows read so far.
#[derive(Default)]
struct Rows {
    cells: Vec<Content>,
    lengths: Vec<usize>,
    /// The cells of the row in progress.
    current: usize,
    /// The last row ended in a bar, so another must follow.
    expects_row: bool,
}

impl Rows {
    fn push(&mut self, content: Content, count: usize) -> Result<()> {
        self.cells.extend(std::iter::repeat_n(content, count));
        self.current += count;
        if self.cells.len() > Grid::MAX_CELLS { Err(too_many_cells()) } else { Ok(()) }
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

/// The letters of `contents`, as a list in words.
pub(super) fn letters(contents: &[Content]) -> String {
    let letters: Vec<String> =
        contents.iter().map(|content| format!("`{}`", content.letter())).collect();
    match letters.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} or {last}", rest.join(", ")),
        _ => letters.concat(),
    }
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
        let mut text = String::new();
        for cell in self.cells() {
            if cell.col == 0 && cell.row > 0 {
                text.write_char('|')?;
            }
            text.extend(self.get(cell).map(Content::letter));
        }
        f.pad(&text)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

cgt_core::serde_as_text!(Grid);
