//! The game notation, read and printed.
//!
//! Invariant: the text of a value depends on the value alone, and reads back to it.

mod digits;
mod export;
pub(crate) mod grammar;
mod layout;
mod literal;
pub(crate) mod loops;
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
pub(crate) mod write;

pub(crate) use layout::{Link, Node, Walk, star_text};
pub(crate) use print::{BRIEF_LENGTH, pad_with_ellipsis};
pub(crate) use write::DEEPEST_UNNAMED;
