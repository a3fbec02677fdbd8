//! Loopy games: play may return to a position, and endless play is a draw.
//!
//! | to | start at |
//! | --- | --- |
//! | find the outcome, the value or a best move of any position or sum | [`LoopySolver`] |
//! | read, add and compare values such as `over` and `on & off` | [`LoopyGame`] |
//! | add impartial games with no search | [`SmithValue`] |
//! | play a built-in ruleset | [`BackslidingToadsAndFrogs`], [`Digraph`], [`FoxAndGeese`] |
//!
//! ```
//! use cgt_games::loopy::{FoxAndGeese, LoopyOutcome, LoopySolver};
//!
//! let board: FoxAndGeese = "x.x.x.x.|.o......|........".parse()?;
//! let mut solver = LoopySolver::new();
//! assert_eq!(solver.outcome(&board)?, LoopyOutcome::Left);
//! assert_eq!(solver.value(&board)?.to_string(), "2over");
//! # Ok::<(), cgt_games::Error>(())
//! ```

pub use cgt_core::loopy::*;

pub use crate::graph::Digraph;
pub use crate::grid::FoxAndGeese;
pub use crate::rows::BackslidingToadsAndFrogs;
