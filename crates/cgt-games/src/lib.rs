//! Combinatorial game theory: exact values, winners and proved periods, for classic rulesets and
//! your own. This is the one crate to depend on: it re-exports `cgt-core`, `cgt-impartial` and
//! `cgt-ordinal`.
//!
//! ```
//! use cgt_games::prelude::*;
//!
//! let board: Domineering = "...|...".parse()?;
//! let value = board.value()?;
//! assert_eq!(value.to_string(), "{2|-1/2}");
//! assert_eq!(value.temperature().to_string(), "5/4");
//!
//! let sum = Sum::of(board).with(Game::ONE);
//! assert_eq!(sum.outcome()?, Outcome::Left);
//! # Ok::<(), Error>(())
//! ```
//!
//! | to | start at |
//! | --- | --- |
//! | compute with values | [`Game`], and [`Form`] for a tree as it is written |
//! | find a value, a winner or winning moves | [`Solver`], [`Sum`], [`Budget`] |
//! | add a game of your own | [`Ruleset`], [`ImpartialRuleset`], [`TransfiniteRuleset`], [`fixed_length`] |
//! | prove a period | [`SubtractionSet`], [`PeriodicSet`], [`OctalGame`] |
//! | draw | [`picture`], [`Draw`] |
//! | run many jobs across machines | [`sweep`] |
//!
//! # Rulesets
//!
//! | kind | games |
//! | --- | --- |
//! | on a [`Grid`] | [`Amazons`], [`Clobber`], [`Cram`], [`Domineering`], [`Konane`], [`Maize`], [`Maze`] |
//! | on a [`Graph`] | [`Col`], [`Hackenbush`], [`Snort`] |
//! | other partizan | [`Cutcake`], [`PartizanSubtraction`], [`RollTheLawn`], [`ToadsAndFrogs`], [`TopplingDominoes`] |
//! | impartial | [`CutthroatStars`], [`DawsonsChess`], [`GrundysGame`], [`Kayles`], [`Nim`], [`OctalHeap`], [`SubtractionHeap`], [`Wythoff`] |
//! | transfinite | [`OrdinalNim`], [`PrimeNim`], [`RefillNim`], [`ResetNim`] |
//! | of a fixed length | [`Fifteen`], [`FormulaGame`] |
//!
//! # Features
//!
//! `serde` saves and loads values, forms, ordinals, positions and periods.

// The name `fixed_length` belongs to the module of `cgt-core`, which is re-exported here.
#[path = "fixed_length/mod.rs"]
mod fixed_length_games;
mod graph;
mod grid;
mod heaps;
#[cfg(all(doctest, manual))]
mod manual;
mod rows;
mod support;
mod transfinite;

pub use cgt_core::*;
pub use cgt_impartial::*;
pub use cgt_ordinal::*;
pub use fixed_length_games::{Fifteen, FormulaGame};
pub use graph::{Col, Colour, Graph, Hackenbush, Snort};
pub use grid::{
    AmazonMove, Amazons, Cell, Clobber, Content, Cram, Cutcake, Direction, Domineering, Domino,
    Grid, Konane, Maize, Maze, PieceMove,
};
pub use heaps::{
    CutthroatStars, DawsonsChess, GrundysGame, Kayles, Nim, NimMove, OctalHeap, PartizanPeriod,
    PartizanSubtraction, StarMove, SubtractionHeap, Wythoff, WythoffMove,
};
pub use rows::{RollTheLawn, ToadsAndFrogs, Topple, TopplingDominoes};
pub use transfinite::{OrdinalNim, PrimeNim, RefillNim, ResetNim};

/// Every name at the root of the crate, for `use cgt_games::prelude::*`.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::*;
}
