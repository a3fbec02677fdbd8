//! The ordered group of values.

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use num_bigint::BigInt;

use super::Game;
use crate::value::engine::Engine;
use crate::value::followers::unlimited;
use crate::{Budget, Meter, Result};

impl Game {
    /// Whether neither game is `<=` the other: the first player wins their difference.
    ///
    /// # Panics
    /// If memory runs out.
    pub fn is_confused_with(self, other: Game) -> bool {
        self.partial_cmp(&other).is_none()
    }

    /// Whether `self ⧏ other`: the game is less than `other` or confused with it.
    ///
    /// # Panics
    /// If memory runs out.
    pub fn is_less_or_confused(self, other: Game) -> bool {
        !other.le(&self)
    }

    /// `partial_cmp` under a budget: `None` if the games are confused.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn compare_within(self, other: Game, budget: &Budget) -> Result<Option<Ordering>> {
        Ok(if self == other {
            Some(Ordering::Equal)
        } else if self.le_within(other, budget)? {
            Some(Ordering::Less)
        } else {
            other.le_within(self, budget)?.then_some(Ordering::Greater)
        })
    }

    #[inline]
    fn le_within(self, other: Game, budget: &Budget) -> Result<bool> {
        self.quick_le(other)
            .map_or_else(|| Engine::run(budget, |engine| engine.le(self, other)), Ok)
    }

    /// `self + other` under a budget. To subtract, negate `other`, which takes constant time.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn add_within(self, other: Game, budget: &Budget) -> Result<Game> {
        // A large number, nimber or count of ups is stored with no search that would check.
        let is_large = || {
            let sum = self
                .offset
                .as_inline()
                .zip(other.offset.as_inline())
                .and_then(|(x, y)| x.checked_add(y));
            sum.is_none() || self.shape.is_lazy() && other.shape.is_lazy()
        };
        if budget.limits_memory() && is_large() {
            Meter::new(budget, "values").check_store()?;
        }
        self.quick_add(other)
            .map_or_else(|| Engine::run(budget, |engine| engine.add(self, other)), Ok)
    }

    /// The sum of `count` copies of the game, or of `-count` copies of its negative.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// assert_eq!((Game::UP + Game::STAR).times(-4), Game::ups(-4));
    /// ```
    ///
    /// # Panics
    /// If memory runs out.
    #[must_use]
    pub fn times(self, count: impl Into<BigInt>) -> Game {
        unlimited(|budget| self.times_within(count, budget))
    }

    /// [`Game::times`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn times_within(self, count: impl Into<BigInt>, budget: &Budget) -> Result<Game> {
        Engine::run(budget, |engine| engine.times(self, &count.into()))
    }
}

impl PartialOrd for Game {
    fn partial_cmp(&self, other: &Game) -> Option<Ordering> {
        unlimited(|budget| self.compare_within(*other, budget))
    }

    #[inline]
    fn le(&self, other: &Game) -> bool {
        self.quick_le(*other)
            .unwrap_or_else(|| Engine::unlimited(|engine| engine.le(*self, *other)))
    }

    #[inline]
    fn ge(&self, other: &Game) -> bool {
        other <= self
    }

    #[inline]
    fn lt(&self, other: &Game) -> bool {
        self != other && self.le(other)
    }

    #[inline]
    fn gt(&self, other: &Game) -> bool {
        other < self
    }
}

impl Neg for Game {
    type Output = Game;

    #[inline]
    fn neg(self) -> Game {
        Game { offset: -self.offset, shape: -self.shape }
    }
}

impl Add for Game {
    type Output = Game;

    #[inline]
    fn add(self, other: Game) -> Game {
        self.quick_add(other).unwrap_or_else(|| Engine::unlimited(|engine| engine.add(self, other)))
    }
}

impl Sub for Game {
    type Output = Game;

    #[inline]
    fn sub(self, other: Game) -> Game {
        self + -other
    }
}

impl Neg for &Game {
    type Output = Game;

    #[inline]
    fn neg(self) -> Game {
        -*self
    }
}

// There is no `Game + &Game`: with it, the type in `g + 1.into()` could not be inferred.
macro_rules! derived_operators {
    ($trait:ident $method:ident, $assign:ident $assign_method:ident) => {
        impl $trait for &Game {
            type Output = Game;

            #[inline]
            fn $method(self, other: &Game) -> Game {
                Game::$method(*self, *other)
            }
        }

        // Without this, `reference.add(game)` would find the operator above and not compile.
        impl $trait<Game> for &Game {
            type Output = Game;

            #[inline]
            fn $method(self, other: Game) -> Game {
                Game::$method(*self, other)
            }
        }

        impl $assign for Game {
            #[inline]
            fn $assign_method(&mut self, other: Game) {
                *self = Game::$method(*self, other);
            }
        }
    };
}
derived_operators!(Add add, AddAssign add_assign);
derived_operators!(Sub sub, SubAssign sub_assign);

impl Sum for Game {
    fn sum<I: Iterator<Item = Game>>(games: I) -> Game {
        games.fold(Game::ZERO, Add::add)
    }
}

impl<'a> Sum<&'a Game> for Game {
    fn sum<I: Iterator<Item = &'a Game>>(games: I) -> Game {
        games.copied().sum()
    }
}
