//! Reading text as people type and paste it. All of the library's parsers use [`Cursor`].

pub use crate::base::cursor::{Cursor, MAX_DIGITS, MAX_LENGTH, MAX_NESTING};
pub use crate::notation::grammar::Notation;
