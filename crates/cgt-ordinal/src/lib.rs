//! Ordinals below epsilon-zero, and impartial games whose Grundy values are ordinals.

mod ordinal;

pub use ordinal::Ordinal;
