//! Impartial games: Sprague-Grundy values, and proved periods of subtraction and octal games.

mod mex;
mod nimber;
mod partizan;
mod ruleset;
mod sprague_grundy;

pub use mex::mex;
pub use nimber::Nimber;
pub use partizan::Partizan;
pub use ruleset::{ImpartialRuleset, NameImpartialMoves};
pub use sprague_grundy::SpragueGrundy;
