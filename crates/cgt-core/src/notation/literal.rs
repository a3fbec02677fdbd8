//! Literals: a number, then arrows, then a star.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, ToPrimitive};

use super::digits;
use super::scripts::{SUBSCRIPTS, SUPERSCRIPTS, script_number};
use super::up_powers::{Family, UpTerm};
use crate::base::cursor::Cursor;
use crate::{Dyadic, Game, Meter, NumberUpStar, Player, Result};

/// Ups and nimbers of so few bits are read even when the store is full: all of them take little.
const SMALL_COUNT_BITS: u64 = 5;

/// `^<n>*m` has `m` options, which are quick to list if `m` has at most this many bits.
const MAX_JOINED_BITS: u64 = 8;

/// Takes the dot of `3.G`, but not that of a range `1..4`.
pub(super) fn eat_times(cursor: &mut Cursor<'_>) -> bool {
    let dot = |ahead: &mut Cursor<'_>| {
        let is_dot = ahead.eat_here(".") || ahead.eat("·") || ahead.eat("⋅");
        (is_dot && ahead.peek() != Some('.')).then_some(())
    };
    cursor.attempt(dot).is_some()
}

/// Reads the arrows and the star after `number`. `None` if there is no literal here at all.
///
/// With `may_split`, the star of `^<n>*m` is given apart if `m` is large.
pub(super) fn rest(
    number: Option<Dyadic>,
    may_split: bool,
    cursor: &mut Cursor<'_>,
    meter: &mut Meter,
) -> Result<Option<(Game, Option<Game>)>> {
    let start = cursor.clone();
    let arrows = arrows(cursor, meter)?;
    let nimber = star(cursor, meter)?;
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
    let arrows = arrows.unwrap_or(Arrows::Ups(BigInt::ZERO));
    let has_many_ups = matches!(&arrows, Arrows::Ups(ups) if ups.bits() > SMALL_COUNT_BITS);
    // Such a number is held in the handle, and needs no place in the store.
    let is_short = number.to_words().is_some_and(|(n, e)| n.unsigned_abs() < 1 << 16 && e <= 14);
    if has_many_ups || nimber.bits() > SMALL_COUNT_BITS || !is_short {
        meter.check_store()?;
    }
    Ok(Some(match arrows {
        Arrows::Ups(ups) => (NumberUpStar { number, ups, nimber }.into(), None),
        Arrows::UpTerm(family, player, exponent) => {
            let splits = may_split && family == Family::Nth && nimber.bits() > MAX_JOINED_BITS;
            let star = splits.then(|| Game::nimber(nimber.clone()));
            let nimber = if splits { BigUint::ZERO } else { nimber };
            let game = UpTerm { family, player, exponent, nimber }.game(meter.budget())?;
            (game + Game::from(number), star)
        }
    }))
}

/// Reads `*` or `*n`, if one is next.
pub(super) fn star(cursor: &mut Cursor<'_>, meter: &mut Meter) -> Result<Option<BigUint>> {
    skip_spaces_before(cursor, is_lone_star);
    let star = cursor.eat_here("*").then(|| digits::read(cursor, meter)).transpose()?;
    Ok(star.map(|size| size.unwrap_or_else(BigUint::one)))
}

/// Skips spaces only if `is_wanted` accepts what follows them.
fn skip_spaces_before(cursor: &mut Cursor<'_>, is_wanted: impl FnOnce(Cursor<'_>) -> bool) {
    cursor.attempt(|ahead| {
        (ahead.peek()? == ' ').then(|| ahead.skip_spaces())?;
        is_wanted(ahead.clone()).then_some(())
    });
}

/// Whether a star is next that cannot be a sign of multiplication, as in `2 * 3` or `2 * -3`.
fn is_lone_star(mut cursor: Cursor<'_>) -> bool {
    if !cursor.eat_here("*") {
        return false;
    }
    if ["+-", "±", "-"].iter().any(|sign| cursor.eat(sign)) {
        return cursor.peek() == Some(' ');
    }
    !cursor.peek().is_some_and(|c| c.is_alphanumeric() || "({@*^↑↓⇑⇓".contains(c))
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

/// The next arrow. Spaces may stand before a typeset one, but not before a caret: `2 ^3`.
pub(super) fn next_arrow(cursor: &mut Cursor<'_>) -> Option<(Player, u64)> {
    skip_spaces_before(cursor, |ahead| matches!(ahead.peek(), Some('↑' | '↓' | '⇑' | '⇓')));
    arrow(cursor.take())
}

fn arrows(cursor: &mut Cursor<'_>, meter: &mut Meter) -> Result<Option<Arrows>> {
    let start = cursor.clone();
    let Some((player, mut count)) = cursor.attempt(next_arrow) else { return Ok(None) };
    let is_typeset = ["↑", "↓"].iter().any(|arrow| start.clone().eat(arrow));
    if count == 1
        && let Some((family, exponent)) = exponent(cursor, player, is_typeset)?
    {
        // An exponent past 64 bits is past the limit too, and is refused with the others.
        let exponent = exponent.to_u64().unwrap_or(u64::MAX);
        return Ok(Some(Arrows::UpTerm(family, player, exponent)));
    }
    while let Some((_, more)) =
        cursor.attempt(|ahead| next_arrow(ahead).filter(|&(next, _)| next == player))
    {
        count += more;
    }
    let written = if count == 1 { digits::read(cursor, meter)? } else { None };
    let ups = BigInt::from(written.unwrap_or(count.into()));
    Ok(Some(Arrows::Ups(ups * player.pick(1, -1))))
}

/// Reads `[n]`, `<n>` or `²`, and after a typeset arrow also LaTeX's `^{n}` and `^{[n]}`. Books
/// lower the exponent of a down; a subscript on an up means something else.
/// A `<` that is not closed is left alone: it compares.
fn exponent(
    cursor: &mut Cursor<'_>,
    player: Player,
    is_typeset: bool,
) -> Result<Option<(Family, BigUint)>> {
    let (signs, scripts) =
        player.pick(("^", &[SUPERSCRIPTS][..]), ("^_", &[SUPERSCRIPTS, SUBSCRIPTS]));
    let script = |ahead: &mut Cursor<'_>| {
        (is_typeset && signs.contains(ahead.take()?)).then_some(())?;
        matches!(ahead.peek()?, '{' | '[' | '0'..='9').then(|| ahead.eat_here("{"))
    };
    let is_braced = cursor.attempt(script);
    let found = if cursor.eat_here("[") {
        let exponent = cursor.whole_number()?;
        cursor.expect("]")?;
        Some((Family::Sum, exponent))
    } else if is_braced.is_some() {
        Some((Family::Nth, cursor.whole_number()?))
    } else {
        let angled = cursor.attempt(|ahead| {
            let exponent = ahead.eat_here("<").then(|| ahead.whole_number().ok())??;
            ahead.eat(">").then_some(exponent)
        });
        let script = || scripts.iter().find_map(|digits| script_number(cursor, digits));
        angled.or_else(script).map(|exponent| (Family::Nth, exponent))
    };
    if is_braced == Some(true) {
        cursor.expect("}")?;
    }
    Ok(found)
}
