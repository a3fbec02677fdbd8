//! Reading text as people type and paste it. All of the library's parsers use [`Cursor`].
//!
//! With the feature `serde`, this also has the ways to save a value as its text.

#[cfg(feature = "serde")]
mod saving;

#[cfg(feature = "serde")]
pub use saving::{AsText, as_text, keys_as_text};

pub use crate::base::cursor::{Cursor, MAX_DIGITS, MAX_LENGTH, MAX_NESTING};
pub use crate::notation::grammar::Notation;
pub use crate::notation::loops::LoopyNotation;

/// Saves types as the text that they print, so that loading checks all that parsing does. It is for
/// the crates of this library, and depends on the caller's feature `serde`.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_text {
    ($($name:ty),+) => {$(
        #[cfg(feature = "serde")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )+};
}
