//! Running one question on many threads, and within a memory limit.
//!
//! Every thread starts at the root, and they share nothing but tables. A thread marks the position
//! that it works on; the others leave it for last, and then join in (Weill's ABDADA). So there is
//! no queue and no common counter, and the first thread to finish has the answer.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Worker;
use super::race::{Method, Race, Tally};
use super::tables::Tables;
use crate::{ErrorKind, Meter, Result, memory};

const MAX_THREADS: usize = 1024;
/// A call works alone for about as long as it takes to start many threads.
const SOLO_TIME: Duration = Duration::from_millis(1);
/// Forgetting that frees less than this part of the memory limit is not worth another try.
const LEAST_FREED: u64 = 32;

#[derive(Clone, Copy)]
pub(super) enum Goal {
    Value,
    Winner,
}

type Question<'a, T> = dyn Fn(&mut Worker) -> Result<T> + Sync + 'a;

pub(super) struct Team {
    /// 0 until it is looked up, which reads files and is wasted on a short call.
    threads: usize,
    tables: Arc<Tables>,
    /// One for each thread. Only the first, the caller's own, is kept between calls.
    workers: Vec<Mutex<Worker>>,
    helpers: Option<ThreadPool>,
}

impl Team {
    pub(super) fn new(threads: usize, max_len: usize) -> Team {
        let threads = threads.min(MAX_THREADS);
        Team { threads, tables: Arc::new(Tables::new(max_len)), workers: Vec::new(), helpers: None }
    }

    pub(super) fn forget(&mut self) {
        self.workers.clear();
        self.tables = Arc::new(Tables::new(self.tables.max_len));
    }

    /// Answers `question`. When memory runs out, the tables forget and it is asked again.
    pub(super) fn run<T: Send + Sync>(
        &mut self,
        meter: &Meter,
        goal: Goal,
        question: &Question<T>,
    ) -> Result<T> {
        let mut halved = false;
        let result = loop {
            let result = self.attempt(meter, goal, question);
            if result.is_err() {
                self.workers.clear();
            }
            match result {
                Err(error)
                    if matches!(error.kind(), ErrorKind::OutOfMemory | ErrorKind::StoreFull) =>
                {
                    halved = true;
                    match self.make_room(meter) {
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
            self.workers.clear();
            self.tables.release();
        }
        result
    }

    /// Whether forgetting freed enough to try again.
    fn make_room(&mut self, meter: &Meter) -> Result<bool> {
        let Some(limit) = meter.budget().memory else { return Ok(false) };
        memory::trim();
        let before = memory::resident();
        self.tables.halve(&mut meter.without_memory_limit())?;
        memory::trim();
        Ok(before.saturating_sub(memory::resident()) > limit / LEAST_FREED)
    }

    /// Answers `question` in turns, each of which starts at the root and ends at a deadline.
    fn attempt<T: Send + Sync>(
        &mut self,
        meter: &Meter,
        goal: Goal,
        question: &Question<T>,
    ) -> Result<T> {
        let mut race = Race::default();
        let mut elapsed = Duration::ZERO;
        loop {
            let threads = if elapsed < SOLO_TIME { 1 } else { self.hire() };
            let (method, length) = match goal {
                Goal::Value => race.next_turn(),
                Goal::Winner if elapsed < SOLO_TIME => (Method::Enumeration, SOLO_TIME),
                Goal::Winner => (Method::Enumeration, Duration::MAX),
            };
            let (answer, tally) =
                self.turn(meter, threads, (method, length / threads as u32), question)?;
            if !elapsed.is_zero() || answer.is_none() {
                // Their views of the tables may have gone stale, and would keep old slots alive.
                self.workers.iter_mut().for_each(|worker| {
                    worker.get_mut().unwrap_or_else(PoisonError::into_inner).drop_tools()
                });
            }
            if let Some(answer) = answer {
                self.workers.truncate(1);
                return Ok(answer);
            }
            elapsed += tally.time;
            race.record(method, &tally);
        }
    }

    /// Starts the other threads, unless they run already, and counts all.
    fn hire(&mut self) -> usize {
        if self.threads == 0 {
            if rayon::current_thread_index().is_some() {
                return 1;
            }
            self.threads = std::thread::available_parallelism().map_or(1, usize::from);
        }
        if self.helpers.is_none() && self.threads > 1 {
            self.helpers = ThreadPoolBuilder::new().num_threads(self.threads - 1).build().ok();
        }
        // If the system has no threads to give, the work goes on with one.
        if self.helpers.is_some() { self.threads } else { 1 }
    }

    /// The answer, unless the turn is over first.
    fn turn<T: Send + Sync>(
        &mut self,
        meter: &Meter,
        threads: usize,
        (method, length): (Method, Duration),
        question: &Question<T>,
    ) -> Result<(Option<T>, Tally)> {
        while self.workers.len() < threads {
            self.workers.push(Mutex::new(Worker::new(&self.tables, meter.clone())?));
        }
        let (meter, halt) = meter.with_halt();
        let (first, total) = (OnceLock::new(), Mutex::new(Tally::default()));
        let work = |index: usize| {
            let mut worker = self.workers[index].lock().unwrap_or_else(PoisonError::into_inner);
            worker.start(meter.clone(), method, length, threads > 1);
            let result = question(&mut worker);
            // Whoever ends first, with an answer, an error or the turn, ends the others.
            let _ = first.set(if result.is_err() && worker.meter().is_overdue() {
                Ok(None)
            } else {
                result.map(Some)
            });
            halt.raise();
            total.lock().unwrap_or_else(PoisonError::into_inner).add(&worker.tally());
        };
        match self.helpers.as_ref().filter(|_| threads > 1) {
            Some(helpers) => helpers.in_place_scope(|scope| {
                scope.spawn_broadcast(|_, thread| work(thread.index() + 1));
                work(0);
            }),
            None => work(0),
        }
        let answer = first.into_inner().unwrap_or(Ok(None))?;
        Ok((answer, total.into_inner().unwrap_or_else(PoisonError::into_inner)))
    }
}
