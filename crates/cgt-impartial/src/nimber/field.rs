//! The field of nimbers, by recursion in Conway's tower of subfields.
//!
//! For `F = 2^h` with `h` a power of two, the nimbers below `F` are a field, and `F·F = F + F/2`. So
//!
//! ```text
//! (a₁F + a₀)(b₁F + b₀) = ((a₁ + a₀)(b₁ + b₀) + a₀b₀)F + a₀b₀ + a₁b₁·F/2
//!       1/(a₁F + a₀) = (a₁F + a₁ + a₀) / (a₁a₁·F/2 + a₁a₀ + a₀a₀)
//!         √(a₁F + a₀) = √a₁·F + √(a₀ + a₁·F/2)
//! ```

use cgt_core::{Error, Meter, Result};
use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};

/// The nim product.
pub fn product(a: &BigUint, b: &BigUint, meter: &mut Meter) -> Result<BigUint> {
    if let (Some(a), Some(b)) = (a.to_u64(), b.to_u64()) {
        meter.advance(1)?;
        return Ok(word_product(a, b).into());
    }
    if a.is_zero() || b.is_zero() {
        return Ok(BigUint::ZERO);
    }
    let half = half_width(a.max(b));
    meter.spend(half / 512)?;
    let [(a1, a0), (b1, b0)] = [a, b].map(|factor| halves(factor, half));
    let low = product(&a0, &b0, meter)?;
    let high = times_half(&product(&a1, &b1, meter)?, half, meter)?;
    let middle = product(&(a1 ^ a0), &(b1 ^ b0), meter)?;
    Ok(((middle ^ &low) << half) ^ low ^ high)
}

/// The inverse. It is an error for 0.
pub fn inverse(a: &BigUint, meter: &mut Meter) -> Result<BigUint> {
    match a.bits() {
        0 => return Err(Error::invalid("0 has no inverse")),
        1 => return Ok(BigUint::one()),
        _ => {}
    }
    let half = half_width(a);
    let (a1, a0) = halves(a, half);
    let sum = &a1 ^ &a0;
    let norm = times_half(&product(&a1, &a1, meter)?, half, meter)? ^ product(&sum, &a0, meter)?;
    let scale = inverse(&norm, meter)?;
    Ok((product(&a1, &scale, meter)? << half) ^ product(&sum, &scale, meter)?)
}

/// The square root.
pub fn sqrt(a: &BigUint, meter: &mut Meter) -> Result<BigUint> {
    if a.bits() < 2 {
        return Ok(a.clone());
    }
    let half = half_width(a);
    let (a1, a0) = halves(a, half);
    let low = a0 ^ times_half(&a1, half, meter)?;
    Ok((sqrt(&a1, meter)? << half) ^ sqrt(&low, meter)?)
}

/// The power to a whole exponent.
pub fn power(base: &BigUint, exponent: &BigUint, meter: &mut Meter) -> Result<BigUint> {
    if exponent.is_zero() {
        return Ok(BigUint::one());
    }
    // Every element of a field of `q` elements has `x^q = x`.
    let units = (BigUint::one() << base.bits().next_power_of_two()) - 1u8;
    let exponent = (exponent - 1u8) % units + 1u8;
    (0..exponent.bits()).rev().try_fold(BigUint::one(), |power, bit| {
        let square = product(&power, &power, meter)?;
        if exponent.bit(bit) { product(&square, base, meter) } else { Ok(square) }
    })
}

/// The least `h`, a power of two, with `a < 2^(2h)`.
fn half_width(a: &BigUint) -> u64 {
    a.bits().next_power_of_two() / 2
}

fn halves(a: &BigUint, half: u64) -> (BigUint, BigUint) {
    (a >> half, a & ((BigUint::one() << half) - 1u8))
}

/// The product with `F/2`.
fn times_half(a: &BigUint, half: u64, meter: &mut Meter) -> Result<BigUint> {
    product(a, &(BigUint::one() << (half - 1)), meter)
}

/// The nim product of two words, with nothing allocated.
#[inline]
pub fn word_product(a: u64, b: u64) -> u64 {
    match (a | b, a.min(b)) {
        (_, 0 | 1) => a * b,
        (..256, _) => {
            let [log_a, log_b] = [a, b].map(|factor| usize::from(BYTES.logs[factor as usize]));
            BYTES.powers[(log_a + log_b) % 255].into()
        }
        _ => by_halves(a, b),
    }
}

/// One step of the recursion, for factors that are not both below 2, with `$product` for the halves.
macro_rules! by_halves {
    ($product:ident, $a:ident, $b:ident) => {{
        let half = (($a | $b).ilog2() + 1).next_power_of_two() / 2;
        let (a1, a0, b1, b0) = ($a >> half, $a % (1 << half), $b >> half, $b % (1 << half));
        let low = $product(a0, b0);
        let high = $product($product(a1, b1), 1 << (half - 1));
        (($product(a1 ^ a0, b1 ^ b0) ^ low) << half) ^ low ^ high
    }};
}

fn by_halves(a: u64, b: u64) -> u64 {
    by_halves!(word_product, a, b)
}

const fn without_tables(a: u64, b: u64) -> u64 {
    if a < 2 || b < 2 { a * b } else { by_halves!(without_tables, a, b) }
}

/// Discrete logarithms in the field of 256 elements.
struct Logarithms {
    logs: [u8; 256],
    powers: [u8; 255],
}

static BYTES: Logarithms = {
    /// The least nimber of multiplicative order 255.
    const GENERATOR: u64 = 18;
    let (mut tables, mut power, mut log) = (Logarithms { logs: [0; 256], powers: [0; 255] }, 1, 0);
    while log < 255 {
        assert!(log == 0 || power != 1);
        (tables.powers[log], tables.logs[power as usize]) = (power as u8, log as u8);
        (power, log) = (without_tables(power, GENERATOR), log + 1);
    }
    tables
};
