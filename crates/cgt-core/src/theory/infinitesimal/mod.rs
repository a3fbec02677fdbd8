//! Atomic weights, uptimals, reduced canonical forms, and orders of magnitude.

mod atomic_weight;
mod magnitude;
mod reduced;
mod uptimal;

pub use uptimal::Uptimal;
