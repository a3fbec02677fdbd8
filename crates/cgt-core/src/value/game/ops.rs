//! The ordered group of values.

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use num_bigint::BigInt;

use super::Game;
use crate::value::engine::{Engine, or_out_of_memory};
use crate::{Budget, Result};

impl Game {
    /// Whether neither game is `<=` the other: the first player wins their difference.
    pub fn is_confused_with(self, other: Game) -> bool {
        self.partial_cmp(&other).is_none()
    }

    /// Whether `self ⧏ other`: the game is less than `other` or confused with it.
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

    /// `self + other` under a budget. Negation is free, so this serves for `-` too.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn add_within(self, other: Game, budget: &Budget) -> Result<Game> {
        self.quick_add(other)
            .map_or_else(|| Engine::run(budget, |engine| engine.add(self, other)), Ok)
    }

    /// The sum of `count` copies of the game, or of `-count` copies of its negative.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// assert_eq!((Game::UP + Game::STAR).times(-4), Game::ups(-4));
    /// ```
    #[must_use]
    pub fn times(self, count: impl Into<BigInt>) -> Game {
        or_out_of_memory(self.times_within(count, &Budget::new()))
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
        or_out_of_memory(self.compare_within(*other, &Budget::new()))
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

impl AddAssign for Game {
    #[inline]
    fn add_assign(&mut self, other: Game) {
        *self = *self + other;
    }
}

impl SubAssign for Game {
    #[inline]
    fn sub_assign(&mut self, other: Game) {
        *self = *self - other;
    }
}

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
