//! Loopy games: play may return to a position, and endless play is a draw.
//!
//! A [`LoopySolver`] takes any [`Ruleset`](crate::Ruleset) or [`Sum`](crate::Sum), and finds the
//! cycles itself. It gives one of nine [`LoopyOutcome`]s, advice, a [`SmithValue`] for an impartial
//! position, or the value as a [`LoopyGame`].
//!
//! ```
//! use cgt_core::loopy::{LoopyGame, LoopyOutcome};
//! use cgt_core::{Game, Player};
//!
//! let (on, over) = (LoopyGame::on(), LoopyGame::over());
//! assert!(over > Game::UP.into() && over + over == over);
//! assert_eq!((on - on).outcome(), LoopyOutcome::Draw);
//! assert_eq!(over.options(Player::Right)?.collect::<Vec<_>>(), [over]);
//! # Ok::<(), cgt_core::Error>(())
//! ```
//!
//! The theory is that of *Winning Ways*, chapters 11 and 12, and of Siegel, *Combinatorial Game
//! Theory*, chapters IV and VI.

mod game;
mod graph;
mod outcome;
mod sides;
mod smith;
mod solver;
mod stopper;

pub use game::LoopyGame;
pub use outcome::LoopyOutcome;
pub use smith::SmithValue;
pub use solver::LoopySolver;
pub(crate) use solver::{PositionTable, TypedTable};

pub use crate::notation::loops::GraphOption;
