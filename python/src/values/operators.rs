//! The arithmetic and the order of short values.

use std::cmp::Ordering;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::PyFloat;

use super::{Game, Value, as_value};
use crate::base::rs::{self, BigInt};
use crate::base::text::hash_of;
use crate::base::{
    Limits, Object, as_rational, expected, hash_of_number, order_symbol, run, run_quick,
};

/// The result of an operator, or `NotImplemented` if it does not take the other operand.
#[inline]
pub fn operate<'py, A, T: IntoPyObject<'py>>(
    py: Python<'py>,
    operand: Option<A>,
    operation: impl FnOnce(A) -> PyResult<T>,
) -> PyResult<Object> {
    operand.map_or_else(|| Ok(py.NotImplemented()), |operand| operation(operand)?.into_py_any(py))
}

/// Whether `op` holds in a partial order.
pub fn holds(op: CompareOp, order: Option<Ordering>) -> bool {
    order.map_or(matches!(op, CompareOp::Ne), |order| op.matches(order))
}

/// The other side of a comparison. A float is refused, as `False` would be a wrong answer.
pub fn compared<T>(
    other: &Bound<'_, PyAny>,
    op: CompareOp,
    convert: fn(&Bound<'_, PyAny>) -> PyResult<Option<T>>,
) -> PyResult<Option<T>> {
    if other.is_instance_of::<PyFloat>() {
        return Err(expected("a value", other));
    }
    match convert(other) {
        // A fraction such as 1/3 equals no value.
        Err(_)
            if matches!(op, CompareOp::Eq | CompareOp::Ne)
                && matches!(as_rational(other), Ok(Some(Err(_)))) =>
        {
            Ok(None)
        }
        converted => converted,
    }
}

#[inline]
fn sum(g: rs::Game, h: rs::Game) -> PyResult<Game> {
    run_quick(|budget| g.add_within(h, budget)).map(Game)
}

#[pymethods]
impl Game {
    fn __add__(&self, other: &Bound<'_, PyAny>) -> PyResult<Object> {
        operate(other.py(), as_value(other)?, |h| sum(self.0, h))
    }

    fn __radd__(&self, other: &Bound<'_, PyAny>) -> PyResult<Object> {
        self.__add__(other)
    }

    fn __sub__(&self, other: &Bound<'_, PyAny>) -> PyResult<Object> {
        operate(other.py(), as_value(other)?, |h| sum(self.0, -h))
    }

    fn __rsub__(&self, other: &Bound<'_, PyAny>) -> PyResult<Object> {
        operate(other.py(), as_value(other)?, |h| sum(-self.0, h))
    }

    fn __mul__(&self, count: BigInt) -> PyResult<Game> {
        run_quick(|budget| self.0.times_within(count.clone(), budget)).map(Game)
    }

    fn __rmul__(&self, count: BigInt) -> PyResult<Game> {
        self.__mul__(count)
    }

    fn __neg__(&self) -> Game {
        Game(-self.0)
    }

    fn __pos__(&self) -> Game {
        Game(self.0)
    }

    fn __bool__(&self) -> bool {
        self.0 != rs::Game::ZERO
    }

    fn __richcmp__(&self, other: &Bound<'_, PyAny>, op: CompareOp) -> PyResult<Object> {
        operate(other.py(), compared(other, op, as_value)?, |h| match op {
            CompareOp::Eq => Ok(self.0 == h),
            CompareOp::Ne => Ok(self.0 != h),
            _ => Ok(holds(op, run_quick(|budget| self.0.compare_within(h, budget))?)),
        })
    }

    pub(super) fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.0.as_number().map_or_else(|| Ok(hash_of(&self.0)), |number| hash_of_number(py, number))
    }

    /// `self + other`, under limits.
    #[pyo3(signature = (other, **limits))]
    fn add(&self, other: Value, limits: Option<Limits>) -> PyResult<Game> {
        run(limits, |budget| self.0.add_within(other.0, budget)).map(Game)
    }

    /// `count * self`, under limits.
    #[pyo3(signature = (count, **limits))]
    fn times(&self, count: BigInt, limits: Option<Limits>) -> PyResult<Game> {
        run(limits, |budget| self.0.times_within(count, budget)).map(Game)
    }

    /// The order of two games: "<", ">", "=", or "||" if they are confused.
    #[pyo3(signature = (other, **limits))]
    fn compare(&self, other: Value, limits: Option<Limits>) -> PyResult<&'static str> {
        run(limits, |budget| self.0.compare_within(other.0, budget)).map(order_symbol)
    }

    /// Whether neither game is at most the other: the first player wins their difference.
    #[pyo3(signature = (other, **limits))]
    fn is_confused_with(&self, other: Value, limits: Option<Limits>) -> PyResult<bool> {
        Ok(self.compare(other, limits)? == "||")
    }
}
