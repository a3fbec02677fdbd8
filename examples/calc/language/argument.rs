//! The types that a function can ask its arguments to be.

use std::rc::Rc;

use cgt_games::loopy::LoopyGame;
use cgt_games::text::Cursor;
use cgt_games::{BigInt, BigUint, Dyadic, Error, Game, Graph, Ordinal, Player, Result};

use super::{Evaluator, Position, Value};

/// A type that [`Call::get`](super::Call::get) can turn an argument into.
pub trait Argument: Sized {
    /// Whether it takes numbers but no other games, so that `10^6` is a power.
    const IS_NUMERIC: bool = false;
    /// Whether one alone is taken for a list of one.
    const MAY_STAND_ALONE: bool = false;

    fn from_value(value: &Value, evaluator: &Evaluator<'_>) -> Result<Self>;
}

fn expected(what: &str, found: &Value) -> Error {
    Error::invalid(format_args!("expected {what}, found {}", found.describe()))
}

/// A game that `narrow` accepts. A position is evaluated for it.
fn game_as<T>(
    what: &str,
    value: &Value,
    evaluator: &Evaluator<'_>,
    narrow: impl FnOnce(Game) -> Option<T>,
) -> Result<T> {
    let game = match value {
        Value::Game(game) => *game,
        Value::Integer(n) => n.get().into(),
        Value::Position(position) => {
            return game_as(what, &evaluator.evaluate(position)?.into(), evaluator, narrow);
        }
        _ => return Err(expected(what, value)),
    };
    narrow(game).ok_or_else(|| expected(what, &game.into()))
}

/// An integer that `narrow` accepts. One from a list stays out of the store.
fn integer_as<T>(
    what: &str,
    value: &Value,
    evaluator: &Evaluator<'_>,
    narrow: impl FnOnce(BigInt) -> Option<T>,
) -> Result<T> {
    match value {
        Value::Integer(n) => narrow(n.get()).ok_or_else(|| expected(what, value)),
        _ => game_as(what, value, evaluator, |game| narrow(game.as_integer()?)),
    }
}

impl Argument for Value {
    fn from_value(value: &Value, _: &Evaluator<'_>) -> Result<Value> {
        Ok(value.clone())
    }
}

impl Argument for Game {
    fn from_value(value: &Value, evaluator: &Evaluator<'_>) -> Result<Game> {
        Game::try_from(LoopyGame::from_value(value, evaluator)?)
    }
}

impl Argument for LoopyGame {
    fn from_value(value: &Value, evaluator: &Evaluator<'_>) -> Result<LoopyGame> {
        match value {
            Value::Loopy(game) => Ok(**game),
            Value::Position(position) => evaluator.evaluate(position),
            _ => game_as("a game", value, evaluator, Some).map(LoopyGame::from),
        }
    }
}

impl Argument for Dyadic {
    const IS_NUMERIC: bool = true;

    fn from_value(value: &Value, evaluator: &Evaluator<'_>) -> Result<Dyadic> {
        game_as("a number", value, evaluator, Game::as_number)
    }
}

impl Argument for BigInt {
    const IS_NUMERIC: bool = true;

    fn from_value(value: &Value, evaluator: &Evaluator<'_>) -> Result<BigInt> {
        integer_as("an integer", value, evaluator, Some)
    }
}

impl Argument for BigUint {
    const IS_NUMERIC: bool = true;

    fn from_value(value: &Value, evaluator: &Evaluator<'_>) -> Result<BigUint> {
        integer_as("a whole number, 0 or more", value, evaluator, |n| n.try_into().ok())
    }
}

macro_rules! machine_words {
    ($big:ty: $($word:ty),*) => {$(
        impl Argument for $word {
            const IS_NUMERIC: bool = true;

            fn from_value(value: &Value, evaluator: &Evaluator<'_>) -> Result<$word> {
                let number = <$big>::from_value(value, evaluator)?;
                <$word>::try_from(&number).map_err(|_| {
                    let what = format!("a number from {} to {}", <$word>::MIN, <$word>::MAX);
                    Error::too_large(expected(&what, &number.into()))
                })
            }
        }
    )*};
}
machine_words!(BigUint: u32, u64, u128, usize);
machine_words!(BigInt: i32, i64, isize);

impl Argument for String {
    fn from_value(value: &Value, _: &Evaluator<'_>) -> Result<String> {
        match value {
            Value::Text(text) => Ok(text.to_string()),
            _ => Err(expected("text in quotes", value)),
        }
    }
}

impl Argument for Rc<Graph> {
    fn from_value(value: &Value, _: &Evaluator<'_>) -> Result<Rc<Graph>> {
        match value {
            Value::Graph(graph) => Ok(graph.clone()),
            _ => Err(expected("a graph, such as `graph(3, \"0-1 1-2\")`", value)),
        }
    }
}

impl Argument for Player {
    fn from_value(value: &Value, _: &Evaluator<'_>) -> Result<Player> {
        let player = match value {
            Value::Text(text) => text.parse().ok(),
            Value::Outcome(outcome) => outcome.to_string().parse().ok(),
            _ => None,
        };
        player.ok_or_else(|| expected("\"L\" or \"R\"", value))
    }
}

impl Argument for Ordinal {
    const IS_NUMERIC: bool = true;

    fn from_value(value: &Value, evaluator: &Evaluator<'_>) -> Result<Ordinal> {
        match value {
            Value::Ordinal(ordinal) => Ok(Ordinal::clone(ordinal)),
            Value::Text(text) => {
                let mut cursor = Cursor::new(text);
                let ordinal = Ordinal::read(&mut cursor, evaluator.budget())?;
                cursor.expect_end().map(|()| ordinal)
            }
            _ => integer_as("an ordinal, such as 3 or \"w + 1\"", value, evaluator, |n| {
                BigUint::try_from(n).ok().map(Ordinal::from)
            }),
        }
    }
}

/// A position as it is, or a bare game.
impl Argument for Position {
    const MAY_STAND_ALONE: bool = true;

    fn from_value(value: &Value, _: &Evaluator<'_>) -> Result<Position> {
        match value {
            Value::Position(position) => Ok(Position::clone(position)),
            Value::Game(game) => Ok(Position::of(*game)),
            Value::Loopy(game) => Ok(Position::of(**game)),
            Value::Integer(n) => Ok(Position::of(Game::from(n.get()))),
            _ => Err(expected("a game or a position", value)),
        }
    }
}

impl<T: Argument> Argument for Vec<T> {
    const IS_NUMERIC: bool = T::IS_NUMERIC;

    fn from_value(value: &Value, evaluator: &Evaluator<'_>) -> Result<Vec<T>> {
        let list = match value {
            Value::List(list) => list,
            _ if T::MAY_STAND_ALONE => return Ok(vec![T::from_value(value, evaluator)?]),
            _ => return Err(expected("a list in `[ ]`", value)),
        };
        evaluator.collect(list.0.iter().zip(1..).map(|(item, place)| {
            let place = |error| super::evaluate::at_place(error, format_args!("item {place}"));
            T::from_value(item, evaluator).map_err(place)
        }))
    }
}
