//! What an expression can be.

use std::cmp::Ordering;
use std::rc::Rc;

use cgt_games::loopy::{LoopyGame, LoopyOutcome};
use cgt_games::{BigInt, BigUint, Dyadic, Game, Graph, Ordinal, Outcome, Ruleset, with_stack};
use num_traits::ToPrimitive;

use super::Position;

/// Cloning is cheap. Make one with `.into()`, [`Value::position`] or [`Value::printed`].
#[derive(Clone)]
pub enum Value {
    Game(Game),
    /// A value that equals no short game.
    Loopy(Rc<LoopyGame>),
    /// An integer that is not yet a `Game`, since a large one would stay in the store for ever. A
    /// function meets it only as an item of a list.
    Integer(Integer),
    Position(Rc<Position>),
    Truth(bool),
    Outcome(Outcome),
    /// One of the five outcomes with a draw.
    Drawn(LoopyOutcome),
    Ordinal(Rc<Ordinal>),
    /// It is simple, and its edges are sorted.
    Graph(Rc<Graph>),
    List(Rc<List>),
    Text(Rc<String>),
    /// A result that can only be printed: an order, an interval, a winner, a drawing.
    Printed(Rc<String>),
}

#[derive(Clone)]
pub enum Integer {
    Small(i64),
    Large(Rc<BigInt>),
}

impl Integer {
    pub fn get(&self) -> BigInt {
        match self {
            Integer::Small(n) => (*n).into(),
            Integer::Large(n) => BigInt::clone(n),
        }
    }
}

pub struct List(pub Vec<Value>);

/// Lists nest to any depth, so dropping one may need a larger stack.
impl Drop for List {
    fn drop(&mut self) {
        with_stack(|| self.0.clear());
    }
}

impl Value {
    /// A position of any ruleset.
    pub fn position(position: impl Ruleset) -> Value {
        Position::of(position).into()
    }

    /// Output that is printed as it is, without quotes.
    pub fn printed(text: impl ToString) -> Value {
        let mut text = text.to_string();
        text.truncate(text.trim_end_matches('\n').len());
        Value::Printed(text.into())
    }

    /// A few words on the value, for an error message.
    pub fn describe(&self) -> String {
        match self {
            Value::Game(game) => format!("`{game:.40}`"),
            Value::Loopy(game) => format!("the loopy game `{game:.40}`"),
            Value::Integer(n) => Value::Game(n.get().into()).describe(),
            Value::Position(_) => "a position".into(),
            Value::Truth(truth) => format!("`{truth}`"),
            Value::Outcome(outcome) => format!("the outcome `{outcome}`"),
            Value::Drawn(outcome) => format!("the outcome `{outcome}`"),
            Value::Ordinal(_) => "an ordinal".into(),
            Value::Graph(_) => "a graph".into(),
            Value::List(_) => "a list".into(),
            Value::Text(text) if text.len() <= 40 => format!("the text \"{text}\""),
            Value::Text(_) => "text".into(),
            Value::Printed(_) => "a result that can only be printed".into(),
        }
    }
}

macro_rules! value_from {
    ($variant:ident: $($source:ty),*) => {$(
        impl From<$source> for Value {
            fn from(source: $source) -> Value {
                Value::$variant(source.into())
            }
        }
    )*};
}
value_from!(Game: Game, Dyadic);
value_from!(Position: Position);
value_from!(Truth: bool);
value_from!(Outcome: Outcome);
value_from!(Ordinal: Ordinal);

impl From<LoopyGame> for Value {
    fn from(game: LoopyGame) -> Value {
        game.as_short().map_or_else(|| Value::Loopy(game.into()), Value::Game)
    }
}

impl From<LoopyOutcome> for Value {
    fn from(outcome: LoopyOutcome) -> Value {
        outcome.as_outcome().map_or(Value::Drawn(outcome), Value::Outcome)
    }
}

macro_rules! integer_from {
    ($($source:ty),*) => {$(
        impl From<$source> for Value {
            fn from(n: $source) -> Value {
                let large = || Integer::Large(BigInt::from(n.clone()).into());
                Value::Integer(n.to_i64().map_or_else(large, Integer::Small))
            }
        }
    )*};
}
integer_from!(BigInt, BigUint, u32, u64, u128, usize, i32, i64);

/// An order, with `None` for confused games.
impl From<Option<Ordering>> for Value {
    fn from(order: Option<Ordering>) -> Value {
        Value::printed(match order {
            Some(Ordering::Less) => "<",
            Some(Ordering::Equal) => "=",
            Some(Ordering::Greater) => ">",
            None => "||",
        })
    }
}

/// A short list. [`Call::list`](super::Call::list) makes a long one, within the budget.
impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Value {
        Value::List(List(items.into_iter().map(Into::into).collect()).into())
    }
}
