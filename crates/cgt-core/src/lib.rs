//! Values of short combinatorial games, and a solver for any ruleset.
//!
//! Most users want `cgt-games`, which re-exports this crate and adds the rulesets.
//!
//! ```
//! use cgt_core::{Game, Outcome};
//!
//! let g: Game = "{2|1||0}".parse()?;
//! assert_eq!(g.temperature().to_string(), "3/4");
//! assert_eq!((g + g - Game::ONE).outcome(), Outcome::Next);
//! # Ok::<(), cgt_core::Error>(())
//! ```
//!
//! Three things must be kept apart:
//!
//! | | is | `==` means |
//! | --- | --- | --- |
//! | a position, of a [`Ruleset`] | a state of a game: a board, a row of heaps | the same state |
//! | a [`Form`] | a game tree, as it is written | isomorphic |
//! | a [`Game`] | a value, always in canonical form | equal as games |
//!
//! A [`Solver`] finds the value, the winner and the winning moves of a position or a [`Sum`]. Work
//! that can run long takes a [`Budget`], and all that can go wrong is an [`Error`].

mod budget;
mod check;
mod describe;
mod digits;
mod dyadic;
mod engine;
mod error;
pub mod fixed_length;
mod game;
mod memory;
mod meter;
mod notation;
mod outcome;
pub mod picture;
mod player;
mod ruleset;
mod solver;
mod stack;
mod store;
pub mod sweep;
mod table;
pub mod text;
mod theory;

pub use budget::{Budget, Cancel, Progress};
pub use check::{Hook, HookFault, StrategyStep, check_hooks, check_strategy};
pub use describe::{Draw, NameMoves};
pub use dyadic::Dyadic;
pub(crate) use engine::Engine;
pub use error::{Error, ErrorKind, Result};
pub use game::{Game, NumberUpStar, Options};
pub(crate) use game::{Sorter, sort_structurally};
pub use meter::Meter;
pub use num_bigint::{BigInt, BigUint};
pub use outcome::Outcome;
pub use player::Player;
pub use ruleset::{Parts, Play, Ruleset, Sum, SumMove, Symmetry};
pub use solver::{Solver, SolverBuilder};
pub use stack::with_stack;
pub use store::store_bytes;
pub use theory::{
    AdornedStop, ConfusionInterval, Corner, Explanation, Form, Removal, RemovalReason,
    Simplification, Thermograph, Uptimal,
};
