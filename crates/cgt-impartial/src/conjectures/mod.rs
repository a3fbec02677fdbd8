//! Conjectures and theorems on the periods of families of subtraction games.

mod mory;
mod ward;

pub use mory::{Mory, theorems};
pub use ward::{Triple, TripleSearch, WardClaim, WardTally, ward};
