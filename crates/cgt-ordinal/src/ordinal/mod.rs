//! Ordinals below epsilon-zero.
//!
//! Invariant: an ordinal is stored in Cantor normal form, as its infinite terms and a whole number.
//! Exponents strictly decrease and no coefficient is zero, so the order of ordinals is the
//! lexicographic order of their terms.

mod limit;
mod parse;
mod print;
mod product;
mod sum;
mod terms;

use cgt_core::{Budget, Meter, Result, text, whole_number};
use num_bigint::BigUint;
use num_traits::Zero;

use limit::Limit;
use terms::Terms;

/// An ordinal below epsilon-zero: `w^e1*c1 + … + w^en*cn`, where the exponents are decreasing
/// ordinals and the coefficients are whole numbers of any size.
///
/// `==` and `<` are those of ordinals, and `+` is the ordinal sum, which does not commute. Sums
/// and comparisons take time linear in the operands' [size](Ordinal::MAX_SIZE), and a clone shares
/// the infinite terms. A product or a power can be too large to store, and so returns a `Result`.
///
/// ```
/// use cgt_ordinal::Ordinal;
///
/// let (w, one) = (Ordinal::omega(), Ordinal::from(1));
/// assert_eq!(&one + &w, w);
/// let cube = (&w + &one).pow(&3.into())?;
/// assert_eq!(cube.to_string(), "w^3 + w^2 + w + 1");
/// assert!(cube < "ω^ω".parse()?);
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ordinal {
    limit: Option<Limit>,
    finite: BigUint,
}

impl Ordinal {
    /// The least ordinal.
    pub const ZERO: Ordinal = Ordinal { limit: None, finite: BigUint::ZERO };

    /// How deep exponents may nest, as printed: `w` is 0 deep, `w^2` is 1, and `w^(w^2)` is 2.
    pub const MAX_DEPTH: usize = text::MAX_NESTING;

    /// The largest size of a product, of a power, or of what is read from text.
    ///
    /// The size counts the terms, those inside exponents too, and one more for every 64 bits of a
    /// coefficient. It is proportional to the length of the printed text.
    pub const MAX_SIZE: u64 = 10_000_000;

    /// The most bits in a coefficient that a product or a power makes by multiplying.
    pub const MAX_PRODUCT_BITS: u64 = 1 << 20;

    /// The least infinite ordinal, `w`.
    pub fn omega() -> Ordinal {
        Terms::from_iter([(Ordinal::from(1u8), BigUint::from(1u8))]).sum()
    }

    /// The sum of `w^exponent * coefficient` over these terms, from left to right.
    ///
    /// They need not be in normal form: a term absorbs those before it with smaller exponents.
    ///
    /// ```
    /// # use cgt_ordinal::Ordinal;
    /// let ordinal = Ordinal::from_terms([(1, 7), (2, 3), (0, 5)])?;
    /// assert_eq!(ordinal.to_string(), "w^2*3 + 5");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// A coefficient is negative, or the result exceeds [`Ordinal::MAX_DEPTH`] or [`Ordinal::MAX_SIZE`].
    ///
    /// # Panics
    /// If an exponent is a negative `i32`, in its conversion to an ordinal.
    pub fn from_terms(
        terms: impl IntoIterator<Item = (impl Into<Ordinal>, impl TryInto<BigUint>)>,
    ) -> Result<Ordinal> {
        let mut meter = meter(&Budget::new());
        let mut sum = Terms::default();
        for (exponent, coefficient) in terms {
            let coefficient = whole_number::checked(coefficient, "a coefficient")?;
            sum.try_push(exponent.into(), coefficient, &mut meter)?;
        }
        Ok(sum.sum())
    }

    /// The exponents and coefficients of the Cantor normal form, by decreasing exponent.
    pub fn terms(&self) -> impl DoubleEndedIterator<Item = (&Ordinal, &BigUint)> + Clone {
        static ZERO: Ordinal = Ordinal::ZERO;
        let finite = (!self.finite.is_zero()).then_some((&ZERO, &self.finite));
        self.infinite_terms().iter().map(|(exponent, count)| (exponent, count)).chain(finite)
    }

    /// The whole number that this is, unless it is infinite.
    pub fn as_finite(&self) -> Option<&BigUint> {
        self.limit.is_none().then_some(&self.finite)
    }

    /// Whether this is 0.
    pub fn is_zero(&self) -> bool {
        *self == Ordinal::ZERO
    }

    /// Whether this is a limit ordinal: neither 0 nor a successor.
    pub fn is_limit(&self) -> bool {
        self.limit.is_some() && self.finite.is_zero()
    }

    /// The least ordinal that is not among these. For finitely many it is a whole number.
    ///
    /// ```
    /// # use cgt_ordinal::Ordinal;
    /// let values = [Ordinal::omega(), 0.into(), 2.into()];
    /// assert_eq!(Ordinal::mex(&values), 1.into());
    /// ```
    pub fn mex<'a>(ordinals: impl IntoIterator<Item = &'a Ordinal>) -> Ordinal {
        let small = ordinals.into_iter().filter_map(|o| u64::try_from(o.as_finite()?).ok());
        cgt_impartial::mex(small).into()
    }

    fn infinite_terms(&self) -> &[limit::Term] {
        self.limit.as_ref().map_or(&[], Limit::terms)
    }

    fn is_one(&self) -> bool {
        self.as_finite().is_some_and(num_traits::One::is_one)
    }

    fn size(&self) -> u64 {
        let finite = if self.finite.is_zero() { 0 } else { 1 + self.finite.bits() / 64 };
        self.limit.as_ref().map_or(0, Limit::size) + finite
    }

    fn depth(&self) -> usize {
        self.limit.as_ref().map_or(0, Limit::depth)
    }
}

cgt_core::serde_as_text!(Ordinal);

fn meter(budget: &Budget) -> Meter {
    Meter::new(budget, "terms")
}

macro_rules! from_whole_numbers {
    ($($number:ty),*) => {$(
        /// # Panics
        /// On a negative `i32`, the type of a bare literal. An unsigned number never panics.
        impl From<$number> for Ordinal {
            fn from(n: $number) -> Ordinal {
                Ordinal { limit: None, finite: whole_number::expect(n, "an ordinal") }
            }
        }
    )*};
}
from_whole_numbers!(u8, u16, u32, u64, u128, usize, BigUint, i32);
