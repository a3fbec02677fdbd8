//! Rulesets of combinatorial games.
#![allow(unused_imports)]

mod alternating;
mod boards;
mod impartial;
mod partizan;
mod transfinite;

pub use alternating::*;
pub use boards::*;
pub use cgt_core::*;
pub use cgt_impartial::*;
pub use cgt_ordinal::*;
pub use impartial::*;
pub use partizan::*;
pub use transfinite::*;

/// The names that most programs need.
pub mod prelude {
    pub use crate::*;
}
