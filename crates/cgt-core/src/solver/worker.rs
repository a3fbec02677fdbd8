//! One thread's share of a solver.

use std::any::{Any, TypeId};
use std::fmt::Debug;
use std::sync::Arc;

use hashbrown::HashMap;

use super::path::Path;
use super::tables::Tables;
use crate::{Engine, Error, ErrorKind, Meter, Result, with_stack};

/// The stacks and the table views of one algorithm for one type of position.
pub(super) trait Tool: Any + Send + Sync + Sized {
    fn new(tables: &Tables) -> Result<Self>;
}

pub(crate) struct Worker {
    pub(super) engine: Engine,
    /// Whether other threads work on the same question.
    pub(super) is_shared: bool,
    tables: Arc<Tables>,
    idle: HashMap<TypeId, Vec<Box<dyn Any + Send + Sync>>>,
    path: Path,
    visited: u64,
    /// The count of visits at which the work is given up, to be started again with help.
    gives_up_at: u64,
}

impl Worker {
    pub(super) fn new(tables: &Arc<Tables>, meter: Meter, is_shared: bool) -> Result<Worker> {
        Ok(Worker {
            engine: Engine::new(meter, tables.view()?),
            is_shared,
            tables: Arc::clone(tables),
            idle: HashMap::new(),
            path: Path::default(),
            visited: 0,
            gives_up_at: u64::MAX,
        })
    }

    /// Takes up a new question, to be given up after so many `visits`.
    pub(super) fn start(&mut self, meter: Meter, visits: u64) {
        *self.meter() = meter;
        (self.visited, self.gives_up_at) = (0, visits);
    }

    pub(super) fn wants_help(&self) -> bool {
        self.visited > self.gives_up_at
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
        if self.wants_help() {
            return Err(Error::new(ErrorKind::Cancelled, "the work starts again on all threads"));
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
