//! What the parsers share, and saving by way of text.

use cgt_core::text::Cursor;
use cgt_core::{Error, Result};

/// What `read` finds in `text`, which must hold nothing else.
pub(crate) fn whole<T>(text: &str, read: impl FnOnce(&mut Cursor) -> Result<T>) -> Result<T> {
    let mut cursor = Cursor::new(text);
    let found = read(&mut cursor)?;
    cursor.expect_end().map(|()| found)
}

/// A whole number below 2⁶⁴.
pub(crate) fn small_number(cursor: &mut Cursor) -> Result<u64> {
    cursor.skip_spaces();
    let column = cursor.column();
    let too_large = |_| Error::too_large("the number must be below 2^64").at_column(column);
    cursor.whole_number()?.try_into().map_err(too_large)
}

/// Saves each type as the text that it prints, so that loading checks all that parsing does.
#[cfg(feature = "serde")]
macro_rules! saved_as_text {
    ($($name:ident),*) => {$(
        impl serde::Serialize for crate::$name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for crate::$name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}
#[cfg(feature = "serde")]
saved_as_text!(Nimber, OctalGame, Period, PeriodicSet, Sequence, SubtractionSet);
