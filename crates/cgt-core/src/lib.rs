//! Values of short combinatorial games, and a solver for any ruleset.
#![allow(unused_imports)]

mod budget;
mod check;
mod describe;
mod error;
pub mod fixed_length;
mod memory;
mod meter;
mod notation;
mod outcome;
pub mod picture;
mod player;
mod stack;
pub mod sweep;
pub mod text;
mod theory;

pub use budget::{Budget, Cancel, Progress};
pub use check::*;
pub use describe::*;
pub use error::{Error, ErrorKind, Result};
pub use meter::Meter;
pub use notation::*;
pub use num_bigint::{BigInt, BigUint};
pub use outcome::Outcome;
pub use player::Player;
pub use stack::with_stack;
pub use theory::*;
