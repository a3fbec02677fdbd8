//! Periods, sequences and predictions.

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use crate::base::text::textual;
use crate::base::{Limits, List, Natural, Object, make, parse, rs, run};

pub fn period_object(period: rs::Period) -> PyResult<Object> {
    Python::attach(|py| make(py, "Period", (period.preperiod(), period.period())))
}

pub fn prediction_object(prediction: rs::Prediction<rs::Sequence>) -> PyResult<Object> {
    let source = prediction.source();
    Python::attach(|py| make(py, "Prediction", (Sequence(prediction.into_claim()), source)))
}

/// A head, and then a cycle that repeats for ever, each term growing by its increment.
///
/// `sequence[n]` is a term, however far on. Iteration does not end, unless the cycle is empty.
#[pyclass(frozen, eq, hash, module = "cgt_games")]
#[derive(PartialEq, Hash)]
pub struct Sequence(pub rs::Sequence);

#[pymethods]
impl Sequence {
    #[new]
    fn new(text: &str) -> PyResult<Sequence> {
        parse(text).map(Sequence)
    }

    /// The pattern that these terms seem to follow, or None. It is observed, and not proved.
    #[staticmethod]
    #[pyo3(signature = (terms, **limits))]
    fn predict(terms: List<Natural<u64>>, limits: Option<Limits>) -> PyResult<Option<Object>> {
        let terms = terms.map(|term| term.0);
        run(limits, |budget| rs::Sequence::predict(&terms, budget))?
            .map(prediction_object)
            .transpose()
    }

    /// The terms before the cycle.
    #[getter]
    fn head(&self) -> Vec<u64> {
        self.0.head().to_vec()
    }

    /// The terms of the first pass through the cycle.
    #[getter]
    fn cycle(&self) -> Vec<u64> {
        self.0.cycle().to_vec()
    }

    /// What each term of the cycle gains in each pass.
    #[getter]
    fn increments(&self) -> Vec<u64> {
        self.0.increments().collect()
    }

    /// A chart of the first `count` terms.
    #[pyo3(signature = (count, *, title=""))]
    pub fn chart(&self, count: Natural, title: &str) -> PyResult<Object> {
        let formats =
            run(None, |_| Ok((self.0.to_svg(title, count.0), self.0.to_tikz(title, count.0))))?;
        Python::attach(|py| make(py, "Figure", formats))
    }

    fn __getitem__(&self, index: Natural<u64>) -> PyResult<u64> {
        self.0.get(index.0).ok_or_else(|| PyIndexError::new_err("there is no such term below 2^64"))
    }
}

textual!(Sequence);
