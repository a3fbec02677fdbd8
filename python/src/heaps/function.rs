//! Heap games and coin games that are given as a Python function.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use super::listed_values;
use super::sequence::prediction_object;
use crate::base::rs::{self, BigUint, Draw, heap::HeapOptions};
use crate::base::saving::pickled;
use crate::base::text::call_text;
use crate::base::{
    Limits, Natural, Object, expected, for_each, in_python, make, naturals, parse, run,
};
use crate::rulesets::Heap;

/// The function of every live game, by the game's name, which is made unique for that. A position
/// holds only the library's game, and has to find the function again when it is pickled.
static FUNCTIONS: Mutex<Vec<(String, Weak<Object>)>> = Mutex::new(Vec::new());

/// A unique name for `function`, and the closure that keeps it alive.
fn register(
    function: &Bound<'_, PyAny>,
    name: Option<String>,
) -> PyResult<(String, impl Fn(usize, &mut HeapOptions) + Send + Sync + use<>)> {
    if !function.is_callable() {
        return Err(expected("a function", function));
    }
    let own_name =
        || function.getattr("__name__").map_or("function".into(), |name| name.to_string());
    let (name, function) = (name.unwrap_or_else(own_name), Arc::new(function.clone().unbind()));
    let mut functions = FUNCTIONS.lock().unwrap_or_else(PoisonError::into_inner);
    functions.retain(|(_, function)| function.strong_count() > 0);
    let numbered = (2..).map(|number| format!("{name} #{number}"));
    let mut names = std::iter::once(name.clone()).chain(numbered);
    let unique = names.find(|name| functions.iter().all(|(taken, _)| taken != name));
    let unique = unique.expect("the numbers do not end");
    functions.push((unique.clone(), Arc::downgrade(&function)));
    let list = move |size: usize, options: &mut HeapOptions| {
        in_python(|py| {
            for_each(&function.bind(py).call1((size,))?, |option| {
                if option.is_instance_of::<PyTuple>() || option.is_instance_of::<PyList>() {
                    options.push(naturals::<usize>(&option)?);
                } else {
                    options.push([option.extract::<Natural>()?.0]);
                }
                Ok(())
            })
        });
    };
    Ok((unique, list))
}

/// A name without the number that made it unique.
pub fn given_name(name: &str) -> &str {
    name.rsplit_once(" #")
        .filter(|(_, n)| n.parse::<usize>().is_ok())
        .map_or(name, |(given, _)| given)
}

fn function_of(py: Python<'_>, name: &str) -> Option<Object> {
    let functions = FUNCTIONS.lock().unwrap_or_else(PoisonError::into_inner);
    let (_, function) = functions.iter().find(|(known, _)| known == name)?;
    function.upgrade().map(|function| function.clone_ref(py))
}

/// The rules of an impartial heap game, as a function.
///
/// `function(n)` returns or yields what each move from a heap of `n` tokens leaves: a smaller heap,
/// or a tuple of them. It must give the same moves each time. `game(n)` is a position. Two games are
/// equal only if they are the same one.
#[pyclass(frozen, eq, hash, module = "cgt_games")]
#[derive(PartialEq, Hash)]
pub struct HeapGame(pub rs::heap::HeapGame);

#[pymethods]
impl HeapGame {
    #[new]
    #[pyo3(signature = (function, name=None))]
    fn new(function: &Bound<'_, PyAny>, name: Option<String>) -> PyResult<HeapGame> {
        let (name, list) = register(function, name)?;
        Ok(HeapGame(rs::heap::HeapGame::new(name, list)))
    }

    /// The Grundy value of one heap.
    #[pyo3(signature = (heap, **limits))]
    fn value(&self, heap: Natural, limits: Option<Limits>) -> PyResult<u32> {
        run(limits, |budget| self.0.value(heap.0, budget))
    }

    /// The pattern that the first `count` values seem to follow, or None. It is not proved.
    #[pyo3(signature = (count, **limits))]
    fn predict(&self, count: Natural, limits: Option<Limits>) -> PyResult<Option<Object>> {
        run(limits, |budget| self.0.predict(count.0, budget))?.map(prediction_object).transpose()
    }

    #[pyo3(signature = (size, **limits))]
    fn __call__(
        &self,
        py: Python<'_>,
        size: Natural,
        limits: Option<Limits>,
    ) -> PyResult<Py<Heap>> {
        Py::new(py, Heap::new(self, size, limits)?)
    }

    fn __repr__(&self) -> String {
        format!("HeapGame({})", given_name(self.0.name()))
    }
}

listed_values!(HeapGame);
pickled!(
    HeapGame as (Object, String),
    |this, py| PyResult::Ok((function_of(py, this.0.name()), given_name(this.0.name()))),
    |data, py| HeapGame::new(data.0.bind(py), Some(data.1))
);

/// The rules of a coin-turning game, by a code or a function. For a position, see `CoinRow`.
///
/// The code "1-3" turns one to three coins, and "1+C" any consecutive ones. `function(last)` returns
/// or yields, for each move whose last coin is at that place, the tuple of the earlier places that it
/// turns too. Places count from 1.
#[pyclass(frozen, eq, hash, module = "cgt_games")]
#[derive(PartialEq, Hash)]
pub struct TurningGame(pub rs::coins::TurningGame);

#[pymethods]
impl TurningGame {
    #[new]
    #[pyo3(signature = (rules, name=None))]
    fn new(rules: &Bound<'_, PyAny>, name: Option<String>) -> PyResult<TurningGame> {
        if let Ok(code) = rules.cast::<PyString>() {
            return parse(code.to_str()?).map(TurningGame);
        }
        let (name, list) = register(rules, name)?;
        Ok(TurningGame(rs::coins::TurningGame::new(name, list)))
    }

    /// The Grundy values of a lone head in the places from 1 to `count`.
    #[pyo3(signature = (count, **limits))]
    fn values(&self, count: Natural, limits: Option<Limits>) -> PyResult<Vec<BigUint>> {
        Ok(run(limits, |budget| self.0.values(count.0, budget))?
            .into_iter()
            .map(Into::into)
            .collect())
    }

    /// The Grundy value of a lone head in this place.
    #[pyo3(signature = (place, **limits))]
    fn value(&self, place: Natural, limits: Option<Limits>) -> PyResult<BigUint> {
        run(limits, |budget| self.0.value(place.0, budget)).map(Into::into)
    }

    fn __repr__(&self) -> PyResult<String> {
        call_text("TurningGame", &self.0.to_string())
    }
}

pickled!(
    TurningGame as (Object, Option<String>),
    |this, py| {
        // A game that has a function prints as its name in quotes.
        let text = this.0.to_string();
        PyResult::Ok(match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(name) => (function_of(py, name), Some(given_name(name).to_owned())),
            None => (Some(PyString::new(py, &text).into_any().unbind()), None),
        })
    },
    |data, py| TurningGame::new(data.0.bind(py), data.1)
);

/// The Grundy values of a game on two heaps, for `a < rows` and `b < cols`.
///
/// `function(a, b)` returns or yields the pair that each move leaves, which has fewer tokens in all.
#[pyfunction]
#[pyo3(signature = (function, rows, cols, **limits))]
pub fn two_heap_table(
    py: Python<'_>,
    function: Object,
    rows: Natural,
    cols: Natural,
    limits: Option<Limits>,
) -> PyResult<Object> {
    let list = |a: usize, b: usize, options: &mut rs::heap::TwoHeapOptions| {
        in_python(|py| {
            for_each(&function.bind(py).call1((a, b))?, |option| match naturals(&option)?[..] {
                [a, b] => {
                    options.push(a, b);
                    Ok(())
                }
                _ => Err(PyValueError::new_err("an option is a pair of heaps")),
            })
        });
    };
    let (values, losses, formats) = run(limits, |budget| {
        let table = rs::heap::TwoHeapTable::new(rows.0, cols.0, list, budget)?;
        let values: Vec<_> = table.rows().map(<[u32]>::to_vec).collect();
        Ok((values, table.p_positions().collect::<Vec<_>>(), (table.to_svg(), table.to_tikz())))
    })?;
    make(py, "TwoHeapTable", (values, losses, make(py, "Figure", formats)?))
}
