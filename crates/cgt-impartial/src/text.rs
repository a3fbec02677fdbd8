//! What the parsers share.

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
