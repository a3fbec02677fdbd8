//! Dyadic rationals of any size: the numbers among the short games.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::{One, ToPrimitive};

use crate::Error;

/// The largest exponent of `Repr::Small`: over a common denominator, two such numbers fit `i128`.
const SMALL_EXPONENT: u32 = 62;

/// An exact number `n / 2^e`. Arithmetic runs in machine words while they suffice, and never wraps.
///
/// ```
/// use cgt_core::Dyadic;
///
/// let x = Dyadic::new(6, 3) + Dyadic::from(2);
/// assert_eq!(x.to_string(), "11/4");
/// assert_eq!((x.numerator(), x.exponent()), (11.into(), 2));
/// ```
///
/// # Panics
/// A product panics if its exponent would exceed `u64::MAX`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Dyadic(Repr);

/// In lowest terms, and `Small` whenever it fits, so that equal numbers have equal fields.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Small(i64, u32),
    Big(Box<(BigInt, u64)>),
}

impl Dyadic {
    /// 0.
    pub const ZERO: Dyadic = Dyadic(Repr::Small(0, 0));
    /// 1.
    pub const ONE: Dyadic = Dyadic(Repr::Small(1, 0));

    /// `numerator / 2^exponent`. A sum with it can take `exponent` bits of memory.
    pub fn new(numerator: impl Into<BigInt>, exponent: u64) -> Dyadic {
        let numerator = numerator.into();
        let Some(zeros) = numerator.trailing_zeros() else { return Dyadic::ZERO };
        let shift = zeros.min(exponent);
        let (numerator, exponent) = (numerator >> shift, exponent - shift);
        match numerator.to_i64() {
            Some(n) if exponent <= SMALL_EXPONENT.into() => Dyadic(Repr::Small(n, exponent as u32)),
            _ => Dyadic(Repr::Big(Box::new((numerator, exponent)))),
        }
    }

    pub(crate) fn from_words(numerator: i128, exponent: u32) -> Dyadic {
        let shift = numerator.trailing_zeros().min(exponent);
        match i64::try_from(numerator >> shift) {
            Ok(n) if exponent - shift <= SMALL_EXPONENT => Dyadic(Repr::Small(n, exponent - shift)),
            _ => Dyadic::new(numerator, exponent.into()),
        }
    }

    /// The numerator and exponent, if they fit machine words.
    pub(crate) fn to_words(&self) -> Option<(i64, u32)> {
        match self.0 {
            Repr::Small(n, e) => Some((n, e)),
            Repr::Big(_) => None,
        }
    }

    /// The numerator in lowest terms.
    pub fn numerator(&self) -> BigInt {
        match &self.0 {
            Repr::Small(n, _) => (*n).into(),
            Repr::Big(big) => big.0.clone(),
        }
    }

    /// The `e` of the denominator `2^e` in lowest terms.
    pub fn exponent(&self) -> u64 {
        match &self.0 {
            Repr::Small(_, e) => (*e).into(),
            Repr::Big(big) => big.1,
        }
    }

    /// Whether the denominator is 1.
    pub fn is_integer(&self) -> bool {
        self.exponent() == 0
    }

    /// Half of the number.
    ///
    /// # Panics
    /// If the exponent is `u64::MAX`.
    #[must_use]
    pub fn half(&self) -> Dyadic {
        self * &Dyadic(Repr::Small(1, 1))
    }

    /// The greatest integer at or below the number.
    pub fn floor(&self) -> BigInt {
        self.numerator() >> self.exponent()
    }

    /// The least integer at or above the number.
    pub fn ceil(&self) -> BigInt {
        -(-self).floor()
    }

    /// The number, if it is an integer that fits.
    pub fn to_i64(&self) -> Option<i64> {
        self.to_words().and_then(|(n, e)| (e == 0).then_some(n))
    }

    /// The nearest float, infinite if the number is too large.
    pub fn to_f64(&self) -> f64 {
        match self.0 {
            Repr::Small(n, e) => n as f64 / (1u64 << e) as f64,
            Repr::Big(_) => BigRational::from(self.clone()).to_f64().unwrap_or(f64::NAN),
        }
    }

    /// The number times `2^exponent`, which must be at least its own exponent.
    pub(crate) fn scaled(&self, exponent: u64) -> BigInt {
        self.numerator() << (exponent - self.exponent())
    }

    /// Both numerators over their common denominator, and its exponent, if both are `Small`.
    fn aligned(&self, other: &Dyadic) -> Option<(i128, i128, u32)> {
        let ((a, e), (b, f)) = (self.to_words()?, other.to_words()?);
        let exponent = e.max(f);
        Some((i128::from(a) << (exponent - e), i128::from(b) << (exponent - f), exponent))
    }
}

impl Default for Dyadic {
    fn default() -> Dyadic {
        Dyadic::ZERO
    }
}

impl Ord for Dyadic {
    fn cmp(&self, other: &Dyadic) -> Ordering {
        if let Some((a, b, _)) = self.aligned(other) {
            return a.cmp(&b);
        }
        let exponent = self.exponent().max(other.exponent());
        self.scaled(exponent).cmp(&other.scaled(exponent))
    }
}

impl PartialOrd for Dyadic {
    fn partial_cmp(&self, other: &Dyadic) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Neg for &Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        match self.to_words() {
            Some((n, e)) => Dyadic::from_words(-i128::from(n), e),
            None => Dyadic::new(-self.numerator(), self.exponent()),
        }
    }
}

impl Neg for Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        -&self
    }
}

fn sum(x: &Dyadic, y: &Dyadic) -> Dyadic {
    if let Some((a, b, exponent)) = x.aligned(y) {
        return Dyadic::from_words(a + b, exponent);
    }
    let exponent = x.exponent().max(y.exponent());
    Dyadic::new(x.scaled(exponent) + y.scaled(exponent), exponent)
}

fn product(x: &Dyadic, y: &Dyadic) -> Dyadic {
    match (x.to_words(), y.to_words()) {
        (Some((a, e)), Some((b, f))) => Dyadic::from_words(i128::from(a) * i128::from(b), e + f),
        _ => Dyadic::new(
            x.numerator() * y.numerator(),
            x.exponent()
                .checked_add(y.exponent())
                .expect("the exponent of a product exceeds u64::MAX"),
        ),
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $assign:ident $assign_method:ident, $function:expr) => {
        operator!($trait $method, $function;
            Dyadic, Dyadic; Dyadic, &Dyadic; &Dyadic, Dyadic; &Dyadic, &Dyadic);
        impl $assign for Dyadic {
            fn $assign_method(&mut self, other: Dyadic) {
                *self = $function(self, &other);
            }
        }
    };
    ($trait:ident $method:ident, $function:expr; $($left:ty, $right:ty);*) => {$(
        impl $trait<$right> for $left {
            type Output = Dyadic;

            fn $method(self, other: $right) -> Dyadic {
                $function(&self, &other)
            }
        }
    )*};
}
operator!(Add add, AddAssign add_assign, sum);
operator!(Sub sub, SubAssign sub_assign, |x: &Dyadic, y: &Dyadic| sum(x, &-y));
operator!(Mul mul, MulAssign mul_assign, product);

impl Sum for Dyadic {
    fn sum<I: Iterator<Item = Dyadic>>(numbers: I) -> Dyadic {
        numbers.fold(Dyadic::ZERO, Add::add)
    }
}

macro_rules! from_integer {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Dyadic {
            fn from(n: $integer) -> Dyadic {
                n.to_i128().map_or_else(|| Dyadic::new(n, 0), |n| Dyadic::from_words(n, 0))
            }
        }
    )*};
}
from_integer!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize BigInt BigUint);

impl From<Dyadic> for BigRational {
    fn from(x: Dyadic) -> BigRational {
        BigRational::new_raw(x.numerator(), BigInt::one() << x.exponent())
    }
}

/// Fails unless the denominator in lowest terms is a power of two.
impl TryFrom<BigRational> for Dyadic {
    type Error = Error;

    fn try_from(ratio: BigRational) -> Result<Dyadic, Error> {
        let (numerator, denominator) = ratio.into_raw();
        let Some(exponent) = denominator.trailing_zeros() else {
            return Err(Error::invalid(format_args!("{numerator}/0 divides by zero")));
        };
        let odd = &denominator >> exponent;
        if &numerator % &odd != BigInt::ZERO {
            return Err(Error::invalid(format_args!(
                "{numerator}/{denominator} is not a short game: its denominator is no power of 2"
            )));
        }
        Ok(Dyadic::new(numerator / odd, exponent))
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.0 {
            Repr::Small(n, 0) => n.to_string(),
            Repr::Small(n, e) => format!("{n}/{}", 1u64 << e),
            Repr::Big(_) => BigRational::from(self.clone()).to_string(),
        })
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
