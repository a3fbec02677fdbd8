//! Misère play, in which the player who cannot move wins.

mod fold;
mod position;

#[doc(hidden)]
pub use fold::{Fold, fold};

pub use crate::form::tree::GameTree;
