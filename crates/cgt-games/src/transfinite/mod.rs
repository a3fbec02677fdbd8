//! Impartial games with infinitely many moves, whose Grundy values are ordinals.

/// Saves a position as its printed text, so that loading goes through its parser.
macro_rules! serde_by_text {
    ($position:ty) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $position {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $position {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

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
