//! Limits of time and memory, and the meter that enforces them.

mod limits;
pub(crate) mod memory;
mod meter;

pub use limits::{Budget, Cancel, Progress};
pub use meter::Meter;
