//! Loopy values and positions: which solver takes them, and the graphs that the notation builds.

use cgt_games::loopy::{GraphOption, LoopyGame, LoopyOutcome, LoopySolver};
use cgt_games::{Result, Sum};

use super::syntax::Id;
use super::{Call, Evaluator, Position, Value};
use crate::functions::is_loopy;

/// Left's options and Right's at each position. The game is the first.
pub type Graph = Vec<[Vec<GraphOption<Id>>; 2]>;

/// The outcome with this name. A user's name hides it, unless it is one of the four of short games.
pub fn outcome_named(name: &str) -> Option<Value> {
    LoopyOutcome::ALL.into_iter().find(|outcome| outcome.to_string() == name).map(Value::from)
}

impl Call<'_> {
    /// The solver of loopy positions, under the budget of the query.
    pub fn loopy_solver(&self) -> LoopySolver {
        LoopySolver::new().budget(self.budget().clone())
    }

    /// `position` as the loopy solver should take it. That solver lists every follower, so the short
    /// summands that are `wanted` are first replaced by their value.
    pub fn partly_evaluated(&self, position: &Position, wanted: fn(&Sum) -> bool) -> Result<Sum> {
        self.evaluator.partly_evaluated(position, wanted)
    }
}

impl Evaluator<'_> {
    fn partly_evaluated(&self, position: &Position, wanted: fn(&Sum) -> bool) -> Result<Sum> {
        let [short, rest] = position.partition(|summand| !is_loopy(summand) && wanted(summand));
        Ok(rest.sum().with(self.solver().value(&short.sum())?))
    }

    /// The value of any position.
    pub(super) fn evaluate(&self, position: &Position) -> Result<LoopyGame> {
        if !position.is_loopy() {
            return Ok(self.solver().value(&position.sum())?.into());
        }
        let sum = self.partly_evaluated(position, |_| true)?;
        LoopySolver::new().budget(self.budget().clone()).value(&sum)
    }

    pub(super) fn graph(&self, graph: &Graph) -> Result<LoopyGame> {
        let option = |option: &GraphOption<Id>| match *option {
            GraphOption::Position(at) => Ok(GraphOption::Position(at)),
            GraphOption::Value(id) => self.operand(id).map(GraphOption::Value),
        };
        let side = |options: &[GraphOption<Id>]| self.collect(options.iter().map(option));
        let positions = graph.iter().map(|[left, right]| Ok([side(left)?, side(right)?]));
        LoopyGame::from_graph(&self.collect(positions)?, self.budget())
    }
}
