//! Limits of time and memory, the meter that enforces them, and checked allocation.

mod alloc;
mod limits;
pub(crate) mod memory;
mod meter;

pub use limits::{Budget, Cancel, Progress};
pub use memory::store_bytes;
pub use meter::Meter;
