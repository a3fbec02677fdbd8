//! Subtraction games, with finite and infinite sets.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use super::listed_values;
use super::sequence::{Sequence, period_object, prediction_object};
use crate::base::rs::{self, BigUint};
use crate::base::text::textual;
use crate::base::{
    Like, Limits, Natural, Object, OrRaise, make, naturals, parse, run, run_threaded, text_or,
};

/// The search for the period of an infinite set stops at this many heaps, about half a gigabyte.
const MOST_HEAPS: usize = 1 << 26;

/// The rules of a subtraction game: a move takes a number of tokens in the set.
///
/// `SubtractionSet([2, 4, 7])`. For a position, see `SubtractionHeap`.
#[pyclass(frozen, eq, hash, module = "cgt_games")]
#[derive(PartialEq, Hash)]
pub struct SubtractionSet(pub rs::SubtractionSet);

#[pymethods]
impl SubtractionSet {
    #[new]
    fn new(moves: &Bound<'_, PyAny>) -> PyResult<Self> {
        text_or(moves, |moves| rs::SubtractionSet::new(naturals(moves)?).or_raise()).map(Self)
    }

    /// The moves, in increasing order.
    #[getter]
    fn moves(&self) -> Vec<u64> {
        self.0.moves().to_vec()
    }

    /// The Grundy value of one heap, of any size.
    #[pyo3(signature = (heap, **limits))]
    fn value(&self, heap: Natural<BigUint>, limits: Option<Limits>) -> PyResult<u32> {
        run(limits, |budget| self.0.value(&heap.0, budget))
    }

    /// The least preperiod and period of the Grundy values, proved.
    #[pyo3(signature = (**limits))]
    fn period(&self, limits: Option<Limits>) -> PyResult<Object> {
        period_object(run(limits, |budget| self.0.period(budget))?)
    }

    /// The least preperiod and period of who wins, proved.
    #[pyo3(signature = (**limits))]
    fn outcome_period(&self, limits: Option<Limits>) -> PyResult<Object> {
        period_object(run(limits, |budget| self.0.outcome_period(budget))?)
    }

    /// All the Grundy values, proved.
    #[pyo3(signature = (**limits))]
    fn sequence(&self, limits: Option<Limits>) -> PyResult<Sequence> {
        run(limits, |budget| self.0.sequence(budget)).map(Sequence)
    }

    /// The first terms of the mory sequence: add the period to the set as a move, and repeat.
    #[pyo3(signature = (count, **limits))]
    fn mory(&self, count: Natural, limits: Option<Limits>) -> PyResult<Vec<u64>> {
        run(limits, |budget| {
            let most = rs::SubtractionSet::MAX_MOVES;
            if count.0 > most {
                let cause = format!("each term is a move, and a set may have at most {most}");
                return Err(rs::Error::too_large(cause));
            }
            let mut mory = self.0.mory(budget);
            let terms: rs::Result<_> = mory.by_ref().take(count.0).collect();
            let found = || mory.terms().iter().copied().collect::<rs::Sequence>();
            terms.map_err(|error| error.with_note(format_args!("found so far: [{:.100}]", found())))
        })
    }

    /// The mory sequence that a published statement predicts for this set. It is not proved here.
    fn predict_mory(&self) -> PyResult<Object> {
        prediction_object(run(None, |_| rs::theorems::predict_mory(&self.0))?)
    }
}

listed_values!(SubtractionSet);
textual!(SubtractionSet);

/// An infinite subtraction set: the moves `finite`, and each of `starts` plus any multiple of `step`.
#[pyclass(frozen, eq, hash, module = "cgt_games")]
#[derive(PartialEq, Hash)]
pub struct PeriodicSet(rs::PeriodicSet);

#[pymethods]
impl PeriodicSet {
    #[new]
    #[pyo3(signature = (finite, starts=None, step=None))]
    fn new(
        finite: &Bound<'_, PyAny>,
        starts: Option<Like<SubtractionSet>>,
        step: Option<Natural<u64>>,
    ) -> PyResult<Self> {
        match (starts, step) {
            (Some(starts), Some(step)) => {
                let [finite, starts] = [finite.extract()?, starts]
                    .map(|set: Like<SubtractionSet>| set.0.get().0.clone());
                rs::PeriodicSet::new(finite, starts, step.0).or_raise()
            }
            (None, None) => parse(&finite.extract::<String>()?),
            _ => Err(PyTypeError::new_err("expected both 'starts' and 'step'")),
        }
        .map(Self)
    }

    /// All the Grundy values, proved from at most `max_heaps` of them, or else `NotSettledError`.
    #[pyo3(signature = (*, max_heaps=None, **limits))]
    fn sequence(&self, max_heaps: Option<Natural>, limits: Option<Limits>) -> PyResult<Sequence> {
        let most = max_heaps.map_or(MOST_HEAPS, |most| most.0);
        run(limits, |budget| self.0.behaviour(most, budget)?.into_proved()).map(Sequence)
    }
}

listed_values!(PeriodicSet);
textual!(PeriodicSet);

/// Tests Ward's conjecture on the periods of all sets of three moves up to `bound`.
#[pyfunction]
#[pyo3(signature = (bound, **limits))]
pub fn ward(py: Python<'_>, bound: Natural<u32>, limits: Option<Limits>) -> PyResult<Object> {
    let limits = limits.unwrap_or_default();
    let threads = limits.threads;
    let tally = run_threaded(limits, |budget| rs::ward(bound.0, threads, budget))?;
    make(py, "WardTally", (tally.sets, tally.exceptions, tally.period_sum))
}
