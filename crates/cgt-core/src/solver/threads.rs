//! Running one question on many threads, and within a memory limit.
//!
//! Every thread starts at the root, and they share nothing but tables. A thread marks the position
//! that it works on; the others defer it, and then work on it too (Weill's ABDADA). So there is
//! no queue and no common counter, and the first thread to finish has the answer.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Worker;
use super::schedule::{Goal, SINGLE_THREAD_TIME, Schedule};
use super::tables::Tables;
use crate::budget::memory;
use crate::{ErrorKind, Meter, Result};

const MAX_THREADS: usize = 1024;
/// A call is retried only if shrinking the tables freed over 1/32 of the memory limit.
const MIN_FREED_DIVISOR: u64 = 32;

type Question<'a, T> = dyn Fn(&mut Worker) -> Result<T> + Sync + 'a;

pub(super) struct Threads {
    /// 0 until it is looked up, which reads files and is wasted on a short call.
    count: usize,
    tables: Arc<Tables>,
    /// The worker of the calling thread, kept after a call that succeeds.
    caller: Option<Worker>,
    pool: Option<ThreadPool>,
}

impl Threads {
    pub(super) fn new(count: usize, max_len: usize) -> Threads {
        let count = count.min(MAX_THREADS);
        Threads { count, tables: Arc::new(Tables::new(max_len)), caller: None, pool: None }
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
        if halved {
            self.caller = None;
            self.tables.allow_growth();
        }
        result
    }

    /// Halves the tables, and returns whether that freed enough to try again.
    fn shrink_tables(&mut self, meter: &Meter) -> Result<bool> {
        let Some(limit) = meter.budget().memory else { return Ok(false) };
        memory::trim();
        let before = memory::resident();
        self.tables.halve(&mut meter.without_memory_limit())?;
        memory::trim();
        Ok(before.saturating_sub(memory::resident()) > limit / MIN_FREED_DIVISOR)
    }

    /// Answers `question` on this thread if that is quick, and else on all threads.
    fn attempt<T: Send + Sync>(
        &mut self,
        meter: &Meter,
        goal: Goal,
        question: &Question<T>,
    ) -> Result<T> {
        let schedule = Mutex::new(Schedule::new(goal));
        let mut caller =
            self.caller.take().map_or_else(|| Worker::new(&self.tables, meter.clone()), Ok)?;
        let mut answer = None;
        while answer.is_none() && lock(&schedule).time() < SINGLE_THREAD_TIME {
            answer = run_slice(&mut caller, meter, &schedule, 1, question)?;
        }
        let answer = match answer {
            Some(answer) => answer,
            None => self.in_parallel(&mut caller, meter, &schedule, question)?,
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
        let threads = self.spawn();
        let ((meter, halt), first) = (meter.with_halt(), OnceLock::new());
        let work = |worker: &mut Worker| {
            let result = loop {
                if let Some(result) =
                    run_slice(worker, &meter, schedule, threads, question).transpose()
                {
                    break result;
                }
            };
            // The first thread to finish, with an answer or an error, stops the others.
            let _ = first.set(result);
            halt.raise();
        };
        match self.pool.as_ref().filter(|_| threads > 1) {
            Some(pool) => pool.in_place_scope(|scope| {
                scope.spawn_broadcast(|_, _| {
                    if let Ok(mut worker) = Worker::new(&self.tables, meter.clone()) {
                        work(&mut worker);
                    }
                });
                work(caller);
            }),
            None => work(caller),
        }
        caller.drop_algorithms();
        first.into_inner().expect("the caller's thread has ended with a result")
    }

    /// Starts the other threads, unless they are running, and returns the total count.
    fn spawn(&mut self) -> usize {
        if self.count == 0 {
            if rayon::current_thread_index().is_some() {
                return 1;
            }
            self.count = std::thread::available_parallelism().map_or(1, usize::from);
        }
        if self.pool.is_none() && self.count > 1 {
            self.pool = ThreadPoolBuilder::new().num_threads(self.count - 1).build().ok();
        }
        // If threads cannot be spawned, the work continues on one.
        if self.pool.is_some() { self.count } else { 1 }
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
        Err(_) if worker.meter().is_overdue() => {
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
