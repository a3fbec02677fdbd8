//! Impartial games whose Grundy values are ordinals.

use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple, PyType};

use crate::base::rs::{self, BigUint, Draw, TransfiniteRuleset};
use crate::base::saving::{Reduced, check_version, pickled, reduce};
use crate::base::text::{call_text, hash_of};
use crate::base::{
    Limits, List, Natural, Object, OrRaise, argument, exports, guard, make, member, naturals,
    parse, run, run_threaded, text_or_all,
};
use crate::positions::{Summand, simplest};
use crate::values::{AnyOrdinal, Ordinal};

exports!(TransfinitePosition, TransfiniteSum, OrdinalNim, ResetNim, RefillNim, PrimeNim);

/// A position of an impartial game that may offer infinitely many moves, and still always ends.
///
/// It adds to others of its kind, and to short impartial positions.
#[pyclass(subclass, frozen, module = "cgt_games")]
pub struct TransfinitePosition(rs::TransfiniteSum);

/// A transfinite position, or a short impartial one.
struct Component(rs::TransfiniteSum);

argument!(Component, |object| Ok(Component(match object.cast::<TransfinitePosition>() {
    Ok(position) => position.get().0.clone(),
    Err(_) => {
        let (Summand(sum), empty) = (object.extract()?, rs::TransfiniteSum::new());
        // `sum` starts from 0.
        match sum == rs::Sum::of(rs::Game::ZERO) {
            true => empty,
            false => empty.with(guard(|| rs::FiniteGame::new(sum))?.or_raise()?),
        }
    }
})));

/// The solver of a short component may start threads.
fn ask<T: Send>(
    limits: Option<Limits>,
    work: impl FnMut(&rs::Budget) -> rs::Result<T> + Send,
) -> PyResult<T> {
    run_threaded(limits.unwrap_or_default(), work)
}

fn component(py: Python<'_>, sum: &rs::TransfiniteSum, index: usize) -> PyResult<Object> {
    let finds = [OrdinalNim::find, ResetNim::find, RefillNim::find, PrimeNim::find];
    finds.iter().find_map(|find| find(py, sum, index)).unwrap_or_else(|| {
        let finite: &rs::FiniteGame = sum.get(index).expect("there is no other kind of component");
        simplest(py, finite.as_sum())
    })
}

/// A position that follows `before`, and is a `TransfiniteSum` only if that is one.
fn follower(before: &Bound<'_, TransfinitePosition>, sum: rs::TransfiniteSum) -> PyResult<Object> {
    match before.is_instance_of::<TransfiniteSum>() {
        true => TransfiniteSum::object(before.py(), sum),
        false => component(before.py(), &sum, 0),
    }
}

#[pymethods]
impl TransfinitePosition {
    /// The least ordinal that is the value of no option.
    #[pyo3(signature = (**limits))]
    fn grundy_value(&self, limits: Option<Limits>) -> PyResult<Ordinal> {
        ask(limits, |budget| self.0.grundy_value_within(budget)).map(Ordinal)
    }

    /// Who wins with best play.
    #[pyo3(signature = (**limits))]
    fn outcome(&self, limits: Option<Limits>) -> PyResult<Object> {
        member("Outcome", ask(limits, |budget| self.0.outcome_within(budget))?)
    }

    /// One winning move in each component that has any.
    #[pyo3(signature = (**limits))]
    fn winning_moves(slf: &Bound<'_, Self>, limits: Option<Limits>) -> PyResult<Vec<Object>> {
        let sum = &slf.get().0;
        let object = |play: &rs::TransfinitePlay| {
            make(slf.py(), "TransfiniteMove", (follower(slf, play.to_sum())?, play.component()))
        };
        ask(limits, |budget| sum.winning_moves_within(budget))?.iter().map(object).collect()
    }

    /// An option that has this Grundy value, or None if the rules find none.
    #[pyo3(signature = (value, **limits))]
    fn option_with_value(
        slf: &Bound<'_, Self>,
        value: AnyOrdinal,
        limits: Option<Limits>,
    ) -> PyResult<Option<Object>> {
        let sum = &slf.get().0;
        let option = ask(limits, |budget| sum.option_with_value_within(&value.0, budget))?;
        option.map(|option| follower(slf, option)).transpose()
    }

    /// Whether one move leads to `option`.
    fn has_option(&self, option: Component) -> PyResult<bool> {
        run(None, |_| Ok(self.0.has_option(&option.0)))
    }

    fn __add__(&self, py: Python<'_>, other: Component) -> PyResult<Object> {
        TransfiniteSum::object(py, self.0.clone().with(other.0))
    }

    fn __radd__(&self, py: Python<'_>, other: Component) -> PyResult<Object> {
        TransfiniteSum::object(py, other.0.with(self.0.clone()))
    }

    fn __eq__(&self, other: &Self) -> PyResult<bool> {
        guard(|| self.0 == other.0)
    }

    fn __hash__(&self) -> isize {
        let hash = |index| {
            let sum = &self.0;
            let rows = (sum.get::<rs::ResetNim>(index), sum.get::<rs::RefillNim>(index));
            let others = (sum.get::<rs::OrdinalNim>(index), sum.get::<rs::PrimeNim>(index));
            hash_of(&(rows, others, sum.get::<rs::FiniteGame>(index)))
        };
        hash_of(&(0..self.0.len()).map(hash).collect::<Vec<_>>())
    }
}

/// Transfinite and short impartial positions side by side. `a + b` makes one.
#[pyclass(extends = TransfinitePosition, frozen, module = "cgt_games")]
pub struct TransfiniteSum;

impl TransfiniteSum {
    fn of(sum: rs::TransfiniteSum) -> PyClassInitializer<Self> {
        PyClassInitializer::from(TransfinitePosition(sum)).add_subclass(TransfiniteSum)
    }

    fn object(py: Python<'_>, sum: rs::TransfiniteSum) -> PyResult<Object> {
        Py::new(py, Self::of(sum)).map(Py::into_any)
    }
}

#[pymethods]
impl TransfiniteSum {
    #[new]
    fn new(components: List<Component>) -> PyClassInitializer<Self> {
        Self::of(components.0.into_iter().fold(rs::TransfiniteSum::new(), |sum, c| sum.with(c.0)))
    }

    /// The components, in order.
    #[getter]
    fn components(slf: &Bound<'_, Self>) -> PyResult<Vec<Object>> {
        let sum = &slf.as_super().get().0;
        (0..sum.len()).map(|index| component(slf.py(), sum, index)).collect()
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        Ok(format!("TransfiniteSum({})", Self::components(slf)?.into_pyobject(slf.py())?.repr()?))
    }

    fn __reduce__(slf: &Bound<'_, Self>) -> PyResult<Reduced<Vec<Object>>> {
        reduce(&slf.get_type(), Self::components(slf)?)
    }

    #[classmethod]
    fn _load(class: &Bound<'_, PyType>, version: u32, data: List<Component>) -> PyResult<Py<Self>> {
        check_version(version)?;
        Py::new(class.py(), Self::new(data))
    }
}

macro_rules! transfinite {
    ($(#[$doc:meta])* $class:ident) => {
        $(#[$doc])*
        #[pyclass(extends = TransfinitePosition, frozen, module = "cgt_games")]
        pub struct $class(rs::$class);

        impl $class {
            fn of(position: rs::$class) -> PyClassInitializer<Self> {
                let base = TransfinitePosition(rs::TransfiniteSum::new().with(position.clone()));
                PyClassInitializer::from(base).add_subclass($class(position))
            }

            fn find(py: Python<'_>, sum: &rs::TransfiniteSum, index: usize) -> Option<PyResult<Object>> {
                let position: &rs::$class = sum.get(index)?;
                Some(Py::new(py, Self::of(position.clone())).map(Py::into_any))
            }
        }

        #[pymethods]
        impl $class {
            /// The picture, as SVG and TikZ.
            fn figure(&self, py: Python<'_>) -> PyResult<Object> {
                make(py, "Figure", (self.0.to_svg(), self.0.to_tikz(), self.0.to_text()))
            }

            fn __str__(&self) -> String {
                self.0.to_string()
            }

            fn __repr__(&self) -> PyResult<String> {
                call_text(stringify!($class), &self.0.to_string())
            }
        }

        pickled!($class as String, |this, _py| PyResult::Ok(this.0.to_string()), |text, _py| {
            parse(&text).map($class::of)
        });
    };
    ($(#[$doc:meta])* $class:ident, $read:expr, $write:expr) => {
        transfinite!($(#[$doc])* $class);

        #[pymethods]
        impl $class {
            #[new]
            #[pyo3(signature = (*heaps))]
            fn new(heaps: &Bound<'_, PyTuple>) -> PyResult<PyClassInitializer<Self>> {
                let make = |heaps: &_| Ok(rs::$class::new($read(heaps)?));
                text_or_all(heaps, make).map(Self::of)
            }

            /// The size of each heap.
            #[getter]
            fn heaps<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                PyTuple::new(py, self.0.heaps().iter().cloned().map($write))
            }
        }
    };
}

fn ordinals(heaps: &Bound<'_, PyAny>) -> PyResult<Vec<rs::Ordinal>> {
    Ok(heaps.extract::<List<AnyOrdinal>>()?.map(|heap| heap.0))
}

transfinite! {
    /// Nim on heaps whose sizes are ordinals: `OrdinalNim("w*2", "w + 1", 3)`.
    OrdinalNim, ordinals, Ordinal
}
transfinite! {
    /// Take from a heap, then set those to its right to anything: `ResetNim(3, 2, 1)`.
    ResetNim, naturals::<BigUint>, BigUint::from
}
transfinite! {
    /// Take from a heap, then add anything to those to its right: `RefillNim(1, 3, 1)`.
    RefillNim, naturals::<BigUint>, BigUint::from
}
transfinite! {
    /// Reset Nim on the exponents of the primes of one heap: `PrimeNim(30)`.
    PrimeNim
}

#[pymethods]
impl OrdinalNim {
    /// Every winning move, as the index of a heap and its new size.
    fn nim_moves(&self) -> Vec<(usize, Ordinal)> {
        self.0.winning_moves().map(|(index, heap)| (index, Ordinal(heap))).collect()
    }
}

#[pymethods]
impl PrimeNim {
    #[new]
    #[pyo3(signature = (heap, **limits))]
    fn new(heap: &Bound<'_, PyAny>, limits: Option<Limits>) -> PyResult<PyClassInitializer<Self>> {
        if let Ok(text) = heap.cast::<PyString>() {
            let text = text.to_str()?;
            return run(limits, |budget| rs::PrimeNim::parse_within(text, budget)).map(Self::of);
        }
        let heap = heap.extract::<Natural<BigUint>>()?.0;
        run(limits, |budget| rs::PrimeNim::new_within(heap, budget)).map(Self::of)
    }

    /// Each prime factor with its exponent.
    #[getter]
    fn exponents(&self) -> Vec<(u64, BigUint)> {
        self.0.exponents().map(|(prime, exponent)| (prime, exponent.clone())).collect()
    }
}
