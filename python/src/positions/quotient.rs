//! Misère quotients.

use std::collections::HashMap;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

use super::misere::MisereValue;
use super::{Position, ask};
use crate::base::rs::misere::{ImpartialValue, QuotientElement, QuotientSearch};
use crate::base::rs::{self, BigUint, Budget};
use crate::base::saving::pickled;
use crate::base::text::typeset;
use crate::base::{Like, Limits, List, MAX_LISTED, Natural, Object, OrRaise, member, run};
use crate::heaps::{BreakGame, HeapGame, OctalGame, period_object};

/// The game, the last heap, and the limits on the order and the steps.
type Question = (Object, Option<BigUint>, Option<usize>, Option<u64>);

/// The monoid that decides all sums of some heaps in misère play: see `misere_quotient`.
///
/// Its elements are their names, such as "1" and "ab^2". A pickle holds the question, and loading it
/// repeats the search.
#[pyclass(frozen, module = "cgt_games")]
pub struct Quotient(rs::misere::Quotient, HashMap<String, QuotientElement>, Question);

/// The misère quotient of the heaps of at most `last` tokens.
///
/// `game` is an octal code, an `OctalGame`, a `BreakGame` or a `HeapGame`. Without `last` it is the
/// quotient of all heaps of an octal game, with a proved period. For an impartial position or a
/// `MisereValue` the heaps are the followers of its canonical form. The search gives up with
/// a `LimitError` at a monoid of `max_order` elements or after `max_steps` steps.
#[pyfunction]
#[pyo3(signature = (game, last=None, *, max_order=None, max_steps=None, **limits))]
pub fn misere_quotient(
    game: &Bound<'_, PyAny>,
    last: Option<Natural<BigUint>>,
    max_order: Option<Natural>,
    max_steps: Option<Natural<u64>>,
    limits: Option<Limits>,
) -> PyResult<Quotient> {
    let (last, max_order, max_steps) =
        (last.map(|n| n.0), max_order.map(|n| n.0), max_steps.map(|n| n.0));
    solved(game.py(), (game.clone().unbind(), last, max_order, max_steps), limits)
}

fn solved(py: Python<'_>, question: Question, limits: Option<Limits>) -> PyResult<Quotient> {
    let (game, last, max_order, max_steps) = &question;
    let finish = |mut search: QuotientSearch, last: Option<BigUint>, budget: &Budget| {
        search = max_order.iter().fold(search, |search, &order| search.max_order(order));
        search = max_steps.iter().fold(search, |search, &steps| search.max_steps(steps));
        match last {
            Some(last) => search.extend_to(last, budget),
            None => search.prove_period(budget),
        }
    };
    let of_value = |value: &ImpartialValue, budget: &Budget| {
        let last = value.followers(budget)?.len() - 1;
        finish(QuotientSearch::of_value(value, budget)?, Some(last.into()), budget)
    };
    let game = game.bind(py);
    if last.is_some() && (game.is_instance_of::<Position>() || game.is_instance_of::<MisereValue>())
    {
        return Err(PyTypeError::new_err("`last` is for a heap game, not for a position"));
    }
    let quotient = if let Ok(position) = game.cast::<Position>() {
        ask(position, limits, |sum, budget| of_value(&ImpartialValue::of(sum, budget)?, budget))?
    } else if let Ok(value) = game.cast::<MisereValue>() {
        let value = value.get().impartial()?;
        run(limits, |budget| of_value(value, budget))?
    } else {
        let search = match (game.cast::<HeapGame>(), game.cast::<BreakGame>()) {
            (Ok(game), _) => QuotientSearch::of_heap_game(&game.get().0),
            (_, Ok(game)) => QuotientSearch::of_heap_game(&(&game.get().0).into()),
            _ => QuotientSearch::of_octal(&game.extract::<Like<OctalGame>>()?.0.get().0),
        };
        run(limits, |budget| finish(search, last.clone(), budget))?
    };
    let names = quotient.elements().map(|x| (quotient.name(x), x)).collect();
    Ok(Quotient(quotient, names, question))
}

impl Quotient {
    fn element(&self, name: &str) -> PyResult<QuotientElement> {
        let unknown = || PyValueError::new_err(format!("the quotient has no element {name:.40}"));
        self.1.get(name).copied().ok_or_else(unknown)
    }
}

#[pymethods]
impl Quotient {
    /// The number of elements.
    #[getter]
    fn order(&self) -> usize {
        self.0.order()
    }

    /// All elements, the identity first.
    #[getter]
    fn elements(&self) -> Vec<String> {
        self.0.elements().map(|x| self.0.name(x)).collect()
    }

    /// The images of the positions that the previous player wins.
    #[getter]
    fn p_portion(&self) -> Vec<String> {
        self.0.p_portion().into_iter().map(|x| self.0.name(x)).collect()
    }

    /// The heaps whose images generate the quotient.
    #[getter]
    fn generators(&self) -> Vec<usize> {
        self.0.generators()
    }

    /// The generators and their relations.
    #[getter]
    fn presentation(&self) -> String {
        self.0.presentation()
    }

    /// The proved period of the images of the heaps, or None.
    #[getter]
    fn period(&self) -> PyResult<Option<Object>> {
        self.0.period().map(period_object).transpose()
    }

    /// The image of a sum of heaps.
    #[pyo3(signature = (*heaps))]
    fn image(&self, heaps: List<Natural<BigUint>>) -> PyResult<String> {
        Ok(self.0.name(self.0.image_of_sum(heaps.map(|heap| heap.0)).or_raise()?))
    }

    /// Who wins a sum of heaps in misère play.
    #[pyo3(signature = (*heaps))]
    fn outcome(&self, heaps: List<Natural<BigUint>>) -> PyResult<Object> {
        member("Outcome", self.0.outcome(heaps.map(|heap| heap.0)).or_raise()?)
    }

    /// The product of two elements.
    fn product(&self, x: &str, y: &str) -> PyResult<String> {
        Ok(self.0.name(self.0.product(self.element(x)?, self.element(y)?)))
    }

    /// The heaps of the least position whose image is `x`.
    fn least_position(&self, x: &str) -> PyResult<Vec<usize>> {
        Ok(self.0.least_position(self.element(x)?))
    }

    /// For each heap up to `last`, the least heap with the same image.
    fn classes(&self, last: Natural) -> PyResult<Vec<usize>> {
        if last.0 > 10 * MAX_LISTED {
            let cause = format!("the list may end at heap {}", 10 * MAX_LISTED);
            return Err(rs::Error::too_large(cause)).or_raise();
        }
        self.0.image(last.0).or_raise()?;
        Ok(self.0.classes().take(last.0 + 1).collect())
    }

    fn __repr__(&self) -> String {
        format!("<Quotient of order {}: {:.200}>", self.order(), self.presentation())
    }
}

typeset!(Quotient);
pickled!(
    Quotient as Question,
    |this, py| {
        let (game, last, max_order, max_steps) = &this.2;
        PyResult::Ok((game.clone_ref(py), last.clone(), *max_order, *max_steps))
    },
    |question, py| solved(py, question, None)
);
