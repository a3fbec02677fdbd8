//! Loopy play: positions may repeat, and endless play is a draw.

use pyo3::prelude::*;

use super::moves::{Move, mover, objects};
use super::{Position, ask, parts};
use crate::base::rs::{self, Budget, Ruleset, loopy::LoopySolver};
use crate::base::{Limits, Object, Player, make, member};
use crate::values::LoopyGame;

/// Replaces each short part by its value, as the graph of a sum is the product of those of its parts.
fn evaluated(sum: &rs::Sum, budget: &Budget) -> rs::Result<rs::Sum> {
    rs::Solver::builder().threads(1).budget(budget.clone()).build().with_short_parts_evaluated(sum)
}

fn solver(budget: &Budget) -> LoopySolver {
    LoopySolver::new().budget(budget.clone())
}

type Advice = fn(&mut LoopySolver, &rs::Sum, rs::Player) -> rs::Result<Vec<rs::Play<rs::Sum>>>;

fn advise(
    position: &Bound<'_, Position>,
    player: Option<Player>,
    limits: Option<Limits>,
    advice: Advice,
) -> PyResult<Vec<Object>> {
    let player = mover(position, player)?;
    let moves = |sum: &_, budget: &_| advice(&mut solver(budget), sum, player).map(Move::all);
    objects(position, ask(position, limits, moves)?)
}

#[pymethods]
impl Position {
    /// The value, where positions may repeat and endless play is a draw.
    #[pyo3(signature = (**limits))]
    fn loopy_value(slf: &Bound<'_, Self>, limits: Option<Limits>) -> PyResult<LoopyGame> {
        ask(slf, limits, |sum, budget| solver(budget).value(&evaluated(sum, budget)?))
            .map(LoopyGame)
    }

    /// Who wins with best play, or whether it is a draw.
    #[pyo3(signature = (**limits))]
    fn loopy_outcome(slf: &Bound<'_, Self>, limits: Option<Limits>) -> PyResult<Object> {
        let outcome =
            ask(slf, limits, |sum, budget| solver(budget).outcome(&evaluated(sum, budget)?));
        member("LoopyOutcome", outcome?)
    }

    /// The generalized Grundy value of an impartial position that may repeat.
    #[pyo3(signature = (**limits))]
    fn smith_value(slf: &Bound<'_, Self>, limits: Option<Limits>) -> PyResult<Object> {
        let value = ask(slf, limits, |sum, budget| {
            // A partizan part stays, to be refused even if its value is a nimber.
            let part = |part: rs::Sum| {
                if part.is_impartial() { evaluated(&part, budget) } else { Ok(part) }
            };
            solver(budget).smith_value(&parts(sum).map(part).collect::<rs::Result<rs::Sum>>()?)
        })?;
        let exits = pyo3::types::PyTuple::new(slf.py(), value.as_infinite().unwrap_or_default())?;
        make(slf.py(), "SmithValue", (value.as_finite(), exits, value.to_string()))
    }

    /// The moves with which `player` wins in loopy play, the quickest first.
    #[pyo3(signature = (player=None, **limits))]
    fn loopy_winning_moves(
        slf: &Bound<'_, Self>,
        player: Option<Player>,
        limits: Option<Limits>,
    ) -> PyResult<Vec<Object>> {
        advise(slf, player, limits, LoopySolver::winning_moves)
    }

    /// The moves after which best play goes on for ever.
    #[pyo3(signature = (player=None, **limits))]
    fn loopy_drawing_moves(
        slf: &Bound<'_, Self>,
        player: Option<Player>,
        limits: Option<Limits>,
    ) -> PyResult<Vec<Object>> {
        advise(slf, player, limits, LoopySolver::drawing_moves)
    }

    /// The quickest win, or else a draw, or else the slowest loss. None if there is no move.
    #[pyo3(signature = (player=None, **limits))]
    fn loopy_best_move(
        slf: &Bound<'_, Self>,
        player: Option<Player>,
        limits: Option<Limits>,
    ) -> PyResult<Option<Object>> {
        let best: Advice = |solver, sum, player| solver.best_move(sum, player).map(Vec::from_iter);
        Ok(advise(slf, player, limits, best)?.pop())
    }
}
