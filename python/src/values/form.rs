//! Game trees as they are written.

use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use super::{Game, as_value};
use crate::base::rs::{self, BigInt, BigUint};
use crate::base::saving::pickled;
use crate::base::text::{call_text, typeset};
use crate::base::{Limits, List, Object, Player, argument, expected, listed, make, member, run};

/// A game tree as it is written, with no option removed.
///
/// `Form("{0,*|1}")` reads the notation, and `Form([0, STAR], [1])` has these options. `==` means
/// the same tree, whereas equal games have the same `value()`.
#[pyclass(frozen, eq, hash, module = "cgt_games")]
#[derive(PartialEq, Hash)]
pub struct Form(pub rs::Form);

/// A `Form`, its text, or a value in canonical form.
struct AnyForm(rs::Form);

argument!(AnyForm, |object| read(object, None).map(AnyForm));

fn read(object: &Bound<'_, PyAny>, limits: Option<Limits>) -> PyResult<rs::Form> {
    if let Ok(form) = object.cast::<Form>() {
        return Ok(form.get().0.clone());
    }
    if let Ok(text) = object.cast::<PyString>() {
        let text = text.to_str()?;
        return run(limits, |budget| rs::Form::parse_within(text, budget));
    }
    as_value(object)?.map(Into::into).ok_or_else(|| expected("a Form, a value or text", object))
}

#[pymethods]
impl Form {
    #[new]
    #[pyo3(signature = (form, right=None, /, **limits))]
    fn new(
        form: &Bound<'_, PyAny>,
        right: Option<List<AnyForm>>,
        limits: Option<Limits>,
    ) -> PyResult<Form> {
        let Some(right) = right else { return read(form, limits).map(Form) };
        let [left, right] = [form.extract()?, right].map(|side: List<AnyForm>| side.map(|g| g.0));
        run(limits, |budget| rs::Form::new_within(left, right, budget)).map(Form)
    }

    /// The options of `player`.
    fn options<'py>(&self, py: Python<'py>, player: Player) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, run(None, |budget| listed(self.0.options(player.0).map(Form), budget))?)
    }

    /// The canonical form, as a value.
    #[pyo3(signature = (**limits))]
    fn value(&self, limits: Option<Limits>) -> PyResult<Game> {
        run(limits, |budget| self.0.value_within(budget)).map(Game)
    }

    /// Who wins with best play.
    fn outcome(&self) -> PyResult<Object> {
        member("Outcome", self.0.outcome())
    }

    /// Whether no follower has a dominated or a reversible option.
    fn is_canonical(&self) -> bool {
        self.0.is_canonical()
    }

    /// The height of the tree.
    #[pyo3(signature = (**limits))]
    fn birthday(&self, limits: Option<Limits>) -> PyResult<BigUint> {
        run(limits, |budget| self.0.birthday_within(budget))
    }

    /// Every form that some sequence of moves leads to, this one included.
    #[pyo3(signature = (**limits))]
    fn followers(&self, limits: Option<Limits>) -> PyResult<Vec<Form>> {
        Ok(run(limits, |budget| self.0.followers_within(budget))?.into_iter().map(Form).collect())
    }

    /// Each dominated or reversible option that goes on the way to the canonical form.
    #[pyo3(signature = (**limits))]
    fn explain(&self, py: Python<'_>, limits: Option<Limits>) -> PyResult<Object> {
        let explanation = run(limits, |budget| {
            self.0.explain_within(budget).map(|found| (Game(found.value), found.to_string()))
        })?;
        make(py, "Explanation", explanation)
    }

    /// `self:branch`, in which a move in `self` wipes out `branch`.
    #[pyo3(signature = (branch, **limits))]
    fn ordinal_sum(&self, branch: AnyForm, limits: Option<Limits>) -> PyResult<Form> {
        run(limits, |budget| self.0.ordinal_sum_within(&branch.0, budget)).map(Form)
    }

    /// Conway's product. Its value depends on the forms, unless both are numbers or impartial.
    #[pyo3(signature = (other, **limits))]
    fn product(&self, other: AnyForm, limits: Option<Limits>) -> PyResult<Form> {
        run(limits, |budget| self.0.product_within(&other.0, budget)).map(Form)
    }

    /// `self + other`, under limits.
    #[pyo3(signature = (other, **limits))]
    fn add(&self, other: AnyForm, limits: Option<Limits>) -> PyResult<Form> {
        run(limits, |budget| self.0.sum_within(&other.0, budget)).map(Form)
    }

    fn __add__(&self, other: AnyForm) -> PyResult<Form> {
        self.add(other, None)
    }

    fn __radd__(&self, other: AnyForm) -> PyResult<Form> {
        Form(other.0).add(AnyForm(self.0.clone()), None)
    }

    fn __sub__(&self, other: AnyForm) -> PyResult<Form> {
        self.add(AnyForm(Form(other.0).__neg__()?.0), None)
    }

    fn __rsub__(&self, other: AnyForm) -> PyResult<Form> {
        self.__neg__()?.__radd__(other)
    }

    fn __neg__(&self) -> PyResult<Form> {
        run(None, |budget| self.0.neg_within(budget)).map(Form)
    }

    fn __mul__(&self, count: BigInt) -> PyResult<Form> {
        run(None, |budget| self.0.times_within(count, budget)).map(Form)
    }

    fn __rmul__(&self, count: BigInt) -> PyResult<Form> {
        self.__mul__(count)
    }

    fn __repr__(&self) -> PyResult<String> {
        call_text("Form", &self.__str__()?)
    }
}

typeset!(Form);
pickled!(Form, Form);
