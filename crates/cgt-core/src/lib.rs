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

/// The results of [`Solver::ranked_moves`], [`Solver::best_line`] and [`Solver::regions`].
pub mod analysis {
    pub use crate::solver::{RankedMove, Region};
}
mod base;
mod budget;
mod check;
pub mod fixed_length;
mod form;
pub mod loopy;
pub mod misere;
mod notation;
pub mod picture;
mod ruleset;
mod scene;
mod solver;
pub mod sweep;
mod table;
pub mod text;
mod theory;
#[doc(hidden)]
pub mod threads;
pub mod typeset;
mod value;

pub use base::{
    Dyadic, Error, ErrorKind, Outcome, Player, Result, Symmetry, whole_number, with_stack,
};
pub use budget::{Budget, Cancel, Meter, Progress, store_bytes};
pub use check::{
    Hook, HookFault, StrategyStep, TreeFault, check_hooks, check_strategy, check_tree_hooks,
};
pub use form::{Explanation, Form, Removal, RemovalReason, Simplification};
pub use num_bigint::{BigInt, BigUint};
pub use ruleset::{NameMoves, Parts, Play, Presentation, Ruleset, Sum, SumMove, is_listed};
pub use scene::Draw;
pub use solver::{Solver, SolverBuilder, SolverMethod};
pub use theory::{AdornedStop, ConfusionInterval, Corner, Thermograph, Uptimal};
pub(crate) use value::engine::Engine;
pub(crate) use value::game::{Sorter, sort_structurally};
pub use value::{Game, NumberUpStar, Options};
