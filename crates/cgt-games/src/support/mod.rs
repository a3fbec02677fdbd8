//! What rulesets of different kinds share.

pub(crate) mod bits;
mod colour;
pub(crate) mod notation;
pub(crate) mod saving;
pub(crate) mod sketch;

pub use colour::Colour;
