//! Values of games in which play may last for ever.

use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::{PyString, PyTuple};

use super::operators::{compared, holds, operate};
use super::{Game, as_value};
use crate::base::rs::{self, BigInt};
use crate::base::saving::pickled;
use crate::base::text::{call_text, hash_of, typeset};
use crate::base::{
    Limits, List, Object, OrRaise, Player, argument, expected, listed, member, order_symbol, run,
};

type Inner = rs::loopy::LoopyGame;

/// The value of a game in which play may last for ever. Endless play is a draw.
///
/// `LoopyGame("on")` and `LoopyGame("{0|pass}")` read the notation, and `LoopyGame(left, right)` has
/// these options. It mixes with `Game` and with numbers. Values are no group: `on - on` is `dud`.
#[pyclass(frozen, module = "cgt_games")]
pub struct LoopyGame(pub Inner);

/// A loopy or a short value, or its text.
struct AnyValue(Inner);

argument!(AnyValue, |object| read(object, None).map(AnyValue));

fn as_loopy(object: &Bound<'_, PyAny>) -> PyResult<Option<Inner>> {
    match object.cast::<LoopyGame>() {
        Ok(game) => Ok(Some(game.get().0)),
        Err(_) => Ok(as_value(object)?.map(Into::into)),
    }
}

fn read(object: &Bound<'_, PyAny>, limits: Option<Limits>) -> PyResult<Inner> {
    if let Ok(text) = object.cast::<PyString>() {
        let text = text.to_str()?;
        return run(limits, |budget| Inner::parse_within(text, budget));
    }
    as_loopy(object)?.ok_or_else(|| expected("a LoopyGame, a value or text", object))
}

fn difference(g: Inner, h: Inner) -> PyResult<LoopyGame> {
    run(None, |budget| g.add_within(h.neg_within(budget)?, budget)).map(LoopyGame)
}

#[pymethods]
impl LoopyGame {
    #[new]
    #[pyo3(signature = (value, right=None, /, **limits))]
    fn new(
        value: &Bound<'_, PyAny>,
        right: Option<List<AnyValue>>,
        limits: Option<Limits>,
    ) -> PyResult<LoopyGame> {
        let Some(right) = right else { return read(value, limits).map(LoopyGame) };
        let [left, right] = [value.extract()?, right].map(|side: List<AnyValue>| side.map(|g| g.0));
        run(limits, |budget| Inner::new_within(left, right, budget)).map(LoopyGame)
    }

    /// The game `onside & offside`.
    #[staticmethod]
    #[pyo3(signature = (onside, offside, **limits))]
    fn from_sides(onside: AnyValue, offside: AnyValue, limits: Option<Limits>) -> PyResult<Self> {
        run(limits, |budget| Inner::from_sides(onside.0, offside.0, budget)).map(LoopyGame)
    }

    /// The short game that this one equals, or None.
    fn as_short(&self) -> Option<Game> {
        self.0.as_short().map(Game)
    }

    /// Who wins with best play, or whether it is a draw.
    fn outcome(&self) -> PyResult<Object> {
        member("LoopyOutcome", self.0.outcome())
    }

    /// The stopper that the game equals if Left wins endless play.
    fn onside(&self) -> PyResult<LoopyGame> {
        self.0.onside().map(LoopyGame).or_raise()
    }

    /// The stopper that the game equals if Right wins endless play.
    fn offside(&self) -> PyResult<LoopyGame> {
        self.0.offside().map(LoopyGame).or_raise()
    }

    /// The options of `player` in the canonical form of a stopper.
    fn options<'py>(&self, py: Python<'py>, player: Player) -> PyResult<Bound<'py, PyTuple>> {
        let options = run(None, |budget| match self.0.as_short() {
            // It knows how many options it has, so that too many are refused at once.
            Some(short) => listed(short.options(player.0).map(Inner::from), budget),
            None => listed(self.0.options(player.0)?, budget),
        })?;
        PyTuple::new(py, options.into_iter().map(LoopyGame))
    }

    /// The number of positions in the canonical form of a stopper.
    #[pyo3(signature = (**limits))]
    fn follower_count(&self, limits: Option<Limits>) -> PyResult<usize> {
        run(limits, |budget| self.0.follower_count(budget))
    }

    /// Whether the game equals one with no endless alternating play.
    #[pyo3(signature = (**limits))]
    fn is_stopper(&self, limits: Option<Limits>) -> PyResult<bool> {
        run(limits, |budget| self.0.is_stopper(budget))
    }

    /// How loopy a stopper is: its upsum with its negative.
    #[pyo3(signature = (**limits))]
    fn degree(&self, limits: Option<Limits>) -> PyResult<LoopyGame> {
        run(limits, |budget| self.0.degree(budget)).map(LoopyGame)
    }

    /// `self + other`, under limits.
    #[pyo3(signature = (other, **limits))]
    fn add(&self, other: AnyValue, limits: Option<Limits>) -> PyResult<LoopyGame> {
        run(limits, |budget| self.0.add_within(other.0, budget)).map(LoopyGame)
    }

    /// The onside of the sum.
    #[pyo3(signature = (other, **limits))]
    fn upsum(&self, other: AnyValue, limits: Option<Limits>) -> PyResult<LoopyGame> {
        run(limits, |budget| self.0.upsum(other.0, budget)).map(LoopyGame)
    }

    /// The offside of the sum.
    #[pyo3(signature = (other, **limits))]
    fn downsum(&self, other: AnyValue, limits: Option<Limits>) -> PyResult<LoopyGame> {
        run(limits, |budget| self.0.downsum(other.0, budget)).map(LoopyGame)
    }

    /// The order of two games: "<", ">", "=", or "||" if they are confused.
    #[pyo3(signature = (other, **limits))]
    fn compare(&self, other: AnyValue, limits: Option<Limits>) -> PyResult<&'static str> {
        run(limits, |budget| self.0.compare_within(other.0, budget)).map(order_symbol)
    }

    /// The text with each repeated part written once. `LoopyGame` reads it.
    #[pyo3(signature = (**limits))]
    fn shared(&self, limits: Option<Limits>) -> PyResult<String> {
        run(limits, |budget| self.0.to_shared_string_within(budget))
    }

    fn __add__(&self, other: &Bound<'_, PyAny>) -> PyResult<Object> {
        operate(other.py(), as_loopy(other)?, |h| self.add(AnyValue(h), None))
    }

    fn __radd__(&self, other: &Bound<'_, PyAny>) -> PyResult<Object> {
        self.__add__(other)
    }

    fn __sub__(&self, other: &Bound<'_, PyAny>) -> PyResult<Object> {
        operate(other.py(), as_loopy(other)?, |h| difference(self.0, h))
    }

    fn __rsub__(&self, other: &Bound<'_, PyAny>) -> PyResult<Object> {
        operate(other.py(), as_loopy(other)?, |h| difference(h, self.0))
    }

    fn __neg__(&self) -> PyResult<LoopyGame> {
        run(None, |budget| self.0.neg_within(budget)).map(LoopyGame)
    }

    fn __mul__(&self, count: BigInt) -> PyResult<LoopyGame> {
        run(None, |budget| self.0.times_within(count, budget)).map(LoopyGame)
    }

    fn __rmul__(&self, count: BigInt) -> PyResult<LoopyGame> {
        self.__mul__(count)
    }

    fn __bool__(&self) -> bool {
        self.0.as_short() != Some(rs::Game::ZERO)
    }

    fn __richcmp__(&self, other: &Bound<'_, PyAny>, op: CompareOp) -> PyResult<Object> {
        operate(other.py(), compared(other, op, as_loopy)?, |h| {
            Ok(holds(op, run(None, |budget| self.0.compare_within(h, budget))?))
        })
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.as_short().map_or_else(|| Ok(hash_of(&self.0)), |short| short.__hash__(py))
    }

    fn __repr__(&self) -> PyResult<String> {
        call_text("LoopyGame", &self.__str__()?)
    }
}

typeset!(LoopyGame);
pickled!(LoopyGame, LoopyGame);
