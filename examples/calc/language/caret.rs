//! A caret between digits: a power where only a number can stand, and an up elsewhere.

use cgt_games::text::{Cursor, MAX_DIGITS};
use cgt_games::{BigInt, BigUint, Error, Game, Result};
use num_traits::{One, ToPrimitive};

/// A literal such as `10^6` or `-3/2^4`.
pub struct Caret {
    /// Its value as a number plus ups.
    pub game: Game,
    sign: i32,
    /// What stands before a `/`.
    numerator: Option<BigUint>,
    base: BigUint,
    exponent: BigUint,
    /// With a star after it, it is a game wherever it stands.
    has_star: bool,
}

impl Caret {
    /// The literal `game` that starts at `cursor`, if it has digits on both sides of a caret.
    pub fn of(game: Game, cursor: &mut Cursor<'_>) -> Option<Caret> {
        let sign = if cursor.eat("-") { -1 } else { 1 };
        let digits = |cursor: &mut Cursor<'_>| {
            cursor.peek().filter(char::is_ascii_digit).and_then(|_| cursor.whole_number().ok())
        };
        cursor.skip_spaces();
        let (mut numerator, mut base) = (None, digits(cursor)?);
        if cursor.clone().eat("/") {
            cursor.eat("/");
            numerator = Some(std::mem::replace(&mut base, cursor.whole_number().ok()?));
        }
        let exponent = (cursor.eat_here("^") || cursor.eat_here("ˆ")).then(|| digits(cursor))??;
        Some(Caret { game, sign, numerator, base, exponent, has_star: cursor.eat("*") })
    }

    /// Its value as a power, unless it cannot be one.
    pub fn power(&self) -> Option<Result<Game>> {
        (!self.has_star).then(|| {
            let power = self.raised()?;
            match &self.numerator {
                None => Ok((BigInt::from(power) * self.sign).into()),
                Some(above) => {
                    format!("{}/{power}", BigInt::from(above.clone()) * self.sign).parse()
                }
            }
        })
    }

    fn raised(&self) -> Result<BigUint> {
        if self.base <= BigUint::one() {
            return Ok(self.base.pow(u32::from(self.exponent != BigUint::ZERO)));
        }
        let digits_of_base = self.base.to_f64().unwrap_or(f64::INFINITY).log10();
        let fits = |&exponent: &u32| f64::from(exponent) * digits_of_base < MAX_DIGITS as f64;
        let too_large =
            || Error::too_large(format_args!("a power may have at most {MAX_DIGITS} digits"));
        Ok(self.base.pow(self.exponent.to_u32().filter(fits).ok_or_else(too_large)?))
    }

    /// Says how it was read where a game can stand.
    pub fn note(&self) -> String {
        let (base, ups) = (self.base.to_string(), self.exponent.to_string());
        format!(
            "the caret in `{base:.20}^{ups:.20}` was read as `+ ^{ups:.20}`, that many ups, and not as a power"
        )
    }
}
