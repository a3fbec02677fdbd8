//! The nim product, by Karatsuba's method in Conway's tower of fields.
//!
//! For `F = 2^h` with `h` a power of two, the nimbers below `F` are a field, and `F·F = F + F/2`. So
//!
//! ```text
//! (a₁F + a₀)(b₁F + b₀) = ((a₁ + a₀)(b₁ + b₀) + a₀b₀)F + a₀b₀ + a₁b₁·F/2
//! ```

use cgt_core::{Meter, Result};
use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};

pub(super) fn product(a: &BigUint, b: &BigUint, meter: &mut Meter) -> Result<BigUint> {
    let bits = a.bits().max(b.bits()).next_power_of_two();
    if let (Some(a), Some(b)) = (a.to_u64(), b.to_u64()) {
        meter.advance(1)?;
        return Ok(word_product(a, b, bits as u32).into());
    }
    if a.is_zero() || b.is_zero() {
        return Ok(BigUint::ZERO);
    }
    meter.spend(bits / 1024)?;
    let half = bits / 2;
    let low_bits = (BigUint::one() << half) - 1u8;
    let [(a1, a0), (b1, b0)] = [a, b].map(|factor| (factor >> half, factor & &low_bits));
    let low = product(&a0, &b0, meter)?;
    let high = product(&product(&a1, &b1, meter)?, &(BigUint::one() << (half - 1)), meter)?;
    let middle = product(&(a1 ^ a0), &(b1 ^ b0), meter)?;
    Ok(((middle ^ &low) << half) ^ low ^ high)
}

/// The same for factors below `2^bits`, with nothing allocated.
fn word_product(a: u64, b: u64, bits: u32) -> u64 {
    if a < 2 || b < 2 {
        return a * b;
    }
    let half = bits / 2;
    let [(a1, a0), (b1, b0)] = [a, b].map(|factor| (factor >> half, factor & ((1 << half) - 1)));
    let low = word_product(a0, b0, half);
    let high = word_product(word_product(a1, b1, half), 1 << (half - 1), half);
    ((word_product(a1 ^ a0, b1 ^ b0, half) ^ low) << half) ^ low ^ high
}
