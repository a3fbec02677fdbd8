//! The notation read as values.

use std::str::FromStr;

use num_bigint::BigInt;

use super::grammar::Notation;
use super::number;
use crate::base::cursor::Cursor;
use crate::value::engine::Engine;
use crate::{Budget, Dyadic, Error, Game, Meter, Result};

struct Values<'e>(&'e mut Engine);

impl Notation for Values<'_> {
    type Value = Game;

    fn meter(&mut self) -> &mut Meter {
        self.0.meter()
    }

    fn literal(&mut self, value: Game) -> Result<Game> {
        Ok(value)
    }

    fn braces(&mut self, left: Vec<Game>, right: Vec<Game>) -> Result<Game> {
        self.0.make(&left, &right)
    }

    fn add(&mut self, g: Game, h: Game) -> Result<Game> {
        self.0.add(g, h)
    }

    fn negate(&mut self, g: Game) -> Result<Game> {
        Ok(-g)
    }

    fn times(&mut self, count: BigInt, g: Game) -> Result<Game> {
        self.0.times(g, &count)
    }
}

impl Game {
    /// [`str::parse`] under a budget. A short text can stand for a long computation: `1000.{1|*}`.
    ///
    /// # Errors
    /// The text is not a game, or the budget is spent.
    pub fn parse_within(text: &str, budget: &Budget) -> Result<Game> {
        Engine::run(budget, |engine| Cursor::read_all(text, |cursor| Values(engine).read(cursor)))
    }
}

/// Reads all that [`Display`](std::fmt::Display) prints, and sums, differences and multiples of it.
/// [`Notation`] has the grammar.
///
/// ```
/// # use cgt_core::Game;
/// let g: Game = "3 +- 1 + 2.^".parse()?;
/// assert_eq!(g.to_string(), "{4^^|2^^}");
///
/// let error = "{1|0".parse::<Game>().unwrap_err();
/// assert_eq!(error.column(), Some(5));
/// # Ok::<(), cgt_core::Error>(())
/// ```
impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Game> {
        Game::parse_within(text, &Budget::new())
    }
}

/// Reads an integer, or a fraction whose denominator in lowest terms is a power of 2.
impl FromStr for Dyadic {
    type Err = Error;

    fn from_str(text: &str) -> Result<Dyadic> {
        Cursor::read_formula(text, |cursor| {
            let number = number::read(cursor, &mut Meter::new(&Budget::new(), "digits"))?;
            number.ok_or_else(|| cursor.expected("a number"))
        })
    }
}
