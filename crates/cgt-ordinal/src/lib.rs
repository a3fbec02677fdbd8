//! Ordinals below epsilon-zero, and impartial games whose Grundy values are ordinals.
//!
//! An impartial game may offer infinitely many moves and still always end. Its Grundy value is
//! then an [`Ordinal`]: the least one that is no option's value. Write such a game as a
//! [`TransfiniteRuleset`], test it with [`check_transfinite`], and play it beside others in a
//! [`TransfiniteSum`]. A short game joins such a sum as a [`FiniteGame`].
//!
//! ```
//! use cgt_ordinal::Ordinal;
//!
//! let heaps: [Ordinal; 3] = ["w*3 + 6".parse()?, "w + 5".parse()?, "w*2 + 3".parse()?];
//! // The player to move loses Nim on these heaps.
//! assert!(Ordinal::nim_sum_of(&heaps).is_zero());
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod check;
mod dice;
mod finite;
mod nim_field;
mod ordinal;
mod ruleset;
mod sum;

pub use check::{TransfiniteFault, check_transfinite, check_transfinite_within};
pub use dice::Dice;
pub use finite::FiniteGame;
pub use ordinal::Ordinal;
pub use ruleset::TransfiniteRuleset;
pub use sum::{TransfinitePlay, TransfiniteSum};
