//! One thread's share of a solver.

use std::any::{Any, TypeId};
use std::fmt::Debug;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hashbrown::HashMap;

use super::path::Path;
use super::schedule::{Distinct, Method, Tally};
use super::tables::Tables;
use crate::{Engine, Meter, Result, with_stack};

/// The stacks and the table views of one algorithm for one type of position.
pub(super) trait Tool: Any + Send + Sync + Sized {
    fn new(tables: &Tables) -> Result<Self>;
}

/// An enumeration has no deadline before so many visits, as the work of a hook would be lost with
/// it. A search has one at once: a single visit may add up values far more intricate than the answer.
const LEAST_VISITS: u64 = 100;

pub(crate) struct Worker {
    pub(super) engine: Engine,
    pub(super) method: Method,
    /// Whether other threads work on the same question.
    pub(super) is_shared: bool,
    /// The positions that the search has met in this turn.
    pub(super) met: Distinct,
    tables: Arc<Tables>,
    idle: HashMap<TypeId, Vec<Box<dyn Any + Send + Sync>>>,
    path: Path,
    visited: u64,
    started: Instant,
    length: Duration,
}

impl Worker {
    pub(super) fn new(tables: &Arc<Tables>, meter: Meter) -> Result<Worker> {
        Ok(Worker {
            engine: Engine::new(meter, tables.view()?),
            method: Method::Enumeration,
            is_shared: false,
            met: Distinct::default(),
            tables: Arc::clone(tables),
            idle: HashMap::new(),
            path: Path::default(),
            visited: 0,
            started: Instant::now(),
            length: Duration::MAX,
        })
    }

    /// Starts a turn of this `length`, whatever the last one left undone.
    pub(super) fn start(
        &mut self,
        meter: Meter,
        method: Method,
        length: Duration,
        is_shared: bool,
    ) {
        self.engine.restart(meter);
        (self.method, self.length, self.is_shared) = (method, length, is_shared);
        (self.met, self.path, self.visited, self.started) =
            (Distinct::default(), Path::default(), 0, Instant::now());
        if method == Method::Search {
            self.set_deadline();
        }
    }

    pub(super) fn tally(&self) -> Tally {
        Tally { time: self.started.elapsed(), visits: self.visited, met: self.met }
    }

    pub(super) fn drop_tools(&mut self) {
        self.idle.clear();
    }

    /// Sets the deadline: late enough that the way down from the root is a small part of the turn.
    #[cold]
    fn set_deadline(&mut self) {
        let remaining = self.length.max(2 * self.started.elapsed());
        self.meter().set_deadline(remaining);
    }

    #[inline]
    pub(super) fn meter(&mut self) -> &mut Meter {
        self.engine.meter()
    }

    /// Spends the steps of one move in a `P`. A position on the heap can be of any size.
    #[inline]
    pub(super) fn spend_move<P>(&mut self) -> Result<()> {
        self.meter().spend(if std::mem::needs_drop::<P>() { 64 } else { 1 })
    }

    /// Runs `solve` one move deeper, at `step`. Also tells how many positions that visited.
    #[inline]
    pub(super) fn visit<S: Any + Clone + Eq + Debug + Send + Sync, T>(
        &mut self,
        step: &S,
        solve: impl FnOnce(&mut Worker) -> Result<T>,
    ) -> Result<(T, u64)> {
        let start = self.visited;
        self.visited += 1;
        if self.visited == LEAST_VISITS && self.method == Method::Enumeration {
            self.set_deadline();
        }
        self.meter().advance(1)?;
        self.path.enter(step)?;
        let answer = with_stack(|| solve(self))?;
        self.path.leave();
        Ok((answer, self.visited - start))
    }

    /// Lends out a tool. One ruleset may lead to another and back, so several of a type can be out.
    pub(super) fn with<T: Tool, R>(
        &mut self,
        work: impl FnOnce(&mut T, &mut Worker) -> Result<R>,
    ) -> Result<R> {
        let idle = self.idle.get_mut(&TypeId::of::<T>()).and_then(Vec::pop);
        let mut tool = match idle.and_then(|tool| tool.downcast().ok()) {
            Some(tool) => tool,
            None => Box::new(T::new(&self.tables)?),
        };
        let answer = work(&mut tool, self)?;
        self.idle.entry(TypeId::of::<T>()).or_default().push(tool);
        Ok(answer)
    }
}
