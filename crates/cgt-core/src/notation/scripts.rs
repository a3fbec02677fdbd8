//! Superscript and subscript digits.

use num_bigint::BigUint;

use crate::base::cursor::Cursor;

pub(super) const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
pub(super) const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉";

/// Reads a number in these ten `digits`, if one is next and is not too long.
pub(super) fn script_number(cursor: &mut Cursor<'_>, digits: &str) -> Option<BigUint> {
    cursor.attempt(|ahead| {
        let run = ahead.take_while(|c| !c.is_ascii() && digits.contains(c));
        let plain = |c| char::from_digit(digits.chars().position(|digit| digit == c)? as u32, 10);
        let run: String = run.chars().filter_map(plain).collect();
        (!run.is_empty()).then(|| Cursor::new(&run).whole_number().ok())?
    })
}
