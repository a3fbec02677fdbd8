//! The process-wide, append-only store of canonical forms.
//!
//! By the number translation theorem, the canonical form of `G + x` is that of `G` with `x` added
//! to each option, and that of `-G` is `G` mirrored. So the store keeps one [`Shape`] for all of
//! `x ± G`, centred so that its two stops are opposite, and a value is an [`Offset`] and a signed shape.
//!
//! Invariant: only canonical forms are stored, each once. So two values are equal exactly when
//! their handles are, and `==` never searches.

mod arena;
mod intern;
mod leaf;
mod offset;
mod pool;
mod shape;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub(crate) use intern::Record;
pub(crate) use leaf::UpStar;
pub(crate) use offset::Offset;
pub(crate) use shape::Shape;

/// Counted when a block or a table is allocated, not for each value.
static BYTES: AtomicU64 = AtomicU64::new(0);

fn count_bytes(bytes: usize) {
    BYTES.fetch_add(bytes as u64, Relaxed);
}

/// The bytes held by all values made so far in this process.
///
/// Values are never freed: that is the price of [`Game`](crate::Game) being `Copy`. What usually
/// fills memory is positions, and those go when their solver is dropped.
pub fn store_bytes() -> u64 {
    BYTES.load(Relaxed)
}
