//! A 32-bit handle for a number of any size.

use std::ops::{Add, Neg};

use super::pool::Pool;
use crate::Dyadic;

static MAGNITUDES: Pool<Dyadic> = Pool::new();

/// A dyadic rational. Each has exactly one representation, and negation negates the word.
///
/// ```text
/// even   inline   the number times 2^15: multiples of 2^-14 below 65536
/// odd    pooled   ±(2i + 1), where i is the index of the absolute value
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub(crate) struct Offset(pub(in crate::value) i32);

impl Offset {
    /// The binary places of the fixed-point scale, of which the last marks a pooled number.
    pub(crate) const PLACES: u32 = 15;
    pub(crate) const ZERO: Offset = Offset(0);
    pub(crate) const ONE: Offset = Offset(1 << Offset::PLACES);

    #[inline]
    pub(crate) fn is_inline(self) -> bool {
        self.0 & 1 == 0
    }

    /// The word of an inline number. These words are in the order of their numbers.
    #[inline]
    pub(crate) fn as_inline(self) -> Option<i32> {
        self.is_inline().then_some(self.0)
    }

    #[inline]
    pub(crate) fn bits(self) -> u32 {
        self.0 as u32
    }

    /// The inverse of [`Offset::bits`].
    #[inline]
    pub(crate) fn from_bits(bits: u32) -> Offset {
        Offset(bits as i32)
    }

    #[inline]
    fn inline(fixed: i128) -> Option<Offset> {
        (fixed & 1 == 0 && fixed.unsigned_abs() < 1 << 31).then_some(Offset(fixed as i32))
    }

    /// The number `fixed / 2^PLACES`.
    #[inline]
    pub(crate) fn from_fixed(fixed: i64) -> Offset {
        #[cold]
        fn pooled(fixed: i64) -> Offset {
            Offset::new(&Dyadic::from_words(fixed.into(), Offset::PLACES))
        }
        Offset::inline(fixed.into()).unwrap_or_else(|| pooled(fixed))
    }

    pub(crate) fn new(x: &Dyadic) -> Offset {
        let fixed = |(n, e): (i64, u32)| Some(i128::from(n) << Offset::PLACES.checked_sub(e)?);
        if let Some(offset) = x.to_words().and_then(fixed).and_then(Offset::inline) {
            return offset;
        }
        if *x < Dyadic::ZERO {
            return -Offset::new(&-x);
        }
        let bits = if x.to_words().is_some() { 0 } else { x.numerator().bits() };
        Offset(2 * MAGNITUDES.index(x, bits) as i32 + 1)
    }

    pub(crate) fn number(self) -> Dyadic {
        if self.is_inline() {
            return Dyadic::from_words(self.0.into(), Offset::PLACES);
        }
        let magnitude = MAGNITUDES.get(self.0.unsigned_abs() / 2);
        if self.0 < 0 { -magnitude } else { magnitude.clone() }
    }
}

impl Neg for Offset {
    type Output = Offset;

    #[inline]
    fn neg(self) -> Offset {
        Offset(-self.0)
    }
}

impl Add for Offset {
    type Output = Offset;

    #[inline]
    fn add(self, other: Offset) -> Offset {
        #[cold]
        fn pooled(x: Offset, y: Offset) -> Offset {
            Offset::new(&(x.number() + y.number()))
        }
        if self.is_inline() && other.is_inline() {
            return Offset::from_fixed(i64::from(self.0) + i64::from(other.0));
        }
        pooled(self, other)
    }
}
