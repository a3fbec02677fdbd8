//! Impartial games with infinitely many moves, whose Grundy values are ordinals.

mod ordinal_nim;
mod prime_nim;
mod primes;
mod refill_nim;
mod reset_nim;
mod row;

pub use ordinal_nim::OrdinalNim;
pub use prime_nim::PrimeNim;
pub use refill_nim::RefillNim;
pub use reset_nim::ResetNim;
