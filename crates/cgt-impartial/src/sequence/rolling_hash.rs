//! A polynomial rolling hash. Hashes can collide, so callers compare each match in full.

const BASE: u64 = 0x9e37_79b9_7f4a_7c15;

/// The hash after appending one value.
#[inline(always)]
pub fn append(hash: u64, value: u64) -> u64 {
    hash.wrapping_add(value).wrapping_mul(BASE)
}

/// The factor by which appending `length` values multiplies a hash.
#[inline]
pub fn weight(length: usize) -> u64 {
    BASE.wrapping_pow(length as u32)
}

/// The hash of a window after sliding it by one value. `weight` is [`weight`] of its length.
#[inline(always)]
pub fn roll(hash: u64, entering: u64, leaving: u64, weight: u64) -> u64 {
    append(hash, entering.wrapping_sub(leaving.wrapping_mul(weight)))
}
