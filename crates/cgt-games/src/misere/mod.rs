//! Misère play, in which the player who cannot move **wins**.
//!
//! No [`Game`](crate::Game) or [`Nimber`](crate::Nimber) can stand for a position here, so these
//! types take positions and game trees, and refuse bare values.
//!
//! | to | start at |
//! | --- | --- |
//! | find who wins a position or a sum, and how | [`MisereSolver`] |
//! | write a game down, or get the tree of a position | [`GameTree`] |
//! | compare and simplify partizan games | [`PartizanValue`], [`Universe`] |
//! | do the same for impartial games; find a genus | [`ImpartialValue`] |
//! | solve a heap game | [`Quotient`], [`QuotientSearch`] |
//!
//! ```
//! use cgt_games::misere::MisereSolver;
//! use cgt_games::prelude::*;
//!
//! let board: Domineering = "..|..".parse()?;
//! let mirrored = Sum::of(board.clone()) - Sum::of(board);
//! assert_eq!(mirrored.outcome()?, Outcome::Previous);
//! assert_eq!(MisereSolver::new().outcome(&mirrored)?, Outcome::Next);
//! # Ok::<(), Error>(())
//! ```

mod heaps;
mod octal;
mod solver;

pub use cgt_core::misere::{GameTree, PartizanValue, Universe};
pub use cgt_impartial::misere::*;
pub use solver::MisereSolver;
