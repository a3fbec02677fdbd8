//! Running one question on many threads, and within a memory limit.
//!
//! Every thread starts at the root, and they share nothing but tables. A thread marks the position
//! that it works on; the others leave it for last, and then join in (Weill's ABDADA). So there is
//! no queue and no common counter, and the first thread to finish has the answer.

use std::sync::{Arc, OnceLock};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Worker;
use super::tables::Tables;
use crate::{Error, ErrorKind, Meter, Result, memory};

const MAX_THREADS: usize = 1024;
/// Positions that a call visits alone: some milliseconds, the cost of starting many threads.
const SOLO_POSITIONS: u64 = 2000;
/// Forgetting that frees less than this part of the memory limit is not worth another try.
const LEAST_FREED: u64 = 32;

pub(super) struct Team {
    /// 0 until it is looked up, which reads files and is wasted on a short call.
    threads: usize,
    tables: Arc<Tables>,
    /// The caller's own worker, between calls.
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
        question: impl Fn(&mut Worker) -> Result<T> + Sync,
    ) -> Result<T> {
        let mut halved = false;
        let result = loop {
            match self.attempt(meter, &question) {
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

    fn attempt<T: Send + Sync>(
        &mut self,
        meter: &Meter,
        question: &(impl Fn(&mut Worker) -> Result<T> + Sync),
    ) -> Result<T> {
        let is_alone =
            self.threads == 1 || self.threads == 0 && rayon::current_thread_index().is_some();
        // A worker that fails leaves its stacks in disorder, so it is not put back.
        let mut lead = match self.lead.take() {
            Some(lead) => lead,
            None => Worker::new(&self.tables, meter.clone(), false)?,
        };
        lead.start(meter.clone(), if is_alone { u64::MAX } else { SOLO_POSITIONS });
        match question(&mut lead) {
            Ok(answer) => {
                self.lead = Some(lead);
                Ok(answer)
            }
            Err(_) if lead.wants_help() => {
                drop(lead);
                self.together(meter, question)
            }
            Err(error) => Err(error),
        }
    }

    fn together<T: Send + Sync>(
        &mut self,
        meter: &Meter,
        question: &(impl Fn(&mut Worker) -> Result<T> + Sync),
    ) -> Result<T> {
        if self.threads == 0 {
            self.threads = std::thread::available_parallelism().map_or(1, usize::from);
        }
        if self.helpers.is_none() && self.threads > 1 {
            // If the system has no threads to give, the work goes on with one.
            self.helpers = ThreadPoolBuilder::new().num_threads(self.threads - 1).build().ok();
        }
        let (meter, halt) = meter.with_halt();
        let first = OnceLock::new();
        let work = |is_shared: bool| {
            let worker = Worker::new(&self.tables, meter.clone(), is_shared);
            // Whoever ends first, with an answer or an error, ends the others.
            let _ = first.set(worker.and_then(|mut worker| question(&mut worker)));
            halt.raise();
        };
        match &self.helpers {
            Some(helpers) => helpers.in_place_scope(|scope| {
                scope.spawn_broadcast(|_, _| work(true));
                work(true);
            }),
            None => work(false),
        }
        first.into_inner().unwrap_or_else(|| Err(Error::new(ErrorKind::Cancelled, "no thread ran")))
    }
}
