//! The arithmetic of offsets and adorned stops, in machine words and in numbers of any size.
//!
//! An adorned stop is a number, plus ε if the game is not `<=` that number, where ε is less than
//! any gap between numbers. Then `G <= x` exactly when the adorned Left stop is `<= x`.

use num_bigint::BigInt;
use num_traits::One;

use crate::Dyadic;
use crate::value::store::{Offset, Shape};

/// A number plus a small multiple of ε.
pub(super) trait Scalar: Clone + Ord {
    const ZERO: Self;
    const EPSILON: Self;
    /// Whether every number fits this type. If not, only inline offsets do.
    const IS_UNBOUNDED: bool;

    /// The number of an offset that fits.
    fn of(offset: Offset) -> Self;
    /// The offset of a number with no ε.
    fn offset(&self) -> Offset;
    fn plus(&self, other: &Self) -> Self;
    fn negated(&self) -> Self;
    fn halved(&self) -> Self;
    /// The number of an adorned stop, and whether it has an ε.
    fn unadorned(&self) -> (Self, bool);
    /// The simplest number from `low > 0` up to `high`, if there is such a bound.
    fn simplest_positive(low: &Self, high: Option<&Self>) -> Offset;

    #[inline]
    fn fits(offset: Offset) -> bool {
        Self::IS_UNBOUNDED || offset.is_inline()
    }

    /// The adorned Left stop.
    #[inline]
    fn stop(shape: Shape) -> Self {
        Self::of(shape.left_stop()).plus(&if shape.favours_left() {
            Self::EPSILON
        } else {
            Self::ZERO
        })
    }

    #[inline]
    fn minus(&self, other: &Self) -> Self {
        self.plus(&other.negated())
    }
}

/// Inline offsets only. They are even, so the last bit is ε; and they have 32 bits, so no
/// chain of options that fits in the store can overflow.
impl Scalar for i64 {
    const ZERO: i64 = 0;
    const EPSILON: i64 = 1;
    const IS_UNBOUNDED: bool = false;

    #[inline]
    fn of(offset: Offset) -> i64 {
        debug_assert!(offset.is_inline());
        offset.0.into()
    }

    #[inline]
    fn offset(&self) -> Offset {
        Offset::from_fixed(*self)
    }

    #[inline]
    fn plus(&self, other: &i64) -> i64 {
        self + other
    }

    #[inline]
    fn negated(&self) -> i64 {
        -self
    }

    #[inline]
    fn halved(&self) -> i64 {
        self / 2
    }

    #[inline]
    fn unadorned(&self) -> (i64, bool) {
        (self & !1, self & 1 == 1)
    }

    /// The least integer, or else the number with the most trailing zeros. A bound with an ε
    /// reads as a number just inside the open interval, which has the same simplest member.
    fn simplest_positive(low: &i64, high: Option<&i64>) -> Offset {
        let integer = (((low - 1) >> Offset::PLACES) + 1) << Offset::PLACES;
        Offset::from_fixed(match high {
            Some(&high) if high < integer => {
                let place = ((low - 1) ^ high).ilog2();
                high >> place << place
            }
            _ => integer,
        })
    }
}

/// Any number, and a multiple of ε.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Exact(Dyadic, i32);

impl Scalar for Exact {
    const ZERO: Exact = Exact(Dyadic::ZERO, 0);
    const EPSILON: Exact = Exact(Dyadic::ZERO, 1);
    const IS_UNBOUNDED: bool = true;

    fn of(offset: Offset) -> Exact {
        Exact(offset.number(), 0)
    }

    fn offset(&self) -> Offset {
        Offset::new(&self.0)
    }

    fn plus(&self, other: &Exact) -> Exact {
        Exact(&self.0 + &other.0, self.1 + other.1)
    }

    fn negated(&self) -> Exact {
        Exact(-&self.0, -self.1)
    }

    fn halved(&self) -> Exact {
        Exact(self.0.half(), 0)
    }

    fn unadorned(&self) -> (Exact, bool) {
        (Exact(self.0.clone(), 0), self.1 != 0)
    }

    /// As for `i64`, on a scale one place finer than either bound.
    fn simplest_positive(low: &Exact, high: Option<&Exact>) -> Offset {
        let places = 1 + low.0.exponent().max(high.map_or(0, |high| high.0.exponent()));
        let fixed = |bound: &Exact| bound.0.scaled(places) + bound.1;
        let below = fixed(low) - BigInt::one();
        let integer = ((&below >> places) + BigInt::one()) << places;
        let simplest = match high.map(fixed) {
            Some(high) if high < integer => {
                let place = (below ^ &high).bits() - 1;
                high >> place << place
            }
            _ => integer,
        };
        Offset::new(&Dyadic::new(simplest, places))
    }
}

/// The simplest number `x` with `stops[0] <= x` and `stops[1] <= -x`. There must be one.
pub(super) fn simplest<S: Scalar>(stops: &[Option<S>; 2]) -> Offset {
    let beyond = |side: usize| {
        let low = stops[side].as_ref().filter(|&low| *low > S::ZERO)?;
        Some(S::simplest_positive(low, stops[1 - side].as_ref().map(S::negated).as_ref()))
    };
    beyond(0).or_else(|| beyond(1).map(|x| -x)).unwrap_or(Offset::ZERO)
}
