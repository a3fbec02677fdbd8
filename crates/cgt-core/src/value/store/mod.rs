//! The process-wide, append-only store of canonical forms.
//!
//! By the number translation theorem, the canonical form of `G + x` is that of `G` with `x` added
//! to each option, and that of `-G` is `G` mirrored. So the store keeps one [`Shape`] for all of
//! `x ± G`, centred so that its two stops are opposite, and a value is an [`Offset`] and a signed shape.
//!
//! A *leaf* is a shape that is ups plus a nimber. It is *eager* if its options are stored, and
//! *lazy* if it is too large for that.
//!
//! Invariant: only canonical forms are stored, each once. So two values are equal exactly when
//! their handles are, and `==` never searches.

mod arena;
mod intern;
mod leaf;
mod offset;
mod pool;
mod shape;

pub(crate) use intern::NodeKey;
pub(crate) use leaf::UpStar;
pub(crate) use offset::Offset;
pub(crate) use shape::Shape;
