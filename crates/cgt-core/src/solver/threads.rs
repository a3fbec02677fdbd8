//! Running one question on many threads, and within a memory limit.
//!
//! Every thread starts at the root, and they share nothing but tables. A thread marks the position
//! that it works on; the others leave it for last, and then join in (Weill's ABDADA). So there is
//! no queue and no common counter, and the first thread to finish has the answer.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Worker;
use super::schedule::{Goal, Race, SOLO_TIME};
use super::tables::Tables;
use crate::budget::memory;
use crate::{ErrorKind, Meter, Result};

const MAX_THREADS: usize = 1024;
/// Forgetting that frees less than this part of the memory limit is not worth another try.
const LEAST_FREED: u64 = 32;

type Question<'a, T> = dyn Fn(&mut Worker) -> Result<T> + Sync + 'a;

pub(super) struct Team {
    /// 0 until it is looked up, which reads files and is wasted on a short call.
    threads: usize,
    tables: Arc<Tables>,
    /// The caller's own worker, between calls that succeed.
    lead: Option<Worker>,
    helpers: Option<ThreadPool>,
}

impl Team {
    pub(super) fn new(threads: usize, max_len: usize) -> Team {
        let threads = threads.min(MAX_THREADS);
        Team { threads, tables: Arc::new(Tables::new(max_len)), lead: None, helpers: None }
    }

    pub(super) fn forget(&mut self) {
        self.lead = None;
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
            match self.attempt(meter, goal, question) {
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
            self.lead = None;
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

    /// Answers `question` alone if that is quick, and else on all threads.
    fn attempt<T: Send + Sync>(
        &mut self,
        meter: &Meter,
        goal: Goal,
        question: &Question<T>,
    ) -> Result<T> {
        let race = Mutex::new(Race::new(goal));
        let mut lead =
            self.lead.take().map_or_else(|| Worker::new(&self.tables, meter.clone()), Ok)?;
        let mut answer = None;
        while answer.is_none() && lock(&race).time() < SOLO_TIME {
            answer = take_turn(&mut lead, meter, &race, 1, question)?;
        }
        let answer = match answer {
            Some(answer) => answer,
            None => self.together(&mut lead, meter, &race, question)?,
        };
        self.lead = Some(lead);
        Ok(answer)
    }

    fn together<T: Send + Sync>(
        &mut self,
        lead: &mut Worker,
        meter: &Meter,
        race: &Mutex<Race>,
        question: &Question<T>,
    ) -> Result<T> {
        let threads = self.hire();
        let ((meter, halt), first) = (meter.with_halt(), OnceLock::new());
        let work = |worker: &mut Worker| {
            let result = loop {
                if let Some(result) = take_turn(worker, &meter, race, threads, question).transpose()
                {
                    break result;
                }
            };
            // Whoever ends first, with an answer or an error, ends the others.
            let _ = first.set(result);
            halt.raise();
        };
        match self.helpers.as_ref().filter(|_| threads > 1) {
            Some(helpers) => helpers.in_place_scope(|scope| {
                scope.spawn_broadcast(|_, _| {
                    if let Ok(mut worker) = Worker::new(&self.tables, meter.clone()) {
                        work(&mut worker);
                    }
                });
                work(lead);
            }),
            None => work(lead),
        }
        lead.drop_tools();
        first.into_inner().expect("the caller's thread has ended with a result")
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
}

/// Works from the root until the answer is found or the turn is over.
fn take_turn<T>(
    worker: &mut Worker,
    meter: &Meter,
    race: &Mutex<Race>,
    threads: usize,
    question: &Question<T>,
) -> Result<Option<T>> {
    let (method, length) = lock(race).next_turn();
    worker.start(meter.clone(), method, length / threads as u32, threads > 1);
    match question(worker) {
        Err(_) if worker.meter().is_overdue() => {
            // Their views of the tables may go stale, and would keep old slots alive.
            worker.drop_tools();
            lock(race).record(method, &worker.tally());
            Ok(None)
        }
        result => result.map(Some),
    }
}

fn lock(race: &Mutex<Race>) -> MutexGuard<'_, Race> {
    race.lock().unwrap_or_else(PoisonError::into_inner)
}
