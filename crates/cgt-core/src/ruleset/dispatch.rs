//! The only calls from a ruleset into the solver.
//!
//! A type-erased position names the solver that is monomorphised for its type, which is three times
//! as fast as solving boxed positions.

use std::mem::needs_drop;

use super::{AnyPosition, Ruleset};
use crate::loopy::{PositionTable, TypedTable};
use crate::solver::{Part, Solver, Worker};
use crate::{Game, Outcome, Result};

pub(super) fn value(position: &impl Ruleset) -> Result<Game> {
    Solver::new().value(position)
}

pub(super) fn outcome(position: &impl Ruleset) -> Result<Outcome> {
    Solver::new().outcome(position)
}

/// The monomorphised solver. Its first two methods give `None` unless [`Ruleset::IS_SPECIALIZED`].
pub(crate) trait Dispatch {
    fn evaluate(&self, worker: &mut Worker) -> Option<Result<Game>>;

    /// Whether Left wins `parts + value` moving first. All parts must have the type of `self`.
    fn search(
        &self,
        parts: &[Part<AnyPosition>],
        value: Game,
        worker: &mut Worker,
    ) -> Option<Result<bool>>;

    /// An empty table for listing the graph of a loopy game of this type. A type that turns the solver
    /// off has one only if it is plain data, which is quick to compile and gains most.
    fn position_table(&self) -> Option<Box<dyn PositionTable>>;
}

impl<P: Ruleset> Dispatch for P {
    fn evaluate(&self, worker: &mut Worker) -> Option<Result<Game>> {
        if const { P::IS_SPECIALIZED } { Some(worker.value_of_position(self)) } else { None }
    }

    fn search(
        &self,
        parts: &[Part<AnyPosition>],
        value: Game,
        worker: &mut Worker,
    ) -> Option<Result<bool>> {
        if const { P::IS_SPECIALIZED } { Some(worker.search_as::<P>(parts, value)) } else { None }
    }

    fn position_table(&self) -> Option<Box<dyn PositionTable>> {
        if const { P::IS_SPECIALIZED || !needs_drop::<P>() } {
            Some(TypedTable::<P>::boxed())
        } else {
            None
        }
    }
}
