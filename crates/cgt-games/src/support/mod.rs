//! What rulesets of different kinds share.

pub(crate) mod bits;
mod colour;
pub(crate) mod drawing;
pub(crate) mod notation;
pub(crate) mod saving;

pub use colour::Colour;
