//! Ordinals, and the field of nimbers.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::PyString;

use super::operators::{compared, operate};
use crate::base::rs::{self, BigInt, BigUint};
use crate::base::saving::pickled;
use crate::base::text::{call_text, hash_of, typeset};
use crate::base::{Limits, List, Natural, Object, OrRaise, argument, hash_of_number, parse, run};

/// An ordinal below epsilon-zero, in Cantor normal form: `Ordinal("w^2 + w*3 + 1")`.
///
/// `+`, `*`, `**` and `divmod` are the ordinal operations, which do not commute. `^` is the nim sum.
/// It mixes with `int`.
#[pyclass(frozen, module = "cgt_games")]
pub struct Ordinal(pub rs::Ordinal);

/// An `Ordinal`, its text or a whole number. It is returned as an `int` if it is finite.
pub struct AnyOrdinal(pub rs::Ordinal);

argument!(AnyOrdinal, |object| Ok(AnyOrdinal(match object.cast::<PyString>() {
    Ok(text) => parse(text.to_str()?)?,
    Err(_) => match object.cast::<Ordinal>() {
        Ok(ordinal) => ordinal.get().0.clone(),
        Err(_) => object.extract::<Natural<BigUint>>()?.0.into(),
    },
})));

impl<'py> IntoPyObject<'py> for AnyOrdinal {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        match self.0.as_finite() {
            Some(finite) => finite.into_bound_py_any(py),
            None => Ordinal(self.0).into_bound_py_any(py),
        }
    }
}

/// `None` unless `object` is an `Ordinal` or an integer. The inner `None` is a negative one.
fn as_ordinal(object: &Bound<'_, PyAny>) -> PyResult<Option<Option<rs::Ordinal>>> {
    Ok(match object.cast::<Ordinal>() {
        Ok(ordinal) => Some(Some(ordinal.get().0.clone())),
        Err(_) => object.extract::<BigInt>().ok().map(|n| n.to_biguint().map(Into::into)),
    })
}

/// An operand. Text is none, so that `"w" * ordinal` is an error.
struct Operand(rs::Ordinal);

argument!(Operand, |object| match as_ordinal(object)?.flatten() {
    Some(ordinal) => Ok(Operand(ordinal)),
    None => Err(crate::base::expected("an Ordinal or a whole number", object)),
});

#[pymethods]
impl Ordinal {
    #[new]
    fn new(ordinal: AnyOrdinal) -> Ordinal {
        Ordinal(ordinal.0)
    }

    /// The terms `w^exponent * coefficient`, largest first, as `(exponent, coefficient)`.
    fn terms(&self) -> Vec<(Ordinal, BigUint)> {
        self.0.terms().map(|(power, count)| (Ordinal(power.clone()), count.clone())).collect()
    }

    /// The whole number that the ordinal equals, or None.
    fn as_finite(&self) -> Option<BigUint> {
        self.0.as_finite().cloned()
    }

    /// Whether the ordinal is neither 0 nor a successor.
    fn is_limit(&self) -> bool {
        self.0.is_limit()
    }

    /// The commutative sum, which adds the coefficients of equal powers.
    fn natural_sum(&self, other: AnyOrdinal) -> Ordinal {
        Ordinal(self.0.natural_sum(&other.0))
    }

    /// The ordinal `x` with `start + x == self`.
    fn left_sub(&self, start: AnyOrdinal) -> PyResult<Ordinal> {
        self.0.left_sub(&start.0).map(Ordinal).or_raise()
    }

    /// `self * other`, under limits.
    #[pyo3(signature = (other, **limits))]
    fn product(&self, other: AnyOrdinal, limits: Option<Limits>) -> PyResult<Ordinal> {
        run(limits, |budget| self.0.product_within(&other.0, budget)).map(Ordinal)
    }

    /// `self ** exponent`, under limits.
    #[pyo3(signature = (exponent, **limits))]
    fn power(&self, exponent: AnyOrdinal, limits: Option<Limits>) -> PyResult<Ordinal> {
        run(limits, |budget| self.0.pow_within(&exponent.0, budget)).map(Ordinal)
    }

    fn __add__(&self, other: Operand) -> Ordinal {
        Ordinal(&self.0 + &other.0)
    }

    fn __radd__(&self, other: Operand) -> Ordinal {
        Ordinal(&other.0 + &self.0)
    }

    fn __mul__(&self, other: Operand) -> PyResult<Ordinal> {
        self.product(AnyOrdinal(other.0), None)
    }

    fn __rmul__(&self, other: Operand) -> PyResult<Ordinal> {
        Ordinal(other.0).product(AnyOrdinal(self.0.clone()), None)
    }

    fn __pow__(&self, exponent: Operand, modulus: &Bound<'_, PyAny>) -> PyResult<Object> {
        let exponent = modulus.is_none().then_some(AnyOrdinal(exponent.0));
        operate(modulus.py(), exponent, |exponent| self.power(exponent, None))
    }

    fn __rpow__(&self, base: Operand, modulus: &Bound<'_, PyAny>) -> PyResult<Object> {
        Ordinal(base.0).__pow__(Operand(self.0.clone()), modulus)
    }

    fn __divmod__(&self, divisor: Operand) -> PyResult<(Ordinal, Ordinal)> {
        let (quotient, remainder) = run(None, |_| self.0.div_rem(&divisor.0))?;
        Ok((Ordinal(quotient), Ordinal(remainder)))
    }

    fn __rdivmod__(&self, dividend: Operand) -> PyResult<(Ordinal, Ordinal)> {
        Ordinal(dividend.0).__divmod__(Operand(self.0.clone()))
    }

    fn __xor__(&self, other: Operand) -> Ordinal {
        Ordinal(self.0.nim_sum(&other.0))
    }

    fn __rxor__(&self, other: Operand) -> Ordinal {
        self.__xor__(other)
    }

    fn __bool__(&self) -> bool {
        !self.0.is_zero()
    }

    fn __richcmp__(&self, other: &Bound<'_, PyAny>, op: CompareOp) -> PyResult<Object> {
        operate(other.py(), compared(other, op, as_ordinal)?, |other| {
            Ok(op.matches(Some(&self.0).cmp(&other.as_ref())))
        })
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        let finite = self.as_finite().map(|n| hash_of_number(py, n.into()));
        finite.unwrap_or_else(|| Ok(hash_of(&self.0)))
    }

    fn __repr__(&self) -> PyResult<String> {
        call_text("Ordinal", &self.__str__()?)
    }
}

typeset!(Ordinal);
pickled!(Ordinal, Ordinal);

/// The least whole number or ordinal that is not among `values`.
#[pyfunction]
pub fn mex(values: List<AnyOrdinal>) -> AnyOrdinal {
    AnyOrdinal(rs::Ordinal::mex(&values.map(|value| value.0)))
}

/// The nim sum of whole numbers or ordinals: binary addition with no carry.
#[pyfunction]
#[pyo3(signature = (*heaps))]
pub fn nim_sum(heaps: List<AnyOrdinal>) -> AnyOrdinal {
    AnyOrdinal(rs::Ordinal::nim_sum_of(&heaps.map(|heap| heap.0)))
}

/// The product in the field of nimbers, of whole numbers or ordinals below `w^(w^w)`.
#[pyfunction]
#[pyo3(signature = (a, b, **limits))]
pub fn nim_product(a: AnyOrdinal, b: AnyOrdinal, limits: Option<Limits>) -> PyResult<AnyOrdinal> {
    run(limits, |budget| a.0.nim_product(&b.0, budget)).map(AnyOrdinal)
}

/// The product of `n` copies of `a` in the field of nimbers.
#[pyfunction]
#[pyo3(signature = (a, n, **limits))]
pub fn nim_power(
    a: AnyOrdinal,
    n: Natural<BigUint>,
    limits: Option<Limits>,
) -> PyResult<AnyOrdinal> {
    run(limits, |budget| a.0.nim_power(n.0, budget)).map(AnyOrdinal)
}

/// The inverse in the field of nimbers.
#[pyfunction]
#[pyo3(signature = (a, **limits))]
pub fn nim_inverse(a: AnyOrdinal, limits: Option<Limits>) -> PyResult<AnyOrdinal> {
    run(limits, |budget| a.0.nim_inverse(budget)).map(AnyOrdinal)
}

/// The square root in the field of nimbers.
#[pyfunction]
#[pyo3(signature = (a, **limits))]
pub fn nim_sqrt(a: AnyOrdinal, limits: Option<Limits>) -> PyResult<AnyOrdinal> {
    run(limits, |budget| a.0.nim_sqrt(budget)).map(AnyOrdinal)
}
