//! Numbers, ups and nimbers: making them and telling them.

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::Zero;

use super::Game;
use crate::value::engine::or_out_of_memory;
use crate::value::store::{Offset, Shape, UpStar};
use crate::{Dyadic, Error};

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
    /// assert_eq!(Game::nimber(6u32) + Game::nimber(3u32), Game::nimber(5u32));
    /// ```
    pub fn nimber(n: impl Into<BigUint>) -> Game {
        NumberUpStar { nimber: n.into(), ..NumberUpStar::default() }.into()
    }

    /// `n` copies of `↑`, or `-n` copies of `↓`.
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
        Game {
            offset: Offset::new(&number),
            shape: or_out_of_memory(UpStar { ups, nimber }.shape()),
        }
    }
}

impl From<Dyadic> for Game {
    fn from(number: Dyadic) -> Game {
        Game { offset: Offset::new(&number), shape: Shape::ZERO }
    }
}

macro_rules! from_integer {
    ($($word:ty)*; $($big:ty)*) => {
        $(impl From<$word> for Game {
            #[inline]
            fn from(n: $word) -> Game {
                match i32::try_from(n as i128) {
                    Ok(n) => Game {
                        offset: Offset::from_fixed(i64::from(n) << Offset::PLACES),
                        shape: Shape::ZERO,
                    },
                    Err(_) => Dyadic::from(n).into(),
                }
            }
        })*
        $(impl From<$big> for Game {
            fn from(n: $big) -> Game {
                Dyadic::from(n).into()
            }
        })*
    };
}
from_integer!(i32 i64 i128 u32 u64 usize; u128 BigInt BigUint);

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
