//! Short values: how they are made, read and printed.

use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use super::Form;
use crate::base::rs::{self, BigInt, BigUint};
use crate::base::saving::pickled;
use crate::base::text::{call_text, is_brief, typeset};
use crate::base::{
    Limits, List, Natural, Number, Object, OrRaise, Player, argument, as_rational, expected,
    listed, member, run, run_quick,
};

/// The value of a short game, always in canonical form.
///
/// `Game("{2|1||0}")` reads the notation or LaTeX, `Game(Fraction(1, 2))` is a number, and
/// `Game([0], [STAR])` has these options for Left and for Right. Values are immutable and hashable,
/// and mix with `int` and `Fraction`. `==` means equal as games. The order is partial, so
/// `not g <= h` does not imply `g > h`.
#[pyclass(frozen, module = "cgt_games")]
pub struct Game(pub rs::Game);

/// A `Game`, a number, or the text of a game.
pub struct Value(pub rs::Game);

argument!(Value, |object| read(object, None).map(Value));

/// `None` unless `object` is a `Game` or an exact number.
#[inline]
pub fn as_value(object: &Bound<'_, PyAny>) -> PyResult<Option<rs::Game>> {
    match object.cast_exact::<Game>() {
        Ok(game) => Ok(Some(game.get().0)),
        Err(_) => as_rational(object)?.map(|number| number.map(Into::into).or_raise()).transpose(),
    }
}

fn read(object: &Bound<'_, PyAny>, limits: Option<Limits>) -> PyResult<rs::Game> {
    if let Ok(text) = object.cast::<PyString>() {
        let text = text.to_str()?;
        return run(limits, |budget| rs::Game::parse_within(text, budget));
    }
    as_value(object)?.ok_or_else(|| expected("a Game, an int, a Fraction or text", object))
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (value, right=None, /, **limits))]
    fn new(
        value: &Bound<'_, PyAny>,
        right: Option<List<Value>>,
        limits: Option<Limits>,
    ) -> PyResult<Game> {
        let Some(right) = right else { return read(value, limits).map(Game) };
        let [left, right] = [value.extract()?, right].map(|side: List<Value>| side.map(|g| g.0));
        let make = |budget: &_| rs::Game::new_within(left.clone(), right.clone(), budget);
        if limits.is_some() { run(limits, make) } else { run_quick(make) }.map(Game)
    }

    /// The nimber `*n`, the value of a Nim heap of `n` tokens.
    #[staticmethod]
    fn nimber(n: Natural<BigUint>) -> Game {
        Game(rs::Game::nimber(n.0))
    }

    /// The switch `{options | -options}`.
    #[staticmethod]
    #[pyo3(signature = (*options))]
    fn switch(options: List<Value>) -> PyResult<Game> {
        let left = options.map(|g| g.0);
        run(None, |budget| rs::Game::new_within(left.clone(), left.iter().map(|g| -g), budget))
            .map(Game)
    }

    /// The infinitesimal `^<n>`, up to the nth power.
    #[staticmethod]
    #[pyo3(signature = (n, **limits))]
    fn up_nth(n: Natural<u64>, limits: Option<Limits>) -> PyResult<Game> {
        run(limits, |budget| rs::Game::up_nth_within(n.0, budget)).map(Game)
    }

    /// The sum `^[n]` of the first `n` powers of up.
    #[staticmethod]
    #[pyo3(signature = (n, **limits))]
    fn up_sum(n: Natural<u64>, limits: Option<Limits>) -> PyResult<Game> {
        run(limits, |budget| rs::Game::up_sum_within(n.0, budget)).map(Game)
    }

    /// All values that are born by this day, which is at most 3.
    #[staticmethod]
    fn born_by(day: Natural<u64>) -> PyResult<Vec<Game>> {
        Ok(run(None, |_| rs::Game::born_by(day.0))?.into_iter().map(Game).collect())
    }

    /// `{0 || 0 | -self}`.
    fn tiny(&self) -> PyResult<Game> {
        run(None, |_| Ok(Game(self.0.tiny())))
    }

    /// `{self | 0 || 0}`.
    fn miny(&self) -> PyResult<Game> {
        run(None, |_| Ok(Game(self.0.miny())))
    }

    /// The options of `player` in the canonical form.
    fn options<'py>(&self, py: Python<'py>, player: Player) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, run(None, |budget| listed(self.0.options(player.0).map(Game), budget))?)
    }

    /// Who wins with best play.
    fn outcome(&self) -> PyResult<Object> {
        member("Outcome", self.0.outcome())
    }

    /// The height of the canonical form's tree.
    #[pyo3(signature = (**limits))]
    fn birthday(&self, limits: Option<Limits>) -> PyResult<BigUint> {
        run(limits, |budget| self.0.birthday_within(budget))
    }

    /// The canonical form, as a game tree.
    fn form(&self) -> Form {
        Form(self.0.into())
    }

    /// Whether the game is a number.
    fn is_number(&self) -> bool {
        self.0.is_number()
    }

    /// The number that the game equals, or None.
    fn as_number(&self) -> Option<Number> {
        self.0.as_number().map(Number)
    }

    /// The integer that the game equals, or None.
    fn as_integer(&self) -> Option<BigInt> {
        self.0.as_integer()
    }

    /// `n` if the game is `*n`, or None.
    fn as_nimber(&self) -> Option<BigUint> {
        self.0.as_nimber()
    }

    /// `(number, ups, nimber)` if the game is the sum of these, or None.
    fn as_number_up_star(&self) -> Option<(Number, BigInt, BigUint)> {
        self.0.as_number_up_star().map(|sum| (Number(sum.number), sum.ups, sum.nimber))
    }

    /// The text with each repeated part written once, as `@1`, `@2` and so on. `Game` reads it.
    #[pyo3(signature = (**limits))]
    fn shared(&self, limits: Option<Limits>) -> PyResult<String> {
        run(limits, |budget| self.0.to_shared_string_within(budget))
    }

    /// The canonical form as input for CGSuite.
    #[pyo3(signature = (**limits))]
    fn cgsuite(&self, limits: Option<Limits>) -> PyResult<String> {
        run(limits, |budget| self.0.to_cgsuite(budget))
    }

    fn __repr__(&self) -> PyResult<String> {
        call_text("Game", &if is_brief(&self.0) { self.0.to_string() } else { self.shared(None)? })
    }
}

typeset!(Game);
pickled!(Game, Game);

/// The memory that all values made so far take. They are never freed.
#[pyfunction]
pub fn store_bytes() -> u64 {
    rs::store_bytes() as u64
}
