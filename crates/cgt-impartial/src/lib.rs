//! Impartial games: Sprague-Grundy values, and proved periods of subtraction and octal games.
//!
//! | to | use |
//! | --- | --- |
//! | solve a game of your own | [`ImpartialRuleset`], [`SpragueGrundy`], [`check_p_positions`] |
//! | add it to a partizan game | [`Partizan`] |
//! | compute with values | [`Nimber`], [`mex`] |
//! | prove a period | [`SubtractionSet`], [`PeriodicSet`], [`OctalGame`] |
//! | explore conjectures | [`Mory`], [`theorems`], [`ward`] |
//!
//! ```
//! use cgt_core::Budget;
//! use cgt_impartial::SubtractionSet;
//!
//! let period = SubtractionSet::new([10, 17, 31, 38, 48])?.period(&Budget::new())?;
//! assert_eq!((period.preperiod(), period.period()), (460, 113_828));
//! # Ok::<(), cgt_core::Error>(())
//! ```
//!
//! Every [`Period`] is proved and least. What is only conjectured or observed is a [`Prediction`].

mod claim;
mod hash;
mod infinite;
mod mex;
mod mory;
mod nimber;
mod octal;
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
mod text;
mod ward;

pub use claim::{PPositionFault, check_p_positions};
pub use infinite::{Behaviour, PeriodicSet};
pub use mex::mex;
pub use mory::{Mory, theorems};
pub use nimber::Nimber;
pub use octal::{OctalGame, OctalMove};
pub use partizan::Partizan;
pub use period::Period;
pub use prediction::Prediction;
pub use ruleset::{ImpartialRuleset, NameImpartialMoves};
pub use sequence::Sequence;
pub use sprague_grundy::SpragueGrundy;
pub use subtraction::SubtractionSet;
pub use ward::{Triple, TripleSearch, WardClaim, WardTally, ward};
