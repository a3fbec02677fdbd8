//! Impartial games: Sprague-Grundy values, and proved periods of subtraction and octal games.

mod mex;
mod mory;
mod nimber;
mod partizan;
mod period;
#[cfg(test)]
mod plain;
mod prediction;
mod room;
mod ruleset;
mod sequence;
mod simd;
mod sprague_grundy;
mod subtraction;
mod ward;

pub use mex::mex;
pub use mory::{Mory, theorems};
pub use nimber::Nimber;
pub use partizan::Partizan;
pub use period::Period;
pub use prediction::Prediction;
pub use ruleset::{ImpartialRuleset, NameImpartialMoves};
pub use sequence::Sequence;
pub use sprague_grundy::SpragueGrundy;
pub use subtraction::SubtractionSet;
pub use ward::{Triple, TripleSearch, WardClaim, WardTally, ward};
