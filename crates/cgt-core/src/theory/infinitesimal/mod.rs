//! Atomic weights, uptimals, reduced canonical forms, and orders of magnitude.

mod atomic_weight;
mod reduced;
mod scale;
mod uptimal;

pub use uptimal::Uptimal;
