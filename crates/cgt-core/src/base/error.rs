//! The one error type of the library.

use std::fmt;

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed: bad input, a documented limit, or a spent [`Budget`](crate::Budget).
///
/// The text names the cause and the place, on one line. Programs should match on [`Error::kind`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    column: Option<usize>,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Text that cannot be read.
    Parse,
    /// An argument outside the domain of the operation.
    InvalidInput,
    /// An input or a result past one of the library's stated limits.
    TooLarge,
    /// A ruleset in which a position can follow itself, or a value that is not short. See
    /// [`loopy`](crate::loopy).
    Loopy,
    /// A search that ended without a proof either way.
    NotSettled,
    /// The budget's time ran out.
    Timeout,
    /// The work does not fit in the budget's memory.
    OutOfMemory,
    /// The values made so far, which are never freed, fill the budget's memory.
    StoreFull,
    /// The budget's [`Cancel`](crate::Cancel) flag was raised.
    Cancelled,
    /// A file could not be read or written.
    Io,
}

impl Error {
    /// An error with this message, which should name the input, the cause and a remedy.
    #[cold]
    pub fn new(kind: ErrorKind, message: impl fmt::Display) -> Error {
        Error(Box::new(Details { kind, message: message.to_string(), column: None }))
    }

    /// An error of kind [`ErrorKind::InvalidInput`].
    #[cold]
    pub fn invalid(message: impl fmt::Display) -> Error {
        Error::new(ErrorKind::InvalidInput, message)
    }

    /// An error of kind [`ErrorKind::TooLarge`].
    #[cold]
    pub fn too_large(message: impl fmt::Display) -> Error {
        Error::new(ErrorKind::TooLarge, message)
    }

    /// An error of kind [`ErrorKind::Loopy`], which says that `position` can repeat and names the call
    /// to use. A loopy ruleset may return it from its closed form, so that a solver of short games
    /// refuses it at once.
    #[cold]
    pub fn loopy(position: impl fmt::Display) -> Error {
        let cause = format!("{position} can repeat, so the game is loopy");
        Error::new(ErrorKind::Loopy, cause)
            .with_note("use `value` or `outcome` of a `loopy::LoopySolver`, which allows draws")
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The column in the input text, counted in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }

    /// Whether the budget ran out or the call was cancelled, so that a retry might succeed.
    pub fn is_budget_spent(&self) -> bool {
        use ErrorKind::{Cancelled, OutOfMemory, StoreFull, Timeout};
        matches!(self.kind(), Timeout | OutOfMemory | StoreFull | Cancelled)
    }

    /// Sets the column of the input text where the error is, unless one is set already.
    #[must_use]
    pub fn at_column(mut self, column: usize) -> Error {
        if self.0.column.is_none() {
            self.0.column = Some(column);
            self.0.message = format!("column {column}: {}", self.0.message);
        }
        self
    }

    /// Puts `place` before the message: an argument, a row, a file.
    #[must_use]
    pub fn at_place(mut self, place: impl fmt::Display) -> Error {
        self.0.message = format!("{place}: {}", self.0.message);
        self
    }

    /// Puts `note` after the message: how far the work got, or a remedy.
    #[must_use]
    pub fn with_note(mut self, note: impl fmt::Display) -> Error {
        self.0.message = format!("{}; {note}", self.0.message);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_is_one_word() {
        assert_eq!(size_of::<Result<()>>(), size_of::<usize>());
    }

    #[test]
    fn the_first_column_stays() {
        let error =
            Error::invalid("bad").at_column(3).at_column(9).at_place("row 2").with_note("mend it");
        assert_eq!(error.column(), Some(3));
        assert_eq!(error.to_string(), "row 2: column 3: bad; mend it");
    }
}
