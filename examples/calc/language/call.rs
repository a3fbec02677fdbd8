//! What a function sees of the query that calls it.

use std::cell::RefMut;
use std::collections::HashMap;
use std::str::FromStr;

use cgt_games::{Budget, Error, Form, Result, Solver};

use super::argument::Argument;
use super::evaluate::at_place;
use super::syntax::{Id, Term};
use super::{Evaluator, Function, Value};

/// One call of a function. An argument is evaluated when it is asked for, so ask once.
pub struct Call<'a> {
    pub(super) evaluator: &'a Evaluator<'a>,
    pub(super) function: &'static Function,
    pub(super) arguments: &'a [Id],
}

impl Call<'_> {
    /// The argument at `index`, from 0, as any [`Argument`] type: `Game`, `Dyadic`, `BigUint`,
    /// `usize`, `String`, `Player`, `Ordinal`, `Position`, a `Vec` of those, and more.
    pub fn get<T: Argument>(&self, index: usize) -> Result<T> {
        self.read(index, Ok)
    }

    /// The argument at `index`, passed through `convert`, whose errors name the argument too.
    pub fn read<T: Argument, U>(
        &self,
        index: usize,
        convert: impl FnOnce(T) -> Result<U>,
    ) -> Result<U> {
        let value = || self.evaluator.value(self.arguments[index]);
        let value = self.evaluator.with_powers(T::IS_NUMERIC, value)?;
        convert(self.convert(index, &value)?).map_err(|error| self.at_argument(index, error))
    }

    /// The `value` that the argument at `index` gave, as a `T`.
    pub fn convert<T: Argument>(&self, index: usize, value: &Value) -> Result<T> {
        T::from_value(value, self.evaluator).map_err(|error| self.at_argument(index, error))
    }

    fn at_argument(&self, index: usize, error: Error) -> Error {
        let name = self.function.parameter(index, self.count());
        at_place(error, format_args!("argument {} ({name})", index + 1))
    }

    /// The text at `index`, parsed.
    pub fn parse<T: FromStr<Err = Error>>(&self, index: usize) -> Result<T> {
        self.read(index, |text: String| text.parse())
    }

    /// The argument at `index` as a literal form: braces as they are typed, a position as its tree.
    pub fn form(&self, index: usize) -> Result<Form> {
        self.evaluator.form(self.arguments[index], &mut HashMap::new())
    }

    /// All arguments, as one type.
    pub fn all<T: Argument>(&self) -> Result<Vec<T>> {
        self.evaluator.collect((0..self.count()).map(|index| self.get(index)))
    }

    /// The number of arguments. It fits the function's `usage`.
    pub fn count(&self) -> usize {
        self.arguments.len()
    }

    /// The argument at `index`, if it is a bare name. It is not looked up.
    pub fn name(&self, index: usize) -> Option<&str> {
        match self.evaluator.term(self.arguments[index]) {
            Term::Name(name) => Some(name),
            Term::Call(function, arguments) if arguments.is_empty() => Some(function.name()),
            _ => None,
        }
    }

    /// Whether the user has given `word` a meaning, so that it cannot be printed for a loopy game.
    pub fn is_named(&self, word: &str) -> bool {
        self.evaluator.is_named(word)
    }

    /// The budget of the whole query, with its clock running.
    pub fn budget(&self) -> &Budget {
        self.evaluator.budget()
    }

    /// The solver, under that budget. Get the arguments first: they may need it too.
    pub fn solver(&self) -> RefMut<'_, Solver> {
        self.evaluator.solver()
    }

    /// The threads that `--threads` asks for.
    pub fn threads(&self) -> usize {
        cgt_games::threads::count(self.evaluator.threads())
    }

    /// A list of any length, within the budget.
    pub fn list<T: Into<Value>>(&self, items: impl IntoIterator<Item = T>) -> Result<Value> {
        let items = items.into_iter().map(|item| Ok(item.into()));
        self.evaluator.collect::<Value>(items).map(Value::from)
    }
}
