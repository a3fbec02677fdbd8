//! Games of a fixed length, for the solvers of [`cgt_core::fixed_length`].

mod fifteen;
mod formula;

pub use fifteen::Fifteen;
pub use formula::FormulaGame;
