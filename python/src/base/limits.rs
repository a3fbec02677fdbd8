//! The keyword arguments of every long call.

use std::sync::Arc;
use std::time::Duration;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::{Natural, Object, argument, expected, make, rs};

#[derive(Clone, Default)]
pub struct Limits {
    pub(super) budget: rs::Budget,
    /// 0 is all cores.
    pub threads: usize,
    /// Takes the four fields of a `Progress`.
    pub(super) report: Option<Arc<Object>>,
}

argument!(Limits, |keywords| {
    let mut limits = Limits::default();
    for (name, value) in keywords.cast::<PyDict>()? {
        let (name, budget) = (name.extract::<String>()?, limits.budget.clone());
        match name.as_str() {
            "timeout" | "threads" | "progress" | "max_memory" | "moves_per_value"
                if value.is_none() => {}
            "timeout" => limits.budget = budget.time(seconds(&value)?),
            "threads" => {
                limits.threads = value.extract::<Natural>()?.0;
                limits.budget = budget.threads(limits.threads);
            }
            "progress" => limits.report = Some(make(value.py(), "_reporter", (&value,))?.into()),
            "max_memory" => limits.budget = budget.library_memory(bytes(&value)?),
            "moves_per_value" => {
                limits.budget = budget.moves_per_value(value.extract::<Natural>()?.0);
            }
            _ => {
                return Err(PyTypeError::new_err(format!(
                    "unexpected keyword argument '{name}'; the limits are timeout, threads, \
                     progress, max_memory and moves_per_value"
                )));
            }
        }
    }
    Ok(limits)
});

fn seconds(value: &Bound<'_, PyAny>) -> PyResult<Duration> {
    match value.extract::<f64>().map_err(|_| expected("a timeout in seconds", value))? {
        seconds if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        other => Err(PyValueError::new_err(format!("timeout must be at least 0, not {other}"))),
    }
}

/// A float is allowed, as in `2e9`: a limit need not be exact.
fn bytes(value: &Bound<'_, PyAny>) -> PyResult<u64> {
    match value.extract::<f64>().map_err(|_| expected("max_memory in bytes", value))? {
        bytes if bytes >= 0.0 => Ok(bytes as u64),
        other => Err(PyValueError::new_err(format!("max_memory must be at least 0, not {other}"))),
    }
}
