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

mod conjectures;
mod heap;
mod nimber;
mod room;
mod ruleset;
mod sequence;
mod simd;
mod text;

pub use conjectures::{Mory, Triple, TripleSearch, WardClaim, WardTally, theorems, ward};
pub use heap::{Behaviour, OctalGame, OctalMove, PeriodicSet, SubtractionSet};
pub use nimber::{Nimber, mex};
pub use ruleset::{
    ImpartialRuleset, NameImpartialMoves, PPositionFault, Partizan, SpragueGrundy,
    check_p_positions,
};
pub use sequence::{Period, Prediction, Sequence};

/// Saves each type as the text that it prints, so that loading checks all that parsing does.
#[cfg(feature = "serde")]
macro_rules! saved_as_text {
    ($($name:ident),*) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}
#[cfg(feature = "serde")]
saved_as_text!(Nimber, OctalGame, Period, PeriodicSet, Sequence, SubtractionSet);
