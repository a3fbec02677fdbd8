//! A polynomial hash of a run of values. It only ever filters: each match is compared in full.

const BASE: u64 = 0x9e37_79b9_7f4a_7c15;

/// The hash of a run with one more value.
#[inline(always)]
pub(crate) fn absorb(hash: u64, value: u64) -> u64 {
    hash.wrapping_add(value).wrapping_mul(BASE)
}

/// What absorbing `length` more values multiplies a hash by.
pub(crate) fn weight(length: usize) -> u64 {
    BASE.wrapping_pow(length as u32)
}

/// The hash of a window that has moved on by one value. `weight` is that of its length.
#[inline(always)]
pub(crate) fn roll(hash: u64, entering: u64, leaving: u64, weight: u64) -> u64 {
    absorb(hash, entering.wrapping_sub(leaving.wrapping_mul(weight)))
}
