//! Misère play: the player who cannot move wins.

use std::cmp::Ordering;
use std::fmt;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::PyTuple;
use serde::{Deserialize, Serialize};

use super::moves::{Move, mover, objects};
use super::{Position, ask, solve_misere};
use crate::base::rs::misere::{ImpartialValue, PartizanValue};
use crate::base::rs::{self, Budget, typeset::Latex};
use crate::base::saving::pickled;
use crate::base::text::{call_text, hash_of, typeset};
use crate::base::{
    Limits, Natural, Object, OrRaise, Player, argument, make, member, order_symbol, run,
};
use crate::rulesets::GameTree;
use crate::values::holds;

/// `None` stands for the impartial games.
#[derive(Clone, Copy)]
struct Universe(Option<rs::misere::Universe>);

argument!(Universe, |object| match &*object.extract::<String>()? {
    "impartial" => Ok(Universe(None)),
    name => (name.parse().map(|universe| Universe(Some(universe))))
        .map_err(|error: rs::Error| error.with_note("there is also `impartial`"))
        .or_raise(),
});

#[pymethods]
impl Position {
    /// Who wins if the player who cannot move wins. A bare value in a sum is refused.
    #[pyo3(signature = (**limits))]
    fn misere_outcome(slf: &Bound<'_, Self>, limits: Option<Limits>) -> PyResult<Object> {
        member("Outcome", solve_misere(slf, limits, |solver, sum| solver.outcome(sum))?)
    }

    /// Whether `first` wins in misère play by starting.
    #[pyo3(signature = (first, **limits))]
    fn misere_wins(slf: &Bound<'_, Self>, first: Player, limits: Option<Limits>) -> PyResult<bool> {
        solve_misere(slf, limits, |solver, sum| solver.wins(sum, first.0))
    }

    /// The moves with which `player` wins in misère play. A player with no move wins without one.
    #[pyo3(signature = (player=None, **limits))]
    fn misere_winning_moves(
        slf: &Bound<'_, Self>,
        player: Option<Player>,
        limits: Option<Limits>,
    ) -> PyResult<Vec<Object>> {
        let player = mover(slf, player)?;
        let moves = solve_misere(slf, limits, |solver, sum| {
            solver.winning_moves(sum, player).map(Move::all)
        });
        objects(slf, moves?)
    }

    /// The misère canonical form beside "impartial", "dicot", "dead-ending" or "all" games.
    #[pyo3(signature = (universe, **limits))]
    fn misere_value(
        slf: &Bound<'_, Self>,
        universe: Universe,
        limits: Option<Limits>,
    ) -> PyResult<MisereValue> {
        ask(slf, limits, |sum, budget| Canonical::of(sum, universe, budget)).map(MisereValue)
    }

    /// The genus of an impartial position.
    #[pyo3(signature = (**limits))]
    fn genus(slf: &Bound<'_, Self>, limits: Option<Limits>) -> PyResult<Object> {
        let genus = ask(slf, limits, |sum, budget| ImpartialValue::of(sum, budget)?.genus(budget));
        genus_object(slf.py(), &genus?)
    }

    /// The whole game tree, which no convention has simplified.
    #[pyo3(signature = (**limits))]
    fn game_tree(slf: &Bound<'_, Self>, limits: Option<Limits>) -> PyResult<Object> {
        GameTree::object(slf.py(), ask(slf, limits, rs::misere::GameTree::of)?)
    }
}

fn genus_object(py: Python<'_>, genus: &rs::misere::Genus) -> PyResult<Object> {
    let superscript = PyTuple::new(py, genus.superscript())?;
    make(py, "Genus", (genus.grundy_value(), superscript, genus.to_string(), genus.to_latex()))
}

/// The value of a position in misère play, within one universe: see `Position.misere_value`.
///
/// Two values are equal if no game of the universe tells them apart in a sum.
#[pyclass(frozen, module = "cgt_games")]
pub struct MisereValue(Canonical);

#[derive(PartialEq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Canonical {
    Impartial(ImpartialValue),
    Partizan(PartizanValue),
}

impl Canonical {
    fn of(sum: &rs::Sum, universe: Universe, budget: &Budget) -> rs::Result<Canonical> {
        match universe.0 {
            None => ImpartialValue::of(sum, budget).map(Canonical::Impartial),
            Some(universe) => PartizanValue::of(sum, universe, budget).map(Canonical::Partizan),
        }
    }

    fn tree(&self) -> &rs::misere::GameTree {
        match self {
            Canonical::Impartial(value) => value.tree(),
            Canonical::Partizan(value) => value.tree(),
        }
    }

    fn order(&self, other: &Canonical, budget: &Budget) -> rs::Result<Option<Ordering>> {
        match (self, other) {
            (Canonical::Partizan(g), Canonical::Partizan(h)) => g.compare(h, budget),
            _ => Ok((self == other).then_some(Ordering::Equal)),
        }
    }
}

impl fmt::Display for Canonical {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Canonical::Impartial(value) => value.fmt(f),
            Canonical::Partizan(value) => value.fmt(f),
        }
    }
}

impl Latex for Canonical {}

impl MisereValue {
    pub fn impartial(&self) -> PyResult<&ImpartialValue> {
        match &self.0 {
            Canonical::Impartial(value) => Ok(value),
            Canonical::Partizan(_) => {
                Err(PyTypeError::new_err("expected a value of the universe \"impartial\""))
            }
        }
    }

    fn order(&self, other: &MisereValue, limits: Option<Limits>) -> PyResult<Option<Ordering>> {
        self.check_universe(other)?;
        run(limits, |budget| self.0.order(&other.0, budget))
    }

    fn check_universe(&self, other: &MisereValue) -> PyResult<()> {
        let (own, other) = (self.universe(), other.universe());
        let cause = || format!("the values are of different universes, {own} and {other}");
        if own == other { Ok(()) } else { Err(PyValueError::new_err(cause())) }
    }
}

#[pymethods]
impl MisereValue {
    /// How many values the games of a universe have that are born by this day.
    #[staticmethod]
    #[pyo3(signature = (day, universe, **limits))]
    fn count_born_by(day: Natural, universe: Universe, limits: Option<Limits>) -> PyResult<u64> {
        run(limits, |budget| match universe.0 {
            None => ImpartialValue::count_born_by(day.0),
            Some(universe) => Ok(PartizanValue::born_by(day.0, universe, budget)?.len() as u64),
        })
    }

    /// The name of the universe.
    #[getter]
    fn universe(&self) -> String {
        match &self.0 {
            Canonical::Impartial(_) => "impartial".into(),
            Canonical::Partizan(value) => value.universe().to_string(),
        }
    }

    /// The canonical form, as a position.
    fn game_tree(&self, py: Python<'_>) -> PyResult<Object> {
        GameTree::object(py, self.0.tree().clone())
    }

    /// Who wins in misère play.
    fn outcome(&self) -> PyResult<Object> {
        member("Outcome", self.0.tree().misere_outcome())
    }

    /// The order in the universe: "<", ">", "=", or "||" if neither is at least the other.
    #[pyo3(signature = (other, **limits))]
    fn compare(&self, other: &MisereValue, limits: Option<Limits>) -> PyResult<&'static str> {
        self.order(other, limits).map(order_symbol)
    }

    /// A game of the universe beside which the two have different outcomes. None if they are equal.
    #[pyo3(signature = (other, **limits))]
    fn witness(
        &self,
        py: Python<'_>,
        other: &MisereValue,
        limits: Option<Limits>,
    ) -> PyResult<Option<Object>> {
        self.check_universe(other)?;
        let witness = match (&self.0, &other.0) {
            (Canonical::Partizan(g), Canonical::Partizan(h)) => {
                run(limits, |budget| g.witness(h, budget))?
            }
            _ => {
                let (g, h) = (self.impartial()?, other.impartial()?);
                run(limits, |budget| g.witness(h, budget))?.map(|value| value.tree().clone())
            }
        };
        witness.map(|tree| GameTree::object(py, tree)).transpose()
    }

    /// The genus of an impartial value.
    #[pyo3(signature = (**limits))]
    fn genus(&self, py: Python<'_>, limits: Option<Limits>) -> PyResult<Object> {
        let value = self.impartial()?;
        genus_object(py, &run(limits, |budget| value.genus(budget))?)
    }

    /// Whether every follower of an impartial value has the genus of a Nim position.
    #[pyo3(signature = (**limits))]
    fn is_tame(&self, limits: Option<Limits>) -> PyResult<bool> {
        let value = self.impartial()?;
        run(limits, |budget| value.is_tame(budget))
    }

    /// `self + other`, under limits.
    #[pyo3(signature = (other, **limits))]
    fn add(&self, other: &MisereValue, limits: Option<Limits>) -> PyResult<MisereValue> {
        self.check_universe(other)?;
        let universe = match &self.0 {
            Canonical::Impartial(_) => Universe(None),
            Canonical::Partizan(value) => Universe(Some(value.universe())),
        };
        let sum = rs::Sum::of(self.0.tree().clone()).with(other.0.tree().clone());
        run(limits, |budget| Canonical::of(&sum, universe, budget)).map(MisereValue)
    }

    fn __add__(&self, other: &MisereValue) -> PyResult<MisereValue> {
        self.add(other, None)
    }

    fn __richcmp__(&self, other: &MisereValue, op: CompareOp) -> PyResult<bool> {
        Ok(match op {
            CompareOp::Eq => self.0 == other.0,
            CompareOp::Ne => self.0 != other.0,
            _ => holds(op, self.order(other, None)?),
        })
    }

    fn __hash__(&self) -> isize {
        hash_of(&self.0)
    }

    fn __repr__(&self) -> PyResult<String> {
        Ok(call_text("GameTree", &self.__str__()?)?
            + &call_text(".misere_value", &self.universe())?)
    }
}

typeset!(MisereValue);
pickled!(MisereValue, MisereValue);
