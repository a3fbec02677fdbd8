//! The settings of a solver.

use super::{Solver, Threads};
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
    /// Uses up to `count` threads, at most 1024. They start only once a call has run for 1 ms.
    ///
    /// The default, 0, means all cores, or one thread inside a parallel loop of `rayon`.
    pub fn threads(mut self, count: usize) -> SolverBuilder {
        self.threads = count;
        self
    }

    /// Limits each call by `budget`.
    pub fn budget(mut self, budget: Budget) -> SolverBuilder {
        self.budget = budget;
        self
    }

    /// Limits each table of positions to `entries`. A full table evicts what is cheapest to recompute.
    ///
    /// [`Budget::memory`] does the same by bytes, and is usually what you want.
    pub fn table_limit(mut self, entries: usize) -> SolverBuilder {
        self.table_limit = Some(entries);
        self
    }

    /// The solver. It allocates almost nothing until the first call.
    pub fn build(self) -> Solver {
        let threads = Threads::new(self.threads, self.table_limit.unwrap_or(usize::MAX));
        Solver { budget: self.budget, threads }
    }
}
