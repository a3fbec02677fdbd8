//! A move as the cells that it changes.

use std::fmt;

use crate::grid::Cell;
use crate::support::notation::joined;

/// A move in a [`GridGame`](super::GridGame): the cells that change, each with its new letter.
///
/// It prints as an instruction, such as `clear 1,1 and put x at 0,1 and 2,1`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GridMove(Vec<(Cell, char)>);

impl GridMove {
    /// The move that makes these changes, for [`Play::checked`](cgt_core::Play::checked).
    pub fn new(changes: impl IntoIterator<Item = (Cell, char)>) -> GridMove {
        let mut changes: Vec<_> = changes.into_iter().collect();
        changes.sort_unstable();
        changes.dedup();
        GridMove(changes)
    }

    /// The cells that change, row by row, each with its new letter.
    pub fn changes(&self) -> &[(Cell, char)] {
        &self.0
    }

    /// The cells that get this letter, row by row.
    pub fn cells_with(&self, letter: char) -> impl Iterator<Item = Cell> {
        self.0.iter().filter(move |change| change.1 == letter).map(|change| change.0)
    }
}

impl fmt::Display for GridMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters: Vec<char> = self.0.iter().map(|change| change.1).collect();
        letters.sort_unstable();
        letters.dedup();
        let clause = |&letter: &char| {
            let cells = joined(self.cells_with(letter), " and ");
            match letter {
                '#' => format!("block {cells}"),
                '.' => format!("clear {cells}"),
                _ => format!("put {letter} at {cells}"),
            }
        };
        let text = joined(letters.iter().map(clause), " and ");
        f.pad(if text.is_empty() { "pass" } else { &text })
    }
}
