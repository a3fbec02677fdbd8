//! Setting up a solver.

use super::{Solver, Team};
use crate::Budget;

/// The settings of a [`Solver`]. See [`Solver::builder`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SolverBuilder {
    threads: usize,
    budget: Budget,
    table_limit: Option<usize>,
}

impl SolverBuilder {
    /// Uses up to `count` threads, at most 1024. They start only when a call proves long.
    ///
    /// The default, 0, means all cores, or one thread inside a parallel loop of `rayon`.
    pub fn threads(mut self, count: usize) -> SolverBuilder {
        self.threads = count;
        self
    }

    /// Holds each call to `budget`.
    pub fn budget(mut self, budget: Budget) -> SolverBuilder {
        self.budget = budget;
        self
    }

    /// Lets no table of positions hold more than `entries`. A full one forgets what was cheapest to find.
    ///
    /// [`Budget::memory`] does the same by bytes, and is usually what you want.
    pub fn table_limit(mut self, entries: usize) -> SolverBuilder {
        self.table_limit = Some(entries);
        self
    }

    /// The solver. It allocates next to nothing until it is asked something.
    pub fn build(self) -> Solver {
        let team = Team::new(self.threads, self.table_limit.unwrap_or(usize::MAX));
        Solver { budget: self.budget, team }
    }
}
