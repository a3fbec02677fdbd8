//! Conversions between values and numbers, ups and nimbers.

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};

use super::Game;
use crate::value::engine::or_out_of_memory;
use crate::value::store::{Offset, Shape, UpStar};
use crate::{Dyadic, Error, whole_number};

/// The three summands of `number + ups·↑ + *nimber`, such as `1/2^^*3`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct NumberUpStar {
    /// The number.
    pub number: Dyadic,
    /// The count of ups, negative for downs.
    pub ups: BigInt,
    /// The size of the Nim heap.
    pub nimber: BigUint,
}

impl Game {
    /// `*n`, the value of a Nim heap.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// assert_eq!(Game::nimber(6) + Game::nimber(3), Game::nimber(5));
    /// ```
    ///
    /// # Panics
    /// If `n` is negative, which an unsigned argument never is, or if memory runs out.
    #[track_caller]
    pub fn nimber(n: impl TryInto<BigUint>) -> Game {
        let nimber = whole_number::expect(n, "a nimber");
        NumberUpStar { nimber, ..NumberUpStar::default() }.into()
    }

    /// `n` copies of `↑`, or `-n` copies of `↓`.
    ///
    /// # Panics
    /// If memory runs out.
    pub fn ups(n: impl Into<BigInt>) -> Game {
        NumberUpStar { ups: n.into(), ..NumberUpStar::default() }.into()
    }

    /// Whether the game is a number.
    #[inline]
    pub fn is_number(self) -> bool {
        self.shape == Shape::ZERO
    }

    /// The number that the game is, if any.
    pub fn as_number(self) -> Option<Dyadic> {
        self.is_number().then(|| self.offset.number())
    }

    /// The integer that the game is, if any.
    pub fn as_integer(self) -> Option<BigInt> {
        self.as_number().filter(Dyadic::is_integer).map(|x| x.numerator())
    }

    /// The `n` for which the game is `*n`, if any.
    pub fn as_nimber(self) -> Option<BigUint> {
        let leaf = self.shape.as_up_star().filter(|_| self.offset == Offset::ZERO)?;
        leaf.ups.is_zero().then_some(leaf.nimber)
    }

    /// The summands of the game, if it is a number plus ups plus a nimber.
    pub fn as_number_up_star(self) -> Option<NumberUpStar> {
        let UpStar { ups, nimber } = self.shape.as_up_star()?;
        Some(NumberUpStar { number: self.offset.number(), ups, nimber })
    }
}

impl From<NumberUpStar> for Game {
    fn from(NumberUpStar { number, ups, nimber }: NumberUpStar) -> Game {
        Game { shape: or_out_of_memory(UpStar { ups, nimber }.shape()), ..number.into() }
    }
}

impl From<Dyadic> for Game {
    fn from(number: Dyadic) -> Game {
        Game { offset: Offset::new(&number), shape: Shape::ZERO }
    }
}

macro_rules! from_integer {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Game {
            #[inline]
            fn from(n: $integer) -> Game {
                let Some(small) = n.to_i32() else { return Dyadic::from(n).into() };
                let offset = Offset::from_fixed(i64::from(small) << Offset::PLACES);
                Game { offset, shape: Shape::ZERO }
            }
        }
    )*};
}
from_integer!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize BigInt BigUint);

/// Fails unless the denominator in lowest terms is a power of two.
impl TryFrom<BigRational> for Game {
    type Error = Error;

    fn try_from(ratio: BigRational) -> Result<Game, Error> {
        Dyadic::try_from(ratio).map(Game::from)
    }
}

/// Fails unless the game is a number.
impl TryFrom<Game> for BigRational {
    type Error = Error;

    fn try_from(g: Game) -> Result<BigRational, Error> {
        let not_a_number =
            || Error::invalid("the game is not a number; its stops and its mean are");
        g.as_number().map(BigRational::from).ok_or_else(not_a_number)
    }
}
