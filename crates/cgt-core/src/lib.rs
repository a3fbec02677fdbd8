//! Values of short combinatorial games, and a solver for any ruleset.
#![allow(unused_imports)]

mod budget;
mod check;
mod describe;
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
pub use check::*;
pub use describe::*;
pub use dyadic::Dyadic;
pub(crate) use engine::Engine;
pub use error::{Error, ErrorKind, Result};
pub use game::{Game, NumberUpStar, Options};
pub(crate) use game::{Sorter, sort_structurally};
pub use meter::Meter;
pub use notation::*;
pub use num_bigint::{BigInt, BigUint};
pub use outcome::Outcome;
pub use player::Player;
pub use ruleset::{Parts, Play, Ruleset, Sum, SumMove, Symmetry};
pub use solver::{Solver, SolverBuilder};
pub use stack::with_stack;
pub use store::store_bytes;
pub use theory::*;
