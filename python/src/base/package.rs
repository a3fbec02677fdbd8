//! The classes that are written in Python: enumerations, results and exceptions.

use std::cmp::Ordering;
use std::fmt::Display;

use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use super::rs::{self, ErrorKind};

pub type Object = Py<PyAny>;

pub fn attribute<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    static PACKAGE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    PACKAGE
        .get_or_try_init(py, || py.import("cgt_games").map(Bound::unbind))?
        .bind(py)
        .getattr(name)
}

/// Calls `cgt_games.<class>`.
pub fn make<'py>(py: Python<'py>, class: &str, args: impl PyCallArgs<'py>) -> PyResult<Object> {
    attribute(py, class)?.call1(args).map(Bound::unbind)
}

/// The member of an enumeration whose value is the text of `variant`.
pub fn member(class: &str, variant: impl Display) -> PyResult<Object> {
    Python::attach(|py| make(py, class, (variant.to_string(),)))
}

pub fn order_symbol(order: Option<Ordering>) -> &'static str {
    match order {
        Some(Ordering::Less) => "<",
        Some(Ordering::Equal) => "=",
        Some(Ordering::Greater) => ">",
        None => "||",
    }
}

/// The remedies that the library's messages name, in Rust and in Python.
const REMEDIES: [(&str, &str); 2] = [
    (
        "`value` or `outcome` of a `loopy::LoopySolver`, which allows",
        "`loopy_value` or `loopy_outcome`, which allow",
    ),
    ("`Budget::moves_per_value`", "the keyword `moves_per_value`"),
];

pub fn exception(error: &rs::Error) -> PyErr {
    let message =
        REMEDIES.iter().fold(error.to_string(), |text, (old, new)| text.replace(old, new));
    let made = Python::attach(|py| {
        let class = match error.kind() {
            ErrorKind::Parse => {
                return Ok(PyErr::from_value(
                    make(py, "ParseError", (message, error.column()))?.into_bound(py),
                ));
            }
            ErrorKind::TooLarge => "TooLargeError",
            ErrorKind::Loopy => "LoopyError",
            ErrorKind::NotSettled => "NotSettledError",
            ErrorKind::Timeout => "TimeLimitError",
            ErrorKind::OutOfMemory | ErrorKind::StoreFull => "MemoryLimitError",
            ErrorKind::Cancelled => "LimitError",
            _ => return Ok(pyo3::exceptions::PyValueError::new_err(message)),
        };
        Ok(PyErr::from_value(make(py, class, (message,))?.into_bound(py)))
    });
    made.unwrap_or_else(|failure| failure)
}

pub trait OrRaise<T> {
    /// Turns the library's error into the Python exception of its kind.
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for rs::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| exception(&error))
    }
}
