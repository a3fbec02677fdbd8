//! The game notation, read and printed.
//!
//! Invariant: the text of a value depends on the value alone, and reads back to it.

mod digits;
pub(crate) mod grammar;
mod layout;
mod literal;
mod named;
mod parse;
mod print;
#[cfg(feature = "serde")]
mod saving;
#[cfg(test)]
mod tests;
mod uptimal;
mod write;
