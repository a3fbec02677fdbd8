//! Misère play, in which the player who cannot move wins: game trees, and partizan values.
//!
//! `cgt_games::misere` adds the solver and the theory of impartial games.

mod canonical;
mod fold;
mod order;
mod position;
mod profile;
#[cfg(feature = "serde")]
mod saving;
mod search;
mod state;
mod universe;
mod value;
mod winning;
mod witness;

#[doc(hidden)]
pub use fold::{Fold, fold};
#[doc(hidden)]
pub use search::Search;
pub use universe::Universe;
pub use value::PartizanValue;
#[doc(hidden)]
pub use winning::{Candidate, Theorems, Verdict};

pub use crate::form::tree::GameTree;
