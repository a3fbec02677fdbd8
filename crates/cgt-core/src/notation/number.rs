//! Reading a number: `-3/4`, `1½`, `\frac{3}{4}`.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::digits;
use super::scripts::{SUBSCRIPTS, SUPERSCRIPTS, script_number};
use crate::base::cursor::Cursor;
use crate::{Dyadic, Error, ErrorKind, Meter, Result};

/// A numerator and a denominator, as they were written.
type Ratio = (BigInt, BigUint);

/// Reads a number, if one is next.
pub(super) fn read(cursor: &mut Cursor<'_>, meter: &mut Meter) -> Result<Option<Dyadic>> {
    let start = cursor.clone();
    let sign = if eat_minus(cursor) { -1 } else { 1 };
    let Some((numerator, denominator)) = unsigned(cursor, &start, sign, meter)? else {
        *cursor = start;
        return Ok(None);
    };
    if denominator.is_one() {
        return Ok(Some((numerator * sign).into()));
    }
    if denominator.is_zero() {
        return Err(start.error("the denominator is 0; expected a power of 2"));
    }
    let cause = "this fraction is not a short game; expected a denominator that is a power of 2";
    dyadic(numerator * sign, denominator).map(Some).ok_or_else(|| start.error(cause))
}

/// Takes a minus sign that may belong to a number, and the spaces after it.
///
/// In `- 1^` it does not belong: a sign that stands apart from a literal with no gap in it negates
/// the whole literal.
fn eat_minus(cursor: &mut Cursor<'_>) -> bool {
    let is_joined_literal = |ahead: &mut Cursor<'_>| {
        let number = ahead.take_while(|c| c.is_ascii_digit() || " /".contains(c));
        let goes_on = ahead.peek().is_some_and(|c| c.is_alphabetic() || "^↑↓⇑⇓".contains(c));
        number.starts_with(' ') && !number.ends_with(' ') && goes_on
    };
    let minus = |ahead: &mut Cursor<'_>| {
        let belongs = ahead.eat_here("-") && !ahead.clone().with_latex(false, is_joined_literal);
        belongs.then(|| ahead.skip_spaces())
    };
    cursor.attempt(minus).is_some()
}

/// What follows the sign. Errors about the whole number are placed at `start`.
fn unsigned(
    cursor: &mut Cursor<'_>,
    start: &Cursor<'_>,
    sign: i32,
    meter: &mut Meter,
) -> Result<Option<Ratio>> {
    let before_digits = cursor.clone();
    let Some(whole) = digits::read(cursor, meter)? else { return typeset_fraction(cursor, meter) };
    let mut ahead = cursor.clone();
    if ahead.eat_here(".") && ahead.peek().is_some_and(|c| c.is_ascii_digit()) {
        return Err(decimal_point(before_digits, sign).at_column(start.column()));
    }
    let mut ahead = cursor.clone();
    let ratio = if ahead.eat("/") {
        ahead.skip_spaces();
        let denominator = digits::read(&mut ahead, meter)?;
        (whole.into(), denominator.ok_or_else(|| ahead.expected("a denominator"))?)
    } else if let Some((numerator, denominator)) = typeset_fraction(&mut ahead, meter)? {
        if numerator.is_negative() || *numerator.magnitude() >= denominator {
            let cause = "the fraction of a mixed number must lie between 0 and 1; \
                         write a sum with `+`, or copies as `2.G`";
            return Err(start.error(cause));
        }
        (numerator + BigInt::from(whole * &denominator), denominator)
    } else {
        return Ok(Some((whole.into(), BigUint::one())));
    };
    *cursor = ahead;
    Ok(Some(ratio))
}

/// Reads `½`, `³⁄₁₆` or `\frac{1}{2}`, if such a fraction is next.
fn typeset_fraction(cursor: &mut Cursor<'_>, meter: &mut Meter) -> Result<Option<Ratio>> {
    if let Some((numerator, denominator)) = cursor.attempt(|ahead| vulgar_fraction(ahead.take()?)) {
        return Ok(Some((numerator.into(), denominator.into())));
    }
    let raised = cursor.attempt(|ahead| {
        let numerator = script_number(ahead, SUPERSCRIPTS)?;
        Some((numerator.into(), ahead.eat_here("/").then(|| script_number(ahead, SUBSCRIPTS))??))
    });
    let commands = [r"\frac", r"\tfrac", r"\dfrac", r"\cfrac", r"\sfrac", r"\nicefrac"];
    if cursor.peek() != Some('\\') || !commands.iter().any(|command| cursor.eat_here(command)) {
        return Ok(raised);
    }
    let (numerator, denominator) = (argument(cursor, meter)?, argument(cursor, meter)?);
    let numerator = if denominator.is_negative() { -numerator } else { numerator };
    Ok(Some((numerator, denominator.into_parts().1)))
}

fn vulgar_fraction(c: char) -> Option<(u8, u8)> {
    const BY_DENOMINATOR: [(&str, u8); 9] = [
        ("½", 2),
        ("⅓⅔", 3),
        ("¼ ¾", 4),
        ("⅕⅖⅗⅘", 5),
        ("⅙   ⅚", 6),
        ("⅐", 7),
        ("⅛ ⅜ ⅝ ⅞", 8),
        ("⅑", 9),
        ("⅒", 10),
    ];
    let mut rows = BY_DENOMINATOR.iter().filter(|_| !c.is_ascii());
    rows.find_map(|&(row, below)| Some((row.chars().position(|f| f == c)? as u8 + 1, below)))
}

/// An argument of a LaTeX command: an integer in braces, or one digit.
fn argument(cursor: &mut Cursor<'_>, meter: &mut Meter) -> Result<BigInt> {
    if !cursor.eat("{") {
        let digit = cursor.attempt(|ahead| ahead.take()?.to_digit(10));
        return digit.map(BigInt::from).ok_or_else(|| cursor.expected("`{` or a digit"));
    }
    let sign = if cursor.eat("-") { -1 } else { 1 };
    let size = cursor.whole_number_within(meter)?;
    cursor.expect("}").map(|()| BigInt::from(size) * sign)
}

/// The quotient, if it is dyadic.
fn dyadic(numerator: BigInt, denominator: BigUint) -> Option<Dyadic> {
    let exponent = denominator.trailing_zeros()?;
    let (numerator, remainder) = numerator.div_rem(&(denominator >> exponent).into());
    remainder.is_zero().then(|| Dyadic::new(numerator, exponent))
}

/// The error for a decimal such as `1.5`, with the fraction to type in its place.
fn decimal_point(mut cursor: Cursor<'_>, sign: i32) -> Error {
    let before = cursor.take_while(|c| c.is_ascii_digit());
    cursor.take();
    let after = cursor.take_while(|c| c.is_ascii_digit());
    let exact = (before.len() + after.len() <= 100).then(|| {
        let digits: BigInt = format!("{before}{after}").parse().ok()?;
        dyadic(digits * sign, BigUint::from(10u8).pow(after.len() as u32))
    });
    let remedy = match exact.flatten() {
        Some(number) => format!("write `{number}`"),
        None => "expected a fraction whose denominator is a power of 2, such as `3/2`".into(),
    };
    Error::new(ErrorKind::Parse, format_args!("a number has no decimal point; {remedy}"))
}
