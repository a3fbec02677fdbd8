//! Impartial games in misère play, where the player who cannot move wins.
//!
//! | to | use |
//! | --- | --- |
//! | simplify, add or compare games | [`ImpartialValue`] |
//! | classify a game as *Winning Ways* does | [`Genus`], [`ImpartialValue::is_tame`] |
//! | solve all sums of the heaps of one game | [`Quotient`], [`QuotientSearch`] |
//!
//! ```
//! use cgt_core::{Budget, Outcome};
//! use cgt_impartial::misere::Quotient;
//!
//! let kayles = Quotient::periodic(&"0.77".parse()?, &Budget::new())?;
//! assert_eq!(kayles.order(), 40);
//! assert_eq!(kayles.outcome([10u128.pow(30) + 1, 5])?, Outcome::Previous);
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod quotient;
mod value;

use cgt_core::Outcome;
pub use quotient::{Quotient, QuotientElement, QuotientSearch};
pub use value::{Genus, ImpartialValue};

fn outcome(is_p: bool) -> Outcome {
    if is_p { Outcome::Previous } else { Outcome::Next }
}
