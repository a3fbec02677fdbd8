//! The settings of a solver.

use super::{Solver, Threads};
use crate::Budget;

/// How a [`Solver`] finds values. See [`SolverBuilder::method`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SolverMethod {
    /// Both methods take turns by the clock, and the one that makes more progress gets more time.
    #[default]
    Automatic,
    /// From the values of all options. It is the faster method where values are intricate.
    Enumeration,
    /// From a guess, which searches for the winner prove or correct. It is the faster method where
    /// values are simple.
    Search,
}

/// The settings of a [`Solver`]. See [`Solver::builder`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SolverBuilder {
    threads: usize,
    method: SolverMethod,
    budget: Budget,
    table_limit: Option<usize>,
}

impl SolverBuilder {
    /// Uses up to `count` threads, at most 1024. They start only once a call has run for 1 ms,
    /// and end with it.
    ///
    /// The default, 0, means all cores, or one thread inside a sweep or a parallel loop of `rayon`.
    pub fn threads(mut self, count: usize) -> SolverBuilder {
        self.threads = count;
        self
    }

    /// Fixes the method of finding values. Who wins is found by search in any case.
    ///
    /// With a fixed method and one thread the clock decides nothing, so a program does the same
    /// work on each run, unless it nears a memory limit. Use that to profile a ruleset, or to
    /// reproduce the effect of a wrong hook.
    ///
    /// ```
    /// use cgt_core::{Solver, SolverMethod};
    ///
    /// let solver = Solver::builder().threads(1).method(SolverMethod::Enumeration).build();
    /// ```
    pub fn method(mut self, method: SolverMethod) -> SolverBuilder {
        self.method = method;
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
        let threads =
            Threads::new(self.threads, self.method, self.table_limit.unwrap_or(usize::MAX));
        Solver { budget: self.budget, threads }
    }
}
