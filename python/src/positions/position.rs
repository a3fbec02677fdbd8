//! The base class of all positions, and how a question about one is run.

use pyo3::prelude::*;

use super::sum::{Sum, parts};
use super::user::{User, remembering_options};
use crate::base::rs::{self, BigInt, Budget, misere::MisereSolver};
use crate::base::{
    Limits, MAX_LISTED, Object, OrRaise, argument, expected, guard, release, run, run_threaded,
};
use crate::values::{Form, LoopyGame, as_value, operate};

/// A state of some game, or several side by side.
///
/// Positions add to each other and to values, and stay positions until they are asked something.
/// `==` means the same state: to compare them as games, use `compare` or `value`.
#[pyclass(subclass, frozen, module = "cgt_games")]
pub struct Position(
    /// `None` for an instance of a user's ruleset, whose state is the Python object itself.
    pub Option<rs::Sum>,
);

/// Anything that can be a component of a sum: a position, a value or a form.
pub struct Summand(pub rs::Sum);

argument!(Summand, |object| match as_sum(object)? {
    Some(sum) => Ok(Summand(sum)),
    None => Err(expected("a position or a value", object)),
});

pub(super) fn as_sum(object: &Bound<'_, PyAny>) -> PyResult<Option<rs::Sum>> {
    Ok(if let Ok(position) = object.cast::<Position>() {
        Some(Position::sum(position)?)
    } else if let Ok(form) = object.cast::<Form>() {
        Some(rs::Sum::of(form.get().0.clone()))
    } else if let Ok(game) = object.cast::<LoopyGame>() {
        Some(game.get().0.as_short().map_or_else(|| rs::Sum::of(game.get().0), rs::Sum::of))
    } else {
        as_value(object)?.map(rs::Sum::of)
    })
}

/// The `int` 0 that `sum` starts from adds no component.
pub(super) fn as_first_summand(object: &Bound<'_, PyAny>) -> PyResult<Option<rs::Sum>> {
    let is_zero = object.is_exact_instance_of::<pyo3::types::PyInt>() && !object.is_truthy()?;
    if is_zero { Ok(Some(rs::Sum::new())) } else { as_sum(object) }
}

impl Position {
    pub fn sum(this: &Bound<'_, Position>) -> PyResult<rs::Sum> {
        this.get().0.clone().map_or_else(|| User::new(this).map(rs::Sum::of), Ok)
    }
}

#[pymethods]
impl Position {
    fn __add__(slf: &Bound<'_, Self>, other: &Bound<'_, PyAny>) -> PyResult<Object> {
        operate(slf.py(), as_sum(other)?, |other| Sum::object(slf.py(), Self::sum(slf)? + other))
    }

    fn __radd__(slf: &Bound<'_, Self>, other: &Bound<'_, PyAny>) -> PyResult<Object> {
        let py = slf.py();
        operate(py, as_first_summand(other)?, |other| Sum::object(py, other + Self::sum(slf)?))
    }

    fn __sub__(slf: &Bound<'_, Self>, other: &Bound<'_, PyAny>) -> PyResult<Object> {
        operate(slf.py(), as_sum(other)?, |other| Sum::object(slf.py(), Self::sum(slf)? - other))
    }

    fn __rsub__(slf: &Bound<'_, Self>, other: &Bound<'_, PyAny>) -> PyResult<Object> {
        let py = slf.py();
        operate(py, as_first_summand(other)?, |other| Sum::object(py, other - Self::sum(slf)?))
    }

    fn __neg__(slf: &Bound<'_, Self>) -> PyResult<Object> {
        Sum::object(slf.py(), -Self::sum(slf)?)
    }

    fn __mul__(slf: &Bound<'_, Self>, count: BigInt) -> PyResult<Object> {
        let one = if count < BigInt::ZERO { -Self::sum(slf)? } else { Self::sum(slf)? };
        let most = MAX_LISTED / parts(&one).count().max(1);
        let count = usize::try_from(count.magnitude()).ok().filter(|&count| count <= most);
        let cause = || format!("a multiple of a position may have at most {MAX_LISTED} parts");
        let count = count.ok_or_else(|| rs::Error::too_large(cause())).or_raise()?;
        Sum::object(slf.py(), (0..count).fold(rs::Sum::new(), |sum, _| sum + one.clone()))
    }

    fn __rmul__(slf: &Bound<'_, Self>, count: BigInt) -> PyResult<Object> {
        Self::__mul__(slf, count)
    }

    /// Whether the ruleset is impartial, so that a question needs no player.
    ///
    /// A position of a partizan ruleset may offer both players the same moves, and still give False.
    fn is_impartial(slf: &Bound<'_, Self>) -> PyResult<bool> {
        let sum = Self::sum(slf)?;
        guard(|| rs::Ruleset::is_impartial(&sum))
    }
}

/// Runs `work` on one thread.
pub fn ask<T: Send>(
    position: &Bound<'_, Position>,
    limits: Option<Limits>,
    work: impl FnOnce(&rs::Sum, &Budget) -> rs::Result<T> + Send,
) -> PyResult<T> {
    let sum = Position::sum(position)?;
    run(limits, |budget| remembering_options(|| work(&sum, budget)))
}

/// A user's rules hold the interpreter lock, so more threads would only wait for it.
pub(super) fn limits_for(sum: &rs::Sum, limits: Option<Limits>) -> Limits {
    let mut limits = limits.unwrap_or_default();
    let is_user = |part: rs::Sum| part.get::<User>(0).is_some() || (-part).get::<User>(0).is_some();
    if parts(sum).any(is_user) {
        limits.threads = 1;
    }
    limits
}

/// Runs `work` with a new solver.
pub fn solve<T: Send>(
    position: &Bound<'_, Position>,
    limits: Option<Limits>,
    work: impl Fn(&mut rs::Solver, &rs::Sum) -> rs::Result<T> + Send + Sync,
) -> PyResult<T> {
    let make = |threads| rs::Solver::builder().threads(threads).build();
    with_solver(Position::sum(position)?, limits, make, rs::Solver::set_budget, work)
}

/// Runs `work` with a new solver for misère play.
pub fn solve_misere<T: Send>(
    position: &Bound<'_, Position>,
    limits: Option<Limits>,
    work: impl Fn(&mut MisereSolver, &rs::Sum) -> rs::Result<T> + Send + Sync,
) -> PyResult<T> {
    let make = |threads| MisereSolver::new().threads(threads);
    with_solver(Position::sum(position)?, limits, make, MisereSolver::set_budget, work)
}

fn with_solver<S: Send, T: Send>(
    sum: rs::Sum,
    limits: Option<Limits>,
    make: fn(usize) -> S,
    set_budget: fn(&mut S, Budget),
    work: impl Fn(&mut S, &rs::Sum) -> rs::Result<T> + Send + Sync,
) -> PyResult<T> {
    let limits = limits_for(&sum, limits);
    let mut solver = make(limits.threads);
    let answer = run_threaded(limits, |budget| {
        set_budget(&mut solver, budget.clone());
        remembering_options(|| work(&mut solver, &sum))
    });
    // Large tables take a while to free.
    Python::attach(|py| {
        if answer.is_err() {
            release::defer();
        }
        py.detach(|| drop(solver));
        release::finish(py);
    });
    answer
}
