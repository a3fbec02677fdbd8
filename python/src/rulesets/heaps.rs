//! Games on heaps of tokens.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::{New, needed, ruleset, text_alone_or};
use crate::base::rs::{self, BigUint, Partizan};
use crate::base::saving::pickled;
use crate::base::{
    Like, Limits, Natural, Object, OrRaise, make, naturals, run, text_or, text_or_all,
};
use crate::heaps::{BreakGame, HeapGame, OctalGame, SubtractionSet, given_name};

type Size = Natural<BigUint>;

/// A ruleset on any number of heaps.
macro_rules! several_heaps {
    ($(#[$doc:meta])* $class:ident, $heaps:ident) => {
        ruleset!($(#[$doc])* $class(Partizan<rs::$class>));

        #[pymethods]
        impl $class {
            #[new]
            #[pyo3(signature = (*heaps))]
            fn new(heaps: &Bound<'_, PyTuple>) -> New<Self> {
                let make = |heaps: &_| Ok(Partizan(rs::$class::new(naturals::<BigUint>(heaps)?)));
                text_or_all(heaps, make).map(Self::of)
            }

            /// The size of each heap.
            #[getter]
            fn heaps<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                PyTuple::new(py, self.0.0.$heaps())
            }
        }
    };
}

several_heaps! {
    /// Take any number of tokens from one heap: `Nim(3, 5, 7)`.
    Nim, heaps
}
several_heaps! {
    /// Remove a star, or one of its edges. `CutthroatStars(3, 4, 4)` gives the edges of each star.
    CutthroatStars, stars
}

/// A ruleset on one heap, with fixed rules or with those of a class.
macro_rules! one_heap {
    ($(#[$doc:meta])* $class:ident($inner:ty)) => {
        one_heap!(base $(#[$doc])* $class($inner));

        #[pymethods]
        impl $class {
            #[new]
            fn new(size: &Bound<'_, PyAny>) -> New<Self> {
                text_or(size, |size| Ok(Partizan(<$inner>::new(size.extract::<Size>()?.0))))
                    .map(Self::of)
            }
        }
    };
    ($(#[$doc:meta])* $class:ident($inner:ty), $rules:ident, $getter:ident) => {
        one_heap!(base $(#[$doc])* $class($inner));

        #[pymethods]
        impl $class {
            #[new]
            #[pyo3(signature = (game, size=None))]
            fn new(game: &Bound<'_, PyAny>, size: Option<Size>) -> New<Self> {
                text_alone_or(game, size.is_some(), |game| {
                    let game = game.extract::<Like<$rules>>()?.0.get().0.clone();
                    Ok(Partizan(<$inner>::new(game, needed(size, "size")?.0)))
                })
                .map(Self::of)
            }

            /// The rules.
            #[getter]
            fn game(&self) -> $rules {
                $rules(self.0.0.$getter().clone())
            }
        }
    };
    (base $(#[$doc:meta])* $class:ident($inner:ty)) => {
        ruleset!($(#[$doc])* $class(Partizan<$inner>));

        #[pymethods]
        impl $class {
            /// The number of tokens.
            #[getter]
            fn size(&self) -> &BigUint {
                self.0.0.size()
            }
        }
    };
}

one_heap! {
    /// Knock down one pin of a row, or two that stand together: `Kayles(11)`.
    Kayles(rs::Kayles)
}
one_heap! {
    /// Dawson's chess, the octal game 0.137: `DawsonsChess(10)`.
    DawsonsChess(rs::DawsonsChess)
}
one_heap! {
    /// Split a heap into two of different sizes: `GrundysGame(13)`.
    GrundysGame(rs::GrundysGame)
}
one_heap! {
    /// One heap of an octal game: `OctalHeap("0.77", 10)`.
    OctalHeap(rs::OctalHeap), OctalGame, game
}
one_heap! {
    /// One heap of a break code: `BreakHeap("0.3F", 20)`.
    BreakHeap(rs::heap::BreakHeap), BreakGame, game
}
one_heap! {
    /// One heap of a subtraction game: `SubtractionHeap([2, 4, 7], 1000)`.
    SubtractionHeap(rs::SubtractionHeap), SubtractionSet, set
}

ruleset! {
    /// One heap of a game that is given as a function: `Heap(game, 10)`. See `HeapGame`.
    Heap(Partizan<rs::heap::Heap>), with its own pickle
}

#[pymethods]
impl Heap {
    #[new]
    #[pyo3(signature = (game, size, **limits))]
    pub fn new(game: &HeapGame, size: Natural, limits: Option<Limits>) -> New<Self> {
        let heap = run(limits, |budget| rs::heap::Heap::new(&game.0, size.0, budget))?;
        Ok(Self::of(Partizan(heap)))
    }

    /// The rules.
    #[getter]
    fn game(&self) -> HeapGame {
        HeapGame(self.0.0.game().clone())
    }

    /// The number of tokens.
    #[getter]
    fn size(&self) -> usize {
        self.0.0.size()
    }

    fn __repr__(&self) -> String {
        format!("Heap({}, {})", given_name(self.0.0.game().name()), self.size())
    }
}

pickled!(
    Heap as (Py<HeapGame>, Natural),
    |this, _py| PyResult::Ok((this.game(), this.size())),
    |data, _py| Heap::new(data.0.get(), data.1, None)
);

ruleset! {
    /// Take from one of two heaps, or the same from both: `Wythoff(6, 9)`.
    Wythoff(Partizan<rs::Wythoff>)
}

#[pymethods]
impl Wythoff {
    #[new]
    #[pyo3(signature = (a, b=None))]
    fn new(a: &Bound<'_, PyAny>, b: Option<Size>) -> New<Self> {
        text_alone_or(a, b.is_some(), |a| {
            Ok(Partizan(rs::Wythoff::new(a.extract::<Size>()?.0, needed(b, "b")?.0)))
        })
        .map(Self::of)
    }

    /// The sizes of the two heaps.
    #[getter]
    fn heaps(&self) -> (BigUint, BigUint) {
        self.0.0.heaps().clone().into()
    }
}

ruleset! {
    /// Each player takes a number in their own set: `PartizanSubtraction([1, 2], [2, 3], 5)`.
    PartizanSubtraction(rs::PartizanSubtraction)
}

#[pymethods]
impl PartizanSubtraction {
    #[new]
    #[pyo3(signature = (left, right=None, size=None))]
    fn new(
        left: &Bound<'_, PyAny>,
        right: Option<&Bound<'_, PyAny>>,
        size: Option<Size>,
    ) -> New<Self> {
        text_alone_or(left, right.is_some() || size.is_some(), |left| {
            let (left, right) = (naturals::<BigUint>(left)?, naturals(needed(right, "right")?)?);
            rs::PartizanSubtraction::new(left, right, needed(size, "size")?.0).or_raise()
        })
        .map(Self::of)
    }

    /// The number of tokens.
    #[getter]
    fn size(&self) -> &BigUint {
        self.0.heap()
    }

    /// The proved period of the outcomes of all heaps under these rules.
    #[pyo3(signature = (**limits))]
    fn outcome_period(&self, py: Python<'_>, limits: Option<Limits>) -> PyResult<Object> {
        let period = run(limits, |budget| self.0.outcome_period(budget))?;
        make(py, "Period", (period.preperiod(), period.period()))
    }
}
