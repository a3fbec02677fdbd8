//! Sums, and the way from a `Sum` of the library back to Python objects.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyTuple, PyType};

use super::user::User;
use super::{Position, Summand};
use crate::base::saving::{Reduced, check_version, reduce};
use crate::base::text::hash_of;
use crate::base::{List, Object, guard, rs};
use crate::rulesets::built_in;
use crate::values::{Form, Game, LoopyGame};

/// Positions and values side by side: a move is a move in one of them.
///
/// `a + b` makes one, and so does `Sum([a, b])`. It is a sequence of its components, and moves keep
/// their places, even where one falls into several parts. `-` lets the players change roles.
#[pyclass(extends = Position, frozen, module = "cgt_games")]
pub struct Sum;

fn components(sum: &rs::Sum) -> impl Iterator<Item = rs::Sum> {
    (0..sum.len()).filter_map(|index| sum.component(index))
}

/// Each single position or value, as a sum of one.
pub fn parts(sum: &rs::Sum) -> impl Iterator<Item = rs::Sum> {
    components(sum).flat_map(|component| components(&component).collect::<Vec<_>>())
}

/// The object of a single part, unless it is negated or of a type that only the solver uses.
fn object_of(py: Python<'_>, part: &rs::Sum) -> PyResult<Option<Object>> {
    let found = (part.get(0).map(|user: &User| Ok(user.object().clone_ref(py))))
        .or_else(|| part.get(0).map(|game| Game(*game).into_py_any(py)))
        .or_else(|| part.get(0).map(|game| LoopyGame(*game).into_py_any(py)))
        .or_else(|| part.get(0).map(|form: &rs::Form| Form(form.clone()).into_py_any(py)))
        .or_else(|| built_in(py, part));
    found.transpose()
}

/// Whether every part has a Python class.
pub(super) fn has_class(py: Python<'_>, sum: &rs::Sum) -> bool {
    signed_objects(py, sum).is_ok()
}

/// A lone position as an instance of its own class, and anything else as a `Sum` of its parts.
pub fn simplest(py: Python<'_>, sum: &rs::Sum) -> PyResult<Object> {
    let flat: rs::Sum = parts(sum).collect();
    match if flat.len() == 1 { object_of(py, &flat)? } else { None } {
        Some(object) if object.bind(py).is_instance_of::<Position>() => Ok(object),
        _ => Sum::object(py, flat),
    }
}

fn component_object(py: Python<'_>, component: rs::Sum) -> PyResult<Object> {
    let lone = if component.len() == 1 { object_of(py, &component)? } else { None };
    lone.map_or_else(|| Sum::object(py, component), Ok)
}

/// The parts of each component, each with whether it is negated.
type Signed<T> = Vec<Vec<(bool, T)>>;

fn signed_objects(py: Python<'_>, sum: &rs::Sum) -> PyResult<Signed<Object>> {
    let signed = |part: rs::Sum| {
        if let Some(object) = object_of(py, &part)? {
            return Ok((false, object));
        }
        let no_class = || PyTypeError::new_err("a part of the sum has no Python class");
        Ok((true, object_of(py, &-part)?.ok_or_else(no_class)?))
    };
    components(sum).map(|component| components(&component).map(signed).collect()).collect()
}

impl Sum {
    fn of(sum: rs::Sum) -> PyClassInitializer<Sum> {
        PyClassInitializer::from(Position(Some(sum))).add_subclass(Sum)
    }

    pub fn object(py: Python<'_>, sum: rs::Sum) -> PyResult<Object> {
        Py::new(py, Sum::of(sum)).map(Py::into_any)
    }

    fn inner<'a>(this: &'a Bound<'_, Sum>) -> &'a rs::Sum {
        this.as_super().get().0.as_ref().expect("only a user's ruleset holds no sum")
    }
}

#[pymethods]
impl Sum {
    #[new]
    #[pyo3(signature = (components=None, /))]
    fn new(components: Option<List<Summand>>) -> PyClassInitializer<Sum> {
        Sum::of(components.into_iter().flat_map(|list| list.0).map(|part| part.0).collect())
    }

    fn __len__(slf: &Bound<'_, Self>) -> usize {
        Sum::inner(slf).len()
    }

    fn __getitem__(slf: &Bound<'_, Self>, index: isize) -> PyResult<Object> {
        let sum = Sum::inner(slf);
        let index =
            if index < 0 { sum.len().checked_add_signed(index) } else { Some(index as usize) };
        let component = index.and_then(|index| sum.component(index));
        component_object(slf.py(), component.ok_or(PyIndexError::new_err("no such component"))?)
    }

    fn __iter__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyIterator>> {
        let objects = components(Sum::inner(slf)).map(|part| component_object(slf.py(), part));
        PyTuple::new(slf.py(), objects.collect::<PyResult<Vec<_>>>()?)?.try_iter()
    }

    fn __eq__(slf: &Bound<'_, Self>, other: &Bound<'_, PyAny>) -> PyResult<Object> {
        let equal = |other| guard(|| Sum::inner(slf) == Sum::inner(other));
        crate::values::operate(slf.py(), other.cast::<Sum>().ok(), equal)
    }

    fn __hash__(slf: &Bound<'_, Self>) -> isize {
        hash_of(Sum::inner(slf))
    }

    fn __str__(slf: &Bound<'_, Self>) -> PyResult<String> {
        guard(|| Sum::inner(slf).to_string())
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        let py = slf.py();
        let Ok(components) = signed_objects(py, Sum::inner(slf)) else {
            return Ok(format!("<Sum {}>", Sum::__str__(slf)?));
        };
        let part = |(is_negated, object): &(bool, Object)| {
            Ok(format!("{}{}", if *is_negated { "-" } else { "" }, object.bind(py).repr()?))
        };
        let component = |parts: &Vec<(bool, Object)>| {
            let parts = parts.iter().map(part).collect::<PyResult<Vec<_>>>()?;
            Ok(if let [lone] = &parts[..] { lone.clone() } else { call(&parts) })
        };
        Ok(call(&components.iter().map(component).collect::<PyResult<Vec<_>>>()?))
    }

    fn __reduce__(slf: &Bound<'_, Self>) -> PyResult<Reduced<Signed<Object>>> {
        reduce(&slf.get_type(), signed_objects(slf.py(), Sum::inner(slf))?)
    }

    #[classmethod]
    fn _load(class: &Bound<'_, PyType>, version: u32, data: Signed<Summand>) -> PyResult<Object> {
        check_version(version)?;
        let signed =
            |(is_negated, part): (bool, Summand)| if is_negated { -part.0 } else { part.0 };
        let component = |parts: Vec<_>| parts.into_iter().map(signed).collect::<rs::Sum>();
        Sum::object(class.py(), data.into_iter().map(component).collect())
    }
}

fn call(components: &[String]) -> String {
    format!("Sum([{}])", components.join(", "))
}
