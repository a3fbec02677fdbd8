//! Nimbers: the values of impartial games, which form a field.

#[doc(hidden)]
pub mod field;
mod marks;
mod mex;
mod set;

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};
use std::str::FromStr;

use cgt_core::text::Cursor;
use cgt_core::typeset::Latex;
use cgt_core::{Budget, Error, Game, Meter, Result, whole_number};
pub(crate) use marks::Marks;
pub use mex::mex;
use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};
pub(crate) use set::{NimberSet, single_word};

/// `*n`, the value of a Nim heap of size `n`, and so of any impartial game under normal play.
///
/// `+` is the nim sum and `*` the nim product. `<` compares sizes; as games, different nimbers are
/// confused. It prints as the [`Game`] that it converts to.
///
/// ```
/// use cgt_impartial::Nimber;
///
/// let (a, b) = (Nimber::new(6), Nimber::new(3));
/// assert_eq!((&a + &b).to_string(), "*5");
/// assert_eq!(a * b, "*13".parse()?);
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nimber(BigUint);

impl Nimber {
    /// `0`, the value of a position that the player to move loses.
    pub const ZERO: Nimber = Nimber(BigUint::ZERO);

    /// `*size`, for any integer type.
    ///
    /// # Panics
    /// If `size` is negative. An unsigned argument never panics.
    pub fn new(size: impl TryInto<BigUint>) -> Nimber {
        Nimber(whole_number::expect(size, "the size of a nimber"))
    }

    /// The size of the heap: the Grundy value as a whole number.
    pub fn size(&self) -> &BigUint {
        &self.0
    }

    /// The size, if it fits in a `u64`.
    pub fn to_u64(&self) -> Option<u64> {
        self.0.to_u64()
    }

    /// Whether it is `0`.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// The nim product under a budget. For `n` bits it takes about `n^1.6 log n` steps.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn mul_within(&self, other: &Nimber, budget: &Budget) -> Result<Nimber> {
        field::product(&self.0, &other.0, &mut products(budget)).map(Nimber)
    }

    /// The nim product of `exponent` copies, by repeated squaring. The power 0 is `*`, the field's 1.
    ///
    /// ```
    /// use cgt_core::Budget;
    /// use cgt_impartial::Nimber;
    ///
    /// let (four, budget) = (Nimber::new(4), Budget::new());
    /// assert_eq!(four.nim_power(5, &budget)?, Nimber::new(2));
    /// assert_eq!(four.nim_inverse(&budget)?, Nimber::new(15));
    /// assert_eq!(Nimber::new(6).nim_sqrt(&budget)?, four);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// `exponent` is negative, or the budget is spent.
    pub fn nim_power(&self, exponent: impl TryInto<BigUint>, budget: &Budget) -> Result<Nimber> {
        let exponent = whole_number::checked(exponent, "an exponent")?;
        field::power(&self.0, &exponent, &mut products(budget)).map(Nimber)
    }

    /// The nimber whose product with this is `*`. It costs about as much as two products.
    ///
    /// # Errors
    /// This is 0, or the budget is spent.
    pub fn nim_inverse(&self, budget: &Budget) -> Result<Nimber> {
        field::inverse(&self.0, &mut products(budget)).map(Nimber)
    }

    /// The one nimber whose square is this. It costs less than a product.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn nim_sqrt(&self, budget: &Budget) -> Result<Nimber> {
        field::sqrt(&self.0, &mut products(budget)).map(Nimber)
    }
}

fn products(budget: &Budget) -> Meter {
    Meter::new(budget, "products")
}

macro_rules! from_size {
    ($($size:ty)*) => {$(
        /// # Panics
        /// On a negative `i32`, the type of a bare literal. An unsigned number never panics.
        impl From<$size> for Nimber {
            fn from(size: $size) -> Nimber {
                Nimber::new(size)
            }
        }
    )*};
}
from_size!(u8 u16 u32 u64 u128 usize BigUint i32);

impl From<Nimber> for BigUint {
    fn from(nimber: Nimber) -> BigUint {
        nimber.0
    }
}

impl From<Nimber> for Game {
    fn from(nimber: Nimber) -> Game {
        Game::nimber(nimber.0)
    }
}

/// Fails unless the game is a nimber.
impl TryFrom<Game> for Nimber {
    type Error = Error;

    fn try_from(g: Game) -> Result<Nimber> {
        g.as_nimber().map(Nimber).ok_or_else(|| Error::invalid("the game is not a nimber"))
    }
}

impl AddAssign<&Nimber> for Nimber {
    #[expect(clippy::suspicious_op_assign_impl, reason = "the nim sum is exclusive or")]
    fn add_assign(&mut self, other: &Nimber) {
        self.0 ^= &other.0;
    }
}

impl AddAssign for Nimber {
    fn add_assign(&mut self, other: Nimber) {
        *self += &other;
    }
}

impl Add for Nimber {
    type Output = Nimber;

    fn add(mut self, other: Nimber) -> Nimber {
        self += other;
        self
    }
}

impl Add for &Nimber {
    type Output = Nimber;

    fn add(self, other: &Nimber) -> Nimber {
        self.clone() + other.clone()
    }
}

impl Mul for &Nimber {
    type Output = Nimber;

    fn mul(self, other: &Nimber) -> Nimber {
        self.mul_within(other, &Budget::new()).expect("a budget with no limits is never spent")
    }
}

impl Mul for Nimber {
    type Output = Nimber;

    fn mul(self, other: Nimber) -> Nimber {
        &self * &other
    }
}

impl Sum for Nimber {
    fn sum<I: Iterator<Item = Nimber>>(terms: I) -> Nimber {
        terms.fold(Nimber::ZERO, Add::add)
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            size if size.is_zero() => f.pad("0"),
            size if size.is_one() => f.pad("*"),
            size => f.pad(&format!("*{size}")),
        }
    }
}

impl Latex for Nimber {}

/// Reads `0`, `*` and `*n`, also in LaTeX.
impl FromStr for Nimber {
    type Err = Error;

    fn from_str(text: &str) -> Result<Nimber> {
        let size = Cursor::read_formula(text, |cursor| {
            if cursor.eat("*") {
                let is_bare = cursor.at_end() || matches!(cursor.peek(), Some('$' | '\\'));
                if is_bare { Ok(BigUint::one()) } else { cursor.whole_number() }
            } else if cursor.eat("0") {
                Ok(BigUint::ZERO)
            } else {
                Err(cursor.expected("a nimber such as `0`, `*` or `*5`"))
            }
        });
        size.map(Nimber)
    }
}
