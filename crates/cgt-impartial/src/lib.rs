//! Impartial games: Sprague-Grundy values, and proved periods of subtraction and octal games.
//!
//! | to | use |
//! | --- | --- |
//! | solve a game of your own | [`ImpartialRuleset`], [`SpragueGrundy`], [`check_p_positions`] |
//! | add it to a partizan game | [`Partizan`] |
//! | compute with values | [`Nimber`], [`mex`] |
//! | prove a period | [`SubtractionSet`], [`PeriodicSet`], [`OctalGame`] |
//! | give a game by a function or a code | [`heap`], [`coins`] |
//! | solve misère play | [`misere`] |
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

pub mod coins;
mod conjectures;
pub mod heap;
pub mod misere;
mod nimber;
mod ruleset;
mod sequence;
mod simd;

pub use conjectures::{Mory, Triple, TripleSearch, WardClaim, WardTally, theorems, ward};
pub use heap::{Behaviour, OctalGame, OctalMove, PeriodicSet, SubtractionSet};
pub use nimber::{Nimber, mex};
pub use ruleset::{
    ImpartialRuleset, NameImpartialMoves, PPositionFault, Partizan, SpragueGrundy,
    check_p_positions,
};
pub use sequence::{Period, Prediction, Sequence};

/// `.outcome()` on an impartial position.
pub mod outcome {
    pub use crate::ruleset::ImpartialOutcome;
}

// For the other crates of this library. Not part of the API.
#[doc(hidden)]
pub use {nimber::field as nim_field, sequence::rolling_hash};

cgt_core::serde_as_text!(Nimber, OctalGame, Period, PeriodicSet, Sequence, SubtractionSet);
