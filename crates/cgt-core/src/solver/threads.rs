//! Running one question on many threads, and within a memory limit.
//!
//! Every thread starts at the root, and they share nothing but tables. A thread marks the position
//! that it works on; the others defer it, and then work on it too (Weill's ABDADA). So there is
//! no queue and no common counter, and the first thread to finish has the answer.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::schedule::{Goal, SINGLE_THREAD_TIME, Schedule};
use super::tables::Tables;
use super::{SolverMethod, Worker};
use crate::budget::memory::{self, Usage};
use crate::{Budget, ErrorKind, Meter, Result, threads};

/// A call is retried only if shrinking the tables freed over 1/32 of the memory limit.
const MIN_FREED_DIVISOR: u64 = 32;

type Question<'a, T> = dyn Fn(&mut Worker) -> Result<T> + Sync + 'a;

pub(super) struct Threads {
    /// As the user asked: 0 is all cores.
    requested: usize,
    /// The threads to start. Counting the cores would be wasted on a short call.
    count: Option<usize>,
    method: SolverMethod,
    tables: Arc<Tables>,
    /// The worker of the calling thread, kept after a call that succeeds.
    caller: Option<Worker>,
}

impl Threads {
    pub(super) fn new(requested: usize, method: SolverMethod, max_len: usize) -> Threads {
        let tables = Arc::new(Tables::new(max_len));
        Threads { requested, count: None, method, tables, caller: None }
    }

    /// `budget` with no more threads than the solver's, for the hooks that start their own.
    pub(super) fn limit(&self, budget: &Budget) -> Budget {
        let is_lower =
            self.requested > 0 && budget.threads.is_none_or(|most| self.requested < most);
        if is_lower { budget.clone().threads(self.requested) } else { budget.clone() }
    }

    pub(super) fn forget(&mut self) {
        self.caller = None;
        self.tables = Arc::new(Tables::new(self.tables.max_len));
    }

    /// Answers `question`. When memory runs out, it shrinks the tables and tries again.
    pub(super) fn run<T: Send + Sync>(
        &mut self,
        meter: &Meter,
        goal: Goal,
        question: &Question<T>,
    ) -> Result<T> {
        let mut halved = false;
        let result = loop {
            match self.attempt(meter, goal, question) {
                Err(error)
                    if matches!(error.kind(), ErrorKind::OutOfMemory | ErrorKind::StoreFull) =>
                {
                    halved = true;
                    match self.shrink_tables(meter) {
                        Ok(true) => {}
                        Ok(false) => {
                            self.forget();
                            break Err(error);
                        }
                        Err(spent) => break Err(spent),
                    }
                }
                result => break result,
            }
        };
        if result.is_ok() && !halved && meter.is_short_of_memory() {
            // Otherwise calls that are each too short to fail would fill the tables without end.
            (halved, self.caller) = (true, None);
            if self.shrink_tables(meter).is_err() {
                self.forget();
            }
        }
        if halved {
            self.caller = None;
            self.tables.allow_growth();
        }
        result
    }

    /// Halves the tables, and returns whether that freed enough to try again.
    fn shrink_tables(&mut self, meter: &Meter) -> Result<bool> {
        let Some(limit) = meter.budget().lowest_memory_limit() else { return Ok(false) };
        memory::trim();
        let before = Usage::now().resident;
        self.tables.halve(&mut meter.without_memory_limit())?;
        memory::trim();
        Ok(before.saturating_sub(Usage::now().resident) > limit / MIN_FREED_DIVISOR)
    }

    /// Answers `question` on this thread if that is quick, and else on all threads.
    fn attempt<T: Send + Sync>(
        &mut self,
        meter: &Meter,
        goal: Goal,
        question: &Question<T>,
    ) -> Result<T> {
        let is_alone = self.requested == 1 || self.requested == 0 && threads::is_in_parallel_loop();
        let schedule = &Mutex::new(Schedule::new(goal, self.method, !is_alone));
        let mut caller =
            self.caller.take().map_or_else(|| Worker::new(&self.tables, meter.clone()), Ok)?;
        let mut answer = None;
        while answer.is_none() && (is_alone || lock(schedule).time() < SINGLE_THREAD_TIME) {
            answer = run_slice(&mut caller, meter, schedule, 1, question)?;
        }
        let answer = match answer {
            Some(answer) => answer,
            None => self.in_parallel(&mut caller, meter, schedule, question)?,
        };
        self.caller = Some(caller);
        Ok(answer)
    }

    fn in_parallel<T: Send + Sync>(
        &mut self,
        caller: &mut Worker,
        meter: &Meter,
        schedule: &Mutex<Schedule>,
        question: &Question<T>,
    ) -> Result<T> {
        let count = *self.count.get_or_insert_with(|| threads::count(self.requested));
        let work = |worker: &mut Worker, meter: &Meter| loop {
            if let Some(answer) = run_slice(worker, meter, schedule, count, question)? {
                return Ok(answer);
            }
        };
        let help = |_, meter: &mut Meter| {
            let worker = Worker::new(&self.tables, meter.clone()).ok();
            worker.map(|mut worker| work(&mut worker, meter)).transpose()
        };
        let answer = threads::first_answer(count, meter, |meter| work(caller, meter), help);
        caller.drop_algorithms();
        answer
    }
}

/// Works from the root until the answer is found or the time slice ends.
fn run_slice<T>(
    worker: &mut Worker,
    meter: &Meter,
    schedule: &Mutex<Schedule>,
    threads: usize,
    question: &Question<T>,
) -> Result<Option<T>> {
    let (method, length) = lock(schedule).next_slice();
    worker.start(meter.clone(), method, length / threads as u32, threads > 1);
    match question(worker) {
        Err(_) if worker.engine.meter().is_overdue() => {
            // Their views of the tables may go stale, and would keep the old allocations alive.
            worker.drop_algorithms();
            lock(schedule).record(method, &worker.statistics());
            Ok(None)
        }
        result => result.map(Some),
    }
}

fn lock(schedule: &Mutex<Schedule>) -> MutexGuard<'_, Schedule> {
    schedule.lock().unwrap_or_else(PoisonError::into_inner)
}
