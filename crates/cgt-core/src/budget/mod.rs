//! Limits of time and memory, the meter that enforces them, and checked allocation.

mod alloc;
pub(crate) mod caches;
mod limits;
pub(crate) mod memory;
mod memory_limit;
mod meter;

pub use limits::{Budget, Cancel, Progress};
pub use memory::store_bytes;
pub use meter::Meter;
