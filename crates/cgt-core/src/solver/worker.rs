//! The state of one thread of a solver.

use std::any::{Any, TypeId};
use std::fmt::Debug;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hashbrown::HashMap;

use super::path::Path;
use super::schedule::{HyperLogLog, Method, Statistics};
use super::tables::Tables;
use crate::{Engine, Meter, Result, with_stack};

/// The stacks and table views of one algorithm for one type of position.
pub(super) trait Algorithm: Any + Send + Sync + Sized {
    fn new(tables: &Tables) -> Result<Self>;
}

type AnyAlgorithm = Box<dyn Any + Send + Sync>;

fn boxed<T: Algorithm>(tables: &Tables) -> Result<AnyAlgorithm> {
    Ok(Box::new(T::new(tables)?))
}

/// Enumeration gets its deadline only after this many visits, so that its time for a visit can be
/// measured. Search gets it at once, since one visit may add values far more complex than the answer.
const MIN_VISITS: u64 = 100;

pub(crate) struct Worker {
    /// Its meter holds the deadline of the time slice.
    pub(super) engine: Engine,
    /// A meter with no such deadline: to a hook, the end of a slice would look like a cancellation.
    meter: Meter,
    pub(super) method: Method,
    /// Whether other threads work on the same question.
    pub(super) is_shared: bool,
    /// The positions that the search has met in this time slice.
    pub(super) met: HyperLogLog,
    tables: Arc<Tables>,
    idle: HashMap<TypeId, Vec<AnyAlgorithm>>,
    path: Path,
    visited: u64,
    started: Instant,
    length: Duration,
}

impl Worker {
    pub(super) fn new(tables: &Arc<Tables>, meter: Meter) -> Result<Worker> {
        Ok(Worker {
            engine: Engine::new(meter.clone(), tables.view()?),
            meter,
            method: Method::Enumeration,
            is_shared: false,
            met: HyperLogLog::default(),
            tables: Arc::clone(tables),
            idle: HashMap::new(),
            path: Path::default(),
            visited: 0,
            started: Instant::now(),
            length: Duration::MAX,
        })
    }

    /// Starts a time slice of this `length`, and discards the state of an interrupted one.
    pub(super) fn start(
        &mut self,
        meter: Meter,
        method: Method,
        length: Duration,
        is_shared: bool,
    ) {
        self.engine.restart(meter.clone());
        self.meter = meter;
        (self.method, self.length, self.is_shared) = (method, length, is_shared);
        (self.met, self.path, self.visited, self.started) =
            (HyperLogLog::default(), Path::default(), 0, Instant::now());
        if method == Method::Search {
            self.set_deadline();
        }
    }

    pub(super) fn statistics(&self) -> Statistics {
        Statistics { time: self.started.elapsed(), visits: self.visited, met: self.met }
    }

    pub(super) fn drop_algorithms(&mut self) {
        self.idle.clear();
    }

    /// Sets the deadline: late enough that the descent from the root is a small part of the slice.
    #[cold]
    fn set_deadline(&mut self) {
        let remaining = self.length.max(2 * self.started.elapsed());
        self.engine.meter().set_deadline(remaining);
    }

    /// The meter for hooks and tables, whose work the end of a time slice does not interrupt.
    #[inline]
    pub(super) fn meter(&mut self) -> &mut Meter {
        &mut self.meter
    }

    /// Charges the meter for one move. A position that allocates can have any size, so it costs more.
    #[inline]
    pub(super) fn spend_move<P>(&mut self) -> Result<()> {
        self.engine.meter().spend(if std::mem::needs_drop::<P>() { 64 } else { 1 })
    }

    /// Runs `solve` one move deeper, at `step`. Also returns how many positions it visited.
    #[inline]
    pub(super) fn visit<S: Any + Clone + Eq + Debug + Send + Sync, T>(
        &mut self,
        step: &S,
        solve: impl FnOnce(&mut Worker) -> Result<T>,
    ) -> Result<(T, u64)> {
        let start = self.visited;
        self.visited += 1;
        if self.visited == MIN_VISITS && self.method == Method::Enumeration {
            self.set_deadline();
        }
        self.engine.meter().advance(1)?;
        self.path.enter(step)?;
        let answer = with_stack(|| solve(self))?;
        self.path.leave();
        Ok((answer, self.visited - start))
    }

    /// Runs `work` with a `T` from the pool of idle ones. One ruleset may lead to another and back, so
    /// several of a type can be in use at once.
    pub(super) fn with<T: Algorithm, R>(
        &mut self,
        work: impl FnOnce(&mut T, &mut Worker) -> Result<R>,
    ) -> Result<R> {
        let mut algorithm = self.take_idle(TypeId::of::<T>(), boxed::<T>)?;
        let answer = work(algorithm.downcast_mut().expect("the pool is keyed by type"), self)?;
        self.keep_idle(TypeId::of::<T>(), algorithm);
        Ok(answer)
    }

    fn take_idle(
        &mut self,
        kind: TypeId,
        new: fn(&Tables) -> Result<AnyAlgorithm>,
    ) -> Result<AnyAlgorithm> {
        self.idle.get_mut(&kind).and_then(Vec::pop).map_or_else(|| new(&self.tables), Ok)
    }

    fn keep_idle(&mut self, kind: TypeId, algorithm: AnyAlgorithm) {
        self.idle.entry(kind).or_default().push(algorithm);
    }
}
