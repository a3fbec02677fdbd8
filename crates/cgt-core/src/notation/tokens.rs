//! The signs and brackets of the grammar, in their several spellings.

use num_bigint::BigUint;

use crate::base::cursor::Cursor;
use crate::base::latex_symbols::MATH_MODES;

/// Takes `@n =`, and returns `n`.
pub(super) fn definition(cursor: &mut Cursor<'_>) -> Option<BigUint> {
    cursor.skip_spaces();
    cursor.attempt(|ahead| {
        let label = ahead.eat_here("@").then(|| ahead.whole_number().ok())??;
        (ahead.eat("=") && !ahead.eat_here("=")).then_some(label)
    })
}

pub(super) fn eat_switch(cursor: &mut Cursor<'_>) -> bool {
    cursor.eat_here("+-") || cursor.eat_here("±")
}

/// Takes a parenthesis or the start of LaTeX's math mode, and returns what must close it.
pub(super) fn eat_opening(cursor: &mut Cursor<'_>) -> Option<&'static str> {
    matches!(cursor.peek()?, '(' | '$' | '\\').then_some(())?;
    [("(", ")")]
        .into_iter()
        .chain(MATH_MODES)
        .find(|(open, _)| cursor.eat_here(open))
        .map(|(_, close)| close)
}

/// Takes `Tiny(` or `Miny(`, or LaTeX's `+_{` or `-_{`. Tells whether it is a miny, and what must
/// close the subscript.
pub(super) fn eat_tiny(cursor: &mut Cursor<'_>) -> Option<(bool, &'static str)> {
    cursor.attempt(|ahead| match ahead.peek()? {
        't' | 'T' => (ahead.eat_here("tiny") && ahead.eat("(")).then_some((false, ")")),
        'm' | 'M' => (ahead.eat_here("miny") && ahead.eat("(")).then_some((true, ")")),
        '+' | '-' | '{' | '\\' => {
            let is_braced = ["{", r"\mathbf{", r"\boldsymbol{"].iter().any(|b| ahead.eat_here(b));
            let sign = ahead.take().filter(|sign| matches!(sign, '+' | '-'))?;
            ahead.eat_verbatim(if is_braced { "}_{" } else { "_{" }).then_some((sign == '-', "}"))
        }
        _ => None,
    })
}

pub(super) fn count_bars(cursor: &mut Cursor<'_>) -> usize {
    let run = cursor.take_while(|c| matches!(c, '|' | '‖' | '∥'));
    run.chars().map(|c| if c == '|' { 1 } else { 2 }).sum()
}
