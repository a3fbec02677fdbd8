//! Reading a run of decimal digits of any length, within a budget.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::One;

use crate::base::cursor::Cursor;
use crate::{Meter, Result};

/// Up to here the schoolbook conversion of digits, which is quadratic, is as fast as any.
const SHORT_DIGITS: usize = 4096;
/// A product of two factors of this size takes some 20 ms.
const SHORT_BITS: u64 = 1 << 19;

impl Cursor<'_> {
    /// Like [`Cursor::whole_number`], but limited by `meter` instead of by the number of digits.
    ///
    /// # Errors
    /// There is no digit, or the budget is spent.
    pub fn whole_number_within(&mut self, meter: &mut Meter) -> Result<BigUint> {
        self.skip_spaces();
        read(self, meter)?.ok_or_else(|| self.expected("a whole number"))
    }
}

/// Reads any number of digits, without skipping spaces.
pub(crate) fn read(cursor: &mut Cursor<'_>, meter: &mut Meter) -> Result<Option<BigUint>> {
    let digits = cursor.take_while(|c| c.is_ascii_digit());
    if digits.is_empty() { Ok(None) } else { from_digits(&digits, meter).map(Some) }
}

/// Divide and conquer: a few multiplications instead of quadratic time.
fn from_digits(digits: &str, meter: &mut Meter) -> Result<BigUint> {
    if digits.len() <= SHORT_DIGITS {
        return Ok(digits.parse().expect("a run of digits"));
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    let (high, power) = (from_digits(high, meter)?, power_of_five(low.len(), meter)?);
    Ok((product(&high, &power, meter)? << low.len()) + from_digits(low, meter)?)
}

fn power_of_five(exponent: usize, meter: &mut Meter) -> Result<BigUint> {
    if exponent <= SHORT_DIGITS {
        return Ok(BigUint::from(5u8).pow(exponent as u32));
    }
    let root = power_of_five(exponent / 2, meter)?;
    Ok(product(&root, &root, meter)? * if exponent.is_even() { 1u8 } else { 5 })
}

/// Karatsuba's method on top of `num-bigint`'s product, so that the budget can be checked
/// between multiplications.
fn product(a: &BigUint, b: &BigUint, meter: &mut Meter) -> Result<BigUint> {
    meter.check()?;
    let bits = a.bits().max(b.bits());
    if bits <= SHORT_BITS {
        return Ok(a * b);
    }
    let half = bits / 2;
    let mask = (BigUint::one() << half) - 1u8;
    let [(a1, a0), (b1, b0)] = [a, b].map(|n| (n >> half, n & &mask));
    let (high, low) = (product(&a1, &b1, meter)?, product(&a0, &b0, meter)?);
    let middle = product(&(a1 + a0), &(b1 + b0), meter)? - &high - &low;
    Ok((((high << half) + middle) << half) + low)
}
