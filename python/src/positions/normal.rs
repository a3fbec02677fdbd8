//! Normal play: values, winners and best moves.

use std::sync::{Mutex, TryLockError};

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use super::moves::{Move, mover, objects};
use super::position::limits_for;
use super::sum::has_class;
use super::user::remembering_options;
use super::{Position, Summand, ask, simplest, solve};
use crate::base::rs::{self, BigUint, Player::Left, Player::Right, analysis::Region};
use crate::base::{
    Limits, Natural, Number, Object, Player, make, member, order_symbol, run_threaded,
};
use crate::rulesets::read_like;
use crate::values::{Form, Game};

#[pymethods]
impl Position {
    /// The value, in canonical form.
    #[pyo3(signature = (**limits))]
    fn value(slf: &Bound<'_, Self>, limits: Option<Limits>) -> PyResult<Game> {
        solve(slf, limits, |solver, sum| solver.value(sum)).map(Game)
    }

    /// `n` if the value is the nimber `*n`, as that of every impartial position is.
    #[pyo3(signature = (**limits))]
    fn grundy_value(slf: &Bound<'_, Self>, limits: Option<Limits>) -> PyResult<BigUint> {
        let Game(value) = Position::value(slf, limits)?;
        let cause = || format!("the value {value:.60} is no nimber, so there is no Grundy value");
        value.as_nimber().ok_or_else(|| PyValueError::new_err(cause()))
    }

    /// Who wins with best play. This is often far quicker to find than the value.
    #[pyo3(signature = (**limits))]
    fn outcome(slf: &Bound<'_, Self>, limits: Option<Limits>) -> PyResult<Object> {
        member("Outcome", solve(slf, limits, |solver, sum| solver.outcome(sum))?)
    }

    /// Whether `first` wins by moving first.
    #[pyo3(signature = (first, **limits))]
    fn wins(slf: &Bound<'_, Self>, first: Player, limits: Option<Limits>) -> PyResult<bool> {
        solve(slf, limits, |solver, sum| solver.wins(sum, first.0))
    }

    /// The order of two positions as games: "<", ">", "=", or "||" if they are confused.
    #[pyo3(signature = (other, **limits))]
    fn compare(
        slf: &Bound<'_, Self>,
        other: Summand,
        limits: Option<Limits>,
    ) -> PyResult<&'static str> {
        let limits = Some(limits_for(&other.0, limits));
        solve(slf, limits, |solver, sum| solver.compare(sum, &other.0)).map(order_symbol)
    }

    /// The number that best play reaches when `first` starts. The regions are not added up for it.
    #[pyo3(signature = (first, **limits))]
    fn stop(slf: &Bound<'_, Self>, first: Player, limits: Option<Limits>) -> PyResult<Number> {
        solve(slf, limits, |solver, sum| solver.stop(sum, first.0)).map(Number)
    }

    /// The number that best play reaches when Left starts.
    #[pyo3(signature = (**limits))]
    fn left_stop(slf: &Bound<'_, Self>, limits: Option<Limits>) -> PyResult<Number> {
        Position::stop(slf, Player(Left), limits)
    }

    /// The number that best play reaches when Right starts.
    #[pyo3(signature = (**limits))]
    fn right_stop(slf: &Bound<'_, Self>, limits: Option<Limits>) -> PyResult<Number> {
        Position::stop(slf, Player(Right), limits)
    }

    /// The mean value, from those of the regions.
    #[pyo3(signature = (**limits))]
    fn mean(slf: &Bound<'_, Self>, limits: Option<Limits>) -> PyResult<Number> {
        let regions = solve(slf, limits, |solver, sum| solver.regions(sum))?;
        Ok(Number(regions.iter().map(|region| region.mean().clone()).sum()))
    }

    /// The independent regions, each with its value, mean and temperature.
    #[pyo3(signature = (**limits))]
    fn regions(slf: &Bound<'_, Self>, limits: Option<Limits>) -> PyResult<Vec<Object>> {
        let object = |(region, position): &(Region, rs::Sum)| {
            let (position, value) = (simplest(slf.py(), position)?, Game(region.value()));
            let [mean, heat] = [region.mean(), region.temperature()].map(|x| Number(x.clone()));
            make(slf.py(), "Region", (region.component(), position, value, mean, heat))
        };
        let regions = solve(slf, limits, |solver, sum| {
            let mut found = Vec::new();
            for siblings in solver.regions(sum)?.chunk_by(|a, b| a.component() == b.component()) {
                for region in siblings {
                    let position = in_own_ruleset(solver, sum, region, siblings.len() == 1)?;
                    found.push((region.clone(), position));
                }
            }
            Ok(found)
        });
        regions?.iter().map(object).collect()
    }

    /// The moves with which `player` wins.
    #[pyo3(signature = (player=None, **limits))]
    fn winning_moves(
        slf: &Bound<'_, Self>,
        player: Option<Player>,
        limits: Option<Limits>,
    ) -> PyResult<Vec<Object>> {
        let player = mover(slf, player)?;
        let moves =
            solve(slf, limits, |solver, sum| solver.winning_moves(sum, player).map(Move::all));
        objects(slf, moves?)
    }

    /// The moves of `player`, best first, each with its stop and whether it wins.
    ///
    /// This needs the value of each region, so on one large board `winning_moves` reaches further.
    #[pyo3(signature = (player=None, **limits))]
    fn ranked_moves(
        slf: &Bound<'_, Self>,
        player: Option<Player>,
        limits: Option<Limits>,
    ) -> PyResult<Vec<Object>> {
        let player = mover(slf, player)?;
        let moves =
            solve(slf, limits, |solver, sum| solver.ranked_moves(sum, player).map(Move::ranked));
        objects(slf, moves?)
    }

    /// A line of best play in which `first` starts, of at most `max_moves` moves.
    #[pyo3(signature = (first=None, *, max_moves=None, **limits))]
    fn best_line(
        slf: &Bound<'_, Self>,
        first: Option<Player>,
        max_moves: Option<Natural>,
        limits: Option<Limits>,
    ) -> PyResult<Vec<Object>> {
        let (first, most) = (mover(slf, first)?, max_moves.map_or(usize::MAX, |most| most.0));
        let line =
            solve(slf, limits, |solver, sum| solver.best_line(sum, first, most).map(Move::ranked));
        objects(slf, line?)
    }

    /// The whole game tree, with no option removed.
    #[pyo3(signature = (**limits))]
    fn form(slf: &Bound<'_, Self>, limits: Option<Limits>) -> PyResult<Form> {
        ask(slf, limits, rs::Form::of_within).map(Form)
    }
}

/// The position of a region, in the ruleset of its component. The solver may hold it as a private type,
/// which has no Python class and cannot be pickled.
fn in_own_ruleset(
    solver: &mut rs::Solver,
    sum: &rs::Sum,
    region: &Region,
    is_only_region: bool,
) -> rs::Result<rs::Sum> {
    let position = region.position();
    if let Some(source) = sum.component(region.component()).filter(|source| source.len() == 1) {
        let read = |text: String| read_like(&source, &text).or_else(|| read_like(&-&source, &text));
        let negated = || read((-position).to_string()).map(|own| -own);
        if let Some(own) = read(position.to_string()).or_else(negated)
            && solver.value(&own)? == region.value()
        {
            return Ok(own);
        }
        // The values of the regions add up to that of their component.
        if is_only_region && !Python::attach(|py| has_class(py, position)) {
            return Ok(source);
        }
    }
    Ok(position.clone())
}

/// Keeps what it has found from one question to the next, which helps with many related positions.
///
/// It serves one thread at a time, and `threads` is set here and not by each call.
#[pyclass(frozen, module = "cgt_games")]
pub struct Solver {
    threads: usize,
    /// A solver's threads are fixed, and a user's ruleset needs just one.
    solvers: Mutex<[rs::Solver; 2]>,
}

impl Solver {
    fn ask<T: Send>(
        &self,
        Summand(sum): Summand,
        limits: Option<Limits>,
        question: fn(&mut rs::Solver, &rs::Sum) -> rs::Result<T>,
    ) -> PyResult<T> {
        let mut limits = limits.unwrap_or_default();
        if limits.threads == 0 {
            limits.threads = self.threads;
        }
        let (limits, mut solvers) = (limits_for(&sum, Some(limits)), self.lock()?);
        let solver = &mut solvers[usize::from(limits.threads == 1)];
        run_threaded(limits, |budget| {
            solver.set_budget(budget.clone());
            remembering_options(|| question(solver, &sum))
        })
    }

    fn lock(&self) -> PyResult<std::sync::MutexGuard<'_, [rs::Solver; 2]>> {
        self.solvers.try_lock().or_else(|error| match error {
            TryLockError::Poisoned(poisoned) => Ok(poisoned.into_inner()),
            TryLockError::WouldBlock => Err(PyRuntimeError::new_err(
                "the solver is busy with another call; give each thread its own",
            )),
        })
    }
}

#[pymethods]
impl Solver {
    #[new]
    #[pyo3(signature = (*, threads=None))]
    fn new(threads: Option<Natural>) -> Solver {
        let threads = threads.map_or(0, |count| count.0);
        let solvers = [threads, 1].map(|count| rs::Solver::builder().threads(count).build());
        Solver { threads, solvers: Mutex::new(solvers) }
    }

    /// The value of a position.
    #[pyo3(signature = (position, **limits))]
    fn value(&self, position: Summand, limits: Option<Limits>) -> PyResult<Game> {
        self.ask(position, limits, |solver, sum| solver.value(sum)).map(Game)
    }

    /// Who wins a position with best play.
    #[pyo3(signature = (position, **limits))]
    fn outcome(&self, position: Summand, limits: Option<Limits>) -> PyResult<Object> {
        member("Outcome", self.ask(position, limits, |solver, sum| solver.outcome(sum))?)
    }

    /// Empties the tables.
    fn forget(&self) -> PyResult<()> {
        self.lock().map(|mut solvers| solvers.iter_mut().for_each(rs::Solver::forget))
    }
}
