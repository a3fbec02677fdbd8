//! `int` and `Fraction`, to and from the library's numbers.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyFloat, PyInt, PyType};

use super::rs::{self, BigInt, BigUint, Dyadic};
use super::{OrRaise, argument, expected};

/// A whole number from 0 up, of any type that has `__index__`.
pub struct Natural<T = usize>(pub T);

impl<'py, T: TryFrom<BigUint>> FromPyObject<'_, 'py> for Natural<T> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyFloat>() {
            return Err(expected("a whole number", &object));
        }
        let size = match object.cast::<PyInt>().ok().and_then(|int| int.extract::<u64>().ok()) {
            Some(small) => small.into(),
            None => BigUint::try_from(object.extract::<BigInt>()?).map_err(|_| {
                PyValueError::new_err("expected a whole number, found a negative one")
            })?,
        };
        let too_large = || {
            rs::Error::too_large(format_args!("a number must be below 2^{}", 8 * size_of::<T>()))
        };
        T::try_from(size).map(Natural).map_err(|_| too_large()).or_raise()
    }
}

/// A dyadic rational. It is returned as a `Fraction`.
pub struct Number(pub Dyadic);

argument!(Number, |object| match as_rational(object)? {
    Some(number) => number.map(Number).or_raise(),
    None => match object.call_method0("as_number") {
        Ok(number) if number.is_none() => Err(PyValueError::new_err("the game is not a number")),
        Ok(number) => number.extract(),
        Err(_) => Err(expected("an int or a Fraction", object)),
    },
});

impl<'py> IntoPyObject<'py> for Number {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        static FRACTION: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        let denominator = PyInt::new(py, 1).lshift(self.0.exponent())?;
        FRACTION.import(py, "fractions", "Fraction")?.call1((self.0.numerator(), denominator))
    }
}

/// `None` unless `object` is an exact rational. The inner error is for one that is not dyadic.
pub fn as_rational(object: &Bound<'_, PyAny>) -> PyResult<Option<rs::Result<Dyadic>>> {
    static RATIONAL: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    if object.is_instance_of::<PyInt>() {
        let small = object.extract::<i64>().map(Dyadic::from);
        return Ok(Some(Ok(small.or_else(|_| object.extract::<BigInt>().map(Dyadic::from))?)));
    }
    if !object.is_instance(RATIONAL.import(object.py(), "numbers", "Rational")?)? {
        return Ok(None);
    }
    // In Sage these two are methods.
    let part = |name| match object.getattr(name)? {
        method if method.is_callable() => method.call0()?.extract::<BigInt>(),
        number => number.extract(),
    };
    let (numerator, denominator) = (part("numerator")?, part("denominator")?);
    Ok(Some(match denominator.trailing_zeros() {
        Some(exponent) if &denominator >> exponent == 1.into() => {
            Ok(Dyadic::new(numerator, exponent))
        }
        _ => Err(rs::Error::invalid(
            "a fraction is a short game only if its denominator is a power of 2",
        )),
    }))
}

/// The hash that Python gives to an equal `int` or `Fraction`.
pub fn hash_of_number(py: Python<'_>, number: Dyadic) -> PyResult<isize> {
    match number.to_i64() {
        Some(small) => PyInt::new(py, small).hash(),
        None => Number(number).into_pyobject(py)?.hash(),
    }
}
