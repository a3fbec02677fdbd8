//! Literals: a number, then arrows, then a star, with no spaces between.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, ToPrimitive, Zero};

use super::digits;
use super::up_powers::{Family, UpTerm};
use crate::base::cursor::Cursor;
use crate::{Dyadic, Error, ErrorKind, Game, Meter, NumberUpStar, Player, Result};

/// Reads `-3/4` or `12`, if a number is next.
pub(super) fn number(cursor: &mut Cursor<'_>, meter: &mut Meter) -> Result<Option<Dyadic>> {
    let start = cursor.clone();
    let sign = if cursor.eat_here("-") { -1 } else { 1 };
    let before_digits = cursor.clone();
    let Some(numerator) = digits::read(cursor, meter)? else {
        *cursor = start;
        return Ok(None);
    };
    let mut ahead = cursor.clone();
    if ahead.eat_here(".") && ahead.peek().is_some_and(|c| c.is_ascii_digit()) {
        return Err(decimal_point(before_digits, sign).at_column(start.column()));
    }
    let numerator = BigInt::from(numerator) * sign;
    if cursor.attempt(|ahead| ahead.eat("/").then(|| ahead.skip_spaces())).is_none() {
        return Ok(Some(numerator.into()));
    }
    let denominator =
        digits::read(cursor, meter)?.ok_or_else(|| cursor.expected("a denominator"))?;
    if denominator.is_zero() {
        return Err(start.error("the denominator is 0; expected a power of 2"));
    }
    let cause = "this fraction is not a short game; expected a denominator that is a power of 2";
    fraction(numerator, denominator).map(Some).ok_or_else(|| start.error(cause))
}

/// Takes the dot of `3.G`, but not that of a range `1..4`.
pub(super) fn eat_times(cursor: &mut Cursor<'_>) -> bool {
    let dot = |ahead: &mut Cursor<'_>| {
        (matches!(ahead.take()?, '.' | '·' | '⋅') && ahead.peek() != Some('.')).then_some(())
    };
    cursor.attempt(dot).is_some()
}

/// Reads the arrows and the star after `number`. `None` if there is no literal here at all.
pub(super) fn rest(
    number: Option<Dyadic>,
    cursor: &mut Cursor<'_>,
    meter: &mut Meter,
) -> Result<Option<Game>> {
    let start = cursor.clone();
    let arrows = arrows(cursor, meter)?;
    let star = cursor.eat_here("*").then(|| digits::read(cursor, meter)).transpose()?;
    let nimber = star.map(|size| size.unwrap_or_else(BigUint::one));
    if number.is_none() && arrows.is_none() && nimber.is_none() {
        return Ok(None);
    }
    if cursor.peek().is_some_and(|c| c.is_alphanumeric() || c == '_') {
        let may_be_name = number.is_none() && nimber.is_none() && start.peek() == Some('v');
        if !may_be_name {
            return Err(cursor.expected("an operator or the end of the game"));
        }
        *cursor = start;
        return Ok(None);
    }
    let (number, nimber) = (number.unwrap_or(Dyadic::ZERO), nimber.unwrap_or_default());
    Ok(Some(match arrows.unwrap_or(Arrows::Ups(BigInt::ZERO)) {
        Arrows::Ups(ups) => NumberUpStar { number, ups, nimber }.into(),
        Arrows::UpTerm(family, player, exponent) => {
            UpTerm { family, player, exponent, nimber }.game(meter.budget())? + Game::from(number)
        }
    }))
}

enum Arrows {
    Ups(BigInt),
    UpTerm(Family, Player, u64),
}

/// The player whom an arrow favours, and how many ups or downs it stands for.
fn arrow(c: Option<char>) -> Option<(Player, u64)> {
    match c? {
        '^' | '↑' | 'ˆ' => Some((Player::Left, 1)),
        '⇑' => Some((Player::Left, 2)),
        'v' | '↓' => Some((Player::Right, 1)),
        '⇓' => Some((Player::Right, 2)),
        _ => None,
    }
}

fn arrows(cursor: &mut Cursor<'_>, meter: &mut Meter) -> Result<Option<Arrows>> {
    let Some((player, _)) = arrow(cursor.peek()) else { return Ok(None) };
    let mut count = 0;
    while let Some((_, more)) = arrow(cursor.peek()).filter(|&(next, _)| next == player) {
        cursor.take();
        count += more;
    }
    let mut ups = BigUint::from(count);
    if count == 1 {
        if let Some((family, exponent)) = exponent(cursor)? {
            // An exponent past 64 bits is past the limit too, and is refused with the others.
            let exponent = exponent.to_u64().unwrap_or(u64::MAX);
            return Ok(Some(Arrows::UpTerm(family, player, exponent)));
        }
        ups = digits::read(cursor, meter)?.unwrap_or(ups);
    }
    Ok(Some(Arrows::Ups(BigInt::from(ups) * player.pick(1, -1))))
}

/// Reads `[n]` or `<n>`. A `<` that is not closed is left alone: it compares.
fn exponent(cursor: &mut Cursor<'_>) -> Result<Option<(Family, BigUint)>> {
    if cursor.eat_here("[") {
        let exponent = cursor.whole_number()?;
        return cursor.expect("]").map(|()| Some((Family::Sum, exponent)));
    }
    Ok(cursor.attempt(|ahead| {
        let exponent = ahead.eat_here("<").then(|| ahead.whole_number().ok())??;
        ahead.eat(">").then_some((Family::Nth, exponent))
    }))
}

/// The quotient, if it is dyadic.
fn fraction(numerator: BigInt, denominator: BigUint) -> Option<Dyadic> {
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
        fraction(digits * sign, BigUint::from(10u8).pow(after.len() as u32))
    });
    let remedy = match exact.flatten() {
        Some(number) => format!("write `{number}`"),
        None => "expected a fraction whose denominator is a power of 2, such as `3/2`".into(),
    };
    Error::new(ErrorKind::Parse, format_args!("a number has no decimal point; {remedy}"))
}
