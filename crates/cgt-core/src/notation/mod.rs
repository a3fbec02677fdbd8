//! The game notation, read and printed.
//!
//! Invariant: the text of a value depends on the value alone, and reads back to it.

mod digits;
mod export;
pub(crate) mod grammar;
mod layout;
mod literal;
mod named;
mod number;
mod parse;
mod print;
#[cfg(feature = "serde")]
mod saving;
mod scripts;
#[cfg(test)]
mod tests;
mod tokens;
pub(crate) mod up_powers;
mod write;

pub(crate) use print::pad_with_ellipsis;
pub(crate) use write::DEEPEST_UNNAMED;
