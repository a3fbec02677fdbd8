//! Heap games that are given by a code.

use pyo3::prelude::*;

use super::listed_values;
use super::sequence::{Sequence, period_object};
use crate::base::rs::{self, BigUint};
use crate::base::text::textual;
use crate::base::{Limits, Natural, Object, make, parse, run};

/// The rules of an octal game: `OctalGame("0.77")` is Kayles. For a position, see `OctalHeap`.
#[pyclass(frozen, eq, hash, module = "cgt_games")]
#[derive(PartialEq, Hash)]
pub struct OctalGame(pub rs::OctalGame);

/// The rules of a take-and-break game: `BreakGame("4.[3]")` is Lasker's Nim.
///
/// The digits are hexadecimal, with `!` for unequal heaps and `[]` around digits that repeat. For a
/// position, see `BreakHeap`.
#[pyclass(frozen, eq, hash, module = "cgt_games")]
#[derive(PartialEq, Hash)]
pub struct BreakGame(pub rs::heap::BreakGame);

macro_rules! coded {
    ($($class:ident)*) => {$(
        #[pymethods]
        impl $class {
            #[new]
            fn new(code: &str) -> PyResult<Self> {
                parse(code).map(Self)
            }

            /// The Grundy value of one heap, of any size if there is a period.
            #[pyo3(signature = (heap, **limits))]
            fn value(&self, heap: Natural<BigUint>, limits: Option<Limits>) -> PyResult<BigUint> {
                run(limits, |budget| self.0.value(&heap.0, budget)).map(Into::into)
            }

            /// All the Grundy values, proved.
            #[pyo3(signature = (**limits))]
            fn sequence(&self, limits: Option<Limits>) -> PyResult<Sequence> {
                run(limits, |budget| self.0.sequence(budget)).map(Sequence)
            }
        }

        listed_values!($class);
        textual!($class);
    )*};
}
coded!(OctalGame BreakGame);

#[pymethods]
impl OctalGame {
    /// Grundy's game: split a heap into two of different sizes.
    #[staticmethod]
    fn grundys_game() -> OctalGame {
        OctalGame(rs::OctalGame::grundys_game())
    }

    /// The least preperiod and period of the Grundy values, proved. Set a timeout: there may be none.
    #[pyo3(signature = (**limits))]
    fn period(&self, limits: Option<Limits>) -> PyResult<Object> {
        period_object(run(limits, |budget| self.0.period(budget))?)
    }
}

#[pymethods]
impl BreakGame {
    /// The least preperiod, period and saltus of the Grundy values, proved.
    #[pyo3(signature = (**limits))]
    fn period(&self, py: Python<'_>, limits: Option<Limits>) -> PyResult<Object> {
        let period = run(limits, |budget| self.0.period(budget))?;
        make(py, "SaltusPeriod", (period.preperiod(), period.period(), period.saltus()))
    }
}
